"""Where the cycles go, by function and by line. Every instruction is counted; none is sampled."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from console.debug.debugger import Debugger
from console.debug.inspector import function_name
from console.debug.tracer import Tracer
from console.hardware import costs, p8scii
from console.lua import opcodes as op
from console.lua.vm.objects import Routine
from console.machine.machine import Machine

_REPORTED = 20
_START = 2  # the instructions with which every thread begins

Counts = NDArray[np.int64]


class Spot(NamedTuple):
    """A function with its name, or a line with its text. `line` counts included lines."""

    text: str
    file: str
    file_line: int
    line: int


_BIOS = Spot("(game loop, foreach)", "", 0, 0)


class Profiler:
    """A built-in's cycles go to the line that called it. Call `gather` before reading."""

    def __init__(self, debugger: Debugger) -> None:
        self.debugger = debugger
        self.own: Counter[Spot] = Counter()
        self.total: Counter[Spot] = Counter()  # with what each function called
        self.lines: Counter[Spot] = Counter()
        self.frames = 0
        self._tracer: Tracer | None = None

    def start(self) -> None:
        self.debugger.count_for(self._follow)
        self.debugger.emulator.listeners.append(self._after_tick)

    def stop(self) -> None:
        self.gather()
        self._tracer = None
        self.debugger.counters.remove(self._follow)
        self.debugger.emulator.listeners.remove(self._after_tick)
        self.debugger.update()

    def clear(self) -> None:
        self.gather()
        self.own, self.total, self.lines, self.frames = Counter(), Counter(), Counter(), 0

    def _follow(self, tracer: Tracer) -> None:
        self.gather()
        self._tracer, self._seen = tracer, _counts(tracer)

    def _after_tick(self, machine: Machine) -> None:
        self.frames += machine.wants_input and machine.clock.frames > 0 and not machine.error

    def gather(self) -> None:
        if (tracer := self._tracer) is None:
            return
        counts = _counts(tracer)
        cycles, totals = map(_added, counts, self._seen)
        self._seen = counts
        self.own += Counter({_BIOS: int(cycles[:_START].sum())})
        for routine, total in zip(tracer.vm.program.routines, totals.tolist(), strict=False):
            own = cycles[routine.entry // op.WIDTH :][: len(routine.prototype.lines)]
            if total or own.any():
                self._add(routine, own, total)

    def _add(self, routine: Routine, cycles: Counts, total: int) -> None:
        """`cycles` are by instruction."""
        if (source := routine.source) is None:
            self.own[_BIOS] += int(cycles.sum())
            return
        first = max(routine.prototype.line, 1)
        function = Spot(function_name(routine), *source.locate(first), first)
        self.own[function] += int(cycles.sum())
        self.total[function] += total
        by_line = np.bincount(routine.prototype.lines, cycles)
        for line in np.flatnonzero(by_line).tolist():
            text = p8scii.printable(source.text(line).strip()[:100])
            self.lines[Spot(text, *source.locate(line), line)] += int(by_line[line])

    def report(self) -> str:
        """For a terminal."""
        self.gather()
        whole = max(self.own.total(), 1)
        share = whole * self.debugger.emulator.machine.clock.fps / costs.PER_SECOND
        rows = [
            f"{whole:,} cycles in {self.frames:,} frames, start-up included: "
            f"{share / max(self.frames, 1):.1%} of the CPU",
            f"\n{'own':>13} {'':6} {'with calls':>13} {'':6}  function",
        ]
        for spot, own in self.own.most_common(_REPORTED):
            total = max(self.total[spot], own)
            figures = f"{own:13,} {own / whole:6.1%} {total:13,} {total / whole:6.1%}"
            rows.append(f"{figures}  {spot.text}  {_place(spot)}".rstrip())
        rows.append(f"\n{'cycles':>13} {'':6}  line")
        for spot, own in self.lines.most_common(_REPORTED):
            rows.append(f"{own:13,} {own / whole:6.1%}  {_place(spot)}: {spot.text}")
        return "\n".join(rows)


def _counts(tracer: Tracer) -> tuple[Counts, Counts]:
    return np.array(tracer.tally.cycles, np.int64), np.array(tracer.totals, np.int64)


def _place(spot: Spot) -> str:
    return f"{Path(spot.file).name}:{spot.file_line}" if spot.file else ""


def _added(now: Counts, before: Counts) -> Counts:
    return now - np.pad(before, (0, len(now) - len(before)))
