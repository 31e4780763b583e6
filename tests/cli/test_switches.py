"""PICO-8's own switches, and bundled games by name. test_window.py has those of the window."""

from pathlib import Path

import pytest
from PIL import Image

from console.cli import main
from console.host import bundled
from console.host.carts import read_cart

# From "Commandline parameters" in the manual of 0.2.7, but for -x, -run and -export.
APPLYING = """-width 640 -height 480 -windowed 0 -volume 128 -joystick 1 -pixel_perfect -1
    -draw_rect 0,0,256,256 -display 0 -p text -splore -home h -root_path . -desktop d
    -screenshot_scale 2 -gif_scale 2 -gif_len 60 -accept_future 1"""
IDLE = "preblit_scale gui_theme timeout software_blit foreground_sleep_ms background_sleep_ms"
ART = "\n__gfx__\n8\n__label__\n" + ("c" * 128 + "\n") * 128


def test_every_switch_is_taken(gate8, cart):
    cart("printh(stat(6))")
    assert gate8(f"{APPLYING} -x test.p8") == "text\n"


@pytest.mark.parametrize("name", [*IDLE.split(), "global_api"])
def test_one_that_cannot_apply_gives_one_line(gate8, cart, name):
    cart("printh'ran'")
    ran, warning = gate8(f"-{name} 1 -x test.p8").splitlines()
    assert (ran, warning.startswith(f"gate8: -{name} does nothing")) == ("ran", True)


@pytest.mark.parametrize("bad", ["-volume 257", "-gif_len 0", "-draw_rect 1,2,3", "-width wide"])
def test_a_bad_value_is_a_wrong_call(gate8, bad, capsys):
    with pytest.raises(SystemExit, match="2"):
        gate8(bad)
    assert bad.split()[0] in capsys.readouterr().err.splitlines()[-1]


def test_captures_go_to_the_desktop_at_their_scales_and_length(gate8, cart):
    cart("for n=1,90 do cls(n) flip() end extcmd'screen' extcmd'video'")
    gate8("-x test.p8 -desktop d -screenshot_scale 2 -gif_scale 1 -gif_len 1")
    with Image.open("d/test_0.png") as still, Image.open("d/test_0.gif") as gif:
        length = sum(gif.seek(n) or gif.info["duration"] for n in range(gif.n_frames))
        assert (still.width, gif.width, length) == (256, 128, 1000)


def test_accept_future(gate8):
    Path("new.p8").write_text("pico-8 cartridge\nversion 99\n__lua__\nprinth'ran'\n")
    assert gate8("-x new.p8 -accept_future 1") == "ran\n"
    assert "-accept_future 1" in gate8("-x new.p8", status=2)


@pytest.mark.parametrize("version", [192, 256])
def test_no_png_is_written_that_could_not_be_read(gate8, version):
    Path("new.p8").write_text(f"pico-8 cartridge\nversion {version}\n__lua__\n")
    assert "cannot hold cart version" in gate8("new.p8 -accept_future 1 -export a.p8.png", 2)
    gate8("-x new.p8", status=2)  # which also takes the switch back


@pytest.mark.parametrize(
    ("text", "size", "corner"),
    [("o.png", (128, 128), (255, 0, 77)), ("-l o.png", (128, 128), (41, 173, 255)),
     ("o.map.png", (1024, 512), (0, 0, 0))],
)  # fmt: skip
def test_export_of_pictures(gate8, cart, text, size, corner):
    assert main([str(cart(ART)), "-export", text]) == 0
    with Image.open(text.split()[-1]) as picture:
        assert (picture.size, picture.convert("RGB").getpixel((0, 0))) == (size, corner)


def test_export_of_a_cart(gate8, cart):
    assert main([str(cart("x=1" + ART)), "-export", "my game.p8.png"]) == 0
    assert read_cart(Path("my game.p8.png")).code == b"x=1"


@pytest.mark.slow
def test_export_of_every_sound(gate8, cart):
    cart("")
    gate8("test.p8 -export s%d.wav")
    assert {path.name for path in Path().glob("*.wav")} == {f"s{n}.wav" for n in range(64)}


@pytest.mark.parametrize("text", ["o.lua.png", "-i 32 o.bin a.p8", "-f o.html", "-p x"])
def test_what_cannot_be_exported_is_an_error(gate8, cart, capsys, text):
    assert main([str(cart("")), "-export", text]) == 2
    assert "GATE-8 exports" in capsys.readouterr().err
    assert [path.name for path in Path().iterdir()] == ["test.p8"]


def test_a_bundled_games_name_plays_it_unless_a_file_has_that_name(gate8, cart, monkeypatch):
    monkeypatch.setattr(bundled, "FOLDER", cart("printh'bundled'", "games/moon.p8").parent)
    for line in ("moon --headless", "run moon --headless", "-x moon"):
        assert gate8(line) == "bundled\n"
    assert "cannot be read" in gate8("-x ./moon", status=2)
    cart("printh'mine'", "moon")
    assert gate8("-x moon") == "mine\n"


def test_a_folder_needs_a_window(gate8):
    assert "is a folder" in gate8(". --headless", status=2)


def test_serial_reads_and_writes_the_files_of_i_and_o(gate8, cart, tmp_path):
    cart("""repeat n=serial(0x806,0x4300,2)
         for i=0,n-1 do poke(0x4300+i,@(0x4300+i)+1) end
         serial(0x807,0x4300,n) flip()
        until n==0""")
    (tmp_path / "in.bin").write_bytes(b"\0\x09\xfe\x0c\x7f")
    gate8("-x test.p8 -i in.bin -o out.bin")
    assert (tmp_path / "out.bin").read_bytes() == b"\1\n\xff\r\x80"
    for wrong in ("-i none.bin", "-i in.bin -o in.bin", "-o test.p8"):
        gate8(f"-x test.p8 {wrong}", status=2)
