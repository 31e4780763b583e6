"""Running Lua that was typed at a prompt. It sees a call's locals, and may assign to them."""

import functools
import math

from console.debug.assignment import assign
from console.debug.inspector import describe
from console.errors import CartError
from console.hardware import p8scii
from console.lua.chunk import ENVIRONMENT
from console.lua.faults import BYTEWISE, LuaSyntaxError, printable
from console.lua.values import is_true
from console.lua.vm.frames import Frame, variables
from console.machine.machine import Machine

EVALUATION_ERRORS = (LuaSyntaxError, CartError)
_SHOWN_ENTRIES = 16


def described(machine: Machine, found: list[int]) -> str:
    vm = machine.call.vm
    return ", ".join(describe(vm, value, _SHOWN_ENTRIES) for value in found[:_SHOWN_ENTRIES])


def holds(machine: Machine, frame: Frame | None, condition: str) -> bool:
    return any(map(is_true, values(machine, frame, f"({condition}\n)")))


def explained(error: LuaSyntaxError | CartError) -> str:
    return error.message if isinstance(error, CartError) else printable(error.message)


def values(machine: Machine, frame: Frame | None, text: str) -> list[int]:
    """Run a line, and return its values. The clock stands. Raises one of `EVALUATION_ERRORS`."""
    vm, code = machine.call.vm, p8scii.encode(text)
    seen = visible_variables(machine, frame)
    names = ",".join(seen).encode(BYTEWISE)
    start = b"local " + names + b"=... " if seen else b""
    has_value = is_expression(code)
    code = b"return " + code if has_value else code + b"\nreturn " + names
    with machine.evaluator() as evaluator:
        results = evaluator.evaluate(start + code, list(seen.values()))
    if has_value:
        return results
    for (name, old), new in zip(seen.items(), results, strict=False):
        if frame is not None and new != old:
            assign(vm, frame, name, new)
    return []


@functools.lru_cache(maxsize=64)
def is_expression(code: bytes) -> bool:
    """Tell an expression from statements. If it is neither, raise the error that lies further."""
    from console.lua.compiler.statements import compile_code

    errors = []
    for start in (b"return ", b"       "):  # of one length, so that offsets compare
        try:
            compile_code(start + code)
        except LuaSyntaxError as error:
            errors.append(error)
        else:
            if errors and _returns(code):  # its values would be taken for those of the variables
                raise LuaSyntaxError("give the expression alone, without return", 1)
            return not errors
    raise max(errors, key=lambda error: error.offset if error.offset >= 0 else math.inf)


def _returns(code: bytes) -> bool:
    from console.lua.compiler.parser import parse
    from console.lua.compiler.syntax import Function, Return, nodes

    found = list(nodes(parse(code).body))
    inner = {id(node) for each in found if isinstance(each, Function) for node in nodes(each)}
    return any(isinstance(node, Return) and id(node) not in inner for node in found)


def visible_variables(machine: Machine, frame: Frame | None) -> dict[str, int]:
    """A call's locals and upvalues. _ENV is left out if it is only the globals."""
    vm = machine.call.vm
    found = variables(vm, frame) if frame else {}
    if found.get(ENVIRONMENT) == vm.globals:
        del found[ENVIRONMENT]
    return found
