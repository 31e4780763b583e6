"""The debug overlay: its pages, and the keys that work on all of them."""

import functools

from console.debug import tracer
from console.debug.activity import Activity
from console.debug.timeline import Timeline
from console.hardware.video.display import Picture
from console.overlay.page import Shortcuts
from console.overlay.pages.cpu import CpuPage
from console.overlay.pages.lua import LuaPage
from console.overlay.pages.map import MapPage
from console.overlay.pages.memory import MemoryPage
from console.overlay.pages.page import Context, DebugPage
from console.overlay.pages.sound import SoundPage
from console.overlay.pages.sprites import SpritesPage
from console.overlay.panel import Panel
from console.overlay.widgets import theme
from console.overlay.widgets.button import button, fitting
from console.overlay.widgets.sheet import Box
from console.overlay.widgets.typeface import COLUMN, width

PAGES: tuple[type[DebugPage], ...] = (MemoryPage, SpritesPage, MapPage, SoundPage, CpuPage, LuaPage)

_TIME_KEYS = {
    "PgUp/Dn": "page",
    "F4": "rewind",
    "F5": "pause",
    "F6": "frame",
    "F7": "slow",
    "F8": "fast",
    "F2": "save",
    "F3": "load",
    "F12": "close",
}


class Overlay(Panel[DebugPage]):
    def __init__(self, timeline: Timeline) -> None:
        self.activity = Activity()
        context = Context(timeline, self.activity, self.show)
        super().__init__(timeline, [page(context) for page in PAGES])
        self.emulator = timeline.emulator
        self._was_opened = False
        self._halt: object = None  # the last stop or error that was shown

    @property
    def lua(self) -> LuaPage:
        page = self.pages[LuaPage.name]
        assert isinstance(page, LuaPage)
        return page

    def open(self, page: str | None = None) -> None:
        super().open(page)
        self._was_opened = True
        self._observe()

    def close(self) -> None:
        super().close()
        self._observe()

    def show(self, page: str, place: int) -> None:
        """Open a page at an address, a sprite or a line."""
        self.open(page)
        self.page.go_to(place)

    def take_over(self, old: "Overlay") -> None:
        """From the overlay of a cart that has been reloaded."""
        self.page, self._was_opened = self.pages[old.page.name], old._was_opened
        self.timeline.debugger.take_over(old.timeline.debugger)
        if old.is_open:
            self.open()

    def _observe(self) -> None:
        self.timeline.inspected = self.is_open
        self.timeline.debugger.observing = self.is_open and self.page.shows_accesses
        self.timeline.debugger.update()

    def update(self) -> None:
        """Turn to the lua page at a stop or an error, unless the player has never looked here."""
        halt = self.emulator.machine.error or self.timeline.debugger.last_stop
        if halt is not self._halt:
            self._halt = halt
            if halt is not None and self._was_opened:
                self.open(LuaPage.name)

    def render(self) -> Picture:
        self.activity.gather(self.emulator.machine)
        return super().render()

    def draw_status(self, box: Box) -> None:
        x = self.sheet.text_before(box.right, 6, f"frame {self.emulator.frames}", theme.DIM)
        status, colour = self._status()
        place = fitting(x - width(status) - 4 * COLUMN, 4, status)
        button(self.sheet, place, status, self.timeline.toggle_pause, colour=colour)

    def _status(self) -> tuple[str, int]:
        if self.emulator.ended and not self.timeline.rewinding:
            return ("error", theme.RED) if self.emulator.machine.error else ("ended", theme.DIM)
        caption = self.timeline.caption
        return (caption, theme.YELLOW) if caption else ("running", theme.GREEN)

    def draw_last_line(self, box: Box) -> None:
        self.draw_keys(box, _TIME_KEYS, theme.TEXT)

    def shortcuts(self) -> Shortcuts:
        steps = {"f10": tracer.OVER, "f11": tracer.INTO, "shift-f11": tracer.OUT}
        return {
            **{key: functools.partial(self.timeline.step_line, how) for key, how in steps.items()},
            "f9": self._toggle_breakpoint,
            **super().shortcuts(),
        }

    def _toggle_breakpoint(self) -> None:
        if self.page is self.lua:
            self.lua.toggle_breakpoint()
        self.open(LuaPage.name)
