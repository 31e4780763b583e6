"""Sixty ticks for each second of the host's clock, whatever the monitor or the timers do."""

from console.hardware.clock import TICKS_A_SECOND

PERIOD = 1 / TICKS_A_SECOND
MOST_OWED = 6  # ticks; after a longer stall the game goes on from there, and does not race


class Pacer:
    """Says when ticks are due. They lie on a fixed grid, so a late one does not move the next.

    Times are `time.perf_counter`'s: on Windows, before Python 3.13, `monotonic` has 16 ms steps.
    """

    def __init__(self, now: float) -> None:
        self.late = 0  # ticks that began when the next was already due
        self.dropped = 0  # ticks that were given up
        self._due = now

    def take(self, now: float) -> bool:
        """Whether to run a tick now. Ask again after running it."""
        if now < self._due:
            return False
        behind = int((now - self._due) / PERIOD)
        dropped = max(behind - MOST_OWED, 0)
        self.late += behind > 0
        self.dropped += dropped
        self._due += (dropped + 1) * PERIOD
        return True

    def borrow(self) -> None:
        """Note that a tick is being run before it is due."""
        self._due += PERIOD

    def give_back(self) -> None:
        """Note that the tick that was taken is not finished, so it is still due."""
        self._due -= PERIOD

    def wait(self, now: float) -> float:
        """Seconds until the next tick."""
        return max(self._due - now, 0.0)

    def forgive(self, now: float) -> None:
        """Forget the ticks that are overdue, because the time was spent on loading."""
        self._due = max(self._due, now)
