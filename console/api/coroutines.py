"""Coroutines."""

from console.api.call import Call, builtin
from console.lua.faults import LuaError
from console.lua.values import HANDLE, NIL, THREAD, is_function, kind_of
from console.lua.vm.native import SWITCHED
from console.lua.vm.objects import DEAD, STATUS_NAMES, SUSPENDED, Thread


def _coroutine(call: Call, name: str) -> Thread:
    if kind_of(call.value(0)) != THREAD:
        raise LuaError(f"bad argument #1 to '{name}' (coroutine expected)")
    return call.heap.threads[call.value(0) & HANDLE]


@builtin("cocreate")
def create(call: Call) -> None:
    if not is_function(call.value(0)):
        raise LuaError("bad argument #1 to 'cocreate' (function expected)")
    call.give(call.heap.new_thread(call.value(0)))


@builtin("coresume")
def resume(call: Call) -> None:
    status = _coroutine(call, "coresume").status
    if status == SUSPENDED:
        call.sequel = SWITCHED
        call.vm.resume(call.value(0), call.first + 1, call.count - 1)
        return
    call.give_flag(False)
    state = b"dead" if status == DEAD else b"non-suspended"
    call.give_text(b"corolib: cannot resume " + state + b" coroutine")


@builtin("yield")
def suspend(call: Call) -> None:
    """Outside a coroutine it ends the frame (the changelog of 0.2.2b)."""
    if call.vm.thread.resumer == NIL:
        call.services.flip()
    else:
        call.sequel = SWITCHED
        call.vm.suspend(SUSPENDED, True, call.first, call.count)


@builtin("costatus")
def status(call: Call) -> None:
    call.give_text(STATUS_NAMES[_coroutine(call, "costatus").status].encode())
