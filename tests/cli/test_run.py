"""`gate8 run`, headless, as a process."""

import json
import signal
import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import PATIENCE, hear_ctrl_c, needs_signals

from console.lua.vm import dispatch

pytestmark = pytest.mark.slow
GATE8 = [sys.executable, "-m", "console"]
MOVER = """
x=0 poke2(0x3200,0xe21) sfx(0)
function _update() x+=btn() end
function _draw() cls() pset(x,0,8) end"""


@pytest.fixture
def gate8(tmp_path):
    def run(*arguments, status=0, given=b""):
        done = subprocess.run(
            [*GATE8, *map(str, arguments)], cwd=tmp_path, input=given, capture_output=True
        )
        assert done.returncode == status, done.stderr
        assert b"Traceback" not in done.stderr
        return done

    return run


def test_every_output(gate8, cart, tmp_path):
    (tmp_path / "in").write_text("2 1\n5 0\n")
    files = "--screenshot s.png --gif g.gif --wav w.wav --dump d.bin --stats s.json --record r"
    gate8(
        "run",
        cart(MOVER),
        "--headless",
        "--frames",
        9,
        "--input",
        "in",
        "--scale",
        2,
        *files.split(),
    )
    shot = np.array(Image.open(tmp_path / "s.png"))
    assert (shot.shape, tuple(shot[1, 7])) == ((256, 256, 3), (255, 0, 77))
    assert (tmp_path / "d.bin").read_bytes()[0x6000:0x6002] == b"\x00\x80"
    with Image.open(tmp_path / "g.gif") as gif:
        assert gif.n_frames == 4  # the dot's four places
    with wave.open(str(tmp_path / "w.wav")) as sound:
        assert sound.getparams()[:3] == (1, 2, 22050)
        assert sound.getnframes() == pytest.approx(9 * 735, abs=368)
        assert any(sound.readframes(735))
    stats = json.loads((tmp_path / "s.json").read_text())
    assert (stats["frames"], stats["console_seconds"], len(stats["cpu"])) == (9, 0.3, 9)
    assert stats["cpu"][0] == pytest.approx(2048 / 279620, rel=0.1)
    assert 20 < stats["lua_kib"] < 30
    assert stats["compiled"] == (not dispatch.__file__.endswith(".py"))
    assert (tmp_path / "r").read_text().endswith("\n2 1\n5 0\n")


def test_a_recording_brings_its_seed_and_parameter(gate8, cart):
    path = cart("printh(rnd()..stat(6))")
    first = gate8("-x", path, "--seed", 1, "-p", "a b", "--record", "r").stdout
    assert first == gate8("-x", path, "--input", "r").stdout == b"0.0809a b\n"


def test_the_bundled_game(gate8, tmp_path):
    gate8("--headless", "--frames", 60, "--screenshot", "s.png")
    assert len(Image.open(tmp_path / "s.png").getcolors()) > 4


def test_standard_output_is_the_carts_alone(gate8, cart):
    done = gate8(
        "-x", cart("printh'♥' n=serial(0x804,0,9) serial(0x805,0,n) stop'bye'"), given=b"\xff\0"
    )
    assert (done.stdout, done.stderr) == ("♥\n".encode() + b"\xff\0", b"gate8: stopped: bye\n")


def test_headless_keeps_saved_data_only_with_a_home(gate8, cart):
    path = cart("printh(cartdata'a') dset(0,1)")
    printed = [
        gate8("-x", path, *home).stdout for home in ([], [], ["-home", "h"], ["--home", "h"])
    ]
    assert printed == [b"false\n"] * 3 + [b"true\n"]


def test_a_runtime_error(gate8, cart, tmp_path):
    cart("#include lib.lua\nfunction _draw() f() end")
    (tmp_path / "lib.lua").write_text("function f()\n  assert(false,'\\27[2J')\nend\n")
    lines = gate8("-x", "test.p8", "--dump", "d.bin", status=1).stderr.decode().splitlines()
    assert lines[0].startswith("lib.lua:2: ")
    assert lines[0].isprintable()
    assert lines[1:] == [
        "    assert(false,'\\27[2J')", "  lib.lua:2: in function 'f'",
        "  test.p8:5: in function '_draw'",
    ]  # fmt: skip
    assert (tmp_path / "d.bin").stat().st_size == 65536


def test_a_syntax_error(gate8, cart):
    cart("x=1\n y=2 +* 3")
    assert gate8("-x", "test.p8", status=1).stderr.decode().splitlines() == [
        "test.p8:5: syntax error near '*'", "    y=2 +* 3", "         ^",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("absent.p8", "absent.p8"),
        (".", "folder"),
        ("test.p8 --frames -1", "--frames"),
        ("test.p8 --seed x", "--seed"),
        ("test.p8 --input absent", "absent"),
        ("test.p8 --dump no/d.bin", "no such folder"),
        ("test.p8 --dump test.p8", "is a cart"),
        ("--record test.p8", "is a cart"),
        ("test.p8 -root_path no", "not a folder"),
    ],
)
def test_a_wrong_call(gate8, cart, arguments, reason):
    cart("printh'ran'")
    done = gate8(*arguments.split(), "--headless", status=2)
    assert (done.stdout, reason in done.stderr.decode()) == (b"", True)


@needs_signals
@pytest.mark.parametrize(
    "work", ["", "stat(0)", "circfill(64,64,32767)", "sspr(0,0,8,8,0,0,32767,32767)"]
)
def test_ctrl_c(cart, tmp_path, work):
    command = [*GATE8, "-x", cart(f"printh'go' ::a:: {work} goto a"), "--dump", "d.bin"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, preexec_fn=hear_ctrl_c
    ) as process:
        try:
            assert process.stdout.readline() == b"go\n"
            process.send_signal(signal.SIGINT)
            assert process.wait(PATIENCE) == 130
        finally:
            process.kill()
    assert (tmp_path / "d.bin").exists()


def test_watch(cart, tmp_path):
    included = tmp_path / "lib.lua"
    included.write_text("printh'one'")
    command = [*GATE8, "-x", cart("#include lib.lua"), "--watch"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline() == b"one\n"
            included.write_text("printh'three'")
            assert process.stdout.readline() == b"three\n"
        finally:
            process.kill()


def test_hot_keeps_the_place_and_plays_on_from_a_mended_error(cart, tmp_path):
    code = "n=0 function _update() n+=1 if (n==3) printh(n+nil) stop()\nend"
    command = [*GATE8, "-x", cart("printh'start' " + code), "--hot"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        try:
            assert b"attempt to perform arithmetic" in process.stderr.readline()
            cart("printh'start' " + code.replace("nil", "10"))
            assert [process.stdout.readline() for _ in range(2)] == [b"start\n", b"13\n"]
        finally:
            process.kill()


def test_help_names_every_command(gate8):
    overview = gate8("--help").stdout.decode()
    for command in ("run", "check", "convert", "export", "import"):
        assert f"\n    {command} " in overview
        assert gate8(command, "--help").stdout.startswith(f"usage: gate8 {command}".encode())


def test_an_output_may_be_named_like_a_cart_but_not_replace_one(gate8, cart, tmp_path):
    path = cart("cls(1)")
    for _ in range(2):
        gate8("-x", path, "--screenshot", "shot.p8.png")
    gate8("convert", path, "real.p8.png")
    before = (tmp_path / "real.p8.png").read_bytes()
    gate8("-x", path, "--screenshot", "real.p8.png", status=2)
    assert (tmp_path / "real.p8.png").read_bytes() == before


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(("command", "status"), [("-x", 0), ("check", 2)])
def test_standard_output_on_a_full_disk(cart, tmp_path, command, status):
    with Path("/dev/full").open("wb") as full:
        words = [*GATE8, command, cart("printh'a' printh'b'")]
        done = subprocess.run(words, cwd=tmp_path, stdout=full, stderr=subprocess.PIPE)
    assert done.stderr == b"gate8: standard output: No space left on device\n"
    assert done.returncode == status


@needs_signals
def test_a_polite_kill_leaves_the_outputs_written(cart, tmp_path):
    command = [*GATE8, "-x", cart("poke(0x4300,7) printh'go' ::a:: goto a"), "--dump", "d.bin"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"go\n"
        process.terminate()
    assert (process.returncode, (tmp_path / "d.bin").read_bytes()[0x4300]) == (143, 7)
