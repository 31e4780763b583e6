"""Running the VM for a while: collections between instructions, and errors in coroutines."""

from typing import Final

from librt.time import time
from mypy_extensions import i64

from console.lua.faults import BYTEWISE, LuaError
from console.lua.values import NIL
from console.lua.vm.collector import collect
from console.lua.vm.core import Vm
from console.lua.vm.dispatch import execute
from console.lua.vm.frames import error_prefix
from console.lua.vm.native import NativeCall
from console.lua.vm.objects import DEAD

SLICE: Final = 1 << 15  # cycles between a caller's looks at the host's clock, and at Ctrl-C

# Two cycles can take the host a millisecond (a rehash, a long string as a number), so a slice
# also ends by the host's clock. Where the VM stops makes no difference to a cart.
_STRIDE: Final = 1 << 11
_LONGEST_SECONDS: Final = 0.005
_NO_CALL: Final = -1


def run(call: NativeCall, until: i64) -> None:
    """Run toward cycle `until`, for at least one instruction. It may stop early.

    A `LuaError` that no coroutine takes is raised with the frames as they stood.
    """
    vm = call.vm
    vm.paused, too_late = False, time() + _LONGEST_SECONDS
    call.last_reading.steps_left = 0  # Python may have changed the heap
    try:
        _stride(call, until)
        while _may_go_on(vm, until) and time() < too_late:
            _stride(call, until)
    except LuaError as error:
        _fail_coroutine(vm, error)
    if vm.heap.allocated > vm.heap.threshold:
        collect(vm)


def step(call: NativeCall) -> None:
    """As `run`, for one instruction."""
    vm = call.vm
    vm.paused, vm.deadline, vm.budget = False, vm.cycles(), 0
    call.last_reading.steps_left = 0
    try:
        execute(call)
    except LuaError as error:
        _fail_coroutine(vm, error)
    if vm.heap.allocated > vm.heap.threshold:
        collect(vm)


def _fail_coroutine(vm: Vm, error: LuaError) -> None:
    if error.fatal or vm.thread.resumer == NIL:
        raise error
    message = error_prefix(vm) + error.message
    position = vm.frame_end(vm.thread)
    vm.reserve(position + 1)
    vm.thread.stack[position] = vm.heap.string(message.encode(BYTEWISE))
    vm.suspend(DEAD, False, position, 1)


def _stride(call: NativeCall, until: i64) -> None:
    if call.last_reading.steps_left > 0:
        _watch(call, until)
        return
    vm, now = call.vm, call.vm.cycles()
    vm.deadline = min(until, now + _STRIDE)
    vm.budget = vm.deadline - now
    execute(call)


def _watch(call: NativeCall, until: i64) -> None:
    """Run single instructions while stat(0)'s last reading holds. Other built-ins end that."""
    vm, reading = call.vm, call.last_reading
    collections, until = reading.collections, min(until, vm.cycles() + _STRIDE)
    while reading.steps_left > 0 and reading.collections == collections and _may_go_on(vm, until):
        count, call.first = reading.harmless_calls, _NO_CALL
        reading.before_step()
        vm.end_stride()
        execute(call)
        if call.first != _NO_CALL and reading.harmless_calls == count:
            reading.steps_left = 0


def _may_go_on(vm: Vm, until: i64) -> bool:
    return vm.cycles() < until and not vm.paused and vm.heap.allocated <= vm.heap.threshold
