"""The memory page: all of RAM as a picture, a hex view, and the cart's named grids."""

import functools
import itertools
import string

import numpy as np

from console.debug.activity import LEVELS
from console.debug.meanings import meanings, span_at
from console.debug.regions import Region, read_regions
from console.debug.watching.targets import Target, byte
from console.hardware import memory_map as at
from console.overlay.art import glowing
from console.overlay.debugger import atlas
from console.overlay.debugger.heat_maps import HeatMaps
from console.overlay.debugger.page import Context, DebugPage
from console.overlay.widgets import theme
from console.overlay.widgets.field import Field
from console.overlay.widgets.scroller import ARROWS
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE

ROW = 16  # bytes
_CELL = 3 * COLUMN
_BACKS = [
    *glowing(np.array([theme.WELL]), 0.16)[:LEVELS, 0].tolist(),
    *glowing(np.array([theme.WELL]), 0.3)[LEVELS:, 0].tolist(),
]
_DIGITS = [f"{value:02x}" for value in range(256)]


class MemoryPage(DebugPage):
    name = "memory"
    shows_accesses = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.cursor = self.top = self.regions[0].start if self.regions else at.DRAW_STATE
        self.heat_maps = HeatMaps()
        self._pointed: int | None = None
        self._nibble = ""  # the first of two digits being typed
        self._go_to = Field("go to (hex address or name):", self._find)

    @property
    def regions(self) -> list[Region]:
        return read_regions(self.machine.cart.source.code)[0]

    def lay_out(self) -> None:
        body = self.body
        self.columns = atlas.columns_in(body)
        top = self.columns[0].bottom + 31
        self.hex = Box(body.x, top, 386, body.bottom - top)
        self.side = self.hex._replace(x=self.hex.right + 12, width=body.width - self.hex.width - 12)
        self._cells = Box(body.x + 42, top + 2, ROW * _CELL, (self.hex.height - 4) // LINE * LINE)
        self.heat_maps.box = self.side._replace(height=self.side.height * 3 // 8)
        self._scroll_to(self.top)

    def hints(self) -> dict[str, str]:
        return {
            "0-F": "edit",
            "+ -": "adjust",
            "G": "go to",
            "Z": "freeze",
            "W": "watch",
            "R": "region",
            "O": "over the game",
            "X": "release",
        }

    def go_to(self, place: int) -> None:
        self._select(place)
        self._scroll_to(self.cursor - 4 * ROW)

    def key(self, name: str, shift: bool) -> None:
        if name in ARROWS:
            across, down = ARROWS[name]
            self._select(self.cursor + (across + down * ROW) * (ROW if shift else 1))
        elif name in ("home", "end"):
            self._select(0 if name == "home" else at.SIZE - 1)

    def typed(self, character: str) -> None:
        value = self.machine.memory.byte(self.cursor)
        if character in string.hexdigits:
            self._nibble += character
            if len(self._nibble) == 2:
                self.poke(self.cursor, int(self._nibble, 16))
                self._select(self.cursor + 1)
        elif character in "+=-":
            self.poke(self.cursor, value + (-1 if character == "-" else 1) & 0xFF)
        elif character == "g":
            self.field = self._go_to
        elif character == "z":
            self.timeline.toggle_freeze(self.debugger.known_byte(self.cursor))
        elif character == "w":
            self.debugger.toggle_watch(self.debugger.known_byte(self.cursor), stops=True)
        elif character == "x":
            self._release_all()
        elif character == "r":
            self._next_region()
        elif character in "[]":
            self.grid.resize(larger=character == "]")
        elif character == "o":
            self._next_grid()

    def subject(self, pointing: bool) -> Target:
        return byte(self._pointed if pointing and self._pointed is not None else self.cursor)

    def _release_all(self) -> None:
        while watched := self.debugger.watched_bytes:
            self.debugger.toggle_watch(watched.popitem()[1], stops=True)
        while frozen := self.debugger.frozen_bytes:
            self.timeline.toggle_freeze(frozen.popitem()[1])

    def _next_grid(self) -> None:
        grids = [None, *(region for region in self.regions if region.columns)]
        shown = self.grid.region
        self.grid.lay(grids[(grids.index(shown) + 1) % len(grids) if shown in grids else 0])
        if len(grids) == 1:
            self.notice = "the cart names no grid, as with -- @region heat 0x4300 32x32"

    def _next_region(self) -> None:
        """The areas of the memory map serve a cart that names none."""
        starts = sorted(span.start for span in self.regions or at.AREAS)
        self.go_to(next((start for start in starts if start > self.cursor), starts[0]))
        self.heat_maps.reveal(self.regions, self.cursor)

    def _find(self, text: str) -> None:
        spans: list[at.Span | Region] = [*at.REGISTERS, *at.AREAS, *self.regions]
        place = {span.name.lower(): span.start for span in spans}.get(text.lower())
        digits = text.lower().removeprefix("0x")
        if place is None and 0 < len(digits) <= 4 and set(digits) <= set(string.hexdigits):
            place = int(digits, 16)
        if place is not None:
            self.go_to(place)
            self.heat_maps.reveal(self.regions, place)
        elif text:
            self.notice = f"{text[:30]} is no address from 0 to ffff, nor the name of a place"

    def _select(self, address: int) -> None:
        self.cursor, self._nibble = min(max(address, 0), at.SIZE - 1), ""
        self._scroll_to(min(max(self.top, self.cursor - (self._cells.rows - 1) * ROW), self.cursor))

    def _scroll_to(self, address: int) -> None:
        self.top = min(max(address // ROW, 0), at.SIZE // ROW - self._cells.rows) * ROW

    def draw(self, sheet: Sheet) -> None:
        shown = range(self.top, self.top + self._cells.rows * ROW)
        atlas.draw(sheet, self.columns, self.machine, self.activity, self.regions, shown)
        self._draw_hex(sheet, shown)
        pointed, taken = (
            atlas.pointed(sheet, self.columns),
            self.heat_maps.box.height + 2 * LINE + 14,
        )
        if any(region.columns for region in self.regions):
            in_grid = self.heat_maps.draw(sheet, self.ram, self.regions, self.cursor)
            pointed = in_grid if pointed is None else pointed
        else:
            self._draw_areas(sheet, self.side._replace(height=7 * LINE + 12))
            taken = 9 * LINE + 12
        side = self.side._replace(y=self.side.y + taken, height=self.side.height - taken)
        whole = Box(*sheet.pointer, 1, 1)
        if pointed is not None:
            sheet.on_click(whole, functools.partial(self.go_to, pointed))
        elif cell := sheet.pointed(self._cells, _CELL, LINE):
            pointed = self.top + cell[1] * ROW + cell[0]
            sheet.on_click(whole, functools.partial(self._select, pointed))
        self._pointed = pointed
        self._draw_meaning(sheet, side, self.cursor if pointed is None else pointed)

    def _draw_areas(self, sheet: Sheet, box: Box) -> None:
        sheet.heading(box, "areas")
        sheet.well(box)
        for number, area in enumerate(at.AREAS):
            column, row = divmod(number, len(at.AREAS) // 2)
            place = Box(box.x + 6 + column * box.width // 2, box.y + 6 + row * LINE, 140, LINE)
            if area is span_at(at.AREAS, self.cursor) or sheet.pointed(place):
                sheet.fill(place, theme.BAR)
            sheet.fact(place.x, place.y, f"{area.start:04x}", area.name)
            sheet.on_click(place, functools.partial(self.go_to, area.start))

    def _draw_hex(self, sheet: Sheet, shown: range) -> None:
        sheet.well(self.hex, theme.BLUE if self.has_focus else theme.EDGE)
        sheet.on_wheel(self.hex, lambda rows: self._scroll_to(self.top + rows * ROW))
        titles = "".join(f"{column:2x} " for column in range(ROW))
        sheet.text(self._cells.x + 3, self.hex.y - LINE - 3, titles, theme.FAINT)
        glows = self.activity.glows(slice(shown.start, shown.stop))
        backs = [_BACKS[glow] if glow % LEVELS else theme.WELL for glow in glows.tolist()]
        if self.cursor in shown:
            backs[self.cursor - self.top] = theme.SELECTED
        for offset, colour in enumerate(backs):
            if colour != theme.WELL:
                sheet.fill(self._cell(self.top + offset), colour)
        for row in range(self._cells.rows):
            y, first = self._cells.y + row * LINE, row * ROW
            self._draw_row(sheet, self.top + first, y, backs[first : first + ROW])
        frozen, watched = self.debugger.frozen_bytes, self.debugger.watched_bytes
        marks = [([*frozen], theme.TEAL, 0), ([*watched], theme.RED, 1)]
        for addresses, colour, margin in [([self.cursor], theme.WHITE, 0), *marks]:
            for address in addresses:
                if address in shown:
                    sheet.outline(self._cell(address).grown(margin), colour)

    def _draw_row(self, sheet: Sheet, start: int, y: int, backs: list[int]) -> None:
        """Zeros are faint, so that data stands out. Each text is on one colour of `backs`."""
        cells = [_DIGITS[value] for value in self.machine.memory.read(start, ROW)]
        if self._nibble and 0 <= self.cursor - start < ROW:
            cells[self.cursor - start] = self._nibble + "_"
        sheet.text(self.hex.x + 6, y, f"{start:04x}", theme.DIM)
        runs = itertools.groupby(range(ROW), lambda n: (cells[n] == "00", backs[n]))
        for (is_zero, _), run in runs:
            columns = list(run)
            text, x = " ".join(cells[n] for n in columns), self._cells.x + 3 + columns[0] * _CELL
            sheet.text(x, y, text, theme.FAINT if is_zero else theme.TEXT)

    def _cell(self, address: int) -> Box:
        row, column = divmod(address - self.top, ROW)
        return Box(self._cells.x + column * _CELL, self._cells.y + row * LINE, _CELL - 1, LINE - 1)

    def _draw_meaning(self, sheet: Sheet, box: Box, address: int) -> None:
        value, area = self.machine.memory.byte(address), span_at(at.AREAS, address)
        sheet.heading(box, f"{address:#06x}", area.name if area else "", theme.YELLOW)
        sheet.well(box)
        signed = f" ({value - 256})" if value > 127 else ""
        lines = [
            (f"{value:#04x}  {value >> 4:04b} {value & 15:04b}  {value}{signed}", theme.WHITE),
            *((meaning, theme.TEXT) for meaning in meanings(self.machine, address)),
        ]
        for title, addresses, colour in (
            ("frozen", self.debugger.frozen_bytes, theme.TEAL),
            ("watched", self.debugger.watched_bytes, theme.RED),
        ):
            if addresses:
                lines.append((" ".join([title, *(f"{a:04x}" for a in sorted(addresses))]), colour))
        for text in read_regions(self.machine.cart.source.code)[1]:
            lines.append((f"not understood: @region {text}", theme.ORANGE))
        sheet.paragraphs(box.grown(-6), lines)
