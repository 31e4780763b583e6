"""Arithmetic and random numbers."""

from binascii import crc32
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u32

from console.api.call import Call, builtin, declare_operators
from console.api.help import describe
from console.hardware import costs
from console.hardware import memory_map as at
from console.hardware.memory import Memory
from console.hardware.video.words import load, store
from console.lua import fixed, operators
from console.lua.values import NIL, ONE

_ZERO_SEED: Final = 0xDEADBEEF
_SEED_MIXER: Final = 0xBEAD29BA
# What each value of each of a message's last eight bytes does to its CRC-32.
_CRC_PARTS: Final = vec[i64](
    [crc32(bytes([n % 256]) + bytes(7 - n // 256), fixed.BITS) ^ fixed.BITS for n in range(2048)]
)

describe("math", """
    flr(x)

    Rounds down to a whole number.

    print(flr(2.7)) --> 2
    print(flr(-2.3)) --> -3
""")  # fmt: skip
describe("math", """
    ceil(x)

    Rounds up to a whole number.

    print(ceil(2.3)) --> 3
""")  # fmt: skip
describe("math", """
    abs(x)

    Returns x without its sign.

    print(abs(-4)) --> 4
""")  # fmt: skip
describe("math", """
    sgn(x)

    Returns -1 if x is negative, and otherwise 1. Note that 0 gives 1.

    print(sgn(-7)) --> -1
    print(sgn(0)) --> 1
""")  # fmt: skip
describe("math", """
    min(x, y)

    Returns the lesser of two numbers. A missing one counts as 0, and a third is ignored.

    print(min(3,8)) --> 3
""")  # fmt: skip
describe("math", """
    max(x, y)

    Returns the greater of two numbers. A missing one counts as 0, and a third is ignored.

    print(max(3,8)) --> 8
""")  # fmt: skip
describe("math", """
    sin(turns)

    Returns the sine of an angle, where 1 is a whole turn. Its sign is the opposite of the usual
    one, because y runs down the screen.

    print(sin(0.25)) --> -1
""")  # fmt: skip
describe("math", """
    cos(turns)

    Returns the cosine of an angle, where 1 is a whole turn.

    for a=0,1,1/12 do
     pset(64+20*cos(a),
          64+20*sin(a),7)
    end
""")  # fmt: skip
describe("math", """
    atan2(dx, dy)

    Returns the direction of dx,dy as an angle from 0 to 1, for cos and sin. Right is 0 and up the
    screen is 0.25. Note that dx comes first.

    print(atan2(0,-5)) --> 0.25
""")  # fmt: skip
describe("bits", """
    band(x, y)

    Returns the bits that are set in both numbers. The operator x&y does the same in fewer tokens
    and cycles.

    print(band(12,10)) --> 8
""")  # fmt: skip
describe("bits", """
    bor(x, y)

    Returns the bits that are set in either number. The operator x|y does the same in fewer tokens
    and cycles.

    print(bor(12,10)) --> 14
""")  # fmt: skip
describe("bits", """
    bxor(x, y)

    Returns the bits that are set in just one of the numbers. The operator x^^y does the same in
    fewer tokens and cycles.

    print(bxor(12,10)) --> 6
""")  # fmt: skip
describe("bits", """
    bnot(x)

    Flips all 32 bits, those of the fraction too. The operator ~x does the same in fewer tokens
    and cycles.

    print(bnot(5)&7) --> 2
""")  # fmt: skip
describe("bits", """
    shl(x, n)

    Shifts left by n bits. The operator x<<n does the same in fewer tokens and cycles.

    print(shl(3,2)) --> 12
""")  # fmt: skip
describe("bits", """
    shr(x, n)

    Shifts right by n bits, keeping the sign. Bits move on into the fraction. The operator x>>n
    does the same in fewer tokens and cycles.

    print(shr(-5,1)) --> -2.5
""")  # fmt: skip
describe("bits", """
    lshr(x, n)

    Shifts right by n bits, bringing in zeros. The operator x>>>n does the same in fewer tokens
    and cycles.

    print(lshr(-1,8)&255) --> 255
""")  # fmt: skip
describe("bits", """
    rotl(x, n)

    Rotates all 32 bits left by n. The operator x<<>n does the same in fewer tokens and cycles.

    print(rotl(0x8000,17)) --> 1
""")  # fmt: skip
describe("bits", """
    rotr(x, n)

    Rotates all 32 bits right by n. The operator x>><n does the same in fewer tokens and cycles.

    print(rotr(1,17)) --> -32768
""")  # fmt: skip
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


describe("math", """
    mid(x, y, z)

    Returns the middle one of three numbers. Use it to keep a value between two limits.

    print(mid(0,140,127)) --> 127
""")  # fmt: skip


@builtin("mid")
def middle(call: Call) -> None:
    x, y = call.number(0), call.number(1)
    call.give(max(min(x, y), min(max(x, y), call.number(2))))


describe("math", """
    sqrt(x)

    Returns the square root, or 0 if x is negative. When you measure a distance, beware that
    squares overflow above 181.

    print(sqrt(3*3+4*4)) --> 5
""")  # fmt: skip


@builtin("sqrt", cost=costs.SQRT)
def square_root(call: Call) -> None:
    call.give(fixed.square_root(call.number(0)))


describe("math", """
    rnd([limit])
    rnd(list)

    Returns a random number from 0 up to, but not including, the limit, which is 1 if left out. It
    has a fraction, so use flr for a whole number. Given a list, it returns one of the items.

    die=flr(rnd(6))+1
    colour=rnd({8,9,10})
""")  # fmt: skip


@builtin("rnd", cost=costs.RND)
def random(call: Call) -> None:
    table = call.table(0)
    if table is None:
        call.give(fixed.wrap(_below(call.memory, call.number(0) if call.count > 0 else ONE)))
    else:
        length = table.length()  # captures show that the pick skips the low byte
        call.give(table.item((_step(call.memory) >> 8) % length + 1) if length else NIL)


describe("math", """
    srand(seed)

    Starts the random numbers from a seed. The same seed always gives the same numbers.

    srand(7) a=rnd()
    srand(7) b=rnd()
    print(a==b) --> true
""")  # fmt: skip


@builtin("srand", cost=costs.SRAND)
def srand(call: Call) -> None:
    seed(call.memory, call.number(0))


def seed(memory: Memory, raw: i64) -> None:
    low = raw & fixed.LARGEST
    if low == 0:
        low = _ZERO_SEED
    _advance(memory, low ^ _SEED_MIXER, low, 32)


def stir(memory: Memory, checksum: i64) -> None:
    """Seed with the CRC-32 of a message that ends in the random state's eight bytes.

    `checksum` is the CRC-32 with zeros in their place. reset() does this at no cost to the cart,
    so it uses a table, where a call of `crc32` would need a `bytes` object.
    """
    a, b = load(memory.ram, at.RANDOM_A), load(memory.ram, at.RANDOM_B)
    seed(memory, checksum ^ _crc_part(_CRC_PARTS, 0, a) ^ _crc_part(_CRC_PARTS, 1024, b))


def _crc_part(parts: vec[i64], start: i64, word: i64) -> i64:
    # With the highest index first, the C compiler drops the checks of the others.
    high = parts[start + 768 + (word >> 24)] ^ parts[start + 512 + (word >> 16 & 0xFF)]
    return high ^ parts[start + 256 + (word >> 8 & 0xFF)] ^ parts[start + (word & 0xFF)]


def _below(memory: Memory, limit: i64) -> i64:
    """The limit is taken as unsigned. rnd(0) takes no step."""
    return _step(memory) % (limit & fixed.BITS) if limit != 0 else i64(0)


def _step(memory: Memory) -> i64:
    return _advance(memory, load(memory.ram, at.RANDOM_A), load(memory.ram, at.RANDOM_B), 1)


def _advance(memory: Memory, a: i64, b: i64, steps: i64) -> i64:
    """Store the state that many steps on from (a, b), and give its first word."""
    first, second = u32(a), u32(b)
    for _turn in range(steps):
        first = (first << 16 & fixed.BITS | first >> 16) + second & fixed.BITS
        second = second + first & fixed.BITS
    store(memory.ram, at.RANDOM_A, i64(first))
    store(memory.ram, at.RANDOM_B, i64(second))
    return i64(first)
