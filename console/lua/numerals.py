"""Numbers as text, both ways."""

import re
from typing import Final

from mypy_extensions import i64

from console.lua.fixed import BITS, FRACTION, wrap
from console.lua.values import NIL

_NOT_A_DIGIT: Final[i64] = 99
_NEAR: Final = 6  # the largest raw fraction below 0.0001
_SCIENTIFIC: Final = re.compile(rb"(\d+\.?\d*|\.\d+)[eE][-+]?\d+")

# Joining these pieces is several times as fast as formatting.
_WHOLE: Final = [b"%d" % number for number in range(1000)]
_TRIPLES: Final = [b"%03d" % number for number in range(1000)]
_POINTS: Final = [b".%02d" % number for number in range(100)]
_LAST_POINTS: Final = [piece.rstrip(b"0") for piece in _POINTS]
_LAST_PAIRS: Final = [piece[1:] for piece in _LAST_POINTS]
_HEXADECIMAL: Final = [b"%02x" % number for number in range(256)]


def digit_value(byte: i64) -> i64:
    if 48 <= byte <= 57:
        return byte - 48
    return (byte | 32) - 87 if 97 <= byte | 32 <= 102 else _NOT_A_DIGIT


def parse_number(text: bytes) -> i64:
    """The number that a literal or a string spells, or NIL. Too large wraps; too fine is cut."""
    if len(text) > 0 and (text[0] <= ord(" ") or text[len(text) - 1] <= ord(" ")):
        text = text.strip()
    if len(text) == 0:
        return NIL
    start: i64 = 1 if text[0] == ord("-") or text[0] == ord("+") else 0
    radix: i64 = 10
    if len(text) > start + 1 and text[start] == ord("0"):
        letter = text[start + 1] | 32
        radix = 16 if letter == ord("x") else 2 if letter == ord("b") else 10
    size = _unsigned(text, start if radix == 10 else start + 2, radix)
    if size == NIL:
        return NIL
    return wrap(-size if text[0] == ord("-") else size)


def _unsigned(text: bytes, start: i64, radix: i64) -> i64:
    whole, fraction, scale, digits = i64(0), i64(0), i64(0), i64(0)
    for position in range(start, i64(len(text))):
        byte = i64(text[position])
        digit = digit_value(byte)
        if byte == ord(".") and scale == 0:
            scale = 1
            continue
        if digit >= radix:
            has_exponent = radix == 10 and digit == 0xE and digits > 0
            return _scientific(text[start:]) if has_exponent else NIL
        digits += 1
        if scale == 0:
            whole = (whole * radix + digit) & 0xFFFF
        elif scale < 1 << 56:
            fraction, scale = fraction * radix + digit, scale * radix
    if digits == 0:
        return NIL
    if fraction == 0:
        return whole << 16
    if scale < 1 << 46:  # the shift fits in 64 bits
        return whole << 16 | (fraction << 16) // scale
    return whole << 16 | i64((int(fraction) << 16) // int(scale))


def _scientific(text: bytes) -> i64:
    if not _SCIENTIFIC.fullmatch(text):
        return NIL
    size = float(text) * 65536
    return int(size) & BITS if size < 2.0**63 else BITS  # tonum("2e38") is captured as raw -1


def format_number(raw: i64) -> bytes:
    """Rounded to four decimals. A tiny negative number is "-0", as on the console."""
    size = abs(raw)
    # Within 0.0001 of a whole number the console prints that number, even if it is not the
    # nearest: 0x5.0006 is "5", and 0x5.fffa is "6".
    fraction = size & FRACTION
    carry: i64 = 0 if fraction <= _NEAR else FRACTION if fraction > FRACTION - _NEAR else 0x8000
    rounded = (size * 10000 + carry) >> 16
    whole, decimals = rounded // 10000, rounded % 10000
    text = _WHOLE[whole] if whole < 1000 else _WHOLE[whole // 1000] + _TRIPLES[whole % 1000]
    if decimals % 100 != 0:
        text = text + _POINTS[decimals // 100] + _LAST_PAIRS[decimals % 100]
    elif decimals != 0:
        text = text + _LAST_POINTS[decimals // 100]
    return b"-" + text if raw < 0 else text


def format_hexadecimal(raw: i64, point: bool) -> bytes:
    high = _HEXADECIMAL[raw >> 24 & 0xFF] + _HEXADECIMAL[raw >> 16 & 0xFF]
    low = _HEXADECIMAL[raw >> 8 & 0xFF] + _HEXADECIMAL[raw & 0xFF]
    return b"".join([b"0x", high, b"." if point else b"", low])
