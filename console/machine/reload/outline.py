"""A cart's top level as definitions and other statements, in a form that versions compare by."""

import dataclasses
from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple, TypeAlias

from console.lua.compiler import syntax
from console.lua.compiler.syntax import Constant, Expression, Index, Name, Variable
from console.lua.faults import BYTEWISE
from console.lua.values import NIL

# What is written, without lines or the bodies of functions. A table's is a dict, by its keys.
Shape: TypeAlias = "Hashable | dict[Hashable, Shape]"
Key: TypeAlias = tuple[tuple[Hashable, ...], int]  # the targets, and how often they came before
WRAPPER = "wrapper"  # in a table's shape: what stands round its constructor


class Definition(NamedTuple):
    """`a=1`, `local a`, `function a.b() end`. `a,b=1,2` is two, but `a,b=f()` is one."""

    targets: list[Name | Index]
    values: list[Expression]
    line: int
    key: Key


class Outline(NamedTuple):
    """All that a reload needs of the old code."""

    shapes: dict[Key, Shape]
    others: Counter[Hashable]
    functions: dict[Key, str]  # the names of the global functions and methods


def outline(chunk: syntax.Function) -> Outline:
    found = Outline({}, Counter(), {})
    for item in top_level(chunk):
        if not isinstance(item, Definition):
            found.others[shape(item)] += 1
            continue
        found.shapes[item.key] = definition_shape(item)
        is_local = isinstance(item.targets[0], Name) and not item.targets[0].is_global
        if isinstance(item.values[0], syntax.Function) and not is_local:
            found.functions[item.key] = spelling(item.targets[0])
    return found


def top_level(chunk: syntax.Function) -> Iterator[Definition | syntax.Statement]:
    seen: Counter[Hashable] = Counter()
    for node in chunk.body:
        parts = list(_parts(node))
        if not parts:
            yield node
        for targets, values in parts:
            names = tuple(map(shape, targets))
            yield Definition(targets, values, targets[0].line, (names, seen[names]))
            seen[names] += 1


def _parts(node: syntax.Statement) -> Iterator[tuple[list[Name | Index], list[Expression]]]:
    targets: list[Name | Index]
    values: list[Expression]
    match node:
        case syntax.LocalFunction():
            targets, values = [syntax.name_of(node.variable)], [node.function]
        case syntax.Local():
            targets, values = [*map(syntax.name_of, node.variables)], node.values
        case syntax.Assign():
            targets, values = node.targets, node.values
        case _:
            return
    for index, target in enumerate(targets):
        value = values[index] if index < len(values) else Constant(NIL, target.line)
        if index == len(values) - 1 and syntax.is_open(value):
            yield targets[index:], [value]
            return
        yield [target], [value]


def definition_shape(definition: Definition) -> Shape:
    value = definition.values[0]
    return value_shape(value) if len(definition.targets) == 1 else shape(value)


def value_shape(node: Expression, in_list: bool = False) -> Shape:
    """In a list a function's body counts, since a place there says little of which it is."""
    table = constructor_of(node)
    if table is None:
        return shape(node, bodies=in_list and isinstance(node, syntax.Function))
    shapes: dict[Hashable, Shape] = {
        shape(key): value_shape(value, in_list or syntax.number(key) is not None)
        for key, value in fields(table)
    }
    wrapper = shape(node.arguments[1:]) if isinstance(node, syntax.Call) else None
    return shapes | {WRAPPER: wrapper}


def constructor_of(node: Expression) -> syntax.Constructor | None:
    """Of `{...}` or `setmetatable({...},m)`, if each of its fields has a known key."""
    match node:
        case syntax.Call(callee=Name(name="setmetatable"), method=None, arguments=[table, _]):
            return constructor_of(table) if isinstance(table, syntax.Constructor) else None
        case syntax.Constructor(fields=[*_, (None, last)]) if syntax.is_open(last):
            return None
    return node if isinstance(node, syntax.Constructor) else None


def fields(table: syntax.Constructor) -> Iterator[tuple[Expression, Expression]]:
    items = 0
    for key, value in table.fields:
        items += key is None
        yield key or Constant(items << 16, value.line), value


def shape(node: object, bodies: bool = False) -> Hashable:
    if isinstance(node, list | tuple):
        return tuple([shape(item, bodies) for item in node])
    if isinstance(node, Name):
        return ("global" if node.is_global else "local", node.name)
    if isinstance(node, Variable | syntax.Goto | syntax.Label):
        return node.name
    if isinstance(node, syntax.Function):
        return ("function", shape([node.parameters, node.body], True) if bodies else None)
    if dataclasses.is_dataclass(node):
        parts = [value for name, value in vars(node).items() if name != "line"]
        return (type(node).__name__, shape(parts, bodies))
    return node


def spelling(target: Expression) -> str:
    match target:
        case Name():
            return target.name
        case Index(key=Constant(value=bytes(key))):
            return f"{spelling(target.table)}.{key.decode(BYTEWISE)}"
        case Index():
            return f"{spelling(target.table)}[..]"
    return "(..)"
