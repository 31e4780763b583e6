"""The music sequencer: it hands each pattern's sfx to the channels, and fades."""

from typing import Final, final

from mypy_extensions import i64

from console.hardware.audio import score
from console.hardware.audio.channel import Channel
from console.hardware.audio.score import NONE, TICK
from console.hardware.clock import SAMPLES_A_SECOND
from console.hardware.memory import Memory

LOUDEST: Final = 256 << 16


@final
class Song:
    def __init__(self, memory: Memory, channels: list[Channel]) -> None:
        self.memory = memory
        self.channels = channels
        self.pattern: i64 = NONE
        self.patterns_played: i64 = 0
        self.ticks: i64 = 0  # into the pattern
        self.length: i64 = 0  # of the pattern, in ticks
        self.leader: i64 = 0  # the channel whose clock the song follows
        self.reserved: i64 = 0  # a bit for each channel that sfx() may not choose
        self.level: i64 = LOUDEST
        self.fade: i64 = 0  # what each tick adds to the level
        self.in_tick = False

    def is_playing(self) -> bool:
        return self.pattern != NONE

    def start(self, pattern: i64, fade_ms: i64, reserved: i64) -> None:
        self.patterns_played = 0
        self.reserved = reserved & 15
        self.level = 0 if fade_ms > 0 else LOUDEST
        self.fade = fade_step(LOUDEST, fade_ms) if fade_ms > 0 else 0
        self._enter(pattern)

    def fade_out(self, fade_ms: i64) -> None:
        if fade_ms > 0:
            self.fade = -fade_step(self.level, fade_ms)
        else:
            self.stop()

    def stop(self) -> None:
        self.pattern = NONE
        self.reserved = 0
        self.in_tick = False
        for channel in self.channels:
            channel.music.stop()

    def begin_tick(self) -> None:
        self.in_tick = self.is_playing()

    def end_tick(self) -> None:
        if not self.in_tick:
            return
        self.in_tick = False
        self.level = max(0, min(self.level + self.fade, LOUDEST))
        self.ticks += 1
        if self.fade < 0 and self.level == 0:
            self.stop()
        elif self.ticks >= self.length:
            self.patterns_played += 1
            self._enter(self._following())

    def _following(self) -> i64:
        pattern = self.pattern
        if score.pattern_flag(self.memory, pattern, score.STOPS):
            return score.PATTERN_COUNT
        if not score.pattern_flag(self.memory, pattern, score.ENDS_LOOP):
            return pattern + 1
        while pattern > 0 and not score.pattern_flag(self.memory, pattern, score.BEGINS_LOOP):
            pattern -= 1
        return pattern

    def _enter(self, pattern: i64) -> None:
        self.length = score.pattern_ticks(self.memory, pattern)
        if self.length == 0:
            self.stop()
            return
        self.pattern, self.ticks, self.in_tick = pattern, 0, False
        self.leader = score.leading_channel(self.memory, pattern)
        for channel in self.channels:
            sfx = score.pattern_sfx(self.memory, pattern, channel.number)
            if sfx == NONE:
                channel.music.stop()
            else:
                channel.music.start(sfx, 0, 0)


def fade_step(distance: i64, milliseconds: i64) -> i64:
    return distance // max(1, milliseconds * SAMPLES_A_SECOND // (1000 * TICK)) + 1
