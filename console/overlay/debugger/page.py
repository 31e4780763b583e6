"""What the debugger's pages share."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

import numpy as np

from console.debug.activity import Activity
from console.debug.timeline import Timeline
from console.debug.watching.targets import Target
from console.hardware.video.display import Picture
from console.machine.machine import Machine
from console.overlay.debugger.grid_on_game import GridOnGame
from console.overlay.page import Page
from console.overlay.widgets.sheet import Sheet


class Context(NamedTuple):
    """What the pages share. `show` turns to a page, by name, and calls its `go_to`.

    `copy` fills the clipboard.
    """

    timeline: Timeline
    activity: Activity
    grid: GridOnGame
    show: Callable[[str, int], None]
    sheet: Sheet
    copy: Callable[[str], None]


class DebugPage(Page):
    shows_accesses: ClassVar[bool] = False  # whether `activity` must be kept up
    turns_between_pictures = 5  # figures that change faster cannot be read

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.timeline, self.activity, self.grid, self.show = context[:4]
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
        if target := self.debugger.frozen_bytes.get(address):
            self.debugger.frozen[target] = value
            self.debugger.update()
        self.timeline.note_edit()

    def subject(self, pointing: bool) -> Target | None:
        """What L asks about: if `pointing`, that under the mouse. It may raise `TargetError`."""
        return None

    def mark_game(self, pixels: Picture) -> Picture:
        """The game's picture, in RGB, as it should be beside this page."""
        return pixels
