"""A machine that goes through the history again, without the computer hearing of it twice."""

import math
from collections.abc import Iterator

from console.api.call import Call
from console.debug.past.history import GIVEN, Checkpoint, History, Point
from console.debug.stop_conditions import StopConditions
from console.lua.vm.interpreter import run
from console.machine.emulator import Emulator
from console.machine.machine import Machine, Runner
from console.machine.quiet import quiet


class Rerun:
    """The machine has done the moments up to `position`, and if `begun` a part of the next.

    It knows nothing of edits: at `History.edit_at`, begin another.
    """

    def __init__(self, emulator: Emulator, history: History, machine: Machine, position: int):
        self.history = history
        self.machine = machine
        self.position = position
        self.begun = False
        self._host = emulator.host.muted()

    @classmethod
    def aside(cls, emulator: Emulator, history: History, checkpoint: Checkpoint) -> "Rerun":
        """On a machine of its own, which makes no sound."""
        machine = emulator.copy_of(checkpoint.state)
        machine.runner = freezer(machine, checkpoint)
        return cls(emulator, history, machine, checkpoint.position)

    @property
    def point(self) -> Point:
        if self.begun:
            return Point.of(self.machine, self.position + 1)
        return self.history.end_of(self.position)

    def run_to(self, goal: Point) -> Iterator[None]:
        """It yields whenever a moment ends or the machine's runner stops."""
        while self.point < goal and self.position < self.history.end:
            self.tick(goal)
            yield

    def tick(self, goal: Point | None = None, deadline: float = math.inf) -> bool:
        """Go on with the next moment, no further than `goal`. Returns whether it was finished."""
        machine, position, runner = self.machine, self.position + 1, self.machine.runner
        end = self.history.end_of(position)
        stop = min(end, goal or end)
        if stop != Point(position):
            machine.runner = _as_far_as(stop, runner)
        try:
            with quiet(machine, self._host):
                self._begin(position)
                finished = machine.tick(deadline) or Point.of(machine, position) >= end
        finally:
            machine.runner = runner
        if finished:
            self.position, self.begun = position, False
        return finished

    def _begin(self, position: int) -> None:
        if not self.begun:
            self.begun = True
            self._host.journal.repeated = iter(self.history.answers.get(position, ()))
            if given := self.history.at(position)[GIVEN]:
                self.machine.begin_frame(given)


def freezer(machine: Machine, checkpoint: Checkpoint) -> Runner:
    """A runner that holds what was frozen then, and stops for nothing."""
    if not checkpoint.frozen:
        return run
    conditions = StopConditions()
    conditions.frozen = checkpoint.frozen
    return lambda call, until: bool(conditions.look(machine, until))


def _as_far_as(goal: Point, runner: Runner) -> Runner:
    def run_there(call: Call, until: int) -> bool:
        def has_arrived() -> bool:
            return (call.vm.cycles(), call.vm.thread.pc) >= goal[1:]

        return has_arrived() or runner(call, min(until, goal.cycles)) or has_arrived()

    return run_there
