"""Coroutines."""

from console.api.call import Call, builtin
from console.api.help import describe
from console.lua.faults import LuaError
from console.lua.values import HANDLE, NIL, THREAD, is_function, kind_of
from console.lua.vm.native import SWITCHED
from console.lua.vm.objects import DEAD, SUSPENDED, Thread


def _coroutine(call: Call, name: str) -> Thread:
    if kind_of(call.value(0)) != THREAD:
        raise LuaError(f"bad argument #1 to '{name}' (coroutine expected)")
    return call.heap.threads[call.value(0) & HANDLE]


describe("coroutines", """
    cocreate(f)

    Makes a coroutine from a function. The function does not start until coresume.

    c=cocreate(function()
     print("hi") --> hi
    end)
    coresume(c)
""")  # fmt: skip


@builtin("cocreate")
def create(call: Call) -> None:
    if not is_function(call.value(0)):
        raise LuaError("bad argument #1 to 'cocreate' (function expected)")
    call.give(call.heap.new_thread(call.value(0)))


describe("coroutines", """
    coresume(coroutine, ...)

    Runs a coroutine until it yields or ends, and returns true with what it yielded. An error
    inside does not stop the cart: it returns false and the message. Wrap the call in assert to
    see such errors.

    c=cocreate(function(n)
     yield(n*2)
    end)
    ok,n=assert(coresume(c,4))
    print(n) --> 8
""")  # fmt: skip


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


describe("coroutines", """
    yield(...)

    Pauses the running coroutine, and hands its arguments to coresume. It returns the arguments of
    the next coresume.

    walk=cocreate(function()
     for i=1,60 do x=i yield() end
    end)
    function _update()
     coresume(walk)
    end
""")  # fmt: skip


@builtin("yield")
def suspend(call: Call) -> None:
    """Outside a coroutine it ends the frame (the changelog of 0.2.2b)."""
    if call.vm.thread.resumer == NIL:
        call.services.flip()
    else:
        call.sequel = SWITCHED
        call.vm.suspend(SUSPENDED, True, call.first, call.count)


describe("coroutines", """
    costatus(coroutine)

    Returns "suspended" if a coroutine can be resumed, "dead" if it has ended, and "running"
    inside it.

    c=cocreate(function() end)
    coresume(c)
    print(costatus(c)) --> dead
""")  # fmt: skip


@builtin("costatus")
def status(call: Call) -> None:
    call.give(call.heap.status_name(_coroutine(call, "costatus").status))
