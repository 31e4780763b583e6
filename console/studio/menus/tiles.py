"""How a cart or a folder looks on the shelf."""

import zlib

import numpy as np

from console.overlay.widgets.sheet import Box
from console.studio.menus.canvas import BLACK, MAUVE, NAVY, PLUM, WHITE, Canvas
from console.studio.menus.catalogue import Cover, Item

_PLAIN = (1, 3, 4, 5, 18, 19, 20, 28, 29)  # dark enough for white text


def draw_tile(canvas: Canvas, box: Box, item: Item, cover: Cover | None) -> None:
    """Draw one tile. A cart whose cover has not been read yet is left blank."""
    canvas.fill(box, NAVY)
    if item.is_folder:
        canvas.fill(Box(box.x + 24, box.y + 32, 32, 8), MAUVE)
        canvas.fill(Box(box.x + 24, box.y + 40, 80, 56), MAUVE)
        canvas.fill(Box(box.x + 24, box.y + 46, 80, 2), NAVY)
    elif cover and cover.fault:
        canvas.fill(box, PLUM)
        canvas.paragraph(box.grown(-4), cover.fault, WHITE)
    elif cover and cover.label:
        canvas.picture(box.x, box.y, np.frombuffer(cover.label, np.uint8).reshape(128, 128))
    elif cover:
        canvas.fill(box, _PLAIN[zlib.crc32(cover.title.encode(errors="replace")) % len(_PLAIN)])
        canvas.fill(box._replace(y=box.bottom - 14, height=4), BLACK)
        canvas.paragraph(box.grown(-8), cover.title, WHITE)
