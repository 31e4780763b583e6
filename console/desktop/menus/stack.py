"""The menus that are open, one over another, and what keys, pads and the mouse mean to them.

Their keys and pad controls are fixed, so that no remapping can lock a player out.
"""

import importlib
from pathlib import Path
from typing import TYPE_CHECKING

from console.desktop.input.inputs import Repeater
from console.desktop.input.keys import Key
from console.host import bundled

if TYPE_CHECKING:
    from console.desktop.app import App
    from console.desktop.menus.canvas import Canvas
    from console.desktop.menus.menu import Menu

WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_KEYS = {
    **{name: name for name in (*WAYS, "pageup", "pagedown", "home", "end")},
    **dict.fromkeys(("enter", "num_enter"), "choose"),
    "escape": "back", "backspace": "erase", "tab": "next",
    "shift-tab": "previous", "ctrl-f": "mark",
}  # fmt: skip
_CONTROLS = {
    **{source + way: way for source in ("dp", "stick") for way in WAYS},
    **dict.fromkeys(("start", "back", "guide"), "menu"),
    "a": "choose", "b": "back", "x": "erase", "y": "mark",
    "leftshoulder": "previous", "rightshoulder": "next",
    "lefttrigger": "pageup", "righttrigger": "pagedown",
}  # fmt: skip
_REPEATING = (*WAYS, "pageup", "pagedown", "erase")
_RIGHT_BUTTON = 2


class Menus:
    def __init__(self, app: "App") -> None:
        self.stack: list[Menu] = []
        self.uses_pad = False  # hints name the device that was last used
        self._app = app
        self._folder: Path | None = None
        self._shelf: Menu | None = None  # kept, so that it opens where it was left
        self._repeater = Repeater()
        self._canvas: Canvas | None = None  # until something changes
        self._scrolled = 0.0

    @property
    def is_open(self) -> bool:
        return bool(self.stack)

    @property
    def folder(self) -> Path | None:
        """The shelf's: the one asked for, or the first cart's, or else the last run's."""
        play = self._app.play
        if self._folder is None and play and not bundled.is_bundled(play.cart):
            self._folder = play.cart.parent
        return self._folder or next(iter(self._app.settings.paths("shelf")), None)

    def open(self, name: str) -> None:
        """By the name of its module, which is imported only now: most runs open none."""
        self._app.speaker.pause()
        self._app.release_all()
        if name == "shelf" and self._shelf:
            menu = self._shelf
        else:
            module = importlib.import_module(f"{__package__}.{name}")
            menu = getattr(module, name.title())(self._app)
        if name == "shelf":
            self._shelf, self.stack = menu, []
        menu.enter()
        self.stack.append(menu)
        self._canvas = None

    def open_shelf(self, folder: Path | None) -> None:
        if folder:
            self._folder, self._shelf = folder.resolve(), None
            self._app.settings.set_paths("shelf", [self._folder])
        self.open("shelf")

    def back(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop()
        elif self._app.play:
            self.close()

    def close(self) -> None:
        self.stack, self._repeater = [], Repeater()
        self._app.release_all()
        self._app.inputs.read(devkit=False)  # what was pressed as the menu opened

    def tick(self) -> None:
        if (held := self._repeater.tick()) and held.name in _REPEATING:
            self._obey(held.name)
        if self.stack and self.stack[-1].update():
            self._canvas = None

    def canvas(self) -> "Canvas":
        window = self._app.shell.get_framebuffer_size()
        if self._canvas is None or self._canvas.window != window:
            self._canvas = self.stack[-1].render(window)
        return self._canvas

    # Events.

    def catch_key(self, key: Key) -> bool:
        """Whether a menu was waiting for any key at all."""
        self._canvas, self.uses_pad = None, False
        is_caught = self.stack[-1].catch("keys", key.place)
        if is_caught:
            self._app.release_all()  # or it would repeat
        return is_caught

    def key(self, key: Key, is_repeat: bool = False) -> None:
        chord = "ctrl-" * key.ctrl + key.name
        command = _KEYS.get("shift-" * key.shift + chord) or _KEYS.get(chord)
        if command and (command in _REPEATING or not is_repeat):
            self._obey(command)

    def text(self, text: str) -> None:
        if text.isprintable():
            self.stack[-1].type(text.lower())
            self._canvas = None

    def pad(self, player: int, control: str, is_down: bool) -> None:
        if not is_down:
            self._repeater.release(control)
            return
        self._canvas, self.uses_pad = None, True
        if not self.stack[-1].catch("pad", control) and control in _CONTROLS:
            self._repeater.press(Key(_CONTROLS[control], control))
            self._obey(_CONTROLS[control])

    def move(self, x: float, y: float, dx: float = 0, dy: float = 0) -> None:
        spot, menu = self.canvas().spot_at(x, y), self.stack[-1]
        if spot and spot.name != menu.focus:
            menu.focus, self._canvas = spot.name, None

    def press(self, x: float, y: float, button: int) -> None:
        self.move(x, y)
        self.uses_pad = False
        if button == _RIGHT_BUTTON:
            self._obey("back")
        elif action := self.canvas().click_at(x, y):
            action()
        elif self.canvas().spot_at(x, y):
            self._obey("choose")
        self._canvas = None

    def scroll(self, x: float, y: float, steps: float) -> None:
        self._scrolled += steps
        rows = int(self._scrolled)
        self._scrolled -= rows
        self.stack[-1].scroll(-rows)
        self._canvas = None

    def _obey(self, command: str) -> None:
        self.stack[-1].obey(command, self.canvas())
        self._canvas = None
