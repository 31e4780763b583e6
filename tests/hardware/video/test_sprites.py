"""Sprites, flags and the map as a cart uses them. From captures and the manual."""

import random

import pytest

# Column x of the sheet's first 16 rows has colour x%16: sprite 0 is 01234567, sprite 1 89abcdef.
SHEET = "for x=0,127 do for y=0,15 do sset(x,y,x) end end "


@pytest.mark.parametrize(
    ("code", "row"),
    [
        ("spr(1,1,0)", ".89abcdef"),
        ("spr(1,0,0,1,1,true)", "fedcba98"),
        ("spr(1,0,0,0.5,1)", "89ab"),
        ("spr(1,0,0,0.5,1,true)", "ba98"),
        ("spr(1,0,0,1.9,1)", "89abcdef.123456"),
        ("spr(1,0,0,0.1,1) spr(256,0,0) spr(-1,0,0)", ""),
        ("camera(3,0) pal(12,1) palt(14,true) spr(1,0,0)", "b1d.f"),
        ("fillp(0xffff.8) spr(1,0,0)", "89abcdef"),
        ("fillp(0xcccc.4) for i=0,15 do pal(i,0x10+i,2) end spr(1,0,0)", "11ab11ef"),
        ("sspr(0,0,16,8,0,0,8,8)", "13579bdf"),
        ("sspr(0,0,16,8,0,0,8,8,true)", "eca8642"),
        ("sspr(8,0,2,1,0,0,6,1)", "888999"),
        ("sspr(8,0,8,8,10,0,-8,8)", "..fedcba98"),
        ("sspr(126,0,4,1,0,0) sspr(-2,0,4,1,4,0)", "ef.....1"),
        ("sspr(0,0,129,8,0,0,60,8) sspr(0,0,8,8,0,0,0,8)", ""),
        ("sspr(9,0,1,1,-32000,-32000,32003,32767)", "999"),
        ("mset(0,0,1) mset(2,0,1) map()", "89abcdef........89abcdef"),
        ("mset(5,3,1) mapdraw(5,3,2,0,1,1)", "..89abcdef"),
        ("poke(0x5f36,8) map(0,0,0,0,1,1)", ".1234567"),
        ("poke(0x2000,1,2) fset(2,4) map(0,0,0,0,2,1,6)", ".........1234567"),
        ("poke(0x5f36,16) poke(0x5f5a,1) map(-1,0,0,0,2,1)", "89abcdef"),
        ("mset(0,0,1) map(-4000,0,-32000,0,32767,32767)", "89abcdef"),
        ("mset(0,0,1) tline(0,0,9,0,0,0)", "89abcdef"),
        ("mset(0,0,1) tline(3,0,0,0,0.25,0,0.125,0)", "dcba"),
        ("mset(3,0,1) poke(0x5f38,1,0,3) tline(0,0,5,0,0,0,0.25,0)", "8ace8a"),
        ("mset(0,0,1) tline(16) tline(0,0,3,0,2,0,0.5,0)", "aabb"),
        ("mset(0,0,1) tline(16) reset() tline(0,0,3,0,0,0)", "89ab"),
        ("pset(0,0,7) poke(0x5f54,0x60) sspr(0,0,1,1,2,0)", "7.7"),
    ],
)
def test_first_row(drawn, code, row):
    assert drawn(SHEET + code, height=1)[0].rstrip(".") == row


@pytest.mark.parametrize(
    ("code", "expressions", "expected"),
    [
        ("sset(0,64,5)", "mget(0,32),@0x1000", "5 5"),
        ("color(9) sset(1,0) sset(128,0,3)", "@0,sget(1,0),sget(0,1)", "144 9 0"),
        ("poke(0x5f55,0) pset(2,0,7) poke(0x5f55,0x60)", "sget(2,0),pget(2,0)", "7 0"),
        ("fset(2,1|2|8) fset(2,4,true)", "fget(2),fget(2,4),fget(2,2)", "27 true false"),
        ("fset(2,255) fset(2,0,false) fset(256,9)", "fget(2),fget(256),@0x3100==9", "254 0 false"),
        ("mset(128,0,4) mset(0,64,4)", "mget(128,0),mget(0,1),mget(0,64)", "0 0 0"),
        ("poke(0x5f56,0x80,0) mset(200,100,9)", "@(0x8000+100*256+200)", "9"),
        ("poke(0x5f56,0x80,0) mset(0,128,9)", "mget(0,128),@0", "0 0"),
        ("poke(0x5f56,0x21,64) mset(1,1,9)", "@0x2141", "9"),
        ("poke(0x5f56,0x30) mset(0,0,8) mset(0,32,9)", "@0x1000,@0x2000", "8 9"),
        ("poke(0x5f56,0x50) mset(0,0,9)", "@0x2000", "9"),
    ],
)
def test_reading_and_writing(values, code, expressions, expected):
    assert values(code, expressions) == expected


def test_stretching_by_words_draws_what_single_pixels_do(lua):
    """A fill pattern on sprites, though empty, makes sspr go one pixel at a time."""
    chance = random.Random(1)
    start = "for i=0,0x1fff do poke(i,i*37+i\\64) end for i=0,15 do pal(i,i,2) end clip(3,5,99,99)"
    by_words, singly = lua(start), lua(start + " fillp(0b0.01)")
    for _ in range(60):
        part = [chance.randint(-9, 130) for _ in "uv"] + [chance.randint(1, 40) for _ in "wh"]
        place = [chance.randint(-20, 100) for _ in "xy"] + [chance.randint(-60, 90) for _ in "wh"]
        flips = [chance.choice(["true", "false"]) for _ in "xy"]
        for console in (by_words, singly):
            console.exec(f"sspr({','.join(map(str, part + place + flips))})")
        assert by_words.ram[0x6000:0x8000] == singly.ram[0x6000:0x8000]
    assert len(set(singly.ram[0x6000:0x8000])) > 100
