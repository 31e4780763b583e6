"""The base class of the things that attach to a game: debugger, editors and debug adapter."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from console.studio.actions import Action
from console.studio.input.handler import InputHandler

if TYPE_CHECKING:
    from console.hardware.video.display import Picture
    from console.overlay.panel import Panel


class Tool(InputHandler):
    """Adds something to a game. Any number can be attached at once, with `Game.attach`.

    Every method is optional. The tool that was attached last is asked first, and every tool sees
    input before the panel, the cart and the hot keys do.
    """

    @property
    def panel(self) -> "Panel[Any] | None":
        """The panel that this tool wants to show beside the game."""
        return None

    @property
    def holds_cart(self) -> bool:
        """Whether the tool has stopped the cart. The window then stays open, even at its end."""
        return False

    @property
    def wants_to_quit(self) -> bool:
        return False

    def picture(self) -> "Picture | None":
        """128x128 colour numbers to show in place of the game."""
        return None

    def title(self, title: str) -> str:
        """Change the window's title."""
        return title

    def keys(self) -> dict[str, str]:
        """The keys that this tool takes at the moment, and what each does, for F1 to list."""
        return {}

    def perform(self, action: Action) -> bool:
        """See an action before the window does. Return True if nothing more should be done."""
        return False

    def poll(self) -> None:
        """Called in each turn of the window, before any tick, and even while a menu is open."""

    def before_tick(self) -> None:
        """Called before the game advances by 1/60 s."""

    def after_tick(self, sound: bytes) -> bytes:
        """Called after the game has advanced. Returns the samples to play."""
        return sound

    def restarted(self) -> None:
        """Called when the game has been given a new emulator and a new timeline."""

    def may_close(self, try_again: Callable[[], object]) -> bool:
        """Whether the game may be left. A tool that asks the user first calls `try_again` later."""
        return True

    def close(self) -> None:
        """Called when the game is left for good."""
