"""The draws page: the calls that made a frame, and the screen after each."""

import functools

import numpy as np

from console.debug.past.draw_calls import MOST, SETTING, DrawCall, DrawCalls, Effect, frame_around
from console.debug.stop_conditions import Stop
from console.hardware import memory_map as at
from console.hardware import p8scii
from console.hardware.video.display import Picture, coloured, displayed, transformed
from console.overlay.debugger.page import Context, DebugPage
from console.overlay.page import BODY
from console.overlay.widgets import theme
from console.overlay.widgets.scroller import Scroller
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE


class DrawsPage(DebugPage):
    name = "draws"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.list = Scroller()
        self._drawn: DrawCalls | None = None
        self._listed: object = None  # the stretch of the history that they are of
        self._effect: tuple[DrawCall, Effect] | None = None

    def lay_out(self) -> None:
        self.list.box = self.body._replace(y=BODY.y + LINE + 3, height=self.body.height - 3 * LINE)

    def hints(self) -> dict[str, str]:
        return {"Arrows": "choose a call", "Shift": "by 10", "Enter": "go back to it"}

    def settle(self) -> None:
        self.timeline.paused = True

    @property
    def calls(self) -> list[DrawCall]:
        return self._drawn.calls if self._drawn else []

    def key(self, name: str, shift: bool) -> None:
        if name == "enter" and self.calls:
            call = self.calls[self.list.cursor]
            stop = Stop("step", f"after {call}", self.machine.call.vm, ahead=False)
            self.timeline.go_to(call.point, stop)
        else:
            self.timeline.paused = True
            self.list.key(name, shift)

    def _follow(self) -> None:
        timeline = self.timeline
        if not timeline.is_still or timeline.is_moving:
            self._drawn = self._listed = None
            return
        positions = frame_around(timeline)
        moments = [id(timeline.history.at(position)) for position in positions[-1:]]
        if (positions, moments) != self._listed and positions:
            self._listed, self._drawn = (positions, moments), DrawCalls(timeline, positions)
            now = timeline.tape.now()
            self.list.count = len(self.calls)
            self.list.select(sum(call.point <= now for call in self.calls) - 1)

    def draw(self, sheet: Sheet) -> None:
        self._follow()
        table = self.list.box
        rows = self.list.draw_frame(sheet, len(self.calls), self.has_focus)
        if self._drawn is None:
            sheet.heading(table, "draw calls")
            sheet.text(
                table.x + 6, table.y + 4, "F5 or a click pauses, and lists the frame's calls"
            )
            sheet.on_click(table, functools.partial(setattr, self.timeline, "paused", True))
            return
        count = f"{'the first ' * (len(self.calls) == MOST)}{len(self.calls):,} calls"
        cycles = sum(call.cycles for call in self.calls)
        sheet.heading(table, f"frame {self._drawn.frame}", f"{count}, {cycles:,} cycles")
        sheet.text_before(self.body.right - 8, BODY.y, "cycles", theme.DIM)
        for row, box in rows:
            self._draw_row(sheet, row, box)
        for call in self.calls[self.list.cursor : self.list.cursor + 1]:
            text = p8scii.printable(call.source.text(call.line).strip()) if call.source else ""
            sheet.text(BODY.x, table.bottom + 6, text, theme.DIM, table.right)

    def _draw_row(self, sheet: Sheet, row: int, box: Box) -> None:
        call, place = self.calls[row], self.body.right - 34 * COLUMN
        if row == self.list.cursor:
            sheet.fill(box, theme.SELECTED)
        x = sheet.text(
            box.x + 6, box.y, call.name, theme.DIM if call.name in SETTING else theme.GREEN
        )
        sheet.text(x, box.y, str(call).removeprefix(call.name), end=place - COLUMN)
        if call.source:
            sheet.text(place, box.y, call.source.locate(call.line).brief[-24:], theme.DIM)
        sheet.text_before(self.body.right - 8, box.y, f"{call.cycles:,}")
        sheet.on_click(box, functools.partial(self.list.select, row))

    def mark_game(self, pixels: Picture) -> Picture:
        """The screen after the chosen call, dimmed but for its pixels, which have a border."""
        if self._drawn is None or not self.calls:
            return pixels
        call = self.calls[self.list.cursor]
        if self._effect is None or self._effect[0] is not call:
            self._effect = call, self._drawn.effect(call)
        screen, painted = self._effect[1]
        pixels = coloured(displayed(screen))
        if not painted.any():
            return pixels
        painted = transformed(painted.view(np.uint8), screen[at.SCREEN_MODE - at.DRAW_STATE]) > 0
        padded = np.pad(painted, 1)
        beside = padded[2:, 1:-1] | padded[:-2, 1:-1] | padded[1:-1, 2:] | padded[1:-1, :-2]
        marked = np.where(painted[..., None], pixels, pixels // 3)
        marked[beside & ~painted] = theme.unpacked(theme.TEAL)
        return marked
