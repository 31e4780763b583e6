"""For the code's margin: each line's share of the CPU lately, and the lines that have not run."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from console.cartridge.source_map import SourceMap
from console.debug.debugger import Debugger
from console.debug.tracer import Tracer
from console.hardware import costs
from console.hardware.clock import TICKS_A_SECOND
from console.lua import opcodes as op
from console.lua.line_changes import line_changes
from console.machine.machine import Machine

_TICKS = TICKS_A_SECOND // 2  # figures that change faster cannot be read


class LineCounts:
    """It counts every instruction from when it is made until `stop`. Lines are in `source`."""

    def __init__(self, debugger: Debugger) -> None:
        self.debugger = debugger
        self.source = debugger.emulator.machine.cart.source
        self.shares: dict[int, float] = {}  # of the CPU, in the last half second
        self.unrun: set[int] = set()  # lines of functions, none of whose code has run
        self._ran: set[int] = set()
        self._cycles = Counter[int]()
        self._ticks = 0
        self._tracer: Tracer | None = None
        debugger.count_for(self._follow)
        debugger.emulator.listeners.append(self._after_tick)

    def stop(self) -> None:
        self.debugger.counters.remove(self._follow)
        self.debugger.emulator.listeners.remove(self._after_tick)
        self.debugger.update()

    def _follow(self, tracer: Tracer) -> None:
        self.gather()
        self._tracer, self._seen = tracer, _counts(tracer)

    def _after_tick(self, machine: Machine) -> None:
        self._ticks += 1
        if self._ticks == _TICKS:
            self.gather()
            whole = costs.PER_SECOND * _TICKS / TICKS_A_SECOND
            self.shares = {line: cycles / whole for line, cycles in self._cycles.items()}
            self._cycles, self._ticks = Counter(), 0

    def gather(self) -> None:
        """Bring `unrun` up to date."""
        if (tracer := self._tracer) is None:
            return
        self._take_source(self.debugger.emulator.machine.cart.source)
        now = _counts(tracer)
        runs, cycles = now - np.pad(self._seen, ((0, 0), (0, now.shape[1] - self._seen.shape[1])))
        self._seen, with_code = now, set[int]()
        for routine in tracer.vm.program.routines:
            if routine.source is None or routine.source.cart != self.source.cart:
                continue
            lines, first = routine.prototype.lines, routine.entry // op.WIDTH
            heading = routine.prototype.line
            if routine.source is self.source and heading:  # the top level has run long ago
                with_code.update(lines, [heading])
            for index in np.flatnonzero(runs[first : first + len(lines)]).tolist():
                line = self._moved(routine.source, lines[index])
                self._ran.update((line, self._moved(routine.source, heading)))
                self._cycles[line] += int(cycles[first + index])
        self.unrun = with_code - self._ran - {0}

    def _moved(self, old: SourceMap, line: int) -> int:
        return line if old is self.source else line_changes(old.code, self.source.code).follow(line)

    def _take_source(self, new: SourceMap) -> None:
        """After a hot reload the counts stay with their lines. Another cart starts from none."""
        old, self.source = self.source, new
        if old is not new:
            self._ran = {self._moved(old, line) for line in self._ran if old.cart == new.cart}
            self.shares = {self._moved(old, line): share for line, share in self.shares.items()}
            self._cycles, self._ticks = Counter(), 0


def _counts(tracer: Tracer) -> NDArray[np.int64]:
    """How often each instruction has run, and its cycles."""
    tally = tracer.tally
    return np.array([memoryview(tally.runs), memoryview(tally.cycles)], np.int64)
