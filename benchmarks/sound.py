"""How many times faster than real time four busy channels are synthesised."""

import random
import time

from console.hardware import memory_map as at
from console.hardware.audio import score
from console.hardware.audio.device import Audio
from console.hardware.clock import SAMPLES_A_SECOND
from console.hardware.memory import Memory

SECONDS = 20
FRAME = 368  # samples, as the machine asks for them
FILTERS = 4 + 8 + 2 * 24 + 72  # buzz, detune, the long echo and dampen


def busy_audio() -> Audio:
    """A looping pattern in which every row of every channel sounds, some through instruments."""
    memory, dice = Memory(), random.Random(0)
    for sfx in range(12):
        address = score.sfx_address(sfx)
        for row in range(score.ROWS):
            note = dice.randrange(1 << 16) | 4 << 9  # any note of volume 4 or more
            memory.set_word(address + 2 * row, note)
        memory.write(address + score.FILTERS, bytes([FILTERS, 6, 0, score.ROWS]))
    memory.write(at.MUSIC, bytes([8, 9 | 0x80, 10, 11]))
    audio = Audio(memory)
    audio.audible = True
    audio.play_music(0)
    return audio


def real_time_ratio() -> float:
    audio, frames = busy_audio(), SECONDS * 60
    start = time.process_time()
    for _ in range(frames):
        audio.advance(FRAME)
    return frames * FRAME / SAMPLES_A_SECOND / (time.process_time() - start)
