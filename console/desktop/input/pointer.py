"""The mouse, shared between the cart and the overlay. Points are from the window's top left."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from console.desktop.game import Game
from console.desktop.input.inputs import Inputs
from console.desktop.layout import Layout
from console.hardware.controls import DEVKIT_ON, POINTER_LOCK

if TYPE_CHECKING:
    from console.overlay.panel import Panel


class Pointer:
    """Buttons are numbered as the cart sees them: 1 left, 2 right, 4 middle."""

    def __init__(
        self,
        game: Game,
        inputs: Inputs,
        layout: Callable[[], Layout],
        open_menu: Callable[[], None],
    ) -> None:
        self.freed = False  # by Esc, until the next click on the game
        self._game = game
        self._inputs = inputs
        self._layout = layout
        self._open_menu = open_menu
        self._point = (-1.0, -1.0)

    @property
    def is_locked(self) -> bool:
        game = self._game
        wanted = game.devkit & POINTER_LOCK != 0 and not game.emulator.ended
        return wanted and not (self.freed or game.panel_has_focus)

    @property
    def is_hidden(self) -> bool:
        """A cart that reads the mouse draws its own."""
        return self._game.devkit & DEVKIT_ON != 0 and self._layout().game.holds(*self._point)

    def move(self, x: float, y: float, dx: float, dy: float) -> None:
        if self.is_locked:
            self._inputs.nudge(dx, dy)
            return
        self._point = x, y
        layout, panel = self._layout(), self._game.panel
        self._inputs.position = layout.game.pixel(x, y)
        if panel and layout.panel:
            panel.game_pointer = self._inputs.position if layout.game.holds(x, y) else None
            panel.mouse_move(*layout.panel.pixel(x, y))

    def press(self, x: float, y: float, button: int) -> None:
        self.move(x, y, 0, 0)
        if panel := self._panel_under():
            panel.mouse_press(*panel.sheet.pointer, button)
            return
        if button == 2 and not (self.is_hidden or self.is_locked):
            self._open_menu()
            return
        self.freed = False
        self._inputs.clicks.press(button)
        if self._game.panel:
            self._game.panel.has_focus = False

    def release(self, button: int) -> None:
        self._inputs.clicks.release(button)
        if self._game.panel:
            self._game.panel.mouse_release()

    def scroll(self, x: float, y: float, steps: float) -> None:
        self.move(x, y, 0, 0)
        if panel := self._panel_under():
            panel.mouse_scroll(*panel.sheet.pointer, steps)
        else:
            self._inputs.scroll(steps)

    def _panel_under(self) -> "Panel[Any] | None":
        place = self._layout().panel
        is_under = place is not None and not self.is_locked and place.holds(*self._point)
        return self._game.panel if is_under else None
