"""Control of time: pause, single frames, slow motion, fast forward and rewind."""

import math
import time
from collections.abc import Callable

from console.debug.debugger import Debugger
from console.debug.history import CHECKPOINT_TICKS, LOAD, SHOWN, History
from console.debug.rerun import rerun
from console.hardware.clock import TICKS_A_SECOND
from console.hardware.controls import Input
from console.hardware.video.display import Picture, displayed
from console.machine.emulator import Emulator
from console.machine.machine import Machine, Phase

REWIND_SPEED = 2
_ENDED = Phase.ENDED


class Timeline:
    """A front end calls `advance` in place of `Emulator.tick`, and shows `picture`."""

    def __init__(self, emulator: Emulator) -> None:
        self.emulator = emulator
        self.debugger = Debugger.of(emulator)
        self.history = History()
        self.paused = False
        self.speed: float = 1
        self.rewinding = False
        self.inspected = False  # then the machine itself rewinds, and not just its picture
        self._rewound = 0  # ticks, since the key went down
        self._back = 0  # ticks that the picture is behind the machine
        self._owed = 0.0  # ticks
        self._stepping_frame = False
        self._frame_began = self._had_ended = False  # as the tick under way found things
        self._outside: object = None
        self._countdown = 0  # ticks to the next checkpoint
        emulator.listeners.append(self._record)

    @property
    def position(self) -> int:
        """In the history, of what is shown."""
        return self.history.end - self._back

    @property
    def picture(self) -> Picture:
        """As `Emulator.picture`, but of the past while rewinding."""
        if self._back:
            return displayed(self.history.at(self.position)[SHOWN])
        return self.emulator.picture

    @property
    def is_still(self) -> bool:
        return self.paused or self.emulator.ended

    @property
    def caption(self) -> str:
        if self.rewinding:
            return f"rewind {self._rewound / TICKS_A_SECOND:.1f}s"
        if self.paused:
            return "stopped" if self.debugger.stop else "paused"
        return "" if self.speed == 1 else f"{'slow' if self.speed < 1 else 'fast'} x{self.speed:g}"

    def advance(self, read_input: Callable[[], Input], deadline: float = math.inf) -> bytes:
        """Let 1/60 s of the player's time pass. Returns its sound: none but at the true speed."""
        if self.rewinding:
            reach = max(self.position - self.history.start, 0)
            ticks = min(round(REWIND_SPEED * max(self.speed, 0.5)), reach)
            self._back, self._rewound = self._back + ticks, self._rewound + ticks
        if self._back and (self.inspected or not self.rewinding):
            self.go_to(self.position)
        if self.rewinding:
            return b""
        self._rewound = 0
        if self.paused:
            while self._stepping_frame and self._tick(read_input, deadline):
                self._stepping_frame = not self.emulator.machine.wants_input
            return b""
        if self.speed == 1:
            return self.emulator.machine.sound if self._tick(read_input, deadline) else b""
        self._owed = self._owed % 1 + self.speed
        while self._owed >= 1 and self._tick(read_input, deadline):
            self._owed = self._owed - 1 if time.monotonic() < deadline else 0
        return b""

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def step_frame(self) -> None:
        """Pause at the end of the next frame, which the next `advance` runs."""
        self.paused = self._stepping_frame = True

    def step_back(self) -> None:
        """Pause at the end of the frame before."""
        history, self.paused = self.history, True
        earlier = range(self.position - (self.debugger.stop is None), history.start - 1, -1)
        if history.moments:
            self.go_to(next((n for n in earlier if history.at(n)[LOAD]), history.start))

    @property
    def in_the_past(self) -> bool:
        return self.rewinding

    def to_frame_start(self) -> None:
        """Of the frame that is under way, or that has just ended."""
        history = self.history
        earlier = (
            n for n in range(self.position - 1, history.start - 1, -1) if history.at(n)[LOAD]
        )
        if (position := next(earlier, None)) is not None:
            self.go_to(position)

    def step_line(self, step: int) -> None:
        """Run until a step of the tracer's is done."""
        if not self.emulator.ended:
            self.debugger.begin_step(step)
            self.paused = False

    def go_to(self, position: int) -> None:
        """Return to a position in the history, and forget what came after."""
        self.history.cut(position)
        rerun(self.emulator, self.history, crumbs=self.inspected)
        self._frame_began, self._had_ended = self.emulator.machine.wants_input, self.emulator.ended
        self._back, self._stepping_frame = 0, False
        self.debugger.update()
        self.note_edit()  # other bytes may be frozen now than then

    def note_edit(self) -> None:
        """The machine was changed in a way that its input does not tell."""
        self._outside = None

    def _tick(self, read_input: Callable[[], Input], deadline: float) -> bool:
        self.debugger.last_stop = None
        if self.emulator.tick(read_input, deadline):
            return True
        if self.debugger.stop is not None:
            self.paused, self._stepping_frame = True, False
        return False

    def _record(self, machine: Machine) -> None:
        """After each tick of every game, and so it does little."""
        emulator = self.emulator
        # A tick in which this changes is never run again: it followed a state load, or read a
        # file, which may have changed since.
        outside = (machine, emulator.host.reads, machine.cart_data.opened)
        changed = outside != self._outside
        if self._had_ended and not changed:
            return  # or waiting at an error would push its cause out of the history
        load = (machine.cpu, machine.system_cpu) if machine.wants_input else None
        given = emulator.given if self._frame_began else None
        self.history.moments.append((given, machine.shown, load))
        self._frame_began, self._had_ended = load is not None, machine.phase is _ENDED
        self._countdown -= 1
        if changed or self._countdown == 0:
            frozen = dict(self.debugger.frozen)
            self.history.keep(self.history.end, emulator.snapshot(), frozen, vital=changed)
            self._outside, self._countdown = outside, CHECKPOINT_TICKS
