"""A VM's Lua values as a graph, and which objects in two such graphs are the same thing."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from typing import Final, NamedTuple

from console.lua.values import (
    CELL,
    CLOSURE,
    HANDLE,
    HASH,
    NATIVE,
    NIL,
    STRING,
    TABLE,
    THREAD,
    kind_of,
)
from console.lua.vm.core import Vm
from console.lua.vm.frames import own_frames
from console.lua.vm.objects import Routine
from console.lua.vm.top_locals import TopLocal, top_registers
from console.machine.reload.outline import Function

# What a field holds, in terms that mean the same in any VM: a number, nil or a boolean as its word,
# a string as bytes, a built-in as its name. Only an object is a word of this VM's heap.
Value = int | bytes | str
ROOT: Final = CELL << 56  # stands for an object whose fields are the globals and the top's locals
_MOST_CANDIDATES = 1 << 18


class Part(NamedTuple):
    """The key of a field that is not a table's plain entry."""

    kind: str  # globals, local, capture, metatable, function, key or value
    which: Hashable = None


def is_object(value: Value) -> bool:
    return isinstance(value, int) and kind_of(value) > 0


class Graph:
    """`functions` describes the cart's routines, and `identities` says which each is today."""

    def __init__(
        self,
        vm: Vm,
        functions: Mapping[Routine, Function],
        identities: Mapping[Function, Function],
    ) -> None:
        self.vm, self.heap = vm, vm.heap
        self.functions, self.identities = functions, identities
        self.top_words = dict(self._top_words())  # each may be a cell
        self._fields: dict[int, dict[Hashable, Value]] = {}

    def _top_words(self) -> Iterator[tuple[TopLocal, int]]:
        """Those of the newest code come last."""
        for thread in self.heap.live_threads():
            for frame in own_frames(self.vm, thread):
                if frame.routine in self.functions and not frame.routine.prototype.line:
                    for name, (register, start) in top_registers(frame.routine.prototype).items():
                        if start <= frame.instruction:
                            yield name, thread.stack[frame.base + register]
        for closure in sorted(self.heap.live_closures(), key=lambda each: each.routine.number):
            if function := self.functions.get(closure.routine):
                tops = {each.name: each.top_local for each in function.captures}
                names = closure.routine.prototype.capture_names
                pairs = zip(map(tops.get, names), closure.captures, strict=True)
                yield from ((name, word) for name, word in pairs if name)

    def value(self, word: int) -> Value:
        if kind_of(word) == CELL:
            word = self.heap.cells[word & HANDLE]
        if kind_of(word) == STRING:
            return self.heap.text(word)
        return self.vm.program.natives[word & HANDLE] if kind_of(word) == NATIVE else word

    def captured(self, closure: int) -> dict[str, int]:
        """By name; each may be a cell."""
        held = self.heap.closures[closure & HANDLE]
        return dict(zip(held.routine.prototype.capture_names, held.captures, strict=True))

    def function(self, closure: int) -> Function | None:
        return self.functions.get(self.heap.closures[closure & HANDLE].routine)

    def sort(self, value: Value) -> Hashable:
        """Two objects can be the same thing only if this is equal. A plain value is its own."""
        if not (isinstance(value, int) and is_object(value)):
            return value
        if kind_of(value) == CLOSURE:
            function = self.function(value)
            name = self.heap.closures[value & HANDLE].routine.prototype.name
            return (CLOSURE, name) if function is None else self.identities.get(function, function)
        is_new = kind_of(value) == THREAD and self.heap.threads[value & HANDLE].pc == 0
        return kind_of(value), is_new

    def fields(self, word: int) -> dict[Hashable, Value]:
        """As they were when first asked for. What is nil is left out."""
        if word not in self._fields:
            found = ((key, self.value(each)) for key, each in self._words(word))
            self._fields[word] = {key: value for key, value in found if value != NIL}
        return self._fields[word]

    def _words(self, word: int) -> Iterator[tuple[Hashable, int]]:
        if word == ROOT:
            yield Part("globals"), self.vm.globals
            yield from ((Part("local", name), each) for name, each in self.top_words.items())
        elif kind_of(word) == TABLE:
            yield from self._entries(word)
        elif kind_of(word) == CLOSURE and (function := self.function(word)):
            held = self.captured(word)
            own = (each.name for each in function.captures if not each.top_local)
            yield from ((Part("capture", name), held[name]) for name in own if name in held)
        elif self.sort(word) == (THREAD, True):
            yield Part("function"), self.heap.threads[word & HANDLE].stack[1]

    def _entries(self, word: int) -> Iterator[tuple[Hashable, int]]:
        """A key that is an object is known by its age among the table's keys."""
        table, by_object = self.heap.table(word), []
        for key, value in table.entries():
            if is_object(plain := self.value(key)):
                by_object.append((key >> 32 & HASH, key, value))
            else:
                yield plain, value
        for age, (_, key, value) in enumerate(sorted(by_object)):
            yield from ((Part("key", age), key), (Part("value", age), value))
        yield Part("metatable"), table.meta


def pair(one: Graph, other: Graph) -> dict[int, int]:
    """For objects of one graph, the object of the other that the same path leads to.

    Paths can disagree: after `state=game`, the old `state` and `game` both lead to one table. Then
    an object with a single candidate chooses first, and after that the most alike.
    """
    likeness, waiting = {(ROOT, ROOT): 0}, [(ROOT, ROOT)]
    for left, right in waiting:  # which grows
        theirs = other.fields(right)
        for key, ours in one.fields(left).items():
            if key not in theirs:
                continue
            is_alike = one.sort(ours) == other.sort(twin := theirs[key])
            likeness[left, right] += 1 + is_alike
            if is_alike and isinstance(ours, int) and isinstance(twin, int) and is_object(ours):
                is_new = (ours, twin) not in likeness
                if is_new and len(waiting) < _MOST_CANDIDATES:
                    likeness[ours, twin] = 0
                    waiting.append((ours, twin))
    lefts, rights = (Counter(each[side] for each in waiting) for side in (0, 1))
    waiting.sort(key=lambda each: (min(lefts[each[0]], rights[each[1]]), -likeness[each]))
    pairs, taken = {one.vm.globals: other.vm.globals}, {other.vm.globals}
    for left, right in waiting:
        if left not in pairs and right not in taken:
            pairs[left] = right
            taken.add(right)
    return pairs
