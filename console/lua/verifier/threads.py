"""Verifying the frames on restored threads, against what their code will need."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from console.errors import StateError
from console.lua import opcodes as op
from console.lua.values import CELL, CLOSURE, GAP, HANDLE, NIL, TABLE, kind_of
from console.lua.verifier.code import NUMBERS, Needs, Verified
from console.lua.verifier.effects import MAY_CALL, NOT_OPEN, require, span
from console.lua.verifier.heap import HeapVerifier
from console.lua.vm.core import Vm
from console.lua.vm.objects import (
    CLOSURE_SLOT,
    DEAD,
    LINK_BASE,
    LINK_SHIFT,
    LINK_SLOT,
    NORMAL,
    SUSPENDED,
    VARARGS_SLOT,
    Thread,
)

_BAD_FRAME = "a Lua frame does not fit its code"
_LOWEST_LINK = -(1 << 2 * LINK_SHIFT)


class _Frame(NamedTuple):
    function: Verified
    upcoming: int  # the number of its next instruction
    base: int


def verify_state(vm: Vm, functions: Sequence[Verified], has_failed: bool) -> None:
    """Raise `StateError` unless the VM can go on safely. After an error it never goes on."""
    values = HeapVerifier(vm.heap, functions)
    values.verify([vm.globals, vm.registry, vm.running])
    threads = {handle: vm.heap.threads[handle] for handle in vm.heap.thread_pool.live_handles()}
    checkers = {handle: _ThreadVerifier(vm, values, each) for handle, each in threads.items()}
    for handle, thread in threads.items():
        if thread.status == SUSPENDED and thread is not vm.thread:
            require(thread.resumer == NIL, _BAD_FRAME)
            checkers[handle].check(is_in_call=thread.pc != 0)
            require(thread.pc != 0 or thread.top == op.CALL_HEADER, _BAD_FRAME)
    runnable = {vm.running & HANDLE}

    def check_with_resumers(handle: int) -> None:
        checkers[handle].check(is_in_call=False)
        chain = {handle}
        while threads[handle].resumer != NIL:
            handle = threads[handle].resumer & HANDLE
            is_new = handle not in chain and handle not in runnable
            require(threads[handle].status == NORMAL and is_new, _BAD_FRAME)
            checkers[handle].check(is_in_call=True)
            chain.add(handle)
        runnable.update(chain)

    if has_failed:
        return
    if vm.thread.status != DEAD:
        require(vm.thread.status != SUSPENDED or vm.thread.pc == 0, _BAD_FRAME)
        check_with_resumers(vm.running & HANDLE)
    # The program waits while a menu item's callback runs. What a prompt's line abandoned in the
    # middle of an instruction looks the same, and is no fault: it just must never run.
    resumers = {each.resumer & HANDLE for each in threads.values() if each.resumer != NIL}
    waiting = {handle for handle, thread in threads.items() if thread.status == NORMAL}
    for handle in sorted(waiting - resumers - runnable):
        try:
            check_with_resumers(handle)
        except StateError:
            continue
    for handle in waiting - runnable:
        threads[handle].status = DEAD


class _ThreadVerifier:
    """Making one checks what the collector and a backtrace rely on, even in a dead thread."""

    def __init__(self, vm: Vm, values: HeapVerifier, thread: Thread) -> None:
        self._vm, self._values, self._thread = vm, values, thread
        self._stack = list(thread.stack)
        require(min(self._stack, default=0) >= _LOWEST_LINK, _BAD_FRAME)
        self._frames = list(self._unwound())

    def _unwound(self) -> Iterator[_Frame]:
        """Innermost first."""
        stack, pc, base = self._stack, self._thread.pc, self._thread.base
        require(base > 0 or (pc <= 2 * op.WIDTH and self._thread.top <= len(stack)), _BAD_FRAME)
        while base > 0:
            require(base >= op.CALL_HEADER, _BAD_FRAME)
            require(kind_of(stack[base + CLOSURE_SLOT]) == CLOSURE, _BAD_FRAME)
            routine = self._vm.routine_at(self._thread, base)
            function, link = self._values.functions[routine.number], ~stack[base + LINK_SLOT]
            index = routine.instruction(pc)
            require(pc % op.WIDTH == 0 and 0 <= index <= len(function.code), _BAD_FRAME)
            require(base + routine.registers <= len(stack), _BAD_FRAME)
            require(link >= 0 and link & LINK_BASE < base, _BAD_FRAME)
            yield _Frame(function, index, base)
            pc, base = link >> LINK_SHIFT, link & LINK_BASE
            require(base > 0 or pc == op.WIDTH, _BAD_FRAME)

    def check(self, is_in_call: bool) -> None:
        """`is_in_call`: the innermost frame waits for results, as in coresume() or yield()."""
        thread = self._thread
        if not self._frames:  # in the two instructions that every thread starts with
            require(thread.pc == op.WIDTH or (thread.pc == 0 and not is_in_call), _BAD_FRAME)
            require(thread.pc != 0 or thread.top >= op.CALL_HEADER, _BAD_FRAME)
            if not is_in_call:
                self._values.check_values(self._stack[int(thread.pc == 0) : thread.top])
        ceiling = len(self._stack) + op.CALL_HEADER
        for frame in self._frames:
            if is_in_call:
                self._check_waiting(frame, ceiling)
            else:
                self._check_ready(frame)
            ceiling, is_in_call = self._check_varargs(frame) + LINK_SLOT, True

    def _check_ready(self, frame: _Frame) -> None:
        function, index, base = frame
        require(index < len(function.code), _BAD_FRAME)
        self._check_needs(frame, self._without_operands(frame, index, function.needs[index]))
        first = function.effects[index - 1].leaves_open if index else NOT_OPEN
        first = 0 if index == 0 and function.is_variadic else first
        if first != NOT_OPEN:
            require(base + first <= self._thread.top <= len(self._stack), _BAD_FRAME)
            self._values.check_values(self._stack[base + first : self._thread.top])

    def _check_waiting(self, frame: _Frame, ceiling: int) -> None:
        """`ceiling` is where the frame that it has called begins."""
        function, index = frame.function, frame.upcoming - 1
        require(index >= 0 and function.code[index].opcode in MAY_CALL, _BAD_FRAME)
        opcode, _, a, *_ = function.code[index]
        needs, end = function.needs[index], function.prototype.registers
        if opcode in (op.CALL, op.TAIL_CALL, op.EACH_CALL):
            end = a + 3 * (opcode == op.EACH_CALL)
            needs = needs.without(-span(end))
        elif opcode == op.GET_METHOD:
            needs = needs.without(span(a + 1)) | Needs(span(a + 1))
        require(frame.base + end <= ceiling, _BAD_FRAME)
        self._check_needs(frame, self._without_operands(frame, index, needs))

    def _without_operands(self, frame: _Frame, index: int, needs: Needs) -> Needs:
        """The last operands of `..` are gaps once a metamethod has taken them."""
        opcode, _, _, first, last, _ = frame.function.code[index]
        if opcode == op.CONCAT:
            while last > first and self._stack[frame.base + last] == GAP:
                needs, last = needs.without(span(last)), last - 1
        return needs

    def _check_needs(self, frame: _Frame, needs: Needs) -> None:
        for register in range(max(needs).bit_length()):
            word, bit = self._stack[frame.base + register], 1 << register
            require(not needs.numbers & bit or word in NUMBERS, _BAD_FRAME)
            require(not needs.tables & bit or kind_of(word) == TABLE, _BAD_FRAME)
            require(not needs.cells & bit or kind_of(word) == CELL, _BAD_FRAME)
            if (needs.values | needs.tables) & bit:
                self._values.check_values([word])

    def _check_varargs(self, frame: _Frame) -> int:
        """Returns the frame's base before it moved above its extra arguments."""
        function, index, base = frame
        if not function.is_variadic or index == 0:
            return base
        end = base + VARARGS_SLOT
        require(end >= 0 and self._stack[end] >= 0, _BAD_FRAME)
        origin = end - self._stack[end] - function.prototype.parameters
        require(origin >= op.CALL_HEADER, _BAD_FRAME)
        require(self._stack[origin + LINK_SLOT] == self._stack[base + LINK_SLOT], _BAD_FRAME)
        self._values.check_values(self._stack[end - self._stack[end] : end])
        return origin
