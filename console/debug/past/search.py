"""Looking back for the last time that something happened, by running the past again, traced."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeAlias

from console.api.call import Call
from console.debug.past.history import History, Point
from console.debug.past.rerun import Rerun
from console.debug.stop_conditions import Stop, StopConditions
from console.machine.emulator import Emulator

_FIRST_TICKS = 4  # most answers are in the frame under way or the one before
_LATER_TICKS = 120  # so that reaching the start of a stretch is little of the work


class Found(NamedTuple):
    point: Point
    stop: Stop


# It yields the position that it has reached, so that the window can go on drawing.
Search: TypeAlias = Generator[int, None, Found | None]


class Question(NamedTuple):
    """A search of the past. `conditions` makes what stops a machine at each answer."""

    conditions: Callable[[], StopConditions]
    before: Point
    inclusive: bool = False  # whether what happened at that very point counts


def search_back(emulator: Emulator, history: History, question: Question) -> Search:
    last, length = question.before.position, _FIRST_TICKS
    while last > history.start:
        edits = (each.position for each in history.checkpoints if each.vital)
        first = max(last - length, history.start, *(each for each in edits if each < last))
        if first - (near := history.checkpoint_for(first).position) < length:
            first = near
        if found := (yield from _search_stretch(emulator, history, question, first, last)):
            return found
        last, length = first, _LATER_TICKS
    return None


def _search_stretch(
    emulator: Emulator, history: History, question: Question, first: int, last: int
) -> Search:
    """The moments after `first`, up to `last` and any edit there."""
    checkpoint = history.checkpoint_for(first)
    rerun = Rerun.aside(emulator, history, checkpoint)
    for _ in rerun.run_to(history.end_of(first)):
        yield last
    machine, conditions, found = rerun.machine, question.conditions(), None
    conditions.frozen = checkpoint.frozen
    conditions.aim(machine)

    def note(stop: Stop | None, point: Point) -> None:
        nonlocal found
        if stop and (point < question.before or (question.inclusive and point == question.before)):
            found = Found(point, stop)

    def trace(call: Call, until: int) -> bool:
        note(conditions.look(machine, until), Point.of(machine, rerun.position + 1))
        return False

    machine.runner = trace
    for _ in rerun.run_to(min(history.end_of(last), question.before)):
        note(conditions.notice_outside_changes(machine), rerun.point)
        yield last
    if rerun.position == last and (edit := history.edit_at(last)):
        note(
            conditions.notice_outside_changes(emulator.copy_of(edit.state), "an edit"), rerun.point
        )
    return found
