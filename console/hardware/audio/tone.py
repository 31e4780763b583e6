"""What a channel sounds for one tick: all that the oscillator and the filters need to know."""

from typing import Final, final

from mypy_extensions import i64

from console.hardware.clock import SAMPLES_A_SECOND

TRIANGLE: Final = 0
TILTED: Final = 1
SAW: Final = 2
SQUARE: Final = 3
PULSE: Final = 4
ORGAN: Final = 5
NOISE: Final = 6
PHASER: Final = 7
DRAWN: Final = 8  # plus the number of the sfx that holds the wave

FULL: Final = 7 << 8  # the amplitude of volume 7
SEMITONE: Final = 1 << 16
OCTAVE: Final = 12 * SEMITONE

# The fourth octave, in hertz. The console's B really is flat: 984, not 988.
HERTZ: Final = [523, 554, 587, 622, 659, 698, 740, 784, 831, 880, 932, 984, 1046]


def phase_step(pitch: i64) -> i64:
    """How far a 16-bit phase moves in a sample, for a pitch in 16.16 semitones above C0."""
    octave, semitone, fraction = pitch // OCTAVE, (pitch >> 16) % 12, pitch & 0xFFFF
    low, high = i64(HERTZ[semitone]), i64(HERTZ[semitone + 1])
    step = (low * (SEMITONE - fraction) + high * fraction) // SAMPLES_A_SECOND
    step = step << (octave - 3) if octave >= 3 else step >> (3 - octave)
    return max(8, min(step, 0x8000))


@final
class Tone:
    def __init__(self) -> None:
        self.wave: i64 = TRIANGLE
        self.amplitude: i64 = 0
        self.step: i64 = 0
        self.pitch: i64 = 0  # in semitones, after effects
        self.written_pitch: i64 = 0  # and before them
        self.crackle: i64 = 0  # the amplitude of the jumps in plain noise
        self.noiz = False
        self.buzz = False
        self.detune: i64 = 0
        self.reverb: i64 = 0
        self.dampen: i64 = 0
        self.next_dampen: i64 = 0  # an instrument's, which recordings show to act one tick late

    def clear(self) -> None:
        self.wave = self.amplitude = self.step = self.pitch = self.written_pitch = 0
        self.crackle = self.detune = self.reverb = self.dampen = self.next_dampen = 0
        self.noiz = self.buzz = False

    def is_silent(self) -> bool:
        return self.amplitude == 0 and self.reverb == 0

    def add_filters(self, filters: i64, of_instrument: bool) -> None:
        """Merge in an sfx's filter byte: the stronger setting of each wins."""
        self.noiz = self.noiz or filters & 2 != 0
        self.buzz = self.buzz or filters & 4 != 0
        self.detune = max(self.detune, filters // 8 % 3)
        self.reverb = max(self.reverb, filters // 24 % 3)
        if of_instrument:
            self.next_dampen = max(self.next_dampen, filters // 72 % 3)
        else:
            self.dampen = max(self.dampen, filters // 72 % 3)

    def second_step(self) -> i64:
        """The step of the second voice, which detune moves away from the first."""
        ratio: i64 = 256 if self.detune == 0 else 255
        if self.wave == PHASER:
            ratio = 254 if self.detune == 0 else 250 if self.detune == 1 else 508
        elif self.wave == TRIANGLE and self.detune != 0:
            ratio = 193 if self.detune == 1 else 384
        return self.step * ratio >> 8

    def gain(self) -> i64:
        boosted = self.detune != 0 and self.wave < NOISE
        return 3 * (self.amplitude * 5 >> 2 if boosted else self.amplitude) >> 1
