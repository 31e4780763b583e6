"""Reading and writing RAM."""

from typing import Final

from mypy_extensions import i64

from console.api.call import Call, builtin
from console.api.help import describe
from console.hardware import costs
from console.hardware import memory_map as at
from console.hardware.memory import READ

_SAVED_NUMBERS: Final = at.CART_DATA_SIZE // 4


def _how_many(call: Call) -> i64:
    count = call.integer(1) if call.count > 1 else i64(1)  # nil is 0, as captured
    call.charge(costs.EXTRA_VALUE * max(count - 1, 0))
    return count


describe("memory", """
    peek(address, [count])

    Returns the byte at an address, or count bytes from there on. The operator @address reads one
    in fewer tokens and cycles.

    poke(0x4300,7)
    print(peek(0x4300)) --> 7
""")  # fmt: skip


@builtin("peek")
def peek(call: Call) -> None:
    address = call.integer(0)
    for index in range(_how_many(call)):
        call.give(call.memory.peek(address + index) << 16)


describe("memory", """
    peek2(address, [count])

    Returns the signed 16-bit number at an address, low byte first, or count of them. The operator
    %address reads one in fewer tokens and cycles.

    poke(0x4300,1,2)
    print(peek2(0x4300)) --> 513
""")  # fmt: skip


@builtin("peek2")
def peek2(call: Call) -> None:
    address = call.integer(0)
    for index in range(_how_many(call)):
        call.give(call.memory.peek2(address + 2 * index) << 16)


describe("memory", """
    peek4(address, [count])

    Returns the whole 32-bit number at an address, with its fraction, or count of them. The
    operator $address reads one in fewer tokens and cycles.

    poke4(0x4300,1.5)
    print(peek4(0x4300)) --> 1.5
""")  # fmt: skip


@builtin("peek4")
def peek4(call: Call) -> None:
    address = call.integer(0)
    for index in range(_how_many(call)):
        call.give(call.memory.peek4(address + 4 * index))


def _poke(call: Call, size: i64, shift: i64) -> None:
    address, count = call.integer(0), max(call.count - 1, 1)
    call.charge(costs.EXTRA_VALUE * (count - 1))
    for index in range(count):
        bits = call.number(index + 1) >> shift
        if size == 4:
            call.memory.poke4(address + 4 * index, bits)
            continue
        for byte in range(size):
            call.memory.poke(address + index * size + byte, bits >> 8 * byte)


describe("memory", """
    poke(address, value, ...)

    Writes a byte at an address. Further values go in the bytes that follow.

    --two pixels at the top left
    poke(0x6000,0x98)
    print(pget(1,0)) --> 9
""")  # fmt: skip


@builtin("poke")
def poke(call: Call) -> None:
    _poke(call, 1, 16)


describe("memory", """
    poke2(address, value, ...)

    Writes a 16-bit number at an address, low byte first. Further values follow it.

    poke2(0x4300,513)
    print(peek(0x4301)) --> 2
""")  # fmt: skip


@builtin("poke2")
def poke2(call: Call) -> None:
    _poke(call, 2, 16)


describe("memory", """
    poke4(address, value, ...)

    Writes a whole 32-bit number at an address, with its fraction. Further values follow it.

    --eight pixels at once
    poke4(0x6000,0x8888.8888)
""")  # fmt: skip


@builtin("poke4")
def poke4(call: Call) -> None:
    _poke(call, 4, 0)


describe("memory", """
    memcpy(to, from, size)

    Copies bytes within memory. The two parts may overlap.

    --scroll up by one row
    memcpy(0x6000,0x6040,0x1fc0)
""")  # fmt: skip


@builtin("memcpy")
def copy(call: Call) -> None:
    memory, size = call.memory, max(call.integer(2), 0)
    target, source = call.integer(0) & 0xFFFF, call.integer(1) & 0xFFFF
    call.charge(costs.copied(size))
    if not (memory.is_plain(target, size) and memory.is_plain(source, size)):
        memory.poke_bytes(target, memory.peek_bytes(source, size))
        return
    target, source = memory.physical(target), memory.physical(source)
    memory.move(target, source, size)
    if memory.observed:
        memory.note(READ, source, size)
    memory.note_written(target, size)


describe("memory", """
    memset(address, value, size)

    Fills bytes of memory with one value.

    --the top half turns blue
    memset(0x6000,0xcc,0x1000)
""")  # fmt: skip


@builtin("memset")
def fill(call: Call) -> None:
    memory, target, size = call.memory, call.integer(0) & 0xFFFF, max(call.integer(2), 0)
    call.charge(costs.cleared(size))
    if not memory.is_plain(target, size):
        memory.poke_bytes(target, bytes([call.integer(1) & 0xFF]) * size)
        return
    target = memory.physical(target)
    memory.fill(target, call.integer(1), size)
    memory.note_written(target, size)


describe("saving", """
    dget(index)

    Returns one of the cart's 64 saved numbers, from 0 to 63. It is 0 until dset changes it. Call
    cartdata first.

    cartdata("me_mygame")
    best=dget(0)
""")  # fmt: skip


@builtin("dget")
def saved_number(call: Call) -> None:
    index = call.integer(0)
    call.give(
        call.memory.peek4(at.CART_DATA + 4 * index) if 0 <= index < _SAVED_NUMBERS else i64(0)
    )


describe("saving", """
    dset(index, value)

    Stores one of the cart's 64 saved numbers, from 0 to 63. It is kept for the next run if the
    cart has called cartdata.

    cartdata("me_mygame")
    dset(0,max(dget(0),120))
""")  # fmt: skip


@builtin("dset")
def save_number(call: Call) -> None:
    index = call.integer(0)
    if 0 <= index < _SAVED_NUMBERS:
        call.memory.poke4(at.CART_DATA + 4 * index, call.number(1))
