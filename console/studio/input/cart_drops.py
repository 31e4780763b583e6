"""The input handler for carts and folders that are dropped on the window."""

from collections.abc import Callable
from pathlib import Path

from console.studio.input.handler import InputHandler


class CartDrops(InputHandler):
    """A dropped folder opens on the shelf, and a dropped cart plays."""

    def __init__(self, open_shelf: Callable[[Path], None], play: Callable[[Path], None]) -> None:
        self._open_shelf = open_shelf
        self._play = play

    def drop(self, path: Path) -> bool:
        (self._open_shelf if path.is_dir() else self._play)(path)
        return True
