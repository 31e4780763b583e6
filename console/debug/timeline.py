"""Control of time: pause, single frames, slow motion, fast forward, rewind, and going back to the
answer to a question."""

import math
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from console.debug import prompt, side_effects, tracer
from console.debug.debugger import Debugger
from console.debug.past import questions
from console.debug.past.history import SHOWN, Point
from console.debug.past.pixel_causes import Cause, pixel_causes
from console.debug.past.search import Found, Question, Search, search_back
from console.debug.past.tape import Tape
from console.debug.stop_conditions import Stop
from console.debug.watching.targets import Pixel, Target, freezable_value
from console.hardware import memory_map as at
from console.hardware.clock import TICKS_A_SECOND
from console.hardware.controls import Input
from console.hardware.video.scanout import scan_out
from console.lua.vm.frames import Frame
from console.machine.emulator import Emulator
from console.machine.machine import SHOWN_SIZE

if TYPE_CHECKING:
    from console.hardware.video.display import Picture

REWIND_SPEED = 2


class Timeline:
    """A front end calls `advance` in place of `Emulator.tick`, and shows `picture`.

    A question is answered in the next calls of `advance`. Then the machine has gone back and
    `debugger.stop` says where to, or else `remark` says why not.
    """

    def __init__(self, emulator: Emulator) -> None:
        self.emulator = emulator
        self.debugger = Debugger.of(emulator)
        self.tape = Tape(emulator, self.debugger)
        self.history = self.tape.history
        self.paused = False
        self.speed: float = 1
        self.rewinding = False
        self.dragging = False  # then only the picture moves
        self.inspected = False  # then the machine itself rewinds, and not just its picture
        self.remark = ""  # for a front end to take
        self.causes: list[Cause] = []  # of the pixel that was last asked about, to ask about next
        self._pixel: tuple[Pixel, bytes, Point] | None = None  # with the screen, and when asked
        self._sought: int | None = None  # the position shown, until the machine has gone there
        self._search: tuple[Search, str] | None = None  # and the remark if it finds nothing
        self._searched = 0  # the position that it has reached
        self._owed = 0.0  # ticks
        self._stepping_frame = False
        self._after_chord = False  # its Shift waits to be read, as a button of player 2

    @property
    def position(self) -> int:
        """In the history, of what is shown."""
        return self.tape.position if self._sought is None else self._sought

    @property
    def screen(self) -> bytes:
        """RAM from the draw state to the screen's end: at a stop, as far as it has been drawn."""
        machine = self.emulator.machine
        if self._sought is not None:
            return self.history.at(self._sought)[SHOWN]
        return (
            machine.memory.read(at.DRAW_STATE, SHOWN_SIZE) if self.debugger.stop else machine.shown
        )

    @property
    def pixels(self) -> bytearray:
        """What to show, as 128 rows of 128 colour numbers."""
        is_usual = self._sought is None and self.debugger.stop is None
        return self.emulator.pixels if is_usual else scan_out(self.screen)

    @property
    def picture(self) -> "Picture":
        """The same as an array."""
        from console.hardware.video.display import as_array  # the first frame needs no numpy

        return as_array(self.pixels)

    @property
    def is_still(self) -> bool:
        return self.paused or self.emulator.ended

    @property
    def is_moving(self) -> bool:
        """Whether the user is running through the history."""
        return self.rewinding or self.dragging

    @property
    def is_searching(self) -> bool:
        return self._search is not None

    @property
    def in_the_past(self) -> bool:
        return self.rewinding or self.tape.has_future

    @property
    def caption(self) -> str:
        if self._search:
            return f"searching {(self.position - self._searched) / TICKS_A_SECOND:.0f}s back"
        behind = self.history.end - self.position
        ago = f" -{behind / TICKS_A_SECOND:.1f}s" * (behind > 0)
        if self.rewinding:
            return f"rewind{ago}"
        if self.paused:
            return ("stopped" if self.debugger.stop else "paused") + ago
        if self.speed != 1:
            return f"{'slow' if self.speed < 1 else 'fast'} x{self.speed:g}"
        return f"replay{ago}" if behind else ""

    def advance(self, read_input: Callable[[], Input], deadline: float = math.inf) -> bytes:
        """Let 1/60 s of the player's time pass. Returns its sound: none but at the true speed."""
        if self._after_chord:  # or it would replace the future when play goes on
            self._after_chord = False
            read_input()
        if self.tape.has_future:
            self.tape.settle()  # an edit replaces it, even while the game stands still
        if self.rewinding:
            self.seek(self.position - round(REWIND_SPEED * max(self.speed, 0.5)))
        is_held = self.dragging or (self.rewinding and not self.inspected)
        if self._sought is not None and not is_held:
            self.go_to(Point(self._sought))
        if not self.paused:
            self._search = None
        if self._search:
            self._search_on(deadline)
        if self.is_moving:
            return b""
        if self.paused:
            while self._stepping_frame and self._tick(read_input, deadline):
                self._stepping_frame = not self.emulator.machine.wants_input
            return b""
        if self.speed == 1:
            return self.emulator.machine.sound if self._tick(read_input, deadline) else b""
        self._owed = self._owed % 1 + self.speed
        while self._owed >= 1 and self._tick(read_input, deadline):
            self._owed = self._owed - 1 if time.perf_counter() < deadline else 0
        return b""

    def _tick(self, read_input: Callable[[], Input], deadline: float) -> bool:
        debugger = self.debugger
        debugger.last_stop, self.causes = None, []
        # Shift is a button of player 2, and is down for some of the steps.
        listens = not (self.tape.has_future and debugger.tracer.step)
        finished = self.tape.tick(read_input, deadline, listens)
        if (debugger.watches or debugger.expressions) and finished:
            debugger.sample(self.tape.position)
        if debugger.last_stop is not None:
            self.paused, self._stepping_frame = True, False
            debugger.update()
        return finished

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def step_frame(self) -> None:
        """Pause at the end of the next frame, which the next `advance` runs."""
        self.paused, self._stepping_frame, self._search = True, True, None

    def step_line(self, step: int) -> None:
        """Run until a step of the tracer's is done."""
        if not self.emulator.ended:
            self.debugger.begin_step(step)
            self.paused, self._after_chord = False, self.tape.has_future

    def note_edit(self) -> None:
        """The machine was changed in a way that its input does not tell."""
        self.tape.edited, self._search, self._sought = True, None, None

    def values(self, frame: Frame | None, text: str) -> list[int]:
        """As `prompt.values`. Only what changes something counts as an edit."""
        machine = self.emulator.machine
        before = side_effects.observable(machine)
        try:
            return prompt.values(machine, frame, text)
        finally:
            if side_effects.has_changed(before, machine):
                self.note_edit()

    def evaluate(self, frame: Frame | None, text: str) -> str:
        return prompt.described(self.emulator.machine, self.values(frame, text))

    def toggle_freeze(self, target: Target) -> None:
        """Of a byte, or a number or boolean that the globals lead to. Raises `TargetError`."""
        frozen = self.debugger.frozen
        if frozen.pop(target, None) is None:
            frozen[target] = freezable_value(target, self.emulator.machine)
        self.debugger.update()
        self.note_edit()

    # Going back.

    def seek(self, position: int) -> None:
        """Show a position at once. The machine follows in `advance`."""
        self.tape.now()
        self._sought = min(max(position, self.history.start + 1), self.history.end)
        self._search = None

    def go_to(self, point: Point, stop: Stop | None = None) -> None:
        self.tape.go_to(point, crumbs=self.inspected)
        self._sought, self._search, self._stepping_frame = None, None, False
        self.debugger.tracer.step = tracer.NO_STEP
        self.debugger.stand_at(stop)

    def step_back(self) -> None:
        """Pause at the end of the frame before."""
        self.paused = self._after_chord = True
        before = self.history.frame_end_before(self.tape.now().position)
        self.go_to(Point(min(max(before, self.history.start + 1), self.history.end)))

    def to_frame_start(self) -> None:
        """Of the frame that is under way, or that has just ended."""
        before = self.history.frame_end_before(self.tape.now().position)
        if before > self.history.start:
            self.go_to(Point(before))

    def step_line_back(self, step: int) -> None:
        if question := questions.previous_line(self.debugger, self.tape.now(), step):
            self._ask(question, "no line ran before this")
        else:
            self.remark = "no line of the cart called this function"

    def continue_back(self) -> None:
        question = questions.previous_stop(self.debugger, self.tape.now())
        self._ask(question, "no breakpoint or watch was met before this")

    def find_last_write(self, target: Target) -> None:
        question = questions.last_write(self.debugger, self.history, self.tape.now(), target)
        self._ask(question, f"nothing changed {target.name} before this")
        self.causes = []
        if isinstance(target, Pixel):
            self._pixel = target, self.screen, question.before

    def find_cause(self, cause: Cause) -> None:
        """Go to the write of one of `causes`."""
        question = questions.last_write(self.debugger, self.history, cause.before, cause.target)
        self._ask(question._replace(inclusive=True), f"nothing changed {cause.target.name}")

    def _ask(self, question: Question, otherwise: str) -> None:
        history, self._pixel = self.history, None
        if history.start > 0:
            seconds = (question.before.position - history.start) / TICKS_A_SECOND
            otherwise += f"; the history begins only {seconds:.0f} s earlier"
        self._search = search_back(self.emulator, history, question), otherwise
        self._searched, self.paused, self._stepping_frame = self.position, True, False
        self._after_chord = True

    def _search_on(self, deadline: float) -> None:
        assert self._search is not None
        search, otherwise = self._search
        try:
            self._searched = next(search)
            while time.perf_counter() < deadline:
                self._searched = next(search)
        except StopIteration as end:
            found: Found | None = end.value
            self._search, self.remark = None, "" if found else otherwise
            if found:
                self.go_to(*found)
            if self._pixel:
                pixel, screen, shown_at = self._pixel
                memory = self.emulator.machine.memory
                self.causes = pixel_causes(pixel, memory, self.tape.now(), screen, shown_at)
