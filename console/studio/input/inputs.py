"""The window's events, gathered into one `Input` for each frame."""

from collections.abc import Hashable
from functools import reduce
from operator import or_
from typing import Generic, TypeVar

from console.hardware.controls import MOST_TYPED, Input, Mouse
from console.studio.input import keys
from console.studio.input.bindings import Table, masks
from console.studio.input.keys import Key

MOST_PASTED = 65535
REPEAT_DELAY, REPEAT_INTERVAL = 24, 3  # ticks

T = TypeVar("T", bound=Hashable)


class Switches(Generic[T]):
    """Things that are held down. One that is let go before it is read still counts once."""

    def __init__(self) -> None:
        self.held: set[T] = set()
        self._unread: set[T] = set()

    def press(self, switch: T) -> None:
        self.held.add(switch)
        self._unread.add(switch)

    def release(self, switch: T) -> None:
        self.held.discard(switch)

    def read(self) -> set[T]:
        seen, self._unread = self.held | self._unread, set()
        return seen


class Repeater:
    """Repeats the last key pressed while it is held, since pyglet hides the system's repeats."""

    def __init__(self) -> None:
        self._key: Key | None = None
        self._ticks = 0

    def press(self, key: Key) -> None:
        self._key, self._ticks = key, -REPEAT_DELAY

    def release(self, place: str) -> None:
        if self._key is not None and self._key.place == place:
            self._key = None

    def tick(self) -> Key | None:
        self._ticks += 1
        return self._key if self._ticks >= 0 and self._ticks % REPEAT_INTERVAL == 0 else None


class Inputs:
    """Remembers what is held, typed and dropped, until the cart's next frame reads it."""

    def __init__(self, bindings: Table) -> None:
        self.position = (0, 0)  # of the mouse, in the console's pixels
        self.clicks = Switches[int]()
        self._keys = Switches[str]()
        self._controls = Switches[tuple[int | None, str]]()  # of a player's pad, or the keyboard
        self._wheel = self._dx = self._dy = 0.0
        self._typed = b""
        self._events = Input()
        self.bind(bindings)

    def bind(self, bindings: Table) -> None:
        self._masks = masks(bindings)

    def is_bound(self, player: int, control: str) -> bool:
        return (player, control) in self._masks

    def pad(self, player: int, control: str, is_down: bool) -> None:
        (self._controls.press if is_down else self._controls.release)((player, control))

    def press(self, key: Key) -> None:
        self._keys.press(key.place)
        self.type(keys.typed_by(key))
        if not (key.ctrl or key.alt):
            self._controls.press((None, key.place))

    def release(self, place: str) -> None:
        self._keys.release(place)
        self._controls.release((None, place))

    def release_all(self) -> None:
        for switches in (self._keys, self._controls, self.clicks):
            switches.held.clear()

    def type(self, text: bytes) -> None:
        self._typed = (self._typed + text)[-MOST_TYPED:]

    def scroll(self, steps: float) -> None:
        self._wheel += steps

    def nudge(self, dx: float, dy: float) -> None:
        """The movement of a locked pointer, in the desktop's pixels."""
        self._dx += dx
        self._dy += dy

    def paste(self, text: bytes) -> None:
        self._events = self._events._replace(pasted=text[:MOST_PASTED])

    def drop(self, file: bytes, image: bytes) -> None:
        self._events = self._events._replace(dropped_file=file, dropped_image=image)

    def read(self, devkit: bool) -> Input:
        """One frame's input. Without `devkit` it has no mouse or keys, to keep replays short."""
        buttons = reduce(or_, (self._masks.get(each, 0) for each in self._controls.read()), 0)
        scancodes = sorted(keys.SCANCODES[key] for key in self._keys.read() & keys.SCANCODES.keys())
        mouse, typed, self._typed = self._read_mouse(), self._typed, b""
        given, self._events = self._events._replace(buttons=buttons), Input()
        return given._replace(mouse=mouse, keys=tuple(scancodes), typed=typed) if devkit else given

    def _read_mouse(self) -> Mouse:
        """Touch pads move by fractions, which are kept until they add up."""
        wheel, dx, dy = int(self._wheel), int(self._dx), int(self._dy)
        self._wheel, self._dx, self._dy = self._wheel - wheel, self._dx - dx, self._dy - dy
        return Mouse(*self.position, sum(self.clicks.read()), wheel, dx, dy)
