import numpy as np
import pytest

from console.debug.meanings import meanings
from console.debug.regions import Region, read_regions
from console.hardware import memory_map as at
from console.hardware.palette import COLOURS
from console.overlay.debugger import heat_maps
from console.overlay.widgets import theme

IDLE = "function _update60() end"


def test_go_to_shows_the_bytes_there(play):
    player = play("poke(0x8010,0xde,0xad)" + IDLE, "memory")
    player.enter("g0x8011")
    assert "8010 de ad 00" in player.read()
    assert "0x8011 upper 0xad 1010 1101 173 (-83)" in player.read()
    player.enter("gcamera")
    assert "0x5f28 draw state" in player.read()


@pytest.mark.parametrize("text", ["10000", "-1", "nowhere", "0x", "٣"])
def test_go_to_refuses_what_is_no_place(play, text):
    player = play(IDLE, "memory")
    player.enter("g" + text)
    assert f"{text} is no address" in player.read()


def test_typing_edits_and_the_game_changes(play):
    player = play("function _draw() cls(@0x4300) end", "memory")
    player.enter("g4300")
    player.overlay.text("0C7")
    assert player.console.ram[0x4300:0x4302] == b"\x0c\x00"
    assert "4300 0c 7_" in player.read()
    player.press("left")
    player.overlay.text("--+")
    player.run(4)
    assert tuple(player.console.screen[0, 0]) == COLOURS[11]


def test_a_frozen_byte_holds_even_within_a_frame(play):
    player = play("function _update60() poke(0x4300,@0x4300+1) seen=@0x4300 end", "memory", 4)
    player.enter("g4300")
    player.overlay.text("z")
    player.run(5)
    assert player.console.eval("seen") == player.console.ram[0x4300] == 3
    assert "frozen 4300" in player.read()
    player.overlay.text("+")
    player.overlay.close()
    player.run(5)
    assert player.console.eval("seen") == 4
    player.open("memory").overlay.text("x")
    player.run(5)
    assert player.console.eval("seen") == 9


@pytest.mark.parametrize(
    ("code", "address", "expected"),
    [
        ("sset(10,9,7) sset(11,9,8)", 0x245, ["sprite 17, x 2-3, y 1: colours 7, 8"]),
        ("mset(5,33,1)", 0x1085, ["sprite 129, x 2-3, y 2: colours 1, 0", "map cell 5,33: tile 1"]),
        ("mset(127,31,9)", 0x2FFF, ["map cell 127,31: tile 9"]),
        ("fset(3,0x82)", 0x3003, ["flags of sprite 3: 1 7"]),
        ("poke(0x3105,0x87)", 0x3105, ["pattern 1, channel 1: sfx 7; ends a loop"]),
        ("poke2(0x3246,0x2ae1)", 0x3247, ["sfx 1, note 1: a-2, square, volume 5, vibrato"]),
        ("", 0x3285, ["sfx 1: speed 16"]),
        ("poke4(0x5e08,-1.5)", 0x5E09, ["dget(2) = -1.5"]),
        ("", 0x5F2A, ["camera[2]: x and y, 16 bits each"]),
        ("pset(127,127,9)", 0x7FFF, ["screen x 126-127, y 127: colours 0, 9"]),
        ("poke(0x5f56,0x80,16) mset(1,2,3)", 0x8021, ["map cell 1,2: tile 3"]),
        ("poke(0x5f54,0xa0) sset(8,0,5)", 0xA004, ["sprite 1, x 0-1, y 0: colours 5, 0"]),
        ("-- @region g 0x4300 4x4 i16\npoke2(0x430c,-2)", 0x430D, ["g[2,1] = -2"]),
        ("-- @region v 0x4300 8 fixed\npoke4(0x4304,.25)", 0x4304, ["v[1] = 0.25"]),
    ],
)  # fmt: skip
def test_what_a_byte_means(lua, code, address, expected):
    assert meanings(lua(code)._emulator.machine, address) == expected


def test_every_byte_means_something(lua):
    machine = lua("")._emulator.machine
    assert all(meanings(machine, address) for address in range(0, at.SIZE, 37))


def test_pointing_decodes_and_a_click_selects(play):
    player = play(IDLE, "memory")
    player.point(player.page.columns[0], 2 * 5, 66)
    assert "0x1085 shared" in player.read()
    assert "map cell 5,33" in player.read()
    player.click(player.page.columns[3], 127, 255)
    player.overlay.mouse_move(-1, -1)
    assert "0xffff upper" in player.read()
    player.overlay.mouse_scroll(player.page.hex.x + 9, player.page.hex.y + 9, 1)
    assert "fff0 00" not in player.read()


def test_every_area_is_labelled_and_the_sheet_is_in_colour(play):
    player = play("sset(5,3,8)" + IDLE, "memory", ticks=2)
    player.read()
    player.run(40)
    assert all(area.name in player.read() for area in at.AREAS)
    assert player.colour(player.page.columns[0], 5, 3) == COLOURS[8]


def test_reads_and_writes_glow_and_fade(play):
    player = play("function _update60() if (btn(0)) poke(0x8000,@0x8040) end", "memory")
    dark, column = player.colour(player.page.columns[2], 9, 9), player.page.columns[2]
    player.run(1, 1)
    written, read = player.colour(column), player.colour(column, 0, 1)
    assert written[0] > 150 > written[2]
    assert read[2] > 150 > read[0]
    player.run(15)
    assert dark[0] < player.colour(column)[0] < written[0]
    player.run(20)
    assert player.colour(column) == player.colour(column, 0, 1) == dark


def test_a_grid_is_named_and_drawn_as_a_heat_map(play):
    player = play("-- @region heat 0x4300 4x4 i8\npoke(0x4305,90,-90)" + IDLE, "memory")
    cell = player.page.side._replace(x=player.page.side.x + 12, y=player.page.side.y + 24 + 12)
    hot, cold = player.colour(cell, 24), player.colour(cell, 48)
    assert hot[0] > hot[2]
    assert cold[2] > cold[0]
    assert "heat -90..90" in player.read()
    player.point(cell, 48)
    assert "heat[2,1] = -90" in player.read()


def test_heat_grows_with_the_value():
    brightness = (
        theme.unpacked(heat_maps.heat_colours(np.arange(0.0, 256, 32))).sum(axis=1).tolist()
    )
    assert brightness == sorted(set(brightness))


@pytest.mark.parametrize(
    ("comment", "region"),
    [
        ("-- @region heat 0x4300 32x32 i8", Region("heat", 0x4300, 1024, 32, "i8")),
        ("--@region a 17152 0x10", Region("a", 0x4300, 16, 0, "u8")),
        ("x=1 // @region b 0X8000 2 x 3 FIXED -- why", Region("b", 0x8000, 24, 2, "fixed")),
        ("-- @region c 0xffff 2", None),
        ("-- @region d 0x4300 4x0", None),
        ("-- @region e 0x4300 4x4 f32", None),
        ("-- @region f", None),
    ],
)
def test_region_comments(comment, region):
    regions, faulty = read_regions(comment.encode())
    assert (regions, len(faulty)) == (([region], 0) if region else ([], 1))


def test_a_faulty_region_is_pointed_out(play):
    assert "not understood: @region oops 0x4300" in play("-- @region oops 0x4300", "memory").read()


def test_r_visits_regions_of_every_shape(play):
    shapes = ["1x1", "300x2 i16", "1x9000", "128x128", "7", "2x2 fixed"]
    comments = [f"-- @region r{n} {0x4301 + n * 99} {shapes[n % 6]}\n" for n in range(30)]
    player = play("".join(comments), "memory")
    for number in range(30):
        assert f"{0x4301 + number * 99:#06x} general" in player.read()
        player.overlay.text("r")


@pytest.mark.parametrize("name", ["17152", "lives"])
def test_a_byte_that_is_frozen_under_another_name_is_edited_and_released(play, name):
    code = "-- @region lives 0x4300 1\nfunction _update60() poke(0x4300,@0x4300+1) end"
    player = play(code, "watch", 4)
    player.enter(f"a{name}")
    player.overlay.text("z")
    player.open("memory").enter("g4300")
    player.overlay.text("+")
    player.run(5)
    assert player.console.ram[0x4300] == 4
    player.overlay.text("x")
    assert not player.debugger.watches
    assert not player.debugger.frozen
