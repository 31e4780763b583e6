"""The console's time: ticks of 1/60 s, and frames that last a whole number of them."""

from typing import Final, final

from mypy_extensions import i64

from console.hardware import costs

TICKS_A_SECOND: Final = 60
SAMPLES_A_SECOND: Final = 22050
_FORCED_FRAME: Final = 2  # ticks: code that never flips is shown 30 times a second
_PATIENCE: Final = 4 * TICKS_A_SECOND  # with a slow _init, _update or _draw


@final
class Clock:
    def __init__(self) -> None:
        self.ticks: i64 = 0
        self.frames: i64 = 0
        self.age: i64 = 0  # ticks of this frame that have passed
        self.frame_start: i64 = 0  # the VM's cycles when it began
        self.system_start: i64 = 0
        self.updates: i64 = 1  # what time() counts; it is 1/30 already in top-level code
        self.fps: i64 = 30
        self.halved = False  # the game loop is making two updates for each picture
        self.catch_up: i64 = 0  # cycles that the first of those two took
        self.held = False  # the display waits for a flip
        self.patience: i64 = 0  # ticks before a frame is forced

    def restart(self) -> None:
        """For a new program."""
        self.frame_start = self.system_start = self.patience = 0
        self.updates, self.fps, self.halved, self.held = 1, 30, False, False

    def set_rate(self, fps: i64) -> None:
        """Change the target rate without moving time(): 0.2.7 goes from 1/30 to 2/60."""
        self.updates = (self.updates * fps + self.fps - 1) // self.fps
        self.fps = fps

    def time(self) -> i64:
        return (self.updates << 16) // self.fps

    def load(self, cycles: i64) -> i64:
        """Cycles as a 16.16 share of a frame at the target rate."""
        return min((cycles * self.fps << 16) // costs.PER_SECOND, 0x7FFFFFFF)

    def rate(self) -> i64:
        return self.fps // 2 if self.halved else self.fps

    def tick_start(self) -> i64:
        return self.frame_start + self.age * costs.PER_SECOND // TICKS_A_SECOND

    def tick_end(self) -> i64:
        return self.frame_start + (self.age + 1) * costs.PER_SECOND // TICKS_A_SECOND

    def tick(self) -> i64:
        """Let a tick pass. Returns the samples of sound that it lasts."""
        self.ticks += 1
        self.age += 1
        self.patience = max(self.patience - 1, 0)
        return (SAMPLES_A_SECOND + (self.ticks & 1 ^ 1) * 30) // TICKS_A_SECOND

    def is_due(self) -> bool:
        """Whether a frame that has flipped has lasted long enough."""
        return self.age * self.rate() >= TICKS_A_SECOND

    def is_overdue(self) -> bool:
        """Whether a frame that has not flipped ends all the same."""
        return self.age >= _FORCED_FRAME and self.patience == 0

    def shows_unflipped(self) -> bool:
        return self.age % _FORCED_FRAME == 0 and not self.held

    def flip(self) -> None:
        """After a flip of the cart's own in a callback, the callback is not slow yet."""
        self.updates += 1
        self.held = False
        if self.patience > 0:
            self.patience = _PATIENCE

    def enter_callbacks(self) -> None:
        self.patience = _PATIENCE

    def begin_frame(self, cycles: i64, system_cycles: i64) -> None:
        self.age = self.catch_up = 0
        self.frame_start, self.system_start = cycles, system_cycles

    def choose_rate(self, cycles: i64) -> None:
        """After _draw: halve the rate if one update and one picture did not fit in a frame."""
        self.halved = self.load(cycles - self.frame_start - self.catch_up) > 0x10000
