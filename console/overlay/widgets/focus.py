"""Which of a page's panes gets the keys."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Focus(Generic[T]):
    def __init__(self, *panes: T) -> None:
        self.panes = panes
        self.pane = panes[0]

    @property
    def index(self) -> int:
        return self.panes.index(self.pane)

    def turn(self, back: bool = False) -> None:
        """As Tab does, or with `back` Shift-Tab."""
        self.pane = self.panes[(self.index + (-1 if back else 1)) % len(self.panes)]
