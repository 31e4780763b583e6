"""The row of tabs above the code: the cart's own, and then those of its included files."""

import functools
import re

from console.overlay.code.lines import spelt
from console.overlay.code.state import CodeState
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, width
from console.workshop.code.editing import MOST_TABS
from console.workshop.code.text import text_of
from console.workshop.document import CodeFile

_TITLE = re.compile(rb"\s*(?:--|//)[-= \t]*([^\n]{0,40})")  # a tab's first comment, as in PICO-8
_LENGTHS = (14, 8, 5, 0)


def _current(state: CodeState) -> int:
    cursor = state.cursor
    return cursor.tabs().index((cursor.file, cursor.text.tab_at(cursor.offset)))


def turn(state: CodeState, step: int) -> None:
    tabs = state.cursor.tabs()
    _open(state, *tabs[(_current(state) + step) % len(tabs)])


def _open(state: CodeState, file: CodeFile, number: int) -> None:
    if (file, number) != state.cursor.tabs()[_current(state)]:
        if state.editing:
            state.editing.drop_empty_last_tab()
        state.cursor.go_to_tab(file.key, number)


def _label(state: CodeState, file: CodeFile, number: int, length: int) -> str:
    """`length` is how much of a tab's title there is room for."""
    text = text_of(state.cursor.files.code(file.key))
    if file != state.cursor.files.listed()[0]:
        return (file.path.name if length == _LENGTHS[0] else file.path.stem) + f":{number}" * (
            len(text.tabs) > 1
        )
    title = _TITLE.match(text.code, *text.tabs[number])
    return f"{number} {spelt(title[1][:length].rstrip(b'-= '))}".strip() if title else str(number)


def draw(sheet: Sheet, box: Box, state: CodeState) -> None:
    """Titles are shortened if there is no room, and then the first tabs are left out."""
    tabs, current, room = state.cursor.tabs(), _current(state), box.width - 3 * COLUMN
    for length in _LENGTHS:
        lengths = [_LENGTHS[0] if n == current else length for n in range(len(tabs))]
        labels = [_label(state, *tab, each) for tab, each in zip(tabs, lengths, strict=True)]
        if sum(width(label) + 2 * COLUMN for label in labels) <= room:
            break
    widths, first, x = [width(label) + 2 * COLUMN for label in labels], 0, box.x
    while first < current and sum(widths[first : current + 2]) > room:
        first += 1
    sheet.on_wheel(box, lambda rows: turn(state, (rows > 0) - (rows < 0)))
    for number in range(first, len(tabs)):
        tab = box._replace(x=x, width=min(widths[number], box.x + room - x) - 2)
        if tab.width < 3 * COLUMN - 2:
            break
        is_lit = number == current
        sheet.fill(
            tab, theme.SELECTED if is_lit else theme.EDGE if sheet.pointed(tab) else theme.BAR
        )
        sheet.text(
            x + COLUMN - 1,
            box.y + 1,
            labels[number],
            theme.WHITE if is_lit else theme.DIM,
            tab.right,
        )
        sheet.on_click(tab, functools.partial(_open, state, *tabs[number]))
        x = tab.right + 2
    if state.editing and sum(file == tabs[0][0] for file, _ in tabs) < MOST_TABS:
        plus = box._replace(x=x, width=3 * COLUMN - 2)
        sheet.fill(plus, theme.EDGE if sheet.pointed(plus) else theme.BAR)
        sheet.text(x + COLUMN - 1, box.y + 1, "+", theme.DIM)
        sheet.on_click(plus, state.editing.add_tab)
        sheet.tip_at(plus, "Add a tab. A comment on its first line names it.")
