"""Where the cycles go, by function and by line. Every instruction is counted; none is sampled."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from console.debug.debugger import Debugger
from console.debug.inspector import function_name
from console.hardware import costs, p8scii
from console.lua import opcodes as op
from console.lua.chunk import CART
from console.lua.vm.objects import Routine
from console.machine.loaded_cart import LoadedCart
from console.machine.machine import Machine

_REPORTED = 20
_START = 2  # the instructions with which every thread begins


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

    def start(self) -> None:
        self._follow()
        self.debugger.profilers.add(self)
        self.debugger.emulator.listeners.append(self._after_tick)
        self.debugger.update()

    def stop(self) -> None:
        self.gather()
        self.debugger.profilers.remove(self)
        self.debugger.emulator.listeners.remove(self._after_tick)
        self.debugger.update()

    def clear(self) -> None:
        self.gather()
        self.own, self.total, self.lines, self.frames = Counter(), Counter(), Counter(), 0

    def _follow(self) -> None:
        self._tracer, self._cart = self.debugger.tracer, self.debugger.emulator.machine.cart
        self._seen = np.array(self._tracer.cycles), np.array(self._tracer.totals, np.int64)

    def _after_tick(self, machine: Machine) -> None:
        self.frames += machine.wants_input and machine.clock.frames > 0 and not machine.error
        if self._tracer.vm is not machine.call.vm:
            self.gather()

    def gather(self) -> None:
        self._add_up()
        if self._tracer is not self.debugger.tracer:  # another program, all of whose cycles are new
            self._follow()
            self._seen = self._seen[0][:0], self._seen[1][:0]
            self._add_up()

    def _add_up(self) -> None:
        tracer, cart = self._tracer, self._cart
        counts = np.array(tracer.cycles), np.array(tracer.totals, np.int64)
        cycles, totals = map(_added, counts, self._seen)
        self._seen = counts
        self.own += Counter({_BIOS: int(cycles[:_START].sum())})
        for routine, total in zip(tracer.vm.program.routines, totals.tolist(), strict=False):
            first = routine.entry // op.WIDTH
            if own := int(cycles[first : first + len(routine.prototype.lines)].sum()):
                self.own[_function(cart, routine)] += own
            if total and routine.origin == CART:
                self.total[_function(cart, routine)] += total
        by_line, texts = np.bincount(np.array(tracer.lines), cycles), cart.source.code.split(b"\n")
        for line in (np.flatnonzero(by_line[1 : len(texts) + 1]) + 1).tolist():
            text = p8scii.printable(texts[line - 1].strip()[:100])
            self.lines[Spot(text, *cart.source.locate(line), line)] += int(by_line[line])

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


def _function(cart: LoadedCart, routine: Routine) -> Spot:
    if routine.origin != CART:
        return _BIOS
    line = max(routine.prototype.line, 1)
    return Spot(function_name(routine), *cart.source.locate(line), line)


def _place(spot: Spot) -> str:
    return f"{Path(spot.file).name}:{spot.file_line}" if spot.file else ""


def _added(now: NDArray[np.int64], before: NDArray[np.int64]) -> NDArray[np.int64]:
    return now - np.pad(before, (0, len(now) - len(before)))
