"""Playing a run's recorded input again on a new version of its cart, with nothing written twice."""

import dataclasses
import time

from console.cartridge.loaded_cart import LoadedCart
from console.hardware.controls import Input
from console.launch.disk_emulator import DiskEmulator
from console.machine.emulator import Emulator


def is_recorded(emulator: Emulator) -> bool:
    """Whether the recording leads to the game as it is. After another run's state it does not."""
    began, recording = emulator.machine.settings, emulator.recording
    return (began.seed, began.started) == (recording.seed, recording.started)


class CatchUp:
    """A run on the side, from power-on to the frame `goal`. The old one is not touched."""

    def __init__(self, old: DiskEmulator, cart: LoadedCart, goal: int) -> None:
        self.cart, self.goal = cart, goal
        self._old, self._replay = old, dataclasses.replace(old.recording, cart=None)
        host, limits = old.host.muted(), old.machine.settings.limits
        self.emulator = Emulator(cart, host, replay=self._replay, limits=limits)
        self.emulator.keep = lambda job: None

    @property
    def is_done(self) -> bool:
        emulator = self.emulator
        return emulator.ended or (emulator.booted and emulator.frames >= self.goal)

    def run(self, deadline: float) -> None:
        """Go on at full speed, until it is done or `time.perf_counter` reaches the deadline."""
        while not self.is_done and time.perf_counter() < deadline:
            self.emulator.tick(self._read_input, deadline)

    def hand_over(self, new: DiskEmulator) -> None:
        """Put a new emulator of the same cart where this run has got to."""
        new.restore(self.emulator.snapshot())
        found = new.recording.saved  # which the new emulator goes on adding to
        found.update(self.emulator.recording.saved)
        new.recording = dataclasses.replace(self.emulator.recording, saved=found)
        new.title = self.emulator.title

    def _read_input(self) -> Input:
        return self._replay.at(self.emulator.frames)
