"""What can be asked of the past."""

from console.debug import tracer
from console.debug.debugger import Debugger
from console.debug.past.history import SHOWN, History, Point
from console.debug.past.search import Question
from console.debug.stop_conditions import Stop, StopConditions, Watch
from console.debug.watching.targets import Pixel, Target
from console.lua import opcodes as op
from console.lua.values import HANDLE
from console.lua.vm.core import Vm
from console.lua.vm.frames import Frame
from console.machine.machine import Machine


def last_write(debugger: Debugger, history: History, now: Point, target: Target) -> Question:
    stop = debugger.stop
    is_new = stop is None or stop.target != target
    first = [_Repainting(target)] if is_new and isinstance(target, Pixel) else []

    def conditions() -> StopConditions:
        made = first.pop() if first else StopConditions()
        made.watches, made.stops_for_console = [Watch(target, stops=True)], True
        return made

    if stop is None and isinstance(target, Pixel):
        now = _when_shown(history, now)
    return Question(conditions, now, inclusive=is_new)


class _Repainting(StopConditions):
    """Finds a call that gives a pixel the colour it had, as cls() does to a background.

    It spoils the pixel in the search's copy of the machine, so that any drawing is a change.
    """

    def __init__(self, pixel: Pixel) -> None:
        super().__init__()
        self._pixel = pixel
        self._is_spoilt: bool | None = None

    def aim(self, machine: Machine) -> None:
        if self._is_spoilt is None:
            self._is_spoilt, (address, shift) = True, self._pixel.nibble
            machine.memory.set_byte(address, machine.memory.byte(address) ^ 15 << shift)
        super().aim(machine)

    def look(self, machine: Machine, until: int) -> Stop | None:
        stop = super().look(machine, until)
        if stop and self._is_spoilt:  # its old value is not the true one
            self._is_spoilt = False
            return stop._replace(reason=f"where this drew {self._pixel.name}")
        return stop


def _when_shown(history: History, now: Point) -> Point:
    """A slow frame may have drawn over the picture that the player still sees."""
    position = now.position - (now < history.end_of(now.position))
    shown = history.at(position)[SHOWN]
    while position > history.start and history.at(position - 1)[SHOWN] is shown:
        position -= 1
    return history.end_of(position)


def previous_stop(debugger: Debugger, now: Point) -> Question:
    """At a breakpoint, whatever its count of hits, or at a change that a watch stops for."""

    def conditions() -> StopConditions:
        made = StopConditions()
        made.breakpoints = debugger.breakpoints
        made.watches = [each.afresh() for each in debugger.watches if each.stops]
        return made

    return Question(conditions, now)


def previous_line(debugger: Debugger, now: Point, step: int) -> Question | None:
    """None for a step out of a function that no line of the cart called."""
    calls = debugger.stack()[:2]
    if step == tracer.OUT and len(calls) < 2:
        return None
    if step == tracer.OUT:
        calls = calls[1:]
    elif step == tracer.INTO or (len(calls) == 1 and _is_at_first_line(debugger, calls[0])):
        calls = []
    activations = [(_age(debugger.emulator.machine.call.vm, call), call.base) for call in calls]

    def conditions() -> StopConditions:
        made = StopConditions()
        made.activations = activations
        return made

    return Question(conditions, now)


def _is_at_first_line(debugger: Debugger, frame: Frame) -> bool:
    stop, code = debugger.stop, debugger.emulator.machine.call.vm.program.code
    first = code[frame.routine.entry] & 0xFF == op.ENTER_VARARGS
    return stop is not None and stop.ahead and frame.instruction <= first


def _age(vm: Vm, frame: Frame) -> int:
    """Of a frame's thread, which is the running one or one that waits for it."""
    thread = vm.running
    while vm.heap.threads[thread & HANDLE] is not frame.thread:
        thread = vm.heap.threads[thread & HANDLE].resumer
    return thread >> 32
