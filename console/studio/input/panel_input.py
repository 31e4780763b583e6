"""The input handler for the panel beside the game: the debugger or the editors."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from console.studio.actions import Action, action_of
from console.studio.game import Game
from console.studio.input.handler import InputHandler
from console.studio.input.keys import Key
from console.studio.layout import Layout

if TYPE_CHECKING:
    from console.overlay.panel import Panel

_REPEATING_KEYS = ("left", "right", "up", "down", "backspace", "delete", "f10", "f11")
_REPEATING_WITH_CTRL = ("z", "y")


class PanelInput(InputHandler):
    """A panel always gets its shortcuts. With the keyboard, it gets all but the hot keys too."""

    def __init__(
        self, game: Game, layout: Callable[[], Layout], perform: Callable[[Action], None]
    ) -> None:
        self._perform = perform
        self._game = game
        self._layout = layout

    def key(self, key: Key) -> bool:
        if (panel := self._game.panel) is None:
            return False
        panel.sheet.held.add(key.place)
        panel.sheet.pressed_at = key.place
        if not is_for_panel(panel, key):
            return False
        if action := action_of(key, in_panel=True):
            self._perform(action)
        else:
            panel.key(key.name, key.shift, key.ctrl, key.alt)
        return True

    def repeat(self, key: Key) -> None:
        panel = self._game.panel
        repeats = key.name in _REPEATING_KEYS or (key.ctrl and key.name in _REPEATING_WITH_CTRL)
        if (
            panel
            and (repeats or (panel.is_typing and key.name != "escape"))
            and is_for_panel(panel, key)
        ):
            panel.key(key.name, key.shift, key.ctrl, key.alt)

    def release(self, place: str) -> None:
        if self._game.panel:
            self._game.panel.sheet.held.discard(place)

    def release_all(self) -> None:
        if self._game.panel:
            self._game.panel.sheet.held.clear()

    def text(self, text: str) -> bool:
        if panel := self._game.focused_panel:
            panel.text(text)
        return panel is not None

    def paste(self, text: str) -> bool:
        if panel := self._game.focused_panel:
            panel.paste(text)
        return panel is not None

    def mouse_move(self, x: float, y: float, dx: float, dy: float) -> None:
        layout, panel = self._layout(), self._game.panel
        if panel and layout.panel and not self._game.locks_pointer:
            panel.game_pointer = layout.game.pixel(x, y) if layout.game.holds(x, y) else None
            panel.mouse_move(*layout.panel.pixel(x, y))

    def mouse_press(self, x: float, y: float, button: int) -> bool:
        if self._game.panel and (point := self._on_panel(x, y)):
            self._game.panel.mouse_press(*point, button)
            return True
        return False

    def mouse_release(self, button: int) -> None:
        if self._game.panel:
            self._game.panel.mouse_release()

    def scroll(self, x: float, y: float, steps: float) -> bool:
        panel, point = self._game.panel, self._on_panel(x, y)
        if panel is None or point is None:
            return False
        if not panel.sheet.ctrl:
            panel.mouse_scroll(*point, steps)
        elif steps:
            self._perform(Action.LARGER_TEXT if steps > 0 else Action.SMALLER_TEXT)
        return True

    def _on_panel(self, x: float, y: float) -> tuple[int, int] | None:
        """A point of the window in the panel's pixels, or None if it is not on the panel."""
        place = self._layout().panel
        is_on = place and place.holds(x, y) and not self._game.locks_pointer
        return place.pixel(x, y) if place and is_on else None


def is_for_panel(panel: "Panel[Any]", key: Key) -> bool:
    """Whether the panel gets a key, and not the cart or the hot keys."""
    if panel.shortcut(key.name, key.shift, key.ctrl, key.alt):
        return True
    outranks = key.name in ("escape", "backspace") or action_of(key, in_panel=True) is not None
    return panel.has_focus and (outranks or action_of(key) is None)
