"""Finding where a cart keeps something, by how it changes: in RAM, and among Lua's values."""

import itertools
import operator
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from console.api.library import global_names
from console.debug.watching.names import path_name, reachable
from console.debug.watching.probes import Key, LuaProbe
from console.debug.watching.targets import Target, Variable, byte
from console.hardware import memory_map as at
from console.lua.faults import BYTEWISE
from console.lua.values import FALSE, NIL, ONE, TRUE
from console.machine.machine import Machine

TESTS: dict[str, Callable[[Any, Any], Any]] = {
    "changed": operator.ne,
    "unchanged": operator.eq,
    "greater": operator.gt,
    "less": operator.lt,
}


class Scanner:
    """It begins with every byte but the screen's, and the cart's numbers and booleans."""

    def __init__(self, machine: Machine) -> None:
        self._ram = _ram(machine)
        self._addresses = np.r_[: at.SCREEN, at.UPPER : at.SIZE]
        glyphs = {(name.encode(BYTEWISE),) for name in global_names() if not name.isascii()}
        found = (each for each in reachable(machine.call.vm) if each[0] not in glyphs)
        self._values = {path: value for path, value in found if NIL != value <= TRUE}

    def __len__(self) -> int:
        return len(self._values) + len(self._addresses)

    def narrow(self, machine: Machine, test: str) -> None:
        """By one of `TESTS`, against the values at the last narrowing."""
        passes, ram = TESTS[test], _ram(machine)
        self._keep(machine, passes(ram, self._ram), passes)

    def narrow_to(self, machine: Machine, value: int) -> None:
        """To what equals a value of Lua's. A byte may hold it as signed."""
        is_byte = value % ONE == 0 and -128 <= value // ONE <= 255
        equal = (_ram(machine) == value // ONE % 256) & is_byte
        self._keep(machine, equal, lambda new, old: new == value)

    def _keep(self, machine: Machine, in_ram: Any, passes: Callable[[int, int], bool]) -> None:
        vm, kept = machine.call.vm, dict[tuple[Key, ...], int]()
        for path, old in self._values.items():
            new = LuaProbe(vm.globals, path).read(vm)
            if (new < NIL if old < NIL else new in (FALSE, TRUE)) and passes(new, old):
                kept[path] = new
        self._values, self._ram = kept, _ram(machine)
        self._addresses = self._addresses[in_ram[self._addresses]]

    def candidates(self, first: int, count: int) -> Iterator[Target]:
        """Lua's come first."""
        paths = list(itertools.islice(self._values, first, first + count))
        yield from (Variable(path_name(path), path) for path in paths)
        start = max(first - len(self._values), 0)
        yield from map(byte, self._addresses[start : start + count - len(paths)].tolist())


def _ram(machine: Machine) -> Any:
    return np.frombuffer(bytes(memoryview(machine.memory.ram)), np.uint8)
