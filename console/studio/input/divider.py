"""The input handler for the divider between the game and the panel."""

from collections.abc import Callable

from console.studio.input.handler import LEFT_BUTTON, InputHandler
from console.studio.layout import SHARE_UNIT, Layout
from console.studio.settings import Settings


class Divider(InputHandler):
    """Dragging it sets the panel's share of the window. Another button restores the usual one."""

    def __init__(self, layout: Callable[[], Layout], settings: Settings) -> None:
        self._layout = layout
        self._settings = settings
        self._is_pointed_at = False
        self._grip: float | None = None  # during a drag: from the panel's edge to the pointer

    @property
    def is_lit(self) -> bool:
        return self._is_pointed_at or self._grip is not None

    def mouse_move(self, x: float, y: float, dx: float, dy: float) -> None:
        layout = self._layout()
        if self._grip is not None and layout.panel:
            across = layout.panel.left + layout.panel.width
            share = round(SHARE_UNIT * (across - x + self._grip) / across)
            self._settings.set_numbers("panel_share", max(1, min(share, SHARE_UNIT)))
        bar = layout.divider
        self._is_pointed_at = bar is not None and -bar.width <= x - bar.left < bar.width

    def mouse_press(self, x: float, y: float, button: int) -> bool:
        bar = self._layout().divider
        if bar is None or not self._is_pointed_at:
            return False
        if button == LEFT_BUTTON:
            self._grip = x - bar.left
        else:
            self._settings.set_numbers("panel_share", 0)
        return True

    def mouse_release(self, button: int) -> None:
        self._grip = None

    def release_all(self) -> None:
        self._grip = None
