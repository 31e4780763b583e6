"""The calls that drew a frame, found by running it again."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from console.api.call import BUILTINS, Call
from console.cartridge.source_map import SourceMap
from console.debug.inspector import brief
from console.debug.intercept import Interceptor, intercept
from console.debug.past.history import LOAD, Checkpoint, Point
from console.debug.past.rerun import Rerun
from console.debug.timeline import Timeline
from console.hardware import memory_map as at
from console.hardware.video.display import unpacked
from console.lua.vm.frames import frames
from console.machine.machine import SHOWN_SIZE, Runner

PAINTING = (
    "cls", "pset", "line", "rect", "rectfill", "rrect", "rrectfill", "circ", "circfill", "oval",
    "ovalfill", "spr", "sspr", "map", "mapdraw", "tline", "print",
)  # fmt: skip
SETTING = ("camera", "clip", "color", "cursor", "fillp", "pal", "palt")
_WRITING = ("poke", "poke2", "poke4", "memcpy", "memset")  # listed when they change the screen
MOST = 50_000
_MOST_ARGUMENTS = 12
_SCREEN = at.SCREEN - at.DRAW_STATE


class DrawCall(NamedTuple):
    """`start` is as the built-in begins, and `point` just after it."""

    name: str
    arguments: tuple[str, ...]
    source: SourceMap | None
    line: int
    start: Point
    point: Point

    @property
    def cycles(self) -> int:
        """The built-in's own."""
        return self.point.cycles - self.start.cycles + BUILTINS[self.name].cost

    def __str__(self) -> str:
        return f"{self.name}({','.join(self.arguments)})"


class Effect(NamedTuple):
    screen: bytes  # as `Machine.shown`, after the call
    painted: NDArray[np.bool_]  # 128x128, even if in the colour that was there


def frame_around(timeline: Timeline) -> range:
    """The positions of the frame that is under way, or that has just ended."""
    history, position = timeline.history, timeline.tape.now().position
    later = range(position, history.end + 1)
    last = next((each for each in later if history.at(each)[LOAD]), history.end)
    return range(history.frame_end_before(position) + 1, last + 1)


class DrawCalls:
    def __init__(self, timeline: Timeline, positions: range) -> None:
        self._emulator, self._history = timeline.emulator, timeline.history
        self.positions = positions
        self.calls: list[DrawCall] = []
        self._start = self._history.checkpoint_for(positions.start - 1)
        rerun = self._rerun = Rerun.aside(self._emulator, self._history, self._start)
        for _ in rerun.run_to(self._history.end_of(positions.start - 1)):
            pass
        state = self._emulator.snapshot(rerun.machine)
        self._start = Checkpoint(rerun.position, state, self._start.frozen, False)
        self.frame = rerun.machine.clock.frames
        self._play(self._list, Point(positions.stop - 1))

    def _play(self, interceptor: Interceptor, goal: Point) -> None:
        start: Checkpoint | None = self._start
        while start is not None:
            rerun = self._rerun = Rerun.aside(self._emulator, self._history, start)
            rerun.machine.runner = _intercepting(rerun.machine.runner, interceptor)
            edits = (self._history.edit_at(n) for n in range(start.position + 1, goal.position))
            start = next(filter(None, edits), None)
            for _ in rerun.run_to(min(goal, Point(start.position)) if start else goal):
                pass

    def _point(self) -> Point:
        return Point.of(self._rerun.machine, self._rerun.position + 1)

    def _list(self, name: str, function: Callable[[Call], None], call: Call) -> None:
        vm, before = call.vm, _screen(call) if name in _WRITING else b""
        values = map(call.value, range(min(call.count, _MOST_ARGUMENTS)))
        arguments, start = tuple(brief(vm, value) for value in values), self._point()
        function(call)
        if len(self.calls) < MOST and not (before and before[_SCREEN:] == _screen(call)[_SCREEN:]):
            frame = next(frames(vm), None)
            source, line = (frame.source, frame.line) if frame else (None, 0)
            self.calls.append(DrawCall(name, arguments, source, line, start, self._point()))

    def effect(self, chosen: DrawCall) -> Effect:
        """The call is made twice, the second time on a negative of the screen."""
        (before, after), (negative, on_negative) = (self._try(chosen, flip) for flip in (0, 0xFF))
        changed = (_pixels(before) != _pixels(after)) | (_pixels(negative) != _pixels(on_negative))
        return Effect(after, changed)

    def _try(self, chosen: DrawCall, flip: int) -> tuple[bytes, bytes]:
        screens: list[bytes] = []

        def attempt(name: str, function: Callable[[Call], None], call: Call) -> None:
            if self._point() == chosen.start:
                negative = np.frombuffer(_screen(call)[_SCREEN:], np.uint8) ^ flip
                call.memory.write(at.SCREEN, negative.tobytes())
                screens.append(_screen(call))
            function(call)
            if len(screens) == 1:
                screens.append(_screen(call))

        self._play(attempt, chosen.point)
        return screens[0], screens[1]


def _intercepting(runner: Runner, interceptor: Interceptor) -> Runner:
    """Each program has built-ins of its own, and one may start in the frame."""
    met: list[Call] = []

    def run(call: Call, until: int) -> bool | None:
        if call not in met:
            met.append(call)
            intercept(call, PAINTING + SETTING + _WRITING, interceptor)
        return runner(call, until)

    return run


def _screen(call: Call) -> bytes:
    return call.memory.read(at.DRAW_STATE, SHOWN_SIZE)


def _pixels(screen: bytes) -> NDArray[np.uint8]:
    return unpacked(screen[_SCREEN:])
