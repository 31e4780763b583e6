"""The waveforms, in the integer arithmetic that reproduces the console's exports."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from console.hardware.audio.score import TICK, sfx_address
from console.hardware.audio.tone import (
    DRAWN,
    FULL,
    NOISE,
    ORGAN,
    PHASER,
    PULSE,
    SAW,
    SQUARE,
    TILTED,
    TRIANGLE,
    Tone,
)
from console.hardware.memory import Memory

PEAK: Final = 6143  # of the square wave and of noise


def shrink(value: i64, bits: i64) -> i64:
    """Divide by a power of two as the console's C does: toward zero."""
    return (value + (value >> 63 & (1 << bits) - 1)) >> bits


def wrapped(value: i64) -> i64:
    """As stored in sixteen bits."""
    return (value + 0x8000 & 0xFFFF) - 0x8000


def tilted(x: i64) -> i64:
    return (24572 * x // 57344 if x < 57344 else 24572 * (65535 - x) >> 13) - 12286


def level(wave: i64, buzz: bool, phase: i64) -> i64:
    """One voice of a built-in wave. Only the buzzing saw looks above the phase's 16 bits."""
    x = phase & 0xFFFF
    if wave in (TRIANGLE, PHASER):
        triangle = 3 * x - 49152 if x < 32768 else 147456 - 3 * x
        return shrink(tilted(x) + 3 * shrink(triangle, 2) if buzz else triangle, 2)
    if wave == TILTED:
        if not buzz:
            return tilted(x)
        return (24572 * x // 61440 if x < 61440 else 24572 * (65535 - x) >> 12) - 12286
    if wave == SAW:
        saw = shrink(x - 32768, 2)
        return shrink(saw + shrink((phase >> 1) - 32768, 2), 1) if buzz else saw
    if wave == ORGAN:
        if x < 32768:
            return x - 8192 if x < 16384 else 24576 - x
        return 2 * (x - 32768 if x < 49152 else 65536 - x) // 3 - 8192
    edge = i64(45056) if wave == PULSE else i64(32768)
    return i64(-PEAK) if x < (edge + 6144 if buzz else edge) else i64(PEAK)


@final
class Oscillator:
    """Two voices of one wave, the second half as loud. Their phases run on from note to note."""

    def __init__(self, memory: Memory, seed: i64) -> None:
        self.memory = memory
        self.phase: i64 = 0  # 16 bits
        self.second_phase: i64 = 0  # 17 bits
        self.random = seed
        self.noise: i64 = 0
        self.next_noise: i64 = 0
        self.noise_age: i64 = 0

    def copy(self, other: "Oscillator") -> None:
        self.phase, self.second_phase, self.random = other.phase, other.second_phase, other.random
        self.noise, self.next_noise, self.noise_age = other.noise, other.next_noise, other.noise_age

    def render(self, tone: Tone, out: vec[i64], count: i64) -> None:
        """Put the next `count` samples, a tick's worth at most, at the start of `out`."""
        if tone.is_silent():
            self.phase = 0
            for i in range(count):
                out[i] = 0
            return
        if tone.second_step() == tone.step:
            self.second_phase = self.phase  # for noise too, which then leaves it standing
        if tone.wave != NOISE:
            self._pitched(tone, out, count)
        elif tone.noiz:
            self._white_noise(tone, out, count)
        else:
            self._wandering_noise(tone, out, count)

    def _pitched(self, tone: Tone, out: vec[i64], count: i64) -> None:
        wave, buzz, gain = tone.wave, tone.buzz, tone.gain()
        step, second_step = tone.step, tone.second_step()
        p, q = self.phase, self.second_phase
        octave: i64 = 1 if tone.detune == 2 and wave not in (TRIANGLE, PHASER) else 0
        hollow = (
            buzz and wave == ORGAN
        )  # its second voice is a plain square, at half the usual level
        second_wave, second_buzz = i64(SQUARE) if hollow else wave, buzz and not hollow
        for i in range(count):
            if wave < DRAWN:
                first, second = level(wave, buzz, p), level(second_wave, second_buzz, q << octave)
            else:
                first, second = self._drawn(wave, p), self._drawn(wave, q << octave)
            sample = (first + shrink(second, 2 if hollow else 1)) * gain
            out[i] = sample // 3072 if sample >= 0 else -(-sample // 3072)
            p = (p + step) & 0xFFFF
            q = (q + second_step) & 0x1FFFF
        self.phase, self.second_phase = p, q

    def _drawn(self, wave: i64, phase: i64) -> i64:
        """A waveform instrument: 64 signed bytes, joined by straight lines."""
        table, index = sfx_address(wave - DRAWN), phase >> 10
        left = (self.memory.byte(table + (index & 63)) ^ 128) - 128
        right = (self.memory.byte(table + (index + 1 & 63)) ^ 128) - 128
        return (left * 1024 + (right - left) * (phase & 1023)) >> 3

    def _wandering_noise(self, tone: Tone, out: vec[i64], count: i64) -> None:
        """A random walk whose stride grows with pitch. Buzz leaves out its sudden jumps."""
        step, p, walk = tone.step, self.phase, self.noise
        stride = max(i64(0), min(8 * step + 1120, 60 * step - 2988))  # they meet at 79
        odds = i64(0) if tone.buzz else (step + 500) // 3
        pitch = tone.written_pitch
        gain = tone.gain() * (i64(80) if pitch < 48 else 2048 // (pitch + 16) + 48)
        for i in range(count):
            if (self.noise_age + i) & 1 == 0:
                walk += self._below(stride) - (stride >> 1)
            if (p + 101) * (p + 317) & 8191 < odds:
                walk += (self._below(2 * PEAK) - PEAK) * tone.crackle // FULL
            out[i] = wrapped(shrink((walk >> 6) * gain, 11))
            walk = max(-PEAK, min(walk, PEAK))
            p = (p + step) & 0xFFFF
        self.phase, self.noise = p, walk
        self.noise_age = (self.noise_age + count) & 1

    def _white_noise(self, tone: Tone, out: vec[i64], count: i64) -> None:
        """Random levels, held longer the lower the pitch. Full dampening ramps between them.

        The phase stands still, as the note after one shows in an export.
        """
        hold, gain = max(1, 64 - tone.pitch), tone.gain()
        if hold > 63:
            hold = 4 * hold - 192
        for i in range(count):
            self.noise_age += 1
            if self.noise_age >= hold:
                self.noise, self.next_noise = self.next_noise, self._below(2 * PEAK) - PEAK
                self.noise_age = 0
            noise = self.noise
            if tone.dampen == 2:
                noise += (self.next_noise - noise) * self.noise_age // hold
            out[i] = shrink(noise * gain, 11)

    def _below(self, limit: i64) -> i64:
        """A random number from a linear congruential generator that rnd() knows nothing of."""
        self.random = (self.random * 1664525 + 1013904223) & 0xFFFFFFFF
        return self.random * limit >> 32


def block() -> vec[i64]:
    """Room for a tick's samples."""
    return vec[i64]([0] * TICK)
