"""The menus that are open, one over another, and what keys, pads and the mouse mean to them.

Their keys and pad controls are fixed, so that no remapping can lock a player out.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from console.host import bundled
from console.studio.actions import Action, Scope, action_of
from console.studio.input.handler import RIGHT_BUTTON, InputHandler
from console.studio.input.inputs import Repeater
from console.studio.input.keys import Key
from console.studio.menus.context import DIRECTIONS, MenuOwner

if TYPE_CHECKING:
    from console.studio.menus.canvas import Canvas
    from console.studio.menus.menu import Menu

MENUS = (Action.OPTIONS, Action.STATES, Action.CONTROLS, Action.SHELF)

_KEYS = {
    **{name: name for name in (*DIRECTIONS, "pageup", "pagedown", "home", "end")},
    **dict.fromkeys(("enter", "num_enter"), "choose"),
    "escape": "back", "backspace": "erase", "tab": "next",
    "shift-tab": "previous", "ctrl-f": "mark",
}  # fmt: skip
_BUTTONS = {"z": "choose", "x": "back"}  # by place, as in a game
_CONTROLS = {
    **{source + way: way for source in ("dp", "stick") for way in DIRECTIONS},
    **dict.fromkeys(("start", "back", "guide"), "menu"),
    "a": "choose", "b": "back", "x": "erase", "y": "mark",
    "leftshoulder": "previous", "rightshoulder": "next",
    "lefttrigger": "pageup", "righttrigger": "pagedown",
}  # fmt: skip
_REPEATING = (*DIRECTIONS, "pageup", "pagedown", "erase")


class MenuStack(InputHandler):
    """Opens and closes menus, and turns input into commands for the one on top."""

    def __init__(self, studio: MenuOwner) -> None:
        self.stack: list[Menu] = []
        self.uses_pad = False  # hints name the device that was last used
        self._studio = studio
        self._folder: Path | None = None
        self._shelf: Menu | None = None  # kept, so that it opens where it was left
        self._repeater = Repeater()
        self._canvas: Canvas | None = None  # until something changes
        self._scrolled = 0.0
        self._was_button = False  # whether the last key was Z or X, whose letter is then not typed

    @property
    def is_open(self) -> bool:
        return bool(self.stack)

    def open(self, action: Action) -> None:
        """Open the menu of one of the actions in `MENUS`."""
        self._studio.forget_input()
        menu = self._menu_for(action)
        if action is Action.SHELF:
            self._shelf, self.stack = menu, []
        menu.enter()
        self.stack.append(menu)
        self._canvas = None

    def _menu_for(self, action: Action) -> "Menu":
        # Imported only now, since most runs open no menu and the first frame should come soon.
        from console.studio.menus.controls import Controls
        from console.studio.menus.options import Options
        from console.studio.menus.shelf import Shelf
        from console.studio.menus.states import States

        if action is Action.SHELF:
            return self._shelf or Shelf(self._studio, self, self._shelf_folder())
        kinds = {Action.OPTIONS: Options, Action.STATES: States, Action.CONTROLS: Controls}
        return kinds[action](self._studio, self)

    def _shelf_folder(self) -> Path | None:
        """The folder that was asked for, or the cart's, or else the one of the last run."""
        game = self._studio.game
        if self._folder is None and game and not bundled.is_bundled(game.path):
            self._folder = game.path.parent
        return self._folder or next(iter(self._studio.settings.paths("shelf")), None)

    def open_shelf(self, folder: Path | None) -> None:
        if folder:
            self._folder, self._shelf = folder.resolve(), None
            self._studio.settings.set_paths("shelf", [self._folder])
        self._studio.perform(Action.SHELF)

    def back(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop()
        elif self._studio.game:
            self.close()

    def close(self) -> None:
        self.stack, self._repeater = [], Repeater()
        self._studio.forget_input()

    def keys(self) -> dict[str, str]:
        """The keys of the menu on top, and what each does, for F1 to list."""
        hints = self.stack[-1].hints()
        listed = {
            "Z, Enter": "choose",
            "X, Esc": "back",
            "Tab": "next",
            "Ctrl-F": "mark",
            "/": "search",
        }
        return {"arrows": "move"} | {
            keys: hints[name] for keys, name in listed.items() if name in hints
        }

    def tick(self) -> None:
        if (held := self._repeater.tick()) and held.name in _REPEATING:
            self._obey(held.name)
        if self.stack and self.stack[-1].update():
            self._canvas = None

    def canvas(self) -> "Canvas":
        window = self._studio.window.get_framebuffer_size()
        if self._canvas is None or self._canvas.window != window:
            self._canvas = self.stack[-1].render(window)
        return self._canvas

    # Events.

    def key(self, key: Key) -> bool:
        self._canvas, self.uses_pad, menu = None, False, self.stack[-1]
        self._was_button = key.place in _BUTTONS and not (key.ctrl or key.alt or menu.is_typing)
        if menu.catch("keys", key.place):
            self._studio.forget_input()  # or the key would repeat
        elif (action := action_of(key)) and action.scope is Scope.ALWAYS:
            return False
        elif command := _BUTTONS[key.place] if self._was_button else _command_of(key):
            self._obey(command)
        return True

    def repeat(self, key: Key) -> None:
        if (command := _command_of(key)) in _REPEATING:
            self._obey(command)

    def text(self, text: str) -> bool:
        if text.isprintable() and not self._was_button:
            self.stack[-1].type(text.lower())
            self._canvas = None
        return True

    def pad(self, player: int, control: str, is_down: bool) -> bool:
        if not is_down:
            self._repeater.release(control)
            return True
        self._canvas, self.uses_pad = None, True
        if not self.stack[-1].catch("pad", control) and control in _CONTROLS:
            self._repeater.press(Key(_CONTROLS[control], control))
            self._obey(_CONTROLS[control])
        return True

    def mouse_move(self, x: float, y: float, dx: float, dy: float) -> None:
        spot, menu = self.canvas().spot_at(x, y), self.stack[-1]
        if spot and spot.name != menu.focus:
            menu.focus, self._canvas = spot.name, None

    def mouse_press(self, x: float, y: float, button: int) -> bool:
        self.uses_pad = False
        if button == RIGHT_BUTTON:
            self._obey("back")
        elif action := self.canvas().click_at(x, y):
            action()
        elif self.canvas().spot_at(x, y):
            self._obey("choose")
        self._canvas = None
        return True

    def scroll(self, x: float, y: float, steps: float) -> bool:
        self._scrolled += steps
        rows = int(self._scrolled)
        self._scrolled -= rows
        self.stack[-1].scroll(-rows)
        self._canvas = None
        return True

    def _obey(self, command: str) -> None:
        self.stack[-1].obey(command, self.canvas())
        self._canvas = None


def _command_of(key: Key) -> str:
    """The menu command that a key gives, or "" if it gives none."""
    chord = "ctrl-" * key.ctrl + key.name
    return _KEYS.get("shift-" * key.shift + chord) or _KEYS.get(chord, "")
