"""Giving the game's closures their new code, while its frames finish in the old."""

from collections.abc import Callable, Mapping, Sequence

from console.lua.faults import printable
from console.lua.values import CELL, CLOSURE, HANDLE, kind_of, reference
from console.lua.vm.frames import own_frames
from console.lua.vm.objects import CLOSURE_SLOT, DEAD, Routine
from console.lua.vm.pool import LIVE
from console.machine.reload.copying import Copier
from console.machine.reload.graph import Graph
from console.machine.reload.outline import Capture, Function, Note


def title(function: Function) -> str:
    return printable(function.path) if function.name else "a function"


class Closures:
    """The cart's closures in the game, as they are before anything new is copied in."""

    def __init__(self, live: Graph) -> None:
        self.notes: list[Note] = []
        self._live, self._heap = live, live.heap
        words = (reference(CLOSURE, 0, n) for n in live.heap.closure_pool.live_handles())
        self._functions = {word: each for word in words if (each := live.function(word))}
        self._claimed: set[int] = set()  # the cells that stand for one of the cold start's

    def set_frames_apart(self) -> None:
        """A frame finds its code through its closure, so each gets a copy of its own."""
        heap = self._heap
        for thread in heap.live_threads():
            for frame in own_frames(self._live.vm, thread):
                slot, old = frame.base + CLOSURE_SLOT, self._live.functions.get(frame.routine)
                captures = list(heap.closures[thread.stack[slot] & HANDLE].captures)
                thread.stack[slot] = heap.new_closure(frame.routine)
                self._fill(thread.stack[slot], captures)
                new = old and self._live.identities.get(old)
                if old and new and thread.status != DEAD:
                    self._note_running(old, new)

    def _note_running(self, old: Function, new: Function) -> None:
        if not old.line:
            self.notes.append((0, "the top level is still running, in its old code"))
        elif new.own_text != old.own_text:
            self.notes.append((new.line, f"{title(new)} is running, and finishes in its old code"))

    def renew(
        self,
        routines: Sequence[Routine],
        twins: Mapping[int, dict[str, int]],
        copier: Copier,
        top_word: Callable[[Capture], int],
    ) -> None:
        """`twins`: by handle, what the new cold start's version of a closure has captured."""
        for word, old in self._functions.items():
            new = self._live.identities.get(old)
            if new is None or not new.line:
                continue
            was_own = {each.name for each in old.captures if not each.top_local}
            held = {
                name: each for name, each in self._live.captured(word).items() if name in was_own
            }
            twin, own = (
                twins.get(word & HANDLE),
                [each for each in new.captures if not each.top_local],
            )
            if twin is None and (lacking := [each for each in own if _is_lacking(each, held)]):
                name = printable(lacking[0].name)
                text = f"{title(new)} now needs {name}, which its earlier closures lack"
                self.notes.append((new.line, text))
                continue
            captures = [
                top_word(each) if each.top_local else self._capture(each, held, twin, copier)
                for each in new.captures
            ]
            self._heap.closures[word & HANDLE].become(routines[new.number])
            self._fill(word, captures)

    def _capture(
        self, wanted: Capture, held: dict[str, int], twin: dict[str, int] | None, copier: Copier
    ) -> int:
        if twin is not None and wanted.name not in held:
            return copier.captured(twin[wanted.name])
        word = held[wanted.name]
        value = self._heap.cells[word & HANDLE] if kind_of(word) == CELL else word
        if not wanted.is_cell:
            return value

        def cell() -> int:
            is_free = kind_of(word) == CELL and (twin is None or word not in self._claimed)
            self._claimed.update([word] if twin is not None else [])
            return word if is_free else self._heap.new_cell(value)

        return cell() if twin is None else copier.adopt_cell(twin[wanted.name], cell)

    def left_behind(self) -> set[Function]:
        """After a collection: the functions that have no new version, but still have closures."""
        states, identities = self._heap.closure_pool.states, self._live.identities
        held = (each for word, each in self._functions.items() if states[word & HANDLE] == LIVE)
        return {each for each in held if each not in identities}

    def _fill(self, closure: int, captures: list[int]) -> None:
        for index, value in enumerate(captures):
            self._heap.closures[closure & HANDLE].captures[index] = value


def _is_lacking(wanted: Capture, held: dict[str, int]) -> bool:
    """Copies of a variable that never changed cannot be made into one that several share."""
    word = held.get(wanted.name)
    return word is None or (wanted.is_cell and wanted.is_shared and kind_of(word) != CELL)
