"""Lua's operations in full: with strings for numbers, with metamethods, and with errors.

Each either leaves its result in `target`, or starts a call that `Vm.deliver` will complete.
"""

from typing import Final

from mypy_extensions import i64

from console.hardware import costs
from console.hardware.memory import Memory
from console.lua import opcodes as op
from console.lua import operators
from console.lua.faults import LuaError
from console.lua.fixed import from_integer, wrap
from console.lua.numerals import write_number
from console.lua.values import GAP, NIL, STRING, TABLE, is_function, kind_of
from console.lua.vm.calls import call_metamethod
from console.lua.vm.heap import (
    CONCAT,
    EQ,
    INDEX,
    LE,
    LEN,
    LIMIT,
    LT,
    NEWINDEX,
    OPERATOR_NAMES,
    Heap,
)
from console.lua.vm.native import NativeCall
from console.lua.vm.runtime_errors import incomparable, operand_error

_LONGEST_CHAIN: Final = 100


def _either(heap: Heap, left: i64, right: i64, name: i64) -> i64:
    handler = heap.metamethod(left, name)
    return handler if handler != NIL else heap.metamethod(right, name)


def get(call: NativeCall, target: i64, owner: i64, key: i64) -> None:
    vm, heap = call.vm, call.heap
    for step in range(i64(_LONGEST_CHAIN)):
        if kind_of(owner) == STRING:
            vm.thread.stack[target] = heap.character(owner, heap.as_number(key))
            return
        if kind_of(owner) != TABLE:
            raise operand_error(vm, "index", owner, -step)
        value = heap.table(owner).get(key)
        handler = heap.metamethod(owner, INDEX) if value == NIL else NIL
        if handler == NIL:
            vm.thread.stack[target] = value
            return
        if is_function(handler):
            call_metamethod(call, handler, owner, key, NIL, 2)
            return
        owner = handler
    raise LuaError("loop in gettable")


def put(call: NativeCall, owner: i64, key: i64, value: i64) -> None:
    heap = call.heap
    for step in range(i64(_LONGEST_CHAIN)):
        if kind_of(owner) != TABLE:
            raise operand_error(call.vm, "index", owner, -step)
        handler = heap.metamethod(owner, NEWINDEX)
        if handler == NIL or heap.table(owner).get(key) != NIL:
            heap.put(heap.table(owner), key, value)
            return
        if is_function(handler):
            call_metamethod(call, handler, owner, key, value, 3)
            return
        owner = handler
    raise LuaError("loop in settable")


def calculate(call: NativeCall, target: i64, operator: i64, left: i64, right: i64) -> None:
    """A unary operator is given its operand twice, as in Lua."""
    vm, heap = call.vm, call.heap
    x, y = heap.as_number(left), heap.as_number(right)
    if x < NIL and y < NIL:
        vm.thread.stack[target] = _on_numbers(call, operator, x, y)
        return
    handler = _either(heap, left, right, OPERATOR_NAMES + operator)
    if handler == NIL:
        raise operand_error(vm, "perform arithmetic on", right if x < NIL else left, int(x < NIL))
    call_metamethod(call, handler, left, right, NIL, 2)


def _on_numbers(call: NativeCall, operator: i64, x: i64, y: i64) -> i64:
    if operator >= operators.NEGATE:
        return unary(call.vm.memory, operator, x)
    if operator == operators.POWER:
        call.charge(costs.power(y))
    return operators.arithmetic(operator, x, y)


def unary(memory: Memory, operator: i64, x: i64) -> i64:
    """A unary operator on a number."""
    if operator == operators.PEEK:
        return memory.peek(x >> 16) << 16
    if operator == operators.PEEK2:
        return memory.peek2(x >> 16) << 16
    if operator == operators.PEEK4:
        return memory.peek4(x >> 16)
    return wrap(-x) if operator == operators.NEGATE else ~x


def length(call: NativeCall, target: i64, value: i64) -> None:
    vm, heap = call.vm, call.heap
    handler = heap.metamethod(value, LEN)
    if handler != NIL:
        call_metamethod(call, handler, value, value, NIL, 2)
    elif kind_of(value) == STRING:
        vm.thread.stack[target] = from_integer(len(heap.text(value)))
    elif kind_of(value) == TABLE:
        vm.thread.stack[target] = from_integer(heap.table(value).length())
    else:
        raise operand_error(vm, "get length of", value, 0)


def compare(call: NativeCall, opcode: i64, left: i64, right: i64, sense: bool, jump: i64) -> None:
    """`opcode` is EQUAL, LESS or LESS_EQUAL; not of two numbers, nor EQUAL of one value."""
    heap, outcome = call.heap, False
    if opcode == op.EQUAL:
        handler = heap.metamethod(left, EQ)
        if handler != NIL and handler == heap.metamethod(right, EQ):
            call_metamethod(call, handler, left, right, NIL, 2)
            return
    elif kind_of(left) == STRING and kind_of(right) == STRING:
        outcome = (
            _sorts_first(heap.text(left), heap.text(right)) if left != right else opcode != op.LESS
        )
    else:
        handler = _either(heap, left, right, LT if opcode == op.LESS else LE)
        if handler != NIL:
            call_metamethod(call, handler, left, right, NIL, 2)
            return
        handler = _either(heap, right, left, LT)
        if handler == NIL:
            raise incomparable(left, right)
        call_metamethod(call, handler, right, left, NIL, 2)
        return
    if outcome == sense:
        call.vm.thread.pc += jump


def _sorts_first(left: bytes, right: bytes) -> bool:
    if len(left) > 0 and len(right) > 0 and left[0] != right[0]:  # sooner than Python's own
        return left[0] < right[0]
    return left < right


def concatenate(call: NativeCall, target: i64, first: i64, last: i64) -> None:
    """From the right, as Lua does. After a metamethod it runs again, on the operands left."""
    vm, heap, stack = call.vm, call.heap, call.vm.thread.stack
    while stack[last] == GAP:
        last -= 1
    start = last
    while start > first and is_text(stack[start]) and is_text(stack[start - 1]):
        start -= 1
    if start < last:
        stack[start] = join(call, start, last)
    if start == first:
        stack[target] = stack[first]
        return
    left, right = stack[start - 1], stack[start]
    handler = _either(heap, left, right, CONCAT)
    if handler == NIL:
        culprit = start if is_text(left) else start - 1
        raise operand_error(vm, "concatenate", stack[culprit], culprit - first)
    for slot in range(start, last + 1):
        stack[slot] = GAP
    call_metamethod(call, handler, left, right, NIL, 2)


def is_text(value: i64) -> bool:
    return value < NIL or kind_of(value) == STRING


def join(call: NativeCall, first: i64, last: i64) -> i64:
    """The string that a run of strings and numbers on the stack makes."""
    heap, draft, stack = call.heap, call.heap.draft, call.vm.thread.stack
    for slot in range(first, last + 1):
        if stack[slot] < NIL:
            write_number(draft, stack[slot])
        elif len(draft) <= LIMIT:  # past that, it runs out of memory below
            draft.write(heap.text(stack[slot]))
    cost = costs.scanned(len(draft))
    joined = heap.string_from_draft()
    call.charge(cost)
    return joined
