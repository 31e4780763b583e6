"""Operations on numbers, each by a number of its own: their meaning, metamethod and cost."""

from typing import Final

from mypy_extensions import i64

from console.hardware import costs
from console.lua import fixed
from console.lua.values import ONE

ADD: Final = 0
SUBTRACT: Final = 1
MULTIPLY: Final = 2
DIVIDE: Final = 3
MODULO: Final = 4
FLOOR_DIVIDE: Final = 5
POWER: Final = 6
AND: Final = 7
OR: Final = 8
XOR: Final = 9
SHIFT_LEFT: Final = 10
SHIFT_RIGHT: Final = 11
SHIFT_RIGHT_LOGICAL: Final = 12
ROTATE_LEFT: Final = 13
ROTATE_RIGHT: Final = 14
NEGATE: Final = 15
INVERT: Final = 16
PEEK: Final = 17
PEEK2: Final = 18
PEEK4: Final = 19
FLOOR: Final = 20
CEILING: Final = 21
ABSOLUTE: Final = 22
SIGN: Final = 23
LEAST: Final = 24
GREATEST: Final = 25
SINE: Final = 26
COSINE: Final = 27
ARCTANGENT: Final = 28

_SIGNS: Final = "+ - * / % \\ ^ & | ^^ << >> >>> <<> >><"
BINARY: Final = {sign: operator for operator, sign in enumerate(_SIGNS.split())}
UNARY: Final = {"-": NEGATE, "~": INVERT, "@": PEEK, "%": PEEK2, "$": PEEK4}
METAMETHODS: Final = (
    b"__add __sub __mul __div __mod __idiv __pow __and __or __xor __shl __shr __lshr __rotl __rotr "
    b"__unm __not __peek __peek2 __peek4"
).split()


def cost(operator: i64) -> i64:
    if operator <= SUBTRACT:
        return costs.ADD
    if operator <= POWER:
        return costs.INSTRUCTION
    if operator == NEGATE:
        return costs.NEGATE
    return costs.PEEK if operator >= PEEK else costs.BITWISE


def function(operator: i64, x: i64, y: i64) -> i64:
    """The built-ins that only turn one or two numbers into another."""
    if operator == FLOOR:
        return fixed.floor(x)
    if operator < FLOOR:
        return ~x if operator == INVERT else arithmetic(operator, x, y)
    if operator >= SINE:
        if operator == ARCTANGENT:
            return fixed.arctangent(x, y)
        return fixed.sine(x) if operator == SINE else fixed.cosine(x)
    if operator >= LEAST:
        return min(x, y) if operator == LEAST else max(x, y)
    if operator == ABSOLUTE:
        return fixed.absolute(x)
    return ONE | x >> 31 << 17 if operator == SIGN else fixed.ceiling(x)


def arithmetic(operator: i64, x: i64, y: i64) -> i64:
    """A binary operator on two numbers."""
    if operator <= SUBTRACT:
        return fixed.wrap(x + y if operator == ADD else x - y)
    if operator == DIVIDE:
        return fixed.divide(x, y)
    if operator == MODULO:
        return fixed.modulo(x, y)
    if operator == FLOOR_DIVIDE:
        return fixed.floor(fixed.divide(x, y))
    if operator == AND:
        return x & y
    if operator == SHIFT_RIGHT:
        return fixed.shift_right(x, y)
    if operator == SHIFT_LEFT:
        return fixed.shift_left(x, y)
    if operator == OR:
        return x | y
    if operator == XOR:
        return x ^ y
    if operator == SHIFT_RIGHT_LOGICAL:
        return fixed.shift_right_logical(x, y)
    if operator == POWER:
        return fixed.power(x, y)
    if operator == ROTATE_LEFT:
        return fixed.rotate_left(x, y)
    if operator == ROTATE_RIGHT:
        return fixed.rotate_right(x, y)
    return fixed.multiply(x, y)
