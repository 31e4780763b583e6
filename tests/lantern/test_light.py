"""The light: marching squares, dithers, and walls."""

import re
from itertools import pairwise, product

import numpy as np
import pytest

from console import Button

from . import game
from .rules import CELLS, LIT, ONE, OPAQUE, REACH

pytestmark = pytest.mark.slow
GLOW, FIELD = 0x4348, 0x5120
CORNERS = np.array([(0, 0), (8, 0), (8, 8), (0, 8)])  # clockwise, in the order of a case's bits


@pytest.fixture
def console():
    """In the first room, with no walls and no light, and ground that any light shows."""
    console = game.start(game.FIRST_ROOM, game.FIRST_CELL)
    console.exec("""
        for cell in pairs(flags) do flags[cell]=0 end
        for cell in pairs(flags) do known[cell]=true end
        depths={} darken(1) ease_field() memset(backdrop,0x33,0x2000)
    """)
    return console


def lit_pixels(console):
    console.exec("just_aimed=false draw_ground() draw_ground()")  # each shades half the rows
    return on_screen(console)


def on_screen(console):
    packed = np.frombuffer(bytes(console.ram[0x6000:0x8000]), np.uint8)
    return np.stack([packed & 15, packed >> 4], axis=1).reshape(128, 128) == 7


def grid(console, address):
    return np.frombuffer(bytes(console.ram[address : address + 17 * 17 * 4]), "<i4")


def one_cell(console, corners):
    """What shows of the cell at 3,2, given the light at its corners."""
    for (x, y), level in zip(CORNERS // 8, corners, strict=True):
        console.exec(f"poke4(field+{4 * (3 + x + 17 * (2 + y))},{level})")
    return lit_pixels(console)[16:24, 24:32]


def contour(corners):
    """The chords that cut off each run of lit corners, between the zeros of a cell's sides.

    So at a saddle the dark joins, and the light does not.
    """
    ring = list(zip(CORNERS + np.array([24, 16]), corners, strict=True))
    first = corners.index(min(corners))
    zeros = [
        tuple(p + (q - p) * here / (here - there))
        for (p, here), (q, there) in pairwise((ring * 2)[first : first + 5])
        if (here > 0) != (there > 0)
    ]
    return sorted(sorted(chord) for chord in zip(zeros[::2], zeros[1::2], strict=True))


def bayer(size):
    if size == 1:
        return np.zeros((1, 1), int)
    half = 4 * bayer(size // 2)
    return np.block([[half, half + 2], [half + 3, half + 1]])


def test_the_sixteen_cases_follow_the_contour(console):
    console.exec("""
        local draw=draw_edge
        draw_edge=function(case,left,top,...) if (left==24 and top==16) draw(case,left,top,...) end
        glimmer=function(x,y,...) add(chords,{{x,y},{...}}) end
    """)
    strengths = [(1, 1, 1, 1), (3, 0.5, 0.75, 2), (0.25, 2, 1.5, 0.5)]
    for case, levels in product(range(16), strengths):
        corners = [level if case >> bit & 1 else -level for bit, level in enumerate(levels)]
        console.exec("chords={}")
        one_cell(console, corners)
        drawn = sorted(sorted(chord) for chord in console.eval("chords"))
        assert np.array(drawn) == pytest.approx(np.array(contour(corners)), abs=0.01), corners


def test_the_seventeen_dithers_are_the_steps_of_a_bayer_matrix(console):
    for dots in range(17):
        console.exec(f"cls() veil({dots / 16}) rectfill(0,0,3,3,7) fillp()")
        assert (on_screen(console)[:4, :4] == (bayer(4) < dots)).all(), dots


def test_more_light_shows_more_tones(console):
    """A field of f is level 2f + 1. Tone 2 is always there, and ink never is."""
    for light, brightest in ((-1, 2), (0.25, 4), (1, 6), (3, 10), (40, 15)):
        for tone in range(1, 16):
            console.exec(f"memset(backdrop,{tone * 17},0x2000)")
            pixels = one_cell(console, [light] * 4)
            assert (pixels == (2 <= tone <= brightest)).all(), (light, tone)


def test_the_ground_glows_and_thins_away_from_the_flame():
    console = game.start(12, 7 + 17 * 10)
    rows, columns = np.indices((128, 128))
    cells_away, pixels = np.hypot(columns - 60, rows - 84) / 8, lit_pixels(console)
    lawn = (rows > 72) & (rows < 96) & (columns > 20) & (columns < 64)
    dots = lawn & (rows % 4 == 0) & (columns % 4 == 0)  # The flowers lie between these.
    near, far = (
        pixels[dots & (cells_away >= low) & (cells_away < high)].mean()
        for low, high in ((0, 2), (3.5, 4.25))
    )
    assert near > far > pixels[lawn & (cells_away >= 4.75)].mean() == 0


def test_the_edge_of_the_light_parts_the_lit_cells_from_the_dark(console):
    console.exec("weigh_corners() shine(7+17*7,1) relight(1) ease_field()")
    rows, columns = np.indices((128, 128))
    beyond = np.hypot(columns - 59.5, rows - 59.5) / 8 - (REACH - LIT) / ONE
    pixels = lit_pixels(console)
    assert pixels[beyond < -0.2].all()
    assert not pixels[beyond > 0.5].any()


def build(console, walls, flame):
    console.exec(f"""
        for cell in pairs(flags) do flags[cell]=0 end
        for cell in all{{{",".join(map(str, walls))}}} do flags[cell]=solid+opaque end
        weigh_corners() find_depths()
        darken(1) shine({flame},1,beacon_reach) relight(1) ease_field()
    """)
    return lit_pixels(console)


def test_not_a_pixel_shows_beyond_a_wall(console):
    for x in range(8):
        across = build(console, [8 + 17 * y for y in range(16)], x + 17 * 7)
        assert across[:, :64].any()
        assert not across[:, 72:].any()
        down = build(console, range(17 * 7, 17 * 8 - 1), 7 + 17 * (8 + x))
        assert down[64:].any()
        assert not down[:56].any()


def test_light_does_not_wrap_round_the_screen(console):
    wood = [x + 17 * y for x in range(8, 16) for y in range(16)]
    assert not build(console, wood, 17 * 7)[:, 80:].any()


def test_light_spills_through_a_door_and_fans_out(console):
    lit = build(console, [8 + 17 * y for y in range(16) if y != 7], 6 + 17 * 7)
    near, far = (grid(console, FIELD).reshape(17, 17)[:, [9, 11]] > 0).sum(axis=0)
    assert near < far
    assert not lit[:32, 72:].any()


def in_view(flags, flame):
    """The cells that a staircase of open cells joins to the flame, never doubling back."""
    seen = set()
    for across, down in product((-1, 1), (-17, 17)):
        queue = [flame]
        for cell in queue:
            for near in (cell + across, cell + down):
                if not flags.get(near, OPAQUE) & OPAQUE and near not in queue:
                    queue.append(near)
        seen.update(queue)
    return seen


@pytest.mark.parametrize("number", game.ROOMS)
def test_no_light_passes_a_wall_of_the_world(number):
    room = game.room(number)
    console = game.start(number, room.doors[0])
    for flame in [cell for cell in CELLS if not room.flags[cell] & OPAQUE][::9]:
        console.exec(f"darken(1) shine({flame},1)")
        glow = {cell: level for cell, level in enumerate(grid(console, GLOW)) if level}
        assert glow.keys() <= in_view(room.flags, flame)
        assert glow == {cell: level for cell, level in room.shine(flame).items() if level}


def test_the_field_glides_as_tuft_walks():
    console = game.start(game.FIRST_ROOM, game.FIRST_CELL)
    fields = [grid(console, FIELD)]
    for _ in range(32):
        console.step(Button.RIGHT)
        fields.append(grid(console, FIELD))
    changes = abs(np.diff(fields, axis=0)).max(axis=1) / ONE
    assert changes.min() > 0.1  # never still: a step of one cell is spread over its 8 frames
    assert changes.max() < 0.5


def test_the_named_regions_are_the_grids_that_the_code_uses(console):
    code = "".join(path.read_text("utf-8") for path in game.CART.with_suffix("").iterdir())
    regions = dict(re.findall(r"@region (\w+) (\w+)", code))
    grids, screens = {"glow", "weight", "aim", "field"}, {"backdrop", "shaded"}
    assert regions.keys() == grids | screens
    assert all(console.eval(name) % 0x10000 == int(at, 16) for name, at in regions.items())


def test_no_two_walls_meet_only_at_a_corner():
    """The open cells on either side would share that corner, and so a glimmer."""
    for number in game.ROOMS:
        wall = {cell: bool(flags & OPAQUE) for cell, flags in game.room(number).flags.items()}
        for cell in (cell for cell in CELLS if cell + 18 in wall):
            a, b, c, d = (wall[cell + step] for step in (0, 1, 18, 17))
            assert not a == c != b == d, (number, cell)
