"""Writing the author's edits of art and sound into the running game's memory."""

from pathlib import Path

import numpy as np

from console.machine.emulator import Emulator
from console.machine.machine import Machine
from console.workshop.edits import Edits
from console.workshop.nibbles import patched


class LiveEdits:
    """Only bytes that the author has touched are written, and only where the ROM lacks them."""

    def __init__(self, edits: Edits) -> None:
        self._edits = edits
        self._given = edits.rom
        self._given_to: tuple[object, ...] = ()

    def update(self, emulator: Emulator, path: Path, is_running: bool) -> bool:
        """Write any new edits, if the cart at `path` runs. Returns whether the machine changed.

        A restart, a rewind, a state or a reload may bring older data. That is left alone as long
        as the game stands still, since the author may be looking at the past.
        """
        machine = emulator.machine
        starting = machine.next_program
        if (starting or machine.cart).path != path:
            return False
        if starting is not None and starting is not machine.cart:  # so that _init sees the edits
            machine.cart, machine.rom = starting, starting.rom
        now = (machine, machine.cart)
        is_another = list(map(id, now)) != list(map(id, self._given_to))
        if self._given == self._edits.rom and not (is_another and (is_running or starting)):
            return False
        self._given, self._given_to = self._edits.rom, now
        return self._write(machine)

    def _write(self, machine: Machine) -> bool:
        old = machine.rom
        new = machine.rom = patched(old, self._edits.touched, self._edits.rom)
        differs = np.frombuffer(old, np.uint8) != np.frombuffer(new, np.uint8)
        for address in np.flatnonzero(differs).tolist():
            machine.memory.set_byte(address, new[address])
        return old != new
