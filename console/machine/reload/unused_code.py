"""Dropping the code of earlier reloads, or the program and its states would grow with each."""

from console.lua import opcodes as op
from console.lua.chunk import CART
from console.lua.vm.core import Vm
from console.lua.vm.objects import (
    LINK_BASE,
    LINK_SHIFT,
    LINK_SLOT,
    VARARGS_SLOT,
    Routine,
    Thread,
    link_to,
)


def drop_unused_code(vm: Vm) -> None:
    """After a collection. What stays weighs nothing: the chunk to come stands for it."""
    program, closures = vm.program, vm.heap.live_closures()
    used, routines, chunks = (
        {each.routine for each in closures},
        list(program.routines),
        program.chunks,
    )
    moved: dict[Routine, Routine] = {}
    program.clear()
    for origin, chunk, source in chunks:
        own, routines = routines[: len(chunk.prototypes)], routines[len(chunk.prototypes) :]
        if origin != CART or not used.isdisjoint(own):
            program.link(origin, chunk._replace(weight=chunk.weight * (origin != CART)), source)
            moved.update(zip(own, program.routines[-len(own) :], strict=True))
    for thread in vm.heap.live_threads():
        _move_frames(vm, thread, moved)
    for closure in closures:
        closure.routine = moved[closure.routine]


def _move_frames(vm: Vm, thread: Thread, moved: dict[Routine, Routine]) -> None:
    def shift(base: int) -> int:
        return moved[old := vm.routine_at(thread, base)].entry - old.entry if base > 0 else 0

    stack, pc, base = thread.stack, thread.pc, thread.base
    thread.pc += shift(base)
    while base > 0:
        routine, link, bases = vm.routine_at(thread, base), ~stack[base + LINK_SLOT], [base]
        is_variadic = vm.program.code[moved[routine].entry] & 0xFF == op.ENTER_VARARGS
        if is_variadic and pc > routine.entry:  # a tail call goes back to where the frame began
            bases.append(base + VARARGS_SLOT - stack[base + VARARGS_SLOT] - routine.parameters)
        pc, base = link >> LINK_SHIFT, link & LINK_BASE
        for each in bases:
            stack[each + LINK_SLOT] = link_to(pc + shift(base), base)
