"""Drawing the lines of code: their colours, their margin, and what is marked on them."""

import functools
import itertools
from dataclasses import dataclass, field

from console.api.library import global_names
from console.debug.breakpoints import Breakpoint
from console.hardware import p8scii
from console.lua.faults import BYTEWISE
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Runs, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE
from console.workshop.code.cursor import columns, index_at
from console.workshop.code.diagnostics import Problem
from console.workshop.code.lexing import Token

FOUND, MATCHED = 0x5A4A14, 0x3D4668  # behind the matches of a search, and a pair of brackets
SHARE_WIDTH = 6 * COLUMN

_BY_KIND = {
    "comment": theme.FAINT,
    "number": theme.BLUE,
    "string": theme.YELLOW,
    "keyword": theme.PINK,
    "name": theme.TEXT,
    "symbol": theme.DIM,
}
_HOT, _WARM = 0.1, 0.02  # shares of the CPU

Highlight = tuple[int, int, int]  # from one character of a line to another, in a colour


@dataclass
class Line:
    """All that is shown in one row."""

    number: int
    text: bytes
    tokens: tuple[Token, ...]
    background: int = theme.WELL
    highlights: list[Highlight] = field(default_factory=list)  # later ones lie on top
    arrow: int | None = None  # its colour, on the line where the cart stands
    breakpoint: Breakpoint | None = None
    problem: Problem | None = None
    share: float = 0
    is_unrun: bool = False


@functools.cache
def _word_colours() -> dict[bytes, int]:
    built_in = (name.encode(BYTEWISE) for name in global_names())
    constants = (b"true", b"false", b"nil")
    return dict.fromkeys(built_in, theme.GREEN) | dict.fromkeys(constants, theme.BLUE)


def spelt(characters: bytes) -> str:
    """As the font takes it. A tab is one column wide."""
    return p8scii.decode(characters.replace(b"\t", b" "))


def problem_colour(problem: Problem) -> int:
    return theme.RED if problem.is_error else theme.ORANGE


def draw_text(sheet: Sheet, box: Box, line: Line, skipped: int) -> None:
    """`skipped` columns have been scrolled off to the left."""
    first = index_at(line.text, skipped)
    first += columns(line.text[:first]) < skipped and first < len(line.text)  # half a wide glyph
    last = index_at(line.text, skipped + box.width // COLUMN)

    def x_of(index: int) -> int:
        inside = min(max(index, first), last)
        return box.x + max(columns(line.text[:inside]) - skipped, 0) * COLUMN

    tokens = line.tokens
    if last - first < len(line.text):
        tokens = tuple(each for each in tokens if each.end > first and each.column < last)
    highlights = tuple(line.highlights)
    runs = _runs(line.text, tokens, range(first, last), line.background, highlights)
    sheet.runs(x_of(first), box.y, runs)
    for _, stop, colour in highlights:
        if stop > len(line.text):  # the line's break is selected too
            sheet.fill(Box(x_of(stop), box.y, COLUMN // 2, LINE), colour)
    if last < len(line.text):
        sheet.fill(Box(box.right - 2, box.y + 3, 2, LINE - 6), theme.DIM)
    if problem := line.problem:
        colour, start, stop = problem_colour(problem), problem.columns.start, problem.columns.stop
        sheet.fill(Box(x_of(start), box.bottom - 2, x_of(stop) - x_of(start), 2), colour)
        sheet.text(x_of(last) + 2 * COLUMN, box.y, problem.message, colour, box.right)


@functools.lru_cache(maxsize=512)
def _runs(
    text: bytes,
    tokens: tuple[Token, ...],
    shown: range,
    background: int,
    highlights: tuple[Highlight, ...],
) -> Runs:
    """The part of a line that shows, as texts with their colours and backgrounds."""
    inks, backs = [theme.TEXT] * len(shown), [background] * len(shown)

    def paint(cells: list[int], start: int, stop: int, colour: int) -> None:
        start, stop = max(start, shown.start), min(stop, shown.stop)
        if start < stop:
            cells[start - shown.start : stop - shown.start] = [colour] * (stop - start)

    previous = b""
    for token in tokens:
        colour = None if previous in (b".", b":") else _word_colours().get(token.text)
        paint(inks, token.column, token.end, colour or _BY_KIND[token.kind])
        previous = token.text
    for highlight in highlights:
        paint(backs, *highlight)
    cells = zip(text[shown.start : shown.stop], inks, backs, strict=True)
    return tuple(
        (spelt(bytes(cell[0] for cell in run)), ink, back)
        for (ink, back), run in itertools.groupby(cells, lambda cell: cell[1:])
    )


def draw_margin(sheet: Sheet, box: Box, line: Line, has_shares: bool) -> None:
    if has_shares:
        _draw_share(sheet, box._replace(width=SHARE_WIDTH), line)
    x = box.x + SHARE_WIDTH * has_shares
    colour = line.arrow or (problem_colour(line.problem) if line.problem else theme.FAINT)
    number = str(line.number)
    sheet.runs(box.right - 4 - len(number) * COLUMN, box.y, ((number, colour, theme.BACK),))
    if found := line.breakpoint:
        colour = theme.VIOLET if found.message else theme.ORANGE if found.details else theme.RED
        sheet.dot(x + 2, box.y, colour)
    if line.arrow:
        sheet.arrow(x + 12, box.y, line.arrow)


def _draw_share(sheet: Sheet, box: Box, line: Line) -> None:
    if line.is_unrun:
        sheet.text_before(box.right - 2, box.y, "unrun", theme.VIOLET)
    elif line.share:
        colour = (
            theme.RED if line.share > _HOT else theme.ORANGE if line.share > _WARM else theme.DIM
        )
        figure = "." if line.share < 0.0005 else f"{line.share:.{line.share < 1:d}%}"
        sheet.text_before(box.right - 2, box.y, figure, colour)
