"""Readings over a run: CPU load by frame, and the peak of Lua's memory."""

import time
from array import array

from console.hardware.clock import TICKS_A_SECOND
from console.lua.values import ONE
from console.lua.vm.collector import live_weight
from console.machine.emulator import Emulator
from console.machine.machine import Machine


class Meter:
    """It changes nothing in the run. Attach it before the console boots."""

    def __init__(self, emulator: Emulator) -> None:
        self.emulator = emulator
        self.loads = array("d")
        self.slowed = 0  # frames that came later than the target rate
        self.booted_at = 0.0  # by time.perf_counter
        self.boot_ticks = 0
        self._peak = 0
        emulator.listeners.append(self._observe)

    def _observe(self, machine: Machine) -> None:
        clock = machine.clock
        if machine.booted and not self.booted_at:
            self.booted_at = time.perf_counter()
            self.boot_ticks = 0 if clock.frames else clock.ticks
            self.peak_kib()
        if machine.wants_input and clock.frames > 0:
            self.loads[clock.frames - 1 :] = array("d", [machine.cpu / ONE])
            self.slowed += clock.age * clock.fps > TICKS_A_SECOND
            self._peak = max(self._peak, machine.call.heap.live)

    def peak_kib(self) -> float:
        """The most that was live after boot, at any collection, and now."""
        self._peak = max(self._peak, live_weight(self.emulator.machine.call.vm))
        return self._peak / 1024
