"""16.16 arithmetic, to the bit. Arguments and results are raw: 1.0 is 0x10000.

The rules come from output captured on PICO-8 0.2.7; docs/compatibility.md gives the sources.
"""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from console.lua.values import ONE

LARGEST: Final[i64] = 0x7FFFFFFF
BITS: Final = 0xFFFFFFFF
FRACTION: Final = 0xFFFF

_SINES: Final = vec[i64]([round(65536 * math.sin(k * math.tau / 16384)) for k in range(4097)])
_ARCTANGENTS: Final = vec[i64]([round(65536 * math.atan(k / 2048) / math.tau) for k in range(2049)])


def wrap(bits: i64) -> i64:
    """The low 32 bits, signed."""
    return ((bits & BITS) ^ 0x80000000) - 0x80000000


def from_integer(whole: i64) -> i64:
    return wrap((whole & 0xFFFF) << 16)


def floor(x: i64) -> i64:
    return x & ~FRACTION


def ceiling(x: i64) -> i64:
    return wrap(floor(x + FRACTION))


def absolute(x: i64) -> i64:
    return x if x >= 0 else min(-x, LARGEST)


def multiply(x: i64, y: i64) -> i64:
    return wrap(x * y >> 16)


def divide(x: i64, y: i64) -> i64:
    """Cuts toward zero, and saturates where the other operations wrap."""
    if y == 0:
        return LARGEST if x >= 0 else -LARGEST
    size = (abs(x) << 16) // abs(y)
    if size > LARGEST:
        if y == ONE:
            return x  # 0x8000/1 stays 0x8000
        size = LARGEST
    return size if x ^ y >= 0 else -size


def modulo(x: i64, y: i64) -> i64:
    """Never negative, whatever the divisor's sign; x%0 is 0."""
    if y > 0 and y & (y - 1) == 0:
        return x & (y - 1)
    return x % abs(y) if y != 0 else i64(0)


def square_root(x: i64) -> i64:
    # Below 2^48 a double's correctly rounded root cannot reach the next integer by mistake.
    return i64(math.sqrt(float(x << 16))) if x > 0 else i64(0)


def power(base: i64, exponent: i64) -> i64:
    """Square and multiply for the whole part, then a further root for each fraction bit."""
    if exponent < 0:
        base, exponent = divide(ONE, base), -exponent
    result, square, whole = i64(ONE), base, exponent >> 16
    while whole != 0:
        if whole & 1:
            result = multiply(result, square)
        square = multiply(square, square)
        whole >>= 1
    fraction = exponent & FRACTION
    while fraction != 0:
        base = square_root(base)
        if fraction & 0x8000:
            result = multiply(result, base)
        fraction = fraction << 1 & FRACTION
    return result


def _shift(x: i64, left: i64) -> i64:
    """A logical shift, to the right if `left` is negative."""
    if left >= 32 or left <= -32:
        return 0
    return wrap((x & BITS >> left) << left if left >= 0 else (x & BITS) >> -left)


def shift_left(x: i64, count: i64) -> i64:
    return _shift(x, count >> 16)


def shift_right(x: i64, count: i64) -> i64:
    return x >> min(count >> 16, 31) if count >= 0 else _shift(x, -(count >> 16))


def shift_right_logical(x: i64, count: i64) -> i64:
    return _shift(x, -(count >> 16))


def rotate_left(x: i64, count: i64) -> i64:
    left = count >> 16 & 31
    return wrap((x & BITS >> left) << left | (x & BITS) >> 32 - left)


def rotate_right(x: i64, count: i64) -> i64:
    return rotate_left(x, -floor(count))


def sine(turns: i64) -> i64:
    """Upside down, as the screen is, in 16,384 steps a turn."""
    step = ((turns & FRACTION) + 2) >> 2
    within = step & 8191
    size = _SINES[within if within <= 4096 else 8192 - within]
    return size if step & 8192 else -size


def cosine(turns: i64) -> i64:
    return sine(turns - ONE // 4)


def arctangent(dx: i64, dy: i64) -> i64:
    angle: i64 = 0x4000
    if dx != 0:
        slope = (abs(dy) << 16) // abs(dx)
        if slope <= ONE:
            angle = _ARCTANGENTS[slope >> 5]
        else:
            angle -= _ARCTANGENTS[(1 << 32) // slope >> 5]
    if dx < 0:
        angle = 0x8000 - angle
    return (-angle if dy > 0 else angle) & FRACTION
