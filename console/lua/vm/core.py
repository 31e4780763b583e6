"""The VM's state, and how control moves between its frames and threads.

The VM never re-enters itself: a metamethod is a call like any other, and `deliver` completes
whatever instruction it was called for. So it can stop after any instruction.
"""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from console.hardware import costs
from console.hardware.memory import Memory
from console.lua import opcodes as op
from console.lua.faults import out_of_memory
from console.lua.values import FALSE, GAP, HANDLE, NIL, TRUE, is_true
from console.lua.vm.heap import LE, LIMIT, Heap
from console.lua.vm.objects import (
    CLOSURE_SLOT,
    DEAD,
    NORMAL,
    RUNNING,
    Routine,
    Thread,
    link_to,
)
from console.lua.vm.program import Program

FRAME_WEIGHT: Final = 32  # and 8 a slot: the console recursed 42,741 deep, at two slots here
_SLOT_ESTIMATE: Final = 8 + FRAME_WEIGHT // 2


@final
class Vm:
    """`registry` is a table that only the BIOS sees."""

    def __init__(self, memory: Memory, natives: list[str]) -> None:
        self.memory: Final = memory
        self.heap: Final = Heap()
        self.program: Final = Program(self.heap, natives)
        self.next_function = self.program.native("next")
        self.inext_function = self.program.native("inext")
        self.globals = self.heap.new_table(0, 0)
        self.registry = self.heap.new_table(0, 0)
        self.running = self.heap.new_thread(NIL)
        self.thread = self.heap.threads[self.running & HANDLE]
        self.pinned: list[int] = []  # values that Python holds on to
        self.overhead: i64 = 0  # bytes that the console's own state weighs more than ours
        self.deadline: i64 = 0
        self.budget: i64 = 0  # cycles until the deadline
        self.system_cycles: i64 = 0
        self.paused = False

    def cycles(self) -> i64:
        return self.deadline - self.budget

    def charge(self, cycles: i64) -> None:
        """System cycles: what a built-in costs beyond its call."""
        self.budget -= cycles
        self.system_cycles += cycles

    def pause(self) -> None:
        """Stop after this instruction."""
        self.end_stride()
        self.paused = True

    def end_stride(self) -> None:
        """Leave the dispatch loop after this instruction, for a look at the host's clock."""
        self.deadline -= self.budget
        self.budget = 0

    def reserve(self, end: i64) -> None:
        """Make the running thread's stack at least this long."""
        if end > len(self.thread.stack):
            self._grow(end)

    def _grow(self, end: i64) -> None:
        """In small steps, each counted, so that runaway recursion ends where the console's does."""
        if end > LIMIT // 8:
            raise out_of_memory()
        stack = self.thread.stack
        added = end + (end >> 6) + 16 - i64(len(stack))
        self.thread.stack = extend(stack, vec[i64]([NIL] * added))
        self.heap.allocated += added * _SLOT_ESTIMATE

    def routine_at(self, thread: Thread, base: i64) -> Routine:
        return self.heap.closures[thread.stack[base + CLOSURE_SLOT] & HANDLE].routine

    def frame_end(self, thread: Thread) -> i64:
        if thread.base == 0:
            return thread.top
        return thread.base + self.routine_at(thread, thread.base).registers

    def enter(self, position: i64, count: i64) -> None:
        """Call the closure after `position`, with `count` arguments after that."""
        thread, base = self.thread, position + op.CALL_HEADER
        thread.stack[position] = link_to(thread.pc, thread.base)
        self.begin(base, count)

    def begin(self, base: i64, count: i64) -> None:
        thread = self.thread
        routine = self.routine_at(thread, base)
        self.reserve(base + routine.registers)
        for slot in range(base + count, base + routine.parameters):
            thread.stack[slot] = NIL
        thread.pc, thread.base, thread.top = routine.entry, base, base + count

    def deliver(self, first: i64, count: i64) -> None:
        """Complete the instruction before `pc` with the results of the call that it made."""
        thread = self.thread
        word = self.program.code[thread.pc - op.WIDTH]
        opcode, a = word & 0xFF, thread.base + (word >> op.A_SHIFT & op.REGISTER)
        b, c = word >> op.B_SHIFT & op.REGISTER, word >> op.C_SHIFT
        result = thread.stack[first] if count > 0 else NIL
        if opcode == op.CALL or opcode == op.TAIL_CALL:
            self.move(a, first, count, c)
        elif opcode == op.EACH_CALL:
            self.move(a + 3, first, count, b)
        elif op.EQUAL <= opcode <= op.GREATER_EQUAL_K:
            if (is_true(result) != self._was_reversed(opcode, a)) == (b == 1):
                thread.pc += c
        elif opcode == op.CONCAT:
            last = thread.base + c
            while thread.stack[last] == GAP:
                last -= 1
            thread.stack[last] = result
            thread.pc -= op.WIDTH  # go on with the operands that are left, at no more cost
            self.budget += word >> op.COST_SHIFT & 0xFF
        elif not op.SET_FIELD <= opcode <= op.SET_INDEX:
            thread.stack[a] = result

    def _was_reversed(self, opcode: i64, a: i64) -> bool:
        """Without __le, Lua takes `a<=b` for `not (b<a)`."""
        stack, heap = self.thread.stack, self.heap
        if opcode == op.LESS_EQUAL:
            other = stack[self.thread.base + self.program.code[self.thread.pc - 1]]
            if heap.metamethod(other, LE) != NIL:
                return False
        elif opcode != op.LESS_EQUAL_K and opcode != op.GREATER_EQUAL_K:
            return False
        return heap.metamethod(stack[a], LE) == NIL

    def move(self, target: i64, first: i64, count: i64, wanted: i64) -> None:
        """Copy values down the stack, padded or cut to `wanted` unless that is OPEN."""
        thread = self.thread
        if wanted == op.OPEN:
            wanted = count
            thread.top = target + count
            self.budget -= costs.moved(count)
        stack = thread.stack
        for offset in range(wanted):
            stack[target + offset] = stack[first + offset] if offset < count else NIL

    def switch_to(self, thread: i64) -> None:
        self.running = thread
        self.thread = self.heap.threads[thread & HANDLE]
        self.thread.status = RUNNING

    def resume(self, coroutine: i64, first: i64, count: i64) -> None:
        """Hand values to a suspended coroutine, as its arguments or as yield's results."""
        resumer, stack = self.running, self.thread.stack
        self.thread.status = NORMAL
        self.switch_to(coroutine)
        self.thread.resumer = resumer
        position = self._carry(stack, first, count, 0)
        if self.thread.pc == 0:
            self.thread.top = position + count
        else:
            self.deliver(position, count)

    def suspend(self, status: i64, succeeded: bool, first: i64, count: i64) -> None:
        """Go back to the resumer, whose coresume gives `succeeded` and these values."""
        left = self.thread
        left.status = status
        self.switch_to(left.resumer)
        left.resumer = NIL
        position = self._carry(left.stack, first, count, 1)
        self.thread.stack[position] = TRUE if succeeded else FALSE
        self.deliver(position, count + 1)

    def exit(self) -> None:
        """The thread's function has returned; its results are at the bottom of the stack."""
        if self.thread.resumer != NIL:
            self.suspend(DEAD, True, 0, self.thread.top)
        else:
            self.thread.status = DEAD
            self.pause()

    def _carry(self, stack: vec[i64], first: i64, count: i64, gap: i64) -> i64:
        """Bring values from another stack to above the running frame, after a gap."""
        position = self.frame_end(self.thread)
        self.reserve(position + gap + count)
        for offset in range(count):
            self.thread.stack[position + gap + offset] = stack[first + offset]
        return position

    def start(self, function: i64, arguments: list[int]) -> None:
        """Run a function on a new thread that nothing resumed."""
        if self.thread.status == RUNNING:
            self.thread.status = NORMAL
        self.switch_to(self.heap.new_thread(function))
        self.reserve(op.CALL_HEADER + len(arguments))
        for argument in arguments:
            self.thread.stack[self.thread.top] = argument
            self.thread.top += 1
