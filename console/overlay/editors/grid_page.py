"""What the sprite and map editors share: the tools, the selection and their keys."""

import functools
from typing import ClassVar, NamedTuple

import numpy as np

from console.overlay.editors import navigator, tools
from console.overlay.editors.page import EditorContext, EditorPage
from console.overlay.editors.strip import Strip
from console.overlay.page import BODY, Shortcuts
from console.overlay.widgets import theme
from console.overlay.widgets.scroller import ARROWS
from console.overlay.widgets.sheet import Box, Drag, Sheet
from console.workshop import painting
from console.workshop.grid_editor import GridEditor, turned
from console.workshop.grids import Grid, Rect
from console.workshop.nibbles import Cells
from console.workshop.painting import Point

TOP = BODY.y + 26  # of the canvas
_LEFT, _MIDDLE = 1, 4


class Tool(NamedTuple):
    key: str
    stroke: type[tools.Stroke] | None
    tip: str


TOOLS = {
    "pen": Tool("d", tools.Pen, "draw; with Ctrl, replace all that is like it; with Shift, select"),
    "fill": Tool("g", tools.Fill, "fill, as far as the selection or the view goes"),
    "line": Tool("l", tools.Line, "a line; Shift keeps its steps even"),
    "rect": Tool("b", tools.Rectangle, "a rectangle; Ctrl fills it, Shift makes it square"),
    "oval": Tool("o", tools.Oval, "an oval; Ctrl fills it, Shift makes it round"),
    "pick": Tool("i", None, "take up what is there, as the right button does"),
    "select": Tool("s", tools.Select, "select; then drag or use the arrows to move. Enter lets go"),
    "stamp": Tool("t", tools.Stamp, "put down what was copied; with Ctrl, 0 is see-through"),
    "pan": Tool("h", None, "move the view, as Space or the middle button does"),
}
_SPRITE_STEPS = {"q": -1, "a": -1, "w": 1, "z": 1}


class View(NamedTuple):
    """A cell is `scale` pixels wide, and the box's top left is `left` and `top` pixels in."""

    box: Box
    scale: int
    left: int
    top: int

    def cell_at(self, x: int, y: int) -> Point:
        across, down = x - self.box.x + self.left, y - self.box.y + self.top
        return across // self.scale, down // self.scale

    @property
    def cells(self) -> Rect:
        """All that show, even in part."""
        last = self.cell_at(self.box.right - 1, self.box.bottom - 1)
        return Rect.between(self.cell_at(self.box.x, self.box.y), last)

    def box_of(self, cells: Rect) -> Box:
        """As much of it as shows."""
        place = cells.scaled(self.scale).moved(self.box.x - self.left, self.box.y - self.top)
        return Box(*place.within(Rect(*self.box)))

    def frame(self, sheet: Sheet, cells: Rect, colour: int) -> None:
        box = self.box_of(cells)
        if box.width > 2 and box.height > 2:
            sheet.outline(box, colour)
            sheet.outline(box.grown(-1), theme.WELL)

    def rule(self, sheet: Sheet, every: int, colour: int) -> None:
        """Lines between blocks of so many cells."""
        box, step = self.box, every * self.scale
        for y in range(box.y + -self.top % step, box.bottom, step):
            sheet.fill(box._replace(y=y, height=1), colour)
        for x in range(box.x + -self.left % step, box.right, step):
            sheet.fill(box._replace(x=x, width=1), colour)


class GridPage(EditorPage):
    grid: ClassVar[Grid]

    def __init__(self, context: EditorContext) -> None:
        super().__init__(context)
        self.grid_editor = GridEditor(
            self.grid, context.edits, context.shared, self.change, self.reach
        )
        self.tool = "pen"
        self.is_solid = self.is_large = False
        self.shows_grid = True
        self.copied: Cells | None = None  # for the stamp
        self._stroke: tools.Stroke | None = None
        self._grip: tuple[int, int] | None = None  # the pixel of the grid that a pan holds
        self._pressed = (0, 0)  # the cell where the drag began

    # What each editor has of its own.

    @property
    def view(self) -> View:
        raise NotImplementedError

    @property
    def brush(self) -> Cells:
        raise NotImplementedError

    def pick(self, area: Rect) -> None:
        raise NotImplementedError

    def pan_to(self, left: int, top: int) -> None:
        raise NotImplementedError

    def zoom(self, steps: int) -> None:
        """Positive steps go closer."""
        raise NotImplementedError

    def nudge(self, across: int, down: int) -> None:
        """An arrow key, with nothing selected."""
        raise NotImplementedError

    def text_of(self, block: Cells) -> str:
        raise NotImplementedError

    @property
    def subject(self) -> Rect | None:
        """What a flip, a copy or Delete is of."""
        return self.grid_editor.selection

    def reach(self) -> Rect:
        return self.grid.whole

    def choose(self, sprites: Rect) -> None:
        self.context.sprites = sprites

    # Keys.

    def chords(self) -> Shortcuts:
        return {
            "ctrl-c": self.copy,
            "ctrl-x": self.cut,
            "ctrl-a": self.select_all,
            "ctrl-g": lambda: setattr(self, "shows_grid", not self.shows_grid),
            "ctrl-h": lambda: setattr(self.context, "in_hex", not self.context.in_hex),
        }

    def key(self, name: str, shift: bool) -> None:
        self.tool = next((tool for tool, each in TOOLS.items() if each.key == name), self.tool)
        self.is_large ^= name == "tab"
        actions = {"f": self.flip, "v": self.flip_over, "r": self.rotate, "enter": self.cancel}
        if action := {**actions, "delete": self.clear, "backspace": self.clear}.get(name):
            action()
        elif name in ARROWS:
            across, down = (step * (8 if shift else 1) for step in ARROWS[name])
            (self.grid_editor.move if self.grid_editor.selection else self.nudge)(across, down)
        elif name in _SPRITE_STEPS:
            self.choose(navigator.stepped(self.context.sprites, _SPRITE_STEPS[name], shift))
        elif name in ("comma", "period"):
            self.zoom(1 if name == "period" else -1)

    def cancel(self) -> bool:
        had_one = self.grid_editor.selection is not None
        self.grid_editor.select(None)
        return had_one

    def select_all(self) -> None:
        """The half that is not shared, and then the whole."""
        whole = self.grid.whole
        upper = whole._replace(height=whole.height // 2)
        self.grid_editor.select(whole if self.grid_editor.selection == upper else upper)

    def copy(self) -> None:
        if area := self._subject():
            self.copied = self.grid_editor.cells[area.slices]
            self.context.copy(self.text_of(self.copied))
            self.notice = f"copied {area.width}x{area.height}"

    def cut(self) -> None:
        self.copy()
        self.clear()

    def clear(self) -> None:
        if area := self._subject():
            self.grid_editor.put(painting.cleared(self.grid_editor.cells, area))

    def flip(self) -> None:
        if area := self._subject():
            self.grid_editor.transform(np.fliplr, area)

    def flip_over(self) -> None:
        if area := self._subject():
            self.grid_editor.transform(np.flipud, area)

    def rotate(self) -> None:
        if area := self._subject():
            self.grid_editor.transform(turned, area)

    def _subject(self) -> Rect | None:
        if self.subject is None:
            self.notice = "select something first: S, or drag with Shift"
        return self.subject

    # The mouse.

    def _drag(self, drag: Drag) -> None:
        view = self.view
        point = view.cell_at(drag.x, drag.y)
        if drag.began:
            self._begin(drag, view, point)
        stroke = self._stroke
        if self._grip is not None:
            self.pan_to(self._grip[0] - drag.x, self._grip[1] - drag.y)
        elif stroke is None:
            self.pick(Rect.between(self._pressed, point).within(self.grid.whole))
        elif drag.began or point != stroke.last or isinstance(stroke, tools.Rectangle):
            stroke.ctrl, stroke.shift, stroke.solid = self.ctrl, self.shift, self.is_solid
            stroke.go_to(point)
            stroke.last = point
        if drag.ended and self.tool == "pick":
            self.tool = "pen"

    def _begin(self, drag: Drag, view: View, point: Point) -> None:
        self._stroke, self._grip, self._pressed = None, None, point
        is_left = drag.button == _LEFT
        wants_pan = self.tool == "pan" or "space" in self.context.sheet.held
        if drag.button == _MIDDLE or (is_left and wants_pan):
            self._grip = drag.x + view.left, drag.y + view.top
        elif is_left and (kind := self._kind_of_stroke(point)):
            bounds = view.cells.within(self.grid.whole)
            if kind is not tools.Select:
                bounds = self.grid_editor.selection or bounds
            self._stroke = kind(self.grid_editor, self._in_hand(), bounds, point)
            if not bounds.holds(*point) and kind not in (tools.Select, tools.Stamp):
                self.notice = "only the selection takes paint; Enter lets go of it"

    def _kind_of_stroke(self, point: Point) -> type[tools.Stroke] | None:
        kind, selection = TOOLS[self.tool].stroke, self.grid_editor.selection
        if kind in (tools.Pen, tools.Fill, tools.Stamp) and self.shift:
            self.tool = "select"
            return tools.Select
        if kind is tools.Select and selection and selection.holds(*point) and not self.shift:
            return tools.Move
        return tools.Replace if kind in (tools.Pen, tools.Fill) and self.ctrl else kind

    def _in_hand(self) -> Cells:
        return self.copied if self.tool == "stamp" and self.copied is not None else self.brush

    # Drawing.

    def pointed_cell(self) -> Point | None:
        view, pointer = self.view, self.context.sheet.pointer
        return view.cell_at(*pointer) if view.box.holds(*pointer) else None

    def cells_to_show(self) -> Cells:
        """With a stamp under the mouse, as it would be put down."""
        cells, point = self.grid_editor.cells, self.pointed_cell()
        if point is None or self.tool != "stamp" or self.context.edits.in_stroke:
            return cells
        return self.grid_editor.stamped(cells, self._in_hand(), point, clear=self.ctrl)

    def draw_tools(self, sheet: Sheet) -> None:
        strip = Strip(self, sheet, BODY.x, BODY.y)
        for name, tool in TOOLS.items():
            take = functools.partial(setattr, self, "tool", name)
            strip.button(name, take, f"{tool.key.upper()}: {tool.tip}", lit=name == self.tool)
        solid = functools.partial(setattr, self, "is_solid", not self.is_solid)
        strip.gap()
        strip.button("solid", solid, "rectangles and ovals are filled", lit=self.is_solid)
        strip.gap()
        strip.button("flip x", self.flip, "F: left for right")
        strip.button("flip y", self.flip_over, "V: top for bottom")
        strip.button("rotate", self.rotate, "R: clockwise")
        strip.button("clear", self.clear, "Delete")

    def draw_marks(self, sheet: Sheet) -> None:
        """Over the canvas, which they make ready for the mouse."""
        view, point = self.view, self.pointed_cell()
        half = self.grid.whole.height // 2
        shared = view.box_of(self.grid.whole._replace(y=half, height=half))
        if shared.height:
            sheet.fill(shared._replace(x=view.box.x - 5, width=2), theme.PINK)
        if point is not None:
            is_laid = self.tool in ("pen", "stamp")
            height, width = self._in_hand().shape if is_laid else (1, 1)
            view.frame(sheet, Rect(*point, width, height), theme.WHITE)
        if self.grid_editor.selection:
            view.frame(sheet, self.grid_editor.selection, theme.YELLOW)
        sheet.outline(view.box.grown(1), theme.EDGE)
        if self.has_focus:  # the click that takes the keyboard paints nothing
            sheet.on_drag(view.box, self._drag)
        sheet.on_wheel(view.box, lambda rows: self.zoom((rows < 0) - (rows > 0)))

    def draw_facts(self, sheet: Sheet, facts: dict[str, str]) -> None:
        is_on, status = self.context.in_game_colours, self.body.bottom - 14
        turn = functools.partial(setattr, self.context, "in_game_colours", not is_on)
        tip = "show the colours that the running game has set with pal(a,b,1)"
        Strip(self, sheet, self.body.right - 110, status - 4).button(
            "game's colours", turn, tip, is_on
        )
        if area := self.grid_editor.selection:
            facts["selected"] = f"{area.width}x{area.height} at {area.x},{area.y}"
        x = BODY.x
        for name, value in facts.items():
            x = sheet.fact(x, status, name, value) + 18
