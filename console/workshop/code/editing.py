"""The changes that keys make to the code, at a cursor."""

import re
from collections.abc import Callable

from console.workshop.code import keyboard, structure
from console.workshop.code.cursor import Cursor
from console.workshop.code.lexing import LETTERS
from console.workshop.code.text import TAB_BREAK, Span, text_of
from console.workshop.edits import MAIN, Edits

PLACE = ("code", None)  # the page that undo turns to
MOST_TABS = 16  # as in PICO-8

_LETTER = re.compile(rb"[%s]" % LETTERS)
_BLOCK_ENDS = (b"end", b"else", b"elseif", b"until", b"}")
_COMMENTED = re.compile(rb"([ \t]*)--(.*)", re.DOTALL)


class Editing:
    """Each change goes to `edits`, where it is part of the undo that all the editors share."""

    def __init__(self, cursor: Cursor, edits: Edits) -> None:
        self.cursor, self.edits = cursor, edits
        self.mode = keyboard.PLAIN
        self._outdented: bytes | None = None  # the indent that the last key took from a line
        self._typed_at = -1  # the cursor's `moves` after the last key that undo may join with

    def replace(self, span: Span, new: bytes, joins: bool = False) -> None:
        """The cursor goes to the end of what is new."""
        cursor = self.cursor
        self.edits.replace(cursor.key, span.start, span.stop, new, PLACE, joins)
        cursor.text = text_of(self.edits.code[cursor.key])
        cursor.go_to(cursor.key, span.start + len(new))

    def insert(self, new: bytes) -> None:
        self.replace(self.cursor.selection, new)

    def type(self, character: str, shift: bool = False) -> None:
        """Undo takes back a word at a time, with the spaces and signs after it."""
        cursor, new = self.cursor, keyboard.typed(character, self.mode, shift)
        if not new:
            return
        begins_word = _LETTER.match(new) and not _LETTER.match(cursor.before[-1:])
        joins = self._typed_at == cursor.moves and not begins_word
        span = cursor.selection
        if self.mode in (keyboard.HIRAGANA, keyboard.KATAKANA) and self._typed_at == cursor.moves:
            recent = cursor.before[-3:]
            span, new = span._replace(start=span.start - len(recent)), recent + new
        if self.mode in (keyboard.HIRAGANA, keyboard.KATAKANA):
            new = keyboard.kana(new, self.mode)
        outdented, self._outdented = self._outdented, None
        was_typing = self._typed_at == cursor.moves
        self.replace(span, new, joins)
        word = cursor.before.lstrip(b" \t")
        if word in _BLOCK_ENDS and cursor.offset == cursor.text.end_of(cursor.row):
            self._outdent_block_end(word)
        elif outdented is not None and was_typing and _LETTER.match(new):  # it was only `ending`
            self._set_indent(outdented, word)
        self._typed_at = cursor.moves

    def erase(self, step: int, by_word: bool = False) -> None:
        """Backspace, or with a positive `step` Delete."""
        cursor = self.cursor
        if not cursor.selected:
            cursor.move(cursor.word_end(step) if by_word else cursor.offset + step, selecting=True)
        self.insert(b"")

    def _indent_unit(self) -> bytes:
        """What the file indents by. PICO-8's Tab types a tab."""
        found = re.search(rb"(?m)^[^ \t\n-].*\n(\t| {1,4})[^ \t\n]", self.cursor.text.code)
        return found[1] if found else b"\t"

    def new_line(self, closing: bool = False) -> None:
        """Enter keeps the indent, deeper after the start of a block. `closing` ends that too."""
        cursor = self.cursor
        self.insert(b"")
        indent = cursor.text.indent_of(cursor.row)[: len(cursor.before)]
        closers = structure.closers(cursor.text, cursor.offset)
        self.insert(b"\n" + indent + self._indent_unit() * bool(closers))
        if closing and closers:
            inside = cursor.offset
            cursor.end()
            self.insert(b"\n" + indent + b" ".join(closers))
            cursor.move(inside)

    def _outdent_block_end(self, word: bytes) -> None:
        """Line up an `end` that was just typed with the start of its block."""
        text, start = self.cursor.text, self.cursor.offset - len(word)
        token, opener = text.word_at(start), structure.opener_before(text, start)
        if opener and token and token.kind in ("keyword", "symbol"):
            self._outdented = text.indent_of(self.cursor.row)
            self._set_indent(text.indent_of(text.row_at(opener.start)), word)

    def _set_indent(self, indent: bytes, word: bytes) -> None:
        """Of a line that has only one word before the cursor."""
        cursor = self.cursor
        self.replace(Span(cursor.text.start_of(cursor.row), cursor.offset), indent + word)

    def _whole_lines(self) -> Span:
        """Those that the selection touches. One that it only reaches the start of is left out."""
        text, (start, stop) = self.cursor.text, self.cursor.selection
        last = text.row_at(max(stop - 1, start))
        return Span(text.start_of(text.row_at(start)), text.end_of(last))

    def _change_lines(self, change: Callable[[bytes], bytes]) -> None:
        cursor, span = self.cursor, self._whole_lines()
        old, offset, had_selection = cursor.text.code[slice(*span)], cursor.offset, cursor.selected
        new = b"\n".join(change(line) if line.strip() else line for line in old.split(b"\n"))
        self.replace(span, new)
        if had_selection:
            cursor.move(span.start)
            cursor.move(span.start + len(new), selecting=True)
        else:
            cursor.move(max(offset + len(new) - len(old), span.start))

    def indent(self) -> None:
        unit = self._indent_unit()
        if self.cursor.selected:
            self._change_lines(lambda line: unit + line)
        else:
            self.insert(unit)

    def outdent(self) -> None:
        unit = self._indent_unit()
        self._change_lines(lambda line: re.sub(rb"\A(\t| {1,%d})" % len(unit), b"", line))

    def toggle_comment(self) -> None:
        lines = filter(bytes.strip, self.cursor.text.code[slice(*self._whole_lines())].split(b"\n"))
        if all(map(_COMMENTED.match, lines)):
            self._change_lines(lambda line: _COMMENTED.sub(rb"\1\2", line))
        else:
            self._change_lines(lambda line: re.sub(rb"\A[ \t]*", rb"\g<0>--", line))

    def duplicate(self) -> None:
        cursor, span = self.cursor, self._whole_lines()
        copy, anchor, offset = b"\n" + cursor.text.code[slice(*span)], cursor.anchor, cursor.offset
        self.replace(Span(span.stop, span.stop), copy)
        cursor.select(Span(anchor + len(copy), offset + len(copy)))

    def add_tab(self) -> None:
        self.cursor.go_to(MAIN, len(self.edits.code[MAIN]))
        self.insert(TAB_BREAK)

    def drop_empty_last_tab(self) -> None:
        """As PICO-8 does when the cursor leaves one."""
        cursor, tabs = self.cursor, self.cursor.text.tabs
        if len(tabs) > 1 and cursor.tab == tabs[-1] and tabs[-1].start == tabs[-1].stop:
            self.replace(Span(tabs[-2].stop, tabs[-1].stop), b"")
