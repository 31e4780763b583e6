"""What a menu may use of the studio and of the menu stack, so that it imports neither."""

from pathlib import Path
from typing import Protocol

from console.studio.actions import Action
from console.studio.game import Game
from console.studio.input.inputs import Inputs
from console.studio.notices import Notices
from console.studio.platform import Window
from console.studio.settings import Settings
from console.studio.volume import Volume

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class MenuOwner(Protocol):
    """The studio, as menus see it."""

    window: Window
    settings: Settings
    notices: Notices
    volume: Volume
    inputs: Inputs
    pad_names: dict[int, str]
    game: Game | None

    @property
    def title(self) -> str: ...
    def perform(self, action: Action) -> None: ...
    def play(self, cart: Path) -> None: ...
    def forget_input(self) -> None: ...


class Navigation(Protocol):
    """The menu stack, as the menus in it see it."""

    uses_pad: bool  # whether a pad was used last, and not the keyboard or the mouse

    def back(self) -> None: ...
    def close(self) -> None: ...
