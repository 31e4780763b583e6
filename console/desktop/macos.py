"""Where pyglet 2.1 on macOS differs from the rest. From its source; not tried on a Mac."""

import contextlib
import signal
import sys
from collections.abc import Callable, Iterator
from typing import Any

IS_MACOS = sys.platform == "darwin"
# On an M1 pyglet's loop is a timer. Given no interval, it fires 10,000 times a second.
POLL = 1 / 240


@contextlib.contextmanager
def signals_kept() -> Iterator[None]:
    """Importing pyglet.app makes these end the process on the spot, with nothing saved."""
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    yield
    for number, handler in handlers.items():
        signal.signal(number, handler)


@contextlib.contextmanager
def signals_deferred(end_loop: Callable[[], None]) -> Iterator[None]:
    """That timer calls Python through ctypes, which would swallow what a handler raises."""
    caught: list[int] = []

    def note(number: int, _: object) -> None:
        caught.append(number)
        end_loop()

    with signals_kept():
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, note)
        yield
    for caught_number in caught[:1]:
        signal.raise_signal(caught_number)


def quit_by_closing() -> None:
    """Command-Q is the menu's `terminate:`, which is as abrupt. This asks the window to close."""
    from pyglet.libs.darwin import cocoapy

    runtime: Any = cocoapy
    menu = runtime.ObjCClass("NSApplication").sharedApplication().mainMenu()
    items = menu.itemAtIndex_(0).submenu()
    quit_item = items.itemAtIndex_(items.numberOfItems() - 1)
    quit_item.setAction_(runtime.get_selector("windowShouldClose:"))
