"""How notes, sfx and patterns are laid out in RAM. Nothing is cached, so every poke is heard."""

from typing import Final

from mypy_extensions import i64

from console.hardware import memory_map as at
from console.hardware.memory import Memory

TICK: Final = 183  # samples; pitch and volume change only between ticks
CHANNELS: Final = 4
SFX_COUNT: Final = 64
PATTERN_COUNT: Final = 64
ROWS: Final = 32
NONE: Final = -1  # in place of an sfx, a row, a pattern or a channel

# The four bytes after an sfx's notes.
FILTERS: Final = 64
SPEED: Final = 65
LOOP_START: Final = 66
LOOP_END: Final = 67

# A note's effect.
SLIDE: Final = 1
VIBRATO: Final = 2
DROP: Final = 3
FADE_IN: Final = 4
FADE_OUT: Final = 5
FAST_ARPEGGIO: Final = 6  # and 7 is the slow one

# Which byte of a pattern holds each flag, in its top bit.
BEGINS_LOOP: Final = 0
ENDS_LOOP: Final = 1
STOPS: Final = 2


def pitch_of(note: i64) -> i64:
    return note & 63


def wave_of(note: i64) -> i64:
    """A built-in waveform, or the sfx that serves as instrument if the note `is_custom`."""
    return note >> 6 & 7


def volume_of(note: i64) -> i64:
    return note >> 9 & 7


def effect_of(note: i64) -> i64:
    return note >> 12 & 7


def is_custom(note: i64) -> bool:
    return note & 0x8000 != 0


def sfx_address(sfx: i64) -> i64:
    return at.SFX + at.SFX_SIZE * sfx


def setting(memory: Memory, sfx: i64, offset: i64) -> i64:
    return memory.byte(sfx_address(sfx) + offset)


def note_at(memory: Memory, sfx: i64, row: i64) -> i64:
    """A loop or a length may reach past the last row, into silence."""
    return memory.word(sfx_address(sfx) + 2 * row) & 0xFFFF if row < ROWS else i64(0)


def row_ticks(memory: Memory, sfx: i64) -> i64:
    return max(1, setting(memory, sfx, SPEED))


def loops(memory: Memory, sfx: i64) -> bool:
    return setting(memory, sfx, LOOP_END) > setting(memory, sfx, LOOP_START)


def row_count(memory: Memory, sfx: i64) -> i64:
    """A loop start with no loop end is a length, unless its top bit marks a waveform."""
    length = setting(memory, sfx, LOOP_START)
    return length if 0 < length < 0x80 and setting(memory, sfx, LOOP_END) == 0 else i64(ROWS)


def is_waveform(memory: Memory, sfx: i64) -> bool:
    """Whether an instrument's 64 note bytes are one period of a drawn wave."""
    return setting(memory, sfx, LOOP_START) >= 0x80


def pattern_sfx(memory: Memory, pattern: i64, channel: i64) -> i64:
    entry = memory.byte(at.MUSIC + CHANNELS * pattern + channel)
    return NONE if entry & 0x40 != 0 else entry & 63


def pattern_flag(memory: Memory, pattern: i64, flag: i64) -> bool:
    return memory.byte(at.MUSIC + CHANNELS * pattern + flag) >= 0x80


def leading_channel(memory: Memory, pattern: i64) -> i64:
    """The channel that times a pattern: the first that does not loop, or else the slowest.

    A waveform counts as looping, as recordings of 0.2.7 show.
    NONE if there is no such pattern or its channels are all off, which ends the music.
    """
    if pattern >= PATTERN_COUNT:
        return NONE
    leader, slowest = i64(NONE), i64(0)
    for channel in range(i64(CHANNELS)):
        sfx = pattern_sfx(memory, pattern, channel)
        if sfx != NONE:
            if not loops(memory, sfx) and not is_waveform(memory, sfx):
                return channel
            if row_ticks(memory, sfx) > slowest:
                leader, slowest = channel, row_ticks(memory, sfx)
    return leader


def pattern_ticks(memory: Memory, pattern: i64) -> i64:
    """How long a pattern lasts; 0 if it ends the music."""
    leader = leading_channel(memory, pattern)
    if leader == NONE:
        return 0
    sfx = pattern_sfx(memory, pattern, leader)
    return row_count(memory, sfx) * row_ticks(memory, sfx)
