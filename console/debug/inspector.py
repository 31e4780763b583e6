"""Lua values for people: one line about each, and tables unfolded as a tree."""

import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from console.api.library import global_names
from console.debug.watching.probes import METATABLE, Key
from console.hardware import p8scii
from console.lua.chunk import CART, ENVIRONMENT
from console.lua.faults import printable
from console.lua.numerals import format_number
from console.lua.values import (
    CELL,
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
from console.lua.vm.frames import Frame, variables
from console.lua.vm.objects import CLOSURE_SLOT, STATUS_NAMES, Routine
from console.lua.vm.table import NOWHERE

MOST_CHILDREN = 500
_LONGEST = 100
_WORDS = ("nil", "false", "true")

Path = tuple[str, ...]


class Child(NamedTuple):
    """A named value. With a `key` it is a field of `owner`, or a variable that it has captured."""

    name: str
    value: int
    owner: int = NIL
    key: Key | None = None


class Node(NamedTuple):
    """`child` is None for a heading or a remark. `route` is its keys, if from the globals."""

    path: Path
    child: Child | None = None
    route: tuple[Key, ...] | None = None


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


def step_name(key: Key) -> str:
    if isinstance(key, int):
        return f"[{format_number(key).decode() if key < NIL else _WORDS[key - NIL]}]"
    return p8scii.printable(key[:_LONGEST]) if isinstance(key, bytes) else printable(key)


def _step(vm: Vm, key: int) -> Key | None:
    """None for a key that is itself a table or a function."""
    return vm.heap.text(key) if kind_of(key) == STRING else key if key <= TRUE else None


def _fields(vm: Vm, table: int, most: int) -> list[Child]:
    """Numbers in order, then names."""
    found = list(itertools.islice(entries(vm, table), most))
    found.sort(key=lambda entry: (min(entry[0], NIL), key_name(vm, entry[0])))
    return [Child(key_name(vm, key), value, table, _step(vm, key)) for key, value in found]


def children(vm: Vm, table: int, most: int = MOST_CHILDREN + 1) -> list[Child]:
    """The metatable comes first."""
    meta = Child(METATABLE, vm.heap.table(table).meta, table, METATABLE)
    return [meta] * (meta.value != NIL) + _fields(vm, table, most)


def keyed_children(vm: Vm, owner: int, met: set[object]) -> Iterator[tuple[Key, int]]:
    """All of a table's, or what a closure has captured that is not yet in `met`."""
    if kind_of(owner) == TABLE:
        for key, value in entries(vm, owner):
            if (step := _step(vm, key)) is not None:
                yield step, value
    elif kind_of(owner) == CLOSURE:
        closure = vm.heap.closures[owner & HANDLE]
        names = closure.routine.prototype.capture_names * (closure.routine.origin == CART)
        for name, value in zip(names, closure.captures, strict=False):
            if (name, value) not in met:
                met.add((name, value))
                yield name, vm.heap.cells[value & HANDLE] if kind_of(value) == CELL else value


def frame_variables(vm: Vm, frame: Frame) -> list[Child]:
    """Without an _ENV that is only the globals."""
    prototype, closure = frame.routine.prototype, frame.thread.stack[frame.base + CLOSURE_SLOT]
    own = {each.name for each in prototype.locals if each.start <= frame.instruction < each.end}
    return [
        Child(printable(name), value, closure, None if name in own else name)
        for name, value in variables(vm, frame).items()
        if (name, value) != (ENVIRONMENT, vm.globals)
    ]


def cart_globals(vm: Vm) -> list[Child]:
    """The cart's data first, and then its functions. The API is left out."""
    api = {printable(name) for name in global_names()}
    found = _fields(vm, vm.globals, 4 * MOST_CHILDREN)
    own = [each for each in found if each.name not in api or _is_own(vm, each.name, each.value)]
    return sorted(own, key=lambda each: (is_function(each.value), each.name))


def _is_own(vm: Vm, name: str, value: int) -> bool:
    """Of a value under one of the API's names."""
    if kind_of(value) == CLOSURE:
        return vm.heap.closures[value & HANDLE].routine.origin == CART
    return name.isascii() and not name.startswith("_") and not is_function(value)


def unfold(vm: Vm, parent: Node, named: Iterable[Child], opened: set[Path]) -> Iterator[Node]:
    """Depth first. It goes only as deep as tables have been opened by hand."""
    for count, child in enumerate(named):
        if count == MOST_CHILDREN:
            yield Node((*parent.path, "... and more"))
            return
        route = None if parent.route is None or child.key is None else (*parent.route, child.key)
        node = Node((*parent.path, child.name), child, route)
        yield node
        if kind_of(child.value) == TABLE and node.path in opened:
            yield from unfold(vm, node, children(vm, child.value), opened)
