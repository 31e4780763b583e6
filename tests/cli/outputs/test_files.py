"""No output of any command replaces what is the user's."""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image
from support import HAS_LINKS, needs_links

from console.host.carts import read_cart


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture(autouse=True)
def _project(gate8, cart):
    cart("#include LIB.txt\n#include part.p8\nprinth(1,'log.txt')\n__gfx__\n11\n-- hero", "a.p8")
    cart("", "part.p8")
    cart("load'b'", "loader.p8")
    cart("#include deep.txt", "b.p8")
    cart("#include missing.lua\n#include lib.txt", "broken.p8")
    for name in ("lib.txt", "deep.txt", "other.lua"):
        Path(name).write_text("x=1\n")
    Path("keys.txt").write_text("1 1\n")
    Image.new("RGB", (2, 1), "white").save("art.png")
    gate8("convert part.p8 game.p8.png")
    shutil.copy("game.p8.png", "game.png")
    shutil.copy("part.p8", "part.bak")
    if HAS_LINKS:
        Path("soft").symlink_to("lib.txt")
        Path("here").symlink_to(".")
        Path("art.p8").symlink_to("art.png")
    os.link("lib.txt", "hard")


THROUGH_LINKS = [
    "import a.p8 art.png --sprites -o art.p8",
    "-x a.p8 --record soft",
    "-x a.p8 --record here/lib.txt",
    "-x a.p8 --input keys.txt --wav here/keys.txt",
    "-x a.p8 --dump out --stats here/out",
]


@pytest.mark.parametrize(
    "line",
    [
        "export a.p8 lib.txt --sprites",
        "export a.p8 other.lua --sfx 0",
        "export broken.p8 lib.txt --sprites",
        "export game.png game.png --sprites",
        "export a.p8 game.png --map",
        "convert a.p8 part.p8",
        "import a.p8 art.png --sprites -o part.p8",
        *(f"-x a.p8 --record {name}" for name in ("lib.txt", "hard")),
        *(f"-x a.p8 --{name} game.png" for name in ("screenshot", "gif", "wav", "dump", "stats")),
        "-x a.p8 --dump part.bak",
        "-x a.p8 --gif out --screenshot OUT",
        "-x loader.p8 --record deep.txt",
        "-x loader.p8 --wav deep.txt",
        *(pytest.param(line, marks=needs_links) for line in THROUGH_LINKS),
    ],
)
def test_it_is_refused_and_nothing_changes(gate8, line):
    before = files()
    said = gate8(line, status=2)
    assert "no output may replace" in said or "two outputs" in said
    assert files() == before


def test_a_log_is_kept_and_the_other_outputs_are_written(gate8):
    assert "the cart wrote" in gate8("-x a.p8 --record log.txt --dump ram", status=2)
    assert (Path("log.txt").read_text(), Path("ram").stat().st_size) == ("1\n", 65536)


def test_saved_data_is_kept(gate8, cart):
    cart("cartdata'a' dset(0,1)", "saves.p8")
    Path("home/cdata").mkdir(parents=True)
    assert "saved data" in gate8("-x saves.p8 --home home --dump home/cdata/a.p8d.txt", status=2)
    assert Path("home/cdata/a.p8d.txt").read_text().startswith("00010000")


def test_what_is_harmless_is_allowed(gate8):
    gate8(f"-x b.p8 --screenshot art.png --record keys.txt --dump {os.devnull} --wav {os.devnull}")
    gate8("export broken.p8 art.png --sprites")
    assert Image.open("art.png").size == (128, 128)


@pytest.mark.parametrize(
    "line",
    ["import a.p8 art.png --sprites", "import b.p8 art.png --label -o a.p8", "convert b.p8 a.p8"],
)
def test_a_cart_that_is_replaced_is_kept(gate8, line):
    before = Path("a.p8").read_bytes()
    gate8(f"{line} --home home")
    kept = {path.read_bytes() for path in Path("home/backup").iterdir()}
    assert kept == {before, Path("a.p8").read_bytes()}
    assert Path("a.p8").read_bytes() != before


def test_import_changes_only_the_pixels(gate8):
    before = Path("a.p8").read_bytes()
    gate8("import a.p8 art.png --sprites")
    assert Path("a.p8").read_bytes() == before.replace(b"\n11\n", b"\n77\n")


def test_convert_lays_a_new_file_out_as_the_console_does(gate8):
    Path("crlf.p8").write_bytes(b"pico-8 cartridge\r\n__lua__\r\nx=1\r\n__gfx__\r\n11")
    gate8("convert crlf.p8 new.p8")
    assert (
        Path("new.p8").read_bytes().endswith(b"\nx=1\n__gfx__\n" + b"11".ljust(128, b"0") + b"\n")
    )
    assert read_cart(Path("new.p8")) == read_cart(Path("crlf.p8"))


def test_a_home_whose_name_is_too_long_costs_no_output(gate8):
    gate8(f"-x part.p8 --home {'h' * 300} --dump ram.bin")
    assert Path("ram.bin").stat().st_size == 65536
