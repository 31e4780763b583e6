"""The tool that puts the debugger's panel beside a game."""

from typing import TYPE_CHECKING

from console.hardware.controls import DEVKIT_ON
from console.studio.actions import Action
from console.studio.game import Game
from console.studio.input.keys import Key
from console.studio.tool import Tool

if TYPE_CHECKING:
    from console.overlay.debugger.panel import Overlay


class DebuggerTool(Tool):
    """Every game in the window has one. F12 opens and closes its panel."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._overlay: Overlay | None = None

    @property
    def overlay(self) -> "Overlay":
        """Made when it is first wanted, since importing its pages would delay the first frame."""
        if self._overlay is None:
            from console.overlay.debugger.panel import Overlay

            self._overlay = Overlay(self._game.timeline)
            self._overlay.update()
        return self._overlay

    @property
    def panel(self) -> "Overlay | None":
        return self._overlay if self._overlay and self._overlay.is_open else None

    def key(self, key: Key) -> bool:
        """L on a pixel works from the editors too. While code is being typed, it is Alt-L."""
        other = self._game.panel
        if self.panel or other is None or other.game_pointer is None:
            return False
        cart_types = self._game.devkit & DEVKIT_ON and not other.has_focus
        if key.name != "l" or key.ctrl or ((other.is_typing or cart_types) and not key.alt):
            return False
        other.has_focus = False
        other.sheet.held.clear()
        self.overlay.open("lua")
        self.overlay.game_pointer = other.game_pointer
        self.overlay.key("l", alt=True)
        return True

    def perform(self, action: Action) -> bool:
        if action is not Action.DEBUGGER:
            return False
        if self.overlay.is_open:
            self.overlay.close()
        else:
            self.overlay.open()
        return True

    def after_tick(self, sound: bytes) -> bytes:
        if self._overlay:
            self._overlay.update()
        return sound

    def restarted(self) -> None:
        old, self._overlay = self._overlay, None
        if old:
            self.overlay.take_over(old)
