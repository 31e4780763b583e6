"""The tables of what is saved leave nothing out, and change only with the version."""

import dataclasses
import hashlib
from collections.abc import Mapping

import pytest

from console.lua import opcodes, values
from console.lua.vm import objects, table
from console.lua.vm.string_table import string_hash
from console.machine.state import kinds, layout
from console.machine.state.migrations import VERSION

# A released version's line never changes. Version 1 had no tables.
DIGESTS = {2: "6e47589e8e1adb27", 3: "1ddb33515d44c493"}

# What `lua.vm.snapshot` packs, or works out again.
PACKED = {
    table.Table: {"array", "size", "nodes", "slots", "mask", "free", "meta"},
    objects.Closure: {"routine", "captures"},
    objects.Thread: {"stack", "pc", "base", "top", "status", "resumer"},
}


def fields_of(thing):
    if isinstance(thing, tuple):
        return set(thing._fields)
    if dataclasses.is_dataclass(thing):
        return {field.name for field in dataclasses.fields(thing)}
    return set(getattr(thing, "__mypyc_attrs__", None) or vars(thing))


def undeclared(kind, thing, path):
    if isinstance(kind, Mapping):
        yield from (f"{path}.{name}" for name in fields_of(thing) ^ kind.keys())
        for name, each in kinds.saved_fields(kind):
            yield from undeclared(each, getattr(thing, name), f"{path}.{name}")
    elif isinstance(kind, kinds.Record):
        yield from undeclared(kind.layout, thing, path)
    elif isinstance(kind, kinds.Maybe | kinds.Shared) and thing is not None:
        yield from undeclared(kind.kind, thing, path)
    elif isinstance(kind, list):
        yield from undeclared(kind[0], thing[0], path)
    elif isinstance(kind, kinds.Many):
        for item in thing[-1:]:
            yield from undeclared(kind.item, item, path)


@pytest.fixture
def machine(lua):
    return lua(r"local a=1 print('\^d9slow')")._emulator.machine


def test_every_field_is_saved_or_marked(machine):
    assert machine.video.waiting is not None
    vm = machine.call.vm
    assert list(undeclared(layout.MACHINE, machine, "machine")) == []
    assert list(undeclared(layout.VM, vm, "vm")) == []
    assert list(undeclared(layout.CHUNKS, vm.program.chunks, "chunks")) == []
    for thing in (vm.heap.tables[0], vm.heap.closures[0], vm.thread):
        assert fields_of(thing) == PACKED[type(thing)]


def test_a_new_field_is_noticed(machine):
    machine.cart_data.tempo = 1
    assert "machine.cart_data.tempo" in undeclared(layout.MACHINE, machine, "machine")


def described(kind):
    if isinstance(kind, Mapping):
        return sorted((name, described(each)) for name, each in kinds.saved_fields(kind))
    if isinstance(kind, list):
        return [described(each) for each in kind]
    if isinstance(kind, kinds.Kind):
        parts = (getattr(kind, field.name) for field in dataclasses.fields(kind) if field.repr)
        return [type(kind).__name__, *map(described, parts)]
    return repr(kind)


def test_a_layout_changes_only_with_the_version():
    """If this fails: add a step to `migrations`, and a line for its version to DIGESTS."""
    tables = layout.MACHINE, layout.CART, layout.CHUNKS, layout.HEAP_WORDS, layout.VM
    in_words = (
        [values.NIL, values.FALSE, values.TRUE, values.DEAD_KEY, values.GAP, values.TYPES],
        [values.reference(values.CELL, 1, 2), table.NODE, table.VALUE, table.NEXT],
        [objects.CLOSURE_SLOT, objects.LINK_SLOT, objects.VARARGS_SLOT, objects.link_to(2, 3)],
        [opcodes.WIDTH, opcodes.COST_SHIFT, opcodes.A_SHIFT, opcodes.B_SHIFT, opcodes.C_SHIFT],
        [string_hash(b"gate-8" * count) for count in (1, 99)],
    )
    text = repr([*map(described, tables), in_words])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == DIGESTS[VERSION]
