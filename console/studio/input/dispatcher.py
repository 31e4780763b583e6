"""Passes the window's events down the list of input handlers."""

from collections.abc import Callable, Sequence
from pathlib import Path

from console.studio.input.handler import InputHandler
from console.studio.input.inputs import Repeater
from console.studio.input.keys import Key


class Dispatcher:
    """The window calls these methods. `handlers` gives the handlers of the moment, in order."""

    def __init__(self, handlers: Callable[[], Sequence[InputHandler]]) -> None:
        self._handlers = handlers
        self._repeater = Repeater()
        self._taker: InputHandler | None = None  # of the last key, until that key goes up
        self._last_place = ""

    def tick(self) -> None:
        """Repeat the key that is held. Call this 60 times a second."""
        if (key := self._repeater.tick()) and self._taker and self._taker in self._handlers():
            self._taker.repeat(key)

    def press(self, key: Key) -> None:
        self._repeater.press(key)
        self._last_place = key.place
        self._taker = next((each for each in self._handlers() if each.key(key)), None)

    def release(self, place: str) -> None:
        self._repeater.release(place)
        if place == self._last_place:
            self._taker = None
        for handler in self._handlers():
            handler.release(place)

    def release_all(self) -> None:
        self._repeater = Repeater()
        for handler in self._handlers():
            handler.release_all()

    def text(self, text: str) -> None:
        """A key that closed a menu types nothing in whatever the menu was covering."""
        handlers = self._handlers()
        if self._taker is None or self._taker in handlers:
            any(each.text(text) for each in handlers)

    def paste(self, text: str) -> None:
        any(each.paste(text) for each in self._handlers())

    def pad(self, player: int, control: str, is_down: bool) -> None:
        any(each.pad(player, control, is_down) for each in self._handlers())

    def drop(self, path: Path) -> None:
        any(each.drop(path) for each in self._handlers())

    def mouse_move(self, x: float, y: float, dx: float = 0, dy: float = 0) -> None:
        for handler in self._handlers():
            handler.mouse_move(x, y, dx, dy)

    def mouse_press(self, x: float, y: float, button: int) -> None:
        self.mouse_move(x, y)
        any(each.mouse_press(x, y, button) for each in self._handlers())

    def mouse_release(self, button: int) -> None:
        for handler in self._handlers():
            handler.mouse_release(button)

    def scroll(self, x: float, y: float, steps: float) -> None:
        self.mouse_move(x, y)
        any(each.scroll(x, y, steps) for each in self._handlers())
