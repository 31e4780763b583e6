"""The value under the pointer. The protocol forbids side effects, so no Lua runs to find it."""

from console.dap.messages import RequestError
from console.debug.prompt import explained, visible_variables
from console.debug.watching.probes import LuaProbe
from console.hardware import p8scii
from console.lua.chunk import ENVIRONMENT
from console.lua.compiler import syntax
from console.lua.compiler.parser import parse
from console.lua.faults import BYTEWISE, LuaSyntaxError
from console.lua.values import NIL, TABLE, kind_of
from console.lua.vm.core import Vm
from console.lua.vm.frames import Frame
from console.machine.machine import Machine

_LONGEST = 200  # characters
_MOST_ANCESTORS = 100  # in a chain of __index tables, which may be a circle
_ONLY_NAMES = "hovering shows only variables and their fields; use the prompt to run code"


def hovered_value(machine: Machine, frame: Frame | None, text: str) -> int:
    """The value of a name or a field, such as `foes[i].hp`. Raises `RequestError` for the rest."""
    try:
        body = parse(b"return " + p8scii.encode(text)).body if len(text) <= _LONGEST else []
    except LuaSyntaxError as error:
        raise RequestError(explained(error)) from None
    match body:
        case [syntax.Return(values=[expression])]:
            return _value(machine.call.vm, visible_variables(machine, frame), expression)
    raise RequestError(_ONLY_NAMES)


def _value(vm: Vm, variables: dict[str, int], expression: syntax.Expression) -> int:
    match expression:
        case syntax.Name(name=name) if name in variables:
            return variables[name]
        case syntax.Name(name=name):
            table = variables.get(ENVIRONMENT, vm.globals)
            return table if name == ENVIRONMENT else _field(vm, table, name.encode(BYTEWISE))
        case syntax.Index(table=owner, key=syntax.Constant(value=constant)):
            return _field(vm, _value(vm, variables, owner), constant)
        case syntax.Index(table=owner, key=key):
            return _field(vm, _value(vm, variables, owner), _value(vm, variables, key))
    raise RequestError(_ONLY_NAMES)


def _field(vm: Vm, table: int, key: int | bytes) -> int:
    """It follows __index to other tables, but does not call an __index function."""
    for _ in range(_MOST_ANCESTORS):
        if kind_of(table) != TABLE:
            break
        own = vm.heap.table(table)
        value = LuaProbe(table, (key,)).read(vm) if isinstance(key, bytes) else own.get(key)
        table = LuaProbe(own.meta, (b"__index",)).read(vm)
        if value != NIL or table == NIL:
            return value
    raise RequestError(_ONLY_NAMES)
