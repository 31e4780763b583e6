"""The list of completions under the cursor."""

import functools
import itertools
from collections.abc import Iterator

from console.api import reference
from console.debug import live_values
from console.hardware import p8scii
from console.lua.vm.frames import Frame
from console.overlay.code import popups
from console.overlay.code.lines import spelt
from console.overlay.code.state import CodeState
from console.overlay.code.values import value_of
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE, width
from console.workshop.code import completion, search, structure
from console.workshop.code.lexing import KEYWORDS
from console.workshop.code.text import Span

_SHOWN = 8
_LEAST_PREFIX = 2  # letters, before a list opens by itself


@functools.cache
def built_in_names() -> list[bytes]:
    entries = reference.entries().items()
    return [p8scii.encode(name) for name, each in entries if each.kind in ("function", "callback")]


class Suggestions:
    """Tab takes the lit word. So does Enter, but only after the arrows have chosen one."""

    def __init__(self, state: CodeState, span: Span, words: list[bytes], are_fields: bool) -> None:
        self._state, self.span, self.words, self._are_fields = state, span, words, are_fields
        self.lit = 0
        self.is_chosen = False

    @classmethod
    def at_cursor(cls, state: CodeState, frame: Frame | None, asked: bool) -> "Suggestions | None":
        cursor = state.cursor
        name, last = completion.unfinished(cursor.before), cursor.text.word_at(cursor.offset - 1)
        if name is None or last is None or last.kind in ("string", "comment"):
            return None
        start, are_fields = cursor.offset - len(name.prefix), name.owners is not None
        is_early = len(name.prefix) < _LEAST_PREFIX and not are_fields
        if not asked and (is_early or name.prefix in KEYWORDS or last.stop > cursor.offset):
            return None

        def in_code() -> Iterator[bytes]:
            for key, text in search.texts(cursor.files):
                skipped = start if key == cursor.key else -1
                yield from completion.names_in(text, name.prefix, are_fields, skipped)

        def fields(_: list[bytes]) -> list[bytes]:
            owner = cursor.text.word_at(start - 2)
            path = structure.path_at(cursor.text, owner) if owner and owner.kind == "name" else []
            table = value_of(state, frame, path) if path else None
            live = [] if table is None else live_values.field_names(state.vm, table)
            live = [
                each for each in live if each.startswith(name.prefix) and completion.is_name(each)
            ]
            return live or list(in_code())

        names = itertools.chain(built_in_names(), KEYWORDS, in_code())
        words = completion.complete(cursor.before, names, fields).words
        if not words or (name.prefix in words and not asked):
            return None
        return cls(state, Span(start, cursor.offset), words, are_fields)

    def move(self, step: int) -> None:
        self.lit, self.is_chosen = (self.lit + step) % len(self.words), True

    def take(self, number: int | None = None) -> None:
        if editing := self._state.editing:
            editing.replace(self.span, self.words[self.lit if number is None else number])

    def draw(self, sheet: Sheet, beside: Box) -> None:
        first = min(max(self.lit - _SHOWN // 2, 0), max(len(self.words) - _SHOWN, 0))
        words = self.words[first : first + _SHOWN]
        entries = [None if self._are_fields else popups.help_on(word) for word in words]
        labels = [
            entry.signatures[0] if entry and entry.name == spelt(word) else spelt(word)
            for word, entry in zip(words, entries, strict=True)
        ]
        across = min(max(map(width, labels)) + COLUMN, 56 * COLUMN)
        inside = popups.frame(sheet, beside, across, len(words) * LINE)
        for row, (word, label) in enumerate(zip(words, labels, strict=True)):
            box = inside.row(row)
            if first + row == self.lit:
                sheet.fill(box, theme.SELECTED)
            x = sheet.text(
                box.x, box.y, spelt(word), theme.GREEN if entries[row] else theme.TEXT, box.right
            )
            sheet.text(x, box.y, label.removeprefix(spelt(word)), theme.DIM, box.right)
            sheet.on_click(box, functools.partial(self.take, first + row))

    @property
    def summary(self) -> str:
        entry = None if self._are_fields else popups.help_on(self.words[self.lit])
        return entry.summary if entry else ""
