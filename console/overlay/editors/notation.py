"""How a note is written."""

import functools
from typing import NamedTuple

from console.debug.meanings import EFFECTS, WAVES, pitch_name
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.theme import Pixels
from console.overlay.widgets.typeface import COLUMN, LINE
from console.workshop.sounds import INSTRUMENTS, Note

FIELDS = ("pitch", "octave", "instrument", "volume", "effect")
_LETTERS = (range(3, 5), range(5, 6), range(7, 8), range(9, 10), range(11, 12))  # of each field
_MARGIN = 4


class Look(NamedTuple):
    background: int
    cursor: str | None  # the field that has it
    is_played: bool  # and not past the sfx's length
    is_sounding: bool


def colour_of(instrument: int) -> int:
    return theme.WHITE if instrument >= INSTRUMENTS else theme.RAINBOW[instrument]


def instrument_name(instrument: int) -> str:
    return f"sfx {instrument - INSTRUMENTS}" if instrument >= INSTRUMENTS else WAVES[instrument]


def described(note: Note) -> str:
    parts = pitch_name(note.pitch), instrument_name(note.instrument), f"volume {note.volume}"
    return ", ".join(filter(None, (*parts, EFFECTS[note.effect])))


def field_at(x: int) -> str:
    letter = (x - _MARGIN) // COLUMN
    return next((name for name, at in zip(FIELDS, _LETTERS, strict=True) if letter in at), "pitch")


@functools.lru_cache(maxsize=512)
def note_line(width: int, height: int, row: int, note: Note, look: Look, text_size: int) -> Pixels:
    """Kept, since drawing 128 of them afresh would take most of a frame."""
    sheet, line, y = Sheet(), Box(0, 0, width, height), (height - LINE) // 2
    sheet.resize(width * text_size // LINE + 1, height * text_size // LINE + 1, text_size)
    sheet.fill(sheet.box, theme.EDGE if look.is_sounding else look.background)
    if look.is_sounding:
        sheet.fill(line._replace(width=2), theme.YELLOW)
    sheet.text(_MARGIN, y, f"{row:2}", theme.FAINT if look.is_played else theme.EDGE)
    for field, letters, (text, colour) in zip(FIELDS, _LETTERS, _parts(note), strict=True):
        x, colour = _MARGIN + letters[0] * COLUMN, colour if look.is_played else theme.EDGE
        if field == look.cursor:
            sheet.fill(Box(x - 1, y, len(letters) * COLUMN + 1, LINE), theme.YELLOW)
        sheet.text(x, y, text, theme.WELL if field == look.cursor else colour)
    if note.volume:
        sheet.fill(Box(_MARGIN + 13 * COLUMN + note.pitch, y + 3, 4, 8), colour_of(note.instrument))
    return sheet.pixels


def _parts(note: Note) -> list[tuple[str, int]]:
    if not note.volume:
        return [("." * len(letters), theme.FAINT) for letters in _LETTERS]
    name = pitch_name(note.pitch)
    return [
        (name[:2], theme.WHITE),
        (name[2], theme.DIM),
        (str(note.instrument % INSTRUMENTS), colour_of(note.instrument)),
        (str(note.volume), theme.BLUE),
        (str(note.effect), theme.ORANGE) if note.effect else (".", theme.FAINT),
    ]
