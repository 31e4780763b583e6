"""A run of sprites, played in turn while any of them is drawn."""

import functools
from collections.abc import Callable

import numpy as np

from console.overlay.editors import navigator
from console.overlay.editors.page import EditorPage
from console.overlay.editors.strip import Strip
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.theme import Pixels
from console.workshop.grids import Rect

SIDE = 96
_THUMB = 32
_HOLD = "how many of the game's frames, at 30 a second, each sprite stays for"


class Animation:
    """The run starts at the chosen sprites, and stays put while the choice is within it."""

    def __init__(self, page: EditorPage, choose: Callable[[Rect], None]) -> None:
        self.count = 2
        self.hold = 4  # frames of 1/30 s
        self.ticks = 0
        self.is_tiled = False
        self._page, self._choose = page, choose
        self._first = page.context.sprites

    def frames(self) -> list[Rect]:
        chosen = self._page.context.sprites
        if chosen not in self._run():
            self._first = chosen
        return self._run()

    def _run(self) -> list[Rect]:
        run = [self._first]
        while len(run) < self.count and (following := navigator.stepped(run[-1], 1)) != run[-1]:
            run.append(following)
        return run

    def draw(self, sheet: Sheet, x: int, y: int, pixels: Pixels) -> None:
        frames, chosen = self.frames(), self._page.context.sprites
        first, last = (navigator.first_of(frames[end]) for end in (0, -1))
        sheet.heading(Box(x, y, 256, SIDE), "animation", f"{first}-{last}")
        playing = frames[self.ticks // (2 * self.hold) % len(frames)]
        shown = pixels[playing.scaled(8).slices]
        draw_fitted(
            sheet, Box(x, y, SIDE, SIDE), np.tile(shown, (3, 3)) if self.is_tiled else shown
        )
        rows = [Strip(self._page, sheet, x + SIDE + 12, y + 24 * row) for row in range(4)]
        put_count, put_hold = (functools.partial(setattr, self, name) for name in ("count", "hold"))
        rows[0].spinner("from  ", first, range(256), self._start_at, "its first sprite")
        rows[1].spinner("frames", self.count, range(1, 9), put_count)
        rows[2].spinner("hold  ", self.hold, range(1, 31), put_hold, _HOLD)
        rows[3].button(
            "tiled", self._turn_tiling, "three by three, to show the seams", self.is_tiled
        )
        for number, frame in enumerate(frames):
            thumb = Box(x + number * _THUMB, y + SIDE + 10, _THUMB - 4, _THUMB - 4)
            draw_fitted(sheet, thumb, pixels[frame.scaled(8).slices])
            sheet.outline(thumb.grown(1), theme.WHITE if frame == chosen else theme.EDGE)
            sheet.on_click(thumb, functools.partial(self._choose, frame))

    def _turn_tiling(self) -> None:
        """Most tiles stand still, so the next sprite is no frame of theirs."""
        self.is_tiled = not self.is_tiled
        self.count = 1 if self.is_tiled else 2

    def _start_at(self, sprite: int) -> None:
        self._first = navigator.placed(self._first, sprite % 16, sprite // 16)
        if self._page.context.sprites not in self._run():
            self._choose(self._first)


def draw_fitted(sheet: Sheet, box: Box, pixels: Pixels) -> None:
    """In the middle of a square box, enlarged or thinned by a whole number."""
    sheet.well(box)
    thinning = -(-max(pixels.shape) // box.width)
    small = pixels[::thinning, ::thinning]
    scale = box.width // max(small.shape)
    large = small.repeat(scale, axis=0).repeat(scale, axis=1)
    height, width = large.shape
    x, y = box.x + (box.width - width) // 2, box.y + (box.height - height) // 2
    sheet.blit(x, y, large)
