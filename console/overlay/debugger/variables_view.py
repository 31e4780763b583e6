"""The lua page's tree of a frame's variables and the globals."""

import functools
from collections.abc import Callable

from console.debug import inspector
from console.debug.inspector import Node, Path
from console.debug.timeline import Timeline
from console.lua.values import STRING, TABLE, TRUE, kind_of
from console.lua.vm.frames import Frame
from console.overlay.widgets import theme
from console.overlay.widgets.scroller import Scroller
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import COLUMN

_LOCALS, _GLOBALS = Node(("locals",)), Node(("globals",), route=())
_REFRESH = 6  # ticks between looks at the variables of a running cart


class VariablesView(Scroller):
    def __init__(self, timeline: Timeline, clicked: Callable[[], None]) -> None:
        super().__init__()
        self.timeline = timeline
        self.clicked = clicked
        self.opened: set[Path] = {_LOCALS.path, _GLOBALS.path}
        self.pointed: Node | None = None
        self._rows: list[tuple[Node, str]] = []
        self._rows_of: object = None

    @property
    def chosen(self) -> Node | None:
        return next((node for node, _ in self._rows[self.cursor :]), None)

    def refresh(self) -> None:
        self._rows_of = None

    def key(self, name: str, shift: bool) -> None:
        if name in ("enter", "left", "right"):
            self._fold(self.cursor, {"left": False, "right": True}.get(name))
        else:
            super().key(name, shift)

    def _fold(self, row: int, opened: bool | None = None) -> None:
        self.cursor = row
        self.clicked()
        self.refresh()
        for node, _ in self._rows[row : row + 1]:
            if opened != (node.path in self.opened):
                self.opened ^= {node.path}

    def _read(self, frame: Frame | None) -> None:
        machine, still = self.timeline.emulator.machine, self.timeline.is_still
        vm = machine.call.vm
        moment = (vm, frame, vm.cycles() if still else ~(machine.clock.ticks // _REFRESH))
        if moment == self._rows_of:
            return
        sections = {_LOCALS: inspector.frame_variables(vm, frame)} if frame else {}
        sections[_GLOBALS] = inspector.cart_globals(vm)
        nodes: list[Node] = []
        for heading, named in sections.items():
            shown = named * (heading.path in self.opened)
            nodes += [heading, *inspector.unfold(vm, heading, shown, self.opened)]
        self._rows_of = moment
        self._rows = [
            (node, inspector.describe(vm, node.child.value) if node.child else "") for node in nodes
        ]

    def draw(self, sheet: Sheet, frame: Frame | None, active: bool) -> None:
        self._read(frame)
        sheet.heading(self.box, "variables")
        self.pointed = None
        for row, box in self.draw_frame(sheet, len(self._rows), active):
            node, text = self._rows[row]
            if sheet.pointed(box):
                self.pointed = node
            if active and row == self.cursor:
                sheet.fill(box, theme.SELECTED)
            elif len(node.path) == 1 or self.pointed is node:
                sheet.fill(box, theme.BAR)
            self._draw_row(sheet, box, node, text)
            sheet.on_click(box, functools.partial(self._fold, row))

    def _draw_row(self, sheet: Sheet, box: Box, node: Node, text: str) -> None:
        path, value = node.path, node.child.value if node.child else 0
        x = box.x + 4 + min(max(len(path) - 2, 0), 12) * 10
        if len(path) == 1 or kind_of(value) == TABLE:
            sheet.arrow(x, box.y, theme.DIM, down=path in self.opened)
        x = sheet.text(x + 11, box.y, path[-1], theme.TEXT if text else theme.DIM, box.right)
        sheet.text(x + COLUMN, box.y, text, _colour_of(value), box.right)


def _colour_of(value: int) -> int:
    return theme.BLUE if value <= TRUE else theme.YELLOW if kind_of(value) == STRING else theme.DIM
