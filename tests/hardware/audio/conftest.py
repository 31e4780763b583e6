import numpy as np
import pytest

from console.hardware import memory_map as at
from console.hardware.audio.device import Audio
from console.hardware.memory import Memory

TICK = 183


class Chip:
    """A sound chip with blank RAM and all patterns off, and ways to write music and hear it."""

    def __init__(self):
        self.memory = Memory()
        self.memory.fill(at.MUSIC, 0x40, 256)
        self.audio = Audio(self.memory)
        self.audio.audible = True

    @staticmethod
    def note(pitch=33, wave=3, volume=7, effect=0, custom=False):
        return pitch | wave << 6 | volume << 9 | effect << 12 | custom << 15

    def sfx(self, number, notes=None, speed=4, loop=(0, 0), filters=0):
        """Without notes, thirty-two of a square wave at 440 Hz."""
        notes = [self.note()] * 32 if notes is None else notes
        rows = np.array(notes + [0] * (32 - len(notes)), "<u2").tobytes()
        self.memory.write(at.SFX + 68 * number, rows + bytes([filters, speed, *loop]))

    def pattern(self, number, *sfx, begins_loop=False, ends_loop=False, stops=False):
        entries = [0x40 if each is None else each for each in (*sfx, None, None, None, None)]
        flags = [begins_loop, ends_loop, stops, False]
        data = bytes(entries[channel] | flags[channel] << 7 for channel in range(4))
        self.memory.write(at.MUSIC + 4 * number, data)

    def listen(self, ticks):
        """A row of samples for each tick."""
        samples = np.frombuffer(self.audio.advance(ticks * TICK), "<i2")
        return samples.astype(int).reshape(ticks, TICK)

    def play(self, notes, ticks, **settings):
        self.sfx(8, notes, **settings)
        self.audio.play_sfx(8, 0)
        return self.listen(ticks)

    def wait(self, ticks):
        self.audio.audible = False
        self.audio.advance(ticks * TICK)
        self.audio.audible = True

    def trace(self, notes, ticks, field, **settings):
        """One field of channel 0's tone, tick by tick."""
        self.sfx(8, notes, **settings)
        self.audio.play_sfx(8, 0)
        values = []
        for _ in range(ticks):
            self.wait(1)
            values.append(getattr(self.audio.channels[0].tone, field))
        return values

    def stats(self, first, last):
        return [self.audio.status(number) for number in range(first, last + 1)]

    @staticmethod
    def hertz(samples):
        wave = np.ravel(samples)
        return np.abs(np.fft.rfft((wave - wave.mean()) * np.hanning(len(wave)), 22050)).argmax()


@pytest.fixture
def chip():
    return Chip()


@pytest.fixture
def new_chip():
    return Chip
