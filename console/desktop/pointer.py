"""The mouse, shared between the cart and the overlay. Points are from the window's top left."""

from collections.abc import Callable

from console.desktop.game import Game
from console.desktop.inputs import Inputs
from console.desktop.layout import Layout
from console.hardware.controls import DEVKIT_ON, POINTER_LOCK


class Pointer:
    """Buttons are numbered as the cart sees them: 1 left, 2 right, 4 middle."""

    def __init__(self, game: Game, inputs: Inputs, layout: Callable[[], Layout]) -> None:
        self.freed = False  # by Esc, until the next click on the game
        self._game = game
        self._inputs = inputs
        self._layout = layout
        self._point = (-1.0, -1.0)

    @property
    def is_locked(self) -> bool:
        game = self._game
        wanted = game.devkit & POINTER_LOCK != 0 and not game.emulator.ended
        return wanted and not (self.freed or game.overlay_has_focus)

    @property
    def is_hidden(self) -> bool:
        """A cart that reads the mouse draws its own."""
        return self._game.devkit & DEVKIT_ON != 0 and self._layout().game.holds(*self._point)

    def move(self, x: float, y: float, dx: float, dy: float) -> None:
        if self.is_locked:
            self._inputs.nudge(dx, dy)
            return
        self._point = x, y
        self._inputs.position = self._layout().game.pixel(x, y)
        if self._game.overlay.is_open:
            self._game.overlay.mouse_move(*(self._on_panel() or (-1, -1)))

    def press(self, x: float, y: float, button: int) -> None:
        self.move(x, y, 0, 0)
        if pixel := self._on_panel():
            self._game.overlay.mouse_press(*pixel)
        else:
            self.freed = self._game.overlay.has_focus = False
            self._inputs.clicks.press(button)

    def release(self, button: int) -> None:
        self._inputs.clicks.release(button)

    def scroll(self, x: float, y: float, steps: float) -> None:
        self.move(x, y, 0, 0)
        if pixel := self._on_panel():
            self._game.overlay.mouse_scroll(*pixel, steps)
        else:
            self._inputs.scroll(steps)

    def _on_panel(self) -> tuple[int, int] | None:
        panel = self._layout().panel
        if panel is None or self.is_locked or not panel.holds(*self._point):
            return None
        return panel.pixel(*self._point)
