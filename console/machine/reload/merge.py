"""A three-way merge of Lua values: what differs between two cold starts goes into the game.

Where the game has changed a value too, the game's stays, unless the edit was to that very name.
"""

from collections.abc import Container, Hashable, Iterable, Sequence, Set

from console.lua.faults import BYTEWISE
from console.lua.values import CELL, CLOSURE, HANDLE, NIL, ONE, TABLE, kind_of
from console.lua.vm.objects import Routine
from console.lua.vm.top_locals import TopLocal
from console.machine.reload.closures import Closures
from console.machine.reload.copying import Copier
from console.machine.reload.graph import ROOT, Graph, Part, Value, is_object, pair
from console.machine.reload.outline import Capture

_BY_OBJECT = ("key", "value")


class Merge:
    """`edited` are the variables that the changed lines of the top level set."""

    def __init__(
        self, old: Graph, new: Graph, live: Graph, routines: Sequence[Routine], edited: Set[str]
    ) -> None:
        self._old, self._new, self._live, self._heap = old, new, live, live.heap
        self._routines, self._edited = routines, edited
        self._to_new, self._to_live = pair(old, new), pair(old, live)
        self._known = {
            word: self._to_live[each]
            for each, word in self._to_new.items()
            if each in self._to_live
        }
        self.copier = Copier(new, live.vm, routines, self._known, self._top_word)
        self._under_edit = self._reached_from_edits(new.fields(ROOT))
        self._top_values: dict[TopLocal, int] = {}
        self._top_cells = {n: word for n, word in live.top_words.items() if kind_of(word) == CELL}
        self.lost: set[str] = set()  # edited variables whose tables the game has let go of

    def apply(self, closures: Closures) -> None:
        twins = {
            live & HANDLE: self._new.captured(word)
            for word, live in self._known.items()
            if kind_of(word) == CLOSURE
        }
        closures.renew(self._routines, twins, self.copier, self._top_word)
        for name, cell in list(self._top_cells.items()):
            self._heap.cells[cell & HANDLE] = self._top_value(name)
        # A top-level local that no function used was gone once the top level had ended.
        lasting = self._reached_from_edits(self._live.fields(ROOT))
        for word, new in self._to_new.items():
            if word != ROOT and (keys := self._differences(word, new)):
                if word in self._to_live:
                    self._merge_object(word, new, keys)
                elif new in lasting and kind_of(word) == TABLE:
                    self.lost.add(lasting[new])
        self.copier.finish()

    def _reached_from_edits(self, top_locals: Container[Hashable]) -> dict[int, str]:
        """The new objects that an edited variable leads to, each with that variable."""
        new, found = self._new, {self._new.vm.globals: ""}
        starts = [(key, value) for key, value in new.fields(ROOT).items() if key in top_locals]
        starts += new.fields(new.vm.globals).items()
        waiting = [(value, _name(key)) for key, value in starts if _name(key) in self._edited]
        for value, name in waiting:  # which grows
            if isinstance(value, int) and is_object(value) and value not in found:
                found[value] = name
                waiting += [(each, name) for each in new.fields(value).values()]
        del found[new.vm.globals]
        return found

    def _differences(self, old: int, new: int) -> list[Hashable]:
        before, after = self._old.fields(old), self._new.fields(new)
        return [
            key
            for key in before | after
            if not _is_same(before.get(key, NIL), after.get(key, NIL), self._to_new)
        ]

    def _takes(self, old: int, key: Hashable) -> bool:
        """Whether a field that the edit has changed is to change in the game."""
        is_variable = old in (ROOT, self._old.vm.globals)
        if _name(key) in self._edited if is_variable else self._to_new[old] in self._under_edit:
            return True
        now = self._live.fields(self._to_live[old]).get(key, NIL)
        return _is_same(self._old.fields(old).get(key, NIL), now, self._to_live)

    def _top_value(self, name: TopLocal) -> int:
        if name not in self._top_values:
            key, word = Part("local", name), self._live.top_words.get(name)
            before, after = (each.fields(ROOT).get(key, NIL) for each in (self._old, self._new))
            is_changed = name in self._new.top_words and not _is_same(before, after, self._to_new)
            if word is None or (is_changed and self._takes(ROOT, key)):
                word = self.copier.word(after)
            is_cell = kind_of(word) == CELL
            self._top_values[name] = self._heap.cells[word & HANDLE] if is_cell else word
        return self._top_values[name]

    def _top_word(self, capture: Capture) -> int:
        name = capture.top_local
        assert name is not None
        if capture.is_cell and name not in self._top_cells:
            self._top_cells[name] = self._heap.new_cell(self._top_value(name))
        return self._top_cells[name] if capture.is_cell else self._top_value(name)

    def _merge_object(self, old: int, new: int, keys: list[Hashable]) -> None:
        live, after = self._to_live[old], self._new.fields(new)
        keys = [key for key in keys if self._takes(old, key)]
        if kind_of(old) == TABLE:
            keys = self._with_whole_list(old, new, keys)
        elif function := kind_of(new) == CLOSURE and self._new.function(new):
            own = {Part("capture", each.name) for each in function.captures if not each.top_local}
            keys = [key for key in keys if key in own]
        if any(isinstance(key, Part) and key.kind in _BY_OBJECT for key in keys):
            self._replace_object_keys(old, new)
        for key in keys:
            if not (isinstance(key, Part) and key.kind in _BY_OBJECT):
                self._set(live, key, self.copier.word(after.get(key, NIL)))

    def _with_whole_list(self, old: int, new: int, keys: list[Hashable]) -> list[Hashable]:
        """If the edit and the game have both changed a list's length, a merge could leave holes."""
        pairs = (self._old, old), (self._new, new), (self._live, self._to_live[old])
        before, after, now = (graph.heap.table(word).length() for graph, word in pairs)
        if before in (after, now):
            return keys
        whole = [index * ONE for index in range(1, max(before, after, now) + 1)]
        if new in self._under_edit:
            return [*dict.fromkeys([*keys, *whole])]
        return [*{*keys}.difference(whole)]

    def _replace_object_keys(self, old: int, new: int) -> None:
        table, after = self._heap.table(self._to_live[old]), self._new.fields(new)
        for key in _object_keys(self._old.fields(old).items()):
            if key in self._to_live:
                self._heap.put(table, self._to_live[key], NIL)
        for age, key in enumerate(_object_keys(after.items())):
            self._heap.put(
                table, self.copier.word(key), self.copier.word(after[Part("value", age)])
            )

    def _set(self, owner: int, key: Hashable, word: int) -> None:
        heap = self._heap
        if not isinstance(key, Part):
            assert isinstance(key, Value)
            heap.put(heap.table(owner), self.copier.word(key), word)
        elif key.kind == "metatable":
            heap.table(owner).meta = word
        elif key.kind == "function":
            heap.threads[owner & HANDLE].stack[1] = word
        else:
            closure = heap.closures[owner & HANDLE]
            index = closure.routine.prototype.capture_names.index(str(key.which))
            if kind_of(closure.captures[index]) == CELL:
                heap.cells[closure.captures[index] & HANDLE] = word
            else:
                closure.captures[index] = word


def _is_same(one: Value, other: Value, pairs: dict[int, int]) -> bool:
    return pairs.get(one) == other if isinstance(one, int) and is_object(one) else one == other


def _name(key: Hashable) -> str:
    """Of a global or a top-level local."""
    match key:
        case bytes():
            return key.decode(BYTEWISE)
        case Part("local", (str(name), _)):
            return name
    return ""


def _object_keys(fields: Iterable[tuple[Hashable, Value]]) -> list[int]:
    keys = (value for key, value in fields if isinstance(key, Part) and key.kind == "key")
    return [key for key in keys if isinstance(key, int)]
