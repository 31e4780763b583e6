"""Small boxes that float over the code."""

import textwrap
from collections.abc import Sequence

from console.api import reference
from console.overlay.page import body_of
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE, width

PADDING = 4
Coloured = tuple[str, int]


def frame(sheet: Sheet, beside: Box, across: int, down: int, above: bool = False) -> Box:
    """Draw an empty box under or above another, wherever it fits. Returns its inside."""
    room, across, down = body_of(sheet.box).grown(PADDING), across + 2 * PADDING, down + 2 * PADDING
    over, under = beside.y - down - 1, beside.bottom + 1
    y = over if (above and over >= 0) or under + down > room.bottom - LINE else under
    x = min(beside.x - PADDING, room.right - across)
    box = Box(max(x, 0), max(y, 0), across, down)
    sheet.fill(box, theme.BAR)
    sheet.outline(box, theme.GREY)
    return box.grown(-PADDING)


def wrapped(texts: Sequence[Coloured], columns: int) -> list[Coloured]:
    return [
        (line, colour)
        for text, colour in texts
        for paragraph in text.split("\n")
        for line in textwrap.wrap(paragraph, columns) or [""]
    ]


def note(sheet: Sheet, beside: Box, texts: Sequence[Coloured], picture: int = 0) -> Box:
    """Some lines, with room for a square `picture` to their left. Returns the picture's box."""
    gap = picture and picture + COLUMN
    lines = wrapped(texts, min((sheet.box.width - gap) // COLUMN - 4, 64))
    lines = lines[: body_of(sheet.box).rows]
    across = gap + max(width(line) for line, _ in lines)
    inside = frame(sheet, beside, across, max(len(lines) * LINE, picture))
    for row, (line, colour) in enumerate(lines):
        sheet.text(inside.x + gap, inside.row(row).y, line, colour)
    return Box(inside.x, inside.y, picture, picture)


def help_on(name: bytes) -> reference.Entry | None:
    """The entry of a built-in or a callback."""
    entry = reference.entries().get(name.decode("latin-1"))
    return entry if entry and entry.signatures else None


def summary(entry: reference.Entry) -> list[Coloured]:
    return [*((each, theme.GREEN) for each in entry.signatures), (entry.summary, theme.TEXT)]


def full_help(entry: reference.Entry) -> list[Coloured]:
    signatures = [(each, theme.GREEN) for each in entry.signatures]
    return [*signatures, (f"\n{entry.text}\n", theme.TEXT), (entry.example.rstrip(), theme.BLUE)]


def signature(sheet: Sheet, beside: Box, entry: reference.Entry, argument: int) -> None:
    """Above a call that is being typed, with the present argument lit."""
    parameters = entry.parameters
    if parameters and "..." in parameters[-1]:
        argument = min(argument, len(parameters) - 1)
    pieces = [(f"{entry.name}(", theme.GREEN)]
    for number, parameter in enumerate(parameters):
        pieces += [(", ", theme.DIM)] * (number > 0)
        pieces.append((parameter, theme.YELLOW if number == argument else theme.DIM))
    pieces.append((")", theme.GREEN))
    others = entry.signatures[1:]
    across = max(map(width, ["".join(text for text, _ in pieces), *others]))
    inside = frame(sheet, beside, across, (1 + len(others)) * LINE, above=True)
    x = inside.x
    for text, colour in pieces:
        x = sheet.text(x, inside.y, text, colour)
    for row, other in enumerate(others, start=1):
        sheet.text(inside.x, inside.row(row).y, other, theme.DIM)
