"""One version of a cart's code, compiled and described so that two versions can be compared."""

import dataclasses
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from console.cartridge.source_map import SourceMap
from console.lua.chunk import Chunk
from console.lua.compiler import game_loop, syntax
from console.lua.compiler.syntax import Constant, Index, Name, Variable
from console.lua.faults import BYTEWISE
from console.lua.vm.top_locals import TopLocal, numbered
from console.machine.compiling import compile_parsed

Note = tuple[int, str]  # a line of the new code, or 0, and what was not applied there


class Capture(NamedTuple):
    name: str
    top_local: TopLocal | None
    is_cell: bool
    is_shared: bool  # with another function


@dataclass(eq=False)
class Function:
    """`path` is where it is defined within its outer function, such as `player.update`."""

    path: str
    line: int
    own_text: Hashable  # without the bodies of the functions within it
    captures: list[Capture]
    calls: set[str] = field(default_factory=set)  # the last names of what it calls
    mentions: set[str] = field(default_factory=set)  # the other names that it reads
    assigns: set[str] = field(default_factory=set)  # the globals and fields that it sets
    inner: list["Function"] = field(default_factory=list)
    number: int = 0  # of its prototype in the chunk

    @property
    def name(self) -> str:
        """The last step of its path, or nothing if it is an argument or an item of a list."""
        return "" if self.path.endswith((")", "]")) else self.path.rpartition(".")[2]

    @property
    def text(self) -> Hashable:
        return self.own_text, tuple(each.text for each in self.inner)


class Statement(NamedTuple):
    """One of the top level's. `names` are the variables that it may set or change."""

    text: Hashable
    line: int
    names: frozenset[str]


class Outline:
    """It uses up `tree`. Its chunk stops after the top level, with the locals still in view."""

    def __init__(self, source: SourceMap, tree: syntax.Function) -> None:
        self.code = source.code
        self.statements = [part for node in tree.body for part in _statements(node)]
        self.has_local_callbacks = game_loop.has_local_callbacks(tree)
        stop = game_loop.call_of_builtin("stop", [], max(tree.last_line, 1))
        tree.body += game_loop.handing_over(tree), stop
        self.chunk, nodes = compile_parsed(source, tree)
        self.functions = _described(tree, nodes)
        self.main = self.functions[-1]
        self._by_place = dict(zip(_places(self.chunk), self.functions, strict=True))

    def functions_of(self, chunk: Chunk) -> list[Function | None]:
        """For each prototype of another compilation of this code, the function that it is."""
        return [self._by_place.get(place) for place in _places(chunk)]

    def statements_not_in(self, other: "Outline") -> list[Statement]:
        spare, found = Counter(each.text for each in other.statements), []
        for statement in self.statements:
            spare[statement.text] -= 1
            if spare[statement.text] < 0:
                found.append(statement)
        return found


def _places(chunk: Chunk) -> Iterator[tuple[int, str, int]]:
    seen: Counter[tuple[int, str]] = Counter()
    for prototype in chunk.prototypes:
        seen[prototype.line, prototype.name] += 1
        yield prototype.line, prototype.name, seen[prototype.line, prototype.name]


def _statements(node: syntax.Statement) -> Iterator[Statement]:
    """`a,b=1,2` counts as two, so that an edit of one leaves the other alone."""
    targets: list[Name | Index]
    match node:
        case syntax.LocalFunction():
            targets, values = [syntax.name_of(node.variable)], []
        case syntax.Local():
            targets, values = [*map(syntax.name_of, node.variables)], node.values
        case syntax.Assign():
            targets, values = node.targets, node.values
        case _:
            names = {each.name for each in syntax.nodes(node) if isinstance(each, Name)}
            yield Statement(_shape(node), node.line, frozenset(names))
            return
    for index, target in enumerate(targets):
        value = values[index : index + 1] or values[-1:]
        root = _spelling(target).partition(".")[0].partition("[")[0]
        yield Statement(_shape([target, value]), target.line, frozenset([root]))


def _described(tree: syntax.Function, nodes: list[syntax.Function]) -> list[Function]:
    variables = game_loop.top_level_locals(tree)
    top = dict(zip(variables, numbered([each.name for each in variables]), strict=True))
    users = Counter(variable for node in nodes for variable in node.captures)
    functions = {
        id(node): Function(
            path="",
            line=node.line,
            own_text=_shape([node.parameters, node.variadic, node.body]) if node.line else None,
            captures=[
                Capture(each.name, top.get(each), each.in_cell, users[each] > 1)
                for each in node.captures
                if not each.constant
            ],
            number=number,
        )
        for number, node in enumerate(nodes)
    }
    for node in nodes:
        _read(node.body, "", functions[id(node)], functions)
    return list(functions.values())


def _read(node: object, path: str, owner: Function, functions: dict[int, Function]) -> None:
    """Note in `owner` what a part of its body does. `path` is where a value there would go."""

    def read(part: object, place: str = path) -> None:
        _read(part, place, owner, functions)

    def read_values(values: list[syntax.Expression], places: list[str]) -> None:
        for index, value in enumerate(values):
            read(value, places[min(index, len(places) - 1)])

    match node:
        case syntax.Function():
            if function := functions.get(id(node)):  # `false and function() end` has no code
                function.path = path
                owner.inner.append(function)
        case list() | tuple():
            for item in node:
                read(item)
        case syntax.LocalFunction():
            read(node.function, node.variable.name)
        case syntax.Local():
            read_values(node.values, [variable.name for variable in node.variables])
        case syntax.Assign():
            lasting = [each for each in node.targets if isinstance(each, Index) or each.is_global]
            owner.assigns.update(map(_spelling, lasting))
            read([each.table for each in node.targets if isinstance(each, Index)])
            read_values(node.values, [*map(_spelling, node.targets)])
        case syntax.Constructor():
            for key, value in node.fields:
                read(key, f"{path}[]")
                read(value, path + _step(key))
        case syntax.Call():
            called = node.method or _spelling(node.callee).rpartition(".")[2]
            owner.calls.add(called)
            if not isinstance(node.callee, Name):
                read(node.callee.table if isinstance(node.callee, Index) else node.callee, "()")
            for argument in node.arguments:
                # What a call is given in a definition, as in `foe=class{..}`, belongs to that name.
                is_table = path and isinstance(argument, syntax.Constructor)
                read(argument, path if is_table else f"{path} {called}()".strip())
        case Name():
            owner.mentions.add(node.name)
        case Constant(value=bytes(text)):
            owner.mentions.add(text.decode(BYTEWISE))
        case syntax.Goto() | Variable():
            pass
        case _ if dataclasses.is_dataclass(node):
            read(list(vars(node).values()))


def _step(key: syntax.Expression | None) -> str:
    match key:
        case Constant(value=bytes(text)):
            return f".{text.decode(BYTEWISE)}"
        case Constant(value=int(raw)):
            return f"[{raw / 65536:g}]"
        case Name():
            return f"[{key.name}]"
    return "[]"


def _spelling(target: syntax.Expression) -> str:
    match target:
        case Name():
            return target.name
        case Index():
            return _spelling(target.table) + _step(target.key)
    return "()"


def _shape(tree: object) -> Hashable:
    """What is written, without lines or the bodies of functions. Flat, as a tree may be deep."""
    parts: list[object] = []
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, list | tuple):
            parts.append(len(node))
            waiting += node
        elif isinstance(node, Name):
            parts += node.is_global, node.name
        elif isinstance(node, Variable | syntax.Goto | syntax.Label):
            parts += type(node), node.name
        elif isinstance(node, syntax.Function):
            parts.append(type(node))
        elif dataclasses.is_dataclass(node):
            parts.append(type(node))
            waiting += [value for name, value in vars(node).items() if name != "line"]
        else:
            parts.append(node)
    return tuple(parts)
