"""A cart's sprites, map and label as pictures, and pictures as sprites or a label."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from console.cartridge.cart import Cart
from console.cartridge.pictures import paint
from console.hardware import memory_map
from console.hardware.palette import COLOURS
from console.hardware.video.display import unpacked
from console.host.pictures import fit, read_png

SIDE = 128


class Art(NamedTuple):
    """A picture in the console's colours, and how many of its pixels had to be fitted to them."""

    picture: Image.Image
    fitted: int
    whole_size: tuple[int, int]  # before it was cut to 128x128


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
    """In the first so many of the colours. An enlarged 128x128 is shrunk, and others are cut."""
    picture = read_png(path)
    if picture.width == picture.height and picture.width % SIDE == 0:
        picture = picture.resize((SIDE, SIDE), Image.Resampling.NEAREST)
    nearest, fitted = fit(picture, COLOURS[:colours])
    return Art(paint(nearest.tobytes(), nearest.shape[1]), fitted, picture.size)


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
