"""The debug overlay: its pages, and the keys that work on all of them."""

import functools
import importlib

import numpy as np

from console.debug import tracer
from console.debug.activity import Activity
from console.debug.timeline import Timeline
from console.debug.watching.targets import Pixel, Target, TargetError, byte
from console.hardware import memory_map as at
from console.hardware.controls import DEVKIT_ON
from console.hardware.video.display import Picture, transformed
from console.overlay.code.state import CodeState
from console.overlay.debugger import PAGES, time_bar
from console.overlay.debugger.grid_on_game import GridOnGame
from console.overlay.debugger.lua import LuaPage
from console.overlay.debugger.page import Context, DebugPage
from console.overlay.page import Shortcuts
from console.overlay.panel import Panel
from console.overlay.prompt import Prompt
from console.overlay.widgets import theme
from console.overlay.widgets.button import button, fitting
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, width

_TIME_KEYS = {"L": "last write", "F4": "rewind", "F5": "pause", "F6": "frame"}
_KEYS_WIDTH = 350  # the time bar has the rest of the line
_STEPS = {"f10": tracer.OVER, "f11": tracer.INTO, "shift-f11": tracer.OUT}


def _page_class(name: str) -> type[DebugPage]:
    module = importlib.import_module(f"console.overlay.debugger.{name}")
    page: type[DebugPage] = getattr(module, f"{name.title()}Page")
    return page


_CLASSES = [_page_class(name) for name in PAGES]  # now, while the window imports in the background


class Overlay(Panel[DebugPage]):
    def __init__(self, timeline: Timeline) -> None:
        self.emulator = timeline.emulator
        self.activity = Activity()
        self.grid = GridOnGame(self.emulator)
        context = Context(timeline, self.activity, self.grid, self.show, Sheet(), self._copy)
        super().__init__(timeline, [page(context) for page in _CLASSES], context.sheet)
        timeline.debugger.logs.append(self.lua.prompt.tell)
        self._was_opened = False
        self._halt: object = None  # the last stop or error that was shown
        self._last_used: str = "keys"  # or "mouse"; or "answer", until either is used again
        self._is_asking = False  # from an L until another key or a click; then L is not typed
        self._was_paused = False

    @property
    def lua(self) -> LuaPage:
        page = self.pages[LuaPage.name]
        assert isinstance(page, LuaPage)
        return page

    @property
    def prompt(self) -> Prompt:
        """The history and the shell, which the prompt on the console's screen shares."""
        return self.lua.prompt.field.shared

    def open(self, page: str | None = None) -> None:
        """After an error, it opens at the failing line unless a page is asked for."""
        has_failed = self.emulator.machine.error is not None
        super().open(page or (LuaPage.name if has_failed and not self.is_open else None))
        self._was_opened = True
        self._observe()

    def close(self) -> None:
        super().close()
        self.grid.lay(None)
        self._observe()

    def show(self, page: str, place: int) -> None:
        """Open a page at an address, a sprite or a line."""
        self.open(page)
        self.page.go_to(place)

    def _copy(self, text: str) -> None:
        self.copied = text

    def share_code(self, state: CodeState) -> None:
        """Show the editors' code, which can be changed, in place of the running cart's."""
        old, self.lua.code.state = self.lua.code.state, state
        if old is not state and old.counts:
            old.toggle_counts()

    def take_over(self, old: "Overlay") -> None:
        """From the overlay of a cart that has been restarted."""
        self.page, self._was_opened = self.pages[old.page.name], old._was_opened
        self.timeline.debugger.take_over(old.timeline.debugger)
        self.lua.prompt.field.share(old.prompt)
        self.share_code(old.lua.code.state)
        self.lua.code.state.follow(self.timeline)
        if old.is_open:
            self.open()

    def _observe(self) -> None:
        self.timeline.inspected = self.is_open
        self.timeline.debugger.observing = self.is_open and self.page.shows_accesses
        self.timeline.debugger.update()

    def update(self) -> None:
        """Turn to the lua page at a stop or an error, unless the player has never looked here."""
        timeline = self.timeline
        halt = self.emulator.machine.error or timeline.debugger.last_stop
        if halt is not self._halt:
            self._halt = halt
            is_wanted = self._was_opened
            if self.lua.code.state.editing and not self.is_open:  # the code editor shows an error
                is_wanted = halt is timeline.debugger.last_stop
            if halt is not None and is_wanted:
                self.open(LuaPage.name)
                self._take_keyboard_for_answer()
        self._give_keyboard_back()
        if self.is_open and self.page is self.lua:
            self.lua.code.update()
        if timeline.remark and self.is_open:  # or it is for an editor
            self.page.notice, timeline.remark = timeline.remark, ""

    def _take_keyboard_for_answer(self) -> None:
        """So that the line which L has found can be edited at once."""
        if self._is_asking and self.lua.code.state.editing:
            self.has_focus, self.lua.field, self.lua.focus.pane = True, None, self.lua.code.pane

    def _give_keyboard_back(self) -> None:
        """When play goes on, or the game's buttons would be typed into the code."""
        timeline, was_paused, self._was_paused = (
            self.timeline,
            self._was_paused,
            self.timeline.paused,
        )
        if was_paused and not timeline.paused and not timeline.debugger.tracer.step:
            self.has_focus &= not (self.page.is_typing and self.page.field is None)
            self._is_asking = False

    def draw(self) -> None:
        self.activity.gather(self.emulator.machine)
        super().draw()

    def game_picture(self) -> Picture:
        return self.grid.over(self.page.mark_game(super().game_picture()))

    def draw_status(self, box: Box) -> None:
        status, colour = self._status()
        place = fitting(box.right - width(status) - 2 * COLUMN, 4, status)
        button(self.sheet, place, status, self.timeline.toggle_pause, colour=colour)
        frame = f"frame {self.emulator.frames}"
        # The clock runs on after the end, so the count would no longer be the error's.
        if not self.emulator.ended and place.x - width(frame) - COLUMN >= box.x:
            self.sheet.text_before(place.x - COLUMN, 6, frame, theme.DIM)

    def _status(self) -> tuple[str, int]:
        if self.emulator.ended and not (self.timeline.is_moving or self.timeline.is_searching):
            return ("error", theme.RED) if self.emulator.machine.error else ("ended", theme.DIM)
        caption = self.timeline.caption
        return (caption, theme.YELLOW) if caption else ("running", theme.GREEN)

    def draw_last_line(self, box: Box) -> None:
        keys = _TIME_KEYS
        if self.game_pointer:
            x, y = self.game_pointer
            keys = {"L": f"last write of pixel {x},{y}, colour {self.timeline.picture[y, x]}"}
            if (address := self.grid.address_at(x, y)) is not None and self.grid.region:
                keys = {"L": f"last write of {self.grid.region.item_at(address, self.page.ram)}"}
        if self.is_typing and not self._is_asking:
            keys = {"Alt-L" if key == "L" else key: meaning for key, meaning in keys.items()}
        self.draw_keys(box._replace(width=_KEYS_WIDTH), keys, theme.TEXT)
        bar = box._replace(x=box.x + _KEYS_WIDTH, width=box.width - _KEYS_WIDTH)
        time_bar.draw(self.sheet, bar, self.timeline)

    def shortcuts(self) -> Shortcuts:
        """With Ctrl, whatever runs the cart runs it backward."""
        timeline = self.timeline
        on = {key: functools.partial(timeline.step_line, how) for key, how in _STEPS.items()}
        back = {
            f"ctrl-{key}": functools.partial(timeline.step_line_back, how)
            for key, how in _STEPS.items()
        }
        cart_types = not self.has_focus and self.emulator.machine.memory.byte(at.DEVKIT) & DEVKIT_ON
        asks = {"alt-l": self.ask_last_write}
        if timeline.causes:
            asks["alt-shift-l"] = self._ask_cause
        if self._is_asking or not (self.is_typing or cart_types):
            asks |= {chord.removeprefix("alt-"): action for chord, action in asks.items()}
        return {
            **on,
            **back,
            **asks,
            "ctrl-f5": timeline.continue_back,
            "f9": self._toggle_breakpoint,
            **super().shortcuts(),
        }

    def key(self, name: str, shift: bool = False, ctrl: bool = False, alt: bool = False) -> None:
        if name not in ("l", "lshift", "rshift", "lalt"):
            self._last_used, self._is_asking = "keys", False
        super().key(name, shift, ctrl, alt)

    def mouse_move(self, x: int, y: int) -> None:
        """A hand that rests on the mouse does not lose the question."""
        was_x, was_y = self.sheet.pointer
        super().mouse_move(x, y)
        x, y = self.sheet.pointer
        if self._last_used != "answer" or abs(x - was_x) + abs(y - was_y) > 2:
            self._last_used = "mouse"

    def mouse_press(self, x: int, y: int, button: int = 1) -> None:
        self._is_asking = False
        super().mouse_press(x, y, button)

    def help_keys(self) -> dict[str, str]:
        return {"L": "last write of what you point at", **super().help_keys()}

    def _toggle_breakpoint(self) -> None:
        if self.page is self.lua:
            self.lua.code.toggle_breakpoint()
        self.open(LuaPage.name)

    def _ask_cause(self) -> None:
        self.lua.ask_cause()
        self._last_used, self._is_asking = "answer", True

    def ask_last_write(self) -> None:
        try:
            target = self._subject()
        except TargetError as error:
            self.page.notice = str(error)
            return
        if target is None:
            self.page.notice = "first point at a pixel, a byte, a cell of the map or a variable"
        else:
            self.timeline.find_last_write(target)
            self._last_used, self._is_asking = "answer", True

    def _subject(self) -> Target | None:
        stop = self.timeline.debugger.stop
        again = stop.target if stop else None
        if self._last_used == "answer" and again:
            return again
        pointing = self._last_used != "keys" or not self.has_focus
        if pointing and self.game_pointer:
            address = self.grid.address_at(*self.game_pointer)
            return self._pixel_at(*self.game_pointer) if address is None else byte(address)
        self.draw()
        return self.page.subject(pointing) or again

    def _pixel_at(self, x: int, y: int) -> Pixel:
        """Of the screen's memory, which a screen mode may have stretched or turned."""
        mode = self.timeline.screen[at.SCREEN_MODE - at.DRAW_STATE]
        rows, columns = (transformed(each, mode) for each in np.indices((128, 128), np.uint8))
        return Pixel(int(columns[y, x]), int(rows[y, x]))
