"""Numbers as text, both ways."""

import re
from typing import Final

from mypy_extensions import i64

from console.lua.fixed import BITS, FRACTION, wrap
from console.lua.values import NIL

_NOT_A_DIGIT: Final[i64] = 99
_NEAR: Final = 6  # the largest raw fraction below 0.0001
_SCIENTIFIC: Final = re.compile(rb"(\d+\.?\d*|\.\d+)[eE][-+]?\d+")


def digit_value(byte: i64) -> i64:
    if 48 <= byte <= 57:
        return byte - 48
    return (byte | 32) - 87 if 97 <= byte | 32 <= 102 else _NOT_A_DIGIT


def parse_number(text: bytes) -> i64:
    """The number that a literal or a string spells, or NIL. Too large wraps; too fine is cut."""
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
            return _scientific(text[start:]) if radix == 10 and digit == 0xE else NIL
        digits += 1
        if scale == 0:
            whole = (whole * radix + digit) & 0xFFFF
        elif scale < 1 << 56:
            fraction, scale = fraction * radix + digit, scale * radix
    if digits == 0:
        return NIL
    if fraction == 0:
        return whole << 16
    return whole << 16 | i64((int(fraction) << 16) // int(scale))


def _scientific(text: bytes) -> i64:
    if not _SCIENTIFIC.fullmatch(text):
        return NIL
    size = float(text) * 65536
    return int(size) & BITS if size < 2.0**63 else BITS  # tonum("2e38") is captured as raw -1


def format_number(raw: i64) -> bytes:
    """Rounded to four decimals. A tiny negative number is "-0", as on the console."""
    if raw & FRACTION == 0:
        return str(raw >> 16).encode()
    size = abs(raw)
    # Within 0.0001 of a whole number the console prints that number, even if it is not the
    # nearest: 0x5.0006 is "5", and 0x5.fffa is "6".
    fraction = size & FRACTION
    carry: i64 = 0 if fraction <= _NEAR else FRACTION if fraction > FRACTION - _NEAR else 0x8000
    rounded = (size * 10000 + carry) >> 16
    text = ("-" if raw < 0 else "") + str(rounded // 10000)
    if rounded % 10000 != 0:
        text += "." + str(10000 + rounded % 10000)[1:].rstrip("0")
    return text.encode()


def format_hexadecimal(raw: i64, point: bool) -> bytes:
    digits = f"{raw & BITS:08x}"
    return f"0x{digits[:4]}{'.' if point else ''}{digits[4:]}".encode()
