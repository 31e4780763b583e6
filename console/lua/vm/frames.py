"""Looking at the call stack: for backtraces and the debugger."""

from collections.abc import Iterator
from typing import final

from console.cartridge.source_map import Place, SourceMap
from console.lua.values import CELL, HANDLE, NIL, kind_of
from console.lua.vm.core import Vm
from console.lua.vm.objects import CLOSURE_SLOT, LINK_BASE, LINK_SHIFT, LINK_SLOT, Routine, Thread


@final
class Frame:
    def __init__(
        self, thread: Thread, base: int, routine: Routine, instruction: int, source: SourceMap
    ) -> None:
        self.thread = thread
        self.base = base
        self.routine = routine
        self.instruction = instruction
        self.source = source

    @property
    def line(self) -> int:
        """In `source`."""
        return self.routine.prototype.lines[self.instruction]

    @property
    def place(self) -> Place:
        return self.source.locate(self.line)

    @property
    def place_for_cart(self) -> str:
        """As trace() and a caught error give it. A cart may ask thousands of times a frame."""
        places = self.routine.places
        if self.instruction not in places:
            places[self.instruction] = self.source.place_for_cart(self.line)
        return places[self.instruction]

    def located_in(self, newer: SourceMap) -> tuple[SourceMap, int]:
        """Its line there, if hot reloads have only moved its function; or else its own."""
        if self.source is not newer and self.source.cart == newer.cart:
            from console.lua.line_changes import line_changes

            prototype = self.routine.prototype
            line = line_changes(self.source.code, newer.code).follow(self.line)
            body = range(max(prototype.line, 1), max(prototype.lines) + 1)
            if line and all(self.source.text(n) == newer.text(n + line - self.line) for n in body):
                return newer, line
        return self.source, self.line

    def place_in(self, newer: SourceMap) -> Place:
        source, line = self.located_in(newer)
        return source.locate(line)

    @property
    def title(self) -> str:
        prototype = self.routine.prototype
        if not prototype.line:
            return prototype.name
        return f"function '{prototype.name}'" if prototype.name else "a function"


def frames(vm: Vm, thread: Thread | None = None, ahead: bool = False) -> Iterator[Frame]:
    """The cart's frames, innermost first, and on through the threads that resumed it.

    The first is at the instruction just run, as after an error, or if `ahead` at the next.
    """
    thread = thread or vm.thread
    while True:
        yield from own_frames(vm, thread, ahead)
        if thread.resumer == NIL:
            return
        thread, ahead = vm.heap.threads[thread.resumer & HANDLE], False


def own_frames(vm: Vm, thread: Thread, ahead: bool = False) -> Iterator[Frame]:
    pc, base = thread.pc, thread.base
    while base > 0:
        routine = vm.routine_at(thread, base)
        if routine.source is not None:
            instruction = max(routine.instruction(pc) - (not ahead), 0)
            yield Frame(thread, base, routine, instruction, routine.source)
        link, ahead = ~thread.stack[base + LINK_SLOT], False
        pc, base = link >> LINK_SHIFT, min(link & LINK_BASE, base - 1)


def error_prefix(vm: Vm) -> str:
    """Where the cart is, as the text of an error that it catches begins."""
    for frame in frames(vm):
        return f"{frame.place_for_cart}: "
    return ""


def variables(vm: Vm, frame: Frame) -> dict[str, int]:
    """The values of the captured variables and the locals in view."""
    prototype, stack = frame.routine.prototype, frame.thread.stack
    closure = vm.heap.closures[stack[frame.base + CLOSURE_SLOT] & HANDLE]
    found = dict(zip(prototype.capture_names, closure.captures, strict=False))
    for local in sorted(prototype.locals, key=lambda local: local.register):
        if local.start <= frame.instruction < local.end:
            found[local.name] = stack[frame.base + local.register]
    return {
        name: vm.heap.cells[value & HANDLE] if kind_of(value) == CELL else value
        for name, value in found.items()
    }
