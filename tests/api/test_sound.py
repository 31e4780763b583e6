"""sfx(), music() and their stat() values, as a cart calls them."""

import pytest

# Sfx 0 to 2 loop over one loud note, and pattern 0 plays sfx 2 on channel 1.
SCORE = """
for n=0,2 do poke2(0x3200+68*n,0x0e21) poke(0x3241+68*n,8,0,1) end
poke(0x3100,0x40,2,0x40,0x40)
function playing() return stat(46).." "..stat(47).." "..stat(48).." "..stat(49) end
function _update() end
"""


@pytest.mark.parametrize(
    ("calls", "playing"),
    [
        ("sfx(1)", "1 -1 -1 -1"),
        ("sfx()", "0 -1 -1 -1"),
        ("sfx'1' sfx(2.9,nil)", "1 2 -1 -1"),
        ("sfx(1,3) sfx(2,-1)", "2 -1 -1 1"),
        ("sfx(1) sfx(2) sfx(-1,0)", "-1 2 -1 -1"),
        ("sfx(1) sfx(2) sfx(2,-2)", "1 -1 -1 -1"),
        ("sfx(1) sfx(2) sfx(-1)", "-1 -1 -1 -1"),
        ("sfx(1) sfx(2) sfx(-1,-2)", "-1 -1 -1 -1"),
        ("sfx(64) sfx(1,4) sfx(-32768,32767,32767,32767) music(32767)", "-1 -1 -1 -1"),
        ("music()", "-1 2 -1 -1"),
        ("music(0) sfx(-1)", "-1 2 -1 -1"),
        ("music(0,nil,7) sfx(1)", "-1 2 -1 1"),
        ("music(0) music(-1)", "-1 -1 -1 -1"),
        ("music(0) music(-1,500)", "-1 2 -1 -1"),
        ('print"\\a1" print"\\aceg"', "1 63 -1 -1"),
    ],
)
def test_what_plays_at_once(lua, calls, playing):
    assert lua(SCORE + calls).eval("playing()") == playing


def test_sfx_returns_its_channel(lua):
    assert lua(SCORE + "a=sfx(1) b=sfx(2) c=sfx(3,3)").eval("a..b..c") == "013"


def test_offset_length_and_release(lua):
    console = lua(SCORE + "sfx(5,0,99) row=stat(20) sfx(1,0,0,2) sfx(2,1)")
    assert console.eval("row") == 31
    console.step(frames=6)
    assert console.eval("playing()") == "-1 2 -1 -1"
    console.exec("sfx(-2)")
    console.step(frames=3)
    assert console.eval("playing()") == "-1 -1 -1 -1"


def test_music_follows_the_consoles_clock(lua):
    console = lua(SCORE + "music(0)")
    console.step(frames=30)
    assert console.eval("stat(56)") == pytest.approx(120, abs=4)  # within a frame of one second
    assert console.eval("stat(57)") is True


def test_serial_queues_raw_samples(lua):
    assert lua("serial(0x808,0,8) queued=stat(108)").eval("queued") == 8
