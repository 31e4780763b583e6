"""The recent past: the picture and the input of every tick, and a whole state now and then."""

import itertools
from collections import deque
from typing import Final, NamedTuple, TypeAlias

from console.hardware.clock import TICKS_A_SECOND
from console.hardware.controls import Input
from console.machine.state.kinds import Plain

SECONDS = 60
CHECKPOINT_TICKS = 3 * TICKS_A_SECOND
CHECKPOINT_BYTES = 128 << 20  # in all; the pictures take up to 33 MB more
_STATE_BYTES = 192 << 10  # RAM, ROM, picture and devices

# One tick: the input of a frame that began with it, its picture, and the raw stat(1) and stat(2)
# of a frame that ended with it. A plain tuple, since one is made in every tick of every game.
Moment: TypeAlias = tuple[Input | None, bytes, tuple[int, int] | None]
GIVEN: Final = 0
SHOWN: Final = 1
LOAD: Final = 2


class Checkpoint(NamedTuple):
    position: int
    state: Plain
    frozen: dict[int, int]
    vital: bool  # the tick before it cannot be run again
    size: int


def _size(state: Plain) -> int:
    return _STATE_BYTES + len(state["heap"]["words"]) + len(state["heap"]["strings"])


class History:
    """Position n is the machine after `moments[n - start]`. The first has a checkpoint."""

    def __init__(self) -> None:
        self.moments: deque[Moment] = deque()
        self.checkpoints: list[Checkpoint] = []
        self.start = 0

    @property
    def end(self) -> int:
        return self.start + len(self.moments) - 1

    def at(self, position: int) -> Moment:
        return self.moments[position - self.start]

    def keep(self, position: int, state: Plain, frozen: dict[int, int], vital: bool) -> None:
        """Add a checkpoint after the others, and forget what is too old or does not fit."""
        points = self.checkpoints
        points.append(Checkpoint(position, state, frozen, vital, _size(state)))
        while len(points) > 1 and points[1].position <= self.end - SECONDS * TICKS_A_SECOND:
            del points[0]
        excess = sum(point.size for point in points) - CHECKPOINT_BYTES
        while excess > 0 and len(points) > 1:
            excess -= points.pop(self._least_needed()).size
        while self.start < points[0].position:
            self.moments.popleft()
            self.start += 1

    def _least_needed(self) -> int:
        """That whose neighbours are closest, so the history thins but stays as long.

        If all are vital, the oldest.
        """
        points = self.checkpoints
        spare = (n for n in range(1, len(points) - 1) if not points[n].vital)
        return min(spare, key=lambda n: points[n + 1].position - points[n - 1].position, default=0)

    def cut(self, position: int) -> None:
        """Forget all that came after."""
        while self.end > position:
            self.moments.pop()
        self.checkpoints = [point for point in self.checkpoints if point.position <= position]

    def loads(self, position: int, count: int) -> list[tuple[int, int]]:
        """Of the last frames up to a position, oldest first."""
        past = itertools.islice(reversed(self.moments), self.end - position, None)
        return list(itertools.islice((load for _, _, load in past if load), count))[::-1]
