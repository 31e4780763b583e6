"""The fifth channel: raw samples that a cart sends with serial(0x808)."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from console.hardware import memory_map as at
from console.hardware.audio.oscillator import shrink
from console.hardware.memory import Memory

CAPACITY: Final = 2048
WANTED: Final = 512  # the fill that stat(109) asks for: nearly three frames at 30 a second
UNFILTERED: Final = 0x20  # in OPTIONS


@final
class Pcm:
    """Unsigned bytes at 5,512.5 Hz: each lasts four samples of the output."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.queue = b""
        self.played: i64 = 0  # output samples of the first byte
        self.output: i64 = 0

    def add(self, data: bytes) -> int:
        taken = data[: CAPACITY - len(self.queue)]
        self.queue += taken
        return len(taken)

    def mix_into(self, samples: vec[i64]) -> None:
        queue, played, output = self.queue, self.played, self.output
        size = i64(len(queue))
        if size == 0 and output == 0:
            return
        filtered = self.memory.byte(at.OPTIONS) & UNFILTERED == 0
        for i in range(i64(len(samples))):
            index = (played + i) >> 2
            level = (i64(queue[index]) - 128) << 8 if index < size else i64(0)
            output = shrink(level + 3 * output, 2) if filtered else level
            samples[i] += output
        self.output = output

    def consume(self, samples: i64) -> None:
        if self.queue:
            self.queue = self.queue[(self.played + samples) >> 2 :]
            self.played = (self.played + samples) & 3 if self.queue else 0
