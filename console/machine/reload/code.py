"""Applying a new version of the code to a running program."""

from collections.abc import Iterator

from console.cartridge.loaded_cart import LoadedCart
from console.cartridge.source_map import SourceMap
from console.lua.chunk import CART, GAME_LOOP
from console.lua.faults import printable
from console.lua.line_changes import line_changes
from console.lua.values import CLOSURE, reference
from console.lua.vm.collector import collect
from console.lua.vm.core import Vm
from console.lua.vm.frames import own_frames
from console.lua.vm.objects import DEAD, Routine
from console.machine.compiling import parse_source
from console.machine.machine import Machine
from console.machine.reload.closures import Closures, title
from console.machine.reload.cold_start import ColdStart
from console.machine.reload.counterparts import Counterparts
from console.machine.reload.graph import Graph
from console.machine.reload.memory import merge_memory
from console.machine.reload.merge import Merge
from console.machine.reload.outline import Function, Note, Outline
from console.machine.reload.start_up import start_up_notes
from console.machine.reload.unused_code import drop_unused_code


class Outlines:
    """Those of the versions whose code the game still holds, since each is slow to make."""

    def __init__(self) -> None:
        self._by_code: dict[bytes, Outline] = {}

    def of(self, source: SourceMap, limits: bool = False) -> Outline:
        if limits or source.code not in self._by_code:
            self._by_code[source.code] = Outline(source, parse_source(source, limits))
        return self._by_code[source.code]

    def keep_only(self, vm: Vm) -> None:
        used = {each.source.code for each in vm.program.chunks if each.source}
        self._by_code = {code: each for code, each in self._by_code.items() if code in used}


class CodeChange:
    """Making one changes nothing, and raises `CartError` if the new top level fails."""

    def __init__(
        self, machine: Machine, cart: LoadedCart, new: Outline, outlines: Outlines
    ) -> None:
        self._machine, self._cart, self._vm = machine, cart, machine.call.vm
        self._old, self._new, self._outlines = outlines.of(machine.cart.source), new, outlines
        self._counterparts = Counterparts(self._old, new)
        self._loops = _top_level_is_running(self._vm)
        self._before = ColdStart(machine, machine.cart, self._old, self._loops)
        self._after = ColdStart(machine, cart, new, self._loops)
        if self._after.machine.error and not self._before.machine.error:
            raise self._after.machine.error
        self._added, removed = new.statements_not_in(self._old), self._old.statements_not_in(new)
        self._edited = {name for each in self._added + removed for name in each.names}

    def apply(self) -> list[Note]:
        """Returns what could not be applied."""
        vm, became = self._vm, self._counterparts.became
        collect(vm)
        drop_unused_code(vm)
        had_local_callbacks = _finder(vm) is not None
        live, before = self._live_graph(), _cold_graph(self._before, became)
        after, closures = _cold_graph(self._after, {}), Closures(live)
        main = vm.program.link(CART, self._new.chunk, self._cart.source)
        routines = list(vm.program.routines)[main.number - self._new.main.number :]
        merge = Merge(before, after, live, routines, self._edited)
        closures.set_frames_apart()
        merge.apply(closures)
        finder = _finder(after.vm)
        if finder is not None and (had_local_callbacks or self._new.has_local_callbacks):
            copy = merge.copier.word(finder)
            merge.copier.finish()
            with self._machine.evaluator() as evaluator:
                evaluator.run(vm.program.native("_use_callbacks"), [copy])
        collect(vm)
        self._outlines.keep_only(vm)
        notes = [*closures.notes, *self._top_level_notes(merge), *self._left_behind(closures)]
        if not self._loops:
            notes += start_up_notes(self._old, self._new, became)
        if _is_fast(self._old) != _is_fast(self._new) != (self._machine.clock.fps == 60):
            notes.append((0, f"the game stays at {self._machine.clock.fps} fps"))
        return sorted(set(notes))

    def _live_graph(self) -> Graph:
        """The game may hold closures of several versions."""
        functions: dict[Routine, Function] = {}
        identities, routines = dict(self._counterparts.became), iter(self._vm.program.routines)
        for origin, chunk, source in self._vm.program.chunks:
            own = [next(routines) for _ in chunk.prototypes]
            if origin == CART and source is not None:
                outline = self._outlines.of(source)
                if outline is not self._old:
                    identities |= Counterparts(outline, self._new).became
                pairs = zip(own, outline.functions_of(chunk), strict=True)
                functions |= {routine: function for routine, function in pairs if function}
        return Graph(self._vm, functions, identities)

    def _top_level_notes(self, merge: Merge) -> Iterator[Note]:
        before, after = self._before, self._after
        texts = list(merge_memory(before.machine.memory, after.machine.memory, self._vm.memory))
        if before.outside_effects() != after.outside_effects():
            texts.append("the top level's output, sound, saving and menu items are not redone")
        if before.machine.error or not (self._loops or after.has_finished):
            texts.append("the top level does not end by itself, so some of it is not applied")
        lines = [each.line for each in self._added] or [self._first_changed_line()]
        yield from ((line, text) for text in texts for line in lines)
        for name in merge.lost:
            line = next((each.line for each in self._added if name in each.names), lines[0])
            yield line, f"the game no longer holds the table in {printable(name)} that has changed"

    def _first_changed_line(self) -> int:
        pairs = zip(self._old.code.split(b"\n"), self._new.code.split(b"\n"), strict=False)
        last = self._new.code.count(b"\n") + 1
        return next((line for line, (old, new) in enumerate(pairs, 1) if old != new), last)

    def _left_behind(self, closures: Closures) -> Iterator[Note]:
        """Those of earlier versions have been listed already."""
        for old in closures.left_behind().intersection(self._old.functions):
            if new := self._counterparts.unclear.get(old):
                yield (
                    new.line,
                    f"{title(old)} keeps its old code: its new version is unclear",
                )
            else:
                line = line_changes(self._old.code, self._new.code).follow(old.line)
                yield line, f"{title(old)} is gone from the code, but the game still holds it"


def _cold_graph(start: ColdStart, identities: dict[Function, Function]) -> Graph:
    vm, functions = start.machine.call.vm, start.outline.functions
    routines = list(vm.program.routines)[-len(functions) :]
    return Graph(vm, dict(zip(routines, functions, strict=True)), identities)


def _top_level_is_running(vm: Vm) -> bool:
    threads = (each for each in vm.heap.live_threads() if each.status != DEAD)
    routines = (frame.routine for thread in threads for frame in own_frames(vm, thread))
    return any(each.origin == CART and not each.prototype.line for each in routines)


def _finder(vm: Vm) -> int | None:
    """The closure through which the game loop finds local callbacks."""
    for handle in vm.heap.closure_pool.live_handles():
        if vm.heap.closures[handle].routine.prototype.name == GAME_LOOP:
            return reference(CLOSURE, 0, handle)
    return None


def _is_fast(outline: Outline) -> bool:
    return any(each.path == "_update60" for each in outline.main.inner)
