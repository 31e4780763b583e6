"""The scrolling part of the code view: which rows show, and what is on each."""

import functools

from console.overlay.code import lines
from console.overlay.code.lines import Line
from console.overlay.code.state import CodeState
from console.overlay.widgets import theme
from console.overlay.widgets.scroller import Scroller
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE
from console.workshop.code import structure
from console.workshop.code.cursor import columns, index_at
from console.workshop.code.diagnostics import Problem
from console.workshop.code.line_tracker import Row
from console.workshop.code.text import Word, text_of

_MARGIN = 18 + 4 * COLUMN + 4  # a breakpoint, the arrow and a line's number
_MOST_PROBLEMS = 50
# A line of these alone may hold a jump or a return that nothing can reach.
_PUNCTUATION = frozenset(b"end else do then repeat ) } ] , ;".split())
_NEAR = 3  # rows that are kept in view beyond the cursor
_MATCH_ROWS = 100  # how far the other end of a block is looked for, at each key

Mark = tuple[Row, int]  # the line where the cart stands, and its colour


@functools.cache
def _tinted(colour: int) -> int:
    return int(theme.mixed(theme.WELL, colour, 0.2))


_matching = functools.lru_cache(maxsize=2)(structure.matching)


def problems(state: CodeState) -> list[tuple[Row | None, Problem]]:
    """Errors first. One on a line that has changed since it was checked is left out."""
    source, found, _ = state.diagnosis
    files, placed = state.cursor.files, list[tuple[Row | None, Problem]]()
    for problem in found[:_MOST_PROBLEMS]:
        if source is None or not problem.place.line:
            placed.append((None, problem))
            continue
        row = state.tracker(source).row_of(problem.place)
        if row and text_of(files.code(row.key)).lines[row.row] == problem.line:
            placed.append((row, problem))
    return placed


class Pane(Scroller):
    """Its rows are those of the cursor's tab."""

    def __init__(self) -> None:
        super().__init__()
        self.skipped = 0  # columns, to the left
        self._first = 0  # the tab's first row in its file
        self._margin = _MARGIN
        self._followed: object = None  # the move of the cursor that was last scrolled to
        self._tab: object = None

    @property
    def margin(self) -> Box:
        return self.box._replace(width=self._margin)

    @property
    def page(self) -> Box:
        """Where the text is."""
        x = self.box.x + self._margin + 4
        return self.box._replace(x=x, width=self.box.right - 5 - x)

    def offset_at(self, state: CodeState, x: int, y: int) -> int:
        """Of the gap between characters that is nearest to a point."""
        text = state.cursor.text
        row = self._first + min(max(self.top + (y - self.box.y) // LINE, 0), self.count - 1)
        row = min(row, len(text.lines) - 1)
        column = self.skipped + (x - self.page.x + COLUMN // 2) // COLUMN
        return text.start_of(row) + index_at(text.lines[row], column)

    def word_at(self, state: CodeState, x: int, y: int) -> Word | None:
        if not self.page.holds(x, y) or self.top + (y - self.box.y) // LINE >= self.count:
            return None
        return state.cursor.text.word_at(self.offset_at(state, x - COLUMN // 2, y))

    def box_of(self, state: CodeState, offset: int) -> Box:
        """The cell of the character at an offset, which may be out of view."""
        text = state.cursor.text
        row = text.row_at(offset)
        column = columns(text.code[text.start_of(row) : offset]) - self.skipped
        y = self.box.y + (row - self._first - self.top) * LINE
        return Box(self.page.x + column * COLUMN, y, COLUMN, LINE)

    def follow(self, state: CodeState, is_dragging: bool = False) -> None:
        """Scroll to the cursor if it has moved. After a leap it is in the middle."""
        cursor, text = state.cursor, state.cursor.text
        self._margin = _MARGIN + lines.SHARE_WIDTH * bool(state.counts)
        self._first, last = map(text.row_at, cursor.tab)
        self.count = last - self._first + 1
        if self._followed == (cursor, cursor.moves):
            return
        row, tab = cursor.row - self._first, (cursor.key, text.tab_at(cursor.offset))
        near = 0 if is_dragging else min(_NEAR, self.rows // 4)
        if tab != self._tab or not (is_dragging or -2 <= row - self.top < self.rows + 2):
            self.top = row - self.rows // 2
        self.top = min(max(self.top, row + near - self.rows + 1), row - near)
        self.top = max(min(self.top, self.count + _NEAR - self.rows), 0)
        self._followed, self._tab = (cursor, cursor.moves), tab
        column, room = columns(cursor.before), self.page.width // COLUMN
        if column < room - 1:
            self.skipped = 0
        elif not self.skipped < column < self.skipped + room - 1:
            self.skipped = column - (room // 4 if column <= self.skipped else room * 3 // 4)

    def draw(
        self, sheet: Sheet, state: CodeState, active: bool, lit: bool, mark: Mark | None
    ) -> None:
        """With `lit`, the matches of the search are shown."""
        count = self.count
        places = self.draw_frame(sheet, count + _NEAR * (count + _NEAR > self.rows), active)
        self.count = count
        rows = range(self._first + self.top, self._first + min(self.top + len(places), count))
        sheet.fill(self.margin, theme.BACK)
        shown = self._lines(state, rows, active, lit, mark).values()
        page, margin = self.page, self.margin
        for line, (_, box) in zip(shown, places, strict=False):
            if line.background != theme.WELL:
                sheet.fill(
                    Box(margin.right, box.y, box.right - margin.right, LINE), line.background
                )
            lines.draw_margin(
                sheet, Box(box.x, box.y, margin.width, LINE), line, bool(state.counts)
            )
            lines.draw_text(sheet, Box(page.x, box.y, page.width, LINE), line, self.skipped)
        caret = self.box_of(state, state.cursor.offset)
        if active and self.page.holds(caret.x, caret.y) and state.cursor.row in rows:
            sheet.fill(caret._replace(x=caret.x - 1, width=2), theme.YELLOW)

    def _lines(
        self, state: CodeState, rows: range, active: bool, lit: bool, mark: Mark | None
    ) -> dict[int, Line]:
        cursor, text, first_line = state.cursor, state.cursor.text, state.cursor.file.first_line
        shown = {row: Line(first_line + row, text.lines[row], text.tokens(row)) for row in rows}

        def line_at(row: Row | None) -> Line:
            """Or a spare one, for what is out of view."""
            is_here = row is not None and row.key == cursor.key and row.row in shown
            return shown[row.row] if row and is_here else Line(0, b"", ())

        if not cursor.selected:
            line_at(Row(cursor.key, cursor.row)).background = theme.BAR
        if mark:
            line_at(mark[0]).arrow, line_at(mark[0]).background = mark[1], _tinted(mark[1])
        for row, breakpoint_ in state.breakpoints().items():
            line_at(row).breakpoint = breakpoint_
        for place, problem in reversed(problems(state)):
            line_at(place).problem = problem
        if counts := state.counts:
            numbers = state.tracker(counts.source).lines_of(cursor.key, rows)
            for line, number in zip(shown.values(), numbers, strict=True):
                works = any(
                    each.text not in _PUNCTUATION and each.kind != "comment" for each in line.tokens
                )
                line.share = counts.shares.get(number, 0) if number else 0
                line.is_unrun = works and number in counts.unrun
        self._highlight(state, shown, active, lit)
        return shown

    def _highlight(self, state: CodeState, shown: dict[int, Line], active: bool, lit: bool) -> None:
        cursor, text = state.cursor, state.cursor.text
        pair = _matching(text, cursor.offset, _MATCH_ROWS) if active else None
        spans = [(word.start, word.stop, lines.MATCHED) for word in pair or ()]
        spans += [(*cursor.selection, theme.SELECTED)] * bool(cursor.selected)
        for row, line in shown.items():
            start, end = text.start_of(row), text.end_of(row)
            if lit:
                line.highlights += [(*span, lines.FOUND) for span in state.search.spans(line.text)]
            for first, stop, colour in spans:
                if first <= end and stop > start:
                    line.highlights.append(
                        (max(first - start, 0), min(stop, end + 1) - start, colour)
                    )
