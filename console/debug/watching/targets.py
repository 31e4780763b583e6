"""What can be watched, frozen or asked about: bytes of RAM, a pixel, or one of Lua's values."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from console.debug.inspector import brief
from console.debug.regions import Region, number_text
from console.debug.watching.probes import Key, LuaProbe, RamProbe, has_been_made
from console.errors import Gate8Error
from console.hardware import memory_map as at
from console.lua.values import HASH, NIL, ONE, STRING, TRUE, kind_of
from console.lua.vm.core import Vm
from console.lua.vm.snapshot import packed_heap
from console.machine.machine import Machine

_ROW = 64  # bytes of a picture


class TargetError(Gate8Error):
    """What was asked for is nothing that can be watched."""


class Change(NamedTuple):
    name: str
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.name}: {self.old} -> {self.new}"


class Pixel(NamedTuple):
    """Of the screen's memory."""

    x: int
    y: int

    @property
    def name(self) -> str:
        return f"pixel {self.x},{self.y}"

    @property
    def nibble(self) -> tuple[int, int]:
        """The address of its byte, and the shift of its four bits."""
        return at.SCREEN + self.y * _ROW + self.x // 2, 4 * (self.x & 1)


class Sprite(NamedTuple):
    number: int
    start: int  # its first byte

    @property
    def name(self) -> str:
        return f"sprite {self.number}"


class Identity(NamedTuple):
    """A table or closure by its kind and age, which stay the same when the past is run again."""

    program: int
    mark: int

    @classmethod
    def of(cls, machine: Machine, value: int) -> "Identity":
        return cls(machine.programs, value >> 32)


class Variable(NamedTuple):
    """Whatever lies at the end of a path, from the globals or else from `root`."""

    name: str
    path: tuple[Key, ...]
    root: Identity | None = None

    def value(self, vm: Vm) -> int:
        """Of one that begins at the globals."""
        return LuaProbe(vm.globals, self.path).read(vm)


Target: TypeAlias = Region | Pixel | Sprite | Variable


def byte(address: int) -> Region:
    return Region(f"{address:#06x}", address, 1, 0, "u8")


def freezable_value(target: Target, machine: Machine) -> int:
    if isinstance(target, Region) and target.size == 1:
        return machine.memory.byte(target.start)
    if isinstance(target, Variable) and NIL != (value := target.value(machine.call.vm)) <= TRUE:
        return value
    raise TargetError(f"{target.name}: only a byte, a number or a boolean can be frozen")


class Sensor:
    """Follows a target from one VM to the next, and says how it has changed."""

    probe: RamProbe | LuaProbe

    def __init__(self, machine: Machine) -> None:
        self._bind(machine)

    def changes(self, machine: Machine) -> list[Change]:
        """Since it was last asked."""
        raise NotImplementedError

    def text(self) -> str:
        raise NotImplementedError

    def number(self) -> float | None:
        raise NotImplementedError

    def _bind(self, machine: Machine) -> None:
        raise NotImplementedError


def sensor(target: Target, machine: Machine) -> Sensor:
    if isinstance(target, Variable):
        return _LuaSensor(target, machine)
    return _RamSensor(target, machine)


class _RamSensor(Sensor):
    probe: RamProbe

    def __init__(self, target: Region | Pixel | Sprite, machine: Machine) -> None:
        self._shift = 0
        if isinstance(target, Pixel):
            address, self._shift = target.nibble
            masks, target = bytes([0xF << self._shift]), byte(address)._replace(name=target.name)
        elif isinstance(target, Sprite):
            masks = (b"\xff" * 4).ljust(_ROW, b"\0") * 7 + b"\xff" * 4
            target = byte(target.start)._replace(size=len(masks))
        else:
            masks = b"\xff" * target.size
        self._region, self.probe = target, RamProbe(target.start, masks)
        super().__init__(machine)

    def _bind(self, machine: Machine) -> None:
        import numpy as np  # only now, so that a window's first frame does without it

        self.probe.settle(machine.call.vm)
        seen = np.frombuffer(bytes(self.probe.seen), np.uint8) >> np.uint8(self._shift)
        self._values = self._region._replace(start=0).values(seen)

    def changes(self, machine: Machine) -> list[Change]:
        if not self.probe.differs(machine.call.vm):
            return []
        old = self._values
        self._bind(machine)
        new = self._values
        return [
            Change(self._region.item_name(item), number_text(old[item]), number_text(new[item]))
            for item in (old != new).nonzero()[0].tolist()
        ]

    def text(self) -> str:
        return " ".join(map(number_text, self._values[:32]))

    def number(self) -> float | None:
        return float(self._values[0]) if len(self._values) == 1 else None


class _LuaSensor(Sensor):
    probe: LuaProbe

    def __init__(self, target: Variable, machine: Machine) -> None:
        self._target, self._vm = target, machine.call.vm
        self.probe = LuaProbe(NIL, target.path)
        self._find_root(machine)
        super().__init__(machine)

    def _find_root(self, machine: Machine) -> None:
        vm, root, probe = machine.call.vm, self._target.root, self.probe
        self._vm, probe.root, probe.awaited = vm, vm.globals if root is None else NIL, -1
        if root is None or root.program != machine.programs:
            return
        if has_been_made(vm, root.mark & HASH):
            probe.root = next(_references(vm, root.mark), NIL)
        else:
            probe.awaited = root.mark & HASH

    def _bind(self, machine: Machine) -> None:
        """The text is kept, since a string may be collected as soon as it is replaced."""
        vm = machine.call.vm
        self.probe.settle(vm)
        value = self.probe.seen
        self._text = brief(vm, value)
        self._same: object = value if value <= TRUE else (value >> 32,)
        if kind_of(value) == STRING:
            self._same = vm.heap.text(value)

    def changes(self, machine: Machine) -> list[Change]:
        if machine.call.vm is self._vm and not self.probe.differs(self._vm):
            return []
        if machine.call.vm is not self._vm or self.probe.awaited >= 0:
            self._find_root(machine)
        same, text = self._same, self._text
        self._bind(machine)
        return [Change(self._target.name, text, self._text)] if same != self._same else []

    def text(self) -> str:
        return self._text

    def number(self) -> float | None:
        return int(self.probe.seen) / int(ONE) if self.probe.seen < NIL else None


def _references(vm: Vm, mark: int) -> Iterator[int]:
    import numpy as np

    words = np.frombuffer(packed_heap(vm).words, np.int64)
    return map(int, words[words >> 32 == mark])
