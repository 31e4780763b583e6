"""Numbers as text, both ways."""

import re
from typing import Final

from librt.strings import BytesWriter
from mypy_extensions import i64, u8, u32

from console.lua.fixed import BITS, FRACTION, wrap
from console.lua.values import NIL

_NOT_A_DIGIT: Final[i64] = 99
_NEAR: Final = 6  # the largest raw fraction below 0.0001
_SCIENTIFIC: Final = re.compile(rb"(\d+\.?\d*|\.\d+)[eE][-+]?\d+")

_DIGITS: Final = b"0123456789abcdef"


def digit_value(byte: i64) -> i64:
    if 48 <= byte <= 57:
        return byte - 48
    return (byte | 32) - 87 if 97 <= byte | 32 <= 102 else _NOT_A_DIGIT


def parse_number(text: bytes) -> i64:
    """The number that a literal or a string spells, or NIL. Too large wraps; too fine is cut."""
    return parse_part(text, 0, len(text))


def parse_part(text: bytes, start: i64, end: i64) -> i64:
    """As `parse_number` of text[start:end]."""
    while start < end and is_space(text[start]):
        start += 1
    while start < end and is_space(text[end - 1]):
        end -= 1
    if start == end:
        return NIL
    sign = i64(text[start])
    if sign == ord("-") or sign == ord("+"):
        start += 1
    radix: i64 = 10
    if end > start + 1 and text[start] == ord("0"):
        letter = i64(text[start + 1]) | 32
        radix = 16 if letter == ord("x") else 2 if letter == ord("b") else 10
    size = _unsigned(text, start if radix == 10 else start + 2, end, radix)
    if size == NIL:
        return NIL
    return wrap(-size if sign == ord("-") else size)


def is_space(byte: i64) -> bool:
    return byte == ord(" ") or ord("\t") <= byte <= ord("\r")


def _unsigned(text: bytes, start: i64, end: i64, radix: i64) -> i64:
    whole, fraction, scale, digits = i64(0), i64(0), i64(0), i64(0)
    for position in range(start, end):
        byte = i64(text[position])
        digit = digit_value(byte)
        if byte == ord(".") and scale == 0:
            scale = 1
            continue
        if digit >= radix:
            has_exponent = radix == 10 and digit == 0xE and digits > 0
            return _scientific(text[start:end]) if has_exponent else NIL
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
    text = BytesWriter()
    write_number(text, raw)
    return text.getvalue()


def write_number(text: BytesWriter, raw: i64) -> None:
    """Rounded to four decimals. A tiny negative number is "-0", as on the console."""
    if raw & FRACTION == 0:
        write_integer(text, raw >> 16)
    else:
        _write_with_decimals(text, raw)


def _write_with_decimals(text: BytesWriter, raw: i64) -> None:
    size = max(raw, -raw)
    # Within 0.0001 of a whole number the console prints that number, even if it is not the
    # nearest: 0x5.0006 is "5", and 0x5.fffa is "6".
    fraction = size & FRACTION
    carry: i64 = 0 if fraction <= _NEAR else FRACTION if fraction > FRACTION - _NEAR else 0x8000
    rounded = (size * 10000 + carry) >> 16
    if raw < 0:
        text.append(ord("-"))
    whole = rounded // 10000
    _write_digits(text, whole)
    decimals = rounded - whole * 10000
    if decimals != 0:
        text.append(ord("."))
    while decimals != 0:
        digit = decimals // 1000
        text.append(u8(ord("0") + digit))
        decimals = (decimals - digit * 1000) * 10


def write_integer(text: BytesWriter, whole: i64) -> None:
    if whole < 0:
        text.append(ord("-"))
    _write_digits(text, max(whole, -whole))


def _write_digits(text: BytesWriter, whole: i64) -> None:
    rest, digits = u32(whole), i64(1)  # a nibble each, the first lowest, under a 1 at their end
    while rest >= 10:
        digits, rest = digits << 4 | i64(rest % 10), rest // 10
    digits = digits << 4 | i64(rest)
    while digits != 1:
        text.append(u8(ord("0") + (digits & 0xF)))
        digits >>= 4


def write_hexadecimal(text: BytesWriter, raw: i64, point: bool) -> None:
    text.append(ord("0"))
    text.append(ord("x"))
    for place in range(i64(8)):
        if point and place == 4:
            text.append(ord("."))
        text.append(u8(_DIGITS[raw >> 28 - 4 * place & 0xF]))
