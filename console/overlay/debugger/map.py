"""The map page: the whole map with the part on screen, and the cells round the cursor."""

import functools
import itertools

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from console.debug.activity import LEVELS, Cells
from console.debug.meanings import flag_list, located_map, map_cells
from console.debug.watching.targets import Target, byte
from console.hardware import memory_map as at
from console.overlay import art
from console.overlay.debugger.page import Context, DebugPage
from console.overlay.page import BODY
from console.overlay.widgets import theme
from console.overlay.widgets.field import Field
from console.overlay.widgets.scroller import ARROWS
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.theme import Pixels
from console.overlay.widgets.typeface import COLUMN, LINE

_TILE = 16  # in the close-up
_FACTS_WIDTH = 256
_SCREEN = 16  # cells

Addresses = NDArray[np.intp]
Mask = NDArray[np.bool_]


class MapPage(DebugPage):
    name = "map"
    shows_accesses = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.column = self.row = 0
        self.follows = True  # the middle of the screen, until the user chooses a cell
        self.top = 0  # of a map too tall to show at once
        self._pointed = 0  # the address of the cell whose facts are shown
        self._set_tile = Field("tile (0-255):", self._put)

    def lay_out(self) -> None:
        body = self.body
        cell = min((body.width - 60) // 128, (body.height - 240) // 64, 8)
        self.whole = Box(body.x + 28, body.y + 2 * LINE + 6, 128 * cell, 64 * cell)
        width = (body.width - _FACTS_WIDTH - 12) // _TILE * _TILE
        height = (body.bottom - self.whole.bottom - 30) // _TILE * _TILE
        self.close_up = Box(body.x, body.bottom - height, width, height)
        self._facts = self.close_up._replace(x=body.x + width + 12, width=body.width - width - 12)

    def hints(self) -> dict[str, str]:
        return {
            "Arrows": "move",
            "Shift": "by 16",
            "F": "follow",
            "T": "set tile",
            "W": "watch",
            "S": "its sprite",
            "Enter": "its byte",
        }

    @property
    def address(self) -> int:
        cells = map_cells(located_map(self.machine))
        return int(cells[min(self.row, len(cells) - 1), min(self.column, cells.shape[1] - 1)])

    def subject(self, pointing: bool) -> Target:
        return byte(self._pointed if pointing else self.address)

    def key(self, name: str, shift: bool) -> None:
        if name in ARROWS:
            across, down = (step * (_SCREEN if shift else 1) for step in ARROWS[name])
            self._select(self.column + across, self.row + down)
        elif name == "enter":
            self.show("memory", self.address)

    def typed(self, character: str) -> None:
        self.follows ^= character == "f"
        if character == "t":
            self.field = self._set_tile
        elif character == "w":
            self.debugger.toggle_watch(self.debugger.known_byte(self.address), stops=True)
        elif character == "s":
            self.show("sprites", self.machine.memory.byte(self.address))

    def _put(self, text: str) -> None:
        if text in map(str, range(256)):
            self.poke(self.address, int(text))
        elif text:
            self.notice = f"{text[:30]} is not a tile from 0 to 255"

    def _select(self, column: int, row: int) -> None:
        self.follows = False
        self._move(column, row)

    def _move(self, column: int, row: int) -> None:
        tiles = located_map(self.machine)
        self.column = min(max(column, 0), tiles.width - 1)
        self.row = min(max(row, 0), tiles.height() - 1)

    def draw(self, sheet: Sheet) -> None:
        cells = map_cells(located_map(self.machine))
        if self.follows and not self.field and (view := self._view()):
            self.column, self.row = (view[0] + view[2]) // 2, (view[1] + view[3]) // 2
        self._move(self.column, self.row)
        pointed = self._draw_whole(sheet, cells)
        column, row = pointed or (self.column, self.row)
        pointed = self._draw_close_up(sheet, cells, column, row) or pointed
        if pointed:
            sheet.on_click(Box(*sheet.pointer, 1, 1), functools.partial(self._select, *pointed))
        column, row = pointed or (column, row)
        self._pointed = int(cells[row, column])
        self._draw_facts(sheet, column, row, self._pointed)

    def _draw_whole(self, sheet: Sheet, cells: Addresses) -> tuple[int, int] | None:
        height, width = cells.shape
        size = min(max(min(self.whole.width // width, self.whole.height // height), 2), 8)
        rows = min(self.whole.height // size, height)
        self.top = min(max(self.top, self.row - rows + 1), self.row, height - rows)
        cells = cells[self.top : self.top + rows]
        sprites = art.sheet_bytes(self.machine.memory)
        box = sheet.picture(
            self.whole.x, self.whole.y, _mosaic(sprites, self.ram[cells].tobytes(), width, size)
        )
        title = f"{width}x{height} at {int(cells[0, 0]):#06x}"
        sheet.heading(BODY._replace(y=BODY.y + LINE + 3), "map", title)
        self._draw_rulers(sheet, box, cells, size)
        on_screen = self._on_screen(width, height)[self.top : self.top + rows]
        self._draw_accesses(sheet, box, cells, on_screen, size)
        _draw_border(sheet, box, on_screen, size)
        cursor = Box(box.x + self.column * size, box.y + (self.row - self.top) * size, size, size)
        sheet.outline(cursor.grown(1), theme.WHITE)
        cell = sheet.pointed(box, size, size)
        return cell and (cell[0], cell[1] + self.top)

    def _draw_rulers(self, sheet: Sheet, box: Box, cells: Addresses, size: int) -> None:
        """A line between screens, and a bar beside the rows that are sprites too."""
        for column in range(0, cells.shape[1], _SCREEN):
            sheet.text(box.x + column * size, box.y - LINE - 1, str(column), theme.FAINT)
            sheet.fill(box._replace(x=box.x + column * size, width=1), theme.EDGE)
        for row in range(-self.top % _SCREEN, len(cells), _SCREEN):
            sheet.text_before(box.x - 4, box.y + row * size, str(self.top + row), theme.FAINT)
            sheet.fill(box._replace(y=box.y + row * size, height=1), theme.EDGE)
        start = self.machine.memory.sprites_start()
        shared = (cells[:, 0] >= start) & (cells[:, 0] < start + at.PICTURE_SIZE)
        sheet.stencil(box.right + 3, box.y, np.tile(shared.repeat(size)[:, None], 2), theme.PINK)
        x = box.x + self.whole.width
        for name, colour in reversed(_LEGEND.items()):
            x = sheet.text_before(x, BODY.y, name, colour) - 2 * COLUMN

    def _view(self) -> Cells | None:
        """The box round all that is on screen."""
        if not self.activity.map_drawn:
            return None
        lefts, tops, rights, bottoms = zip(*self.activity.map_drawn, strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    def _on_screen(self, width: int, height: int) -> Mask:
        cells = np.zeros((height, width), bool)
        for left, top, right, bottom in self.activity.map_drawn:
            cells[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)] = True
        return cells

    def _draw_accesses(
        self, sheet: Sheet, box: Box, cells: Addresses, on_screen: Mask, size: int
    ) -> None:
        """A dot on each cell just written, and on each read that is not on screen."""
        glows = self.activity.glows()[cells]
        middle = size // 2
        for marked, first, colour in (
            ((glows > 0) & ~on_screen, middle, theme.READ),
            (glows > LEVELS, middle - 1, theme.WRITTEN),
        ):
            if marked.any():
                dots = np.zeros((box.height, box.width), bool)
                for down, across in itertools.product({first, middle}, repeat=2):
                    dots[down::size, across::size] = marked
                sheet.stencil(box.x, box.y, dots, colour)

    def _draw_close_up(
        self, sheet: Sheet, cells: Addresses, column: int, row: int
    ) -> tuple[int, int] | None:
        across, down = self.close_up.width // _TILE, self.close_up.height // _TILE
        left = max(min(column - across // 2, cells.shape[1] - across), 0)
        top = max(min(row - down // 2, len(cells) - down), 0)
        tiles = self.ram[cells[top : top + down, left : left + across]]
        pixels = _mosaic(art.sheet_bytes(self.machine.memory), tiles.tobytes(), tiles.shape[1], 8)
        box = sheet.picture(self.close_up.x, self.close_up.y, pixels, _TILE // 8)
        sheet.heading(self.close_up, "close up", f"from {left},{top}")
        cursor = Box(box.x + (column - left) * _TILE, box.y + (row - top) * _TILE, _TILE, _TILE)
        sheet.outline(cursor.grown(1), theme.WHITE)
        cell = sheet.pointed(box, _TILE, _TILE)
        return cell and (left + cell[0], top + cell[1])

    def _draw_facts(self, sheet: Sheet, column: int, row: int, address: int) -> None:
        memory = self.machine.memory
        tile, x, y = memory.byte(address), self._facts.x + 8, self._facts.y + 8
        sheet.heading(self._facts, f"cell {column},{row}", f"{address:#06x}", theme.YELLOW)
        sheet.well(self._facts)
        sheet.picture(x, y, _thumbnails(art.sheet_bytes(memory), 8)[tile], 8)
        sheet.fact(x + 74, y, "tile ", f"{tile} ({tile:#04x})")
        sheet.fact(x + 74, y + 17, "flags", flag_list(memory.byte(at.FLAGS + tile)))
        sheet.fact(x + 74, y + 34, "pixel", f"{8 * column},{8 * row}")
        lines = [(f"camera {memory.word(at.CAMERA_X)},{memory.word(at.CAMERA_Y)}", theme.TEXT)]
        if 0 <= (offset := address - memory.sprites_start()) < at.PICTURE_SIZE:
            lines.append(
                (f"shared with sprite {offset // 512 * 16 + offset % 64 // 4}", theme.PINK)
            )
        if address in self.debugger.watched_bytes:
            lines.append(("watched", theme.RED))
        if view := self._view():
            corners = f"{view[0]},{view[1]} to {view[2] - 1},{view[3] - 1}"
            lines.append((f"on screen {corners}", theme.YELLOW))
        sheet.paragraphs(Box(x, y + 74, self._facts.width - 16, self._facts.height - 86), lines)


def _draw_border(sheet: Sheet, box: Box, cells: Mask, size: int) -> None:
    """Two pixels wide, round the outside of some cells."""
    inside = np.pad(cells.repeat(size, axis=0).repeat(size, axis=1), 4)
    taller = inside[:-4] | inside[2:-2] | inside[4:]
    wider = taller[:, :-4] | taller[:, 2:-2] | taller[:, 4:]
    sheet.stencil(box.x - 2, box.y - 2, wider & ~inside[2:-2, 2:-2], theme.YELLOW)


_LEGEND = {
    "on screen": theme.YELLOW,
    "read": theme.READ,
    "written": theme.WRITTEN,
    "shared with sprites": theme.PINK,
}


@functools.lru_cache(maxsize=4)
def _thumbnails(sprites: bytes, size: int) -> Pixels:
    """256 x size x size."""
    image = Image.fromarray(theme.unpacked(art.sheet_pixels(sprites)).copy())
    small = theme.packed(np.asarray(image.resize((16 * size, 16 * size), Image.Resampling.BOX)))
    return art.by_sprite(small)


@functools.lru_cache(maxsize=4)
def _mosaic(sprites: bytes, tiles: bytes, width: int, size: int) -> Pixels:
    """Tile 0 is left empty, as map() leaves it."""
    thumbnails = _thumbnails(sprites, size).copy()
    thumbnails[0] = 0
    cells = thumbnails.take(np.frombuffer(tiles, np.uint8).reshape(-1, width), axis=0)
    return cells.swapaxes(1, 2).reshape(-1, width * size)
