"""What an edit does not touch stays as it was."""

import io
import random
from dataclasses import replace

import pytest
from PIL import Image

from console.cartridge.cart import Cart
from console.cartridge.png import read_png, write_png
from console.cartridge.text import read_p8, write_p8

UNTIDY = (
    b"\xef\xbb\xbfpico-8 cartridge // mine\r\nversion 41\r\na note\r\n"
    b"__music__ \r\n00 41424344 -- intro\r\n"
    b"__lua__\r\nx=1\ny=2\r\n"
    b"__gfx__\r\n1A00\r\n\r\n  22 33\r\n-- the hero\r\n"
    b"__mine__\r\nzz\r\n"
    b"__map__\r\n01"
)


def poked(cart, changes):
    rom = bytearray(cart.rom)
    for address, byte in changes.items():
        rom[address] = byte
    return replace(cart, rom=bytes(rom))


@pytest.mark.parametrize(
    ("changes", "old", "new"),
    [
        ({}, b"", b""),
        ({1: 0xCB}, b"1A00", b"1ABC"),
        ({65: 0x54}, b"22 33", b"22 45"),
        ({2: 0x07}, b"1A00", b"1A007".ljust(128, b"0")),
        ({128: 0x07}, b"22 33", b"22 33\r\n" + b"7".ljust(128, b"0")),
        ({0x3100: 0x81}, b"00 41", b"01 01"),
        ({0x2080: 0x07}, b"\n01", b"\n01\r\n" + b"07".ljust(256, b"0")),
        ({0x3000: 7}, b"__mine", b"__gff__\r\n" + b"07".ljust(256, b"0") + b"\r\n__mine"),
    ],
    ids=["none", "digits", "spaced", "longer", "new row", "music", "at the end", "new section"],
)
def test_only_what_changed_is_written(changes, old, new):
    assert write_p8(poked(read_p8(UNTIDY), changes)) == UNTIDY.replace(old, new)


def test_rows_under_a_comment_are_rows_and_parked_code_is_not():
    text = (
        b"pico-8 cartridge\n__gfx__\n-- hero\n11\n -- foe\n22\n-- old\nx=1\n33\n__map__\n--[[\nadd"
    )
    cart = read_p8(text)
    assert [cart.rom[address] for address in (0, 64, 128, 0x2000)] == [0x11, 0x22, 0, 0]
    assert write_p8(poked(cart, {64: 0x77})) == text.replace(b"22", b"77")


def test_new_code_and_a_new_version_leave_the_data():
    cart = replace(read_p8(UNTIDY), code=b"a=1\nb=2", version=42)
    wanted = UNTIDY.replace(b"x=1\ny=2", b"a=1\r\nb=2").replace(b"n 41", b"n 42")
    assert write_p8(cart) == wanted


@pytest.mark.parametrize("seed", range(25))
def test_any_edit_of_any_layout_is_read_back(seed):
    chance = random.Random(seed)
    text = b"pico-8 cartridge\n"
    for name in chance.choices(b"lua gfx label gff map sfx music x".split(), k=6):
        rows = [
            chance.randbytes(chance.choice([0, 1, 5, 200])).hex().encode()
            for _ in range(chance.choice([0, 2, 40]))
        ]
        text += b"\n".join([b"__%s__" % name, *rows, chance.choice([b"", b"-- note\n"])])
    text = text.replace(b"\n", chance.choice([b"\n", b"\r\n"]))[: chance.choice([None, -1])]
    text = text.removesuffix(b"\r")
    cart = read_p8(text)
    assert write_p8(cart) == text
    cart = poked(cart, {chance.randrange(0x4300): chance.randrange(256) for _ in range(60)})
    cart = replace(cart, label=chance.choice([cart.label, bytes([seed]) * 128 * 128]))
    assert read_p8(write_p8(cart)) == cart
    assert write_p8(cart).count(b"-- note") == text.count(b"-- note")


def test_a_png_keeps_its_own_picture():
    picture = Image.open(io.BytesIO(write_png(Cart())))
    red, *others = picture.split()
    red = red.point(lambda level: level & 3 | 200)
    Image.merge("RGBA", [red, *others]).save(file := io.BytesIO(), "PNG")
    cart = replace(poked(read_png(file.getvalue()), {0: 7}), label=b"\1" * 128 * 128)
    assert read_png(write_png(cart)) == cart
    assert Image.open(io.BytesIO(write_png(cart))).getpixel((5, 5))[0] & ~3 == 200
