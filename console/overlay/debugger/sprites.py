"""The sprites page: the sheet with its flags, one sprite up close, and the draw state."""

import functools

import numpy as np

from console.debug.meanings import flag_list, located_map, map_cells
from console.debug.watching.targets import Sprite, Target
from console.hardware import memory_map as at
from console.overlay import art
from console.overlay.debugger import draw_state
from console.overlay.debugger.page import Context, DebugPage
from console.overlay.page import BODY
from console.overlay.widgets import theme
from console.overlay.widgets.scroller import ARROWS
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.theme import Pixels
from console.overlay.widgets.typeface import LINE

_ZOOM = 28


class SpritesPage(DebugPage):
    name = "sprites"
    shows_accesses = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.sprite = 1
        self.shows_flags = True
        self.marks_read = True
        self._pointed = self.sprite

    def lay_out(self) -> None:
        body, top = self.body, BODY.y + LINE + 3
        room = min(body.width - 8 * _ZOOM - 48, body.height - draw_state.HEIGHT - 44)
        self._side = room // 128 * 8  # of a sprite
        self.sprites = Box(body.x, top, 16 * self._side, 16 * self._side)
        left = min(body.right - 8 * _ZOOM, self.sprites.right + 92)
        self.close_up = Box(left, top, 8 * _ZOOM, 8 * _ZOOM)
        self._state = body._replace(y=body.bottom - draw_state.HEIGHT, height=draw_state.HEIGHT)

    def hints(self) -> dict[str, str]:
        return {
            "Arrows": "move",
            "0-7": "toggle a flag",
            "F": "show flags",
            "R": "mark those read",
            "Enter": "its bytes",
        }

    def go_to(self, place: int) -> None:
        self.sprite = place

    def subject(self, pointing: bool) -> Target:
        sprite = self._pointed if pointing else self.sprite
        return Sprite(sprite, self._address(sprite))

    def key(self, name: str, shift: bool) -> None:
        if name in ARROWS:
            self.sprite = self.sprite + ARROWS[name][0] + 16 * ARROWS[name][1] & 0xFF
        elif name == "enter":
            self.show("memory", self._address(self.sprite))

    def typed(self, character: str) -> None:
        if character in "01234567":
            self._toggle_flag(int(character))
        self.shows_flags ^= character == "f"
        self.marks_read ^= character == "r"

    def _toggle_flag(self, flag: int) -> None:
        address = at.FLAGS + self.sprite
        self.poke(address, self.machine.memory.byte(address) ^ 1 << flag)

    def _address(self, sprite: int) -> int:
        return self.machine.memory.sprites_start() + sprite // 16 * 512 + sprite % 16 * 4

    def draw(self, sheet: Sheet) -> None:
        memory = self.machine.memory
        pixels, start = art.sheet_pixels(art.sheet_bytes(memory)), memory.sprites_start()
        sheet.heading(self.sprites, "sheet", f"{start:#06x}")
        sheet.picture(self.sprites.x, self.sprites.y, pixels, self._side // 8)
        if self.marks_read:
            self._mark_read(sheet, start)
        if self.shows_flags:
            self._draw_flags(sheet)
        self._draw_margin(sheet, start)
        sheet.outline(self._cell(self.sprite).grown(1), theme.WHITE)
        sprite = self.sprite
        if cell := sheet.pointed(self.sprites, self._side, self._side):
            sprite = cell[1] * 16 + cell[0]
            sheet.outline(self._cell(sprite), theme.YELLOW)
            sheet.on_click(self.sprites, functools.partial(self.go_to, sprite))
        self._pointed = sprite
        self._draw_close_up(sheet, sprite, art.by_sprite(pixels)[sprite])
        draw_state.draw(sheet, memory, self._state)

    def _mark_read(self, sheet: Sheet, start: int) -> None:
        """A corner on each sprite that has lately been read."""
        read = self.activity.read[start : start + at.PICTURE_SIZE].reshape(16, 8, 16, 4)
        corner, shadow = np.tri(6, dtype=bool)[::-1], np.tri(8, dtype=bool)[::-1]
        for sprite in np.flatnonzero(read.max(axis=1).max(axis=2)).tolist():
            x, y, _, _ = self._cell(sprite)
            sheet.stencil(x, y, shadow, theme.WELL)
            sheet.stencil(x, y, corner, theme.READ)
        sheet.stencil(self.sprites.right - 38, BODY.y + 4, corner, theme.READ)
        sheet.text_before(self.sprites.right, BODY.y, "read", theme.DIM)

    def _draw_flags(self, sheet: Sheet) -> None:
        """Eight lamps along the foot of each sprite."""
        wide = self._side // 8
        lit = np.unpackbits(self.ram[at.FLAGS : at.MUSIC], bitorder="little").reshape(256, 8)
        for sprite, flag in np.argwhere(lit).tolist():
            cell = self._cell(sprite)
            lamp = Box(cell.x + flag * wide, cell.bottom - 5, wide, 4)
            sheet.fill(lamp._replace(y=lamp.y - 1, width=wide + 1, height=6), theme.WELL)
            sheet.fill(lamp, theme.RAINBOW[flag])

    def _draw_margin(self, sheet: Sheet, start: int) -> None:
        shared = start == at.SPRITES
        for row in range(16):
            colour = theme.PINK if shared and row >= 8 else theme.FAINT
            sheet.text(
                self.sprites.right + 9, self.sprites.y + row * self._side + 5, str(16 * row), colour
            )
        if shared:
            sheet.fill(
                Box(self.sprites.right + 3, self.sprites.y + 8 * self._side, 2, 8 * self._side),
                theme.PINK,
            )

    def _draw_close_up(self, sheet: Sheet, sprite: int, pixels: Pixels) -> None:
        box, address = self.close_up, self._address(sprite)
        sheet.heading(box, f"sprite {sprite}", f"{sprite:#04x}", theme.YELLOW)
        sheet.picture(box.x, box.y, pixels, _ZOOM)
        flags = self.machine.memory.byte(at.FLAGS + sprite)
        for flag, colour in enumerate(theme.RAINBOW):
            lamp = Box(box.x + flag * _ZOOM, box.bottom + 10, _ZOOM - 3, _ZOOM - 3)
            sheet.fill(lamp, colour if flags >> flag & 1 else theme.BAR)
            sheet.text(
                lamp.x + 9, lamp.y + 6, str(flag), theme.WELL if flags >> flag & 1 else colour
            )
            sheet.on_click(lamp, functools.partial(self._toggle_flag, flag))
        uses = np.count_nonzero(self.ram[map_cells(located_map(self.machine))] == sprite)
        facts = {
            "flags  ": flag_list(flags),
            "sheet  ": f"x {sprite % 16 * 8}, y {sprite // 16 * 8}",
            "address": f"{address:#06x}",
            "in map ": f"{uses} cell{'' if uses == 1 else 's'}",
        }
        for row, (name, value) in enumerate(facts.items()):
            sheet.fact(box.x, box.bottom + 44 + row * (LINE + 3), name, value)
        if at.SHARED <= address < at.MAP:
            row = 32 + (address - at.SHARED) // 128
            sheet.text(box.x, box.bottom + 122, f"shared: map rows {row}-{row + 3}", theme.PINK)

    def _cell(self, sprite: int) -> Box:
        (x, y, _, _), side = self.sprites, self._side
        return Box(x + sprite % 16 * side, y + sprite // 16 * side, side, side)
