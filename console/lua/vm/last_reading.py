"""What stat(0) last found, so that asking again at once needs no second collection.

stat(0) costs 32 cycles, and a collection takes the host as long as thousands. So after each one the
interpreter runs a few instructions singly, and checks that none could change what is reachable.
Other code pays nothing for this, as it would for a write barrier.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from console.lua import opcodes as op
from console.lua.values import HANDLE, NIL, TABLE, kind_of
from console.lua.vm.collector import collect
from console.lua.vm.core import Vm
from console.lua.vm.objects import CLOSURE_SLOT

_WATCHED_STEPS: Final = 64


@final
class LastReading:
    def __init__(self, vm: Vm) -> None:
        self.vm: Final = vm
        self.steps_left: i64 = 0  # while above 0, nothing on the heap has changed since
        self.harmless_calls: i64 = 0  # of stat(), which changes nothing that is reachable
        self.collections: i64 = 0  # that readings have needed
        self._stack = vec[i64]()
        self._depth: i64 = 0

    def read(self, live_end: i64) -> i64:
        """The bytes that are in use. `live_end` is where the running thread's stack ends."""
        vm, thread = self.vm, self.vm.thread
        if self._still_holds(live_end):
            for slot in range(live_end, i64(len(thread.stack))):
                thread.stack[slot] = NIL  # as a collection does
            self.steps_left = _WATCHED_STEPS
        else:
            self.collections += 1
            self.steps_left = _WATCHED_STEPS if collect(vm, live_end) else 0
            self._stack, self._depth = thread.stack[:live_end], thread.depth()
        vm.end_stride()
        return vm.heap.live

    def _still_holds(self, live_end: i64) -> bool:
        heap, thread = self.vm.heap, self.vm.thread
        if self.steps_left == 0 or heap.allocated != heap.live or live_end != len(self._stack):
            return False
        for slot in range(live_end):
            old, new = self._stack[slot], thread.stack[slot]
            if old != new and max(kind_of(old), kind_of(new)) > 0:
                return False
        return thread.depth() == self._depth

    def before_step(self) -> None:
        """Forget the reading unless the next instruction at most puts a number over a number."""
        vm, thread = self.vm, self.vm.thread
        word, k = vm.program.code[thread.pc], vm.program.code[thread.pc + 1]
        opcode, a = word & 0xFF, thread.base + (word >> op.A_SHIFT & op.REGISTER)
        b, c = thread.base + (word >> op.B_SHIFT & op.REGISTER), word >> op.C_SHIFT
        self.steps_left -= 1
        if opcode == op.SET_GLOBAL:
            old = self._field(vm.globals, k)
        elif opcode == op.SET_INDEX:
            old = self._field(thread.stack[b], thread.stack[thread.base + c])
        elif opcode == op.SET_FIELD or opcode == op.INIT_FIELD:
            old = self._field(thread.stack[b], k)
        elif opcode == op.SET_CELL:
            old = vm.heap.cells[thread.stack[b] & HANDLE]
        elif opcode == op.SET_CAPTURED_CELL:
            cell = vm.heap.captured(thread.stack[thread.base + CLOSURE_SLOT], c)
            old = vm.heap.cells[cell & HANDLE]
        elif opcode == op.SET_LIST or opcode == op.EACH_CALL or opcode == op.EXIT:
            old = NIL
        else:
            return
        if old >= NIL or thread.stack[a] >= NIL:
            self.steps_left = 0

    def _field(self, owner: i64, key: i64) -> i64:
        return self.vm.heap.table(owner).get(key) if kind_of(owner) == TABLE else NIL
