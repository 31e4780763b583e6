"""The sprites, map, sound and cpu pages."""

import re

import pytest

from console.cartridge.compress import compress
from console.hardware.palette import COLOURS

IDLE = " function _update60() end"
YELLOW, RED = (255, 224, 102), (255, 102, 128)
TUNE = """
for row=0,31 do poke2(0x3244+2*row,0x0ee1) poke2(0x3288+2*row,0x0a18) end
poke(0x3104,0x41,0x42,2,0x44) music(1) sfx(1,0)
"""


def test_the_sheet_and_its_flags(play):
    player = play("sset(20,11,12) fset(18,0,true) mset(9,9,18)" + IDLE, "sprites")
    assert player.colour(player.page.sprites, 3 * 20, 3 * 11) == COLOURS[12]
    assert player.colour(player.page.sprites, 2 * 24 + 1, 24 + 21) == RED
    player.click(player.page.sprites, 2 * 24, 24)
    assert player.colour(player.page.close_up, 4 * 28, 3 * 28) == COLOURS[12]
    assert "sprite 18 0x12" in player.read()
    assert "flags 0 sheet x 16, y 8 address 0x0208 in map 1 cell" in player.read()
    player.overlay.mouse_move(-1, -1)
    player.overlay.text("07")
    assert player.console.eval("fget(18)") == 0x80
    player.press("enter")
    assert "0x0208 sprites" in player.read()


def test_a_shared_sprite_names_its_map_rows(play):
    player = play(IDLE, "sprites")
    player.press("up")
    assert "shared: map rows 60-63" in player.read()


def test_the_draw_state_is_decoded(play):
    code = "clip(8,9,20,30) camera(-5,300) fillp(0x5a5a.8) palt(0,false) palt(14,true) pal(1,140,1)"
    shown = play(code + IDLE, "sprites").read()
    for part in ("clip 8,9 20x30", "camera -5,300", "fillp 0x5a5a see-through", "transparent 14"):
        assert part in shown
    assert "shown as 0 8c 2" in shown


@pytest.mark.parametrize(
    "draw",
    ["camera(160,64) map()", "for x=20,35 do for y=8,23 do spr(mget(x,y),x*8-160,y*8-64) end end"],
)
def test_the_map_outlines_what_is_on_screen(play, draw):
    code = "for y=0,7 do memset(4+y*64,0xbb,4) end memset(0x2000,1,0x1000)"
    player = play(f"{code} function _draw() {draw} end", ticks=4)
    player.open("map").run(2)
    assert "on screen 20,8 to 35,23" in player.read()
    assert "cell 28,16" in player.read()
    assert player.colour(player.page.whole, 20 * 5 - 1, 10 * 5) == YELLOW
    assert player.colour(player.page.whole, 100 * 5 + 2, 10 * 5 + 2) == COLOURS[11]


def test_a_map_cell_is_decoded_and_edited(play):
    player = play("fset(7,3,true)" + IDLE, "map")
    player.click(player.page.whole, 5 * 5, 33 * 5)
    player.enter("t7")
    assert player.console.eval("mget(5,33)") == 7
    assert "cell 5,33 0x1085 tile 7 (0x07) flags 3" in player.read()
    assert "shared with sprite 129" in player.read()
    player.enter("t256")
    assert "256 is not a tile" in player.read()


@pytest.mark.parametrize(
    ("page", "width", "title"),
    [
        (0x80, 0, "256x128 at 0x8000"),
        (0x80, 1, "1x32768 at 0x8000"),
        (0xFF, 200, "200x1 at 0xff00"),
    ],
)
def test_a_moved_map(play, page, width, title):
    player = play(f"poke(0x5f56,{page},{width}) function _draw() map() end", "map", ticks=4)
    assert title in player.read()
    player.press(*["shift-down", "shift-right"] * 20)
    assert "close up" in player.read()


def test_channels_and_music(play):
    player = play(TUNE + IDLE, "sound", ticks=15)
    shown = player.read()
    assert "pattern 1, tick 30 of 512" in shown
    assert "channel 0 sfx 1 effect, spd 16 a-2 square" in shown
    assert "channel 1 idle channel 2 sfx 2 music, spd 16 c-2 triangle" in shown
    picture = player.overlay.render()

    def height(box):
        scope = picture[box.y : box.bottom, box.x : box.right]
        return (scope.max(axis=(1, 2)) > 200).sum()

    assert [height(box) > 20 for box in player.page.scopes] == [True, False, True, False]


def test_an_idle_channel_keeps_its_last_sfx_in_view(play):
    player = play(TUNE + IDLE, "sound")
    player.read()
    player.console.exec("sfx(-1,0)")
    assert "channel 0 idle was sfx 1 0 a-2 square 7" in player.read()


def test_muting_silences_a_channel_and_the_cart_cannot_tell(play):
    player = play(TUNE + IDLE, "sound")
    player.overlay.text("0")
    assert any(player.run(3)[-500:])
    player.click(player.page.scopes[2], 5, 5)
    assert not any(player.run(3)[-500:])
    assert player.read().count("muted") == 2
    assert player.console.eval("stat(46)") == 1
    player.overlay.text("a")
    assert any(player.run(3))


def test_the_cpu_page(play):
    code = "function busy()\n for i=1,3500 do end\nend\nfunction _update60()\n busy()\n cls()\nend"
    player = play(code, "cpu", ticks=3)
    player.overlay.text("r")
    player.run(4)
    player.overlay.screenshot()
    shown, source = player.read(), player.console._emulator.cart.source.code
    assert f"load {player.console.cpu:.1%} now" in shown
    assert re.search(r"4 busy 5\.0% 5\.0% 7 _update60 1\.5% 6\.5%", shown)  # of 139,810 cycles
    assert re.search(r"5 7,00\d for i=1,3500 do end", shown)
    assert f"{len(code)} / 65535" in shown
    assert f"{len(compress(source))} / 15616" in shown
    assert "16 / 8192" in shown
    assert abs(int(re.search(r"(\d+) / 2048 KiB", shown)[1]) - player.console.eval("stat(0)")) < 2
    player.click(player.page.focus.panes[1].box, 50, 3)
    assert "test.p8 line 5" in player.read()


def test_a_frame_that_runs_late_is_red(play):
    player = play("function _update60() for i=1,70 do cls() end end", "cpu", ticks=6)
    column = player.overlay.render()[
        player.page.graph.y : player.page.graph.bottom, player.page.graph.right - 1
    ]
    assert "200%" in player.read()
    assert RED in map(tuple, column.tolist())
