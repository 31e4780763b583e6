"""Breakpoints, watches and steps: runs a machine until one of them is met.

The `Debugger` uses this on the running game, and a search of the past uses it on a copy.
"""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from console.debug import tracer
from console.debug.breakpoints import Breakpoint
from console.debug.prompt import EVALUATION_ERRORS, explained, holds
from console.debug.tracer import Tracer
from console.debug.watching.targets import Change, Sensor, Target, sensor
from console.lua import opcodes as op
from console.lua.vm.core import Vm
from console.lua.vm.frames import Frame, frames
from console.machine.machine import Machine


class Stop(NamedTuple):
    """`reason` follows the word "stopped". `target` is what changed."""

    kind: Literal["step", "breakpoint", "change"]
    reason: str
    vm: Vm
    ahead: bool = True  # whether the line shown has yet to run
    target: Target | None = None


@dataclass(eq=False)
class Watch:
    """With neither `stops` nor `report` it is only shown, and costs the VM nothing."""

    target: Target
    stops: bool = False
    report: Callable[[Change, Vm], None] | None = None  # with the VM that made the change
    sensor: Sensor | None = None
    samples: dict[int, float] = field(default_factory=dict)  # by position in the history
    condition: str = ""  # for a stop; it is evaluated after the change

    def afresh(self) -> "Watch":
        """For another run."""
        return Watch(self.target, self.stops, condition=self.condition)

    def changes(self, machine: Machine) -> list[Change]:
        self.sensor = self.sensor or sensor(self.target, machine)
        return self.sensor.changes(machine)


class StopConditions:
    """The reasons to stop a machine. Call `aim` after changing any of them."""

    def __init__(self) -> None:
        self.breakpoints: list[Breakpoint] = []
        self.watches: list[Watch] = []
        self.frozen: dict[Target, int] = {}  # to a byte, or a number or boolean of Lua's
        self.counters: list[Callable[[Tracer], None]] = []  # each is told of every new tracer
        self.activations: list[tuple[int, int]] | None = None  # whose every line is a stop
        self.stops_for_console = False  # when that changes a value, and not the cart
        self._tracer: Tracer | None = None
        self._sensing: list[Watch] = []

    @property
    def is_needed(self) -> bool:
        stepping = self.activations is not None or (self._tracer and self._tracer.step)
        return bool(self.breakpoints or self._sensing or self.frozen or self.counters or stepping)

    def tracer_of(self, machine: Machine) -> Tracer:
        """Another program, or a loaded state, gets a new one. A step ends at its first line."""
        if self._tracer is None or self._tracer.vm is not machine.call.vm:
            was_stepping = self._tracer is not None and self._tracer.step != tracer.NO_STEP
            self._tracer = Tracer(machine.call.vm)
            self._tracer.step = tracer.ANYWHERE if was_stepping else tracer.NO_STEP
            self.aim(machine)
            for follow in self.counters:
                follow(self._tracer)
        return self._tracer

    def aim(self, machine: Machine) -> None:
        aimed = self.tracer_of(machine)
        self._sensing = [watch for watch in self.watches if watch.stops or watch.report]
        watched, frozen = [], []
        for watch in self._sensing:
            watch.sensor = watch.sensor or sensor(watch.target, machine)
            watched.append(watch.sensor.probe)
        for target, value in self.frozen.items():
            frozen.append(sensor(target, machine).probe)
            frozen[-1].expect(value)
        aimed.probe(watched, frozen)
        aimed.break_at(list(self._marked_instructions(aimed.vm)))
        aimed.profiling = bool(self.counters)
        if self.activations is not None:
            aimed.stop_at_each_line(self.activations)

    def _marked_instructions(self, vm: Vm) -> Iterator[int]:
        for routine in vm.program.routines if self.breakpoints else ():
            if source := routine.source:
                lines = {line for each in self.breakpoints for line in each.lines_in(source)}
                numbered = enumerate(routine.prototype.lines, start=routine.entry // op.WIDTH)
                yield from (number for number, line in numbered if line in lines)

    def look(self, machine: Machine, until: int) -> Stop | None:
        """Run toward a cycle."""
        if stop := self.notice_outside_changes(machine):
            return stop
        aimed, vm = self.tracer_of(machine), machine.call.vm
        reasons = aimed.advance(machine.call, until)
        stop = self._notice_changes(machine, vm) if reasons & tracer.CHANGED else None
        if reasons & tracer.BREAKPOINT:
            stop = self._at_breakpoints(machine, next(frames(vm, ahead=True))) or stop
        if reasons & tracer.STEPPED:
            stop = stop or Stop("step", "after a step", vm)
        if stop and self.activations is None:
            aimed.step = tracer.NO_STEP
        return stop

    def notice_outside_changes(self, machine: Machine, by: str = "the console") -> Stop | None:
        """Those made between two of the cart's instructions."""
        stop = self._notice_changes(machine, (self._tracer or machine.call).vm)
        if stop is None or not self.stops_for_console:
            return None
        return stop._replace(reason=stop.reason.replace("this", by, 1))

    def _notice_changes(self, machine: Machine, by: Vm) -> Stop | None:
        stop = None
        for watch in self._sensing:
            for change in watch.changes(machine):
                if watch.report:
                    watch.report(change, by)
                if watch.stops and stop is None and _meets_condition(watch, machine):
                    reason = f"where this changed {change}"
                    stop = Stop("change", reason, machine.call.vm, False, watch.target)
        return stop

    def _at_breakpoints(self, machine: Machine, frame: Frame) -> Stop | None:
        stop = None
        for each in self.breakpoints:
            if frame.line not in each.lines_in(frame.source):
                continue
            try:
                with _ram_kept(machine, needed=bool(each.condition or each.message)):
                    if each.applies(machine, frame) and self.hit(each, machine, frame):
                        stop = Stop("breakpoint", "at a breakpoint", machine.call.vm)
            except EVALUATION_ERRORS as error:
                reason = f"at a breakpoint whose condition failed: {explained(error)}"
                stop = Stop("breakpoint", reason, machine.call.vm)
        return stop

    def hit(self, breakpoint_: Breakpoint, machine: Machine, frame: Frame) -> bool:
        """Whether to stop at one whose condition holds."""
        return not breakpoint_.message


def _meets_condition(watch: Watch, machine: Machine) -> bool:
    """One that fails counts as met, so that a slip in it is seen."""
    if not watch.condition:
        return True
    try:
        with _ram_kept(machine):
            return holds(machine, next(frames(machine.call.vm), None), watch.condition)
    except EVALUATION_ERRORS:
        return True


@contextlib.contextmanager
def _ram_kept(machine: Machine, needed: bool = True) -> Iterator[None]:
    """So that a condition may call rnd()."""
    if not needed:
        yield
        return
    before = bytes(memoryview(machine.memory.ram))
    try:
        yield
    finally:
        if bytes(memoryview(machine.memory.ram)) != before:
            machine.memory.write(0, before)
