"""The heap as a run of words, and back. Garbage is saved too, so that collections fall the same."""

import array
from typing import Final, NamedTuple, final

from librt.vecs import append, vec
from mypy_extensions import i64

from console.errors import StateError
from console.lua.values import GAP, HANDLE, NATIVE, NIL, TABLE, THREAD, kind_of
from console.lua.vm.core import Vm
from console.lua.vm.heap import Heap
from console.lua.vm.objects import DEAD, Closure, Thread
from console.lua.vm.pool import LIVE, Pool
from console.lua.vm.table import LONGEST, NEXT, NODE, NOWHERE, Table

_MOST: Final = 1 << 24


class PackedHeap(NamedTuple):
    words: bytes
    strings: bytes
    roots: list[int]


def packed_heap(vm: Vm) -> PackedHeap:
    heap, out = vm.heap, _Writer()
    out.pool(heap.strings.pool)
    for text in heap.strings.texts:
        out.word(len(text))
    out.pool(heap.cell_pool)
    out.words(heap.cells, len(heap.cells))
    out.pool(heap.table_pool)
    for handle in range(i64(len(heap.tables))):
        if heap.table_pool.states[handle] == LIVE:
            out.table(heap.tables[handle])
    out.pool(heap.closure_pool)
    for handle in range(i64(len(heap.closures))):
        if heap.closure_pool.states[handle] == LIVE:
            out.word(heap.closures[handle].routine.number)
            captures = heap.closures[handle].captures
            out.words(captures, len(captures))
    out.pool(heap.thread_pool)
    for handle in range(i64(len(heap.threads))):
        if heap.thread_pool.states[handle] == LIVE:
            out.thread(heap.threads[handle])
    roots: list[int] = [vm.globals, vm.registry, vm.running]
    return PackedHeap(bytes(memoryview(out.all)), b"".join(heap.strings.texts), roots)


@final
class _Writer:
    def __init__(self) -> None:
        self.all = vec[i64]()

    def word(self, word: i64) -> None:
        self.all = append(self.all, word)

    def words(self, words: vec[i64], count: i64) -> None:
        out = append(self.all, count)
        for index in range(count):
            out = append(out, words[index])
        self.all = out

    def pool(self, pool: Pool) -> None:
        self.word(len(pool.states))
        for state in pool.states:
            self.word(1 if state == LIVE else 0)

    def table(self, table: Table) -> None:
        self.words(table.array, table.size)
        self.word(table.meta)
        self.word(table.slots)
        self.word(table.free)
        if table.slots > 0:
            self.words(table.nodes, table.slots * NODE)

    def thread(self, thread: Thread) -> None:
        self.words(thread.stack, len(thread.stack))
        for word in (thread.pc, thread.base, thread.top, thread.status, thread.resumer):
            self.word(word)


@final
class Restorer:
    """Fills a new VM: first `strings`, which linking needs, and then `rest`."""

    def __init__(self, vm: Vm, blob: bytes) -> None:
        self.vm = vm
        self.require(len(blob) % 8 == 0)
        self.all = vec[i64](array.array("q", blob))
        self.position: i64 = 0
        self.values = vec[i64]()  # every Lua value read, to be checked when all pools are known

    def strings(self, text: bytes) -> None:
        heap, start, in_use = self.vm.heap, i64(0), self.words()
        texts: list[bytes] = []
        for _handle in range(i64(len(in_use))):
            end = start + self.word(0, len(text))
            texts.append(text[start:end])
            start = end
        self.require(heap.strings.restore(in_use, texts))
        heap.learn_known()

    def rest(self, roots: list[int]) -> None:
        vm, heap = self.vm, self.vm.heap
        heap.cell_pool, heap.cells = self.pool(), self.words()
        self.require(len(heap.cells) == len(heap.cell_pool.states))
        for handle in range(i64(len(heap.cells))):
            if heap.cell_pool.states[handle] == LIVE:
                self.value(heap.cells[handle])
        heap.table_pool = self.pool()
        heap.tables = vec[Table]([self.table(state) for state in heap.table_pool.states])
        heap.closure_pool = self.pool()
        heap.closures = vec[Closure]([self.closure(state) for state in heap.closure_pool.states])
        heap.thread_pool = self.pool()
        heap.threads = vec[Thread]([self.thread(state) for state in heap.thread_pool.states])
        self.require([kind_of(self.value(root)) for root in roots] == [TABLE, TABLE, THREAD])
        self.check_values(heap)
        vm.globals, vm.registry, vm.running = roots
        vm.thread = heap.threads[vm.running & HANDLE]
        self.check_resumers(heap)

    def require(self, holds: bool) -> None:
        if not holds:
            raise StateError("the state is damaged: its Lua heap does not hold together")

    def word(self, low: i64, high: i64) -> i64:
        self.require(self.position < len(self.all) and low <= self.all[self.position] <= high)
        self.position += 1
        return self.all[self.position - 1]

    def words(self) -> vec[i64]:
        count = self.word(0, len(self.all) - self.position - 1)
        self.position += count
        return self.all[self.position - count : self.position]

    def value(self, value: i64) -> i64:
        if value > GAP:
            self.values = append(self.values, value)
        return value

    def value_list(self) -> vec[i64]:
        values = self.words()
        for value in values:
            self.value(value)
        return values

    def optional(self, kind: i64) -> i64:
        value = self.value(self.word(NIL, 1 << 60))
        self.require(value == NIL or kind_of(value) == kind)
        return value

    def pool(self) -> Pool:
        pool = Pool()
        pool.restore(self.words())
        return pool

    def table(self, state: i64) -> Table:
        table = Table()
        if state != LIVE:
            return table
        table.array, table.meta = self.value_list(), self.optional(TABLE)
        table.size, table.slots = len(table.array), self.word(0, _MOST)
        table.mask, table.free = max(table.slots - 1, 0), self.word(0, table.slots * NODE)
        self.require(len(table.array) <= LONGEST and table.slots & table.mask == 0)
        if table.slots > 0:
            table.nodes = self.value_list()
            self.require(len(table.nodes) == table.slots * NODE and table.free % NODE == 0)
            self.check_chains(table)
        return table

    def check_chains(self, table: Table) -> None:
        """No chain may run in a circle. Each node is marked with the start that first led to it."""
        reached = vec[i64]([NOWHERE] * len(table.nodes))
        for start in range(0, i64(len(table.nodes)), NODE):
            node = start if reached[start] == NOWHERE else NOWHERE
            while node != NOWHERE and reached[node] == NOWHERE:
                reached[node], node = start, table.nodes[node + NEXT]
                self.require(node == NOWHERE or (0 <= node < len(reached) and node % NODE == 0))
            self.require(node == NOWHERE or reached[node] != start)

    def closure(self, state: i64) -> Closure:
        routines = self.vm.program.routines
        closure = Closure(routines[self.word(0, len(routines) - 1) if state == LIVE else 0])
        if state == LIVE:
            closure.captures = self.value_list()
            self.require(len(closure.captures) == len(closure.routine.captures))
        return closure

    def thread(self, state: i64) -> Thread:
        thread = Thread()
        if state == LIVE:
            thread.stack = self.value_list()
            thread.pc = self.word(0, len(self.vm.program.code)) & ~1
            thread.base, thread.top = self.word(0, len(thread.stack)), self.word(0, _MOST)
            thread.status, thread.resumer = self.word(0, DEAD), self.optional(THREAD)
        return thread

    def check_values(self, heap: Heap) -> None:
        for value in self.values:
            pool, handle = heap.pool_of(value), value & HANDLE
            if pool is None:
                self.require(kind_of(value) == NATIVE and handle < len(self.vm.program.natives))
            else:
                self.require(handle < len(pool.states) and pool.states[handle] == LIVE)

    def check_resumers(self, heap: Heap) -> None:
        thread = self.vm.thread
        for _ in range(len(heap.threads)):
            if thread.resumer != NIL:
                thread = heap.threads[thread.resumer & HANDLE]
        self.require(thread.resumer == NIL)
