"""The way back to the start of a frame that failed, for a run that keeps no history."""

from console.machine.emulator import Emulator
from console.machine.quiet import quiet
from console.machine.state.kinds import Plain

_INTERVAL = 256  # frames between checkpoints


class FrameStart:
    """A checkpoint now and then, and the input since, which the emulator records anyway."""

    def __init__(self, emulator: Emulator) -> None:
        self._emulator = emulator
        self._checkpoint: Plain = None
        self._machine = emulator.machine  # that it is of
        self._made_at: object = None

    def before_frame(self) -> None:
        emulator, machine = self._emulator, self._emulator.machine
        now = machine, machine.cart, emulator.host.journal.reads, machine.clock.frames // _INTERVAL
        if now != self._made_at and machine.wants_input and not emulator.ended:
            self._checkpoint, self._made_at = emulator.snapshot(), now
            self._machine = machine

    def note_edit(self) -> None:
        """The machine was changed in a way that its input does not tell."""
        self._made_at = None

    def go_back(self) -> None:
        emulator, failed = self._emulator, self._emulator.machine
        if self._checkpoint is None or self._machine is not failed:
            return
        frame = failed.clock.frames - failed.wants_input
        emulator.restore(self._checkpoint)
        machine, emulator.unclaimed = emulator.machine, False
        with quiet(machine, emulator.host.muted()):
            while machine.clock.frames < frame:
                if machine.wants_input:
                    machine.begin_frame(emulator.recording.at(machine.clock.frames))
                machine.tick()
