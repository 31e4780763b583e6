"""The cartridge that a .p8.png shows: a little gatehouse, with the label as its gate.

Only the label's place is fixed, since the console reads it back from there. Every pixel is opaque:
tools that clean up transparent pixels would wipe the bytes hidden in them.
"""

from PIL import Image, ImageDraw

from console.cartridge.cart import Cart
from console.cartridge.pictures import paint
from console.hardware.font import GLYPHS
from console.hardware.palette import COLOURS

Colour = tuple[int, int, int]

SIZE = (160, 205)
_LEFT, _TOP, _RIGHT, _BOTTOM = _LABEL_BOX = (16, 24, 144, 152)
_TITLE_WIDTH = 124

# None of these is a colour of the console, which is how a cart with no label is told apart.
_NIGHT = (12, 12, 24)
_MORTAR = (36, 40, 68)
_STONE = (56, 64, 100)
_LIT_STONE = (88, 100, 144)
_SHADOW = (24, 24, 44)
_GOLD = (236, 180, 72)
_DARK_GOLD = (156, 104, 44)
_PAPER = (244, 232, 208)
_FADED_INK = (116, 92, 84)


def draw_cartridge(cart: Cart) -> Image.Image:
    picture = Image.new("RGBA", SIZE, _NIGHT)
    pen = ImageDraw.Draw(picture)
    _draw_wall(pen)
    _draw_plate(pen, (_LEFT, _TOP, _RIGHT - 1, _BOTTOM - 1), _SHADOW)
    if cart.label:
        paste_label(picture, cart.label)
    else:
        _draw_portcullis(pen)
    _draw_plate(pen, (54, 11, 105, 17), _SHADOW)
    _draw_text(pen, b"pico-8 cart", 12, _GOLD)
    _draw_plate(pen, (_LEFT, 160, _RIGHT - 1, 181), _PAPER)
    top = 164 if len(cart.title) > 1 else 168
    for row, (line, ink) in enumerate(zip(cart.title, (_SHADOW, _FADED_INK), strict=False)):
        _draw_text(pen, line, top + 9 * row, ink)
    _draw_contacts(pen)
    return picture


def paste_label(picture: Image.Image, label: bytes) -> None:
    picture.paste(paint(label, 128), _LABEL_BOX)


def find_label(picture: Image.Image) -> bytes | None:
    """The label, unless most of its place is in other colours than the console's."""
    known = {bytes(level & ~3 for level in colour): index for index, colour in enumerate(COLOURS)}
    levels = picture.crop(_LABEL_BOX).convert("RGB").point(lambda level: level & ~3).tobytes()
    found = [known.get(levels[at : at + 3]) for at in range(0, len(levels), 3)]
    return bytes(index or 0 for index in found) if found.count(None) < len(found) // 2 else None


def _draw_wall(pen: ImageDraw.ImageDraw) -> None:
    pen.rectangle((3, 8, 156, 190), _MORTAR)
    for course, top in enumerate(range(8, 190, 7)):
        for left in range(3 - course % 2 * 7, 157, 14):
            _draw_stone(pen, max(left, 3), top, min(left + 12, 156), top + 5)
    for left in range(3, 157, 28):
        _draw_stone(pen, left, 2, left + 12, 7)


def _draw_stone(pen: ImageDraw.ImageDraw, left: int, top: int, right: int, bottom: int) -> None:
    pen.rectangle((left, top, right, bottom), _STONE)
    pen.line((left, top, right, top), _LIT_STONE)


def _draw_plate(pen: ImageDraw.ImageDraw, box: tuple[int, int, int, int], fill: Colour) -> None:
    left, top, right, bottom = box
    pen.rounded_rectangle((left - 3, top - 3, right + 3, bottom + 3), 2, _SHADOW)
    pen.rectangle((left - 2, top - 2, right + 2, bottom + 2), _DARK_GOLD)
    pen.line((left - 2, bottom + 1, left - 2, top - 2, right + 2, top - 2), _GOLD)
    pen.rectangle((left - 1, top - 1, right + 1, bottom + 1), fill, _NIGHT)


def _draw_portcullis(pen: ImageDraw.ImageDraw) -> None:
    for top in range(_TOP + 10, _BOTTOM - 20, 20):
        pen.rectangle((_LEFT, top, _RIGHT - 1, top + 2), _MORTAR)
    for left in range(_LEFT + 6, _RIGHT, 16):
        pen.rectangle((left, _TOP, left + 3, _BOTTOM - 14), _STONE)
        pen.line((left, _TOP, left, _BOTTOM - 14), _LIT_STONE)
        pen.rectangle((left + 1, _BOTTOM - 13, left + 2, _BOTTOM - 10), _LIT_STONE)


def _draw_contacts(pen: ImageDraw.ImageDraw) -> None:
    pen.rectangle((19, 191, 140, 202), _MORTAR)
    for left in range(22, 138, 8):
        pen.rectangle((left, 193, left + 3, 202), _GOLD)
        pen.line((left, 193, left + 3, 193), _DARK_GOLD)


def _draw_text(pen: ImageDraw.ImageDraw, text: bytes, top: int, ink: Colour) -> None:
    """One centred line, or as much of it as fits."""
    points: list[tuple[int, int]] = []
    width = 0
    for character in text:
        advance = 8 if character >= 128 else 4
        if width + advance > _TITLE_WIDTH:
            break
        rows = GLYPHS[character * 8 : character * 8 + 5] if character >= 16 else b""
        points += [(width + x, y) for y, row in enumerate(rows) for x in range(8) if row >> x & 1]
        width += advance
    pen.point([((SIZE[0] - width + 2) // 2 + x, top + y) for x, y in points], ink)
