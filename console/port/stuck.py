"""Telling a cart that has hung from one that draws for ever, as small carts do on purpose."""

import itertools
from collections.abc import Callable

from console.hardware import memory_map
from console.hardware.clock import TICKS_A_SECOND
from console.hardware.controls import Input
from console.lua.compiler import syntax
from console.lua.faults import printable
from console.lua.vm.frames import Frame, frames
from console.machine.compiling import parse_source
from console.machine.emulator import Emulator
from console.machine.machine import Machine, Phase
from console.port.findings import Finding
from console.port.names import Uses
from console.port.near_misses import CALLBACKS

SECONDS = 15  # of the console's time; making a world in _init can take several
_STILL_TICKS = 4 * TICKS_A_SECOND
_DEEPEST = 200
_OPEN_LOOPS = (syntax.While, syntax.Repeat)


class Watchdog:
    """It notes where the cart is at the end of each tick that passes with no flip."""

    def __init__(self, emulator: Emulator) -> None:
        self._emulator = emulator
        self._ticks = 0  # since the last flip
        self._still = 0  # of those, since the screen last changed
        self._screen = b""
        self._began = 0  # in this frame
        self._stack: list[Frame] = []  # the calls that have lasted all along, outermost first
        self._lines: set[int] = set()  # at which the last of those has been
        emulator.listeners.append(self._after_tick)

    def verdict(self, read_input: Callable[[], Input]) -> Finding | None:
        """If the cart is in the middle of something, it is first given time to finish."""
        machine = self._emulator.machine
        if not self._ticks:
            return None
        chunk = parse_source(machine.cart.source, limits=False)
        has_loop = any(map(Uses(chunk).defines, itertools.chain(*CALLBACKS)))
        while has_loop and 0 < self._ticks < SECONDS * TICKS_A_SECOND:
            self._emulator.tick(read_input)
        shows_nothing = machine.clock.held or self._still >= _STILL_TICKS
        if not (has_loop and self._ticks and self._stack and shows_nothing):
            return None
        name = printable(self._stack[-1].title)
        message = f"from frame {self._began:,}, {name} runs for {SECONDS} s with no end or flip"
        return Finding(_loop_round(self._lines, chunk), "warning", "stuck", message)

    def _after_tick(self, machine: Machine) -> None:
        if machine.phase is not Phase.RUNNING:
            self._ticks = 0
            return
        stack = list(itertools.islice(frames(machine.call.vm, ahead=True), _DEEPEST))[::-1]
        screen = machine.memory.read(memory_map.SCREEN, memory_map.PICTURE_SIZE)
        if not self._ticks:
            self._began, self._stack, self._lines = machine.clock.frames, stack, set()
        self._still = self._still + 1 if self._ticks and screen == self._screen else 0
        self._ticks, self._screen = self._ticks + 1, screen
        self._narrow(stack)

    def _narrow(self, stack: list[Frame]) -> None:
        kept = 0
        for old, new in zip(self._stack, stack, strict=False):
            if old.routine is not new.routine:
                break
            kept += 1
            if old.instruction != new.instruction:
                break
        if kept < len(self._stack):
            self._stack, self._lines = self._stack[:kept] or stack, set()
        if self._stack and stack:
            self._lines |= {self._stack[-1].line, stack[len(self._stack) - 1].line}


def _loop_round(lines: set[int], chunk: syntax.Function) -> int:
    """Where the innermost `while` or `repeat` that has all these begins, or else the first."""
    loops = (node for node in syntax.nodes(chunk.body) if isinstance(node, _OPEN_LOOPS))
    spans = ([node.line for node in syntax.nodes(loop)] for loop in loops)
    around = (span for span in spans if min(span) <= min(lines) and max(lines) <= max(span))
    return max(map(min, around), default=min(lines))
