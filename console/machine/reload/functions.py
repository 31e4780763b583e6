"""Which function of a new chunk each function of an old one has become."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import NamedTuple

from console.lua import opcodes as op
from console.lua.chunk import Local, Prototype
from console.lua.line_changes import LineChanges, line_changes
from console.lua.vm.objects import Routine
from console.lua.vm.program import Program

# A local of the top level: its name, and how many of that name came before it.
TopLocal = tuple[str, int]


class Capture(NamedTuple):
    name: str
    top_local: TopLocal | None
    is_cell: bool


@dataclass(eq=False)
class Function:
    routine: Routine
    captures: list[Capture]
    inner: list["Function"] = field(default_factory=list)

    @property
    def prototype(self) -> Prototype:
        return self.routine.prototype

    @property
    def text(self) -> bytes:
        assert self.routine.source is not None
        first, last = max(self.prototype.line, 1), max(self.prototype.lines)
        return b"\n".join(line.strip() for line in self.routine.source.lines[first - 1 : last])

    def walk(self) -> Iterator["Function"]:
        waiting = [self]
        while waiting:
            yield (function := waiting.pop())
            waiting += function.inner


def top_locals(main: Prototype) -> dict[Local, TopLocal]:
    """They are the locals that last to the chunk's very end."""
    found: dict[Local, TopLocal] = {}
    for local in sorted(main.locals, key=lambda local: local.register):
        if local.end == len(main.lines):
            found[local] = local.name, sum(name == local.name for name, _ in found.values())
    return found


def family(program: Program, main: Routine) -> Function:
    """A chunk's functions, as they lie within each other."""
    root = Function(main, [])
    for outer in root.walk():
        at_top = top_locals(main.prototype) if outer is root else {}
        for place, routine in _closed_over(program, outer.routine):
            captures = [
                outer.captures[~source]
                if source < 0
                else _of_local(program, outer, source, place, at_top)
                for source in routine.prototype.captures
            ]
            outer.inner.append(Function(routine, captures))
        outer.inner.sort(key=lambda function: function.prototype.line)
    return root


def _of_local(
    program: Program, owner: Function, register: int, place: int, at_top: dict[Local, TopLocal]
) -> Capture:
    in_view = (each for each in owner.prototype.locals if each.start <= place < each.end)
    local = next(each for each in in_view if each.register == register)
    declaring = program.code[owner.routine.entry + local.start * op.WIDTH]
    is_cell = declaring & 0xFF == op.NEW_CELL and declaring >> op.A_SHIFT & op.REGISTER == register
    return Capture(local.name, at_top.get(local), is_cell)


def _closed_over(program: Program, routine: Routine) -> Iterator[tuple[int, Routine]]:
    """Each function that this one makes closures of, with the instruction that does it."""
    for place in range(len(routine.prototype.lines)):
        word = program.code[routine.entry + place * op.WIDTH]
        if word & 0xFF == op.CLOSURE:
            yield place, program.routines[word >> op.C_SHIFT]


def counterparts(old: Function, new: Function) -> dict[Function, Function]:
    assert old.routine.source is not None
    assert new.routine.source is not None
    changes = line_changes(old.routine.source.code, new.routine.source.code)
    found, waiting = {}, [(old, new)]
    while waiting:
        before, after = waiting.pop()
        found[before] = after
        namesakes: dict[str, tuple[list[Function], list[Function]]] = defaultdict(lambda: ([], []))
        for side, outer in enumerate((before, after)):
            for function in outer.inner:
                namesakes[function.prototype.name][side].append(function)
        for name, (olds, news) in namesakes.items():
            is_plain = name and len(olds) == len(news) == 1
            waiting += [(olds[0], news[0])] if is_plain else _paired(olds, news, changes)
    return found


def _paired(
    olds: list[Function], news: list[Function], changes: LineChanges
) -> Iterator[tuple[Function, Function]]:
    """Of one name, or of none: by text in the same place, by text anywhere, and last by place."""
    olds, texts = list(olds), {function: function.text for function in news}
    for needs_text, needs_place in ((True, True), (True, False), (False, True)):
        for old in list(olds):
            text, place = old.text, changes.became(old.prototype.line)
            fitting = [
                new
                for new in texts
                if (texts[new] == text or not needs_text)
                and (new.prototype.line in place or not needs_place)
            ]
            if fitting:
                best = (
                    fitting[0]
                    if needs_text
                    else max(fitting, key=lambda new: _likeness(text, texts[new]))
                )
                olds.remove(old)
                del texts[best]
                yield old, best


def _likeness(one: bytes, other: bytes) -> float:
    return SequenceMatcher(None, one.split(), other.split()).ratio()
