"""What every page of a panel is."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from console.overlay.widgets.field import Field
from console.overlay.widgets.sheet import HEIGHT, WIDTH, Box, Sheet


def body_of(sheet: Box) -> Box:
    """What the tabs and the foot leave of a sheet for the page."""
    return Box(10, 34, sheet.width - 20, sheet.height - 80)


BODY = body_of(Box(0, 0, WIDTH, HEIGHT))  # on the smallest sheet; its top left never moves
Shortcuts = Mapping[str, Callable[[], object]]  # by chord, as "f9" or "ctrl-alt-shift-z"


class Page:
    """A page draws within `body`. It keeps no part of the machine, which a state load replaces."""

    name: ClassVar[str]
    least_size: ClassVar = (WIDTH, HEIGHT)  # of the sheet; text is made smaller until it fits
    turns_between_pictures: ClassVar = 1  # while the user leaves the panel alone

    def __init__(self) -> None:
        self.field: Field | None = None  # while there is one, typing goes to it
        self.notice = ""  # shown until the next key
        self.has_focus = False
        self.body = BODY

    @property
    def is_typing(self) -> bool:
        """Whether keys write text here, and so are not commands."""
        return self.field is not None

    def lay_out(self) -> None:
        """Place the page's parts. It is called at the start, and whenever `body` has changed."""

    def draw(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def hints(self) -> dict[str, str]:
        """Each key of the page's, and what it does."""
        return {}

    def help_keys(self) -> dict[str, str]:
        """For F1, which has room for more than the foot of the panel."""
        return self.hints()

    def shortcuts(self) -> Shortcuts:
        return {}

    def cancel(self) -> bool:
        """Esc. Returns whether there was anything to give up; if not, the game gets the keys."""
        return False

    def paste(self, text: str) -> None:
        """Ctrl-V."""

    def key(self, name: str, shift: bool) -> None:
        """Any key, by name, such as "up" or "enter"."""

    def text(self, characters: str) -> None:
        """What the keyboard has typed."""
        for character in filter(str.isprintable, characters):
            if self.field is not None:
                self.field.type(character)
            else:
                self.typed(character.lower())

    def typed(self, character: str) -> None:
        """A key that types something, in lower case."""

    def pressed(self, x: int, y: int) -> None:
        """A mouse button has gone down, and what is drawn there is about to act."""

    def released(self) -> bool:
        """A drag has ended. Returns whether the game should now have the keyboard."""
        return False

    def go_to(self, place: int) -> None:
        """Put the cursor on an address, a line or whatever the page is about."""

    def enter(self) -> None:
        """The page comes into view."""

    def leave(self) -> None:
        """It goes out of view."""

    def settle(self) -> None:
        """Wait for whatever is still being worked out: the next picture is to be kept."""
