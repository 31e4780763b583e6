"""The values that names in the code have in the running cart. No Lua runs to find them."""

import itertools
from collections.abc import Sequence

from console.debug.inspector import entries
from console.debug.watching.probes import LuaProbe
from console.lua import opcodes as op
from console.lua.values import CELL, HANDLE, NIL, STRING, TABLE, kind_of
from console.lua.vm.core import Vm
from console.lua.vm.frames import own_frames
from console.lua.vm.objects import Routine
from console.machine.reload.outline import top_registers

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
    holders = _holders_of(vm, name)
    found = [
        frame.thread.stack[frame.base + register]
        for thread in vm.heap.live_threads()
        for frame in own_frames(vm, thread)
        if not frame.routine.prototype.line
        for (each, _), (register, start) in top_registers(frame.routine.prototype).items()
        if each == name and start <= frame.instruction
    ]
    closures = [each for each in vm.heap.live_closures() if each.routine in holders]
    for closure in sorted(closures, key=lambda each: each.routine.number):  # the newest code last
        found.append(closure.captures[closure.routine.prototype.capture_names.index(name)])
    if not found:
        return None
    return vm.heap.cells[found[-1] & HANDLE] if kind_of(found[-1]) == CELL else found[-1]


def _holders_of(vm: Vm, name: str) -> set[Routine]:
    """The functions that capture the top-level local of this name."""
    program, holders = vm.program, set[Routine]()
    for outer in reversed(list(program.routines)):  # which puts each before those within it
        if outer.source and not outer.prototype.line:
            tops = top_registers(outer.prototype).items()
            sources = {register for (each, _), (register, _) in tops if each == name}
        elif outer in holders:
            sources = {~outer.prototype.capture_names.index(name)}
        else:
            continue
        for place in range(outer.entry, outer.entry + len(outer.prototype.words), op.WIDTH):
            if program.code[place] & 0xFF == op.CLOSURE:
                inner = program.routines[program.code[place] >> op.C_SHIFT]
                pairs = zip(inner.prototype.capture_names, inner.prototype.captures, strict=True)
                if any(each == name and source in sources for each, source in pairs):
                    holders.add(inner)
    return holders
