"""A cursor and a selection in a cart's files, and the ways that they move."""

import re

from console.workshop.code import structure
from console.workshop.code.files import CodeFiles
from console.workshop.code.lexing import LETTERS
from console.workshop.code.text import Span, Text, text_of
from console.workshop.document import CodeFile
from console.workshop.merging import moved_offset

_NEXT_WORD = re.compile(rb"[ \t]*(?:[%s]+|[^ \t\n%s]+)|[ \t]+|\n|" % (LETTERS, LETTERS))
_LETTERS = re.compile(rb"[%s]*" % LETTERS)
_WIDE = bytes(range(128, 256))
_MOST_JUMPS = 100


def columns(characters: bytes) -> int:
    """How wide some characters are on screen. Glyphs from 128 up take two columns."""
    return 2 * len(characters) - len(characters.translate(None, _WIDE))


def index_at(line: bytes, column: int) -> int:
    """The index of the character of a line that is in a column, or the line's length."""
    start = line[: max(column, 0)]
    if start.isascii():
        return len(start)
    for index, code in enumerate(start):
        column -= 1 + code // 128
        if column < 0:
            return index
    return len(start)


class Cursor:
    """`offset` and `anchor` are the two ends of the selection, in the file `key` and in one tab.

    Others may change the files at any time: call `catch_up` before anything else.
    """

    def __init__(self, files: CodeFiles) -> None:
        self.files = files
        self.key = files.listed()[0].key
        self.text: Text = text_of(files.code(self.key))
        self.offset = self.anchor = 0
        self.moves = 0  # rises with each move, so that a view knows to scroll
        self._column: int | None = None  # that Up and Down try to keep to
        self._jumps: list[tuple[str, int, bytes]] = []  # each with the code that it was in
        self._left_at: dict[tuple[str, int], int] = {}  # how far into each tab

    def catch_up(self, files: CodeFiles | None = None) -> None:
        """Follow a change that was made elsewhere, or turn to other files."""
        self.files = files or self.files
        if self.key not in (keys := [file.key for file in self.files.listed()]):
            self.key, self.offset, self.anchor, self._jumps = keys[0], 0, 0, []
            self.text = text_of(self.files.code(self.key))
            self.moves += 1
        if (code := self.files.code(self.key)) != self.text.code:
            offset, self.text = moved_offset(self.text.code, code, self.offset), text_of(code)
            self.offset = self.anchor = self._outside_breaks(offset)

    @property
    def file(self) -> CodeFile:
        return next(file for file in self.files.listed() if file.key == self.key)

    @property
    def tab(self) -> Span:
        return self.text.tabs[self.text.tab_at(self.offset)]

    @property
    def row(self) -> int:
        return self.text.row_at(self.offset)

    @property
    def before(self) -> bytes:
        """The cursor's line, up to the cursor."""
        return self.text.code[self.text.start_of(self.row) : self.offset]

    @property
    def selection(self) -> Span:
        return Span(min(self.offset, self.anchor), max(self.offset, self.anchor))

    @property
    def selected(self) -> bytes:
        return self.text.code[slice(*self.selection)]

    def tabs(self) -> list[tuple[CodeFile, int]]:
        """Every tab of every file, each as the file and the tab's number in it."""
        return [
            (file, number)
            for file in self.files.listed()
            for number in range(len(text_of(self.files.code(file.key)).tabs))
        ]

    def _outside_breaks(self, offset: int) -> int:
        start, stop = self.text.tabs[self.text.tab_at(offset)]
        return min(max(offset, start), stop)

    # Moves within the tab.

    def move(self, offset: int, selecting: bool = False) -> None:
        start, stop = self.tab
        self.offset, self._column = min(max(offset, start), stop), None
        self.anchor = self.anchor if selecting else self.offset
        self.moves += 1

    def select(self, span: Span) -> None:
        self.move(span.start)
        self.move(span.stop, selecting=True)

    def across(self, step: int, selecting: bool = False) -> None:
        if self.selected and not selecting:
            self.move(self.selection[step > 0])
        else:
            self.move(self.offset + step, selecting)

    def down(self, rows: int, selecting: bool = False) -> None:
        text, row = self.text, self.row + rows
        column = columns(self.before) if self._column is None else self._column
        if 0 <= row < len(text.lines):
            self.move(text.start_of(row) + index_at(text.lines[row], column), selecting)
        else:
            self.move(self.tab[rows > 0], selecting)
        self._column = column

    def word_end(self, step: int) -> int:
        """The offset a word further on, or with a negative `step` back."""
        text = self.text.code[self.offset :] if step > 0 else self.text.code[: self.offset][::-1]
        found = _NEXT_WORD.match(text)
        return self.offset + step * (found.end() if found else 0)

    def by_word(self, step: int, selecting: bool = False) -> None:
        self.move(self.word_end(step), selecting)

    def home(self, selecting: bool = False) -> None:
        """To the line's first word, or from there to the margin."""
        start = self.text.start_of(self.row)
        first = start + len(self.text.indent_of(self.row))
        self.move(start if self.offset == first else first, selecting)

    def end(self, selecting: bool = False) -> None:
        self.move(self.text.end_of(self.row), selecting)

    def to_tab_end(self, step: int, selecting: bool = False) -> None:
        """Or with a negative `step`, to the tab's start."""
        self.move(self.tab[step > 0], selecting)

    def by_function(self, step: int, selecting: bool = False) -> None:
        text, row = self.text, self.row
        rows = [text.row_at(function.offset) for function in structure.outline(text)]
        onward = [each for each in rows[::step] if (each - row) * step > 0]
        self.move(text.start_of(onward[0]) if onward else self.tab[step > 0], selecting)

    def select_word(self) -> None:
        word = self.text.word_at(self.offset)
        if word and word.kind not in ("string", "comment"):
            self.select(Span(word.start, word.stop))
            return
        back, on = (
            len(_LETTERS.findall(each, 0, 200)[0])
            for each in (self.before[::-1], self.text.code[self.offset :])
        )
        self.select(Span(self.offset - back, self.offset + on))

    # Moves to anywhere.

    def go_to(self, key: str, offset: int) -> None:
        self._left_at[self.key, self.text.tab_at(self.offset)] = self.offset - self.tab.start
        self.key, self.text = key, text_of(self.files.code(key))
        self.offset = self._outside_breaks(offset)
        self.move(self.offset)

    def go_to_tab(self, key: str, number: int) -> None:
        """To where the cursor was when it left that tab."""
        start, stop = text_of(self.files.code(key)).tabs[number]
        self.go_to(key, min(start + self._left_at.get((key, number), 0), stop))

    def jump(self, key: str, offset: int) -> None:
        """Go somewhere, so that `jump_back` returns."""
        self._jumps = [*self._jumps[-_MOST_JUMPS:], (self.key, self.offset, self.text.code)]
        self.go_to(key, offset)

    def jump_to_row(self, key: str, row: int) -> None:
        text = text_of(self.files.code(key))
        row = min(max(row, 0), len(text.lines) - 1)
        self.jump(key, text.start_of(row) + len(text.indent_of(row)))

    def jump_back(self) -> bool:
        keys = {file.key for file in self.files.listed()}
        while self._jumps:
            key, offset, code = self._jumps.pop()
            if key in keys:
                self.go_to(key, moved_offset(code, self.files.code(key), offset))
                return True
        return False
