"""Spoilt carts are read or refused, and nothing else."""

import contextlib
import random
import zlib
from pathlib import Path

import pytest
import spoiling

from console.cartridge.cart import Cart
from console.cartridge.compress import compress
from console.cartridge.formats import parse_cart
from console.cartridge.png import write_png
from console.cartridge.text import read_p8, write_p8
from console.errors import Gate8Error
from console.host.carts import read_source

INPUTS = 150 * spoiling.FUZZ
CODE = (
    b'-- a\n#include lib.lua\nfor i=1,9 do ?"\x8b\x97",i,i,i end --[[ b ]]\n-->8\nx=[=[c]=]\n' * 2
)
CART = Cart(
    rom=(b"\x5a" * 40).ljust(0x3000, b"\0") + b"\x5a" * 0x240 + Cart().rom[0x3240:], code=CODE
)
PIECES = [
    *(b"\n__%s__\n" % name for name in b"lua gfx label gff map sfx music meta:x".split()),
    *b"\r \0 \xff \xef\xb8\x8f [[ ]] -- ' \\ / .. :1 9999999999 -->8 \x1b".split(b" "),
    *(b"\n", b" ", b"\n#include ", b"\nversion ", b"\xff" * 20, bytes(20)),
]


def spoil(data, chance):
    return spoiling.spoil(data, chance, PIECES)


def spoil_a_chunk(data, chance):
    """The checksums are made right, or the PNG reader would look no further."""
    chunks, at = [], 8
    while at < len(data):
        size = int.from_bytes(data[at : at + 4], "big")
        chunks.append((data[at + 4 : at + 8], data[at + 8 : at + 8 + size]))
        at += size + 12
    index = chance.randrange(len(chunks))
    name, body = chunks[index]
    if name == b"IDAT" and chance.random() < 0.5:
        chunks[index] = name, zlib.compress(spoil(zlib.decompress(body), chance), 1)
    elif chance.random() < 0.7:
        chunks[index] = name, spoil(body, chance)
    else:
        name = chance.choice(b"tRNS PLTE zTXt iTXt iCCP acTL fcTL gAMA eXIf IHDR".split())
        chunks.insert(index, (name, spoil(b"gate8 outline\0\0\0\0\0\0\0", chance)))
    return data[:8] + b"".join(
        len(body).to_bytes(4, "big") + name + body + zlib.crc32(name + body).to_bytes(4, "big")
        for name, body in chunks
    )


@pytest.mark.parametrize(
    ("name", "sample", "change"),
    [
        ("a.p8", lambda: write_p8(CART), spoil),
        ("a.p8.rom", lambda: compress(CODE), spoil),
        ("old.p8.rom", lambda: b":c:\0\0\x5a\0\0" + b"\x0d\x0e\x00Z\x3c\x13" * 15, spoil),
        ("a.p8.png", lambda: write_png(read_p8(write_p8(CART))), spoil_a_chunk),
    ],
    ids=["text", "code", "old code", "png"],
)
def test_spoilt_carts(tmp_path, name, sample, change):
    (tmp_path / "lib.lua").write_text("y=2\n")
    chance, clean, read = random.Random(name), sample(), 0
    for _ in range(INPUTS):
        with contextlib.suppress(Gate8Error):
            cart = parse_cart(change(clean, chance), Path(name), bare=False)
            read += 1
            if b"\r" not in cart.code and b"__" not in cart.code:
                assert read_p8(write_p8(cart)) == cart
            read_source(cart, tmp_path / name, tmp_path).locate(1)
    assert 0 < read < INPUTS
