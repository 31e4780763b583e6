"""One of the four channels: who has it, and the way from oscillator through filters to samples."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from console.hardware import memory_map as at
from console.hardware.audio.oscillator import Oscillator, block, shrink, wrapped
from console.hardware.audio.player import ECHO_TICKS, Player
from console.hardware.audio.score import NONE, TICK
from console.hardware.audio.tone import NOISE, OCTAVE, Tone
from console.hardware.memory import Memory

CROSSFADE: Final = 64  # samples at the start of every tick, even within a note
HISTORY_TICKS: Final = 4  # the longer echo
HISTORY: Final = HISTORY_TICKS * TICK

# A channel's two bits in each of the registers 0x5f40-43.
LOW: Final = 0x01
HIGH: Final = 0x10


@final
class Channel:
    """An effect hides the music, whose player keeps time underneath and so returns in step."""

    def __init__(self, memory: Memory, number: i64) -> None:
        self.memory = memory
        self.number = number
        self.effect = Player(memory, False)
        self.music = Player(memory, True)
        self.tone = Tone()
        self.last_tone = Tone()
        self.oscillator = Oscillator(memory, number)
        self.history = vec[i64]([0] * HISTORY)  # the output, as a ring of whole ticks
        self.newest: i64 = 0  # where the latest tick starts in it
        self.quiet_ticks: i64 = 0
        self._fading = Oscillator(memory, number)
        self._new = block()
        self._old = block()

    def player(self) -> Player:
        return self.effect if self.effect.is_playing() else self.music

    def sfx(self) -> i64:
        return self.player().head.sfx

    def row(self) -> i64:
        return NONE if self.sfx() == NONE else self.player().head.row()

    def wave(self) -> list[int]:
        """The last four ticks of output, oldest first; flat unless the sound is `audible`."""
        return [self.history[(self.newest + TICK + i) % HISTORY] for i in range(i64(HISTORY))]

    def is_slow(self) -> bool:
        """At half clock each of the channel's ticks lasts two, and each sample is doubled."""
        return self._register(at.AUDIO_CLOCK) & LOW != 0

    def begin_tick(self, music_level: i64) -> None:
        self.effect.begin_tick()
        self.music.begin_tick()
        tone = self.last_tone
        self.last_tone, self.tone = self.tone, tone
        tone.clear()
        tone.dampen = self.last_tone.next_dampen
        if self.sfx() == NONE:
            return
        self.player().shape(tone, -OCTAVE if self._register(at.AUDIO_CLOCK) & HIGH != 0 else 0)
        if not self.effect.is_playing():
            tone.amplitude = tone.amplitude * music_level >> 8
        reverb = self._register(at.AUDIO_REVERB)
        if reverb != 0:
            tone.reverb = max(tone.reverb, 2 if reverb & LOW != 0 else 1)

    def end_tick(self) -> None:
        self.music.end_tick()
        if self.effect.in_tick:
            self.effect.end_tick()
            if self.effect.is_spent(ECHO_TICKS * self.tone.reverb):
                self.effect.stop()

    def render(self) -> None:
        """Add this tick's samples to the history."""
        history, new, old = self.history, self._new, self._old
        previous = history[self.newest + TICK - 1]
        if previous != 0 or not (self.tone.is_silent() and self.last_tone.is_silent()):
            self.quiet_ticks = 0
        elif self.quiet_ticks == HISTORY_TICKS:
            return  # nothing but zeros, in and out
        else:
            self.quiet_ticks += 1
        start = self.newest = (self.newest + TICK) % HISTORY
        if self.tone.is_silent() and self.last_tone.amplitude == 0:
            self.last_tone.reverb = 0  # recordings cut off an echo that is all there is to fade
        self._fading.copy(self.oscillator)
        self._sound(self._fading, self.last_tone, old, CROSSFADE)
        # Two different noises cross, which makes noise 0.5 dB softer, as it is in the exports.
        self.oscillator.random = self._fading.random
        self._sound(self.oscillator, self.tone, new, TICK)
        for i in range(i64(CROSSFADE)):
            new[i] = shrink(i * new[i] + (CROSSFADE - i) * old[i], 6)
        self._distort()
        keep = self._damping()
        for i in range(i64(TICK)):
            previous = shrink((16 - keep) * new[i] + keep * previous, 4) if keep != 0 else new[i]
            history[start + i] = previous

    def output(self, odd_tick: bool) -> vec[i64]:
        """What goes to the mixer: the latest tick, or at half clock one half of it, stretched."""
        out = self.history[self.newest : self.newest + TICK]
        if self.is_slow():
            first = TICK if odd_tick else 0
            for i in range(i64(TICK)):
                out[i] = self.history[self.newest + (first + i >> 1)]
        return out

    def _sound(self, oscillator: Oscillator, tone: Tone, out: vec[i64], count: i64) -> None:
        """A tone with its echo: half of what the channel put out two or four ticks ago."""
        oscillator.render(tone, out, count)
        if tone.reverb != 0:
            history, echo = self.history, (self.newest - 2 * TICK * tone.reverb) % HISTORY
            for i in range(count):
                out[i] = wrapped(shrink(2 * out[i] + history[echo + i], 1))

    def _distort(self) -> None:
        distortion, new = self._register(at.AUDIO_DISTORTION), self._new
        if distortion != 0:
            for i in range(i64(TICK)):
                new[i] = shrink(new[i], 12) << 12 if distortion & LOW != 0 else new[i] & ~0xFF8

    def _damping(self) -> i64:
        """How many sixteenths of its last sample the low-pass filter keeps."""
        tone, bits = self.tone, self._register(at.AUDIO_DAMPEN)
        ramped = tone.dampen == 2 and tone.noiz and tone.wave == NOISE
        own = 0 if tone.dampen == 0 or ramped else 4 + 4 * tone.dampen
        return max(own, 0 if bits == 0 else 8 if bits == HIGH else 12 if bits == LOW else 15)

    def _register(self, address: i64) -> i64:
        return self.memory.byte(address) >> self.number & (LOW | HIGH)
