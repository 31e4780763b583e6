"""Breakpoints, watches, frozen values and steps. With none set, the VM runs untraced."""

import itertools
from collections.abc import Callable

from console.api.call import Call
from console.cartridge.source_map import SourceMap
from console.debug.breakpoints import Breakpoint
from console.debug.past.history import SECONDS
from console.debug.regions import Region
from console.debug.stop_conditions import Stop, StopConditions, Watch
from console.debug.tracer import Tracer
from console.debug.watching.expressions import ExpressionWatch
from console.debug.watching.targets import Target, byte
from console.hardware.clock import TICKS_A_SECOND
from console.lua.vm.frames import Frame, frames
from console.lua.vm.interpreter import run
from console.machine.emulator import Emulator
from console.machine.machine import Machine

_DEEPEST = 200


class Debugger(StopConditions):
    """Call `update` after any change to what is asked for. Addresses are physical."""

    def __init__(self, emulator: Emulator) -> None:
        super().__init__()
        self.emulator = emulator
        self.observing = False  # whether a page wants accesses to RAM noted
        self.expressions: list[ExpressionWatch] = []
        self.last_stop: Stop | None = None
        self.logs: list[Callable[[str], None]] = []  # each takes the breakpoints' messages

    @classmethod
    def of(cls, emulator: Emulator) -> "Debugger":
        """The one that is tracing the console already, as for --profile, or else a new one."""
        runner = emulator.machine.runner
        return runner if isinstance(runner, Debugger) else cls(emulator)

    @property
    def tracer(self) -> Tracer:
        return self.tracer_of(self.emulator.machine)

    @property
    def stop(self) -> Stop | None:
        """While the run stands where it was stopped, and no state has been loaded since."""
        stop = self.last_stop
        return stop if stop and stop.vm is self.emulator.machine.call.vm else None

    def stand_at(self, stop: Stop | None) -> None:
        """One that was met in another copy of the machine as it now is."""
        if stop is None or stop is not self.stop:
            self.last_stop = stop and stop._replace(vm=self.emulator.machine.call.vm)

    def stack(self) -> list[Frame]:
        """Innermost first."""
        machine, stop = self.emulator.machine, self.stop
        ahead = stop is not None and stop.ahead and machine.error is None
        return list(itertools.islice(frames(machine.call.vm, ahead=ahead), _DEEPEST))

    def take_over(self, old: "Debugger") -> None:
        """After a restart."""
        self.breakpoints = old.breakpoints
        self.watches += [each.afresh() for each in old.own_watches]
        self.expressions = [each.afresh() for each in old.expressions]
        for each in self.breakpoints:
            each.hits = 0
        self.update()

    def breakpoint_at(self, source: SourceMap, line: int) -> Breakpoint | None:
        return next((each for each in self.breakpoints if line in each.lines_in(source)), None)

    def toggle_breakpoint(self, source: SourceMap, line: int) -> None:
        if found := self.breakpoint_at(source, line):
            self.breakpoints.remove(found)
        else:
            self.breakpoints.append(Breakpoint(source.locate(line), source))
        self.update()

    @property
    def own_watches(self) -> list[Watch]:
        """Those of --trace are left out."""
        return [each for each in self.watches if not each.report]

    def watch_of(self, target: Target) -> Watch | None:
        return next((each for each in self.own_watches if each.target == target), None)

    def watch(self, target: Target) -> Watch:
        """The one that there is, or else a new one that is only shown."""
        if (found := self.watch_of(target)) is None:
            self.watches.append(found := Watch(target))
        return found

    def toggle_watch(self, target: Target, stops: bool) -> None:
        if found := self.watch_of(target):
            self.watches.remove(found)
        else:
            self.watches.append(Watch(target, stops))
        self.update()

    @property
    def watched_bytes(self) -> dict[int, Target]:
        return _by_address([watch.target for watch in self.own_watches])

    @property
    def frozen_bytes(self) -> dict[int, Target]:
        return _by_address(list(self.frozen))

    def known_byte(self, address: int) -> Target:
        """Under whatever name it is frozen or watched already."""
        return (self.watched_bytes | self.frozen_bytes).get(address) or byte(address)

    def begin_step(self, step: int) -> None:
        self.tracer.begin_step(step)
        self.update()

    def count_for(self, follow: Callable[[Tracer], None]) -> None:
        """Have instructions counted, for as long as `follow` is among the `counters`."""
        follow(self.tracer)
        self.counters.append(follow)
        self.update()

    def sample(self, position: int) -> None:
        """For the plots."""
        machine = self.emulator.machine
        for watch in self.watches:
            if not (watch.stops or watch.report):
                watch.changes(machine)
            _record(watch.samples, position, watch.sensor.number() if watch.sensor else None)
        for expression in self.expressions:
            _record(expression.samples, position, expression.read(self.emulator))

    def forget_values(self) -> None:
        """A leap in time is no change."""
        for watch in self.watches:
            watch.sensor = None

    def update(self) -> None:
        machine = self.emulator.machine
        self.aim(machine)
        machine.runner = self if self.is_needed else run
        if self.observing != machine.memory.observed:
            machine.memory.observe(self.observing)

    def __call__(self, call: Call, until: int) -> bool:
        """As the machine's runner."""
        self.last_stop = self.look(self.emulator.machine, until)
        return self.last_stop is not None

    def hit(self, breakpoint_: Breakpoint, machine: Machine, frame: Frame) -> bool:
        breakpoint_.hits += 1
        if breakpoint_.hits < breakpoint_.from_hit:
            return False
        if breakpoint_.message:
            message = breakpoint_.logged(machine, frame)
            for log in self.logs:
                log(message)
        return not breakpoint_.message


def _record(samples: dict[int, float], position: int, number: float | None) -> None:
    if number is None:
        samples.pop(position, None)
    else:
        samples[position] = number
    samples.pop(position - SECONDS * TICKS_A_SECOND, None)


def _by_address(targets: list[Target]) -> dict[int, Target]:
    return {each.start: each for each in targets if isinstance(each, Region) and each.size == 1}
