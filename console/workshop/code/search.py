"""Finding text and definitions in all of a cart's tabs and files, and replacing text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from console.workshop.code import structure
from console.workshop.code.cursor import Cursor
from console.workshop.code.editing import PLACE, Editing
from console.workshop.code.files import CodeFiles
from console.workshop.code.lexing import LETTERS
from console.workshop.code.text import Span, Text, text_of


class Search(NamedTuple):
    """Plain text, in either case."""

    text: bytes = b""
    whole_words: bool = False

    def spans(self, code: bytes) -> Iterator[Span]:
        pattern = re.escape(self.text)
        if self.whole_words:
            pattern = rb"(?<![%s])%s(?![%s])" % (LETTERS, pattern, LETTERS)
        found = re.finditer(pattern, code, re.IGNORECASE) if self.text else ()
        return (Span(*match.span()) for match in found)

    def matches(self, files: CodeFiles) -> list[tuple[str, Span]]:
        """Each with its file's key. None reaches into a "-->8" line."""
        return [
            (key, Span(tab.start + start, tab.start + stop))
            for key, _, _ in files.listed()
            for tab in text_of(files.code(key)).tabs
            for start, stop in self.spans(files.code(key)[tab.start : tab.stop])
        ]

    def select_next(self, cursor: Cursor, step: int = 1) -> tuple[int, int]:
        """Select the next match, the one before, or for a `step` of 0 perhaps the same one.

        It goes round at the end. Returns the match's number from 1, and how many there are.
        """
        matches = self.matches(cursor.files)
        if not matches:
            return 0, 0
        order = {file.key: number for number, file in enumerate(cursor.files.listed())}
        here = order[cursor.key], cursor.selection.start + (step > 0 and bool(cursor.selected))
        passed = sum((order[key], span.start) < here for key, span in matches)
        number = (passed - (step < 0)) % len(matches)
        key, span = matches[number]
        cursor.go_to(key, span.start)
        cursor.select(span)
        return number + 1, len(matches)

    def is_selected(self, cursor: Cursor) -> bool:
        return (cursor.key, cursor.selection) in self.matches(cursor.files)

    def replace_all(self, editing: Editing, new: bytes) -> int:
        """Returns how many there were."""
        files = editing.cursor.files
        matches = self.matches(files)
        for key in dict.fromkeys(key for key, _ in matches):
            code = files.code(key)
            edges = [
                0,
                *(edge for file, span in matches if file == key for edge in span),
                len(code),
            ]
            kept = (code[start:stop] for start, stop in zip(edges[::2], edges[1::2], strict=True))
            editing.edits.replace(key, 0, len(code), new.join(kept), PLACE)
        editing.cursor.catch_up()
        return len(matches)


def texts(files: CodeFiles) -> list[tuple[str, Text]]:
    return [(key, text_of(files.code(key))) for key, _, _ in files.listed()]


def definitions(cursor: Cursor) -> list[tuple[str, int]]:
    """Where the name at the cursor is declared, defined or else set, as files and offsets."""
    name = cursor.text.name_at(cursor.offset)
    if name is None or name.kind != "name":
        return []
    path = [word.text for word in structure.path_at(cursor.text, name)]
    is_field = len(path) != 1
    if not is_field and (local := structure.local_declaration(cursor.text, name)):
        return [(cursor.key, local.offset)]
    functions = [
        (key, function)
        for key, text in texts(cursor.files)
        for function in structure.outline(text)
        if structure.last_part(function.name) == name.text
    ]
    exact = [each for each in functions if each[1].name.replace(b":", b".") == b".".join(path)]
    if found := exact or functions * is_field:
        return [(key, function.offset) for key, function in found]
    return [
        (key, offset)
        for key, text in texts(cursor.files)
        for offset in structure.assignments(text, name.text, is_field)
    ]
