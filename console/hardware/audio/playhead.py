"""A place in an sfx, and the pitch and volume that the note there has at this tick."""

from typing import Final, final

from mypy_extensions import i64

from console.hardware.audio import score
from console.hardware.audio.score import NONE, effect_of, pitch_of, volume_of
from console.hardware.memory import Memory

MIDDLE_C: Final = 24  # instruments are written relative to it, and row 0 slides from it


@final
class Playhead:
    """It counts ticks, not rows, so poking the speed moves it to another row."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.sfx: i64 = NONE
        self.position: i64 = 0
        self.previous_row: i64 = 0

    def place(self, sfx: i64, row: i64) -> None:
        self.sfx = sfx
        self.position = row * self.speed()
        self.previous_row = max(0, row - 1)

    def step(self, may_loop: bool) -> None:
        row, speed = self.row(), self.speed()
        self.position += 1
        if self.position % speed == 0:
            self.previous_row = row
        if may_loop and self.loops() and self.row() >= self.setting(score.LOOP_END):
            self.position = self.setting(score.LOOP_START) * speed

    def setting(self, offset: i64) -> i64:
        return score.setting(self.memory, self.sfx, offset)

    def speed(self) -> i64:
        return score.row_ticks(self.memory, self.sfx)

    def loops(self) -> bool:
        return score.loops(self.memory, self.sfx)

    def row(self) -> i64:
        return self.position // self.speed()

    def row_tick(self) -> i64:
        return self.position % self.speed()

    def is_past_end(self) -> bool:
        return self.row() >= score.row_count(self.memory, self.sfx)

    def note(self, row: i64) -> i64:
        return score.note_at(self.memory, self.sfx, row)

    def pitch(self, row: i64) -> i64:
        """In 16.16 semitones, after slide and arpeggio."""
        note = self.note(row)
        effect = effect_of(note)
        if effect == score.SLIDE:
            start = MIDDLE_C if row == 0 else pitch_of(self.note(self.previous_row))
            return self._glide(start << 16, pitch_of(note) << 16)
        if effect >= score.FAST_ARPEGGIO:
            ticks: i64 = 4 if effect == score.FAST_ARPEGGIO else 8
            if self.speed() <= 8:
                ticks >>= 1
            note = self.note((row & 28) + self.position // ticks % 4)
        return pitch_of(note) << 16

    def amplitude(self, row: i64) -> i64:
        """256 for each step of volume, after slide and fades."""
        note = self.note(row)
        effect, amplitude = effect_of(note), volume_of(note) << 8
        if effect == score.SLIDE and row != 0:
            return self._glide(volume_of(self.note(self.previous_row)) << 8, amplitude)
        if effect == score.FADE_IN:
            return self._glide(0, amplitude)
        return self.falling(amplitude) if effect == score.FADE_OUT else amplitude

    def falling(self, start: i64) -> i64:
        return self._glide(start, 0)

    def _glide(self, start: i64, end: i64) -> i64:
        """What a value that goes from `start` to `end` in one row has come to."""
        speed, tick = self.speed(), self.row_tick()
        return ((speed - tick) * start + tick * end) // speed
