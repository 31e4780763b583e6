"""What every page of a panel is."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from console.overlay.widgets.field import Field
from console.overlay.widgets.sheet import WIDTH, Box, Sheet

BODY = Box(10, 34, WIDTH - 20, 560)
Shortcuts = Mapping[str, Callable[[], object]]  # by chord, as "f9" or "ctrl-shift-z"


class Page:
    """A page draws within BODY. It keeps no part of the machine, which a state load replaces."""

    name: ClassVar[str]

    def __init__(self) -> None:
        self.field: Field | None = None  # while there is one, typing goes to it
        self.notice = ""  # shown until the next key
        self.has_focus = False

    def draw(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def hints(self) -> dict[str, str]:
        """Each key of the page's, and what it does."""
        return {}

    def shortcuts(self) -> Shortcuts:
        return {}

    def cancel(self) -> bool:
        """Esc. Returns whether there was anything to give up; if not, the game gets the keys."""
        return False

    def paste(self, text: str) -> None:
        """Ctrl-V."""

    def key(self, name: str, shift: bool) -> None:
        """Any key, by name, such as "up" or "enter"."""

    def typed(self, character: str) -> None:
        """A key that types something, in lower case."""

    def go_to(self, place: int) -> None:
        """Put the cursor on an address, a line or whatever the page is about."""

    def enter(self) -> None:
        """The page comes into view."""

    def leave(self) -> None:
        """It goes out of view."""

    def settle(self) -> None:
        """Wait for whatever is still being worked out: the next picture is to be kept."""
