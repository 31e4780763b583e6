"""The two ways for a cart to find fault."""

import itertools
from typing import Final

from console.api.call import Call, builtin
from console.api.help import describe
from console.hardware import costs
from console.lua.faults import BYTEWISE, LuaError
from console.lua.values import HANDLE, THREAD, kind_of
from console.lua.vm.frames import frames

_LONGEST_TRACE: Final = 20


describe("system", """
    assert(condition, [message])

    Stops the cart with an error if the condition is false or nil. Otherwise it returns all its
    arguments.

    lives=3
    assert(lives>=0,"no lives")
""")  # fmt: skip


@builtin("assert")
def insist(call: Call) -> None:
    if call.count > 0 and not call.flag(0):
        message = call.shown(1).decode(BYTEWISE) if call.given(1) else "assertion failed!"
        raise LuaError(message)
    call.give_arguments(0)


describe("system", """
    trace([coroutine], [message])

    Returns a string that lists the calls in progress, with their lines. Given a coroutine, it
    shows where that one stopped or failed.

    printh(trace("got here"))
""")  # fmt: skip


@builtin("trace", cost=costs.TRACE)
def trace(call: Call) -> None:
    """trace([coroutine], [message]) is Lua's debug.traceback."""
    of_coroutine = kind_of(call.value(0)) == THREAD
    thread = call.heap.threads[call.value(0) & HANDLE] if of_coroutine else None
    message = call.text(int(of_coroutine))
    lines = [b"stack traceback:"] if message is None else [message, b"stack traceback:"]
    for frame in itertools.islice(frames(call.vm, thread), _LONGEST_TRACE):
        lines.append(f"\t{frame.place_for_cart}: in {frame.title}".encode(BYTEWISE))
    call.give_text(b"\n".join(lines))
