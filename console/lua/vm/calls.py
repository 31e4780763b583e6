"""Calling any value, and returning: the general case, of which the dispatch loop has short cuts."""

from mypy_extensions import i64

from console.hardware import costs
from console.lua import opcodes as op
from console.lua.values import CLOSURE, HANDLE, NATIVE, NIL, WALK, is_function, kind_of
from console.lua.vm.core import Vm
from console.lua.vm.heap import CALL, Heap
from console.lua.vm.native import RETURNS, SWITCHED, NativeCall
from console.lua.vm.objects import CLOSURE_SLOT, LINK_BASE, LINK_SHIFT, LINK_SLOT, VARARGS_SLOT
from console.lua.vm.runtime_errors import operand_error


def invoke(call: NativeCall, position: i64, count: i64) -> None:
    """Call the value after `position` with the `count` arguments after it."""
    vm, first = call.vm, position + op.CALL_HEADER
    function = vm.thread.stack[position + 1]
    if not is_function(function):
        function = _through_metamethod(vm, position + 1, count)
        count += 1
    if kind_of(function) == CLOSURE:
        vm.enter(position, count)
    elif kind_of(function) == NATIVE:
        call.perform(function & HANDLE, first, count)
        conclude(call)
    else:
        vm.budget -= costs.ALL_STEP
        call.last_reading.steps_left = 0
        vm.thread.stack[position] = walk(vm.heap, function)
        vm.deliver(position, 1)


def _through_metamethod(vm: Vm, slot: i64, count: i64) -> i64:
    """Put __call in the function's place, which becomes the first argument."""
    handler = vm.heap.metamethod(vm.thread.stack[slot], CALL)
    if not is_function(handler):
        raise operand_error(vm, "call", vm.thread.stack[slot], 0)
    vm.reserve(slot + count + 2)
    for source in range(slot + count, slot - 1, -1):
        vm.thread.stack[source + 1] = vm.thread.stack[source]
    vm.thread.stack[slot] = handler
    return handler


def conclude(call: NativeCall) -> None:
    """Hand on what a built-in gave."""
    vm, results = call.vm, call.first + call.count
    if call.sequel == RETURNS:
        vm.deliver(results, call.end - results)
    elif call.sequel != SWITCHED:
        count = call.end - results
        vm.move(call.first, results, count, count)
        vm.thread.stack[call.first - 1] = call.sequel
        vm.enter(call.first - op.CALL_HEADER, count)


def call_metamethod(call: NativeCall, handler: i64, x: i64, y: i64, z: i64, count: i64) -> None:
    vm = call.vm
    position = vm.frame_end(vm.thread)
    vm.reserve(position + op.CALL_HEADER + 3)
    stack = vm.thread.stack
    stack[position + 1], stack[position + 2] = handler, x
    stack[position + 3], stack[position + 4] = y, z
    invoke(call, position, count)


def tail_call(call: NativeCall, position: i64, count: i64, fixed: i64) -> None:
    """`fixed` is the number of named parameters if this function takes `...`, or else -1."""
    vm, thread = call.vm, call.vm.thread
    if kind_of(thread.stack[position + 1]) != CLOSURE:
        invoke(call, position, count)
        return
    base = thread.base
    if fixed >= 0:
        base += VARARGS_SLOT - thread.stack[base + VARARGS_SLOT] - fixed
    vm.move(base + CLOSURE_SLOT, position + 1, count + 1, count + 1)
    vm.begin(base, count)


def leave(vm: Vm, first: i64, count: i64) -> None:
    thread = vm.thread
    link = ~thread.stack[thread.base + LINK_SLOT]
    thread.pc, thread.base = link >> LINK_SHIFT, link & LINK_BASE
    vm.deliver(first, count)


def enter_varargs(vm: Vm, parameters: i64) -> None:
    """Start the frame again above the extra arguments, which stay where they are."""
    thread, old = vm.thread, vm.thread.base
    extra = max(thread.top - old - parameters, 0)
    base = old + parameters + extra - VARARGS_SLOT
    vm.reserve(base + vm.routine_at(thread, old).registers)
    stack = thread.stack
    stack[base + VARARGS_SLOT] = extra
    for offset in range(i64(LINK_SLOT), parameters):
        stack[base + offset] = stack[old + offset]
    thread.base = base


def copy_varargs(vm: Vm, target: i64, wanted: i64) -> None:
    end = vm.thread.base + VARARGS_SLOT
    extra = vm.thread.stack[end]
    vm.reserve(target + extra)
    vm.move(target, end - extra, extra, wanted)


def new_walk(heap: Heap, items: i64) -> i64:
    """What all() returns. It holds the table, the index reached, and the item last given."""
    walker = heap.new_table(3, 0, WALK)
    state = heap.table(walker)
    state.array[0], state.array[1] = items, 1
    return walker


def walk(heap: Heap, walker: i64) -> i64:
    """The next item. It moves on only if the last is still in place, so del() skips nothing."""
    state = heap.tables[walker & HANDLE]
    items, index = heap.tables[state.array[0] & HANDLE], state.array[1]
    if items.item(index) == state.array[2]:
        index += 1
    item = items.item(index)
    if item == NIL:
        length = items.length()
        while item == NIL and index <= length:
            index += 1
            item = items.item(index)
    state.array[1], state.array[2] = index, item
    return item
