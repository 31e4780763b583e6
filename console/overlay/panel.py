"""The debug overlay: its pages, the bars above and below them, and who gets a key or a click."""

import functools

import numpy as np

from console.debug import tracer
from console.debug.activity import Activity
from console.debug.timeline import Timeline
from console.hardware.video.display import Picture, coloured
from console.machine.emulator import Emulator
from console.overlay.page import BODY, Context, Page
from console.overlay.pages.cpu import CpuPage
from console.overlay.pages.lua import LuaPage
from console.overlay.pages.map import MapPage
from console.overlay.pages.memory import MemoryPage
from console.overlay.pages.sound import SoundPage
from console.overlay.pages.sprites import SpritesPage
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import HEIGHT, WIDTH, Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE, width

__all__ = ["HEIGHT", "WIDTH", "Overlay", "screenshot"]

PAGES: tuple[type[Page], ...] = (MemoryPage, SpritesPage, MapPage, SoundPage, CpuPage, LuaPage)

_TABS = Box(0, 0, WIDTH, 26)
_FOOT = Box(0, HEIGHT - 40, WIDTH, 40)
_WHEEL_ROWS = 3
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
_PAGE_KEYS = {"tab", "enter", "up", "down", "left", "right", "home", "end", "delete"}


class Overlay:
    """A front end calls `update` after each `Timeline.advance`, and `render` while it is open."""

    def __init__(self, emulator: Emulator, timeline: Timeline) -> None:
        self.emulator = emulator
        self.timeline = timeline
        self.activity = Activity()
        context = Context(timeline, self.activity, self.show)
        self.pages = {page.name: page(context) for page in PAGES}
        self.page = self.pages[PAGES[0].name]
        self.is_open = False
        self.has_focus = False  # whether the keyboard is the overlay's, and not the game's
        self.sheet = Sheet()
        self._was_opened = False
        self._halt: object = None  # the last stop or error that was shown

    @property
    def lua(self) -> LuaPage:
        page = self.pages[LuaPage.name]
        assert isinstance(page, LuaPage)
        return page

    def open(self, page: str | None = None) -> None:
        if self.is_open:
            self.page.leave()
        self.page = self.pages[page] if page else self.page
        self.is_open = self._was_opened = True
        self.page.enter()
        self._observe()

    def show(self, page: str, place: int) -> None:
        """Open a page at an address, a sprite or a line."""
        self.open(page)
        self.page.go_to(place)

    def close(self) -> None:
        if self.is_open:
            self.page.leave()
        self.is_open = self.has_focus = False
        self._observe()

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
        """HEIGHT by WIDTH by RGB."""
        self.activity.gather(self.emulator.machine)
        self.sheet.clear()
        self.page.has_focus = self.has_focus
        self.page.draw(self.sheet)
        self._draw_tabs()
        self._draw_foot()
        return self.sheet.rgb()

    def _draw_tabs(self) -> None:
        sheet, x = self.sheet, 0
        sheet.fill(_TABS, theme.BAR)
        for name, page in self.pages.items():
            tab = Box(x, 0, width(name) + 2 * BODY.x, _TABS.height)
            if page is self.page:
                sheet.fill(tab, theme.BACK)
                sheet.fill(tab._replace(height=2), theme.PINK)
            lit = page is self.page or sheet.pointed(tab)
            sheet.text(x + BODY.x, 6, name, theme.WHITE if lit else theme.DIM)
            sheet.on_click(tab, functools.partial(self.open, name))
            x = tab.right
        x = sheet.text_before(
            BODY.right, 6, f"frame {self.emulator.machine.clock.frames}", theme.DIM
        )
        status, colour = self._status()
        button = Box(x - width(status) - 4 * COLUMN, 4, width(status) + 2 * COLUMN, LINE + 4)
        sheet.outline(button, colour)
        sheet.text(button.x + COLUMN, 6, status, colour)
        sheet.on_click(button, self.timeline.toggle_pause)

    def _status(self) -> tuple[str, int]:
        if self.emulator.ended and not self.timeline.rewinding:
            return ("error", theme.RED) if self.emulator.machine.error else ("ended", theme.DIM)
        caption = self.timeline.caption
        return (caption, theme.YELLOW) if caption else ("running", theme.GREEN)

    def _draw_foot(self) -> None:
        sheet, page, y = self.sheet, self.page, _FOOT.y + 5
        sheet.fill(_FOOT, theme.BAR)
        sheet.fill(_FOOT._replace(height=1), theme.BLUE if self.has_focus else theme.EDGE)
        if page.notice:
            sheet.text(BODY.x, y, page.notice, theme.ORANGE)
        elif not self.has_focus:
            self._draw_keys(y, {"Tab": "or a click takes the keyboard from the game"}, theme.YELLOW)
        elif page.field and not page.field.stays:
            page.field.draw(sheet, Box(BODY.x, y, BODY.width, LINE))
        else:
            self._draw_keys(y, page.hints() | {"Esc": "back"}, theme.YELLOW)
        self._draw_keys(y + LINE + 3, _TIME_KEYS, theme.TEXT)

    def _draw_keys(self, y: int, keys: dict[str, str], colour: int) -> None:
        x = BODY.x
        for key, meaning in keys.items():
            x = self.sheet.text(x, y, key, colour) + 5
            x = self.sheet.text(x, y, meaning, theme.DIM) + 2 * COLUMN

    def key(self, name: str, shift: bool = False) -> None:
        """The front end decides which keys are the overlay's."""
        self.page.notice = ""
        if name in ("pageup", "pagedown"):
            names = list(self.pages)
            turn = 1 if name == "pagedown" else -1
            self.open(names[(names.index(self.page.name) + turn) % len(names)])
        elif name == "f9":
            if self.page is self.lua:
                self.lua.toggle_breakpoint()
            self.open(LuaPage.name)
        elif name in ("f10", "f11"):
            deeper = tracer.OUT if shift else tracer.INTO
            self.timeline.step_line(tracer.OVER if name == "f10" else deeper)
        elif self.has_focus:
            self._focused_key(name, shift)
        else:
            self.has_focus = name == "tab"

    def _focused_key(self, name: str, shift: bool) -> None:
        page, field = self.page, self.page.field
        if name == "escape":
            self.has_focus, page.field = field is not None, None
        elif field is not None:
            if name == "enter" and not field.stays:
                page.field = None
            field.key(name)
        elif name in _PAGE_KEYS:
            page.key(name, shift)

    def text(self, characters: str) -> None:
        for character in filter(str.isprintable, characters):
            if self.page.field is not None:
                self.page.field.type(character)
            else:
                self.page.typed(character.lower())

    def mouse_move(self, x: int, y: int) -> None:
        self.sheet.pointer = (x, y)

    def mouse_press(self, x: int, y: int) -> None:
        """Any button will do. A click on a tab leaves the keyboard with the game."""
        self.mouse_move(x, y)
        self.render()  # what a click does may depend on where exactly it is
        self.has_focus |= not _TABS.holds(x, y)
        self.page.notice, self.page.field = "", None
        for box, action in reversed(self.sheet.clicks):
            if box.holds(x, y):
                action()
                return

    def mouse_scroll(self, x: int, y: int, steps: float) -> None:
        """Positive steps are away from the user."""
        for box, action in self.sheet.wheels:
            if box.holds(x, y):
                action(round(-steps * _WHEEL_ROWS))


def screenshot(overlay: Overlay) -> Picture:
    """The game, as tall as the panel, and the panel to its right."""
    overlay.page.settle()
    game = coloured(overlay.timeline.picture)
    zoom = HEIGHT // len(game)
    return np.hstack([game.repeat(zoom, axis=0).repeat(zoom, axis=1), overlay.render()])
