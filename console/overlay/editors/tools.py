"""What a drag does on a grid. Each tool is a stroke, made at the press and given each cell."""

from dataclasses import dataclass

from console.workshop import painting
from console.workshop.grid_editor import GridEditor
from console.workshop.grids import Rect
from console.workshop.nibbles import Cells, Mask
from console.workshop.painting import Point


@dataclass
class Stroke:
    """`before` is the grid as the press found it. `bounds` is as far as paint goes."""

    grid_editor: GridEditor
    brush: Cells
    bounds: Rect
    start: Point

    def __post_init__(self) -> None:
        self.before, self.last = self.grid_editor.cells, self.start
        self.ctrl = self.shift = self.solid = False

    def go_to(self, point: Point) -> None:
        raise NotImplementedError

    def _paint(self, cells: Cells, mask: Mask) -> None:
        self.grid_editor.put(painting.painted(cells, mask, self.brush, self.start, self.bounds))


class Pen(Stroke):
    def go_to(self, point: Point) -> None:
        cells = self.grid_editor.cells
        self._paint(cells, painting.dabs(cells, self.last, point, self.brush, self.start))


class Replace(Stroke):
    def go_to(self, point: Point) -> None:
        self._paint(self.before, self.before == self.before[self.start[::-1]])


class Fill(Stroke):
    def go_to(self, point: Point) -> None:
        self._paint(self.before, painting.flooded(self.before, self.start, self.bounds))


class Line(Stroke):
    def go_to(self, point: Point) -> None:
        end = painting.straightened(self.start, point) if self.shift else point
        self._paint(self.before, painting.line(self.before, self.start, end))


class Rectangle(Stroke):
    shape = staticmethod(painting.rectangle)

    def go_to(self, point: Point) -> None:
        end = painting.squared(self.start, point) if self.shift else point
        mask = self.shape(self.before, self.start, end, self.solid != self.ctrl)
        self._paint(self.before, mask)


class Oval(Rectangle):
    shape = staticmethod(painting.oval)


class Stamp(Stroke):
    def go_to(self, point: Point) -> None:
        self.grid_editor.put(
            self.grid_editor.stamped(self.before, self.brush, point, clear=self.ctrl)
        )


class Select(Stroke):
    """A click with no drag selects nothing."""

    def go_to(self, point: Point) -> None:
        is_click = point == self.last == self.start
        self.grid_editor.select(
            None if is_click else Rect.between(self.start, point).within(self.bounds)
        )


class Move(Stroke):
    def go_to(self, point: Point) -> None:
        if self.grid_editor.selection and point != self.last:
            self.grid_editor.move(point[0] - self.last[0], point[1] - self.last[1])
