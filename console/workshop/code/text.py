"""One version of one file of code: its lines, its tabs and its tokens."""

import bisect
import functools
import itertools
import operator
import re
from collections.abc import Iterator
from typing import NamedTuple

from console.workshop.code.lexing import Token, lex

TAB_BREAK = b"\n-->8\n"

# Only a line with one of these can open a string or a comment that spans lines.
_OPENINGS = [re.compile(each) for each in (rb"\[[\[=]", rb"\\[\nz]")]
_COLUMN = operator.attrgetter("column")


class Span(NamedTuple):
    """A range of offsets in a file."""

    start: int
    stop: int


class Word(NamedTuple):
    """A token, with its offset in the file."""

    kind: str
    text: bytes
    start: int

    @property
    def stop(self) -> int:
        return self.start + len(self.text)


class Text:
    """It never changes: an edit makes a new one. Rows and columns count from 0."""

    def __init__(self, code: bytes) -> None:
        self.code = code
        # Tuples, which the collector soon stops going through: many versions are kept.
        self.lines = tuple(code.split(b"\n"))
        lengths = itertools.accumulate(map(len, self.lines), initial=0)
        self._starts: tuple[int, ...] = tuple(
            map(operator.add, lengths, itertools.count())
        )  # with one past the end

    def start_of(self, row: int) -> int:
        return self._starts[row]

    def end_of(self, row: int) -> int:
        return self._starts[row + 1] - 1

    def row_at(self, offset: int) -> int:
        return bisect.bisect_right(self._starts, offset, hi=len(self.lines)) - 1

    def indent_of(self, row: int) -> bytes:
        line = self.lines[row]
        return line[: len(line) - len(line.lstrip(b" \t"))]

    @functools.cached_property
    def tabs(self) -> list[Span]:
        """The code between PICO-8's "-->8" lines."""
        breaks = [found.start() for found in re.finditer(TAB_BREAK, self.code)]
        starts = [0, *(offset + len(TAB_BREAK) for offset in breaks)]
        return list(map(Span, starts, [*breaks, len(self.code)]))

    def tab_at(self, offset: int) -> int:
        """An offset within a "-->8" line counts as in the tab after it."""
        return next(
            (n for n, tab in enumerate(self.tabs) if offset <= tab.stop), len(self.tabs) - 1
        )

    @functools.cached_property
    def _left_open(self) -> tuple[list[int], list[bytes]]:
        """The rows from which on something else is open, and what is."""
        starts = (found.start() for each in _OPENINGS for found in each.finditer(self.code))
        rows, opened, reached = [0], [b""], 0
        for row in sorted(map(self.row_at, starts)):
            while reached <= row < len(self.lines):
                if (left_open := lex(self.lines[row], opened[-1]).left_open) != opened[-1]:
                    rows.append(row + 1)
                    opened.append(left_open)
                reached = row + 1
                row += bool(left_open)
        return rows, opened

    def tokens(self, row: int) -> tuple[Token, ...]:
        rows, opened = self._left_open
        return lex(self.lines[row], opened[bisect.bisect_right(rows, row) - 1]).tokens

    def word_at(self, offset: int) -> Word | None:
        """The token that has the character at an offset."""
        row = self.row_at(max(offset, 0))
        start, tokens = self.start_of(row), self.tokens(row)
        index = bisect.bisect_right(tokens, offset - start, key=_COLUMN) - 1
        if index < 0 or tokens[index].end <= offset - start:
            return None
        return Word(tokens[index].kind, tokens[index].text, start + tokens[index].column)

    def name_at(self, offset: int) -> Word | None:
        """The name or keyword that a cursor is in or beside."""
        words = (self.word_at(offset), self.word_at(offset - 1))
        return next((each for each in words if each and each.kind in ("name", "keyword")), None)

    def words_from(self, offset: int, most_rows: int | None = None) -> Iterator[Word]:
        """The tokens that begin at or after an offset, without comments."""
        for row in range(self.row_at(offset), len(self.lines))[:most_rows]:
            start, tokens = self.start_of(row), self.tokens(row)
            for index in range(
                bisect.bisect_left(tokens, offset - start, key=_COLUMN), len(tokens)
            ):
                if (token := tokens[index]).kind != "comment":
                    yield Word(token.kind, token.text, start + token.column)

    def words_before(self, offset: int, most_rows: int | None = None) -> Iterator[Word]:
        """The tokens that begin before an offset, nearest first, without comments."""
        for row in range(self.row_at(offset), -1, -1)[:most_rows]:
            start, tokens = self.start_of(row), self.tokens(row)
            for index in reversed(range(bisect.bisect_left(tokens, offset - start, key=_COLUMN))):
                if (token := tokens[index]).kind != "comment":
                    yield Word(token.kind, token.text, start + token.column)


text_of = functools.lru_cache(maxsize=64)(Text)
