"""The author's edits to a cart's data, label and code, with one undo for all of them.

Each edit remembers what the file held where it was made. So the edits stay on top while the file
changes under them, and are exactly as they were if it changes back, as after two git checkouts.
"""

from collections import deque
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from console.workshop.merging import end_of_change, merge
from console.workshop.nibbles import Cells, Mask, changed, joined, nibbles, patched

MAIN = ""  # the key of the cart's own code; an included file's key is its relative path
MOST_STEPS = 2000
MOST_UNDO_BYTES = 64 << 20  # of code: about a thousand steps in a cart at the character limit


class Contents(NamedTuple):
    """Everything in a cart that can be edited. Code is P8SCII, by the key of its file."""

    rom: bytes
    label: bytes | None = None
    code: Mapping[str, bytes] = MappingProxyType({})


class Patch(NamedTuple):
    """Edits, as the contents that they were made to and the contents that they gave."""

    before: Contents
    after: Contents

    @property
    def is_empty(self) -> bool:
        return self.before == self.after


class Step(NamedTuple):
    """One step of undo. Each pair is (before, after)."""

    where: NDArray[np.uint16]  # the nibbles that changed
    values: tuple[Cells, Cells]
    label: tuple[bytes | None, bytes | None] | None
    code: dict[str, tuple[bytes, bytes]]
    place: object  # whatever an editor needs to show the step again
    cursor: tuple[str, int] | None = None  # after an undo or redo: the file, and the change's end


class Edits:
    """`rom`, `label` and `code` are the cart as the author sees it: `in_file`, with the edits.

    All changes up to the next `end_stroke` make one step of undo.
    """

    def __init__(self, in_file: Contents) -> None:
        self.in_file = in_file
        self.rom, self.label, self.code = in_file.rom, in_file.label, dict(in_file.code)
        self.revision = 0  # rises with every change, whoever made it
        self.touched: Mask = changed(self.rom, self.rom)  # ever, even if undone or saved since
        # What the edits were made to. Where nothing is edited, this equals what the author sees.
        self._base_rom, self._base_label = self.rom, self.label
        self._code_edits: dict[str, tuple[bytes, bytes]] = {}  # (base, edited), before any merge
        self._before_stroke: Contents | None = None
        self._place: object = None
        self._joins = False
        self._done = deque[Step](maxlen=MOST_STEPS)
        self._undone: list[Step] = []

    @property
    def contents(self) -> Contents:
        return Contents(self.rom, self.label, dict(self.code))

    @property
    def is_unsaved(self) -> bool:
        return (self.rom, self.label, self.code) != self.in_file

    @property
    def patch(self) -> Patch:
        """The unsaved edits, in a form that `apply` can put onto any version of the cart."""
        bases = {key: base for key, (base, _) in self._code_edits.items()}
        edited = {key: text for key, (_, text) in self._code_edits.items()}
        before = Contents(self._base_rom, self._base_label, bases)
        return Patch(before, Contents(self.rom, self.label, edited))

    @property
    def in_stroke(self) -> bool:
        return self._before_stroke is not None

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def clashes(self) -> Mask:
        """The nibbles that the file and the author have both changed, and not alike."""
        return changed(self._base_rom, self.in_file.rom) & changed(self.in_file.rom, self.rom)

    @property
    def label_clashes(self) -> bool:
        return self._base_label != self.in_file.label != self.label

    @property
    def code_clashes(self) -> list[str]:
        """The files that now show both sides of a clash, which the author has not edited since."""
        edits = self._code_edits.items()
        return [key for key, pair in edits if merge(*pair, self.in_file.code[key]).has_clash]

    def apart_from_edits(self, patch: Patch) -> Patch:
        """The patch without its changes to data and label that the author has edited since."""
        before, after = patch
        rom = patched(after.rom, changed(self._base_rom, self.rom), before.rom)
        label = after.label if self.label == self._base_label else before.label
        return Patch(before, Contents(rom, label, after.code))

    # The author's changes.

    def change(self, rom: bytes, place: object = None) -> None:
        """Change the sprites, map, flags or sound."""
        if rom != self.rom:
            self._begin_stroke(place)
            self._set_rom(rom)

    def set_label(self, label: bytes | None) -> None:
        self._begin_stroke(None)
        self._set_label(label)

    def replace(
        self, key: str, start: int, stop: int, new: bytes, place: object = None, joins: bool = False
    ) -> None:
        """Replace a range of one file's code. With `joins`, undo takes it with the last typing."""
        text = self.code[key]
        if text[start:stop] != new:
            self._begin_stroke(place, joins)
            self._set_code(key, self.in_file.code[key], text[:start] + new + text[stop:])

    def apply(self, patch: Patch) -> None:
        """Make, as one step, edits that were made to another version of the cart."""
        self.end_stroke()
        self._begin_stroke(None)
        before, after = patch
        edited = changed(before.rom, after.rom)
        self._set_rom(patched(self.rom, edited, after.rom))
        self._base_rom = patched(self._base_rom, edited, before.rom)
        if before.label != after.label:
            self._base_label, self.label = before.label, after.label
        for key, text in after.code.items():
            if key in self._code_edits:
                merged = merge(before.code[key], text, self.code[key]).text
                self._set_code(key, self.in_file.code[key], merged)
            else:
                self._set_code(key, before.code[key], text)
        self.end_stroke()

    def discard(self) -> None:
        """Go back to what the files hold, as one step."""
        self.end_stroke()
        self._begin_stroke(None)
        self.rom, self.label, self.code = (
            self.in_file.rom,
            self.in_file.label,
            {**self.in_file.code},
        )
        self._base_rom, self._base_label, self._code_edits = self.rom, self.label, {}
        self.revision += 1
        self.end_stroke()

    def _set_rom(self, rom: bytes) -> None:
        edited, in_file = changed(self.rom, rom), self.in_file.rom
        # The base must differ from an edit, or the next change of the file would take its place.
        rebased = edited & ~(changed(rom, self._base_rom) & changed(rom, in_file))
        self.rom, self._base_rom = rom, patched(self._base_rom, rebased, in_file)
        self.touched |= edited
        self.revision += 1

    def _set_label(self, label: bytes | None) -> None:
        if label in (self._base_label, self.in_file.label):
            self._base_label = self.in_file.label
        self.label = label
        self.revision += 1

    def _set_code(self, key: str, base: bytes, edited: bytes) -> None:
        self._code_edits[key] = base, edited
        if base == edited:
            del self._code_edits[key]
        self.code[key] = merge(base, edited, self.in_file.code[key]).text
        self.revision += 1

    # The files' changes.

    def follow(self, in_file: Contents) -> None:
        """Take what the files hold now, except over the author's own edits."""
        self.end_stroke()
        self.in_file = in_file
        unedited = ~changed(self._base_rom, self.rom)
        self.rom = patched(self.rom, unedited, in_file.rom)
        self._base_rom = patched(self._base_rom, unedited, in_file.rom)
        if self.label == self._base_label:
            self.label = self._base_label = in_file.label
        for key, text in in_file.code.items():
            self._set_code(key, *self._code_edits.get(key, (text, text)))
        self.revision += 1

    def add_file(self, key: str, code: bytes) -> None:
        """Begin to track an included file."""
        self.in_file = self.in_file._replace(code={**self.in_file.code, key: code})
        self.code[key] = code

    def mark_saved(self, key: str) -> None:
        """Note that one file holds its edits now. Data and label are in the `MAIN` one."""
        self._code_edits.pop(key, None)
        if key == MAIN:
            self._base_rom, self._base_label = self.rom, self.label

    def reset_code(self, code: bytes) -> None:
        """Start anew with a cart's own code, whose files are not those that undo remembers."""
        self.in_file = self.in_file._replace(code={MAIN: code})
        self.code, self._code_edits, self._undone = {MAIN: code}, {}, []
        kept = [step._replace(code={}) for step in self._done if len(step.where) or step.label]
        self._done = deque(kept, MOST_STEPS)
        self.revision += 1

    # Undo.

    def _begin_stroke(self, place: object, joins: bool = False) -> None:
        if self._before_stroke is None:
            self._before_stroke, self._place, self._joins = self.contents, place, joins

    def end_stroke(self) -> None:
        before, self._before_stroke = self._before_stroke, None
        if before is None:
            return
        step = _step_between(before, self.contents, self._place)
        if not (len(step.where) or step.label or step.code):
            return
        if self._joins and self._done and not self._undone and _continues(self._done[-1], step):
            last = self._done.pop()
            code = {key: (last.code[key][0], after) for key, (_, after) in step.code.items()}
            step = last._replace(code=code)
        elif step.code:
            sizes = [sum(len(old) for old, _ in each.code.values()) for each in self._done]
            excess = sum(sizes) - MOST_UNDO_BYTES
            while excess > 0:
                excess -= sizes.pop(0)
                self._done.popleft()
        self._done.append(step)
        self._undone.clear()

    def undo(self) -> Step | None:
        """Take back the last step, but nothing that has come from the file since."""
        self.end_stroke()
        if not self._done:
            return None
        step = self._done.pop()
        self._undone.append(step)
        if len(step.where):
            before, after = (self._with(step.where, values) for values in step.values)
            rom = patched(self.rom, ~changed(self.rom, after), before)
            unedited = ~changed(rom, self._base_rom)  # where the file shows through again
            self._set_rom(patched(rom, unedited, self.in_file.rom))
        if step.label and self.label == step.label[1]:
            label = step.label[0]
            self._set_label(self.in_file.label if label == self._base_label else label)
        return self._move_code(step, backwards=True)

    def redo(self) -> Step | None:
        self.end_stroke()
        if not self._undone:
            return None
        step = self._undone.pop()
        if len(step.where):
            step = step._replace(values=(nibbles(self.rom)[step.where], step.values[1]))
            self._set_rom(self._with(step.where, step.values[1]))
        if step.label:
            step = step._replace(label=(self.label, label := step.label[1]))
            self._set_label(label)
        self._done.append(step)
        return self._move_code(step, backwards=False)

    def _with(self, where: NDArray[np.uint16], values: Cells) -> bytes:
        halves = nibbles(self.rom)
        halves[where] = values
        return joined(halves)

    def _move_code(self, step: Step, backwards: bool) -> Step:
        for key, versions in step.code.items():
            old, new = reversed(versions) if backwards else versions
            shown = self.code[key]
            base, edited = self._code_edits.get(key, (shown, shown))
            if edited == old:
                self._set_code(key, base, new)
            else:  # the file has changed since the step
                self._set_code(key, self.in_file.code[key], merge(old, new, shown).text)
            step = step._replace(cursor=(key, end_of_change(shown, self.code[key])))
        return step


_NOWHERE, _NO_VALUES = np.zeros(0, np.uint16), np.zeros(0, np.uint8)


def _step_between(before: Contents, after: Contents, place: object) -> Step:
    where, values = _NOWHERE, (_NO_VALUES, _NO_VALUES)
    if before.rom != after.rom:
        where = np.flatnonzero(changed(before.rom, after.rom)).astype(np.uint16)
        values = nibbles(before.rom)[where], nibbles(after.rom)[where]
    label = (before.label, after.label) if before.label != after.label else None
    code = {key: (old, new) for key, old in before.code.items() if old != (new := after.code[key])}
    return Step(where, values, label, code, place)


def _continues(last: Step, step: Step) -> bool:
    """Whether both steps only change code, and the second begins where the first ended."""
    ends = {key: after for key, (_, after) in last.code.items()}
    starts = {key: before for key, (before, _) in step.code.items()}
    return ends == starts and not any(len(each.where) or each.label for each in (last, step))
