"""The mark-and-sweep collector. What it marks, it weighs: that is stat(0), and the 2 MiB limit."""

from typing import Final, final

from librt.strings import BytesWriter
from librt.vecs import extend, vec
from mypy_extensions import i64

from console.lua import opcodes as op
from console.lua.faults import out_of_memory
from console.lua.values import (
    CELL,
    CLOSURE,
    DEAD_KEY,
    HANDLE,
    KIND_SHIFT,
    NATIVE,
    NIL,
    STRING,
    THREAD,
    kind_of,
)
from console.lua.vm.core import FRAME_WEIGHT, Vm
from console.lua.vm.heap import (
    CELL_WEIGHT,
    LIMIT,
    MODE,
    STRING_WEIGHT,
    THREAD_WEIGHT,
    Heap,
)
from console.lua.vm.objects import DEAD, FIRST_STACK, Thread
from console.lua.vm.pool import LIVE, MARKED, Pool
from console.lua.vm.table import NODE, VALUE, Table

_LEAST_GAP: Final = 32 << 10  # so that a cart close to the limit is not collected at every step
USUAL_GAP: Final = 256 << 10
_SPARE_SLOTS: Final = 512  # above any frame's registers
_LARGEST_KEPT: Final = 128  # words of a dead table's storage that are worth using again
_NO_POOL: Final = Pool()


def collect(vm: Vm, live_end: i64 = -1) -> bool:
    """`live_end` is where the running thread's stack is dead from, if the caller knows.

    Returns whether a second collection is sure to find the same. With weak tables it is not.
    """
    heap, marker = vm.heap, _Marker(vm, live_end)
    marker.mark_roots()
    marker.clear_weak()
    _sweep(heap)
    live = marker.weight + vm.program.weight + vm.overhead
    heap.allocated = heap.live = live
    heap.threshold = max(min(2 * live + USUAL_GAP, LIMIT), live + _LEAST_GAP)
    if live > LIMIT:
        raise out_of_memory()
    return not marker.met_weak


def live_weight(vm: Vm) -> i64:
    """What stat(0) would find, with nothing freed."""
    marker = _Marker(vm, -1)
    marker.mark_roots()
    for pool in vm.heap.pools():
        pool.unmark()
    return marker.weight + vm.program.weight + vm.overhead


@final
class _Marker:
    """With a work list: recursion would overflow the host's stack on a long chain."""

    def __init__(self, vm: Vm, live_end: i64) -> None:
        self.vm: Final = vm
        self.heap: Final = vm.heap
        self.live_end = live_end
        self.weight: i64 = 0
        self.pools: Final = vec[Pool](
            [vm.heap.pool_of(kind << KIND_SHIFT) or _NO_POOL for kind in range(i64(CELL + 1))]
        )
        self.waiting = vec[i64]([NIL] * 64)
        self.pending: i64 = 0
        self.weak_keyed: list[Table] = []
        self.to_clear: list[Table] = []
        self.met_weak = False

    def mark_roots(self) -> None:
        vm = self.vm
        for string in self.heap.known:
            self.mark(string)
        for string in vm.program.constants:
            self.mark(string)
        for root in [vm.globals, vm.registry, vm.running, *vm.pinned]:
            self.mark(root)
        while self.pending > 0:
            while self.pending > 0:
                self.pending -= 1
                self.traverse(self.waiting[self.pending])
            for table in self.weak_keyed:  # a value lives only if its key does
                for node in range(0, table.slots * NODE, NODE):
                    if not self.is_dead(table.nodes[node]):
                        self.mark(table.nodes[node + VALUE])

    def is_dead(self, value: i64) -> bool:
        """Whether it is on the heap, and has not been marked."""
        kind = kind_of(value)
        return kind > 0 and kind != NATIVE and self.pools[kind].states[value & HANDLE] == LIVE

    def mark(self, value: i64) -> None:
        if not self.is_dead(value):
            return
        self.pools[kind_of(value)].states[value & HANDLE] = MARKED
        if kind_of(value) == STRING:
            self.weight += STRING_WEIGHT + len(self.heap.strings.texts[value & HANDLE])
            return
        if self.pending == len(self.waiting):
            self.make_room()
        self.waiting[self.pending] = value
        self.pending += 1

    def make_room(self) -> None:
        self.waiting = extend(self.waiting, self.waiting)

    def traverse(self, value: i64) -> None:
        heap, handle = self.heap, value & HANDLE
        if kind_of(value) == CLOSURE:
            self.weight += heap.closures[handle].routine.closure_weight
            for captured in heap.closures[handle].captures:
                self.mark(captured)
        elif kind_of(value) == CELL:
            self.weight += CELL_WEIGHT
            self.mark(heap.cells[handle])
        elif kind_of(value) == THREAD:
            self.traverse_thread(heap.threads[handle])
        else:
            self.traverse_table(heap.tables[handle])

    def traverse_table(self, table: Table) -> None:
        self.weight += table.weight()
        if _is_large(table):
            table.trim()
        weak_keys = weak_values = False
        if table.meta != NIL:
            self.mark(table.meta)
            mode = self.heap.table(table.meta).field(self.heap.known[MODE])
            if kind_of(mode) == STRING:
                weak_keys, weak_values = b"k" in self.heap.text(mode), b"v" in self.heap.text(mode)
                self.met_weak = True
        for index in range(table.size):
            self.hold(table.array[index], weak_values)
        emptied = False
        for node in range(0, table.slots * NODE, NODE):
            key, value = table.nodes[node], table.nodes[node + VALUE]
            if value != NIL:
                self.hold(key, weak_keys)
                self.hold(value, weak_keys or weak_values)
            elif kind_of(key) > 0:
                emptied = True
        if weak_keys and not weak_values:
            self.weak_keyed.append(table)
        if weak_keys or weak_values or emptied:
            self.to_clear.append(table)

    def hold(self, value: i64, weakly: bool) -> None:
        """To a weak table a string is a value, like a number, and stays."""
        if not weakly or kind_of(value) == STRING:
            self.mark(value)

    def traverse_thread(self, thread: Thread) -> None:
        end = self.stack_end(thread)
        self.weight += THREAD_WEIGHT + 8 * end + FRAME_WEIGHT * thread.depth()
        self.mark(thread.resumer)
        if len(thread.stack) > 2 * (end + _SPARE_SLOTS):
            thread.stack = thread.stack[: end + _SPARE_SLOTS]
        stack = thread.stack
        for slot in range(end):
            self.mark(stack[slot])
        for slot in range(end, i64(len(stack))):
            stack[slot] = NIL  # or a later frame would find handles that have been freed

    def stack_end(self, thread: Thread) -> i64:
        if thread is self.vm.thread and self.live_end >= 0:
            return self.live_end
        word = self.vm.program.code[thread.pc] if thread.status != DEAD else i64(0)
        end = self.vm.frame_end(thread)
        if word >> op.B_SHIFT & op.REGISTER == op.OPEN or word & 0xFF == op.ENTER_VARARGS:
            end = max(end, thread.top)
        return min(end, i64(len(thread.stack)))

    def clear_weak(self) -> None:
        for table in self.to_clear:
            for index in range(table.size):
                if self.is_dead(table.array[index]):
                    table.array[index] = NIL
            for node in range(0, table.slots * NODE, NODE):
                if self.is_dead(table.nodes[node]):
                    table.nodes[node] = DEAD_KEY
                if table.nodes[node] == DEAD_KEY or self.is_dead(table.nodes[node + VALUE]):
                    table.nodes[node + VALUE] = NIL


def _is_large(table: Table) -> bool:
    return len(table.array) + len(table.nodes) > _LARGEST_KEPT


def _sweep(heap: Heap) -> None:
    heap.strings.drop_unmarked()
    for status in range(i64(len(heap.status_names))):
        heap.status_names[status] = NIL
    heap.draft = BytesWriter()  # it may have grown to hold the longest string
    for handle in range(i64(len(heap.tables))):
        if heap.table_pool.states[handle] == LIVE and _is_large(heap.tables[handle]):
            heap.tables[handle] = Table()
    threads, states = heap.threads, heap.thread_pool.states
    for handle in range(i64(len(threads))):
        if states[handle] == LIVE and len(threads[handle].stack) > FIRST_STACK:
            threads[handle].stack = vec[i64]()
    for pool in heap.pools():
        pool.sweep()
