"""Lua typed at the debugger. It sees a frame's variables, and may assign to them."""

from console.debug.inspector import describe
from console.hardware import p8scii
from console.lua.compiler.scopes import ENVIRONMENT
from console.lua.faults import BYTEWISE, LuaSyntaxError
from console.lua.vm.frames import Frame, assign, variables
from console.machine.machine import Machine

_SHOWN_ENTRIES = 16


def evaluate(machine: Machine, frame: Frame | None, text: str) -> str:
    """The values of an expression, or "" for statements. The clock does not move.

    Raises `LuaSyntaxError` or `CartError`.
    """
    vm, code = machine.call.vm, p8scii.encode(text)
    seen = visible_variables(machine, frame)
    names = ",".join(seen).encode(BYTEWISE)
    start = b"local " + names + b"=... " if seen else b""
    is_expression = _is_expression(code)
    code = b"return " + code if is_expression else code + b"\nreturn " + names
    with machine.evaluator() as evaluator:
        results = evaluator.evaluate(start + code, list(seen.values()))
    if is_expression:
        return ", ".join(describe(vm, value, _SHOWN_ENTRIES) for value in results[:_SHOWN_ENTRIES])
    for (name, old), new in zip(seen.items(), results, strict=False):
        if frame is not None and new != old:
            assign(vm, frame, name, new)
    return ""


def _is_expression(code: bytes) -> bool:
    """If it is no statement either, raises the error of the reading that got further."""
    from console.lua.compiler.statements import compile_code

    errors = []
    for start in (b"return ", b"       "):  # of one length, so that offsets compare
        try:
            compile_code(start + code)
        except LuaSyntaxError as error:
            errors.append(error)
        else:
            return not errors
    raise max(errors, key=lambda error: error.offset)


def visible_variables(machine: Machine, frame: Frame | None) -> dict[str, int]:
    """Without an _ENV that is only the globals."""
    vm = machine.call.vm
    found = variables(vm, frame) if frame else {}
    if found.get(ENVIRONMENT) == vm.globals:
        del found[ENVIRONMENT]
    return found
