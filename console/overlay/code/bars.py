"""The line of input under the code: find, replace, go to a line, and the outline."""

import functools

from console.hardware import p8scii
from console.overlay.code import popups
from console.overlay.code.lines import spelt
from console.overlay.code.state import CodeState
from console.overlay.page import Shortcuts
from console.overlay.widgets import theme
from console.overlay.widgets.field import Field
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE
from console.workshop.code import search, structure


class Bar:
    """After each key, `next` is the bar that is to be shown: this one, another, or none."""

    label = ""

    def __init__(self, state: CodeState) -> None:
        self.state, self.cursor = state, state.cursor
        self.field = Field(self.label, lambda _: None)
        self.next: Bar | None = self
        self.note = ""  # beside the input, or in its place once the bar has closed

    def hints(self) -> dict[str, str]:
        return {"Enter": "go"}

    def shortcuts(self) -> Shortcuts:
        return {}

    def type(self, characters: str) -> None:
        self.field.type(characters)
        self.changed()

    def key(self, name: str, shift: bool) -> None:
        before = self.field.text
        if name == "enter":
            self.enter()
        elif name in ("up", "down"):
            self.step(1 if name == "down" else -1)
        else:
            self.field.key(name)
        if self.field.text != before:
            self.changed()

    def clear(self) -> None:
        self.field.before = self.field.after = ""
        self.changed()

    def changed(self) -> None:
        """The text is not what it was."""

    def step(self, step: int) -> None:
        """Up or Down."""

    def enter(self) -> None:
        raise NotImplementedError

    def draw(self, sheet: Sheet, box: Box, above: Box) -> None:
        end = sheet.text_before(box.right, box.y, self.note, theme.DIM)
        self.field.draw(sheet, box._replace(width=max(end - box.x - COLUMN, box.width // 2)))


def counted(state: CodeState, step: int) -> str:
    """Select another match of the search. Returns which it is, in words."""
    number, count = state.search.select_next(state.cursor, step)
    return f"{number} of {count}" if count else "not in the code" * bool(state.search.text)


class Find(Bar):
    """It starts with the selection. Enter on an empty line repeats the last search."""

    label = "find:"

    def __init__(self, state: CodeState) -> None:
        super().__init__(state)
        self._start = self.cursor.key, self.cursor.selection.start
        self._is_offered = bool(self.cursor.selected) and b"\n" not in self.cursor.selected

        if self._is_offered:
            self.field.type(p8scii.decode(self.cursor.selected))
            self.changed()
        else:
            self.cursor.jump(*self._start)  # so that Alt-Backspace comes back here

    def hints(self) -> dict[str, str]:
        words = "any text" if self.state.search.whole_words else "whole words"
        return {"Down/Up": "next, previous", "Enter": "stay here", "Ctrl-W": words}

    def shortcuts(self) -> Shortcuts:
        on, back = (functools.partial(self.step, step) for step in (1, -1))
        return {"ctrl-g": on, "ctrl-shift-g": back, "ctrl-w": self._toggle_whole_words}

    def _toggle_whole_words(self) -> None:
        self.state.search = self.state.search._replace(
            whole_words=not self.state.search.whole_words
        )
        self.step(0)

    def type(self, characters: str) -> None:
        if self._is_offered:  # typing takes the place of the selection's text
            self.field.before = self.field.after = ""
        self._is_offered = False
        super().type(characters)

    def key(self, name: str, shift: bool) -> None:
        self._is_offered &= name not in ("left", "right", "home", "end", "backspace")
        super().key(name, shift)

    def changed(self) -> None:
        self.state.search = self.state.search._replace(text=p8scii.encode(self.field.text))
        if self._start[0] == self.cursor.key:
            self.cursor.go_to(*self._start)
        self.step(0)

    def step(self, step: int) -> None:
        self.note = counted(self.state, step)

    def enter(self) -> None:
        self.step(0 if self.field.text else 1)
        self.next = None


class FindToReplace(Find):
    label = "replace:"

    def hints(self) -> dict[str, str]:
        return {**super().hints(), "Enter": "say with what"}

    def enter(self) -> None:
        self.step(0)
        if self.state.search.is_selected(self.cursor):
            self.next = Replace(self.state)
            self.next.note = self.note


class Replace(Bar):
    def __init__(self, state: CodeState) -> None:
        super().__init__(state)
        self.field.label = f"replace {spelt(state.search.text[:20])} with:"

    def hints(self) -> dict[str, str]:
        return {"Enter": "replace this one", "Down/Up": "skip", "Ctrl-A": "replace all"}

    def shortcuts(self) -> Shortcuts:
        return {"ctrl-a": self._replace_all, "ctrl-g": functools.partial(self.step, 1)}

    def step(self, step: int) -> None:
        self.note = counted(self.state, step)

    def enter(self) -> None:
        if self.state.editing and self.state.search.is_selected(self.cursor):
            self.state.editing.insert(p8scii.encode(self.field.text))
        self.step(0)
        if not self.cursor.selected:
            self.next, self.note = None, "none is left"

    def _replace_all(self) -> None:
        if self.state.editing:
            count = self.state.search.replace_all(
                self.state.editing, p8scii.encode(self.field.text)
            )
            self.next, self.note = None, f"replaced {count}"


class GoToLine(Bar):
    """Lines have the numbers that they have in their file, as in error messages."""

    label = "go to line:"

    def enter(self) -> None:
        self.next, text = None, self.field.text.strip()
        if text.isdecimal():
            self.cursor.jump_to_row(self.cursor.key, int(text) - self.cursor.file.first_line)
        elif text:
            self.note = f"{text[:30]} is not a line's number"


class Outline(Bar):
    label = "go to function:"

    def __init__(self, state: CodeState) -> None:
        super().__init__(state)
        self._all = [
            (file, text.row_at(function.offset), function)
            for file, (_, text) in zip(
                self.cursor.files.listed(), search.texts(self.cursor.files), strict=True
            )
            for function in structure.outline(text)
        ]
        self._shown, here = self._all, (self.cursor.key, self.cursor.row)
        above = [
            n
            for n, (file, row, _) in enumerate(self._all)
            if file.key == here[0] and row <= here[1]
        ]
        self._lit = max(above, default=0)

    def hints(self) -> dict[str, str]:
        return {"Type": "to narrow", "Down/Up": "choose", "Enter": "go"}

    def changed(self) -> None:
        parts = p8scii.encode(self.field.text).lower().split()
        self._shown = [
            each for each in self._all if all(part in each[2].name.lower() for part in parts)
        ]
        self._lit = 0

    def step(self, step: int) -> None:
        self._lit = min(max(self._lit + step, 0), max(len(self._shown) - 1, 0))

    def enter(self) -> None:
        self._go(self._lit)

    def _go(self, number: int) -> None:
        self.next = None
        for file, _, function in self._shown[number : number + 1]:
            self.cursor.jump(file.key, function.offset)

    def draw(self, sheet: Sheet, box: Box, above: Box) -> None:
        self.note = f"{len(self._shown)} of {len(self._all)}"
        super().draw(sheet, box, above)
        count = max(min(len(self._shown), above.rows - 1), 1)
        first = min(max(self._lit - count // 2, 0), max(len(self._shown) - count, 0))
        beside = box._replace(x=box.x + popups.PADDING, y=box.y - 2)
        inside = popups.frame(sheet, beside, min(60 * COLUMN, box.width), count * LINE, above=True)
        sheet.on_wheel(inside, self.step)
        for number, (file, row, function) in enumerate(self._shown[first : first + count], first):
            line = inside.row(number - first)
            if number == self._lit:
                sheet.fill(line, theme.SELECTED)
            place = f"{file.path.name[-24:]}:{file.first_line + row}"
            end = sheet.text_before(line.right, line.y, place, theme.DIM)
            sheet.text(line.x, line.y, spelt(function.name), end=end - COLUMN)
            sheet.on_click(line, functools.partial(self._go, number))
