"""Running the VM one instruction at a time: to count cycles, to watch values, and to stop."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from console.debug.watching.probes import LuaProbe, RamProbe
from console.lua import opcodes as op
from console.lua.chunk import CART
from console.lua.values import HANDLE, NIL
from console.lua.vm.core import Vm
from console.lua.vm.interpreter import step
from console.lua.vm.native import NativeCall
from console.lua.vm.objects import DEAD, LINK_BASE, LINK_SLOT, SUSPENDED, Thread
from console.machine.tally import Tally

# Why it stopped, as bits.
GOING: Final = 0
STEPPED: Final = 1
BREAKPOINT: Final = 2
CHANGED: Final = 4

# How far a step goes.
NO_STEP: Final = 0
ANYWHERE: Final = 1  # to the next instruction of the cart's
INTO: Final = 2
OVER: Final = 3
OUT: Final = 4
EACH_LINE: Final = 5  # of the calls in `activations`, or of all if there is none

_DEEPEST: Final = 100  # callers that are credited with a function's cycles


@final
class Tracer:
    """For one VM. What is kept by instruction is indexed by pc // WIDTH."""

    def __init__(self, vm: Vm) -> None:
        self.vm: Final = vm
        self.lines = vec[i64]([0, 0])  # 0 outside the cart's code
        self.entries = vec[u8](bytes(2))
        self.tally: Final = Tally(vm)  # while `profiling`
        self.totals = vec[i64]()  # by function, with all that it called
        self.credited = vec[i64]()  # by function: when, so that a recursive one counts once
        self.profiling = False
        self.breakpoints = vec[u8]()
        self.watched_ram = vec[RamProbe]()
        self.watched_lua = vec[LuaProbe]()
        self.frozen_ram = vec[RamProbe]()
        self.frozen_lua = vec[LuaProbe]()
        self.activations = vec[i64]()  # pairs of a thread's age and a frame's base
        self.step: i64 = NO_STEP
        self.step_thread = vm.thread
        self.step_base: i64 = 0
        self.step_line: i64 = 0
        self._callers = vec[i64]([0] * _DEEPEST)
        self._depth: i64 = 0

    def break_at(self, instructions: list[int]) -> None:
        self.breakpoints = vec[u8](bytes(max(instructions, default=-1) + 1))
        for instruction in instructions:
            self.breakpoints[instruction] = 1

    def probe(self, watched: list[RamProbe | LuaProbe], frozen: list[RamProbe | LuaProbe]) -> None:
        self.watched_ram = vec[RamProbe]([p for p in watched if isinstance(p, RamProbe)])
        self.watched_lua = vec[LuaProbe]([p for p in watched if isinstance(p, LuaProbe)])
        self.frozen_ram = vec[RamProbe]([p for p in frozen if isinstance(p, RamProbe)])
        self.frozen_lua = vec[LuaProbe]([p for p in frozen if isinstance(p, LuaProbe)])

    def stop_at_each_line(self, activations: list[tuple[int, int]]) -> None:
        self.step = EACH_LINE
        self.activations = vec[i64]([word for pair in activations for word in pair])

    def begin_step(self, step: i64) -> None:
        self._learn_code()
        thread = self.step_thread = self.vm.thread
        self.step_base, self.step_line = thread.base, self.lines[thread.pc // op.WIDTH]
        self.step = step if self.step_line != 0 else i64(ANYWHERE)

    def advance(self, call: NativeCall, until: i64) -> i64:
        """As `interpreter.run`, but it may stop sooner, and says why."""
        self._learn_code()
        vm = self.vm
        self._has_changed(True)
        if self.profiling:
            self.tally.fit()
            self._find_callers()
        now = since = vm.cycles()
        may_stop = len(self.breakpoints) > 0 or self.step != NO_STEP
        probes_ram = len(self.watched_ram) + len(self.frozen_ram) > 0
        probes_lua = len(self.watched_lua) + len(self.frozen_lua) > 0
        reasons, going = i64(GOING), True
        while going:
            thread = vm.thread
            pc, base = thread.pc, thread.base
            call.end = -1  # which a built-in sets; nothing else writes to RAM
            if self.profiling:
                self.tally.step(call)
            else:
                step(call)
            moved = vm.thread is not thread or thread.base != base
            now = vm.cycles()
            if self.profiling and (moved or self.entries[thread.pc // op.WIDTH] != 0):
                self._credit(now - since)
                self._find_callers()
                since = now
            called = call.end != -1
            if (probes_lua or (called and probes_ram)) and self._has_changed(called):
                reasons = CHANGED
            if may_stop:
                reasons |= self._arrival(pc, moved)
            going = now < until and reasons == GOING and not vm.paused
        if self.profiling:
            self._credit(now - since)
        return reasons

    def _has_changed(self, with_ram: bool) -> bool:
        """What is frozen is put back first."""
        vm = self.vm
        if with_ram:
            for ram_probe in self.frozen_ram:
                ram_probe.put_back(vm)
        for lua_probe in self.frozen_lua:
            if lua_probe.differs(vm):
                lua_probe.put_back(vm)
        if with_ram:
            for ram_probe in self.watched_ram:
                if ram_probe.differs(vm):
                    return True
        for lua_probe in self.watched_lua:  # noqa: SIM110 (compiled, any() allocates)
            if lua_probe.differs(vm):
                return True
        return False

    def _arrival(self, last_pc: i64, moved: bool) -> i64:
        """A line begins where Lua's line hook would say: not on the return from a call in it."""
        here = self.vm.thread.pc // op.WIDTH
        line = self.lines[here]
        if INTO <= self.step <= OUT and self._has_left():
            self.step = ANYWHERE
        if line == 0:
            return GOING
        before = here - 1 if moved else last_pc // op.WIDTH
        if self.entries[here] == 0 and before < here and self.lines[before] == line:
            return i64(STEPPED) if self.step == ANYWHERE else i64(GOING)
        reasons = i64(STEPPED) if self._ends_step(line) else i64(GOING)
        if here < len(self.breakpoints) and self.breakpoints[here] != 0:
            reasons |= BREAKPOINT
        return reasons

    def _ends_step(self, line: i64) -> bool:
        thread = self.vm.thread
        if self.step == EACH_LINE:
            age = self.vm.running >> 32
            for index in range(0, i64(len(self.activations)), 2):
                if self.activations[index] == age and self.activations[index + 1] == thread.base:
                    return True
            return len(self.activations) == 0
        if self.step != ANYWHERE and thread is self.step_thread and thread.base == self.step_base:
            return INTO <= self.step <= OVER and line != self.step_line
        return self.step == ANYWHERE or self.step == INTO

    def _has_left(self) -> bool:
        """Whether the function in which the step began has returned or yielded."""
        thread = self.step_thread
        return thread.base < self.step_base or thread.status == SUSPENDED or thread.status == DEAD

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
            self.lines, self.entries = append(self.lines, 0), append(self.entries, 0)
