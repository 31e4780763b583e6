"""Which of a cart's lines and functions ran, how often, and at what cost."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from console.api.call import Call
from console.cartridge.source_map import Place, SourceMap
from console.lua import opcodes as op
from console.lua.compiler.tokens import scan
from console.lua.faults import printable
from console.lua.vm.objects import Routine
from console.machine.machine import Machine
from console.machine.tally import Tally

# A line of these alone may hold a jump or a return that nothing can reach.
_PUNCTUATION = frozenset(["end", "else", "do", "then", "repeat", ")", "}", "]", ",", ";"])


class Function(NamedTuple):
    """The top level has no name and is on line 0."""

    place: Place
    name: str
    nth: int = 1  # among the functions of that name that begin on that line


class Coverage:
    """It changes nothing in the run. Call `gather` before reading.

    Every line and function that could have run is counted, if only with a 0.
    """

    def __init__(self, machine: Machine | None = None) -> None:
        """It becomes the machine's runner. With none, a debugger counts, and calls `follow`."""
        self.lines: Counter[Place] = Counter()
        self.calls: Counter[Function] = Counter()
        self.cycles: Counter[Function] = Counter()  # without the Lua functions that each called
        self._tally: Tally | None = None
        if machine:
            machine.runner = self._run

    def _run(self, call: Call, until: int) -> None:
        if (tally := self._tally) is None or tally.vm is not call.vm:
            self.follow(tally := Tally(call.vm))
        tally.advance(call, until)

    def follow(self, tally: Tally) -> None:
        self.gather()
        self._tally = tally

    def gather(self) -> None:
        tally, self._tally = self._tally, None
        if tally is None:
            return
        tally.fit()
        lines: Counter[Place] = Counter()
        alike: Counter[tuple[int, int, str]] = Counter()
        for routine in tally.vm.program.routines:
            if routine.source is not None:
                key = id(routine.source), routine.prototype.line, routine.prototype.name
                alike[key] += 1
                self._add(tally, routine, routine.source, alike[key], lines)
        self.lines.update(lines)

    def _add(
        self, tally: Tally, routine: Routine, source: SourceMap, nth: int, lines: Counter[Place]
    ) -> None:
        """A line ran as often as the busiest of its instructions."""
        prototype = routine.prototype
        place = source.locate(prototype.line) if prototype.line else Place(source.locate(1).file, 0)
        function = Function(place, printable(prototype.name) if prototype.line else "", nth)
        first = routine.entry // op.WIDTH
        runs = tally.runs[first]
        self.calls[function] += max(runs - tally.loops[first], runs > 0)
        for number, line in enumerate(prototype.lines, start=first):
            self.cycles[function] += tally.cycles[number]
            if line in _working_lines(source):
                place = source.locate(line)
                lines[place] = max(lines[place], tally.runs[number])


@lru_cache(maxsize=8)
def _working_lines(source: SourceMap) -> frozenset[int]:
    return frozenset(token.line for token in scan(source.code) if token.kind not in _PUNCTUATION)
