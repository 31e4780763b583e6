"""A cart's sprites, map and label as pictures, and pictures as sprites or a label."""

import math
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from console.cartridge.cart import Cart, FormatError
from console.cartridge.pictures import decode_png, paint
from console.errors import FileError
from console.hardware import memory_map
from console.hardware.palette import COLOURS
from console.hardware.video.display import unpacked
from console.host.files import read_file

SIDE = 128
MAX_FILE_SIZE = 32 << 20


class Art(NamedTuple):
    """A picture in the console's colours, and how many of its pixels had to be fitted to them."""

    picture: Image.Image
    fitted: int


def sprite_sheet(cart: Cart) -> Image.Image:
    return paint(unpacked(cart.rom[: memory_map.PICTURE_SIZE]).tobytes(), SIDE)


def whole_map(cart: Cart) -> Image.Image:
    """All 64 rows. Sprite 0 is left out, as `map()` leaves it."""
    rom, sheet = cart.rom, sprite_sheet(cart)
    cells = rom[memory_map.MAP : memory_map.FLAGS] + rom[memory_map.SHARED : memory_map.MAP]
    picture = paint(bytes(len(cells) * 64), SIDE * 8)
    for cell, sprite in enumerate(cells):
        if sprite:
            left, top = sprite % 16 * 8, sprite // 16 * 8
            tile = sheet.crop((left, top, left + 8, top + 8))
            picture.paste(tile, (cell % SIDE * 8, cell // SIDE * 8))
    return picture


def read_art(path: Path, colours: int) -> Art:
    """A picture of up to 128x128, or a multiple of that, in the first so many of the colours."""
    try:
        picture = decode_png(read_file(path, MAX_FILE_SIZE))
    except FormatError as error:
        raise FileError(f"{path}: {error}") from None
    if picture.width == picture.height and picture.width % SIDE == 0:
        picture = picture.resize((SIDE, SIDE), Image.Resampling.NEAREST)
    if max(picture.size) > SIDE:
        size = f"{picture.width}x{picture.height}"
        raise FileError(f"{path}: is {size} pixels; it must be within 128x128, or a multiple of it")
    levels = picture.tobytes()
    pixels = [
        tuple(levels[at : at + 3]) if levels[at + 3] >= 128 else COLOURS[0]
        for at in range(0, len(levels), 4)
    ]
    nearest = {pixel: _nearest(pixel, colours) for pixel in set(pixels)}
    fitted = sum(COLOURS[nearest[pixel]] != pixel for pixel in pixels)
    return Art(paint(bytes(nearest[pixel] for pixel in pixels), picture.width), fitted)


def with_sprites(cart: Cart, picture: Image.Image, corner: tuple[int, int]) -> Cart:
    sheet = sprite_sheet(cart)
    sheet.paste(picture, corner)
    colours = sheet.tobytes()
    packed = bytes(
        left | right << 4 for left, right in zip(colours[::2], colours[1::2], strict=True)
    )
    return replace(cart, rom=packed + cart.rom[len(packed) :])


def with_label(cart: Cart, picture: Image.Image, corner: tuple[int, int]) -> Cart:
    label = paint(cart.label or bytes(SIDE * SIDE), SIDE)
    label.paste(picture, corner)
    return replace(cart, label=label.tobytes())


def _nearest(pixel: tuple[int, ...], colours: int) -> int:
    return min(range(colours), key=lambda index: math.dist(pixel, COLOURS[index]))
