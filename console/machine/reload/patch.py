"""The main function of a reload: it runs only the definitions that are new or have changed.

It is the new code's own tree, rearranged. The top level's locals become its parameters, each in a
cell that the caller gives, and what must not run is still compiled, under `if false`.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import cached_property

from console.lua.compiler import syntax
from console.lua.compiler.syntax import Constant, Expression, Index, Name, Variable
from console.lua.faults import printable
from console.lua.values import FALSE, NIL
from console.machine.reload import outline
from console.machine.reload.functions import TopLocal
from console.machine.reload.outline import WRAPPER, Definition, Outline, Shape, shape


class Patch:
    """`known` are the top level's locals whose values can still be had. It uses up `chunk`."""

    def __init__(
        self, chunk: syntax.Function, old: Outline, new: Outline, known: set[TopLocal]
    ) -> None:
        self.notes: list[tuple[int, str]] = []  # what is not taken, with its line
        self._old, self._chunk = old, chunk
        self._items = list(outline.top_level(chunk))
        self._definitions = [item for item in self._items if isinstance(item, Definition)]
        self._shapes = new.shapes
        self.locals = _top_locals(chunk)
        self._lost = {each for each, name in self.locals.items() if name not in known}
        self._changed = {key for key in new.shapes if old.shapes.get(key) != new.shapes[key]}
        self._whole = {
            key for key in self._changed if not _merges(old.shapes.get(key), self._shapes[key])
        }
        while self._spread():
            pass

    @cached_property
    def _assignments(self) -> Counter[Hashable]:
        return Counter(map(shape, _assigned(self._chunk)))

    def _spread(self) -> bool:
        """Add the definitions that must run because of others. Returns whether there were any."""
        running = [each for each in self._definitions if each.key in self._changed | self._whole]
        used = {name.variable for each in running for name in _names([each.targets, each.values])}
        needed = {each for each in self._lost if each.captured or each in used}
        replaced: set[Hashable] = set()
        count = len(self._whole)
        for each in self._definitions:
            is_lost = any(
                isinstance(name, Name) and not name.is_global and name.variable in needed
                for name in each.targets
            )
            if each.key not in self._whole and (is_lost or self._follows(each, replaced)):
                self._whole.add(each.key)
                if is_lost and not _is_formula(each.values[0]):
                    self.notes.append(
                        (each.line, f"{_title(each)} is made anew: no function held it")
                    )
            if each.key in self._whole:
                replaced.update(each.key[0])
        return len(self._whole) > count

    def _follows(self, definition: Definition, replaced: set[Hashable]) -> bool:
        """A later definition of what is replaced or of its field, or a constant made from it."""
        owner: Expression = definition.targets[0]
        while isinstance(owner, Index) and shape(owner) not in replaced:
            owner = owner.table
        if shape(owner) in replaced:
            return True
        value = definition.values[0]
        uses = _is_formula(value) and any(shape(name) in replaced for name in _names(value))
        return uses and self._assignments[definition.key[0][0]] == 1

    def main(self) -> syntax.Function:
        chunk, others = self._chunk, Counter(self._old.others)
        chunk.body = []
        for item in self._items:
            if isinstance(item, Definition):
                chunk.body += self._define(item)
                continue
            chunk.body.append(_unrun(item))
            others[shape(item)] -= 1
            if others[shape(item)] < 0:
                self.notes.append((item.line, "this top-level statement has not run"))
        for key, name in self._old.functions.items():
            if key not in self._shapes:
                self.notes.append(
                    (0, f"{printable(name)} is gone from the code, but not from the game")
                )
        for variable in self.locals:
            variable.assigned = variable.captured = variable.given_in_cell = True
        chunk.parameters, chunk.predefined, chunk.variadic = list(self.locals), [], True
        return chunk

    def _define(self, definition: Definition) -> list[syntax.Statement]:
        targets, values, line, key = definition
        if key in self._whole:
            return [syntax.Assign(targets, values, line)]
        if key in self._changed:
            return list(_merged(targets[0], values[0], self._old.shapes[key], self._shapes[key]))
        return [_unrun(syntax.Return(values, line))]


def _merges(old: Shape, new: Shape) -> bool:
    return isinstance(old, dict) and isinstance(new, dict) and old[WRAPPER] == new[WRAPPER]


def _merged(
    target: Name | Index, value: Expression, old: Shape, new: Shape
) -> Iterator[syntax.Statement]:
    """Only the fields whose text changed, so that the table stays the one that the game holds."""
    table, line = outline.constructor_of(value), value.line
    if old == new:
        yield _unrun(syntax.Return([value], line))
    elif table is None or not (
        isinstance(old, dict) and isinstance(new, dict) and _merges(old, new)
    ):
        yield syntax.Assign([target], [value], line)
    else:
        if isinstance(value, syntax.Call):
            yield _unrun(syntax.Return(value.arguments[1:], line))
        for key, item in outline.fields(table):
            yield from _merged(
                Index(target, key, key.line), item, old.get(shape(key)), new[shape(key)]
            )
        for gone in old.keys() - new.keys():
            match gone:
                case ("Constant", (int() | bytes() as raw,)):
                    yield syntax.Assign(
                        [Index(target, Constant(raw, line), line)], [Constant(NIL, line)], line
                    )


def _unrun(statement: syntax.Statement) -> syntax.Statement:
    line = statement.line
    return syntax.If([(Constant(FALSE, line), [syntax.Do([statement], line)])], [], line)


def _top_locals(chunk: syntax.Function) -> dict[Variable, TopLocal]:
    """In the order of the registers that the compiler gives them."""
    variables = [variable for variable in chunk.predefined if variable.assigned]
    for node in chunk.body:
        if isinstance(node, syntax.Local | syntax.LocalFunction):
            variables += node.variables if isinstance(node, syntax.Local) else [node.variable]
    names = [variable.name for variable in variables]
    return {
        each: (each.name, names[:index].count(each.name)) for index, each in enumerate(variables)
    }


def _assigned(chunk: syntax.Function) -> Iterator[Expression]:
    """The target of every assignment and declaration in the code."""
    for node in syntax.nodes(chunk.body):
        if isinstance(node, syntax.Assign | syntax.Update):
            yield from node.targets if isinstance(node, syntax.Assign) else [node.target]
    for node in chunk.body:
        if isinstance(node, syntax.Local):
            yield from map(syntax.name_of, node.variables)


def _names(tree: object) -> Iterator[Name]:
    return (node for node in syntax.nodes(tree) if isinstance(node, Name))


def _is_formula(value: Expression) -> bool:
    plain = Name | Constant | syntax.Unary | syntax.Binary
    return all(isinstance(node, plain) for node in syntax.nodes(value))


def _title(definition: Definition) -> str:
    return printable(outline.spelling(definition.targets[0]))
