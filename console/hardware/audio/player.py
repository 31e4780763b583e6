"""Playing one sfx: its rows, its effects and the instruments that it calls on."""

from typing import Final, final

from mypy_extensions import i64

from console.hardware.audio import score
from console.hardware.audio.playhead import MIDDLE_C, Playhead
from console.hardware.audio.score import (
    NONE,
    ROWS,
    effect_of,
    is_custom,
    pitch_of,
    volume_of,
    wave_of,
)
from console.hardware.audio.tone import DRAWN, FULL, OCTAVE, SEMITONE, Tone, phase_step
from console.hardware.memory import Memory

ECHO_TICKS: Final = 32  # for each level of reverb: sixteen halvings leave nothing
WOBBLE: Final = [0, 1, 2, 1, 0, -1, -2, -1]  # vibrato, in 128ths of the frequency, two ticks each


@final
class Player:
    """A tick is `begin_tick`, `shape` if it is heard, and `end_tick` once its time has passed."""

    def __init__(self, memory: Memory, is_music: bool) -> None:
        self.memory = memory
        self.is_music = is_music
        self.head = Playhead(memory)
        self.instrument = Playhead(memory)
        self.ticks_left: i64 = 0  # 0: no limit
        self.released = False
        self.in_tick = False

    def start(self, sfx: i64, row: i64, rows: i64) -> None:
        self.stop()
        self.head.place(sfx, row)
        self.ticks_left = rows * self.head.speed()
        self.released = False

    def stop(self) -> None:
        self.head.sfx = self.instrument.sfx = NONE
        self.in_tick = False

    def is_playing(self) -> bool:
        return self.head.sfx != NONE

    def is_looping(self) -> bool:
        return not self.released and self.head.loops()

    def begin_tick(self) -> None:
        if self.is_playing() and self._is_finished():
            self.stop()  # started past its length, or poked shorter
        self.in_tick = self.is_playing()
        if not self.in_tick:
            return
        note = self.head.note(self.head.row())
        if not is_custom(note):
            self.instrument.sfx = NONE
        elif wave_of(note) != self.instrument.sfx or self._retriggers(note):
            self.instrument.place(wave_of(note), 0)

    def end_tick(self) -> None:
        if not self.in_tick:
            return  # started since the tick began: its first tick is still to come
        self.in_tick = False
        self.head.step(not self.released)
        if self.instrument.sfx != NONE:
            self.instrument.step(True)
        if self.ticks_left == 1 or self._is_finished():
            self.stop()
        self.ticks_left = max(0, self.ticks_left - 1)

    def is_spent(self, echo_ticks: i64) -> bool:
        """Whether a row is starting, and there is nothing to hear from `echo_ticks` ago onward.

        An export shows the console letting go here: its last tick has lost the sfx's filter.
        """
        head = self.head
        if not self.is_playing() or self.is_looping() or head.row_tick() != 0:
            return False
        first = max(0, head.position - echo_ticks) // head.speed()
        if first != 0 and effect_of(head.note(first)) == score.SLIDE:
            first -= 1  # a slide to volume 0 still sounds
        while first < ROWS and volume_of(head.note(first)) == 0:
            first += 1
        return first >= ROWS

    def shape(self, tone: Tone, transpose: i64) -> None:
        """Set a cleared tone to this tick's sound."""
        head = self.head
        row = head.row()
        note, pitch = head.note(row), head.pitch(row) + transpose
        tone.add_filters(head.setting(score.FILTERS), False)
        tone.amplitude = tone.crackle = head.amplitude(row)
        tone.written_pitch = pitch_of(note)
        if is_custom(note) and not self._is_drawn(note):
            self._shape_instrument(tone, pitch, effect_of(note) == score.VIBRATO)
            return
        self._tune(tone, note, pitch, 1 if effect_of(note) == score.VIBRATO else 0)
        if effect_of(note) == score.DROP:
            tone.step = head.falling(tone.step)

    def _shape_instrument(self, tone: Tone, pitch: i64, vibrato: bool) -> None:
        head = self.instrument
        row = head.row()
        if not head.loops() and head.is_past_end():
            # In the console's exports a shortened instrument ends, and a whole one holds on.
            row = ROWS if score.row_count(self.memory, head.sfx) < ROWS else ROWS - 1
        note, amplitude = head.note(row), head.amplitude(row)
        tone.add_filters(head.setting(score.FILTERS), True)
        tone.amplitude = tone.amplitude * amplitude // FULL
        tone.crackle = amplitude * 7 // max(1, volume_of(note))
        tone.written_pitch += pitch_of(note) - MIDDLE_C
        depth: i64 = (1 if vibrato else 0) + (1 if effect_of(note) == score.VIBRATO else 0)
        self._tune(tone, note, pitch + head.pitch(row) - MIDDLE_C * SEMITONE, depth)
        if effect_of(note) == score.DROP:
            tone.step = tone.step * head.falling(256) >> 8

    def _tune(self, tone: Tone, note: i64, pitch: i64, vibrato: i64) -> None:
        tone.wave = wave_of(note)
        if self._is_drawn(note):
            tone.add_filters(score.setting(self.memory, tone.wave, score.FILTERS), True)
            pitch -= OCTAVE * (score.setting(self.memory, tone.wave, score.SPEED) & 1)  # "bass"
            tone.wave += DRAWN
        tone.pitch = pitch >> 16
        wobble = vibrato * i64(WOBBLE[self.head.position >> 1 & 7])
        tone.step = phase_step(pitch) * (128 + wobble) >> 7

    def _is_finished(self) -> bool:
        """Recordings of 0.2.7 show music playing on past an sfx's length, and its echo too."""
        head = self.head
        if self.is_music:
            echo = ECHO_TICKS * (head.setting(score.FILTERS) // 24 % 3)
            if head.position < ROWS * head.speed() + echo:
                return False
        return not self.is_looping() and head.is_past_end()

    def _is_drawn(self, note: i64) -> bool:
        return is_custom(note) and score.is_waveform(self.memory, wave_of(note))

    def _retriggers(self, note: i64) -> bool:
        """Whether the instrument starts again. Despite the manual, a silent row is no cause."""
        head, effect = self.head, effect_of(note)
        if head.row_tick() != 0:
            return False
        moved = head.row() == 0 or pitch_of(note) != pitch_of(head.note(head.previous_row))
        finished = not self.instrument.loops() and self.instrument.is_past_end()
        fresh = (moved and effect != score.SLIDE) or finished
        return effect == score.FADE_IN or fresh != (effect == score.DROP)
