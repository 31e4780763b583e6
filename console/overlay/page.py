"""What every page of the overlay is."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

import numpy as np

from console.debug.activity import Activity
from console.debug.timeline import Timeline
from console.hardware.video.display import Picture
from console.machine.machine import Machine
from console.overlay.widgets.field import Field
from console.overlay.widgets.sheet import WIDTH, Box, Sheet

BODY = Box(10, 34, WIDTH - 20, 560)


class Context(NamedTuple):
    """What the pages share. `show` turns to a page, by name, and calls its `go_to`."""

    timeline: Timeline
    activity: Activity
    show: Callable[[str, int], None]


class Page:
    """A page draws within BODY. It keeps no part of the machine, which a state load replaces."""

    name: ClassVar[str]
    shows_accesses: ClassVar[bool] = False  # whether `activity` must be kept up

    def __init__(self, context: Context) -> None:
        self.timeline, self.activity, self.show = context
        self.debugger = context.timeline.debugger
        self.field: Field | None = None  # while there is one, typing goes to it
        self.notice = ""  # shown until the next key
        self.has_focus = False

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

    def draw(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def hints(self) -> dict[str, str]:
        """Each key of the page's, and what it does."""
        return {}

    def key(self, name: str, shift: bool) -> None:
        """A key that types nothing, such as "up" or "enter"."""

    def typed(self, character: str) -> None:
        """A key that types something, in lower case."""

    def go_to(self, place: int) -> None:
        """Put the cursor on an address, a line or whatever the page is about."""

    def enter(self) -> None:
        """The page comes into view."""

    def leave(self) -> None:
        """It goes out of view."""

    def settle(self) -> None:
        """Wait for whatever is still being worked out: the next picture is to be kept."""
