"""A cart's saved data as 64 slots of four bytes, each of which is written on its own."""

from collections.abc import Iterable

from console.hardware.memory_map import CART_DATA_SIZE

EMPTY = bytes(CART_DATA_SIZE)


def with_slots(old: bytes, new: bytes, slots: Iterable[int]) -> bytes:
    """`old`, which may be nothing, with these slots taken from `new`."""
    merged = bytearray(old or EMPTY)
    for slot in slots:
        merged[4 * slot : 4 * slot + 4] = new[4 * slot : 4 * slot + 4]
    return bytes(merged)


def differing_slots(one: bytes, other: bytes) -> set[int]:
    if one == other:
        return set()
    return {index // 4 for index in range(CART_DATA_SIZE) if one[index] != other[index]}
