"""The video device: its parts, and the little state that it keeps outside RAM."""

from collections.abc import Callable
from typing import Final, final

from console.hardware.memory import Memory
from console.hardware.video.canvas import Canvas
from console.hardware.video.printer import Printer
from console.hardware.video.sprites import Sprites
from console.hardware.video.tiles import TILE_PRECISION, Tiles


@final
class Video:
    """`play_text(text, start)` plays the music of a P8SCII "\\a" and returns where it ends."""

    def __init__(self, memory: Memory, play_text: Callable[[bytes, int], int]) -> None:
        self.canvas: Final = Canvas(memory)
        self.sprites: Final = Sprites(self.canvas)
        self.tiles: Final = Tiles(memory, self.sprites)
        self.printer = Printer(self.canvas, play_text)
        self.waiting: Printer | None = None

    def set_aside(self, printer: Printer) -> None:
        """Keep an unfinished text apart: a menu item may print while it waits."""
        self.waiting = printer
        if printer is self.printer:
            self.printer = Printer(self.canvas, printer.play_text)

    def reset(self) -> None:
        self.tiles.precision = TILE_PRECISION
        self.waiting = None
