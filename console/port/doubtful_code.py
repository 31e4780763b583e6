"""What runs here, and is reported to fail on PICO-8 0.2.7. No capture settles any of it."""

from collections.abc import Iterator, Sequence

from console.lua.compiler import syntax
from console.lua.compiler.tokens import Token
from console.port.findings import Finding

# Lua allows 200, and the console declares 58 built-ins as locals before the cart's code.
_TOO_MANY_LOCALS = 142


def _doubt(line: int, what: str, advice: str) -> Finding:
    return Finding(line, "warning", "doubtful", f"PICO-8 may refuse {what}: {advice}")


def check_joins(code: bytes, tokens: Sequence[Token]) -> Iterator[Finding]:
    """The console's token counter takes `1..2` for one number, as shrinko8 and Lua do."""
    for token in tokens:
        if token.kind == "number" and code.startswith(b"..", token.offset + len(token.text)):
            yield _doubt(token.line, "'..' straight after a number", "put a space before it")


def check_returns(chunk: syntax.Function) -> Iterator[Finding]:
    inner = set()
    for node, parent in syntax.walk(chunk.body):
        if isinstance(parent, syntax.Function) or id(parent) in inner:
            inner.add(id(node))
        elif isinstance(node, syntax.Return):
            yield _doubt(node.line, "a return outside any function", "use stop(), or a goto")


def check_locals(chunk: syntax.Function) -> Iterator[Finding]:
    functions = (node for node in syntax.nodes(chunk.body) if isinstance(node, syntax.Function))
    for function in (chunk, *functions):
        if line := next(_crowded_lines(function.body, len(function.parameters)), 0):
            what = f"{_TOO_MANY_LOCALS} locals in one function or at the top level"
            yield _doubt(line, what, "make some global, or end them with do ... end")


def _crowded_lines(block: syntax.Block, in_view: int) -> Iterator[int]:
    for node in block:
        if isinstance(node, syntax.Local | syntax.LocalFunction):
            in_view += len(node.variables) if isinstance(node, syntax.Local) else 1
            if in_view >= _TOO_MANY_LOCALS:
                yield node.line
        for inner, declared in _blocks_of(node):
            yield from _crowded_lines(inner, in_view + declared)


def _blocks_of(node: syntax.Statement) -> list[tuple[syntax.Block, int]]:
    """Each with the locals that it begins with. A `for` has three that cannot be seen."""
    match node:
        case syntax.If():
            return [*((body, 0) for _, body in node.branches), (node.otherwise, 0)]
        case syntax.Do() | syntax.While() | syntax.Repeat():
            return [(node.body, 0)]
        case syntax.NumericFor():
            return [(node.body, 4)]
        case syntax.GenericFor():
            return [(node.body, 3 + len(node.variables))]
    return []
