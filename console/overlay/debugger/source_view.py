"""The cart's code, with its breakpoints and the line where it stands."""

import functools
from collections.abc import Callable
from pathlib import Path

import numpy as np

from console.cartridge.source_map import SourceMap
from console.debug.breakpoints import Breakpoint, next_code
from console.debug.debugger import Debugger
from console.hardware import p8scii
from console.overlay.debugger.highlight import highlighted, visible
from console.overlay.widgets import theme
from console.overlay.widgets.scroller import ARROWS, Scroller
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN

_MARGIN = 54
_SIDEWAYS = 16
_DOT = np.hypot(*np.ogrid[-4:5, -4:5]) < 4.6


class SourceView(Scroller):
    """Row n is line n+1 of the code with its includes; the numbers shown are those of the files."""

    def __init__(self, debugger: Debugger, clicked: Callable[[int, bool], None]) -> None:
        super().__init__()
        self.debugger = debugger
        self.clicked = clicked  # with the row, and whether in the margin
        self.skipped = 0  # columns
        self.older: SourceMap | None = None  # of a function that outlived a hot reload

    @property
    def source(self) -> SourceMap:
        return self.older or self.debugger.emulator.machine.cart.source

    @property
    def breakpoint_here(self) -> Breakpoint | None:
        return self.debugger.breakpoint_at(self.source, self.cursor + 1)

    def show(self, source: SourceMap | None, line: int) -> None:
        self.older = None if source is self.debugger.emulator.machine.cart.source else source
        self.centre(line - 1)

    def key(self, name: str, shift: bool) -> None:
        if name in ("left", "right"):
            self.skipped = max(self.skipped + ARROWS[name][0] * _SIDEWAYS, 0)
        else:
            super().key(name, shift)

    def toggle_breakpoint(self) -> str:
        """A line with no code hands it to the next that has some. Returns why not, if not."""
        line, program = self.cursor + 1, self.debugger.emulator.machine.call.vm.program
        if not self.breakpoint_here:
            functions = (each.prototype for each in program.routines if each.source is self.source)
            line = next_code(list(functions), self.source, line)
        if not line:
            return "there is no code from this line on"
        self.debugger.toggle_breakpoint(self.source, line)
        self.centre(line - 1)
        return ""

    def find(self, text: str) -> bool:
        """Go to the next line with some text, or to a line of the file that the cursor is in."""
        if text.isdecimal() and self.find_place(self.source.locate(self.cursor + 1)[0], int(text)):
            return True
        lines, sought = self.source.code.lower().split(b"\n"), p8scii.encode(text).lower()
        rows = [*range(self.cursor + 1, len(lines)), *range(min(self.cursor + 1, len(lines)))]
        return self._go_to_first([row for row in rows if sought in lines[row]])

    def find_place(self, file: str, line: int) -> bool:
        rows = range(len(highlighted(self.source.code)))
        return self._go_to_first([n for n in rows if self.source.locate(n + 1) == (file, line)])

    def _go_to_first(self, rows: list[int]) -> bool:
        if rows:
            self.centre(rows[0])
        return bool(rows)

    def draw(self, sheet: Sheet, current: int, mark: int, active: bool) -> None:
        """`current` is the line to mark in the colour `mark`, or 0."""
        lines = highlighted(self.source.code)
        places = self.draw_frame(sheet, len(lines), active)
        file, number = self.source.locate(self.cursor + 1)
        sheet.heading(
            self.box, Path(file).name, f"line {number}" + ", before a reload" * bool(self.older)
        )
        sheet.fill(self.box._replace(width=_MARGIN - 4), theme.BACK)
        for row, box in places:
            if row + 1 == current:
                sheet.fill(box, int(theme.mixed(theme.WELL, mark, 0.25)))
            elif row == self.cursor:
                sheet.fill(box, theme.BAR)
            self._draw_margin(sheet, box, row + 1, mark if row + 1 == current else 0)
            x = box.x + _MARGIN
            for text, colour in visible(lines[row], self.skipped, box.width // COLUMN):
                x = sheet.text(x, box.y, text, colour, box.right)
            sheet.on_click(box, functools.partial(self.clicked, row, False))
            sheet.on_click(box._replace(width=_MARGIN), functools.partial(self.clicked, row, True))

    def _draw_margin(self, sheet: Sheet, box: Box, line: int, mark: int) -> None:
        number = str(self.source.locate(line)[1])
        sheet.text_before(box.x + _MARGIN - 7, box.y, number, mark or theme.FAINT)
        if found := self.debugger.breakpoint_at(self.source, line):
            colour = theme.VIOLET if found.message else theme.ORANGE if found.details else theme.RED
            sheet.stencil(box.x + 2, box.y + 2, _DOT, colour)
        if mark:
            sheet.arrow(box.x + 12, box.y, mark)
