"""What the pages draw on. A page also says, as it draws, what the mouse can do there."""

import textwrap
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from console.hardware.video.display import Picture
from console.overlay.widgets import theme, typeface
from console.overlay.widgets.theme import Pixels
from console.overlay.widgets.typeface import COLUMN, LINE

WIDTH, HEIGHT = 720, 640
_ARROW = np.add.outer(abs(np.arange(-3, 4)), np.arange(4)) < 4


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def rows(self) -> int:
        return self.height // LINE

    def row(self, number: int) -> "Box":
        return Box(self.x, self.y + number * LINE, self.width, LINE)

    def grown(self, margin: int) -> "Box":
        x, y, width, height = self
        return Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin)

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Drag(NamedTuple):
    """The mouse, from a press to its release. `button`: 1 left, 2 right, 4 middle."""

    x: int
    y: int
    button: int
    began: bool
    ended: bool


class Sheet:
    """`written` has every text since `clear`, which is how tests read a page."""

    def __init__(self) -> None:
        self.pixels: Pixels = np.zeros((HEIGHT, WIDTH), "<u4")
        self.pointer = (-1, -1)
        self.written: list[str] = []
        self.tip = ""  # about what the mouse is on
        self.held: set[str] = set()  # the keys that are down, as "lshift" or "space"
        self.pressed_at = ""  # the last of them, as a US keyboard has it in that place
        self.drags: list[tuple[Box, Callable[[Drag], object]]] = []
        self.wheels: list[tuple[Box, Callable[[int], object]]] = []

    def clear(self) -> None:
        self.pixels.fill(theme.BACK)
        self.written, self.drags, self.wheels, self.tip = [], [], [], ""

    def rgb(self) -> Picture:
        image = Image.frombuffer("RGBX", (WIDTH, HEIGHT), self.pixels, "raw", "RGBX", 0, 1)
        return np.frombuffer(image.tobytes("raw", "RGB"), np.uint8).reshape(HEIGHT, WIDTH, 3)

    def area(self, box: Box) -> Pixels:
        x, y, width, height = box
        return self.pixels[y : y + height, x : x + width]

    def fill(self, box: Box, colour: int) -> None:
        self.area(box).fill(colour)

    def outline(self, box: Box, colour: int) -> None:
        area = self.area(box)
        area[:1] = area[-1:] = area[:, :1] = area[:, -1:] = colour

    def well(self, box: Box, edge: int = theme.EDGE) -> None:
        """A sunken place for a list or a graph."""
        self.fill(box, theme.WELL)
        self.outline(box.grown(1), edge)

    def stencil(self, x: int, y: int, shape: NDArray[np.bool_], colour: int) -> None:
        area = self.pixels[y : y + shape.shape[0], x : x + shape.shape[1]]
        np.copyto(area, colour, where=shape[: area.shape[0], : area.shape[1]])

    def line(self, x0: int, y0: int, x1: int, y1: int, colour: int) -> None:
        length = max(abs(x1 - x0), abs(y1 - y0), 1)
        steps = np.arange(length + 1)
        self.pixels[y0 + steps * (y1 - y0) // length, x0 + steps * (x1 - x0) // length] = colour

    def arrow(self, x: int, y: int, colour: int, down: bool = False) -> None:
        """A small triangle in a line of text."""
        self.stencil(x + (not down), y + 3 + 2 * down, _ARROW.T if down else _ARROW, colour)

    def picture(self, x: int, y: int, pixels: Pixels, scale: int = 1) -> Box:
        """In a frame."""
        height, width = pixels.shape
        box = Box(x, y, width * scale, height * scale)
        wide, area = pixels.repeat(scale, axis=1) if scale > 1 else pixels, self.area(box)
        for row in range(scale):
            area[row::scale] = wide
        self.outline(box.grown(1), theme.EDGE)
        return box

    def text(self, x: int, y: int, text: str, colour: int = theme.TEXT, end: int = WIDTH) -> int:
        """Cut off at `end`. Returns the x after it."""
        self.written.append(text)
        shape = typeface.shape(text[: WIDTH // COLUMN])[:, : max(end - x, 0) // COLUMN * COLUMN]
        self.stencil(x, y, shape, colour)
        return x + int(shape.shape[1])

    def text_before(self, end: int, y: int, text: str, colour: int = theme.TEXT) -> int:
        """Right-aligned. Returns the x where it starts."""
        x = max(end - typeface.width(text), 0)
        self.text(x, y, text, colour)
        return x

    def fact(self, x: int, y: int, name: str, value: str, end: int = WIDTH) -> int:
        return self.text(self.text(x, y, name, theme.DIM, end) + COLUMN, y, value, theme.TEXT, end)

    def paragraphs(self, box: Box, texts: list[tuple[str, int]]) -> None:
        """Each in its colour, wrapped, for as long as there is room."""
        y = box.y
        for text, colour in texts:
            for line in textwrap.wrap(text, box.width // COLUMN):
                if y + LINE <= box.bottom:
                    self.text(box.x, y, line, colour, box.right)
                y += LINE
            y += 3

    def heading(self, box: Box, title: str, note: str = "", colour: int = theme.TEXT) -> None:
        """In the line above a box."""
        x = self.text(box.x, box.y - LINE - 3, title, colour, box.right)
        self.text(x + COLUMN, box.y - LINE - 3, note, theme.DIM, box.right)

    def meter(self, box: Box, share: float, colour: int) -> None:
        self.fill(box, theme.EDGE)
        self.fill(box._replace(width=round(box.width * min(max(share, 0), 1))), colour)

    def pointed(self, box: Box, across: int = 1, down: int = 1) -> tuple[int, int] | None:
        """The column and row of a box's cell that the mouse is on."""
        x, y = self.pointer
        return ((x - box.x) // across, (y - box.y) // down) if box.holds(x, y) else None

    def tip_at(self, box: Box, tip: str) -> None:
        if box.holds(*self.pointer):
            self.tip = tip

    def on_click(self, box: Box, action: Callable[[], object]) -> None:
        """Of boxes that overlap, the last one counts."""
        self.on_drag(box, lambda drag: drag.began and action())

    def on_drag(self, box: Box, action: Callable[[Drag], object]) -> None:
        """Of a drag that begins in the box, wherever it goes."""
        self.drags.append((box, action))

    def on_wheel(self, box: Box, action: Callable[[int], object]) -> None:
        """The action is given the rows to move down."""
        self.wheels.append((box, action))
