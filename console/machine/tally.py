"""Running the VM one instruction at a time, to count how often each runs and what it costs."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from console.lua import opcodes as op
from console.lua.vm.core import Vm
from console.lua.vm.interpreter import step
from console.lua.vm.native import NativeCall


@final
class Tally:
    """For one VM, by pc // WIDTH. A built-in's cycles go to the instruction that called it."""

    def __init__(self, vm: Vm) -> None:
        self.vm: Final = vm
        self.runs = vec[i64]()
        self.cycles = vec[i64]()
        self.loops = vec[i64]()  # the runs that came of a jump back

    def advance(self, call: NativeCall, until: i64) -> None:
        """As `interpreter.run`."""
        self.fit()
        vm, paused = self.vm, False
        while vm.cycles() < until and not paused:
            self.step(call)
            paused = vm.paused

    def fit(self) -> None:
        """Make room for the code that has been linked since the last time."""
        while len(self.runs) * op.WIDTH < len(self.vm.program.code):
            self.runs, self.cycles = append(self.runs, 0), append(self.cycles, 0)
            self.loops = append(self.loops, 0)

    def step(self, call: NativeCall) -> None:
        """As `interpreter.step`."""
        vm, thread = self.vm, self.vm.thread
        pc, base, before = thread.pc, thread.base, vm.cycles()
        here = pc // op.WIDTH
        self.runs[here] += 1
        step(call)
        self.cycles[here] += vm.cycles() - before
        if thread.pc <= pc and thread.base == base and vm.program.code[pc] & 0xFF != op.TAIL_CALL:
            self.loops[thread.pc // op.WIDTH] += 1
