"""What a menu draws on, in the console's colours and font. It also says what can be chosen."""

import functools
import textwrap
import unicodedata
from collections.abc import Callable, Hashable
from typing import NamedTuple

import numpy as np

from console.hardware.video.display import Picture, coloured
from console.machine.panels import write
from console.overlay.widgets.sheet import Box
from console.studio import hud
from console.studio.layout import Size

BLACK, NAVY, PLUM, DARK, GREY, WHITE, RED, YELLOW, MAUVE = 0, 1, 2, 5, 6, 7, 8, 10, 13
NIGHT = 17
LETTER, LINE = 8, 14
BUTTON = 22  # its height
_LEAST, _ROOMY = 384, 512


class Spot(NamedTuple):
    """Something to choose. `turn` takes left and right, as -1 and 1."""

    name: Hashable
    box: Box
    choose: Callable[[], object]
    turn: Callable[[int], object] | None = None


class Canvas:
    """A picture that fills the window. For a small one it is drawn twice as large, then halved."""

    def __init__(self, window: Size, focus: Hashable) -> None:
        self.window, self.focus = window, focus
        self.scale = max(min(window) // _ROOMY, 1)
        self.step = 2 if min(window) < _LEAST else 1
        self.width, self.height = (max(side * self.step // self.scale, 256) for side in window)
        self.pixels: Picture = np.full((self.height, self.width), NIGHT, np.uint8)
        self.spots: dict[Hashable, Spot] = {}
        self.written: list[str] = []  # which is how tests read a menu
        self._clicks: list[tuple[Box, Callable[[], object]]] = []

    @functools.cached_property
    def rgb(self) -> Picture:
        return coloured(self.pixels[:: self.step, :: self.step])

    def spot_at(self, x: float, y: float) -> Spot | None:
        return next((spot for spot in self.spots.values() if self._holds(spot.box, x, y)), None)

    def click_at(self, x: float, y: float) -> Callable[[], object] | None:
        return next((action for box, action in self._clicks if self._holds(box, x, y)), None)

    def _holds(self, box: Box, x: float, y: float) -> bool:
        """Whether a point of the window is in a box of the canvas."""
        return box.holds(int(x * self.step / self.scale), int(y * self.step / self.scale))

    def on_click(self, box: Box, action: Callable[[], object]) -> None:
        """Make a box clickable, without making it a spot that keys can reach."""
        self._clicks.append((box, action))

    def offer(self, spot: Spot) -> bool:
        """Add a spot that can be chosen. Returns whether it has the focus."""
        self.spots[spot.name] = spot
        return spot.name == self.focus

    def fill(self, box: Box, colour: int) -> None:
        self.pixels[max(box.y, 0) : max(box.bottom, 0), max(box.x, 0) : max(box.right, 0)] = colour

    def picture(self, x: int, y: int, pixels: Picture, clear: int | None = None) -> None:
        """Draw pixels, leaving out those of the colour `clear`."""
        area = self.pixels[max(y, 0) : y + len(pixels), max(x, 0) : x + pixels.shape[1]]
        part = pixels[: area.shape[0], : area.shape[1]]
        np.copyto(area, part, where=part != clear)

    def text(self, x: int, y: int, text: str, colour: int = WHITE, room: int = 2000) -> int:
        """Write one line, cut to `room` pixels. Returns the x after it."""
        self.written.append(text)
        shape = _shape(text[:250])
        if shape.shape[1] > room + 2:
            shape = np.hstack([shape[:, : max(room // LETTER - 2, 0) * LETTER], _shape("..")])
        self.picture(x, y, shape * colour + (1 - shape) * 255, clear=255)
        return x + int(shape.shape[1])

    def centred(self, box: Box, text: str, colour: int = WHITE) -> None:
        x = box.x + max(box.width - width(text) + 2, 0) // 2
        self.text(x, box.y + (box.height - 10) // 2, text, colour, box.width)

    def paragraph(self, box: Box, text: str, colour: int) -> None:
        """Write wrapped text in the middle of a box."""
        lines = textwrap.wrap(text[:500], max(box.width // LETTER, 1))[: box.height // LINE]
        top = box.y + (box.height - LINE * len(lines)) // 2
        for row, line in enumerate(lines):
            self.centred(Box(box.x, top + LINE * row, box.width, LINE), line, colour)

    def button(self, spot: Spot, label: str, is_lit: bool = False) -> None:
        has_focus = self.offer(spot)
        self.fill(spot.box, YELLOW if has_focus else MAUVE if is_lit else NAVY)
        self.centred(spot.box, label, BLACK if has_focus else WHITE if is_lit else GREY)


def width(text: str) -> int:
    return int(_shape(text[:250]).shape[1])


@functools.lru_cache(maxsize=512)
def _shape(text: str) -> Picture:
    """A line of text at twice the console's size, as ones on a background of zeros."""
    codes = hud.printable("".join(map(_unaccented, text)))
    pixels = np.zeros((6, sum(8 if code >= 128 else 4 for code in codes)), np.uint8)
    write(pixels, codes, 0, 0, 1)
    return pixels.repeat(2, axis=0).repeat(2, axis=1)


def _unaccented(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter)[0]
    return base if base.isascii() else "" if unicodedata.combining(letter) else letter
