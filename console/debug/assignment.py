"""Changing a local variable of a stopped function."""

from console.lua.values import CELL, HANDLE, kind_of
from console.lua.vm.core import Vm
from console.lua.vm.frames import Frame
from console.lua.vm.objects import CLOSURE_SLOT
from console.lua.vm.top_locals import homes_of, is_top_level


def assign(vm: Vm, frame: Frame, name: str, value: int) -> None:
    """Change one of the frame's `variables`."""
    prototype, home = frame.routine.prototype, frame.thread.stack
    slots = [
        frame.base + local.register
        for local in prototype.locals
        if local.name == name and local.start <= frame.instruction < local.end
    ]
    is_own = bool(slots and prototype.line)
    if not slots:
        home = vm.heap.closures[home[frame.base + CLOSURE_SLOT] & HANDLE].captures
        slots = [prototype.capture_names.index(name)]
    old = home[max(slots)]
    if kind_of(old) == CELL:
        vm.heap.cells[old & HANDLE] = value
        return
    home[max(slots)] = value
    # A local that no code changes is copied into each closure that captures it.
    if not is_own and is_top_level(vm, frame.routine, name):
        for other, index in homes_of(vm, name):
            if other[index] == old:
                other[index] = value
