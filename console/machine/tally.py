"""Running the VM one instruction at a time, to count how often each runs and what it costs."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from console.lua.vm.core import Vm
from console.lua.vm.interpreter import step
from console.lua.vm.native import NativeCall


@final
class Tally:
    """For one VM, by pc. A built-in's cycles go to the instruction that called it."""

    def __init__(self, vm: Vm) -> None:
        self.vm = vm
        self.runs = vec[i64]()
        self.cycles = vec[i64]()
        self.repeats = vec[i64]()  # of a function's first instruction, with no new call

    def advance(self, call: NativeCall, until: i64) -> None:
        """As `interpreter.run`."""
        vm = self.vm
        while len(self.runs) < len(vm.program.code):
            self.runs, self.cycles = append(self.runs, 0), append(self.cycles, 0)
            self.repeats = append(self.repeats, 0)
        now, paused = vm.cycles(), False
        while now < until and not paused:
            thread = vm.thread
            pc, base = thread.pc, thread.base
            entry = vm.routine_at(thread, base).entry if base > 0 else i64(-1)
            self.runs[pc] += 1
            step(call)
            self.cycles[pc] += vm.cycles() - now
            if thread.pc == entry and thread.base == base:
                self.repeats[entry] += 1
            now, paused = vm.cycles(), vm.paused
