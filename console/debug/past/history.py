"""The recent past: the picture and the input of every tick, and a whole state now and then."""

import bisect
import itertools
import sys
from collections import deque
from typing import Final, NamedTuple, TypeAlias

from console.debug.watching.targets import Target
from console.hardware import costs
from console.hardware.clock import TICKS_A_SECOND
from console.hardware.controls import Input
from console.machine.machine import Machine
from console.machine.state.kinds import Plain

SECONDS = 60
# Whichever comes first, so that it takes about as long to reach any instant of any cart.
CHECKPOINT_CYCLES = 3 * costs.PER_SECOND
CHECKPOINT_TICKS = 12 * TICKS_A_SECOND
CHECKPOINT_BYTES = 128 << 20  # in all; the pictures take up to 42 MB more
ANSWER_BYTES = 64 << 10  # at a guess, of a file that a cart has read
_STATE_BYTES = 192 << 10  # RAM, ROM, picture and devices

# One tick: the input of a frame that began with it, its picture, and the raw stat(1) and stat(2)
# of a frame that ended with it. A plain tuple, since one is made in every tick of every game.
Moment: TypeAlias = tuple[Input | None, bytes, tuple[int, int] | None]
GIVEN: Final = 0
SHOWN: Final = 1
LOAD: Final = 2


class Point(NamedTuple):
    """Between two instructions of a moment, or by default at its end. They compare as times do:
    only a free instruction leaves the cycles as they were, and none of those jumps back."""

    position: int
    cycles: int = sys.maxsize
    pc: int = 0

    @classmethod
    def of(cls, machine: Machine, position: int) -> "Point":
        return cls(position, machine.call.vm.cycles(), machine.call.vm.thread.pc)


class Checkpoint(NamedTuple):
    position: int
    state: Plain
    frozen: dict[Target, int]
    vital: bool  # running on from the one before would not give it: there was an edit
    reads: int = 0  # answers since the one before, which are forgotten with it

    @property
    def size(self) -> int:
        heap = self.state["heap"]
        return _STATE_BYTES + len(heap["words"]) + len(heap["strings"]) + self.reads * ANSWER_BYTES


class History:
    """Position n is the machine after `moments[n - start]`. The first has a checkpoint.

    A moment is a tick, or a part of one: an edit in mid-tick cuts it in two.
    """

    def __init__(self) -> None:
        self.moments: deque[Moment] = deque()
        self.checkpoints: list[Checkpoint] = []
        self.cuts: dict[int, Point] = {}  # where the moments end that are not whole ticks
        self.answers: dict[int, list[object]] = {}  # from the host's journal
        self.start = 0

    @property
    def end(self) -> int:
        return self.start + len(self.moments) - 1

    def at(self, position: int) -> Moment:
        return self.moments[position - self.start]

    def end_of(self, position: int) -> Point:
        return self.cuts.get(position) or Point(position)

    def checkpoint_for(self, position: int) -> Checkpoint:
        """The last that is not after it."""
        return self.checkpoints[self._count_up_to(position) - 1]

    def edit_at(self, position: int) -> Checkpoint | None:
        checkpoint = self.checkpoint_for(position)
        return checkpoint if checkpoint.vital and checkpoint.position == position else None

    def _count_up_to(self, position: int) -> int:
        return bisect.bisect_right(self.checkpoints, position, key=lambda point: point.position)

    def keep(self, checkpoint: Checkpoint) -> None:
        """Add one, and forget what is too old or does not fit."""
        points, position = self.checkpoints, checkpoint.position
        points[self._count_up_to(position - 1) : self._count_up_to(position)] = [checkpoint]
        oldest = min(self.end - SECONDS * TICKS_A_SECOND, position)
        while len(points) > 1 and points[1].position <= oldest:
            del points[0]
        excess = sum(point.size for point in points) - CHECKPOINT_BYTES
        while excess > 0 and len(points) > 1 and points[0] is not checkpoint:
            excess -= points.pop(self._least_needed()).size
        while self.start < points[0].position:
            self.moments.popleft()
            self._forget(self.start)
            self.start += 1

    def _least_needed(self) -> int:
        """That whose neighbours are closest, so the history thins but stays as long.

        If none can be spared, the oldest.
        """
        points = self.checkpoints
        spare = (n for n in range(1, len(points) - 1) if not (points[n].vital or points[n].reads))
        return min(spare, key=lambda n: points[n + 1].position - points[n - 1].position, default=0)

    def forget_after(self, position: int) -> None:
        while self.end > position:
            self._forget(self.end)
            self.moments.pop()
        del self.checkpoints[self._count_up_to(position) :]

    def _forget(self, position: int) -> None:
        self.cuts.pop(position, None)
        self.answers.pop(position, None)

    def frame_end_before(self, position: int) -> int:
        """The last position before this one at which a frame ended, or else the first."""
        earlier = range(position - 1, self.start, -1)
        return next((each for each in earlier if self.at(each)[LOAD]), self.start)

    def loads(self, position: int, count: int) -> list[tuple[int, int]]:
        """Of the last frames up to a position, oldest first."""
        past = itertools.islice(reversed(self.moments), max(self.end - position, 0), None)
        return list(itertools.islice((load for _, _, load in past if load), count))[::-1]
