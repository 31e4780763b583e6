"""The lua page: source, call stack, variables and a prompt."""

import functools
import itertools
from collections import deque

from console.debug import inspector
from console.debug.inspector import Node, Path, function_name
from console.debug.prompt import evaluate, visible_variables
from console.errors import CartError
from console.lua.faults import LuaSyntaxError, printable
from console.lua.values import TABLE, kind_of
from console.lua.vm.frames import Frame, frames
from console.overlay.page import BODY
from console.overlay.pages.highlight import colour_of
from console.overlay.pages.page import Context, DebugPage
from console.overlay.pages.source_view import SourceView
from console.overlay.widgets import theme
from console.overlay.widgets.field import Field
from console.overlay.widgets.focus import Focus
from console.overlay.widgets.scroller import Scroller
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN, LINE

SOURCE = Box(BODY.x, BODY.y + LINE + 3, 420, 31 * LINE)
STACK = Box(SOURCE.right + 12, SOURCE.y, BODY.width - SOURCE.width - 12, 6 * LINE)
VARIABLES = STACK._replace(y=SOURCE.bottom - 23 * LINE, height=23 * LINE)
PROMPT = Box(BODY.x, BODY.bottom - 5 * LINE - 6, BODY.width, 5 * LINE + 6)
_BANNER = Box(BODY.x, SOURCE.bottom + 8, BODY.width, LINE + 4)
_DEEPEST = 200
_LOCALS, _GLOBALS = ("locals",), ("globals",)
_REFRESH = 6  # ticks between looks at the variables of a running cart


class LuaPage(DebugPage):
    name = "lua"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.source = SourceView(SOURCE, self.debugger, self._click_line)
        self.stack, self.variables = Scroller(STACK), Scroller(VARIABLES)
        self.focus = Focus(self.source, self.stack, self.variables)
        self.opened: set[Path] = {_LOCALS, _GLOBALS}
        self.log: deque[tuple[str, int]] = deque(maxlen=PROMPT.rows - 1)
        self._prompt = Field(">", self._evaluate, stays=True)
        self._find = Field("find (text, or a line's number):", self._search)
        self._sought = ""
        self._halt: object = None
        self._rows: list[tuple[Node, str]] = []
        self._rows_of: object = None

    def hints(self) -> dict[str, str]:
        if self.field:
            return {"Enter": "evaluate", "Up": "recall", "F10": "over", "F11": "into"}
        return {
            "F9": "break",
            "F10": "over",
            "F11": "into",
            "Shift-F11": "out",
            "Tab": "pane",
            "/": "find",
            "N": "next",
            "P": "prompt",
        }

    def enter(self) -> None:
        self._follow_halt()

    def go_to(self, place: int) -> None:
        self.focus.pane = self.source
        self.source.centre(place - 1)

    def toggle_breakpoint(self) -> None:
        self.notice = self.source.toggle_breakpoint(self.source.cursor + 1)

    def _click_line(self, row: int, in_margin: bool) -> None:
        self.focus.pane, self.source.cursor = self.source, row
        if in_margin:
            self.toggle_breakpoint()

    def key(self, name: str, shift: bool) -> None:
        if name == "tab":
            self.focus.turn(shift)
        elif self.focus.pane is self.variables and name in ("enter", "left", "right"):
            self._fold(self.variables.cursor, {"left": False, "right": True}.get(name))
        elif name == "enter":
            self.field = self._prompt
        else:
            self.focus.pane.key(name, shift)
            if self.focus.pane is self.stack:
                self._select_frame(self.stack.cursor)

    def typed(self, character: str) -> None:
        if character in "p>":
            self.field = self._prompt
        elif character in "/g":
            self.field = self._find
        elif character == "n":
            self._search(self._sought)

    def _search(self, text: str) -> None:
        self._sought, self.focus.pane = text, self.source
        if text and not self.source.find(text):
            self.notice = f"{text[:40]} is not in the code"

    def _frames(self) -> list[Frame]:
        """None while the cart runs, when they would only flicker."""
        if not self.timeline.is_still:
            return []
        stop = self.debugger.stop
        ahead = stop is not None and stop.ahead and self.machine.error is None
        return list(itertools.islice(frames(self.machine.call.vm, ahead=ahead), _DEEPEST))

    def _frame(self) -> Frame | None:
        return next(iter(self._frames()[self.stack.cursor :]), None)

    def _select_frame(self, number: int) -> None:
        self.stack.cursor = number
        if frame := self._frame():
            self.source.centre(frame.line - 1)

    def _follow_halt(self) -> None:
        error = self.machine.error
        halt = error or self.debugger.stop
        if halt is not self._halt and halt is not None:
            self.stack.top = 0
            self._select_frame(0)
            if error and not self._frames():
                self.source.find_place(error.file, error.line)
        self._halt = halt

    def _evaluate(self, text: str) -> None:
        if not text:
            return
        self.log.append((f"> {text}", theme.DIM))
        try:
            if result := evaluate(self.machine, self._frame(), text):
                self.log.append((result, theme.TEXT))
        except (LuaSyntaxError, CartError) as error:
            message = error.message if isinstance(error, CartError) else printable(error.message)
            self.log.append((message, theme.RED))
        self.timeline.note_edit()
        self._rows_of = None

    def _fold(self, row: int, opened: bool | None = None) -> None:
        self.focus.pane, self.variables.cursor, self._rows_of = self.variables, row, None
        for node, _ in self._rows[row : row + 1]:
            if opened != (node.path in self.opened):
                self.opened ^= {node.path}

    def draw(self, sheet: Sheet) -> None:
        self._follow_halt()
        stack = self._frames()
        self._draw_stack(sheet, stack)
        frame = stack[self.stack.cursor] if stack else None
        mark = theme.RED if self.machine.error else theme.YELLOW
        self.source.draw(sheet, frame.line if frame else 0, mark, self._is_active(self.source))
        self._draw_variables(sheet, frame)
        self._draw_banner(sheet)
        self._draw_prompt(sheet)

    def _is_active(self, pane: Scroller) -> bool:
        return self.has_focus and self.field is None and self.focus.pane is pane

    def _draw_stack(self, sheet: Sheet, stack: list[Frame]) -> None:
        sheet.heading(STACK, "call stack")
        for row, box in self.stack.lay_out(sheet, len(stack), self._is_active(self.stack)):
            if row == self.stack.cursor:
                sheet.fill(box, theme.SELECTED)
            line = self.machine.cart.source.locate(stack[row].line)[1]
            end = sheet.text_before(box.right - 4, box.y, str(line), theme.DIM)
            sheet.text(box.x + 4, box.y, function_name(stack[row].routine), end=end - COLUMN)
            sheet.on_click(box, functools.partial(self._select_frame, row))
        if not stack:
            idle = "between frames" if self.timeline.paused else "running"
            sheet.text(
                STACK.x + 4, STACK.y, "" if self.timeline.emulator.ended else idle, theme.FAINT
            )

    def _read_variables(self, frame: Frame | None) -> None:
        machine, vm = self.machine, self.machine.call.vm
        still = self.timeline.is_still
        moment = (vm, frame, vm.cycles() if still else ~(machine.clock.ticks // _REFRESH))
        if moment == self._rows_of:
            return
        seen = visible_variables(machine, frame).items()
        sections = {_LOCALS: [(printable(name), value) for name, value in seen]} if frame else {}
        sections[_GLOBALS] = inspector.cart_globals(vm)
        nodes: list[Node] = []
        for path, named in sections.items():
            nodes.append(Node(path, None))
            nodes += inspector.unfold(vm, path, named * (path in self.opened), self.opened)
        self._rows_of = moment
        self._rows = [
            (node, "" if node.value is None else inspector.describe(vm, node.value))
            for node in nodes
        ]

    def _draw_variables(self, sheet: Sheet, frame: Frame | None) -> None:
        self._read_variables(frame)
        sheet.heading(VARIABLES, "variables")
        active = self._is_active(self.variables)
        for row, box in self.variables.lay_out(sheet, len(self._rows), active):
            (path, value), text = self._rows[row]
            if len(path) == 1 or (active and row == self.variables.cursor):
                sheet.fill(
                    box, theme.SELECTED if active and row == self.variables.cursor else theme.BAR
                )
            x = box.x + 4 + min(max(len(path) - 2, 0), 12) * 10
            if len(path) == 1 or (value is not None and kind_of(value) == TABLE):
                sheet.arrow(x, box.y, theme.DIM, down=path in self.opened)
            x = sheet.text(x + 11, box.y, path[-1], theme.TEXT if text else theme.DIM, box.right)
            sheet.text(x + COLUMN, box.y, text, colour_of(value or 0), box.right)
            sheet.on_click(box, functools.partial(self._fold, row))

    def _draw_banner(self, sheet: Sheet) -> None:
        error, stop = self.machine.error, self.debugger.stop
        if error is not None:
            text, colour = f"error: {error.message}", theme.RED
        elif stop is not None:
            text, colour = f"stopped {stop.reason}; F5 continues", theme.YELLOW
        else:
            text, colour = (
                "F9 or a click in the margin sets a breakpoint; F11 stops now",
                theme.FAINT,
            )
        sheet.fill(_BANNER, theme.BAR)
        sheet.fill(_BANNER._replace(width=3), colour)
        sheet.text(_BANNER.x + 10, _BANNER.y + 2, text.replace("\n", " "), colour, _BANNER.right)

    def _draw_prompt(self, sheet: Sheet) -> None:
        typing, inside = self.has_focus and self.field is self._prompt, PROMPT.grown(-3)
        sheet.well(PROMPT, theme.BLUE if typing else theme.EDGE)
        sheet.on_click(PROMPT, functools.partial(self.typed, "p"))
        for row, (text, colour) in enumerate(self.log):
            sheet.text(inside.x + 2, inside.row(row).y, text, colour, inside.right)
        line = inside._replace(x=inside.x + 2).row(len(self.log))
        if typing:
            self._prompt.draw(sheet, line)
        else:
            sheet.text(line.x, line.y, "> an expression or a statement", theme.FAINT)
