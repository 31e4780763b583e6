"""The draw state, decoded: palettes, clip, camera, pen and fill pattern."""

import numpy as np

from console.hardware import memory_map as at
from console.hardware.memory import Memory
from console.hardware.video import registers
from console.overlay.art import shown_colour
from console.overlay.widgets import theme
from console.overlay.widgets.sheet import Box, Sheet
from console.overlay.widgets.typeface import LINE

HEIGHT = 124
_SWATCH, _NAMES = 19, 84
_CHEQUERS = np.add.outer(*[np.arange(_SWATCH - 1) // 3] * 2) % 2 == 0
_PATTERN_FLAGS = {
    registers.SEE_THROUGH: "see-through",
    registers.ON_SPRITES: "sprites",
    registers.ON_SHAPES: "secondary",
}


def draw(sheet: Sheet, memory: Memory, box: Box) -> None:
    """As the cart has left it, which between frames is at the end of _draw."""
    sheet.heading(box, "draw state", f"{at.DRAW_STATE:#06x}")
    sheet.well(box)
    _draw_palettes(sheet, memory, box.x + 8, box.y + 4)
    _draw_clip(sheet, memory, box.x + 412, box.y + 8)
    _draw_pattern(sheet, memory, box.x + 412, box.y + 84)


def _draw_palettes(sheet: Sheet, memory: Memory, x: int, y: int) -> None:
    """A row's colours sit under those that they stand for."""
    rows = {
        "colour": bytes(range(16)),
        "drawn as": bytes(entry & 15 for entry in memory.read(at.DRAW_PALETTE, 16)),
        "shown as": memory.read(at.DISPLAY_PALETTE, 16),
        "secondary": memory.read(at.SECONDARY_PALETTE, 16),
    }
    for row, (name, entries) in enumerate(rows.items()):
        top = y + 4 + row * (_SWATCH + 3)
        sheet.text(x, top + 2, name, theme.DIM)
        for colour, entry in enumerate(entries):
            swatch = Box(x + _NAMES + colour * _SWATCH, top, _SWATCH - 1, _SWATCH - 1)
            _draw_swatch(sheet, swatch, entry, paired=name == "secondary")
            if name == "drawn as" and memory.byte(at.DRAW_PALETTE + colour) > 15:
                sheet.fill(swatch, theme.WELL)
                sheet.stencil(swatch.x, top, _CHEQUERS, theme.GREY)
    clear = [str(n) for n, entry in enumerate(memory.read(at.DRAW_PALETTE, 16)) if entry > 15]
    y += 4 * (_SWATCH + 3) + 10
    sheet.text(x, y, "transparent", theme.DIM)
    sheet.text(x + _NAMES + 5, y, " ".join(clear) or "none")


def _draw_swatch(sheet: Sheet, box: Box, entry: int, paired: bool) -> None:
    colour = shown_colour(entry & 15 if paired else entry)
    sheet.fill(box, colour or theme.BAR)
    sheet.fill(box.grown(-1), colour)
    if paired:
        sheet.fill(box._replace(x=box.x + 9, width=box.width - 9), shown_colour(entry >> 4))
    else:
        label = f"{entry & 0x8F:x}"
        ink = theme.WELL if colour >> 8 & 0xFF > 0x90 else theme.WHITE
        sheet.text(box.x + 9 - 7 * len(label) // 2, box.y + 2, label, ink)


def _draw_clip(sheet: Sheet, memory: Memory, x: int, y: int) -> None:
    left, top, right, bottom = (min(edge, 128) for edge in memory.read(at.CLIP_LEFT, 4))
    wide, high = max(right - left, 0), max(bottom - top, 0)
    sheet.well(Box(x, y, 64, 64))
    clip = Box(x + left // 2, y + top // 2, -(-wide // 2), -(-high // 2))
    sheet.fill(clip, theme.BAR)
    sheet.outline(clip, theme.BLUE)
    facts = {
        "clip  ": f"{left},{top} {wide}x{high}",
        "camera": f"{memory.word(at.CAMERA_X)},{memory.word(at.CAMERA_Y)}",
        "cursor": f"{memory.byte(at.CURSOR_X)},{memory.byte(at.CURSOR_Y)}",
        "pen   ": f"{memory.byte(at.PEN) & 15}, second {memory.byte(at.PEN) >> 4}",
    }
    for row, (name, value) in enumerate(facts.items()):
        sheet.fact(x + 74, y + row * (LINE + 3), name, value)


def _draw_pattern(sheet: Sheet, memory: Memory, x: int, y: int) -> None:
    bits, flags = memory.word(at.PATTERN) & 0xFFFF, memory.byte(at.PATTERN_FLAGS)
    tile = (bits >> np.arange(15, -1, -1) & 1).reshape(4, 4)
    sheet.picture(x, y, np.array([theme.GREY, theme.WELL], np.uint32)[np.tile(tile, (2, 4))], 4)
    sheet.fact(x + 74, y, "fillp ", f"{bits:#06x}")
    names = " ".join(name for flag, name in _PATTERN_FLAGS.items() if flags & flag)
    sheet.text(x + 74, y + LINE + 3, names, theme.DIM)
