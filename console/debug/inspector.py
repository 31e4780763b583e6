"""Lua values for people: one line about each, and tables unfolded as a tree."""

import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from console.api.library import global_names
from console.hardware import p8scii
from console.lua.chunk import CART
from console.lua.faults import printable
from console.lua.numerals import format_number
from console.lua.values import (
    CLOSURE,
    HANDLE,
    NIL,
    STRING,
    TABLE,
    THREAD,
    TRUE,
    is_function,
    kind_of,
)
from console.lua.vm.core import Vm
from console.lua.vm.objects import STATUS_NAMES, Routine
from console.lua.vm.table import NOWHERE

MOST_CHILDREN = 500
_LONGEST = 100
_WORDS = ("nil", "false", "true")

Path = tuple[str, ...]


class Node(NamedTuple):
    """`value` is None for a heading or a remark."""

    path: Path
    value: int | None


def entries(vm: Vm, value: int) -> Iterator[tuple[int, int]]:
    """A table's own keys and values; no metamethod runs."""
    table = vm.heap.table(value)
    position = table.position_after(NIL)
    while position != NOWHERE:
        yield table.key_at(position), table.value_at(position)
        position = table.position_after(table.key_at(position))


def function_name(routine: Routine) -> str:
    return printable(routine.prototype.name) or "(anonymous)"


def brief(vm: Vm, value: int) -> str:
    kind = kind_of(value)
    if value < NIL:
        return format_number(value).decode()
    if value <= TRUE:
        return _WORDS[value - NIL]
    if kind == STRING:
        return f'"{p8scii.printable(vm.heap.text(value)[:_LONGEST])}"'
    if kind == THREAD:
        return f"coroutine, {STATUS_NAMES[vm.heap.threads[value & HANDLE].status]}"
    return "{..}" if kind == TABLE else "function"


def describe(vm: Vm, value: int, most: int = 4) -> str:
    """As `brief`, but a table shows its first entries."""
    if kind_of(value) != TABLE:
        return brief(vm, value)
    first, length = (
        list(itertools.islice(entries(vm, value), most + 1)),
        vm.heap.table(value).length(),
    )
    parts = [
        brief(vm, item) if key == number << 16 else f"{key_name(vm, key)}={brief(vm, item)}"
        for number, (key, item) in enumerate(first[:most], start=1)
    ]
    return f"#{length} " * (length > 0) + "{" + ",".join(parts + [".."] * (len(first) > most)) + "}"


def key_name(vm: Vm, key: int) -> str:
    if kind_of(key) == STRING:
        return brief(vm, key)[1:-1]
    return f"[{brief(vm, key)}]" if key <= TRUE else f"[{brief(vm, key)} {key & HANDLE}]"


def children(vm: Vm, table: int) -> list[tuple[str, int]]:
    """Numbers in order, then names; then the metatable."""
    found = list(itertools.islice(entries(vm, table), MOST_CHILDREN + 1))
    found.sort(key=lambda entry: (min(entry[0], NIL), key_name(vm, entry[0])))
    named = [(key_name(vm, key), value) for key, value in found]
    meta = vm.heap.table(table).meta
    return [("(metatable)", meta)] * (meta != NIL) + named


def cart_globals(vm: Vm) -> list[tuple[str, int]]:
    """The cart's data first, and then its functions. The API is left out."""
    first = itertools.islice(entries(vm, vm.globals), 4 * MOST_CHILDREN)
    named = [(key_name(vm, key), value) for key, value in first]
    api = {printable(name) for name in global_names()}
    own = [entry for entry in named if entry[0] not in api or _is_own(vm, *entry)]
    return sorted(own, key=lambda entry: (is_function(entry[1]), entry[0]))


def _is_own(vm: Vm, name: str, value: int) -> bool:
    """Of a value under one of the API's names."""
    if kind_of(value) == CLOSURE:
        return vm.heap.closures[value & HANDLE].routine.origin == CART
    return name.isascii() and not is_function(value)


def unfold(
    vm: Vm, path: Path, named: Iterable[tuple[str, int]], opened: set[Path]
) -> Iterator[Node]:
    """Depth first. It goes only as deep as tables have been opened by hand."""
    for count, (name, value) in enumerate(named):
        if count == MOST_CHILDREN:
            yield Node((*path, "... and more"), None)
            return
        yield Node((*path, name), value)
        if kind_of(value) == TABLE and (*path, name) in opened:
            yield from unfold(vm, (*path, name), children(vm, value), opened)
