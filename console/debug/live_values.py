"""The values that names in the code have in the running cart. No Lua runs to find them."""

import itertools
from collections.abc import Sequence

from console.debug.inspector import entries
from console.debug.watching.probes import LuaProbe
from console.lua.values import CELL, HANDLE, NIL, STRING, TABLE, kind_of
from console.lua.vm.core import Vm
from console.lua.vm.top_locals import homes_of

_MOST_FIELDS = 1000
_DEEPEST = 8  # a chain of __index tables, which may be a circle


def _inherited(vm: Vm, value: int) -> list[int]:
    """A table, and those that its metatables' __index lead to."""
    tables: list[int] = []
    while kind_of(value) == TABLE and len(tables) < _DEEPEST:
        tables.append(value)
        value = LuaProbe(vm.heap.table(value).meta, (b"__index",)).read(vm)
    return tables


def follow(vm: Vm, value: int, fields: Sequence[bytes]) -> int:
    """The value at the end of a path of fields, or nil."""
    for name in fields:
        found = (LuaProbe(table, (name,)).read(vm) for table in _inherited(vm, value))
        value = next((each for each in found if each != NIL), NIL)
    return value


def field_names(vm: Vm, value: int) -> list[bytes]:
    """The string keys of a table, with those that it inherits."""
    return [
        vm.heap.text(key)
        for table in _inherited(vm, value)
        for key, _ in itertools.islice(entries(vm, table), _MOST_FIELDS)
        if kind_of(key) == STRING
    ]


def top_level_local(vm: Vm, name: str) -> int | None:
    """Its value, if any function that uses it is still there to hold it."""
    found = [home[index] for home, index in homes_of(vm, name)]
    if not found:
        return None
    return vm.heap.cells[found[-1] & HANDLE] if kind_of(found[-1]) == CELL else found[-1]
