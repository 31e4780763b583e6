"""The wording of runtime errors, which is Lua 5.2's."""

from mypy_extensions import i64

from console.lua.faults import LuaError
from console.lua.values import type_name
from console.lua.vm.core import Vm


def operand_error(vm: Vm, action: str, value: i64, operand: int) -> LuaError:
    """The running instruction cannot do `action` to this operand (-1: to something it led to)."""
    name = ""
    if operand >= 0 and vm.thread.base > 0:
        routine = vm.routine_at(vm.thread, vm.thread.base)
        names = routine.prototype.hints[routine.instruction(vm.thread.pc) - 1].split("\t")
        name = names[operand] if operand < len(names) else ""
    what = f"a {type_name(value)} value"
    return LuaError(
        f"attempt to {action} {name} ({what})" if name else f"attempt to {action} {what}"
    )


def incomparable(left: i64, right: i64) -> LuaError:
    first, second = type_name(left), type_name(right)
    what = f"two {first} values" if first == second else f"{first} with {second}"
    return LuaError(f"attempt to compare {what}")
