"""Giving the closures in a VM their new code, while its frames finish in the old."""

from collections.abc import Iterator

from console.lua.chunk import ENVIRONMENT
from console.lua.faults import printable
from console.lua.values import CELL, HANDLE, kind_of
from console.lua.vm.core import Vm
from console.lua.vm.frames import own_frames
from console.lua.vm.objects import CLOSURE_SLOT, DEAD, Closure, Routine
from console.machine.reload.functions import Function, TopLocal, counterparts, family, top_locals


class Closures:
    """Made after a collection, and before the new chunk is linked."""

    def __init__(self, vm: Vm) -> None:
        self.vm, self.heap = vm, vm.heap
        self.notes: list[tuple[int, str]] = []  # what is not taken, with its line in the new code
        mains = [each for each in vm.program.routines if each.source and not each.prototype.line]
        self._roots = [family(vm.program, main) for main in mains]
        self._functions = {each.routine: each for root in self._roots for each in root.walk()}
        self._closures = [
            each for each in vm.heap.live_closures() if each.routine in self._functions
        ]
        self._frames = [
            each for thread in vm.heap.live_threads() for each in own_frames(vm, thread)
        ]
        self.top_values = dict(self._top_values())
        self._cells: dict[TopLocal, int] = {}

    def _top_values(self) -> Iterator[tuple[TopLocal, int]]:
        """Each may be a cell. That of the newest code comes last."""
        for frame in self._frames:
            main = frame.routine.prototype
            for local, name in ({} if main.line else top_locals(main)).items():
                if local.start <= frame.instruction:
                    yield name, frame.thread.stack[frame.base + local.register]
        for closure in sorted(self._closures, key=lambda closure: closure.routine.number):
            pairs = zip(self._functions[closure.routine].captures, closure.captures, strict=True)
            yield from ((each.top_local, value) for each, value in pairs if each.top_local)

    def cell(self, name: TopLocal, is_predefined: bool = False) -> int:
        if name not in self._cells:
            vm = self.vm
            usual = (
                vm.globals if name[0] == ENVIRONMENT else vm.program.native(name[0] * is_predefined)
            )
            self._cells[name] = self._as_cell(self.top_values.get(name, usual))
        return self._cells[name]

    def renew(self, main: Routine) -> None:
        """`main` is the new chunk's."""
        new_root = family(self.vm.program, main)
        became: dict[Function, Function] = {}
        for root in self._roots:
            became |= counterparts(root, new_root)
        self._set_frames_apart(became)
        for closure in self._closures:
            old = self._functions[closure.routine]
            if old in became and old.prototype.line:
                self._renew(closure, old, became[old])

    def _set_frames_apart(self, became: dict[Function, Function]) -> None:
        """A frame finds its code through its closure, so each gets a copy of its own."""
        for frame in self._frames:
            slot, old = frame.base + CLOSURE_SLOT, self._functions[frame.routine]
            captures = list(self.heap.closures[frame.thread.stack[slot] & HANDLE].captures)
            frame.thread.stack[slot] = self.heap.new_closure(frame.routine)
            _fill(self.heap.closures[frame.thread.stack[slot] & HANDLE], captures)
            if frame.thread.status == DEAD:
                continue
            if not old.prototype.line:
                self.notes.append((0, "the top level is still running, in its old code"))
            elif old in became and became[old].text != old.text:
                self._note(became[old], "is running, and finishes in its old code")

    def _renew(self, closure: Closure, old: Function, new: Function) -> None:
        pairs = zip(old.captures, closure.captures, strict=True)
        held, captures = {each.name: value for each, value in pairs if not each.top_local}, []
        for name, top_local, is_cell in new.captures:
            if top_local is not None:
                captures.append(self.cell(top_local))
            elif name not in held:
                self._note(new, f"now needs {printable(name)}, which its earlier closures lack")
                return
            elif is_cell:
                captures.append(self._as_cell(held[name]))
            else:
                captures.append(self._as_value(held[name]))
        closure.become(new.routine)
        _fill(closure, captures)

    def _as_cell(self, value: int) -> int:
        return value if kind_of(value) == CELL else self.heap.new_cell(value)

    def _as_value(self, value: int) -> int:
        return self.heap.cells[value & HANDLE] if kind_of(value) == CELL else value

    def _note(self, function: Function, text: str) -> None:
        name = printable(function.prototype.name) or "a function"
        self.notes.append((function.prototype.line, f"{name} {text}"))


def _fill(closure: Closure, captures: list[int]) -> None:
    for index, value in enumerate(captures):
        closure.captures[index] = value
