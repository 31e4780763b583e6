"""What the editors share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from console.hardware.palette import colour_index
from console.overlay.page import Page, Shortcuts
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Sheet
from console.overlay.widgets.theme import Pixels
from console.workshop.audition import Audition
from console.workshop.document import Document
from console.workshop.edits import Edits
from console.workshop.grid_editor import SharedHalf
from console.workshop.grids import Rect
from console.workshop.remarks import Remarks
from console.workshop.sounds import Note

_FIRST_SPRITE, _FIRST_PEN = Rect(1, 0, 1, 1), Note(volume=5)
_STANDARD = bytes(range(16))
_CTRL = frozenset({"lctrl", "rctrl", "lcommand", "rcommand"})
_SHIFT = frozenset({"lshift", "rshift"})
HELD_IN_A_DRAG = _CTRL | _SHIFT | {"space"}


def colours_of(palette: bytes) -> Pixels:
    return theme.CONSOLE[[colour_index(entry) for entry in palette]]


@dataclass
class EditorContext:
    """The open cart and the choices that all the editors share.

    `show` turns to a page, by name, and calls its `go_to`. `copy` fills the clipboard.
    """

    document: Document
    audition: Audition
    sheet: Sheet
    show: Callable[[str, int], None]
    copy: Callable[[str], None]
    remarks: Callable[[], Remarks]
    run_lua: Callable[[str], None]
    apply_code: Callable[[], None]  # hot reload the code as it is edited, without saving it
    shared: SharedHalf = field(init=False)
    sprites: Rect = _FIRST_SPRITE  # those that are chosen, measured in sprites
    in_hex: bool = False
    pen: Note = _FIRST_PEN  # what a new note gets, besides its pitch
    octave: int = 2  # of the lower row of keys
    game_palette: bytes = _STANDARD  # its display palette
    in_game_colours: bool = False
    step: int = 1  # rows that the cursor goes down after a note

    def __post_init__(self) -> None:
        self.shared = SharedHalf(lambda: self.remarks().shared)

    @property
    def edits(self) -> Edits:
        return self.document.edits

    @property
    def palette(self) -> bytes:
        return self.game_palette if self.in_game_colours else _STANDARD


class EditorPage(Page):
    """The panel ends a stroke when a key has been dealt with, or the mouse is let go."""

    turns_between_pictures = 2  # enough for an animation at 30 frames a second

    def __init__(self, context: EditorContext) -> None:
        super().__init__()
        self.context = context

    @property
    def rom(self) -> bytes:
        return self.context.edits.rom

    @property
    def ctrl(self) -> bool:
        return not _CTRL.isdisjoint(self.context.sheet.held)

    @property
    def shift(self) -> bool:
        return not _SHIFT.isdisjoint(self.context.sheet.held)

    def shortcuts(self) -> Shortcuts:
        return self.chords() if self.has_focus else {}

    def chords(self) -> Shortcuts:
        """They need the keyboard, or a player's Ctrl-X would cut a sprite."""
        raise NotImplementedError

    def change(self, rom: bytes) -> None:
        self.context.edits.change(rom, (self.name, self.place()))

    def place(self) -> Any:
        """What is in view, for `come_back`."""
        raise NotImplementedError

    def come_back(self, place: Any) -> None:
        """To where an edit was made, as it is undone or redone."""
        raise NotImplementedError

    def update(self) -> None:
        """Each 1/60 s, while in view."""
