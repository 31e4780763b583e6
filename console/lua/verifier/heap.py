"""Verifying every word of a restored heap: values, tables, cells and closures.

`Restorer` has already made sure that each handle leads to a live object.
"""

from collections.abc import Iterable, Sequence

from console.lua.values import (
    CELL,
    CLOSURE,
    DEAD_KEY,
    HANDLE,
    NATIVE,
    NIL,
    STRING,
    TABLE,
    TRUE,
    WALK,
    kind_of,
    reference,
)
from console.lua.verifier.code import NUMBERS, Verified
from console.lua.verifier.effects import require
from console.lua.vm.heap import Heap
from console.lua.vm.table import NEXT, NODE, NOWHERE, VALUE, Table


class HeapVerifier:
    """`functions` are in the order of the program's routines."""

    def __init__(self, heap: Heap, functions: Sequence[Verified]) -> None:
        self.heap, self.functions = heap, functions
        self._table_kinds: dict[int, int] = {}  # no table is also the inside of an all()

    def verify(self, roots: Iterable[int]) -> None:
        heap = self.heap
        self.check_values(roots)
        self.check_values(heap.cells[handle] for handle in heap.cell_pool.live_handles())
        for handle in heap.table_pool.live_handles():
            self._check_table(heap.tables[handle])
        for closure in heap.live_closures():
            kinds = self.functions[closure.routine.number].captures_cell
            for index, word in enumerate(closure.captures):
                fits = kind_of(word) == CELL if kinds.get(index) else self.is_value(word)
                require(fits, "a closure has captured the wrong kind of thing")

    def check_values(self, words: Iterable[int]) -> None:
        require(all(map(self.is_value, words)), "its Lua heap holds a word that is no value")

    def is_value(self, word: int) -> bool:
        """Whether a cart could have this word in a variable."""
        if word <= TRUE:
            return word in NUMBERS or word >= NIL
        heap, kind, handle = self.heap, kind_of(word), word & HANDLE
        if kind == STRING:
            return heap.strings.find(heap.text(word)) == word
        if kind == NATIVE:
            return word == reference(NATIVE, handle, handle)
        if kind == CLOSURE:
            return not self.functions[heap.closures[handle].routine.number].takes_cells
        if kind == TABLE or kind == WALK:
            is_whole = kind == TABLE or self._is_walk(heap.tables[handle])
            return is_whole and self._table_kinds.setdefault(handle, kind) == kind
        return kind not in (0, CELL)

    def _is_walk(self, state: Table) -> bool:
        """See `calls.new_walk`."""
        return state.size == 3 and kind_of(state.array[0]) == TABLE and 0 < state.array[1] < NIL

    def _check_table(self, table: Table) -> None:
        nodes = list(table.nodes)[: table.slots * NODE]
        keys, values, links = nodes[::NODE], nodes[VALUE::NODE], nodes[NEXT::NODE]
        self.check_values([table.meta, *table.array, *values])
        self.check_values(key for key in keys if key != DEAD_KEY)
        linked = [link for link in links if link != NOWHERE]
        is_sound = len(set(linked)) == len(linked) and all(nodes[link] != NIL for link in linked)
        for index, (key, value, link) in enumerate(zip(keys, values, links, strict=True)):
            if key == NIL or key == DEAD_KEY:
                is_sound &= value == NIL and (key == DEAD_KEY or link == NOWHERE)
            elif value != NIL:
                is_sound &= table.find(key) == index * NODE
        require(is_sound, "a table's keys are not where they belong")
