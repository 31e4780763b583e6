"""A cart's data as the author has it, beside what its file holds, with one undo for all of it."""

from collections import deque
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from console.hardware import memory_map as at
from console.hardware.audio import score
from console.hardware.video.display import unpacked

Cells: TypeAlias = NDArray[np.uint8]
Mask: TypeAlias = NDArray[np.bool_]

MOST_STEPS = 2000


def nibbles(rom: bytes) -> Cells:
    """The low half of each byte first, as pixels lie."""
    return unpacked(rom).ravel()


def joined(halves: Cells) -> bytes:
    return (halves.ravel()[::2] | halves.ravel()[1::2] << 4).tobytes()


def _units() -> NDArray[np.intp]:
    """For each nibble, the first of the pixel, tile, note or setting that it is a part of."""
    units = np.arange(2 * at.ROM_SIZE)
    units[2 * at.SHARED :] &= ~1
    units[2 * at.SFX :].reshape(score.SFX_COUNT, -1)[:, : 4 * score.ROWS] &= ~3
    return units


_UNITS = _units()


def changed(one: bytes, other: bytes) -> Mask:
    """By nibble. Half of one side's note with half of the other's would be nobody's note."""
    differs = np.zeros(len(_UNITS), bool)
    differs[_UNITS[nibbles(one) != nibbles(other)]] = True
    return differs[_UNITS]


def patched(rom: bytes, where: Mask, source: bytes) -> bytes:
    return joined(np.where(where, nibbles(source), nibbles(rom)))


class Step(NamedTuple):
    """`place` is whatever the editor needs to show the step again."""

    nibbles: NDArray[np.uint16]
    before: Cells
    after: Cells
    place: object


class Edits:
    """Every `change` up to the next `end_stroke` is one step of undo."""

    def __init__(self, rom: bytes) -> None:
        self.rom = rom
        self.in_file = rom
        self.touched: Mask = np.zeros(len(_UNITS), bool)  # ever, even if undone or saved since
        self._contested: Mask = np.zeros(len(_UNITS), bool)
        self._before_stroke: bytes | None = None
        self._place: object = None
        self._done = deque[Step](maxlen=MOST_STEPS)
        self._undone: list[Step] = []

    @property
    def is_unsaved(self) -> bool:
        return self.rom != self.in_file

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
        """What the file and the author have both changed, and not alike."""
        return self._contested & changed(self.in_file, self.rom)

    def change(self, rom: bytes, place: object = None) -> None:
        if rom != self.rom:
            if self._before_stroke is None:
                self._before_stroke, self._place = self.rom, place
            self.touched |= changed(self.rom, rom)
            self.rom = rom

    def end_stroke(self) -> None:
        before, self._before_stroke = self._before_stroke, None
        if before is not None and before != self.rom:
            where = np.flatnonzero(changed(before, self.rom)).astype(np.uint16)
            step = Step(where, nibbles(before)[where], nibbles(self.rom)[where], self._place)
            self._done.append(step)
            self._undone.clear()

    def undo(self) -> Step | None:
        self.end_stroke()
        if not self._done:
            return None
        self._undone.append(step := self._done.pop())
        self._put(step, step.before)
        return step

    def redo(self) -> Step | None:
        self.end_stroke()
        if not self._undone:
            return None
        self._done.append(step := self._undone.pop())
        self._put(step, step.after)
        return step

    def follow(self, rom: bytes, may_clash: bool = True) -> None:
        """The file now holds this. Its changes are taken, except over the author's own."""
        self.end_stroke()
        theirs, mine = changed(self.in_file, rom), changed(self.in_file, self.rom)
        self._contested = (self._contested | theirs if may_clash else self._contested) & mine
        self.rom, self.in_file = patched(self.rom, theirs & ~mine, rom), rom

    def take_back(self, in_file: bytes, rom: bytes) -> None:
        """As one step, the edits that made `rom` of what the file once held."""
        mine = changed(in_file, rom)
        self._contested |= mine & changed(in_file, self.in_file)
        self.end_stroke()
        self.change(patched(self.rom, mine, rom))
        self.end_stroke()

    def mark_saved(self) -> None:
        self.in_file = self.rom
        self._contested[:] = False

    def _put(self, step: Step, values: Cells) -> None:
        halves = nibbles(self.rom)
        halves[step.nibbles] = values
        self.rom = joined(halves)
