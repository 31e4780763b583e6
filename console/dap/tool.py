"""The tool of `gate8 dap`, through which a text editor stops and steps a game in the window."""

from console.dap.adapter import Adapter
from console.studio.game import Game
from console.studio.tool import Tool


class AdapterTool(Tool):
    """Serves the editor's requests between ticks."""

    def __init__(self, game: Game, adapter: Adapter) -> None:
        self._game = game
        self._adapter = adapter

    @property
    def holds_cart(self) -> bool:
        """A run of so many frames waits at an error, and while it is taken back from there."""
        return self._game.timeline.paused or self._game.emulator.error is not None

    @property
    def wants_to_quit(self) -> bool:
        return self._adapter.is_over

    def poll(self) -> None:
        self._adapter.poll(self._game.timeline)

    def after_tick(self, sound: bytes) -> bytes:
        self.poll()
        return sound
