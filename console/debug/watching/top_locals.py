"""The way from the globals to a top-level local: through a function that has captured it."""

import itertools
from collections import deque
from collections.abc import Iterator

from console.debug.watching.probes import Key
from console.lua.compiler import syntax
from console.lua.compiler.game_loop import top_level_locals
from console.lua.compiler.syntax import Constant, Expression, Function, Index, Name, Variable
from console.lua.faults import BYTEWISE

Keys = tuple[Key, ...]
_OFTEN_REPLACED = ("_update", "_update60", "_draw")


def path_to(name: str, chunk: Function) -> Keys | None:
    """The last top-level local of that name, else the global, else any captured local."""
    paths = _paths(chunk)
    for variable in reversed(top_level_locals(chunk)):
        if variable.name == name and variable in paths:
            return paths[variable]
    for node in syntax.nodes(chunk.body):
        if isinstance(node, Name) and node.is_global and node.name == name:
            return (name.encode(BYTEWISE),)
    return next((path for variable, path in paths.items() if variable.name == name), None)


def _paths(chunk: Function) -> dict[Variable, Keys]:
    """Of each captured local that can be reached, perhaps by way of others."""
    functions = sorted(_held_functions(chunk), key=lambda each: each[2].name in _OFTEN_REPLACED)
    paths: dict[Variable, Keys] = {}
    waiting: deque[Variable | None] = deque([None])
    while waiting:
        reached = waiting.popleft()
        for holder, keys, function in functions:
            for variable in function.captures if holder is reached else ():
                if variable not in paths:
                    paths[variable] = (*(paths[holder] if holder else ()), *keys, variable.name)
                    waiting.append(variable)
    return paths


def _held_functions(chunk: Function) -> Iterator[tuple[Variable | None, Keys, Function]]:
    """Each with the local that holds it, or None for the globals, and the keys from there."""
    for target, value in _assignments(chunk):
        keys: Keys = ()
        while isinstance(target, Index) and isinstance(target.key, Constant):
            keys, target = (target.key.value, *keys), target.table
        if not isinstance(target, Name):
            continue
        if target.is_global:
            keys = (target.name.encode(BYTEWISE), *keys)
        holder = None if target.is_global and target.variable.predefined else target.variable
        for more, function in _functions_in(value):
            yield holder, keys + more, function


def _assignments(chunk: Function) -> Iterator[tuple[Expression, Expression]]:
    """The top level's come first, since they are sure to run."""
    for node in [*chunk.body, *syntax.nodes(chunk.body)]:
        if isinstance(node, syntax.Assign):
            yield from zip(node.targets, node.values, strict=False)
        elif isinstance(node, syntax.Local):
            yield from zip(map(syntax.name_of, node.variables), node.values, strict=False)
        elif isinstance(node, syntax.LocalFunction):
            yield syntax.name_of(node.variable), node.function


def _functions_in(value: Expression) -> Iterator[tuple[Keys, Function]]:
    match value:
        case Function():
            yield (), value
        case syntax.Call(callee=Name(name="setmetatable"), arguments=[table, _]):
            yield from _functions_in(table)
        case syntax.Constructor():
            items = itertools.count(1)
            for key, item in value.fields:
                if isinstance(key := key or Constant(next(items) << 16, item.line), Constant):
                    yield from (((key.value, *keys), each) for keys, each in _functions_in(item))
