"""The line under the code: where the cursor is, and the most pressing thing to tell."""

import functools
from collections.abc import Callable

from console.overlay.code.lines import problem_colour
from console.overlay.code.pane import problems
from console.overlay.code.popups import Coloured
from console.overlay.code.state import CodeState
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, width
from console.port.findings import plural
from console.workshop.code.cursor import Cursor
from console.workshop.code.diagnostics import tokens_in
from console.workshop.code.line_tracker import Row

_tokens_in = functools.lru_cache(maxsize=1)(tokens_in)


def draw(
    sheet: Sheet,
    box: Box,
    state: CodeState,
    notice: Coloured,
    error: str,
    go_to_problem: Callable[[], object],
) -> None:
    """A notice comes first, then an error in the code, the cart's own `error`, and a warning."""
    cursor, found = state.cursor, problems(state)
    text, colour = notice
    if not text and error and not (found and found[0][1].is_error):
        text, colour = error.replace("\n", " "), theme.RED
    elif not text and found:
        here = [each for each in found if each[0] == Row(cursor.key, cursor.row)]
        row, problem = (here or found)[0]
        count, key = f"({len(found)}) " * (len(found) > 1), "Ctrl-N: " * bool(row and not here)
        text, colour = count + key + problem.message, problem_colour(problem)
        sheet.on_click(box, go_to_problem)
    facts = _facts(state)
    if width(text + facts) + COLUMN <= box.width:
        sheet.text_before(box.right, box.y, facts, theme.DIM)
    sheet.text(box.x, box.y, text, colour, box.right)


def _facts(state: CodeState) -> str:
    cursor = state.cursor
    place = f"{cursor.file.path.name[-24:]} line {cursor.file.first_line + cursor.row}"
    place += ", before a reload" * bool(state.older and not state.editing)
    mode = state.editing.mode if state.editing else ""
    return "  ".join(filter(None, (mode, _size_of_selection(cursor), place)))


def _size_of_selection(cursor: Cursor) -> str:
    """One that begins inside a comment or a string has no count of tokens."""
    if not cursor.selected:
        return ""
    start = cursor.selection.start
    first, characters = cursor.text.word_at(start), plural(len(cursor.selected), "char")
    is_cut = first and first.kind in ("comment", "string") and first.start < start
    tokens = None if is_cut else _tokens_in(cursor.selected)
    return characters if tokens is None else f"{plural(tokens, 'token')}, {characters}"
