"""Running Lua on the side of the program: eval, and the debugger's prompt."""

import functools

from console.api.call import Call
from console.hardware import costs
from console.lua import chunk as origins
from console.lua.chunk import Chunk
from console.lua.faults import LuaError
from console.lua.values import HANDLE
from console.lua.vm.collector import USUAL_GAP
from console.lua.vm.core import Vm
from console.lua.vm.interpreter import SLICE, run
from console.lua.vm.objects import DEAD, Routine

SIDE_SECONDS = 10


class Evaluator:
    """While one is entered, Lua can be called without the clock or the collector noticing."""

    def __init__(self, call: Call) -> None:
        self.call = call
        self.vm: Vm = call.vm
        self.abandoned = False  # by run(), load() or stop(), which never return
        self._passing: tuple[int, int] | None = None  # closure and thread of code that can go

    def __enter__(self) -> "Evaluator":
        vm, heap = self.vm, self.vm.heap
        self._thread, self._status = vm.running, vm.thread.status
        self._clocks = vm.deadline, vm.budget, vm.system_cycles
        self._ages = heap.serial, heap.allocated, heap.threshold
        vm.pinned.append(vm.running)
        heap.threshold = max(heap.threshold, heap.allocated + USUAL_GAP)
        return self

    def __exit__(self, *_: object) -> None:
        vm, heap = self.vm, self.vm.heap
        self._forget_code()
        vm.pinned.pop()
        vm.switch_to(self._thread)
        vm.thread.status = self._status
        vm.deadline, vm.budget, vm.system_cycles = self._clocks
        heap.serial, heap.allocated, heap.threshold = self._ages

    def _finish(self) -> list[int]:
        vm = self.vm
        thread, limit = vm.thread, vm.cycles() + SIDE_SECONDS * costs.PER_SECOND
        while thread.status != DEAD:
            if self.abandoned:
                return []
            if vm.cycles() >= limit:
                raise LuaError(f"still running after {SIDE_SECONDS} seconds of console time")
            run(self.call, vm.cycles() + SLICE)
        return list(thread.stack[: thread.top])

    def evaluate(self, code: bytes, arguments: list[int]) -> list[int]:
        """A chunk's results. A `LuaError` leaves the frames in place until this is exited."""
        chunk, vm = _compiled(code), self.vm
        self._forget_code()
        function = vm.heap.new_closure(vm.program.link(origins.PROMPT, chunk))
        vm.start(function, arguments)
        if len(chunk.prototypes) == 1:  # it defines no function that might live on
            self._passing = function & HANDLE, vm.running & HANDLE
            vm.pinned.append(function)  # a tail call takes it off the stack
        return self._finish()

    def run(self, function: int, arguments: list[int]) -> list[int]:
        self.vm.start(function, arguments)
        return self._finish()

    def _forget_code(self) -> None:
        """At once: a breakpoint's condition may run far more often than the collector."""
        if self._passing is not None:
            (closure, thread), self._passing, vm = self._passing, None, self.vm
            vm.pinned.pop()
            vm.program.unlink_last()
            vm.heap.closures[closure].become(_blank(vm))
            left = vm.heap.threads[thread]
            left.pc, left.base, left.top, left.status = 0, 0, 0, DEAD
            if left is vm.thread:  # or a coroutine that it resumed still refers to it
                vm.heap.closure_pool.release(closure)
                vm.heap.thread_pool.release(thread)


def _blank(vm: Vm) -> Routine:
    """A routine that captures nothing, for a closure whose own code has gone: the BIOS's main."""
    return vm.program.routines[len(vm.program.chunks[0].chunk.prototypes) - 1]


@functools.lru_cache(maxsize=256)
def _compiled(code: bytes) -> Chunk:
    from console.lua.compiler.statements import compile_code

    return compile_code(code)._replace(weight=0)
