"""Copying values from the new version's cold start into the running game."""

from collections.abc import Callable, Mapping, Sequence

from console.errors import CartError
from console.lua.values import CELL, CLOSURE, HANDLE, NIL, TABLE, THREAD, kind_of
from console.lua.vm.core import Vm
from console.lua.vm.objects import Routine
from console.machine.reload.graph import Graph, Value, is_object
from console.machine.reload.outline import Capture


class Copier:
    """`known` has the game's own object for each of `source`'s that needs no copy.

    `routines` are the new code's, in the game. `top_word` gives a top-level local to capture.
    A copy is empty until `finish`, since objects refer to each other in circles.
    """

    def __init__(
        self,
        source: Graph,
        vm: Vm,
        routines: Sequence[Routine],
        known: Mapping[int, int],
        top_word: Callable[[Capture], int],
    ) -> None:
        self._source, self._vm, self._heap = source, vm, vm.heap
        self._routines, self._top_word = routines, top_word
        self._known = dict(known)
        self._empty: list[int] = []

    def word(self, value: Value) -> int:
        if isinstance(value, bytes):
            return self._heap.string(value)
        if isinstance(value, str):
            return self._vm.program.native(value)
        if is_object(value) and value not in self._known:
            self._known[value] = self._new(value)
            self._empty.append(value)
        return self._known.get(value, value)

    def captured(self, word: int) -> int:
        """What a closure has captured: a cell stays a cell, shared as it was."""
        return self.word(word if kind_of(word) == CELL else self._source.value(word))

    def adopt_cell(self, theirs: int, make: Callable[[], int]) -> int:
        """The game's cell for one of `source`'s: the first that anyone offers."""
        if theirs not in self._known:
            self._known[theirs] = make()
        return self._known[theirs]

    def finish(self) -> None:
        while self._empty:
            self._fill(word := self._empty.pop(), self._known[word])

    def _new(self, word: int) -> int:
        if kind_of(word) == TABLE:
            table = self._source.heap.table(word)
            return self._heap.new_table(table.size, table.slots)
        if kind_of(word) == CELL:
            return self._heap.new_cell(NIL)
        if kind_of(word) == CLOSURE and (function := self._source.function(word)):
            return self._heap.new_closure(self._routines[function.number])
        if self._source.sort(word) == (THREAD, True):
            return self._heap.new_thread(NIL)
        raise CartError("the top level leaves a new coroutine or all() half way, so restart")

    def _fill(self, word: int, copy: int) -> None:
        source, heap = self._source, self._heap
        if kind_of(word) == TABLE:
            table = source.heap.table(word)
            for key, value in table.entries():
                heap.put(heap.table(copy), self.captured(key), self.captured(value))
            heap.table(copy).meta = self.word(table.meta)
        elif kind_of(word) == CELL:
            heap.cells[copy & HANDLE] = self.word(source.value(word))
        elif kind_of(word) == THREAD:
            function = source.heap.threads[word & HANDLE].stack[1]
            heap.threads[copy & HANDLE].stack[1] = self.captured(function)
        elif described := source.function(word):
            held = source.captured(word)
            for index, each in enumerate(described.captures):
                value = self._top_word(each) if each.top_local else self.captured(held[each.name])
                heap.closures[copy & HANDLE].captures[index] = value
