"""import(), load(), printh() and the console's inner globals."""

import pytest
from PIL import Image

from console import CartError, Console
from console.hardware.controls import Input
from console.hardware.palette import COLOURS
from console.launch.disk_emulator import DiskEmulator

RED, BLUE = COLOURS[8], COLOURS[12]


@pytest.fixture
def picture(tmp_path):
    """200 pixels wide: nearly red, transparent, then blue to the end."""
    wide = Image.new("RGBA", (200, 2), (*BLUE, 255))
    wide.putpixel((0, 0), (250, 10, 70, 255))
    wide.putpixel((1, 0), (*RED, 0))
    wide.save(tmp_path / "art.png")


def test_import_fills_the_sheet_and_what_reload_reads_but_no_file(lua, picture, tmp_path):
    """As heogun/pico-c captured on 0.2.7."""
    console = lua("memset(0,0x33,0x2000) import('ART.png')")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    pixels = "{sget(0,0),sget(1,0),sget(2,0),sget(127,1),sget(0,2)}"
    assert console.eval(pixels) == [8, 0, 12, 12, 3]
    console.exec("reload()")
    assert console.eval(pixels) == [8, 0, 12, 12, 0]
    assert before == {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "__gfx__" not in (tmp_path / "test.p8").read_text()


def test_import_takes_a_place_a_scale_and_the_display_palette(lua, picture):
    console = lua("pal(2,12,1) import('art.png -x 41 -Y 127 -s 4')")
    assert console.eval("{sget(40,127),sget(41,127),sget(90,127),sget(91,127)}") == [0, 2, 2, 0]
    assert not any(console.ram[0x2000:0x3000])


@pytest.mark.parametrize("name", ["../art.png", "none.png", "game.p8", "bad.png", ""])
def test_import_of_anything_else_only_warns(cart, picture, tmp_path, capsys, name):
    path = cart(f"import('{name}') done=true", "games/game.p8")
    (tmp_path / "games" / "bad.png").write_text("no picture")
    console = Console.load(path)
    assert (console.eval("done"), any(console.ram[:0x2000])) == (True, False)
    assert capsys.readouterr().err.startswith("gate8: ")


def test_load_takes_plain_code_and_can_come_back(lua, tmp_path):
    (tmp_path / "two.lua").write_text("printh('two '..stat(6)) extcmd('go_back')")
    console = lua("printh('one') if (@0x8000==0) poke(0x8000,1) load('two.lua','back','hi')")
    console.step(frames=4)
    assert console.printed == ["one", "two hi", "one"]


def test_a_bbs_id_with_illegal_characters_is_an_error(lua):
    assert lua("").eval("(load('#My_cart-2'))") is False
    with pytest.raises(CartError, match="illegal characters"):
        lua("load('#a b!')").step()


def test_printh_ends_at_a_zero_byte(lua):
    """As heogun/pico-c captured on 0.2.7."""
    assert lua("printh('<'..chr(0)..'>')").printed == ["<"]


def test_the_inner_globals_are_there_and_return_nothing(lua):
    """As heogun/pico-c captured on 0.2.7, and akd-io/pico8 on 0.2.6."""
    names = """_get_menu_item_selected, _map_display, _mark_cpu, _set_mainloop_exists, _startframe,
        _update_framerate, backup, bbsreq, radio, scoresub, set_draw_slice"""
    console = lua(f"n=0 for f in all{{{names}}} do n+=1+select('#',f(0)) end")
    assert console.eval("{n,type(_pausemenu),#_pausemenu,__type(nil)}") == [11, "table", 0, "nil"]


def test_the_inner_flip_ends_a_frame(lua):
    console = lua("flip=nil n=0 ::a:: n+=1 __flip() goto a")
    console.step(frames=5)
    assert console.eval("n") == 5


def test_joined_lines_keep_their_order_with_all_else_that_is_shown(cart):
    code = "printh'a' printh'b' poke(0,99) serial(0x805,0,1) printh'd' load'none' printh'e' nil_()"
    shown = []
    emulator = DiskEmulator(cart(code), output=shown.append, notify=shown.append, joins_lines=True)
    while emulator.run_frame(Input):
        pass
    assert emulator.error is not None
    assert "none" in shown.pop(3)
    assert shown == ["a\nb\n", "c", "d\n", "e\n"]


def test_a_script_gets_each_line_by_itself(cart):
    shown = []
    Console.load(cart("printh'a' printh'b'"), output=shown.append)
    assert shown == ["a\n", "b\n"]
