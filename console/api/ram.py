"""Reading and writing RAM."""

from typing import Final

from mypy_extensions import i64

from console.api.call import Call, builtin
from console.hardware import costs
from console.hardware import memory_map as at
from console.hardware.memory import READ

_SAVED_NUMBERS: Final = at.CART_DATA_SIZE // 4


def _how_many(call: Call) -> i64:
    count = call.integer(1) if call.count > 1 else i64(1)  # nil is 0, as captured
    call.charge(costs.EXTRA_VALUE * max(count - 1, 0))
    return count


@builtin("peek")
def peek(call: Call) -> None:
    address = call.integer(0)
    for index in range(_how_many(call)):
        call.give(call.memory.peek(address + index) << 16)


@builtin("peek2")
def peek2(call: Call) -> None:
    address = call.integer(0)
    for index in range(_how_many(call)):
        call.give(call.memory.peek2(address + 2 * index) << 16)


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
        for byte in range(size):
            call.memory.poke(address + index * size + byte, bits >> 8 * byte)


@builtin("poke")
def poke(call: Call) -> None:
    _poke(call, 1, 16)


@builtin("poke2")
def poke2(call: Call) -> None:
    _poke(call, 2, 16)


@builtin("poke4")
def poke4(call: Call) -> None:
    _poke(call, 4, 0)


@builtin("memcpy")
def copy(call: Call) -> None:
    memory, size = call.memory, max(call.integer(2), 0)
    target, source = call.integer(0) & 0xFFFF, call.integer(1) & 0xFFFF
    call.charge(costs.copied(size))
    if not memory.is_plain(max(target, source), size):
        memory.poke_bytes(target, memory.peek_bytes(source, size))
        return
    memory.move(target, source, size)
    if memory.observed:
        memory.note(READ, source, size)
    memory.note_written(target, size)


@builtin("memset")
def fill(call: Call) -> None:
    memory, target, size = call.memory, call.integer(0) & 0xFFFF, max(call.integer(2), 0)
    call.charge(costs.cleared(size))
    if not memory.is_plain(target, size):
        memory.poke_bytes(target, bytes([call.integer(1) & 0xFF]) * size)
        return
    memory.fill(target, call.integer(1), size)
    memory.note_written(target, size)


@builtin("dget")
def saved_number(call: Call) -> None:
    index = call.integer(0)
    call.give(
        call.memory.peek4(at.CART_DATA + 4 * index) if 0 <= index < _SAVED_NUMBERS else i64(0)
    )


@builtin("dset")
def save_number(call: Call) -> None:
    index = call.integer(0)
    if 0 <= index < _SAVED_NUMBERS:
        for byte in range(i64(4)):
            call.memory.poke(at.CART_DATA + 4 * index + byte, call.number(1) >> 8 * byte)
