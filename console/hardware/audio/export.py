"""An sfx or a song on its own, as long as the console's EXPORT makes it."""

import itertools
from collections.abc import Iterable, Iterator

from console.errors import Gate8Error
from console.hardware.audio import score
from console.hardware.audio.device import Audio
from console.hardware.audio.score import ROWS, TICK
from console.hardware.audio.wav import wav_file, wav_header
from console.hardware.clock import SAMPLES_A_SECOND
from console.hardware.memory import Memory

LONGEST_MINUTES = 60
SLICE_TICKS = 1024


def sfx_samples(rom: bytes, sfx: int) -> bytes:
    """Thirty-two rows, whatever the sfx's loop or length."""
    if not 0 <= sfx < score.SFX_COUNT:
        raise Gate8Error(f"there is no sfx {sfx}: they go from 0 to {score.SFX_COUNT - 1}")
    audio = _listening_to(rom)
    audio.play_sfx(sfx)
    return b"".join(_record(audio, ROWS * score.row_ticks(audio.memory, sfx)))


def music_slices(rom: bytes, pattern: int) -> tuple[int, Iterator[bytes]]:
    """From a pattern to where the music stops or would loop back: a size, and the samples."""
    if not 0 <= pattern < score.PATTERN_COUNT:
        last = score.PATTERN_COUNT - 1
        raise Gate8Error(f"there is no pattern {pattern}: they go from 0 to {last}")
    audio = _listening_to(rom)
    ticks = _song_ticks(audio.memory, pattern)
    if ticks == 0:
        raise Gate8Error(f"pattern {pattern} is empty: all four of its channels are off")
    if (minutes := ticks * TICK / SAMPLES_A_SECOND / 60) > LONGEST_MINUTES:
        raise Gate8Error(f"the music lasts {minutes:.1f} minutes; the limit is {LONGEST_MINUTES}")
    audio.play_music(pattern)
    return 2 * TICK * ticks, _record(audio, ticks)


def _listening_to(rom: bytes) -> Audio:
    audio = Audio(Memory())
    audio.memory.write(0, rom)
    audio.audible = True
    return audio


def _song_ticks(memory: Memory, pattern: int) -> int:
    total = 0
    while ticks := score.pattern_ticks(memory, pattern):
        total += ticks
        if any(score.pattern_flag(memory, pattern, end) for end in (score.STOPS, score.ENDS_LOOP)):
            break
        pattern += 1
    return total


def _record(audio: Audio, ticks: int) -> Iterator[bytes]:
    """In slices, which keep the working memory small and let Ctrl-C through."""
    return (
        audio.advance(TICK * min(SLICE_TICKS, ticks - done))
        for done in range(0, ticks, SLICE_TICKS)
    )


def sfx_wav(rom: bytes, sfx: int) -> Iterable[bytes]:
    return [wav_file(sfx_samples(rom, sfx))]


def music_wav(rom: bytes, pattern: int) -> Iterable[bytes]:
    """In pieces, as a song may be hours long."""
    size, slices = music_slices(rom, pattern)
    return itertools.chain([wav_header(size)], slices)
