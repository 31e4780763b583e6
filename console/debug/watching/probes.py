"""What the tracer looks at after an instruction: some bytes of RAM, or one of Lua's values."""

from typing import Final, TypeAlias, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from console.lua.values import CELL, CLOSURE, HANDLE, HASH, NIL, TABLE, kind_of
from console.lua.vm.core import Vm

# One step from a value to another: a key as a word, a string key, or a captured variable's name.
Key: TypeAlias = int | bytes | str
METATABLE: Final = "(metatable)"
_UNBORN: Final[i64] = -1  # what a probe reads when its root has just been made


@final
class RamProbe:
    """Only the bits in `masks`, one for each byte, count; so it can be a pixel or a sprite."""

    def __init__(self, start: i64, masks: bytes) -> None:
        self.start = start
        self.masks = vec[u8](masks)
        self.seen = vec[u8](bytes(len(masks)))

    def differs(self, vm: Vm) -> bool:
        ram, seen, start, masks = vm.memory.ram, self.seen, self.start, self.masks
        for offset in range(i64(len(seen))):
            if ram[start + offset] & masks[offset] != seen[offset]:
                return True
        return False

    def settle(self, vm: Vm) -> None:
        for offset in range(i64(len(self.seen))):
            self.seen[offset] = vm.memory.ram[self.start + offset] & self.masks[offset]

    def expect(self, value: i64) -> None:
        self.seen[0] = u8(value & 0xFF)

    def put_back(self, vm: Vm) -> None:
        for offset in range(i64(len(self.seen))):
            vm.memory.set_byte(self.start + offset, i64(self.seen[offset]))


@final
class _Step:
    def __init__(self, key: Key) -> None:
        self.word: i64 = key if isinstance(key, int) else NIL
        self.text = key if isinstance(key, bytes) else None
        self.name = key if isinstance(key, str) else None

    def read(self, vm: Vm, owner: i64) -> i64:
        if self.name is not None:
            return self._read_by_name(vm, owner)
        if kind_of(owner) != TABLE:
            return NIL
        value = vm.heap.table(owner).get(self.word)
        if value == NIL and self.text is not None:  # the string may be new, or made anew
            self.word = vm.heap.strings.find(self.text)
            return vm.heap.table(owner).get(self.word)
        return value

    def _read_by_name(self, vm: Vm, owner: i64) -> i64:
        if kind_of(owner) == TABLE and self.name == METATABLE:
            return vm.heap.table(owner).meta
        slot = self._slot(vm, owner)
        value = vm.heap.closures[owner & HANDLE].captures[slot] if slot >= 0 else NIL
        return vm.heap.cells[value & HANDLE] if kind_of(value) == CELL else value

    def _slot(self, vm: Vm, owner: i64) -> i64:
        if kind_of(owner) == CLOSURE:
            names = vm.heap.closures[owner & HANDLE].routine.prototype.capture_names
            for slot in range(i64(len(names))):
                if names[slot] == self.name:
                    return slot
        return -1

    def write(self, vm: Vm, owner: i64, value: i64) -> None:
        slot = self._slot(vm, owner)
        if slot >= 0:
            captures = vm.heap.closures[owner & HANDLE].captures
            if kind_of(captures[slot]) == CELL:
                vm.heap.cells[captures[slot] & HANDLE] = value
            else:
                captures[slot] = value
        elif kind_of(owner) == TABLE and self.word != NIL:
            vm.heap.put(vm.heap.table(owner), self.word, value)


@final
class LuaProbe:
    """No metamethod runs. While `root` is nil, it waits for the object of age `awaited`."""

    def __init__(self, root: i64, path: tuple[Key, ...]) -> None:
        self.root = root
        self.awaited: i64 = -1
        self.steps = vec[_Step]([_Step(key) for key in path])
        self.seen: i64 = NIL

    def read(self, vm: Vm) -> i64:
        if self.awaited >= 0:
            return _UNBORN if has_been_made(vm, self.awaited) else NIL
        value = self.root
        for step in self.steps:
            value = step.read(vm, value)
        return value

    def differs(self, vm: Vm) -> bool:
        return self.read(vm) != self.seen

    def settle(self, vm: Vm) -> None:
        self.seen = self.read(vm)

    def expect(self, value: i64) -> None:
        self.seen = value

    def put_back(self, vm: Vm) -> None:
        """Unless the value has gone altogether."""
        if self.read(vm) != NIL:
            owner, last = self.root, i64(len(self.steps)) - 1
            for index in range(last):
                owner = self.steps[index].read(vm, owner)
            self.steps[last].write(vm, owner, self.seen)


def has_been_made(vm: Vm, serial: i64) -> bool:
    return (vm.heap.serial - serial) & HASH <= HASH >> 1
