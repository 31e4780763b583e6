"""What the debugger's pages share."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

import numpy as np

from console.debug.activity import Activity
from console.debug.timeline import Timeline
from console.hardware.video.display import Picture
from console.machine.machine import Machine
from console.overlay.page import Page


class Context(NamedTuple):
    """What the pages share. `show` turns to a page, by name, and calls its `go_to`."""

    timeline: Timeline
    activity: Activity
    show: Callable[[str, int], None]


class DebugPage(Page):
    shows_accesses: ClassVar[bool] = False  # whether `activity` must be kept up

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.timeline, self.activity, self.show = context
        self.debugger = context.timeline.debugger

    @property
    def machine(self) -> Machine:
        return self.timeline.emulator.machine

    @property
    def ram(self) -> Picture:
        """A read-only view."""
        return np.asarray(memoryview(self.machine.memory.ram))

    def poke(self, address: int, value: int) -> None:
        """An edit by the user. A frozen byte stays frozen, at its new value."""
        self.machine.memory.set_byte(address, value)
        if address in self.debugger.frozen:
            self.debugger.frozen[address] = value
            self.debugger.update()
        self.timeline.note_edit()
