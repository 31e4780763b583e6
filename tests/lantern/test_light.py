"""The light: marching squares, dithers, and walls."""

import re
from itertools import pairwise, product

import numpy as np
import pytest

from console import Button

from . import game
from .rules import CELLS, ONE, OPAQUE

pytestmark = pytest.mark.slow
GLOW, FIELD = 0x4348, 0x5120
CORNERS = np.array([(0, 0), (8, 0), (8, 8), (0, 8)])  # clockwise, in the order of a case's bits


@pytest.fixture
def console():
    """In the first room, with nothing on a backdrop that is all light."""
    console = game.start(game.FIRST_ROOM, game.FIRST_CELL)
    console.exec("memset(backdrop,0x77,0x2000) memset(known,0,272)")
    return console


def lit_pixels(console):
    console.exec("draw_ground(0)")
    packed = np.frombuffer(bytes(console.ram[0x6000:0x8000]), np.uint8)
    return np.stack([packed & 15, packed >> 4], axis=1).reshape(128, 128) == 7


def grid(console, address):
    return np.frombuffer(bytes(console.ram[address : address + 17 * 17 * 4]), "<i4")


def one_cell(console, corners):
    """What shows of the cell at 3,2, given the light at its corners."""
    for (x, y), level in zip(CORNERS // 8, corners, strict=True):
        console.exec(f"poke4(field+{4 * (3 + x + 17 * (2 + y))},{level})")
    return lit_pixels(console)[16:24, 24:32]


def height_above_contour(corners):
    """For each pixel's centre, its distance from the contour: positive on the lit side.

    Going clockwise, each run of lit corners is cut off by the chord between the zeros of the
    two edges that bound it. So at a saddle the dark joins, and the light does not.
    """
    y, x = np.mgrid[:8, :8] + 0.5
    height = np.full((8, 8), 8.0 if min(corners) > 0 else -8.0)
    ring = list(zip(CORNERS, corners, strict=True))
    first = corners.index(min(corners))
    zeros = [
        p + (q - p) * here / (here - there)
        for (p, here), (q, there) in pairwise((ring * 2)[first : first + 5])
        if (here > 0) != (there > 0)
    ]
    for start, end in zip(zeros[::2], zeros[1::2], strict=True):
        dx, dy = end - start
        height = np.maximum(height, (dy * (x - start[0]) - dx * (y - start[1])) / np.hypot(dx, dy))
    return height


def bayer(size):
    if size == 1:
        return np.zeros((1, 1), int)
    half = 4 * bayer(size // 2)
    return np.block([[half, half + 2], [half + 3, half + 1]])


def test_the_sixteen_cases_are_cut_along_the_contour(console):
    console.exec("for i=0,16 do dithers[i]=dithers[16] end")
    strengths = [(1, 1, 1, 1), (3, 0.5, 0.75, 2), (0.25, 2, 1.5, 0.5)]
    for case, levels in product(range(16), strengths):
        corners = [level if case >> bit & 1 else -level for bit, level in enumerate(levels)]
        height = height_above_contour(corners)
        clear_cut = abs(height) > 0.01
        assert (one_cell(console, corners) == (height > 0))[clear_cut].all(), corners


def test_the_seventeen_dithers_are_the_steps_of_a_bayer_matrix(console):
    console.exec("kept,dithers=dithers,{}")
    for dots in range(17):
        console.exec(f"for i=0,16 do dithers[i]=kept[{dots}] end")
        assert (one_cell(console, [0.5] * 4) == np.tile(bayer(4) < dots, (2, 2))).all(), dots


def test_a_whole_cell_gains_dots_with_its_brightness(console):
    counts = [int(one_cell(console, [level / 32] * 4).sum()) // 4 for level in range(1, 32)]
    assert counts == sorted(counts)
    assert set(counts) == set(range(7, 17))


def test_more_light_shows_more_of_the_tones(console):
    shown = []
    for level in (0.6, 1, 1.5, 2):
        console.exec("for i=0,16 do dithers[i]=dithers[16] end")
        tones = []
        for tone in (7, 6, 13, 5, 1):
            console.exec(f"memset(backdrop,{tone * 17},0x2000)")
            tones += [tone] * bool(one_cell(console, [level] * 4).all())
        shown.append(tones)
    assert shown == [[7], [7, 6], [7, 6, 13], [7, 6, 13, 5]]


def build(console, walls, flame):
    console.exec(f"""
        for cell in pairs(flags) do flags[cell]=0 end
        for cell in all{{{",".join(map(str, walls))}}} do flags[cell]=solid+opaque end
        weigh_corners() darken(1) shine({flame},1,beacon_reach) relight(1) ease_field()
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


def test_light_spills_through_a_door_and_fans_out(console):
    lit = build(console, [8 + 17 * y for y in range(16) if y != 7], 6 + 17 * 7)
    near, far = (np.ptp(lit[:, x : x + 4].any(axis=1).nonzero()) for x in (72, 84))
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
    grids, screens = {"glow", "weight", "aim", "field", "known"}, {"backdrop", "shaded"}
    assert regions.keys() == grids | screens
    assert all(console.eval(name) % 0x10000 == int(at, 16) for name, at in regions.items())


def test_no_two_walls_meet_only_at_a_corner():
    """The open cells on either side would share that corner, and so a glimmer."""
    for number in game.ROOMS:
        wall = {cell: bool(flags & OPAQUE) for cell, flags in game.room(number).flags.items()}
        for cell in (cell for cell in CELLS if cell + 18 in wall):
            a, b, c, d = (wall[cell + step] for step in (0, 1, 18, 17))
            assert not a == c != b == d, (number, cell)
