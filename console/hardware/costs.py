"""What everything costs, in the console's cycles: the one table.

MEASURED marks figures that published readings of PICO-8 0.2.x confirm; ESTIMATE marks those
carried over from older versions, or guessed. docs/compatibility.md gives the sources.
"""

from typing import Final

from mypy_extensions import i64

PER_SECOND: Final = 1 << 23  # MEASURED

# Lua cycles, for each instruction that Lua 5.2 would run.
INSTRUCTION: Final = 2  # MEASURED: the default
LOAD: Final = 1  # MEASURED: a constant or a local copied to a register
ADD: Final = 1  # MEASURED: also subtraction
BITWISE: Final = 1  # MEASURED for & | and shifts; ESTIMATE for the rest
NEGATE: Final = 1  # ESTIMATE: the 0.2.3 changelog says that -b is no slower than 0-b
PEEK: Final = 1  # ESTIMATE: @ % $
CONCAT: Final = 6  # ESTIMATE
ALL_START: Final = 12  # ESTIMATE: all() is Lua on the console
ALL_STEP: Final = 24  # ESTIMATE

# System cycles, on top of the call. A function that is not listed adds nothing.
CLS: Final = 2048  # MEASURED
SQRT: Final = 28  # MEASURED
RND: Final = 8  # MEASURED
SRAND: Final = 16  # ESTIMATE
BUTTON: Final = 8  # ESTIMATE: btn and btnp with arguments
SOUND: Final = 32  # ESTIMATE: sfx and music
STAT: Final = 32  # ESTIMATE
PRINTH: Final = 32  # ESTIMATE
LIST_EDIT: Final = 10  # ESTIMATE: add, del, deli
CONVERT: Final = 18  # ESTIMATE: tostr, tonum, split
PRINT: Final = 77  # MEASURED
CHARACTER: Final = 25  # MEASURED
CONTROL_CODE: Final = 4  # ESTIMATE: a P8SCII code with its parameters
ONE_OFF_GLYPH: Final = 68  # MEASURED for \^: on top of its character; ESTIMATE for \^.
SCROLL: Final = CLS  # ESTIMATE
EXTRA_VALUE: Final = 2  # MEASURED for poke; ESTIMATE for peek, ord, chr, unpack and split
SERIAL_BYTE: Final = PER_SECOND // 65536  # MEASURED: the manual's 64 KB a second
FILE: Final = PER_SECOND // 30  # ESTIMATE: load, cstore and ls
RELOAD: Final = PER_SECOND // 150  # MEASURED roughly: 0.23 of a frame with a whole cart copied
LOG: Final = 2048  # ESTIMATE: printh to a file, and cartdata
TRACE: Final = 256  # ESTIMATE


def filled(pixels: i64) -> i64:
    """By the pixels left after clipping. MEASURED: rectfill. ESTIMATE:
    rect and level or upright lines, which the 0.2.1 changelog prices as rectfill."""
    return 2 * max(1, pixels >> 4)


def straight(pixels: i64) -> i64:
    """ESTIMATE: a slanting line, by the pixels left after clipping."""
    return 2 * max(1, (pixels + 1) >> 1)


def outline(pixels: i64, rows: i64) -> i64:
    """ESTIMATE: circ, oval and rrect, by what is left after clipping. Near the wiki's 4 + 8r."""
    return 2 + pixels + rows


def rounded(pixels: i64, rows: i64) -> i64:
    """ESTIMATE: circfill, ovalfill and rrectfill. Near the wiki's 2r * ((r + 9) // 4)."""
    return filled(pixels) + 2 * rows


def textured(pixels: i64) -> i64:
    """MEASURED: spr, clear pixels too. ESTIMATE: sspr, tline, and the tiles that map draws."""
    return 2 * max(1, pixels)


def searched(steps: i64) -> i64:
    """ESTIMATE: work that may draw nothing: looking at map cells, or following an oval's edge."""
    return steps >> 2


def character(outlined: bool, background: i64) -> i64:
    """The manual doubles a character for an outline. ESTIMATE: its background, as a fill."""
    return (CHARACTER << i64(outlined)) + (background >> 3)


def power(exponent: i64) -> i64:
    """ESTIMATE: x^y takes a square root for each fraction bit of y, down to its lowest."""
    fraction, roots = exponent & 0xFFFF, i64(0)
    while fraction != 0:
        fraction = fraction << 1 & 0xFFFF
        roots += 1
    return 16 * (1 + roots)


def copied(size: i64) -> i64:
    """ESTIMATE: memcpy, reload and cstore. Twice memset, which the changelog halved."""
    return size >> 1


def cleared(size: i64) -> i64:
    """ESTIMATE: memset, at the rate of cls."""
    return size >> 2


def scanned(items: i64) -> i64:
    """ESTIMATE: going through a string's bytes or a list's items (sub, .., del, count)."""
    return items >> 3


def moved(values: i64) -> i64:
    """ESTIMATE: Lua cycles for passing on a long list of values. Below 64 it is free, as on the
    console; past that, a free copy would let a frame take the host minutes."""
    return values >> 6
