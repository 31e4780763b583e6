"""Arithmetic and random numbers."""

from typing import Final

from mypy_extensions import i64

from console.api.call import Call, builtin, declare_operators
from console.hardware import costs
from console.hardware import memory_map as at
from console.hardware.memory import Memory
from console.hardware.video.words import load, store
from console.lua import fixed, operators
from console.lua.values import NIL, ONE

_ZERO_SEED: Final = 0xDEADBEEF
_SEED_MIXER: Final = 0xBEAD29BA

declare_operators(
    flr=operators.FLOOR,
    ceil=operators.CEILING,
    abs=operators.ABSOLUTE,
    sgn=operators.SIGN,
    min=operators.LEAST,
    max=operators.GREATEST,
    sin=operators.SINE,
    cos=operators.COSINE,
    atan2=operators.ARCTANGENT,
    band=operators.AND,
    bor=operators.OR,
    bxor=operators.XOR,
    bnot=operators.INVERT,
    shl=operators.SHIFT_LEFT,
    shr=operators.SHIFT_RIGHT,
    lshr=operators.SHIFT_RIGHT_LOGICAL,
    rotl=operators.ROTATE_LEFT,
    rotr=operators.ROTATE_RIGHT,
)


@builtin("mid")
def middle(call: Call) -> None:
    x, y = call.number(0), call.number(1)
    call.give(max(min(x, y), min(max(x, y), call.number(2))))


@builtin("sqrt", cost=costs.SQRT)
def square_root(call: Call) -> None:
    call.give(fixed.square_root(call.number(0)))


@builtin("rnd", cost=costs.RND)
def random(call: Call) -> None:
    table = call.table(0)
    if table is None:
        call.give(fixed.wrap(_below(call.memory, call.number(0) if call.count > 0 else ONE)))
    else:
        length = table.length()  # captures show that the pick skips the low byte
        call.give(table.item((_step(call.memory) >> 8) % length + 1) if length else NIL)


@builtin("srand", cost=costs.SRAND)
def srand(call: Call) -> None:
    seed(call.memory, call.number(0))


def seed(memory: Memory, raw: i64) -> None:
    low = raw & fixed.LARGEST
    if low == 0:
        low = _ZERO_SEED
    _advance(memory, low ^ _SEED_MIXER, low, 32)


def _below(memory: Memory, limit: i64) -> i64:
    """The limit is taken as unsigned. rnd(0) takes no step."""
    return _step(memory) % (limit & fixed.BITS) if limit != 0 else i64(0)


def _step(memory: Memory) -> i64:
    return _advance(memory, load(memory.ram, at.RANDOM_A), load(memory.ram, at.RANDOM_B), 1)


def _advance(memory: Memory, a: i64, b: i64, steps: i64) -> i64:
    """Store the state that many steps on from (a, b), and give its first word."""
    for _ in range(steps):
        a = ((a & 0xFFFF) << 16 | a >> 16 & 0xFFFF) + b & fixed.BITS
        b += a
    store(memory.ram, at.RANDOM_A, a)
    store(memory.ram, at.RANDOM_B, b)
    return a
