"""The map editor."""

import functools

import numpy as np

from console.hardware import memory_map as at
from console.overlay import art
from console.overlay.editors import navigator
from console.overlay.editors.grid_page import TOP, GridPage, View
from console.overlay.editors.page import EditorContext, colours_of
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Drag, Sheet
from console.overlay.widgets.theme import Pixels
from console.workshop import clipboard
from console.workshop.grids import MAP, SPRITES, Rect, sprite_numbers
from console.workshop.moving import with_sprites_swapped
from console.workshop.nibbles import Cells

_SCALES = (3, 5, 8, 13, 16, 24, 32, 48)  # pixels to a tile; 13 shows two screens, 3 and 5 all
_SCREEN = 16  # tiles


class MapEditor(GridPage):
    """The brush is the chosen sprites, or else the tiles that were last picked off the map."""

    name = "map"
    grid = MAP

    def __init__(self, context: EditorContext) -> None:
        super().__init__(context)
        self.scale, self.left, self.top = 24, 0, 0
        self._navigator = navigator.Navigator(self, self.choose, keeps_size=False)
        self._picked: Cells | None = None
        self._to_move: Rect | None = None  # sprites, after Ctrl-X

    @property
    def view(self) -> View:
        body = self.body
        room = body.width if self.is_large else navigator.sheet_box(body).x - body.x - 12
        height = min(body.bottom - 22 - TOP, 64 * self.scale)
        box = Box(body.x, TOP, min(room, 128 * self.scale), height)
        left = min(max(self.left, 0), 128 * self.scale - box.width)
        return View(box, self.scale, left, min(max(self.top, 0), 64 * self.scale - box.height))

    @property
    def overview(self) -> Box:
        flags = navigator.flags_box(self.body)
        return flags._replace(y=flags.bottom + 32, height=flags.width // 2)

    @property
    def brush(self) -> Cells:
        return sprite_numbers(self.context.sprites) if self._picked is None else self._picked

    def hints(self) -> dict[str, str]:
        return {
            "Q/W": "sprite",
            "Right drag": "pick",
            "Wheel": "zoom",
            "Space": "pan",
            "E": "edit tile",
            "P": "play here",
            "Tab": "large",
        }

    def place(self) -> tuple[int, int, int]:
        return self.scale, self.left, self.top

    def come_back(self, place: tuple[int, int, int]) -> None:
        self.grid_editor.select(None)
        self.scale, self.left, self.top = place

    def leave(self) -> None:
        self._picked = self._to_move = None

    def choose(self, sprites: Rect) -> None:
        self.context.sprites, self._picked = sprites, None
        if self.tool in ("select", "stamp", "pan", "pick"):
            self.tool = "pen"

    def key(self, name: str, shift: bool) -> None:
        if name == "e":
            point = self.pointed_cell()
            tile = self.grid_editor.cells[point[::-1]] if point else self.brush[0, 0]
            self.context.show("sprites", int(tile))
        elif name == "p":
            self._play_here()
        else:
            super().key(name, shift)

    def _play_here(self) -> None:
        point, code = self.pointed_cell(), self.context.remarks().play
        if not code:
            self.notice = 'say in a comment how to go to cell tx,ty, as in "-- @play x,y=tx*8,ty*8"'
        elif point is None:
            self.notice = "point at the cell to play from"
        else:
            self.context.run_lua(f"do local tx,ty={point[0]},{point[1]} {code}\nend")

    def pick(self, area: Rect) -> None:
        tiles = self.grid_editor.cells[area.slices]
        first = int(tiles[0, 0])
        self.choose(Rect(first % 16, first // 16, 1, 1))
        self._picked = tiles if tiles.size > 1 else None

    def pan_to(self, left: int, top: int) -> None:
        self.left, self.top = left, top
        self.left, self.top = self.view.left, self.view.top

    def nudge(self, across: int, down: int) -> None:
        self.pan_to(self.view.left + 2 * across * self.scale, self.view.top + 2 * down * self.scale)

    def zoom(self, steps: int) -> None:
        """About the mouse, or else the top left."""
        view = self.view
        x, y = self.context.sheet.pointed(view.box) or (0, 0)
        self.scale = _SCALES[min(max(_SCALES.index(self.scale) + steps, 0), len(_SCALES) - 1)]
        left, top = (at * self.scale // view.scale for at in (view.left + x, view.top + y))
        self.pan_to(left - x, top - y)

    def text_of(self, block: Cells) -> str:
        return clipboard.tiles_text(block)

    def cut(self) -> None:
        if self.grid_editor.selection:
            super().cut()
        else:
            self._to_move = self.context.sprites
            self.notice = "choose where these sprites go, and Ctrl-V; the map will follow them"

    def copy(self) -> None:
        self._to_move = None
        super().copy()

    def paste(self, text: str) -> None:
        """At the mouse, or else on the selection, or else at the top left of the view."""
        if self._to_move is not None:
            self._move_sprites(self._to_move)
            return
        self.copied, self.tool = clipboard.read_tiles(text), "select"
        corner = self.pointed_cell() or (self.grid_editor.selection or self.view.cells)[:2]
        self.grid_editor.paste(self.copied, self.grid_editor.place_for(self.copied, corner)[:2])

    def _move_sprites(self, source: Rect) -> None:
        target = navigator.placed(source, *self.context.sprites[:2])
        area, common = self.grid_editor.selection or Rect(0, 0, 128, 32), source.within(target)
        reaches_shared = max(source.y, target.y) + source.height > 8
        if common.width and common.height:
            self.notice = "choose a place that is clear of the sprites themselves"
        elif source.holds(0, 0) or target.holds(0, 0):
            self.notice = "sprite 0 stays where it is: on the map it means an empty cell"
        elif reaches_shared and area.y + area.height > 32:
            self.notice = "sprites from 128 on are map rows 32-63: select only rows above those"
        else:
            self._to_move, self.context.sprites = None, target
            rom = with_sprites_swapped(self.rom, source, target, area)
            self.context.shared.guard(
                SPRITES if reaches_shared else MAP, self.rom, rom, self.change
            )

    def draw(self, sheet: Sheet) -> None:
        tiles = self.cells_to_show()
        self.draw_tools(sheet)
        self._draw_canvas(sheet, tiles)
        if not self.is_large:
            self._navigator.draw(sheet, self.context.sprites.scaled(8))
            self._draw_overview(sheet, tiles)
        facts = {}
        if point := self.pointed_cell():
            x, y = point
            facts = {"x": str(x), "y": str(y), "screen": f"{x // _SCREEN},{y // _SCREEN}"}
            facts["tile"] = navigator.spelt(int(self.grid_editor.cells[y, x]), self.context.in_hex)
        if self.brush.size > 1:
            facts["brush"] = "{1}x{0}".format(*self.brush.shape)
        self.draw_facts(sheet, facts)

    def _draw_canvas(self, sheet: Sheet, tiles: Cells) -> None:
        view, scale = self.view, self.scale
        shown = _sprites_at(self.rom[: at.PICTURE_SIZE], self.context.palette, scale)[
            tiles[view.cells.slices]
        ]
        picture = shown.swapaxes(1, 2).reshape(len(shown) * scale, -1)
        part = picture[view.top % scale :, view.left % scale :]
        if self.shows_grid and scale >= 13:
            part[-view.top % scale :: scale, -view.left % scale :: scale] = theme.GREY
        sheet.blit(view.box.x, view.box.y, part[: view.box.height, : view.box.width])
        if self.shows_grid:
            view.rule(sheet, _SCREEN, theme.BLUE)
        if self.context.in_hex and scale >= 16:
            self._draw_numbers(sheet, tiles)
        self.draw_marks(sheet)

    def _draw_numbers(self, sheet: Sheet, tiles: Cells) -> None:
        view = self.view
        for y, x in np.argwhere(tiles[view.cells.slices]).tolist():
            cell = Rect(x, y, 1, 1).moved(*view.cells[:2])
            box = view.box_of(cell)
            if min(box.width, box.height) >= 15:
                sheet.fill(box._replace(width=15, height=13), theme.WELL)
                sheet.text(box.x + 1, box.y, f"{tiles[cell.y, cell.x]:02x}")

    def _draw_overview(self, sheet: Sheet, tiles: Cells) -> None:
        box = self.overview
        scale = box.width // 128
        sheet.heading(box, "whole map", "8x4 screens")
        colours = _sprite_colours(self.rom[: at.PICTURE_SIZE], self.context.palette)
        whole = View(sheet.picture(box.x, box.y, colours[tiles], scale), scale, 0, 0)
        whole.rule(sheet, _SCREEN, theme.EDGE)
        if self.context.remarks().shared is SPRITES:
            navigator.cover(sheet, box, "sprites 128-255")
        sheet.outline(whole.box_of(self.view.cells), theme.WHITE)
        sheet.fill(Box(box.right + 3, box.y + 32 * scale, 2, 32 * scale), theme.PINK)
        sheet.tip_at(box, "Click a screen, or drag. Rows 32-63 are also sprites 128-255.")
        sheet.on_drag(box, functools.partial(self._drag_overview, whole))

    def _drag_overview(self, whole: View, drag: Drag) -> None:
        """A click puts that screen in the middle."""
        cell, box = whole.cell_at(drag.x, drag.y), self.view.box
        if drag.began:
            self._pressed = cell
        if cell == self._pressed:
            cell = cell[0] // _SCREEN * _SCREEN + 8, cell[1] // _SCREEN * _SCREEN + 8
        self.pan_to(cell[0] * self.scale - box.width // 2, cell[1] * self.scale - box.height // 2)


@functools.lru_cache(maxsize=2)
def _sprites_at(data: bytes, palette: bytes, side: int) -> Pixels:
    """Sprite 0 is blank, as `map()` leaves it."""
    sources = (2 * np.arange(side) + 1) * 4 // side
    sprites = art.by_sprite(colours_of(palette).take(SPRITES.read(data)))[:, sources][:, :, sources]
    sprites[0] = 0
    return np.ascontiguousarray(sprites)


@functools.lru_cache(maxsize=1)
def _sprite_colours(data: bytes, palette: bytes) -> Pixels:
    """Each one's light, spread over it. A plain mean would lose the sparse ones."""
    levels = theme.unpacked(_sprites_at(data, palette, 8)).reshape(256, 64, 3).astype(float)
    return theme.packed(np.sqrt((levels**2).mean(axis=1)))
