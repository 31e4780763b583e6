import io
import random
import subprocess
import sys
import zlib
from dataclasses import replace

import pytest
from PIL import Image

from console.cartridge.cart import Cart
from console.cartridge.formats import MAX_FILE_SIZE, is_cart_name
from console.errors import CartError, FileError
from console.host.carts import read_cart, write_cart

HEADER = "pico-8 cartridge // http://www.pico-8.com\nversion 42\n"
SECTIONS = {
    "lua": '-- moat\n-- by ★\n\tif(btn(⬅️))?"ᶜ7あ"\n-->8\nx=1\n',
    "gfx": "1a".ljust(128, "0") + "\n" + "0" * 128 + "\n",
    "label": ("7v".ljust(128, "0") + "\n") * 128 + "\n",
    "gff": "0b".ljust(256, "0") + "\n" + "0" * 256 + "\n",
    "map": "00c1".ljust(256, "0") + "\n",
    "sfx": "01020304" + "3fa52".ljust(160, "0") + "\n",
    "music": "05 0102433f\n\n",
    "meta:notes/1": "any text, é\n\nat all\n",
}


def p8(names=SECTIONS):
    return (HEADER + "".join(f"__{name}__\n{SECTIONS[name]}" for name in names)).encode()


@pytest.fixture
def read(tmp_path):
    def read(data, name="cart.p8"):
        (tmp_path / name).write_bytes(data)
        return read_cart(tmp_path / name)

    return read


@pytest.fixture
def written(tmp_path):
    def written(cart, name):
        write_cart(tmp_path / name, cart)
        return (tmp_path / name).read_bytes()

    return written


def test_sections_land_where_the_memory_map_says(read):
    cart = read(p8())
    assert cart.code == b'-- moat\n-- by \x92\n\tif(btn(\x8b))?"\x0c7\x9a"\n-->8\nx=1'
    assert (cart.version, cart.first_line, cart.title) == (42, 4, [b"moat", b"by \x92"])
    assert (cart.rom[0], cart.rom[0x3000], cart.rom[0x2001]) == (0xA1, 0x0B, 0xC1)
    note = 0x3F | 2 << 6 | 5 << 9 | 2 << 12 | 1 << 15
    assert cart.rom[0x3200:0x3202] == note.to_bytes(2, "little")
    assert cart.rom[0x3240:0x3244] == bytes([1, 2, 3, 4])
    assert cart.rom[0x3100:0x3104] == bytes([0x81, 0x02, 0xC3, 0x3F])
    assert cart.label[:3] == bytes([7, 31, 0])


def test_missing_sections_leave_muted_music_and_the_usual_speed(read):
    cart = read(p8(["lua"]))
    assert cart.rom[0x31FC:0x3200] == bytes([0x41, 0x42, 0x43, 0x44])
    assert cart.rom[0x3200 + 68 + 65] == 16
    assert cart.label is None


def test_map_rows_past_31_are_the_shared_half(read):
    rows = b"00\n" * 32 + b"7f\n"
    assert read(p8(["lua"]) + b"__map__\n" + rows).rom[0x1000] == 0x7F


@pytest.mark.parametrize("names", [SECTIONS, ["lua"], ["gfx"], ["lua", "music"], []])
@pytest.mark.parametrize("by_way_of", ["cart.p8", "cart.p8.png"])
def test_a_p8_comes_back_byte_for_byte(read, written, names, by_way_of):
    cart = read(written(read(p8(names)), by_way_of), by_way_of)
    assert written(cart, "back.p8") == p8(names)


@pytest.mark.parametrize("comment", ["é".encode(), b"\x8b"], ids=["not P8SCII", "raw glyph"])
def test_unchanged_code_keeps_its_spelling(read, written, comment):
    data = p8().replace(b"moat", comment)
    assert written(read(data), "back.p8") == data


def test_new_sections_go_where_the_console_puts_them(read, written):
    whole = read(p8())
    cart = replace(
        read(p8(["lua", "gfx", "gff", "meta:notes/1"])), rom=whole.rom, label=whole.label
    )
    assert written(cart, "back.p8") == p8()


@pytest.mark.parametrize("name", ["a.p8", "a.p8.png", "a.p8.rom", "Été 2.P8.PNG"])
@pytest.mark.parametrize("seed", range(5))
def test_any_cart_comes_back(read, written, name, seed):
    chance = random.Random(seed)
    label = bytes(chance.choices(range(32), k=128 * 128)) if seed % 2 else None
    code = chance.randbytes(seed * 200).replace(b"\r", b"")
    cart = Cart(rom=chance.randbytes(0x4300), code=code, label=label)
    wanted = replace(cart, label=None) if name.endswith("rom") else cart
    assert read(written(cart, name), name) == wanted


AS_PEOPLE_SAVE_IT = {
    "CRLF": lambda data: data.replace(b"\n", b"\r\n"),
    "byte-order mark": lambda data: b"\xef\xbb\xbf" + data,
    "no last newline": lambda data: data[: data.index(b"\n\n__meta")],
    "upper-case digits": lambda data: data.replace(b"3fa", b"3FA").replace(b"7v", b"7V"),
    "short rows": lambda data: data.replace(b"0" * 120 + b"\n", b"\n"),
    "spaces after rows and headings": lambda data: data.replace(b"0\n", b"0 \n").replace(
        b"__\n", b"__ \n"
    ),
    "empty lines among rows": lambda data: data.replace(b"0\n", b"0\n\n"),
    "reordered": lambda _: p8(reversed(SECTIONS)),
    "an unknown section": lambda data: data.replace(b"__map__", b"__my_tool__\nzz\n__map__"),
    "a comment after the rows": lambda data: data.replace(b"__sfx__", b"--[[\nff\n]]\n__sfx__"),
}


@pytest.mark.parametrize("change", AS_PEOPLE_SAVE_IT)
def test_an_untidy_file_gives_what_the_clean_one_does(read, change):
    untidy = AS_PEOPLE_SAVE_IT[change](p8())
    assert untidy != p8()
    assert read(untidy) == read(p8())


def test_bare_lua(read):
    assert read("\ufeffx=1\r\n?'♥'\r\n".encode(), "a.LUA") == Cart(code=b"x=1\n?'\x87'")


def test_a_tiny_rom_is_code_and_a_short_one_is_padded(read):
    assert read(b"x=1", "a.p8.rom") == Cart(code=b"x=1")
    assert read(bytes(0x4300) + b"x=1", "a.p8.rom") == Cart(rom=bytes(0x4300), code=b"x=1")


def test_contents_count_for_more_than_the_name(read, written):
    cart = read(p8())
    assert read(p8(), "text.p8.png") == read(written(cart, "a.p8.png"), "picture.p8") == cart


def test_the_bytes_are_in_the_low_bits_as_argb(written):
    picture = Image.open(io.BytesIO(written(Cart(rom=b"\x1b" * 0x4300), "a.p8.png")))
    assert picture.size == (160, 205)
    assert [level & 3 for level in picture.getpixel((0, 0))] == [1, 2, 3, 0]
    assert picture.getchannel("A").getextrema()[0] >= 252


def test_the_title_is_drawn(written):
    def plate(code):
        picture = Image.open(io.BytesIO(written(Cart(code=code), "a.p8.png")))
        return picture.crop((16, 160, 144, 182)).point(lambda level: level & ~3).getcolors()

    assert [len(plate(code)) for code in (b"x=1", b"-- a", b"-- a\n-- b")] == [1, 2, 3]


def png(picture, **options):
    file = io.BytesIO()
    picture.save(file, "PNG", **options)
    return file.getvalue()


def test_a_png_that_was_encoded_again(read, written):
    cart = Cart(code=b"x=1")
    picture = Image.open(io.BytesIO(written(cart, "a.p8.png")))
    colours = [bytes(colour) for _, colour in picture.getcolors(256)]
    levels = picture.tobytes()
    indexes = bytes(colours.index(levels[at : at + 4]) for at in range(0, len(levels), 4))
    indexed = Image.frombytes("P", picture.size, indexes)
    indexed.putpalette(b"".join(colours), "RGBA")
    assert read(png(indexed), "b.p8.png") == read(png(picture, optimize=True), "b.p8.png") == cart


def claiming_size(data, side):
    chunk = b"IHDR" + side.to_bytes(4, "big") * 2 + data[24:29]
    return data[:12] + chunk + zlib.crc32(chunk).to_bytes(4, "big") + data[33:]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda picture: png(picture.resize((320, 410))), "320x410 pixels, so not a cart"),
        (lambda picture: png(picture.convert("RGB")), "no cart in it"),
        (lambda picture: png(picture.rotate(180).convert("LA")), "no cart in it"),
        (lambda picture: png(picture.convert("P")), "pixels were changed"),
        (lambda picture: png(Image.new("RGBA", picture.size)), "no cart in it"),
        (lambda picture: png(picture)[:900], "cut short"),
        (lambda picture: claiming_size(png(picture), 5000), "more than 2048 pixels"),
        (lambda picture: claiming_size(png(picture), 1 << 30), "more than 2048 pixels"),
        (lambda _: b"\xff\xd8\xff\xe0 a JPEG", "not a PNG"),
    ],
)
def test_a_spoilt_png_is_refused_with_the_cause(read, written, change, cause):
    picture = Image.open(io.BytesIO(written(Cart(rom=b"\x1b" * 0x4300), "a.p8.png")))
    with pytest.raises(FileError, match=f"b.p8.png: .*{cause}"):
        read(change(picture), "b.p8.png")


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "a.p8", "a.p8: is empty"),
        (p8().decode().encode("utf-16"), "a.p8", "UTF-16"),
        ("x=1".encode("utf-16-be"), "a.lua", "UTF-16"),
        (p8().replace(b"\n", b"\r"), "a.p8", "CR alone"),
        (b"<html>not found</html>", "a.p8", "not a cart"),
        (p8().replace(b"version 42", b"version 44"), "a.p8", "version 44, from a newer PICO-8"),
        (p8().replace(b"\n1a", b"\n<<<<<<< HEAD\n1a"), "a.p8", "a.p8:10: '<' is not a digit"),
        (p8() + b"__a__\n" * 300, "a.p8", "more than 256 sections"),
        (bytes(0x8001), "a.p8.rom", "holds 32,768"),
        (bytes(MAX_FILE_SIZE + 1), "a.p8", "the limit is"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_cause(read, data, name, cause):
    with pytest.raises(FileError, match=cause):
        read(data, name)


def test_a_folder_and_a_newer_png_are_refused(tmp_path, read, written):
    with pytest.raises(FileError, match="is a folder"):
        read_cart(tmp_path)
    with pytest.raises(FileError, match="version 50"):
        read(written(Cart(version=50), "a.p8.png"), "a.p8.png")


@pytest.mark.parametrize(
    ("code", "name", "error", "cause"),
    [
        (b" " * 65540, "a.p8.png", CartError, "65,540 characters, 5 over"),
        (random.Random(0).randbytes(16000), "a.p8.rom", CartError, r"bytes, \d+ over the limit"),
        (b"s=[[\n__gfx__\n]]", "a.p8", FileError, "cannot hold code with the line '__gfx__'"),
        (b"", "a.png", FileError, "must end in"),
    ],
    ids=["characters", "compressed", "heading", "name"],
)
def test_a_refused_cart_leaves_the_old_file(tmp_path, code, name, error, cause):
    (tmp_path / name).write_bytes(b"old")
    with pytest.raises(error, match=cause):
        write_cart(tmp_path / name, Cart(code=code))
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_cart_names():
    assert all(map(is_cart_name, ["a.p8", "A.P8.PNG", "a.p8.rom"]))
    assert not any(map(is_cart_name, ["a.png", "a.lua", "a.p8l", "p8"]))


def test_reading_text_imports_nothing_heavy(tmp_path):
    (tmp_path / "a.p8").write_bytes(p8())
    script = (
        "import sys, pathlib; from console.host import carts\n"
        "carts.read_cart(pathlib.Path(sys.argv[1]))\n"
        "print({'numpy', 'PIL', 'lark'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, tmp_path / "a.p8"]
    assert subprocess.check_output(command, text=True).strip() == "set()"


@pytest.mark.parametrize("between", [b"", b"_update_buttons()"])
def test_the_line_that_old_consoles_appended_is_not_code(read, between):
    def old(code):
        literals = b"".join(bytes([0, letter]) for letter in code)
        return read(b":c:\0" + len(code).to_bytes(2, "big") + b"\0\0" + literals, "a.p8.rom").code

    line = b"if(_update60)_update=function()_update60()%s_update60()end" % between
    assert old(b"do end" + line) == b"do end"
    assert old(line + b"\nx=1") == line + b"\nx=1"
