"""Lua values and RAM, as Python would have them."""

from collections.abc import Callable
from typing import Any, overload

from console.hardware import memory_map as at
from console.hardware import p8scii
from console.hardware.memory import Memory
from console.lua.values import (
    FALSE,
    HANDLE,
    NIL,
    ONE,
    STRING,
    TABLE,
    TRUE,
    kind_of,
    type_name,
)
from console.lua.vm.heap import Heap

_WORDS = {NIL: None, TRUE: True, FALSE: False}


def simple(heap: Heap, value: int) -> Any:
    """A function, a thread or a table is given by a description, as "[function 12]"."""
    if value < NIL:
        return value // ONE if value % ONE == 0 else value / ONE
    if kind_of(value) == STRING:
        return p8scii.decode(heap.text(value))
    return _WORDS.get(value, f"[{type_name(value)} {value & HANDLE}]")


def to_python(heap: Heap, value: int) -> Any:
    """A sequence or an empty table is a list, any other table a dict. Cycles are kept."""
    made: dict[int, Any] = {}
    unfilled: list[tuple[Any, list[tuple[int, int]]]] = []

    def convert(value: int) -> Any:
        if kind_of(value) != TABLE:
            return simple(heap, value)
        if value not in made:
            entries = heap.table(value).entries()
            is_list = {key for key, _ in entries} == set(range(ONE, (len(entries) + 1) * ONE, ONE))
            made[value] = [] if is_list else {}
            unfilled.append((made[value], entries))
        return made[value]

    result = convert(value)
    while unfilled:
        container, entries = unfilled.pop()
        if isinstance(container, list):
            container.extend(convert(item) for _, item in sorted(entries))
        else:
            container.update((simple(heap, key), convert(item)) for key, item in entries)
    return result


class Ram:
    """The 65,536 bytes, by index or slice. Addresses are physical: no remapping applies."""

    def __init__(self, memory: Callable[[], Memory], on_write: Callable[[], None]) -> None:
        self._memory = memory  # asked each time, since loading a state replaces it
        self._on_write = on_write

    @property
    def memory(self) -> Memory:
        return self._memory()

    def __len__(self) -> int:
        return at.SIZE

    def __bytes__(self) -> bytes:
        return self.memory.read(0, at.SIZE)

    @overload
    def __getitem__(self, address: int) -> int: ...
    @overload
    def __getitem__(self, address: slice) -> bytes: ...
    def __getitem__(self, address: int | slice) -> int | bytes:
        if isinstance(address, slice):
            return bytes(memoryview(self.memory.ram)[address])
        return self.memory.byte(range(at.SIZE)[address])

    def __setitem__(self, address: int | slice, value: Any) -> None:
        self._on_write()
        if isinstance(address, slice):
            addresses, data = range(at.SIZE)[address], bytes(iter(value))
            if len(data) != len(addresses):
                raise ValueError(f"{len(data)} bytes for {len(addresses)} addresses")
            for target, byte in zip(addresses, data, strict=True):
                self.memory.set_byte(target, byte)
        else:
            self.memory.write(range(at.SIZE)[address], bytes([value]))
