"""Running the VM one instruction at a time: to count cycles, to watch bytes, and to stop."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from console.hardware.memory import WRITTEN
from console.lua import opcodes as op
from console.lua.chunk import CART
from console.lua.values import HANDLE, NIL
from console.lua.vm.core import Vm
from console.lua.vm.interpreter import run
from console.lua.vm.native import NativeCall
from console.lua.vm.objects import DEAD, LINK_BASE, LINK_SLOT, SUSPENDED, Thread

# Why it stopped.
GOING: Final = 0
STEPPED: Final = 1
BREAKPOINT: Final = 2
WATCHPOINT: Final = 3

# How far a step goes.
NO_STEP: Final = 0
ANYWHERE: Final = 1  # to the next instruction of the cart's
INTO: Final = 2
OVER: Final = 3
OUT: Final = 4

NOTICED: Final = 4  # in `Memory.touched`, in place of a WRITTEN that has stopped the run
_DEEPEST: Final = 100  # callers that are credited with a function's cycles


@final
class Tracer:
    """For one VM. What is kept by instruction is indexed by pc // WIDTH."""

    def __init__(self, vm: Vm) -> None:
        self.vm = vm
        self.lines = vec[i64]([0, 0])  # 0 outside the cart's code
        self.entries = vec[u8](bytes(2))
        self.cycles = vec[i64]([0, 0])
        self.totals = vec[i64]()  # by function, with all that it called
        self.credited = vec[i64]()  # by function: when, so that a recursive one counts once
        self.profiling = False
        self.breakpoints = vec[u8]()  # by line
        self.watched = vec[i64]()  # pairs of an address and its last value
        self.frozen = vec[i64]()  # likewise
        self.written: i64 = 0  # the address that hit a watchpoint
        self.overwritten: i64 = 0
        self.step: i64 = NO_STEP
        self.step_thread = vm.thread
        self.step_base: i64 = 0
        self.step_line: i64 = 0
        self._callers = vec[i64]([0] * _DEEPEST)
        self._depth: i64 = 0

    def aim(self, breakpoints: set[int], watched: set[int], frozen: dict[int, int]) -> None:
        self.breakpoints = vec[u8](bytes(max(breakpoints, default=-1) + 1))
        for line in breakpoints:
            self.breakpoints[line] = 1
        self.watched = vec[i64]([word for address in sorted(watched) for word in (address, 0)])
        self.frozen = vec[i64]([word for pair in frozen.items() for word in pair])

    def begin_step(self, step: i64) -> None:
        self._learn_code()
        thread = self.step_thread = self.vm.thread
        self.step_base, self.step_line = thread.base, self.lines[thread.pc // op.WIDTH]
        self.step = step if self.step_line != 0 else i64(ANYWHERE)

    def advance(self, call: NativeCall, until: i64) -> i64:
        """As `interpreter.run`, but it may stop sooner, and says why."""
        self._learn_code()
        self._hold_frozen()
        self._settle_watched()
        self._find_callers()
        vm = self.vm
        now = since = vm.cycles()
        guarded = len(self.watched) + len(self.frozen) > 0
        may_stop = len(self.breakpoints) > 0 or self.step != NO_STEP
        reason, paused = i64(GOING), False
        while now < until and reason == GOING and not paused:
            thread = vm.thread
            pc, base = thread.pc, thread.base
            run(call, now - 1)
            paused = vm.paused
            moved = vm.thread is not thread or thread.base != base
            if self.profiling:
                self.cycles[pc // op.WIDTH] += vm.cycles() - now
                if moved or self.entries[thread.pc // op.WIDTH] != 0:
                    self._credit(vm.cycles() - since)
                    self._find_callers()
                    since = vm.cycles()
            now = vm.cycles()
            if guarded and self._watched_was_written():
                reason = WATCHPOINT
            elif may_stop:
                reason = self._arrival(pc, moved)
            if guarded:
                self._hold_frozen()
        if self.profiling:
            self._credit(now - since)
        if reason != GOING:
            self.step = NO_STEP
        return reason

    def _arrival(self, last_pc: i64, moved: bool) -> i64:
        """A line begins where Lua's line hook would say: not on the return from a call in it."""
        thread = self.vm.thread
        here = thread.pc // op.WIDTH
        line = self.lines[here]
        if self.step > ANYWHERE and self._has_left():
            self.step = ANYWHERE
        if line == 0:
            return GOING
        if self.step == ANYWHERE:
            return STEPPED
        before = here - 1 if moved else last_pc // op.WIDTH
        if self.entries[here] == 0 and before < here and self.lines[before] == line:
            return GOING
        if line < len(self.breakpoints) and self.breakpoints[line] != 0:
            return BREAKPOINT
        if thread is self.step_thread and thread.base == self.step_base:
            stops = INTO <= self.step <= OVER and line != self.step_line
        else:
            stops = self.step == INTO
        return i64(STEPPED) if stops else i64(GOING)

    def _has_left(self) -> bool:
        """Whether the function in which the step began has returned or yielded."""
        thread = self.step_thread
        return thread.base < self.step_base or thread.status == SUSPENDED or thread.status == DEAD

    def _hold_frozen(self) -> None:
        for index in range(0, i64(len(self.frozen)), 2):
            self.vm.memory.set_byte(self.frozen[index], self.frozen[index + 1])

    def _settle_watched(self) -> None:
        """What the console or the user wrote in the meantime stops nothing."""
        for index in range(0, i64(len(self.watched)), 2):
            self._was_written(index)

    def _watched_was_written(self) -> bool:
        found = False
        for index in range(0, i64(len(self.watched)), 2):
            old = self.watched[index + 1]
            if self._was_written(index) and not found:
                found, self.written, self.overwritten = True, self.watched[index], old
        return found

    def _was_written(self, index: i64) -> bool:
        """The value is compared too, since rnd() and reset() write without a note."""
        memory, address = self.vm.memory, self.watched[index]
        marks = i64(memory.touched[address])
        if marks & WRITTEN == 0 and memory.byte(address) == self.watched[index + 1]:
            return False
        if marks & WRITTEN != 0:
            memory.touched[address] = u8(marks & ~WRITTEN | NOTICED)
        self.watched[index + 1] = memory.byte(address)
        return True

    def _find_callers(self) -> None:
        vm, depth = self.vm, i64(0)
        thread: Thread = vm.thread
        base = thread.base
        while depth < _DEEPEST and (base > 0 or thread.resumer != NIL):
            if base > 0:
                self._callers[depth] = vm.routine_at(thread, base).number
                base = ~thread.stack[base + LINK_SLOT] & LINK_BASE
                depth += 1
            else:
                thread = vm.heap.threads[thread.resumer & HANDLE]
                base = thread.base
        self._depth = depth

    def _credit(self, cycles: i64) -> None:
        now = self.vm.cycles()
        for depth in range(self._depth):
            number = self._callers[depth]
            if self.credited[number] != now:
                self.credited[number] = now
                self.totals[number] += cycles

    def _learn_code(self) -> None:
        """Keep up with the program, which the prompt lengthens and shortens."""
        program = self.vm.program
        for number in range(i64(len(self.totals)), i64(len(program.routines))):
            self.totals, self.credited = append(self.totals, 0), append(self.credited, -1)
            routine = program.routines[number]
            if routine.origin == CART:
                self._learn_lines(routine.entry // op.WIDTH, routine.prototype.lines)
        self._lengthen(len(program.code) // op.WIDTH + 1)

    def _learn_lines(self, first: i64, lines: list[int]) -> None:
        self._lengthen(first + len(lines))
        self.entries[first] = 1
        for offset in range(i64(len(lines))):
            # A frame has no settled place until its `...` has been moved.
            if self.vm.program.code[(first + offset) * op.WIDTH] & 0xFF != op.ENTER_VARARGS:
                self.lines[first + offset] = lines[offset]

    def _lengthen(self, length: i64) -> None:
        while len(self.lines) < length:
            self.lines, self.cycles = append(self.lines, 0), append(self.cycles, 0)
            self.entries = append(self.entries, 0)
