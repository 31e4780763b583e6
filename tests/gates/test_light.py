"""The light of the dark mazes."""

from itertools import pairwise

import numpy as np
import pytest

from . import maze

pytestmark = pytest.mark.slow
CORNERS = ((0, 0), (8, 0), (8, 8), (0, 8))  # clockwise, in the order of a case's bits


@pytest.fixture(scope="module")
def console():
    return maze.start(3)


def pixels(console):
    """The screen's colour numbers, by row and column."""
    packed = np.frombuffer(bytes(console.ram[0x6000:0x8000]), np.uint8)
    return np.stack([packed & 15, packed >> 4], axis=1).reshape(128, 128)


def draw_corners(console, corners):
    """What shows of a white tile with this light at its corners."""
    a, b, c, d = corners
    console.exec(f"""
        pal() cls() memset(0,0x77,512) mset(0,0,12)
        for i=1,288 do light[i]=-2 end
        light[1],light[2],light[20],light[19]={a},{b},{c},{d}
        view_x,view_y=0,0
        draw_lit_cells() camera()
    """)
    return pixels(console)[12:20, :8] == 7


def dark_polygons(corners):
    """The outline of each run of dark corners, closed by the zero crossings on either side."""
    if max(corners) <= 0:
        return [np.array([(-1, 0), (-1, 8)])]  # a contour that leaves the whole cell dark
    lit = corners.index(max(corners))
    ring = list(zip(np.array(CORNERS), corners, strict=True)) * 2
    polygons = []
    for (p, here), (q, there) in pairwise(ring[lit : lit + 5]):
        if here > 0 >= there:
            polygons.append([])
        if (here > 0) != (there > 0):
            polygons[-1].append(p + (q - p) * here / (here - there))
        if there <= 0:
            polygons[-1].append(q)
    return polygons


def depth_in_shadow(corners):
    """How far each pixel's centre is inside the contour of a dark polygon; negative outside."""
    y, x = np.mgrid[:8, :8] + 0.5
    depth = np.full((8, 8), -8.0)
    for polygon in dark_polygons(corners):
        p, (dx, dy) = polygon[-1], polygon[0] - polygon[-1]
        depth = np.maximum(depth, (dx * (y - p[1]) - dy * (x - p[0])) / np.hypot(dx, dy))
    return depth


@pytest.mark.parametrize("case", range(16))
@pytest.mark.parametrize("strengths", [(9, 9, 9, 9), (12, 4, 6, 15), (3, 14, 11, 5)])
def test_each_case_is_cut_along_the_interpolated_contour(console, case, strengths):
    corners = [value if case >> bit & 1 else -value for bit, value in enumerate(strengths)]
    console.exec("kept,dithers=dithers,{} for i=0,16 do dithers[i]=kept[16] end")
    shown = draw_corners(console, corners)
    console.exec("dithers=kept")
    depth = depth_in_shadow(corners)
    assert not shown[depth > 0.5].any()
    assert shown[depth < -1].all()


def test_there_are_seventeen_dithers_each_one_dot_brighter(console):
    holes = [int(console.eval(f"dithers[{i}]&-1")) & 0xFFFF for i in range(17)]
    assert [pattern.bit_count() for pattern in holes] == list(range(17))
    assert all(dimmer & brighter == dimmer for dimmer, brighter in pairwise(holes))


def test_a_fully_lit_cell_is_dithered_by_its_brightness(console):
    shown = [int(draw_corners(console, [level] * 4).sum()) for level in range(1, 20)]
    assert shown == sorted(shown)
    assert len(set(shown)) > 8
    assert shown[-1] == 64


def test_two_pools_of_light_melt_together(console):
    def midway(*lights):
        console.exec("view_x,view_y=0,0 for i=1,288 do light[i]=-2 end")
        for x in lights:
            console.exec(f"add_light({x},60,3,10)")
        return console.eval("light[8*18+8+1]")

    assert midway(41) == midway(79) < 0 < midway(41, 79)
    assert midway(41, 79) + 2 == 2 * (midway(41) + 2)


def test_wick_and_the_monsters_light_the_dark_and_the_hud_is_left_alone():
    console = maze.start(3)
    console.exec("m=monsters[1] hero.x,hero.y,monsters=24,32,{} pset=max scene()")  # no motes
    alone = pixels(console)
    assert alone[16:40, :24].any()
    assert not alone[50:90, 80:].any()
    console.exec("monsters={m} m.x,m.y,m.sleep=view_x+104,view_y+56,0 scene()")
    assert pixels(console)[68:76, 93:101].any()
    console.exec("dark=nil scene()")
    assert (pixels(console)[:12] == alone[:12]).all()
