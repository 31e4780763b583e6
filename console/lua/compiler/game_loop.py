"""Letting the game loop find a cart's callbacks as the cart's last line would.

On PICO-8 the loop is Lua that follows the cart's code in the same chunk. So `_update` may be a
top-level local, or a field of an `_ENV` that the cart has replaced (akd-io/pico8's react demos
rely on it). Our loop is in the BIOS, and reads globals. A cart that needs more gets a last
statement, which hands the BIOS a function that looks the names up.
"""

from console.lua.chunk import ENVIRONMENT, GAME_LOOP
from console.lua.compiler import syntax
from console.lua.compiler.syntax import Constant, Function, Name, Variable

CALLBACKS = ("_init", "_update", "_update60", "_draw")


def top_level_locals(chunk: Function) -> list[Variable]:
    """In the order of their registers."""
    variables = [each for each in chunk.predefined if each.assigned]
    for node in chunk.body:
        if isinstance(node, syntax.Local | syntax.LocalFunction):
            variables += node.variables if isinstance(node, syntax.Local) else [node.variable]
    return variables


def in_view_at_end(chunk: Function) -> dict[str, Variable]:
    """The locals that a line after the chunk's last would see."""
    if any(isinstance(node, syntax.Label) for node in chunk.body[-1:]):
        return {}  # they are out of scope at a last label, and a goto may have skipped them
    return {variable.name: variable for variable in top_level_locals(chunk)}


def has_local_callbacks(chunk: Function) -> bool:
    return not {ENVIRONMENT, *CALLBACKS}.isdisjoint(in_view_at_end(chunk))


def call_of_builtin(name: str, arguments: list[syntax.Expression], line: int) -> syntax.Call:
    """A call that reaches the built-in whatever the cart has done to that name."""
    builtin = Name(name, line)
    builtin.variable = Variable(name, 0, predefined=True)
    return syntax.Call(builtin, None, arguments, line)


def handing_over(chunk: Function) -> syntax.Statement:
    """`_use_callbacks(function(_,name) if name=="_init" then return _init elseif ... end)`"""
    line, in_view = max(chunk.last_line, 1), in_view_at_end(chunk)
    environment = in_view.get(ENVIRONMENT) or Variable(ENVIRONMENT, 0, predefined=True)
    asked = Variable("name", line)
    finder = Function([Variable("_", line), asked], False, [], line, line, GAME_LOOP)
    for name in (*CALLBACKS, "flip"):
        found = Name(name, line, is_global=name not in in_view)
        found.variable = in_view.get(name, environment)
        found.variable.captured = True
        if found.variable not in finder.captures:
            finder.captures.append(found.variable)
        is_asked = syntax.Binary("==", syntax.name_of(asked), Constant(name.encode(), line), line)
        finder.body.append(syntax.If([(is_asked, [syntax.Return([found], line)])], [], line))
    return call_of_builtin("_use_callbacks", [finder], line)


def with_game_loop(chunk: Function) -> Function:
    """A cart's tree, changed in place."""
    if has_local_callbacks(chunk):
        chunk.body.append(handing_over(chunk))
    return chunk
