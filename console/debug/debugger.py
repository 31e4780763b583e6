"""Breakpoints, watchpoints, frozen bytes and steps. With none set, the VM runs untraced."""

from difflib import SequenceMatcher
from typing import NamedTuple

from console.api.call import Call
from console.debug import tracer
from console.debug.tracer import Tracer
from console.lua.vm.core import Vm
from console.lua.vm.interpreter import run
from console.machine.emulator import Emulator


class Stop(NamedTuple):
    """`ahead` is whether the line shown has yet to run."""

    reason: str
    ahead: bool
    vm: Vm


class Debugger:
    """Lines are those of the cart's code with its includes pasted in; addresses are physical."""

    def __init__(self, emulator: Emulator) -> None:
        self.emulator = emulator
        self.breakpoints: set[int] = set()
        self.watched: set[int] = set()
        self.frozen: dict[int, int] = {}
        self.profilers: set[object] = set()  # whoever wants cycles counted
        self.observing = False  # whether a page wants accesses to RAM noted
        self.last_stop: Stop | None = None
        self._tracer: Tracer | None = None

    @classmethod
    def of(cls, emulator: Emulator) -> "Debugger":
        """The one that is tracing the console already, as for --profile, or else a new one."""
        runner = emulator.machine.runner
        return runner if isinstance(runner, Debugger) else cls(emulator)

    @property
    def tracer(self) -> Tracer:
        """That of the running program: another program, or a loaded state, gets a new one."""
        vm = self.emulator.machine.call.vm
        if self._tracer is None or self._tracer.vm is not vm:
            self._tracer = Tracer(vm)
            self._aim(self._tracer)
        return self._tracer

    @property
    def stop(self) -> Stop | None:
        """While the run stands in mid-tick, and no state has been loaded since."""
        stop = self.last_stop
        return stop if stop and stop.vm is self.emulator.machine.call.vm else None

    def take_over(self, old: "Debugger") -> None:
        """After a reload. A breakpoint follows its line, unless that was changed."""
        before, after = (each.emulator.cart.source.code.split(b"\n") for each in (old, self))
        if old.breakpoints:
            for start, moved, length in SequenceMatcher(None, before, after).get_matching_blocks():
                kept = (line for line in old.breakpoints if start < line <= start + length)
                self.breakpoints |= {line + moved - start for line in kept}
        self.watched |= old.watched
        self.update()

    def toggle_breakpoint(self, line: int) -> None:
        self.breakpoints ^= {line}
        self.update()

    def toggle_watchpoint(self, address: int) -> None:
        self.watched ^= {address}
        self.update()

    def begin_step(self, step: int) -> None:
        self.tracer.begin_step(step)
        self.update()

    def update(self) -> None:
        """Call this after any change to what is asked for."""
        machine, tracer_ = self.emulator.machine, self.tracer
        self._aim(tracer_)
        traced = self.breakpoints or self.watched or self.frozen or self.profilers or tracer_.step
        machine.runner = self if traced else run
        observed = self.observing or bool(self.watched)
        if observed != machine.memory.observed:
            machine.memory.observe(observed)

    def _aim(self, target: Tracer) -> None:
        target.aim(self.breakpoints, self.watched, self.frozen)
        target.profiling = bool(self.profilers)

    def __call__(self, call: Call, until: int) -> bool:
        """As the machine's runner."""
        reason = self.tracer.advance(call, until)
        if reason == tracer.GOING:
            return False
        self.last_stop = self._explained(reason)
        self.update()
        return True

    def _explained(self, reason: int) -> Stop:
        vm = self.emulator.machine.call.vm
        if reason != tracer.WATCHPOINT:
            return Stop(
                "at a breakpoint" if reason == tracer.BREAKPOINT else "after a step", True, vm
            )
        address, old = self.tracer.written, self.tracer.overwritten
        new = self.emulator.machine.memory.byte(address)
        return Stop(f"where {new:#04x} was written over {old:#04x} at {address:#06x}", False, vm)
