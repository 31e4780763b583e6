"""The surface that pages draw on. A page also says, as it draws, what the mouse can do there.

Pages measure in layout units, of which a line of text is 14 high. The sheet turns those into
pixels, so one layout serves every text size.
"""

import functools
import textwrap
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from console.hardware.video.display import Picture
from console.overlay.widgets import theme, typeface
from console.overlay.widgets.theme import Pixels
from console.overlay.widgets.typeface import COLUMN, LINE

WIDTH, HEIGHT = 720, 640  # in layout units: the least that holds every page
_FAR = 10_000
_ARROW = np.add.outer(abs(np.arange(-3, 4)), np.arange(4)) < 4

Runs = tuple[tuple[str, int, int], ...]  # texts, each with its colour and its background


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
        self.text_size = LINE  # the pixels in 14 layout units
        self.box = Box(0, 0, WIDTH, HEIGHT)  # the whole sheet
        self.pointer = (-1, -1)
        self.written: list[str] = []
        self.tip = ""  # about what the mouse is on
        self.held: set[str] = set()  # the keys that are down, as "lshift" or "space"
        self.pressed_at = ""  # the last of them, as a US keyboard has it in that place
        self.drags: list[tuple[Box, Callable[[Drag], object]]] = []
        self.wheels: list[tuple[Box, Callable[[int], object]]] = []

    @property
    def shift(self) -> bool:
        return not self.held.isdisjoint({"lshift", "rshift"})

    @property
    def ctrl(self) -> bool:
        """Or Command, on a Mac."""
        return not self.held.isdisjoint({"lctrl", "rctrl", "lcommand", "rcommand", "lwindows"})

    def resize(self, width: int, height: int, text_size: int) -> None:
        """All three are in pixels."""
        if self.pixels.shape != (height, width):
            self.pixels = np.zeros((height, width), "<u4")
        self.text_size = text_size
        self.box = Box(0, 0, self.to_units(width - 1) + 1, self.to_units(height - 1) + 1)

    def to_pixels(self, units: int) -> int:
        return (units * self.text_size + LINE // 2) // LINE

    def to_units(self, pixel: int) -> int:
        """The layout unit that a pixel is a part of."""
        return (pixel * LINE + LINE // 2 - 1) // self.text_size

    def clear(self) -> None:
        self.pixels.fill(theme.BACK)
        self.written, self.drags, self.wheels, self.tip = [], [], [], ""

    def rgb(self) -> Picture:
        return np.stack([theme.unpacked(self.pixels)[..., n] for n in range(3)], axis=2)

    def area(self, box: Box) -> Pixels:
        """A view of the pixels in a box, as far as they are on the sheet."""
        x, y, width, height = box
        size, half = self.text_size, LINE // 2
        top, bottom = max(y * size + half, 0) // LINE, max((y + height) * size + half, 0) // LINE
        left, right = max(x * size + half, 0) // LINE, max((x + width) * size + half, 0) // LINE
        return self.pixels[top:bottom, left:right]

    @property
    def _hairline(self) -> int:
        """The thickness in pixels of a line of one unit, which is the same wherever it lies."""
        return max((self.text_size + 4) // LINE, 1)

    def fill(self, box: Box, colour: int) -> None:
        if box.width == 1:
            self.area(box._replace(width=LINE))[:, : self._hairline] = colour
        elif box.height == 1:
            self.area(box._replace(height=LINE))[: self._hairline] = colour
        else:
            self.area(box).fill(colour)

    def outline(self, box: Box, colour: int) -> None:
        area, thick = self.area(box), self._hairline
        area[:thick] = area[-thick:] = area[:, :thick] = area[:, -thick:] = colour

    def _stretched(self, x: int, y: int, cells: NDArray[Any], scale: int) -> NDArray[Any]:
        """The pixels of an array whose cells are `scale` units wide, cut to fit the sheet."""
        height, width = cells.shape
        if (scale, self.text_size) != (1, LINE):
            across = _pixel_counts(x, width, scale, self.text_size)
            down = _pixel_counts(y, height, scale, self.text_size)
            cells = cells.repeat(across, axis=1).repeat(down, axis=0)
        rows, columns = self.area(Box(x, y, width * scale, height * scale)).shape
        return cells[max(-self.to_pixels(y), 0) :, max(-self.to_pixels(x), 0) :][:rows, :columns]

    def blit(self, x: int, y: int, pixels: Pixels, scale: int = 1) -> Box:
        """Draw a picture, with each of its pixels `scale` units wide. Returns its box."""
        box = Box(x, y, pixels.shape[1] * scale, len(pixels) * scale)
        self.area(box)[:] = self._stretched(x, y, pixels, scale)
        return box

    def well(self, box: Box, edge: int = theme.EDGE) -> None:
        """A sunken place for a list or a graph."""
        self.fill(box, theme.WELL)
        self.outline(box.grown(1), edge)

    def stencil(self, x: int, y: int, shape: NDArray[np.bool_], colour: int) -> None:
        area = self.area(Box(x, y, shape.shape[1], len(shape)))
        np.copyto(area, colour, where=self._stretched(x, y, shape, 1))

    def line(self, x0: int, y0: int, x1: int, y1: int, colour: int) -> None:
        x0, y0, x1, y1 = map(self.to_pixels, (x0, y0, x1, y1))
        length, (height, width) = max(abs(x1 - x0), abs(y1 - y0), 1), self.pixels.shape
        steps = np.arange(length + 1)
        rows, columns = y0 + steps * (y1 - y0) // length, x0 + steps * (x1 - x0) // length
        self.pixels[rows.clip(0, height - 1), columns.clip(0, width - 1)] = colour

    def dot(self, x: int, y: int, colour: int) -> None:
        """A disc in a line of text."""
        area = self.area(Box(x, y + 2, 10, 10))
        rows, columns = (np.linspace(-1, 1, count) for count in area.shape)
        area[np.hypot(rows[:, None], columns) < 1.1] = colour

    def arrow(self, x: int, y: int, colour: int, down: bool = False) -> None:
        """A small triangle in a line of text."""
        self.stencil(x + (not down), y + 3 + 2 * down, _ARROW.T if down else _ARROW, colour)

    def picture(self, x: int, y: int, pixels: Pixels, scale: int = 1) -> Box:
        """As `blit`, in a frame."""
        box = self.blit(x, y, pixels, scale)
        self.outline(box.grown(1), theme.EDGE)
        return box

    def text(self, x: int, y: int, text: str, colour: int = theme.TEXT, end: int = _FAR) -> int:
        """Write a line, cut off at `end`, and return the x after it.

        The colour is changed if it would be hard to read on what is there.
        """
        self.written.append(text)
        columns = max(min(end, self.box.width) - x, 0) // COLUMN
        text = text[: 2 * columns]  # some glyphs are spelt with two characters
        width = min(typeface.width(text), columns * COLUMN)
        area = self.area(Box(x, y, width, LINE))
        if area.size and not text.isspace():
            pixels, inked = _lettering(
                text, colour, int(area[min(1, len(area) - 1), 0]), self.text_size
            )
            rows, columns = area.shape
            np.copyto(area, pixels[:rows, :columns], where=inked[:rows, :columns])
        return x + width

    def runs(self, x: int, y: int, runs: Runs) -> None:
        """Write a line of many colours. It is much quicker than a `text` for each."""
        text, pixels = _lettered_runs(runs, self.text_size)
        self.written.append(text)
        area = self.area(Box(x, y, typeface.width(text), LINE))
        area[:] = pixels[: len(area), : area.shape[1]]

    def text_before(self, end: int, y: int, text: str, colour: int = theme.TEXT) -> int:
        """Right-aligned. Returns the x where it starts."""
        x = max(end - typeface.width(text), 0)
        self.text(x, y, text, colour)
        return x

    def fact(self, x: int, y: int, name: str, value: str, end: int = _FAR) -> int:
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


@functools.lru_cache(maxsize=256)
def _pixel_counts(start: int, count: int, scale: int, text_size: int) -> NDArray[np.intp]:
    """How many pixels each of a row of cells gets."""
    return np.diff(((start + scale * np.arange(count + 1)) * text_size + LINE // 2) // LINE)


@functools.lru_cache(maxsize=1024)
def _shades(colour: int, background: int) -> Pixels:
    """By how much ink a pixel has. The curve makes up for screens, which darken middle tones."""
    return theme.mixed(background, theme.legible(colour, background), np.linspace(0, 1, 256) ** 0.8)


@functools.lru_cache(maxsize=2048)
def _lettering(
    text: str, colour: int, background: int, size: int
) -> tuple[Pixels, NDArray[np.bool_]]:
    ink = typeface.shape(text, size)
    return _shades(colour, background).take(ink), ink > 0


@functools.lru_cache(maxsize=256)
def _lettered_runs(runs: Runs, size: int) -> tuple[str, Pixels]:
    pieces = [_lettering(*run, size)[0] for run in runs or [("", theme.TEXT, theme.WELL)]]
    return "".join(run[0] for run in runs), np.hstack(pieces)
