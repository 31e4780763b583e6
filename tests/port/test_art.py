import random
import struct
import zlib

import pytest
from PIL import Image

from console.cartridge.cart import Cart
from console.port import art

RED, GREEN, BLACK, PEACH = (255, 0, 77), (0, 228, 54), (0, 0, 0), (255, 157, 129)


def cart_with(changes):
    rom = bytearray(Cart().rom)
    for address, byte in changes.items():
        rom[address] = byte
    return Cart(rom=bytes(rom))


@pytest.fixture
def saved(tmp_path):
    def saved(picture):
        picture.save(tmp_path / "art.png")
        return tmp_path / "art.png"

    return saved


def test_the_low_nibble_is_the_left_pixel():
    sheet = art.sprite_sheet(cart_with({64 + 1: 0xB8})).convert("RGB")
    assert [sheet.getpixel((x, 1)) for x in (1, 2, 3)] == [BLACK, RED, GREEN]


def test_the_map_has_both_halves_and_skips_sprite_0():
    cart = cart_with({0: 0x0B, 8 * 64 + 4: 0x08, 0x2000 + 128 + 2: 17, 0x1000 + 3: 17})
    picture = art.whole_map(cart).convert("RGB")
    assert picture.size == (1024, 512)
    assert picture.getpixel((16, 8)) == picture.getpixel((24, 256)) == RED
    assert sorted(picture.getcolors()) == [(2, RED), (1024 * 512 - 2, BLACK)]


@pytest.mark.parametrize("mode", ["P", "RGB", "RGBA"])
@pytest.mark.parametrize("scale", [1, 3])
def test_an_exported_sheet_comes_back(saved, mode, scale):
    cart = cart_with(dict(enumerate(random.Random(0).randbytes(0x2000))))
    sheet = art.sprite_sheet(cart).resize((128 * scale, 128 * scale)).convert(mode)
    picture, fitted, _ = art.read_art(saved(sheet), 16)
    assert (art.with_sprites(Cart(), picture, (0, 0)), fitted) == (cart, 0)


def test_colours_are_fitted_and_only_a_label_has_all_32(saved):
    picture = Image.new("RGBA", (3, 1))
    picture.putdata([(250, 10, 70, 255), (*GREEN, 0), (*PEACH, 255)])
    for colours, wanted, fitted in [(16, [8, 0, 14], 2), (32, [8, 0, 31], 1)]:
        found = art.read_art(saved(picture), colours)
        assert (list(found.picture.tobytes()), found.fitted) == (wanted, fitted)


def test_a_small_picture_leaves_the_rest(saved):
    picture = art.read_art(saved(Image.new("RGB", (1, 1), RED)), 16).picture
    assert art.with_sprites(cart_with({64: 0x33}), picture, (1, 1)) == cart_with({64: 0x83})
    assert art.with_label(Cart(label=b"\1" * 128 * 128), picture, (1, 0)).label[:3] == b"\1\x08\1"


def test_a_wide_picture_is_cut(saved):
    wide = Image.new("RGB", (200, 100))
    wide.paste(RED, (127, 99, 200, 100))
    picture, _, size = art.read_art(saved(wide), 16)
    assert size == (200, 100)
    assert art.with_sprites(Cart(), picture, (0, 0)) == cart_with({100 * 64 - 1: 0x80})


def raw_png(depth, kind, samples, extra):
    """One row of two pixels, in forms that Pillow reads but does not write."""
    bits = "".join(f"{sample:0{depth}b}" for sample in samples)
    bits += "0" * (-len(bits) % 8)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", 2, 1, depth, kind, 0, 0, 0),
        **extra,
        b"IDAT": zlib.compress(b"\0" + int(bits, 2).to_bytes(len(bits) // 8, "big")),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))
        for name, body in chunks.items()
    )


def wide(colour):
    return [level * 257 for level in colour]


def clear(*samples):
    return {b"tRNS": struct.pack(f">{len(samples)}H", *samples)}


PALETTE = {b"PLTE": bytes(RED + GREEN), b"tRNS": b"\xff\0"}


@pytest.mark.parametrize(
    ("depth", "kind", "samples", "extra", "colours"),
    [
        (16, 0, [0x5F00, 0xFFFF], {}, [5, 7]),
        (16, 0, [0x5F00, 0x5F01], clear(0x5F01), [5, 0]),
        (8, 0, [0x5F, 0xFF], clear(0xFF), [5, 0]),
        (4, 0, [6, 15], clear(15), [5, 0]),
        (2, 0, [1, 3], clear(3), [5, 0]),
        (1, 0, [1, 0], {}, [7, 0]),
        (1, 0, [1, 0], clear(1), [0, 0]),
        (8, 2, RED + GREEN, clear(*GREEN), [8, 0]),
        (16, 2, [*wide(RED), 0, 0xE400, 0x3600], clear(0, 0xE400, 0x3600), [8, 0]),
        *((depth, 3, [0, 1], PALETTE, [8, 0]) for depth in (1, 2, 4, 8)),
        (8, 4, [0x5F, 255, 255, 0], {}, [5, 0]),
        (16, 4, [0x5F00, 0xFFFF, 0xFFFF, 0xFF], {}, [5, 0]),
        (8, 6, [*RED, 255, *GREEN, 0], {}, [8, 0]),
        (16, 6, wide([*RED, 255, *GREEN, 0]), {}, [8, 0]),
    ],
)
def test_every_kind_of_png(tmp_path, depth, kind, samples, extra, colours):
    (tmp_path / "art.png").write_bytes(raw_png(depth, kind, samples, extra))
    assert list(art.read_art(tmp_path / "art.png", 16).picture.tobytes()) == colours
