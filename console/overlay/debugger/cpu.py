"""The cpu page: load by frame, the cart against its limits, and the profile."""

import functools
from collections import Counter

import numpy as np

from console.cartridge.cart import MAX_CHARACTERS, MAX_COMPRESSED, MAX_TOKENS
from console.debug.packed_size import packed_size
from console.debug.profiler import Profiler, Spot
from console.hardware import costs
from console.lua.faults import LuaSyntaxError
from console.lua.loader import compile_cached
from console.lua.values import ONE
from console.lua.vm.collector import live_weight
from console.lua.vm.heap import LIMIT
from console.overlay.debugger.page import Context, DebugPage
from console.overlay.page import BODY
from console.overlay.widgets import theme
from console.overlay.widgets.focus import Focus
from console.overlay.widgets.scroller import Scroller
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE

_BAR = 2
_REFRESH = 30  # ticks; figures that change every frame cannot be read


class CpuPage(DebugPage):
    name = "cpu"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.profiler = Profiler(self.debugger)
        self.focus = Focus(Scroller(), Scroller())
        self.by_total = False
        self._rows: list[list[tuple[Spot, int]]] = [[], []]
        self._frames = self._lua_bytes = 0
        self._measured: object = None

    def lay_out(self) -> None:
        body, (functions, lines) = self.body, self.focus.panes
        self.graph = Box(body.x, body.y + LINE + 3, body.width - 36, body.height // 5)
        top = self.graph.bottom + 95
        functions.box = Box(body.x, top, body.width * 312 // 700, body.bottom - top)
        lines.box = functions.box._replace(
            x=functions.box.right + 12, width=body.width - functions.box.width - 12
        )

    def enter(self) -> None:
        self.profiler.start()

    def leave(self) -> None:
        self.profiler.stop()

    def settle(self) -> None:
        packed_size(self.machine.cart.source.code).result()
        self._measured = None

    def hints(self) -> dict[str, str]:
        return {
            "Arrows": "move",
            "Tab": "other list",
            "Enter": "show the source",
            "S": "sort by own or all",
            "R": "start again",
        }

    def key(self, name: str, shift: bool) -> None:
        rows, cursor = self._rows[self.focus.index], self.focus.pane.cursor
        if name in ("tab", "left", "right"):
            self.focus.turn()
        elif name == "enter" and cursor < len(rows):
            self._show_source(rows[cursor][0])
        else:
            self.focus.pane.key(name, shift)

    def typed(self, character: str) -> None:
        self.by_total ^= character == "s"
        self._measured = None
        if character == "r":
            self.profiler.clear()

    def _show_source(self, spot: Spot) -> None:
        if spot.line:
            self.show("lua", spot.line)

    def _measure(self) -> None:
        machine, profiler = self.machine, self.profiler
        still = self.timeline.is_still
        moment = machine.call.vm.cycles() if still else ~(machine.clock.ticks // _REFRESH)
        if moment != self._measured:
            profiler.gather()
            functions: Counter[Spot] = (
                profiler.total | profiler.own if self.by_total else profiler.own
            )
            self._rows = [functions.most_common(), profiler.lines.most_common()]
            self._frames, self._measured = profiler.frames, moment
            self._lua_bytes = live_weight(machine.call.vm)

    def draw(self, sheet: Sheet) -> None:
        self._measure()
        self._draw_graph(sheet)
        self._draw_gauges(sheet)
        self._draw_functions(sheet)
        self._draw_lines(sheet)

    def _draw_graph(self, sheet: Sheet) -> None:
        graph = self.graph
        count = graph.width // _BAR
        loads = np.array(self.timeline.history.loads(self.timeline.position, count) or [(0, 0)])
        whole, system = loads.T / ONE
        top = next((top for top in (0.25, 0.5, 1, 2) if whole.max() <= top), 4)
        summary = f"{whole[-1]:.1%} now, {whole.mean():.1%} mean, {whole.max():.1%} peak"
        sheet.heading(graph, "load", f"{summary}, at {self.machine.clock.rate()} fps")
        x = sheet.text_before(graph.right, BODY.y, "built-ins", theme.VIOLET)
        sheet.text_before(x - 2 * COLUMN, BODY.y, "lua", theme.GREEN)
        sheet.well(graph)
        for share in (0.5, 1):
            y = graph.bottom - int(graph.height * share)
            sheet.fill(graph._replace(y=y, height=1), theme.BAR)
            sheet.text(graph.right + 6, y - 4, f"{top * share:.0%}", theme.FAINT)
        heights = np.linspace(top, 0, graph.height, dtype=np.float32)[:, None]
        x, late = graph.right - _BAR * len(whole), whole * (whole > 1)
        for bars, colour in ((whole, theme.GREEN), (late, theme.RED), (system, theme.VIOLET)):
            under = heights < bars.astype(np.float32).repeat(_BAR)
            sheet.stencil(x, graph.y, under, int(theme.mixed(theme.WELL, colour, 0.4)))
            under[2:] &= ~under[:-2]
            sheet.stencil(x, graph.y, under, colour)

    def _draw_gauges(self, sheet: Sheet) -> None:
        code = self.machine.cart.source.code
        packed = packed_size(code)
        gauges = [
            ("lua memory", -(-self._lua_bytes // 1024), LIMIT // 1024, " KiB"),
            ("tokens", _tokens(code), MAX_TOKENS, ""),
            ("characters", len(code), MAX_CHARACTERS, ""),
            ("compressed", packed.result() if packed.done() else None, MAX_COMPRESSED, ""),
        ]
        first = Box(BODY.x, self.graph.bottom + 12, (self.body.width + 12) // 4, 44)
        for number, (name, used, limit, unit) in enumerate(gauges):
            box = first._replace(x=first.x + number * first.width, width=first.width - 12)
            share = (used or 0) / limit
            colour = theme.RED if share > 1 else theme.ORANGE if share > 0.9 else theme.BLUE
            sheet.text(box.x, box.y, name)
            sheet.text_before(box.right, box.y, f"{share:.0%}" if used else "", colour)
            sheet.meter(box._replace(y=box.y + LINE + 2, height=6), share, colour)
            amount = "..." if used is None else used
            sheet.text(box.x, box.y + LINE + 11, f"{amount} / {limit}{unit}", theme.DIM)

    def _share(self, cycles: int) -> float:
        """Of the CPU, on average."""
        return cycles * self.machine.clock.fps / costs.PER_SECOND / max(self._frames, 1)

    def _draw_rows(self, sheet: Sheet, which: int) -> list[tuple[Spot, int, Box]]:
        """The rows that show, each with a bar behind it as long as its share."""
        rows, scroller, active = (
            self._rows[which],
            self.focus.panes[which],
            which == self.focus.index,
        )
        places = scroller.draw_frame(sheet, len(rows), self.has_focus and active)
        for row, box in places:
            spot, cycles = rows[row]
            bar = box._replace(width=box.width * cycles // rows[0][1], height=LINE - 1)
            sheet.fill(bar, theme.BAR)
            if self.has_focus and active and row == scroller.cursor:
                sheet.fill(box, theme.SELECTED)
            sheet.on_click(box, functools.partial(self._show_source, spot))
        return [(*rows[row], box) for row, box in places]

    def _draw_functions(self, sheet: Sheet) -> None:
        table = self.focus.panes[0].box
        sheet.heading(table, "functions", f"{self._frames} frames")
        y, own_end, all_end = table.y - LINE - 3, table.right - 58, table.right - 8
        sheet.text_before(own_end, y, "own", theme.DIM if self.by_total else theme.GREEN)
        sheet.text_before(all_end, y, "all", theme.GREEN if self.by_total else theme.DIM)
        for spot, _, box in self._draw_rows(sheet, 0):
            own, total = self.profiler.own[spot], self.profiler.total[spot]
            x = sheet.text(box.x + 4, box.y, f"{spot.file_line or '':4} ", theme.FAINT)
            sheet.text(x, box.y, spot.text, end=own_end - 5 * COLUMN)
            sheet.text_before(own_end, box.y, f"{self._share(own):.1%}", theme.GREEN)
            sheet.text_before(all_end, box.y, f"{self._share(max(total, own)):.1%}", theme.DIM)

    def _draw_lines(self, sheet: Sheet) -> None:
        table = self.focus.panes[1].box
        sheet.heading(table, "lines")
        sheet.text_before(table.right - 8, table.y - LINE - 3, "cycles a frame", theme.DIM)
        for spot, cycles, box in self._draw_rows(sheet, 1):
            x = sheet.text(box.x + 4, box.y, f"{spot.file_line:4} ", theme.FAINT)
            each = f"{cycles / max(self._frames, 1):,.0f}"
            end = sheet.text_before(box.right - 4, box.y, each, theme.GREEN)
            sheet.text(x, box.y, spot.text, end=end - COLUMN)


@functools.lru_cache(maxsize=4)
def _tokens(code: bytes) -> int:
    try:
        return compile_cached(code).tokens
    except LuaSyntaxError as error:
        return error.tokens
