"""Shapes as a cart draws them. The figures are from captures of the console, or from its manual."""

import random

import pytest


def widths(rows):
    return [len(row.strip(".")) for row in rows if row.strip(".")]


@pytest.mark.parametrize(
    ("ends", "heights"),
    [
        ("0,0,12,5", "0011222334455"),
        ("12,5,0,0", "0011222334455"),
        ("0,0,12,6", "0112233445566"),
        ("0.9,0.9,12.9,6.9", "0112233445566"),
    ],
)
def test_line(drawn, ends, heights):
    columns = zip(*drawn(f"line({ends},7)", 13, 8), strict=True)
    assert "".join(str(column.index("7")) for column in columns) == heights


def test_a_line_goes_on_from_the_last_unless_the_pen_was_lifted(drawn, values):
    code = "line(0,0,2,0,1) line(2,2,3) line(8) line(4,0) line(4,1)"
    assert drawn(code, 5, 3) == ["113.8", "..3.8", "..3.."]
    assert values("line(1,2,-30,60) line()", "%0x5f3c,%0x5f3e,@0x5f35") == "-30 60 1"


def test_a_line_between_the_ends_of_the_number_range(drawn):
    assert drawn("line(-32768,-32768,32767,32767,7)", 3, 3) == ["7..", ".7.", "..7"]


@pytest.mark.parametrize(
    ("radius", "rows"),
    [
        (-1, []),
        (0, [1]),
        (1.9, [1, 3, 1]),
        (2, [3, 5, 5, 5, 3]),
        (3, [3, 5, 7, 7, 7, 5, 3]),
        (4, [3, 7, 7, 9, 9, 9, 7, 7, 3]),
    ],
)
def test_circle(drawn, radius, rows):
    assert widths(drawn(f"circfill(9,9,{radius})")) == rows


def test_the_largest_circle_and_oval_cover_the_screen(drawn):
    assert set(drawn("circfill(64,64,32767,7) circ(64,64,32767,8)")) == {"7" * 128}
    assert set(drawn("ovalfill(-32768,-32768,32767,32767,7)")) == {"7" * 128}


def test_oval(drawn):
    assert widths(drawn("ovalfill(15,4,0,0)")) == [10, 14, 16, 14, 10]
    assert drawn("oval(0,0,3,1,7)", 5, 3) == ["7777.", "7777.", "....."]


def test_a_filled_oval_whose_middle_is_just_above_the_screen_is_a_row_lower(drawn):
    """The widths are read from the label of improve-remove-premove, by Mini Mech Media."""
    expected = [51, 51, 51, 49, 49, 47, 45, 41, 37, 33, 27, 15]
    assert widths(drawn("ovalfill(39,-10.5,89,10.5)")) == expected


def test_rectangle_corners_come_in_any_order(drawn):
    assert drawn("rect(3,2,0,0,7)", 5, 4) == ["7777.", "7..7.", "7777.", "....."]


@pytest.mark.parametrize(
    ("size", "radius", "missing"),
    [
        (20, 0, []),
        (20, 1, [1]),
        (20, 2, [2, 1]),
        (20, 3, [3, 1, 1]),
        (20, 4, [3, 2, 1]),
        (20, 5, [4, 3, 2, 1]),
        (8, 5, [3, 1, 1]),
        (11, 5, [3, 2, 1]),
    ],
)
@pytest.mark.parametrize("name", ["rrect", "rrectfill"])
def test_rounded_corners(drawn, name, size, radius, missing):
    insets = missing + [0] * (size - 2 * len(missing)) + missing[::-1]
    rows = drawn(f"{name}(1,1,{size},{size},{radius})")
    assert widths(rows) == [size - 2 * inset for inset in insets]


@pytest.mark.parametrize(
    ("flags", "colour", "row"),
    [(2, 0x1807, "7.7"), (0, 0x1807, ".7."), (2, 0x0807, ".7."), (2, 0x1007, ".7.")],
)
@pytest.mark.parametrize(
    "call", ["circfill(1,0,0", "rectfill(1,0,1,0", "ovalfill(1,0,1,0", "rrectfill(1,0,1,1,0"]
)
def test_inversion_needs_its_flag_and_both_bits(drawn, call, flags, colour, row):
    assert drawn(f"poke(0x5f34,{flags}) {call},{colour})", 3, 1) == [row]


def test_an_inverted_circle_of_negative_radius_fills_everything(drawn):
    assert set(drawn("poke(0x5f34,2) circfill(9,9,-1,0x1807)")) == {"7" * 128}


@pytest.mark.parametrize(
    ("code", "rows"),
    [
        ("fillp(0xc100) color(0x4e)", ["44ee44", "eee4ee"]),
        ("fillp(0xc100.8) color(0x4e)", ["11ee11", "eee1ee"]),
        ("fillp(0xc100) color(0x4e) pal(4,5)", ["55ee55", "eee5ee"]),
        ("fillp(0xc100.2) pal(3,12) pal(12,0x87,2) color(3)", ["887788", "777877"]),
        ("poke(0x5f34,1) color(0x114e.c1)", ["11ee11", "eee1ee"]),
        ("color(0x114e.c1)", ["eeeeee", "eeeeee"]),
        ("poke(0x5f5e,0xf6) color(12)", ["555555", "555555"]),
        ("poke(0x5f5e,0x4f) color(12)", ["444444", "444444"]),
    ],
)
def test_patterns_and_bitplanes(drawn, code, rows):
    assert drawn(f"cls(1) {code} rectfill(0,0,9,9)", 6, 2) == rows
    assert drawn(f"cls(1) {code} for x=0,5 do pset(x,0) pset(x,1) end", 6, 2) == rows


def test_a_colour_stays_in_the_pen_and_nil_is_black(drawn):
    assert drawn("cls(1) pset(0,0) pset(1,0,'9') pset(2,0) pset(3,0,nil)", 5, 1) == ["699.1"]


COST = "function cost(f) local t=stat(2) for i=1,8 do f() end return stat(2)-t end"


def system_cycles(lua, call):
    console = lua(f"{COST} used=cost(function() {call} end)-cost(function() end)")
    return console.eval("used") * 279620 / 8


@pytest.mark.parametrize("radius", [3, 10, 30])
def test_circles_cost_about_what_the_wiki_says(lua, radius):
    assert system_cycles(lua, f"circ(64,64,{radius})") == pytest.approx(4 + 8 * radius, rel=0.2)
    filled = 2 * radius * ((radius + 9) // 4)
    assert system_cycles(lua, f"circfill(64,64,{radius})") == pytest.approx(filled, rel=0.2)


@pytest.mark.parametrize("call", ["map()", "circ(-800,-800,999)", "oval(-999,-999,140,140)"])
def test_work_that_draws_nothing_still_moves_the_clock(lua, call):
    """Or a loop of it would take the host longer than a frame."""
    assert 50 < system_cycles(lua, call) < 1000


@pytest.mark.parametrize("call", ["circ(64,64,999)", "oval(-99,-99,299,299)"])
def test_an_outline_round_the_whole_screen_costs_almost_nothing(lua, call):
    assert system_cycles(lua, call) < 4


@pytest.mark.parametrize(
    ("call", "cycles"),
    [("cls()", 2048), ("rectfill(0,0,127,127)", 2048), ("rectfill(-99,0,127,0)", 16),
     ("circfill(64,64,999)", 2048), ("ovalfill(-99,-99,299,299)", 2048),
     ("pset(1,1)", 0), ("spr(1,0,0)", 128), ("spr(1,-4,0,2,2)", 384),
     ("print('a',0,0)", 102), ("print('abc',0,0)", 152)],
)  # fmt: skip
def test_system_cycles(lua, call, cycles):
    assert system_cycles(lua, call) == pytest.approx(cycles, abs=1.5)


@pytest.mark.parametrize("shape", ["circ", "circfill"])
@pytest.mark.parametrize("radius", [0, 1, 3, 9])
def test_a_circle_of_even_width_has_its_middle_row_and_column_twice(drawn, shape, radius):
    odd = drawn(f"{shape}(10,10,{radius}.5,7)", 22, 22)
    assert drawn(f"poke(0x5f36,2) {shape}(10,10,{radius}.49,7)", 22, 22) == odd
    even = [row[:11] + row[10:-1] for row in odd[:11] + odd[10:-1]]
    assert drawn(f"poke(0x5f36,2) {shape}(10,10,{radius}.5,7)", 22, 22) == even


def test_a_rectangle_is_its_four_sides(lua):
    chance = random.Random(1)
    whole, sides = lua("cls(5) clip(2,3,120,110)"), lua("cls(5) clip(2,3,120,110)")
    for _ in range(150):
        x, y = chance.randint(-3, 125), chance.randint(-3, 115)
        u, v = (start + chance.choice([0, 1, 2, 7, 8, 9, 40]) for start in (x, y))
        pen = f"color({chance.randrange(256)}) poke(0x5f5e,{chance.choice([255, 255, 0x63])})"
        whole.exec(f"{pen} rect({u},{y},{x},{v})")
        corners = (x, y, u, y), (x, v, u, v), (x, y, x, v), (u, y, u, v)
        sides.exec(pen + "".join(f" rectfill{each}" for each in corners))
        assert whole.ram[0x6000:0x8000] == sides.ram[0x6000:0x8000]
