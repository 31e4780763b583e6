"""Where the lines of a compiled version of the code are in the text being edited.

Breakpoints, the current line, the margin and the warnings all come from some earlier version, and
must stay beside their lines while the author types above them.
"""

import functools
import itertools
import operator
from typing import NamedTuple

from console.cartridge.source_map import Place, SourceMap
from console.lua.line_changes import line_changes
from console.workshop.code.files import CodeFiles, source_files
from console.workshop.code.text import Text, text_of

_SMALL_CHANGE = 4  # lines; a larger one is worked out by a diff


class Row(NamedTuple):
    """A line of one of the editor's files, counted from 0."""

    key: str
    row: int


class _Origins:
    """For each line of a text, the line of the base that it came from, or None if it is new."""

    def __init__(self, base: bytes) -> None:
        self._base = self._text = text_of(base)
        self._rows: list[int | None] = list(range(len(self._base.lines)))

    def rows_of(self, text: Text) -> list[int | None]:
        """Each version is compared with the last, which is quick while they differ by a key."""
        if text is not self._text:
            old, new, self._text = self._text.lines, text.lines, text
            head = _shared(old, new)
            tail = _shared(old[head:][::-1], new[head:][::-1])
            removed, added = len(old) - head - tail, len(new) - head - tail
            if max(removed, added) > _SMALL_CHANGE or text.code == self._base.code:
                self._compare_with_base()
            else:
                kept = self._rows[head : head + min(removed, added)]
                self._rows[head : head + removed] = kept + [None] * (added - len(kept))
        return self._rows

    def _compare_with_base(self) -> None:
        changes = line_changes(self._base.code, self._text.code)
        self._rows = [None] * len(self._text.lines)
        for row in reversed(range(len(self._base.lines))):
            if line := changes.follow(row + 1):
                self._rows[line - 1] = row


def _shared(one: tuple[bytes, ...], other: tuple[bytes, ...]) -> int:
    different = itertools.compress(itertools.count(), map(operator.ne, one, other))
    return next(different, min(len(one), len(other)))


@functools.lru_cache(maxsize=64)
def _origins(source: SourceMap, file: str) -> _Origins:
    return _Origins(source_files(source).code(file))


class LineTracker:
    """Between one source map and the files as they are now. Make one for each use."""

    def __init__(self, source: SourceMap, files: CodeFiles) -> None:
        self._source, self._files, self._old = source, files, source_files(source)

    def _rows(self, file: str, key: str) -> list[int | None]:
        return _origins(self._source, file).rows_of(text_of(self._files.code(key)))

    def row_of(self, place: Place, or_near: bool = False) -> Row | None:
        """Where a line went. For a deleted one, None, or with `or_near` the line above it."""
        key = self._files.key_of(place.file)
        if key is None or self._old.key_of(place.file) is None:
            return None
        rows, old = self._rows(place.file, key), place.line - self._old.first_line(place.file)
        if old in rows:
            return Row(key, rows.index(old))
        above = (row for row, origin in enumerate(rows) if origin is not None and origin < old)
        return Row(key, max(above, default=0)) if or_near else None

    def lines_of(self, key: str, rows: range) -> list[int]:
        """For each row, its line in the source map's code, or 0 if it has none."""
        for file, _, first in self._old.listed():
            if self._files.key_of(file) == key:
                origins = self._rows(file, key)[rows.start : rows.stop]
                places = (row is not None and Place(file, first + row) for row in origins)
                return [min(self._source.lines_at(at), default=0) if at else 0 for at in places]
        return [0] * len(rows)
