"""check, convert, export and import, as a user calls them."""

import json
import re
import shutil
import subprocess
import sys
import wave
from pathlib import Path

import pytest
from PIL import Image
from support import HEADER, skip_for

from console import Console
from console.host.bundled import GATES
from console.host.carts import read_cart

RED = (255, 0, 77)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def shrinko8():
    program = shutil.which("shrinko8", path=Path(sys.executable).parent)
    skip_for([] if program else ["shrinko8"])
    return lambda *arguments: subprocess.check_output([program, *arguments], text=True)


def cart(text, name="a.p8"):
    Path(name).write_text(HEADER + text + "\n", encoding="utf-8")


def test_check_shows_bars_and_places(gate8):
    cart("function f()\n return nope\nend\n" + "t()" * 2046)
    lines = gate8("check a.p8").splitlines()
    assert lines[0] == f"tokens      {'█' * 15}{'░' * 15}  50%   4,097 of 8,192"
    assert "      5  f            a.p8:4" in lines
    assert lines[-2:] == [
        "a.p8:5: warning: the global 'nope' is read but never set",
        "0 errors, 1 warning",
    ]


def test_check_as_json(gate8):
    cart("x=math.pi")
    report = json.loads(gate8("check a.p8 --json", status=1))
    assert (report["tokens"], report["chars"], report["run"]) == (4, 9, None)
    (problem,) = report["problems"]
    assert (problem["file"], problem["line"], problem["severity"]) == ("a.p8", 4, "error")


def test_check_runs_a_replay_and_finds_the_slow_frame(gate8):
    # A cls() is 2,052 cycles, so 100 are nearly 1.5 frames at 60 fps.
    cart(
        "s='x' for i=1,16 do s..=s end "
        "function _update60() if btnp(5) then for i=1,100 do cls() end end end"
    )
    Path("keys.txt").write_text("3 32\n4 0\n")
    report = json.loads(gate8("check a.p8 --json --frames 9 --input keys.txt"))
    run = report["run"]
    assert (run["frames"], run["peak_cpu_frame"]) == (9, 3)
    assert 1.46 < run["peak_cpu"] < 1.5
    assert 64 < run["peak_lua_kib"] < 200
    assert run["dropped_frames"] >= 1
    assert [problem["kind"] for problem in report["problems"]] == ["speed"]
    assert "in 9 frames, 0 dropped" in gate8("check a.p8 --frames 9")


def test_check_reports_a_crash_and_changes_nothing(gate8):
    cart(
        "poke(0,1) cstore() printh('said') printh('x','log')\n"
        "function _update()\nassert(t()<.15)end"
    )
    before = Path("a.p8").read_bytes()
    printed = gate8("check a.p8 --frames 9", status=1)
    assert "a.p8:6: error: in frame 3: assertion failed" in printed
    assert "said" not in printed
    assert [path.read_bytes() for path in Path().iterdir()] == [before]


def test_check_keeps_control_codes_from_the_terminal(gate8):
    cart("--\x1b[2J\x9b\n-->8\no={['\x1b[2J']=function()end} math['\x1b']()")
    assert gate8("check a.p8", status=1).replace("\n", "").isprintable()


@pytest.mark.parametrize("name", ["b.p8", "b.p8.png", "b.p8.rom"])
def test_convert_folds_includes_in(gate8, name):
    cart("x=1\n#include lib.lua")
    Path("lib.lua").write_text("y=2\n")
    gate8(f"convert a.p8 {name}")
    assert read_cart(Path(name)).code == b"x=1\ny=2"


def test_import_folds_them_into_a_binary_cart_as_pico_8_does(gate8):
    cart("#include lib.lua")
    Path("lib.lua").write_text("y=2\n")
    Image.new("RGB", (1, 1)).save("in.png")
    for name, code in {"b.p8": b"#include lib.lua", "b.p8.png": b"y=2", "b.p8.rom": b"y=2"}.items():
        gate8(f"import a.p8 in.png --sprites -o {name}")
        assert read_cart(Path(name)).code == code


def test_convert_says_by_how_much_code_does_not_fit(gate8):
    cart(" " * 65600)
    assert "65 over the limit of 65,535; --minify" in gate8("convert a.p8 b.p8.png", status=1)
    assert not Path("b.p8.png").exists()


@pytest.mark.parametrize("what", ["--sprites", "--label"])
def test_art_goes_in_and_comes_out(gate8, what):
    cart("#include elsewhere.lua")
    Image.new("RGB", (2, 1), RED).save("in.png")
    gate8(f"import a.p8 in.png {what} --at 5 6")
    gate8(f"export a.p8 out.png {what} --scale 2")
    picture = Image.open("out.png").convert("RGB")
    assert (picture.size, picture.getbbox()) == ((256, 256), (10, 12, 14, 14))
    assert picture.getpixel((10, 12)) == RED
    assert read_cart(Path("a.p8")).code == b"#include elsewhere.lua"


@pytest.mark.parametrize("what", ["--sfx 0", "--music 0"])
def test_export_sound(gate8, what):
    cart("__sfx__\n0002000018050\n__music__\n00 00424344")
    gate8(f"export a.p8 out.wav {what}")
    with wave.open("out.wav") as sound:
        assert sound.getnframes() == 32 * 2 * 183


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("check a.p8 --input keys.txt", "needs --frames"),
        ("convert a.p8 b.txt", "must end in"),
        ("export a.p8 out.png --label", "has no label"),
        ("export a.p8 out.png --sfx 0", "is a .wav file"),
        ("export a.p8 a.p8 --map", "is the name of a cart"),
        ("import in.png a.p8 --label", "the cart comes first"),
        ("import a.p8 in.png --sprites --at 128 0", "is outside"),
        ("import a.p8 in.png --label -o b.p8.rom", "cannot hold a label"),
    ],
)
def test_wrong_calls(gate8, line, cause):
    cart("")
    Image.new("RGB", (2, 1)).save("in.png")
    assert cause in gate8(line, status=2)


@pytest.mark.slow
class TestTheGame:
    @pytest.fixture(autouse=True)
    def _copied(self, _in_an_empty_folder):
        shutil.copy(GATES, "gates.p8")

    def test_it_has_no_problems(self, gate8):
        assert json.loads(gate8("check gates.p8 --json --frames 300"))["problems"] == []

    def test_its_png_plays_to_the_same_ram(self, gate8):
        gate8("convert gates.p8 gates.p8.png")
        text, picture = Console.load("gates.p8"), Console.load("gates.p8.png")
        for buttons in [0, 16, 0, 32, 1, 4, 2, 8] * 4:
            text.step(buttons, frames=20)
            picture.step(buttons, frames=20)
            assert bytes(text.ram) == bytes(picture.ram)

    def test_shrinko8_finds_the_same_cart_in_its_png(self, gate8, shrinko8):
        gate8("convert gates.p8 gates.p8.png")
        shrinko8("gates.p8.png", "theirs.p8")
        assert read_cart(Path("theirs.p8")) == read_cart(Path("gates.p8"))

    def test_shrinko8_counts_alike_and_compresses_little_better(self, gate8, shrinko8):
        ours = json.loads(gate8("check gates.p8 --json"))
        counts = re.findall(r"(\w+): (\d+)", shrinko8("gates.p8", "theirs.p8.png", "--count"))
        theirs = {name: int(count) for name, count in counts}
        assert (ours["tokens"], ours["chars"]) == (theirs["tokens"], theirs["chars"])
        assert ours["compressed"] <= 1.02 * theirs["compressed"]
        assert read_cart(Path("theirs.p8.png")).code == read_cart(Path("gates.p8")).code


def test_a_cart_is_not_converted_over_its_own_includes(gate8):
    Path("lib.lua").write_text("x=1")
    Path("a.p8").write_text(HEADER + "#include lib.lua\n")
    assert "#include" in gate8("convert a.p8 a.p8", status=2)
    assert "#include" in Path("a.p8").read_text()


@pytest.mark.parametrize(
    "line", ["check {} --top 1", "convert {} out.p8", "export {} out.png --sprites"]
)
def test_a_bundled_game_goes_by_its_name_in_any_command_that_reads_a_cart(gate8, line):
    gate8(line.format("lantern"))
    assert "cannot be read" in gate8(line.format("lanterns"), status=2)
