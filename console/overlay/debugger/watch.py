"""The watch page: pinned values with their plots, and the scanner."""

import functools
from collections.abc import Callable

import numpy as np

from console.debug.prompt import EVALUATION_ERRORS, explained
from console.debug.stop_conditions import Watch
from console.debug.watching.expressions import ExpressionWatch
from console.debug.watching.names import is_target, parse_target
from console.debug.watching.scanner import TESTS, Scanner
from console.debug.watching.targets import Target, TargetError, sensor
from console.lua.values import NIL, TRUE
from console.overlay.debugger.page import Context, DebugPage
from console.overlay.page import BODY
from console.overlay.widgets import theme
from console.overlay.widgets.button import button, fitting
from console.overlay.widgets.field import Field
from console.overlay.widgets.focus import Focus
from console.overlay.widgets.scroller import Scroller
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE

_TALL = 2 * LINE  # a watch's row
_VALUE, _PLOT = BODY.x + 224, BODY.x + 390
_SCAN_KEYS = {"c": "changed", "u": "unchanged", "<": "less", ">": "greater"}


class WatchPage(DebugPage):
    name = "watch"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.watches, self.found = Scroller(_TALL), Scroller()
        self.focus = Focus(self.watches, self.found)
        self.scanner: Scanner | None = None
        self._pointed: tuple[Scroller, int] | None = None
        self._add = Field("watch (hero.hp, #foes, 0x4300+4):", self._add_watch)
        self._equal = Field("equal to:", self._narrow_to)

    def lay_out(self) -> None:
        body = self.body
        self.watches.box = body._replace(
            y=body.y + LINE + 3, height=body.height // 2 // _TALL * _TALL
        )
        top = self.watches.box.bottom + 53
        self.found.box = body._replace(y=top, height=body.bottom - top)

    def hints(self) -> dict[str, str]:
        if self.focus.pane is self.watches:
            own = {"A": "add", "S": "stop on change", "X": "remove"}
        else:
            own = {"N": "new", "C U > < =": "narrow", "W": "watch"}
        return own | {"Z": "freeze", "Tab": "other list"}

    def subject(self, pointing: bool = False) -> Target | None:
        chosen = self.focus.pane, self.focus.pane.cursor
        pane, row = self._pointed if pointing and self._pointed else chosen
        if pane is self.watches:
            return next((watch.target for watch in self.debugger.own_watches[row:]), None)
        return next(self.scanner.candidates(row, 1), None) if self.scanner else None

    def go_to(self, place: int) -> None:
        self._select(self.watches, place)

    def key(self, name: str, shift: bool) -> None:
        if name == "tab":
            self.focus.turn()
        elif name == "delete":
            self.typed("x")
        else:
            self.focus.pane.key(name, shift)

    def typed(self, character: str) -> None:
        if character in "a=":
            self.field = self._add if character == "a" else self._equal
        elif character == "n":
            self._begin_scan()
        elif character in _SCAN_KEYS:
            self._narrow(_SCAN_KEYS[character])
        elif expression := self._chosen_expression():
            if character == "x":
                self.debugger.expressions.remove(expression)
            elif character in "sz":
                self.notice = (
                    "only a variable, a field or some bytes can stop the cart or be frozen"
                )
        elif target := self.subject():
            self._act_on(target, character)

    def _chosen_expression(self) -> ExpressionWatch | None:
        """They are listed after the other watches."""
        row = self.watches.cursor - len(self.debugger.own_watches)
        is_chosen = self.focus.pane is self.watches and 0 <= row < len(self.debugger.expressions)
        return self.debugger.expressions[row] if is_chosen else None

    def _act_on(self, target: Target, character: str) -> None:
        if character == "z":
            self._toggle_freeze(target)
        elif character == "s":
            self._toggle_stop(target)
        elif character == "w" or (character == "x" and self.debugger.watch_of(target)):
            if target in self.debugger.frozen and self.debugger.watch_of(target):
                self._toggle_freeze(target)
            self.debugger.toggle_watch(target, stops=False)

    def _toggle_stop(self, target: Target) -> None:
        self.debugger.watch(target).stops ^= True
        self.debugger.update()

    def _toggle_freeze(self, target: Target) -> None:
        try:
            self.timeline.toggle_freeze(target)
            self.debugger.watch(target)  # so that what is frozen stays in view
        except TargetError as error:
            self.notice = str(error)

    def _add_watch(self, text: str) -> None:
        try:
            if text and not is_target(text):
                self.debugger.expressions.append(ExpressionWatch.parse(text))
                count = len(self.debugger.own_watches) + len(self.debugger.expressions)
                self._select(self.watches, count - 1)
            elif text:
                watch = self.debugger.watch(parse_target(text, self.machine.cart))
                self._select(self.watches, self.debugger.own_watches.index(watch))
        except TargetError as error:
            self.notice = str(error)

    def _begin_scan(self) -> Scanner:
        self.scanner = Scanner(self.machine)
        self._select(self.found, 0)
        return self.scanner

    def _narrow(self, test: str) -> None:
        if self.scanner is None:
            self._begin_scan()
            self.notice = "the scan has begun: let the value change, and narrow again"
        else:
            self.scanner.narrow(self.machine, test)
            self._select(self.found, 0)

    def _narrow_to(self, text: str) -> None:
        try:
            value = next(iter(self.timeline.values(None, text)), NIL)
        except EVALUATION_ERRORS as error:
            self.notice = explained(error)
            return
        if value == NIL or value > TRUE:
            self.notice = "a scan is for a number, true or false"
            return
        scanner = self._begin_scan() if self.scanner is None else self.scanner
        scanner.narrow_to(self.machine, value)
        self._select(self.found, 0)

    def _select(self, pane: Scroller, row: int) -> None:
        self.focus.pane = pane
        pane.centre(row)

    def draw(self, sheet: Sheet) -> None:
        shown: list[Watch | ExpressionWatch] = [
            *self.debugger.own_watches,
            *self.debugger.expressions,
        ]
        self._pointed = None
        sheet.heading(
            self.watches.box, "watches", "" if shown else "A adds one, as W does on other pages"
        )
        sheet.on_click(self.watches.box, functools.partial(self.typed, "a"))
        for row, box in self._rows(sheet, self.watches, len(shown)):
            watch = shown[row]
            if isinstance(watch, Watch):
                self._draw_watch(sheet, box, watch)
            else:
                self._draw_expression(sheet, box, watch)
            plot = Box(_PLOT, box.y + 3, box.right - 6 - _PLOT, _TALL - 6)
            _plot(sheet, plot, watch.samples, self.timeline.position)
        self._draw_scanner(sheet)

    def _rows(self, sheet: Sheet, pane: Scroller, count: int) -> list[tuple[int, Box]]:
        active = self.has_focus and self.focus.pane is pane
        rows = pane.draw_frame(sheet, count, active)
        for row, box in rows:
            if sheet.pointed(box):
                self._pointed = pane, row
            if row == pane.cursor and self.focus.pane is pane:
                sheet.fill(box, theme.SELECTED if active else theme.BAR)
            sheet.on_click(box, functools.partial(self._select, pane, row))
        return rows

    def _draw_value(self, sheet: Sheet, box: Box, target: Target) -> None:
        colour = theme.TEAL if target in self.debugger.frozen else theme.BLUE
        sheet.text(box.x + 6, box.y, target.name[-27:], end=_VALUE - COLUMN)
        sheet.text(_VALUE, box.y, sensor(target, self.machine).text(), colour, _PLOT - COLUMN)

    def _draw_watch(self, sheet: Sheet, box: Box, watch: Watch) -> None:
        self._draw_value(sheet, box, watch.target)
        x, frozen = box.x + 6, watch.target in self.debugger.frozen
        for label, is_on, colour, toggle in (
            ("stop on change", watch.stops, theme.RED, self._toggle_stop),
            ("frozen", frozen, theme.TEAL, self._toggle_freeze),
        ):
            ticked = ("[x] " if is_on else "[ ] ") + label
            end = sheet.text(x, box.y + LINE, ticked, colour if is_on else theme.DIM)
            action = functools.partial(toggle, watch.target)
            sheet.on_click(Box(x, box.y + LINE, end - x, LINE), action)
            x = end + COLUMN

    def _draw_expression(self, sheet: Sheet, box: Box, watch: ExpressionWatch) -> None:
        watch.read(self.timeline.emulator, self.timeline.is_still)
        sheet.text(box.x + 6, box.y, watch.name, end=_VALUE - COLUMN)
        sheet.text(box.x + 6, box.y + LINE, watch.name[29:], end=_VALUE - COLUMN)
        sheet.text(_VALUE, box.y, watch.text, theme.BLUE, _PLOT if watch.samples else box.right)

    def _draw_scanner(self, sheet: Sheet) -> None:
        scanner, y = self.scanner, self.found.box.y - LINE - 10
        note = "of RAM and Lua" if scanner is None else f"{len(scanner):,} left"
        sheet.fact(self.found.box.x, y + 2, "scanner", note)
        actions: dict[str, Callable[[], object]] = {"new": self._begin_scan}
        actions |= {test: functools.partial(self._narrow, test) for test in TESTS}
        actions["equal to"], x = functools.partial(self.typed, "="), _VALUE
        for label, action in actions.items():
            x = button(sheet, fitting(x, y, label), label, action).right + 6
        rows = self._rows(sheet, self.found, len(scanner or ()))
        found = scanner.candidates(self.found.top, len(rows)) if scanner else iter(())
        for (_, box), target in zip(rows, found, strict=True):
            self._draw_value(sheet, box, target)


def _plot(sheet: Sheet, box: Box, by_position: dict[int, float], position: int) -> None:
    """The last seconds, at two ticks a column, from their least value to their greatest."""
    past = range(position - 2 * (box.width - 1), position + 1, 2)
    samples = np.array([by_position.get(each, np.nan) for each in past])
    columns = np.flatnonzero(~np.isnan(samples))
    if not columns.size:
        return
    low, high = samples[columns].min(), samples[columns].max()
    shares = (samples[columns] - low) / (high - low) if high > low else np.full(columns.size, 0.5)
    rows = np.round((1 - shares) * (box.height - 1)).astype(int)
    before, lines = np.r_[rows[0], rows[:-1]], np.arange(box.height)[:, None]
    shape = np.zeros((box.height, box.width), bool)
    shape[:, columns] = (lines >= np.minimum(rows, before)) & (lines <= np.maximum(rows, before))
    sheet.stencil(box.x, box.y, shape, theme.GREEN)
    sheet.text(_VALUE, box.y - 3 + LINE, f"{low:.5g} to {high:.5g}", theme.DIM, _PLOT)
