"""What every check hands back, and the walk over the syntax tree that they share."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from console.lua.compiler import syntax

Severity: TypeAlias = Literal["error", "warning"]
Node: TypeAlias = syntax.Expression | syntax.Statement


class Finding(NamedTuple):
    """`line` is in the code with its includes pasted in, or 0 for the cart as a whole."""

    line: int
    severity: Severity
    kind: str
    message: str


def walk(chunk: syntax.Function) -> Iterator[tuple[Node, Node]]:
    """Every node below the chunk with its parent, in the order of the source."""
    waiting: list[tuple[object, Node]] = [(chunk.body, chunk)]
    while waiting:
        item, parent = waiting.pop()
        if isinstance(item, list | tuple):
            waiting += [(child, parent) for child in reversed(item)]
        elif isinstance(item, Node):
            yield item, parent
            waiting.append((list(vars(item).values()), item))


def is_builtin(name: syntax.Name) -> bool:
    """Whether a name is looked up among the console's own, rather than the cart's locals."""
    return name.is_global or name.variable.predefined
