"""Finding the locals of a cart's top level, which live on in the closures that captured them."""

from collections.abc import Iterator

from librt.vecs import vec
from mypy_extensions import i64

from console.lua import opcodes as op
from console.lua.chunk import Prototype
from console.lua.vm.core import Vm
from console.lua.vm.frames import own_frames
from console.lua.vm.objects import Routine

# A local of the top level: its name, and how many of that name came before it.
TopLocal = tuple[str, int]


def numbered(names: list[str]) -> list[TopLocal]:
    return [(name, names[:index].count(name)) for index, name in enumerate(names)]


def top_registers(main: Prototype) -> dict[TopLocal, tuple[int, int]]:
    """The register of each of the top level's locals, and the instruction that it starts at."""
    lasting = [each for each in main.locals if each.end == len(main.lines)]
    lasting.sort(key=lambda local: local.register)
    names = numbered([each.name for each in lasting])
    return {name: (each.register, each.start) for name, each in zip(names, lasting, strict=True)}


def homes_of(vm: Vm, name: str) -> Iterator[tuple[vec[i64], int]]:
    """Each place that holds this top-level local or its cell, as a vector and an index.

    Those of the newest code come last.
    """
    for thread in vm.heap.live_threads():
        for frame in own_frames(vm, thread):
            main = frame.routine.prototype
            for (each, _), (register, start) in ({} if main.line else top_registers(main)).items():
                if each == name and start <= frame.instruction:
                    yield thread.stack, frame.base + register
    holders = _holders_of(vm, name)
    closures = [each for each in vm.heap.live_closures() if each.routine in holders]
    for closure in sorted(closures, key=lambda each: each.routine.number):
        yield closure.captures, closure.routine.prototype.capture_names.index(name)


def is_top_level(vm: Vm, routine: Routine, name: str) -> bool:
    """Whether this name, in this function, may mean a top-level local."""
    return not routine.prototype.line or routine in _holders_of(vm, name)


def _holders_of(vm: Vm, name: str) -> set[Routine]:
    """The functions that capture the top-level local of this name."""
    program, holders = vm.program, set[Routine]()
    for outer in reversed(list(program.routines)):  # which puts each before those within it
        if outer.source and not outer.prototype.line:
            tops = top_registers(outer.prototype).items()
            sources = {register for (each, _), (register, _) in tops if each == name}
        elif outer in holders:
            sources = {~outer.prototype.capture_names.index(name)}
        else:
            continue
        for place in range(outer.entry, outer.entry + len(outer.prototype.words), op.WIDTH):
            if program.code[place] & 0xFF == op.CLOSURE:
                inner = program.routines[program.code[place] >> op.C_SHIFT]
                pairs = zip(inner.prototype.capture_names, inner.prototype.captures, strict=True)
                if any(each == name and source in sources for each, source in pairs):
                    holders.add(inner)
    return holders
