"""Every instruction in full. The dispatch loop comes here when it has no short cut."""

from typing import Final

from mypy_extensions import i64

from console.lua import opcodes as op
from console.lua import operators
from console.lua.faults import LuaError
from console.lua.values import NIL
from console.lua.vm import calls, metamethods
from console.lua.vm.core import Vm
from console.lua.vm.native import NativeCall
from console.lua.vm.table import LONGEST

_FOR_PARTS: Final = ("initial value", "limit", "step")


def perform(call: NativeCall, word: i64, k: i64) -> None:
    """The thread's `pc` is already past the instruction."""
    opcode, a = word & 0xFF, call.vm.thread.base + (word >> op.A_SHIFT & op.REGISTER)
    b, c = word >> op.B_SHIFT & op.REGISTER, word >> op.C_SHIFT
    if opcode >= op.SET_LIST:
        _uncommon(call, opcode, a, b, c, k)
    elif opcode < op.ADD or op.SET_FIELD <= opcode <= op.GET_METHOD:
        _access(call, opcode, a, b, c, k)
    elif opcode < op.TEST or opcode == op.NEGATE:
        _calculate(call, opcode, a, b, c, k)
    elif opcode < op.CALL:
        _compare(call, opcode, a, b == 1, c, k)
    else:
        _control(call, opcode, a, b, c)


def _register(vm: Vm, number: i64) -> i64:
    return vm.thread.stack[vm.thread.base + number]


def _count(vm: Vm, first: i64, count: i64) -> i64:
    return vm.thread.top - first if count == op.OPEN else count


def _access(call: NativeCall, opcode: i64, a: i64, b: i64, c: i64, k: i64) -> None:
    vm = call.vm
    is_global = opcode == op.GET_GLOBAL or opcode == op.SET_GLOBAL
    owner = vm.globals if is_global else _register(vm, b)
    key = _register(vm, c) if opcode == op.GET_INDEX or opcode == op.SET_INDEX else k
    if op.SET_FIELD <= opcode <= op.INIT_FIELD:
        metamethods.put(call, owner, key, vm.thread.stack[a])
        return
    if opcode == op.GET_METHOD:
        vm.thread.stack[a + 1] = owner
    metamethods.get(call, a, owner, key)


def _calculate(call: NativeCall, opcode: i64, a: i64, b: i64, c: i64, k: i64) -> None:
    left = _register(call.vm, b)
    if opcode == op.NEGATE:
        metamethods.calculate(call, a, operators.NEGATE, left, left)
    elif opcode == op.ARITHMETIC_K:
        metamethods.calculate(call, a, c, left, k)
    elif opcode == op.ADD_K or opcode == op.MULTIPLY_K:
        operator = operators.ADD if opcode == op.ADD_K else operators.MULTIPLY
        metamethods.calculate(call, a, operator, k if c else left, left if c else k)
    elif opcode == op.SUBTRACT_K:
        metamethods.calculate(call, a, operators.SUBTRACT, left, k)
    else:
        metamethods.calculate(call, a, k, left, _register(call.vm, c))


def _compare(call: NativeCall, opcode: i64, a: i64, sense: bool, jump: i64, k: i64) -> None:
    value = call.vm.thread.stack[a]
    if opcode <= op.LESS_EQUAL:
        metamethods.compare(call, opcode, value, _register(call.vm, k), sense, jump)
        return
    order = op.LESS if opcode == op.LESS_K or opcode == op.GREATER_K else op.LESS_EQUAL
    left, right = (value, k) if opcode <= op.LESS_EQUAL_K else (k, value)
    metamethods.compare(call, order, left, right, sense, jump)


def _control(call: NativeCall, opcode: i64, a: i64, b: i64, c: i64) -> None:
    vm = call.vm
    if opcode == op.CALL:
        calls.invoke(call, a, _count(vm, a + op.CALL_HEADER, b))
    elif opcode == op.RETURN:
        calls.leave(vm, a, _count(vm, a, b))
    elif opcode == op.EACH_CALL:
        vm.move(a + 4, a, 3, 3)
        calls.invoke(call, a + 3, 2)
    elif opcode == op.LENGTH:
        metamethods.length(call, a, _register(vm, b))
    else:
        _start_for(vm, a, c)


def _start_for(vm: Vm, a: i64, jump: i64) -> None:
    stack = vm.thread.stack
    for part in range(i64(3)):
        stack[a + part] = vm.heap.as_number(stack[a + part])
        if stack[a + part] >= NIL:
            raise LuaError(f"'for' {_FOR_PARTS[part]} must be a number")
    first, limit, step = stack[a], stack[a + 1], stack[a + 2]
    stack[a + 3] = first
    # A step of 0 makes no turns on the console; games count on it when a speed is 0.
    if step == 0 or (first > limit if step > 0 else first < limit):
        vm.thread.pc += jump


def _uncommon(call: NativeCall, opcode: i64, a: i64, b: i64, c: i64, k: i64) -> None:
    vm, thread = call.vm, call.vm.thread
    if opcode == op.CONCAT:
        metamethods.concatenate(call, a, thread.base + b, thread.base + c)
    elif opcode == op.SET_LIST:
        _set_list(vm, a, _count(vm, a + 1, b), c)
    elif opcode == op.TAIL_CALL:
        calls.tail_call(call, a, _count(vm, a + op.CALL_HEADER, b), k)
    elif opcode == op.UNARY:
        metamethods.calculate(call, a, c, _register(vm, b), _register(vm, b))
    elif opcode == op.ENTER_VARARGS:
        calls.enter_varargs(vm, b)
    elif opcode == op.VARARGS:
        calls.copy_varargs(vm, a, b)
    elif opcode == op.GLOBALS:
        thread.stack[a] = vm.globals
    else:
        vm.exit()


def _set_list(vm: Vm, a: i64, count: i64, stored: i64) -> None:
    table, count = vm.heap.table(vm.thread.stack[a]), min(count, LONGEST - stored)
    if stored + count > table.size:
        vm.heap.allocated += 8 * (stored + count - table.size)
        table.resize(stored + count, table.slots)
    items = table.array
    for offset in range(count):
        items[stored + offset] = vm.thread.stack[a + 1 + offset]
