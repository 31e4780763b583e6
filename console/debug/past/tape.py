"""The machine's place in its history. At the end it records; before that it replays."""

from collections.abc import Callable

from console.debug.debugger import Debugger
from console.debug.past.history import (
    CHECKPOINT_CYCLES,
    CHECKPOINT_TICKS,
    GIVEN,
    Checkpoint,
    History,
    Point,
)
from console.debug.past.rerun import Rerun, freezer
from console.hardware.clock import TICKS_A_SECOND
from console.hardware.controls import Input
from console.machine.emulator import Emulator
from console.machine.machine import Machine, Phase

_CRUMB_TICKS = 10  # in the last second before a goal; further off, one a second
_MOST_READS = 256  # between two checkpoints
_ENDED = Phase.ENDED


class Tape:
    def __init__(self, emulator: Emulator, debugger: Debugger) -> None:
        self.emulator = emulator
        self.debugger = debugger
        self.history = History()
        self.edited = True  # in a way that the input does not tell
        self._rerun: Rerun | None = None  # while there is a future
        self._machine = emulator.machine  # another means that a state was loaded
        self._begun = False  # at the end of the history: the machine stands in mid-tick
        self._frame_began = self._had_ended = False  # as the moment under way found things
        self._countdown = 0  # ticks until a checkpoint may be due
        self._reads = 0  # since the last
        self._cycles = 0  # at the last
        self._answers = emulator.host.journal.answers = list[object]()
        self.history.moments.append((None, emulator.machine.shown, None))
        self._keep(vital=True)
        self._begin_moment()
        emulator.listeners.append(self._record)

    @property
    def has_future(self) -> bool:
        return self._rerun is not None

    @property
    def position(self) -> int:
        """Of the last whole moment."""
        return self._rerun.position if self._rerun else self.history.end

    def now(self) -> Point:
        """With the history made complete up to it."""
        self.settle()
        if self._begun:
            self._cut()
        return self._rerun.point if self._rerun else self.history.end_of(self.history.end)

    def tick(self, read_input: Callable[[], Input], deadline: float, listens: bool) -> bool:
        """As `Emulator.tick`. Unless it `listens`, no input replaces the future."""
        self.settle()
        rerun = self._rerun
        recorded = rerun and not rerun.begun and self.history.at(rerun.position + 1)[GIVEN]
        if recorded and listens and _replaces(given := read_input(), recorded):
            self._forget_future()
            read_input = lambda: given  # noqa: E731
        if self._rerun:
            return self._replay(self._rerun, deadline)
        self._begun = not self.emulator.tick(read_input, deadline)
        return not self._begun

    def go_to(self, goal: Point, crumbs: bool) -> None:
        """With `crumbs` it leaves checkpoints on the way, so that the next steps back are quick."""
        now, history = self.now(), self.history
        is_whole = goal >= history.end_of(goal.position)
        goal = history.end_of(goal.position) if is_whole else goal
        checkpoint = history.checkpoint_for(goal.position - (not is_whole))
        if self._rerun is None or not history.end_of(checkpoint.position) <= now <= goal:
            self._restore(checkpoint)
        assert self._rerun is not None
        rerun, machine = self._rerun, self.emulator.machine
        machine.runner = freezer(machine, checkpoint)
        for _ in rerun.run_to(goal):
            left = goal.position - rerun.position
            interval = _CRUMB_TICKS if left < TICKS_A_SECOND else TICKS_A_SECOND
            if crumbs and left > 0 and rerun.position % interval == 0 and not rerun.begun:
                history.keep(
                    Checkpoint(rerun.position, self.emulator.snapshot(), checkpoint.frozen, False)
                )
        self._arrive()

    def _restore(self, checkpoint: Checkpoint) -> None:
        emulator = self.emulator
        emulator.restore(checkpoint.state)
        self._machine, self.debugger.frozen = emulator.machine, dict(checkpoint.frozen)
        self._rerun = Rerun(emulator, self.history, emulator.machine, checkpoint.position)

    def _arrive(self) -> None:
        self.debugger.forget_values()
        self.debugger.update()
        self._rejoin()

    def _rejoin(self) -> None:
        if self.position == self.history.end:
            self._rerun = None
            self._begin_moment()

    def _replay(self, rerun: Rerun, deadline: float) -> bool:
        if not rerun.tick(deadline=deadline):
            return False
        is_whole = rerun.position not in self.history.cuts
        if is_whole:
            self.emulator.tell_listeners()
        if edit := self.history.edit_at(rerun.position):
            sound, stop = rerun.machine.sound, self.debugger.stop
            self._restore(edit)
            self._arrive()
            self._machine.sound = sound
            self.debugger.stand_at(stop)
        self._rejoin()
        return is_whole

    def _forget_future(self) -> None:
        rerun, self._rerun = self._rerun, None
        if rerun is None:
            return
        self._answers.clear()
        self._begun, self._had_ended = rerun.begun, False
        self._frame_began = self._machine.wants_input
        if rerun.begun:
            given = self.history.at(rerun.position + 1)[GIVEN]
            self._answers += self.history.answers.get(rerun.position + 1, ())
            self._frame_began, self.emulator.given = given is not None, given or Input()
        self.history.forget_after(rerun.position)

    def settle(self) -> None:
        """Make any edit part of the history."""
        if self.edited or self.emulator.machine is not self._machine:
            self._forget_future()
            if self._begun:
                self._cut()
            self._keep(vital=True)
            self._begin_moment()

    def _cut(self) -> None:
        """End a moment in mid-tick."""
        history, machine = self.history, self._machine
        history.moments.append((self._given(), machine.shown, None))
        history.cuts[history.end] = Point.of(machine, history.end)
        self._take_answers()
        self._begun = self._frame_began = False

    def _given(self) -> Input | None:
        return self.emulator.given if self._frame_began else None

    def _begin_moment(self) -> None:
        self._frame_began, self._had_ended = self._machine.wants_input, self.emulator.ended
        self._answers.clear()

    def _record(self, machine: Machine) -> None:
        """After each tick of every game, and so it does little."""
        if self._rerun is not None or (self._had_ended and machine is self._machine):
            return  # or waiting at an error would push its cause out of the history
        load = (machine.cpu, machine.system_cpu) if machine.wants_input else None
        given = self.emulator.given if self._frame_began else None
        self.history.moments.append((given, machine.shown, load))
        self._frame_began, self._had_ended = load is not None, machine.phase is _ENDED
        self._countdown -= 1
        if self._answers:
            self._take_answers()
        if self.edited or machine is not self._machine:  # by someone who ticks the emulator itself
            self.history.cuts[self.history.end] = Point(self.history.end, -1)
            self._keep(vital=True)
        elif self._countdown <= 0:
            self._keep_if_due()

    def _keep_if_due(self) -> None:
        self._countdown = min(TICKS_A_SECOND, CHECKPOINT_TICKS)
        if (
            self.history.end - self.history.checkpoints[-1].position >= CHECKPOINT_TICKS
            or abs(self._machine.call.vm.cycles() - self._cycles) >= CHECKPOINT_CYCLES
            or self._reads >= _MOST_READS
        ):
            self._keep(vital=False)

    def _take_answers(self) -> None:
        if self._answers:
            self.history.answers[self.history.end] = self._answers.copy()
            self._reads += sum(map(bool, self._answers))
            self._answers.clear()
            self._countdown *= self._reads < _MOST_READS

    def _keep(self, vital: bool) -> None:
        frozen, end = dict(self.debugger.frozen), self.history.end
        self.history.keep(Checkpoint(end, self.emulator.snapshot(), frozen, vital, self._reads))
        self._machine, self.edited = self.emulator.machine, False
        self._countdown, self._reads, self._cycles = 0, 0, self._machine.call.vm.cycles()


def _replaces(given: Input, recorded: Input) -> bool:
    """Whether the player is doing something new. To move the mouse is only to point."""
    doing = given._replace(mouse=Input().mouse)
    return given != recorded and (doing != Input() or given.mouse.buttons != 0)
