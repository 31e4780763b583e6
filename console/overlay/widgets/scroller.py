"""A scrolling list."""

from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Drag, Sheet
from console.overlay.widgets.typeface import LINE

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_LEAP = 10


class Scroller:
    """A cursor in a list, and the part of the list that shows."""

    def __init__(self, row_height: int = LINE) -> None:
        self.box = Box(0, 0, 0, row_height)  # the page sets it, in `lay_out`
        self.row_height = row_height
        self.count = self.cursor = self.top = 0

    @property
    def rows(self) -> int:
        return self.box.height // self.row_height

    def key(self, name: str, shift: bool) -> None:
        leap = _LEAP if shift else 1
        moves = {"up": -leap, "down": leap, "home": -self.count, "end": self.count}
        if name in moves:
            self.select(self.cursor + moves[name])

    def select(self, row: int) -> None:
        self.cursor = max(min(row, self.count - 1), 0)
        self.top = min(max(self.top, self.cursor - self.rows + 1), self.cursor)

    def centre(self, row: int) -> None:
        """Select a row, and show what is around it unless that shows already."""
        if not self.top + 2 <= row < self.top + self.rows - 2:
            self.top = row - self.rows // 2
        self.cursor = row

    def scroll(self, rows: int) -> None:
        self.top += rows

    def _drag_bar(self, drag: Drag) -> None:
        self.top = (drag.y - self.box.y) * self.count // self.box.height - self.rows // 2

    def draw_frame(self, sheet: Sheet, count: int, active: bool = False) -> list[tuple[int, Box]]:
        """Draw the frame and the scroll bar, and give each row that shows and its place."""
        box, self.count = self.box, count
        self.cursor = max(min(self.cursor, count - 1), 0)
        self.top = max(min(self.top, count - self.rows), 0)
        sheet.well(box, theme.BLUE if active else theme.EDGE)
        sheet.on_wheel(box, self.scroll)
        if count > self.rows:
            length = max(box.height * self.rows // count, 8)
            y = box.y + (box.height - length) * self.top // (count - self.rows)
            sheet.fill(Box(box.right - 3, y, 3, length), theme.GREY)
            sheet.on_drag(box._replace(x=box.right - 4, width=8), self._drag_bar)
        rows = range(self.top, min(self.top + self.rows, count))
        first = box._replace(width=box.width - 4, height=self.row_height)
        return [(row, first._replace(y=box.y + (row - self.top) * first.height)) for row in rows]
