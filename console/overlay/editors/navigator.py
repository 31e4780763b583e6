"""The whole sheet, for choosing sprites, and the flags of those that are chosen."""

import functools
from collections.abc import Callable

import numpy as np

from console.overlay.editors.page import EditorPage, colours_of
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Drag, Sheet
from console.overlay.widgets.typeface import width
from console.workshop.grids import ALL_SPRITES, MAP, SPRITES, Rect, flags_of, with_flags


def sheet_box(body: Box) -> Box:
    """Where the whole sheet goes: at the top right, and larger if there is room."""
    side = 384 if body.width >= 960 and body.height >= 752 else 256
    return Box(body.right - side, body.y + 43, side, side)


def flags_box(body: Box) -> Box:
    above = sheet_box(body)
    return Box(above.x, above.bottom + 8, above.width, 20)


def first_of(sprites: Rect) -> int:
    return sprites.y * 16 + sprites.x


def placed(sprites: Rect, x: int, y: int) -> Rect:
    """As near to there as it fits."""
    x, y = min(max(x, 0), 16 - sprites.width), min(max(y, 0), 16 - sprites.height)
    return sprites._replace(x=x, y=y)


def stepped(sprites: Rect, step: int, by_rows: bool = False) -> Rect:
    """To the next block of the same size, or the one before, as one reads."""
    x = sprites.x + step * sprites.width
    if not by_rows and 0 <= x <= 16 - sprites.width:
        return sprites._replace(x=x)
    y = sprites.y + step * sprites.height
    if not 0 <= y <= 16 - sprites.height:
        return sprites
    return placed(sprites, sprites.x if by_rows else 0 if step > 0 else 16, y)


def spelt(number: int, in_hex: bool) -> str:
    return f"{number:#04x}" if in_hex else str(number)


def flag_label(names: dict[int, str], flag: int) -> str:
    """A lamp has room for four letters. Names that begin alike end in their flag's number."""
    label = names.get(flag, str(flag))[:4]
    is_shared = [name[:4] for name in names.values()].count(label) > 1
    return f"{label[:3]}{flag}" if is_shared else label


def cover(sheet: Sheet, box: Box, use: str) -> None:
    """The lower half of a picture of the sheet or the map, which would show only noise."""
    lower = box._replace(y=box.y + box.height // 2, height=box.height // 2)
    sheet.fill(lower, theme.WELL)
    sheet.text(lower.x + 8, lower.y + 8, f"in use as {use}", theme.FAINT)


class Navigator:
    """A drag chooses a block. A click keeps the block's size if `keeps_size`."""

    def __init__(self, page: EditorPage, choose: Callable[[Rect], None], keeps_size: bool) -> None:
        self._page, self._choose, self._keeps_size = page, choose, keeps_size
        self._start, self._has_moved = (0, 0), False

    def draw(self, sheet: Sheet, marked: Rect) -> None:
        """`marked` is in pixels."""
        context, box = self._page.context, sheet_box(self._page.body)
        side = box.width // 16
        sprites, number = context.sprites, spelt(first_of(context.sprites), context.in_hex)
        size = f"{sprites.width}x{sprites.height}" * (sprites[2:] != (1, 1))
        sheet.heading(box, f"sprite {number}", size, theme.YELLOW)
        colours = colours_of(context.palette)
        pixels = (
            colours.take(SPRITES.read(self._page.rom)).repeat(side // 8, 0).repeat(side // 8, 1)
        )
        corners = pixels[::side, ::side]
        corners[corners == colours[0]] = theme.GREY
        sheet.picture(box.x, box.y, pixels)
        if context.remarks().shared is MAP:
            cover(sheet, box, "map rows 32-63")
        sheet.fill(Box(box.right + 3, box.y + 8 * side, 2, 8 * side), theme.PINK)
        if cell := sheet.pointed(box, side, side):
            sheet.outline(_place(box, Rect(*cell, 1, 1).scaled(8)), theme.DIM)
            pointed = spelt(cell[1] * 16 + cell[0], context.in_hex)
            sheet.text_before(box.right, box.y - 17, pointed, theme.DIM)
            shared = " From 128 on they are also map rows 32-63." * (cell[1] >= 8)
            sheet.tip = f"Drag to choose several sprites.{shared}"
        sheet.outline(_place(box, marked).grown(1), theme.WHITE)
        sheet.outline(_place(box, marked).grown(2), theme.WELL)
        sheet.on_drag(box, self._drag)
        self._draw_flags(sheet)

    def _drag(self, drag: Drag) -> None:
        box = sheet_box(self._page.body)
        side = box.width // 16
        cell = (drag.x - box.x) // side, (drag.y - box.y) // side
        if drag.began:
            self._start, self._has_moved = cell, self._page.shift
        self._has_moved |= cell != self._start
        if self._keeps_size and not self._has_moved:
            self._choose(placed(self._page.context.sprites, *cell))
        else:
            self._choose(Rect.between(self._start, cell).within(ALL_SPRITES))

    def _draw_flags(self, sheet: Sheet) -> None:
        chosen = flags_of(self._page.rom, self._page.context.sprites)
        names = self._page.context.remarks().flag_names
        row = flags_box(self._page.body)
        pitch = row.width // 8
        for flag, colour in enumerate(theme.RAINBOW):
            lamp, have = row._replace(x=row.x + flag * pitch, width=pitch - 1), chosen >> flag & 1
            sheet.fill(lamp, colour if have.all() else theme.BAR)
            sheet.outline(lamp, colour if have.any() else theme.EDGE)
            label = flag_label(names, flag)
            x = lamp.x + (lamp.width - width(label) + 2) // 2
            sheet.text(x, lamp.y + 3, label, theme.WELL if have.all() else colour, lamp.right)
            sheet.on_click(lamp, functools.partial(self._turn_flag, flag))
            name = names.get(flag, f'a comment such as "-- @flag {flag} solid" would name it')
            sheet.tip_at(lamp, f"fget(n,{flag}): {name}")

    def _turn_flag(self, flag: int) -> None:
        rom, sprites = self._page.rom, self._page.context.sprites
        flags = flags_of(rom, sprites)
        bit = np.uint8(1 << flag)
        all_have = (flags & bit).all()
        self._page.change(with_flags(rom, sprites, flags ^ bit if all_have else flags | bit))


def _place(box: Box, pixels: Rect) -> Box:
    return Box(*pixels.scaled(box.width // 128).moved(box.x, box.y))
