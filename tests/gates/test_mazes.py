"""The twelve mazes, their gates, and how Wick moves through them."""

from itertools import pairwise

import pytest

from console import Button, Console

from . import maze
from .maze import COIN, JOINED, LEVELS, MOON_GATE, PERIOD, POOL, SECRET, STEPS, SUN_GATE, WALL

pytestmark = pytest.mark.slow
CHEST, BANK = 2, 47


@pytest.fixture(scope="module", params=LEVELS)
def loaded(request):
    return request.param, maze.start(request.param)


def test_the_work_area_is_empty_in_the_cart():
    assert not any(maze.tiles(Console.load(maze.CART)))


def test_a_maze_is_its_stored_corner_mirrored_on_both_axes(loaded):
    level, console = loaded
    tiles, flags = maze.tiles(console), maze.flags(console)
    row, column = divmod(level - 1, 6)
    corner = maze.MAP + row * 16 * 128 + 32 + column * 16
    for cell, tile in enumerate(tiles):
        y, x = divmod(cell, 32)
        stored = console.ram[corner + min(y, 31 - y) * 128 + min(x, 31 - x)]
        if flags[cell] & JOINED:
            left, right, up, down = (stored >> bit & 1 for bit in range(4))
            across = (right, left) if x > 15 else (left, right)
            upright = (down, up) if y > 15 else (up, down)
            assert [tile >> bit & 1 for bit in range(4)] == [*across, *upright]
            assert tile >> 4 == stored >> 4 == 8 + (level - 1) // 3 * 2
        elif flags[cell] & POOL:
            assert tile == (stored if flags[cell - 32] & WALL else BANK)
        else:
            assert tile == stored


def test_mirrored_wall_art_joins_up(loaded):
    tiles, flags = maze.tiles(loaded[1]), maze.flags(loaded[1])
    for cell in (cell for cell in range(32, 992) if flags[cell] & JOINED):
        for direction, step in enumerate(STEPS):
            if tiles[cell] >> direction & 1:
                assert flags[cell + step] & (WALL | SECRET)


def test_every_coin_can_be_reached_and_nowhere_is_a_trap(loaded):
    _, console = loaded
    flags = maze.flags(console)
    floor = maze.distances(flags, console.eval("start"), WALL | SECRET)
    coins = {cell for cell in range(1024) if flags[cell] & COIN}
    assert len(coins) == console.eval("coins") > 200
    assert coins <= floor.keys()
    for cell in floor:
        ways = [flags[cell + step] for step in STEPS if cell + step in floor]
        assert len(ways) >= 2, "a dead end"
        # With floor between the two sets, waiting one turn gets anyone through any gate.
        assert not (flags[cell] & SUN_GATE and any(way & MOON_GATE for way in ways))


def test_swapping_the_gates_changes_the_routes(loaded):
    _, console = loaded
    flags, start = maze.flags(console), console.eval("start")
    both_open = maze.distances(flags, start, WALL)
    for gate in (SUN_GATE, MOON_GATE):
        shut = maze.distances(flags, start, WALL | gate)
        assert any(shut.get(cell) != both_open[cell] for cell in both_open if flags[cell] & COIN)


def test_dark_mazes_hide_chests_behind_false_walls(loaded):
    level, console = loaded
    flags, start = maze.flags(console), console.eval("start")
    chests = {cell for cell, tile in enumerate(maze.tiles(console)) if tile == CHEST}
    assert bool(console.eval("dark")) == bool(chests) == (level in maze.DARK_LEVELS)
    assert chests <= maze.distances(flags, start, WALL).keys()
    outside = maze.distances(flags, start, WALL | SECRET)
    assert not any(chest + step in outside for chest in chests for step in STEPS)


def test_the_gates_swap_every_ten_seconds_exactly():
    console = maze.stage("##### #a@b# #####")
    for shut in (MOON_GATE, SUN_GATE, MOON_GATE):
        assert maze.run_until(console, f"shut=={shut}") == PERIOD
    assert console.eval("stat(8)") == 60


def test_a_swap_is_seen_and_heard_coming():
    console = maze.stage("##### #a@b# #####")
    console.step(frames=20)
    looks, bells = [], []
    for _ in range(PERIOD - 21):
        console.step()
        looks.append(maze.tiles(console)[33:36])
        bells.append(console.eval("stat(48)==split(sounds.bell)[1]"))
    assert len(set(looks[:-130])) == 1
    assert len({look[0] for look in looks[-120:]}) == len({look[2] for look in looks[-120:]}) == 2
    assert sum(now and not before for before, now in pairwise(bells)) == 3


def test_a_shut_gate_stops_wick_until_it_opens():
    console = maze.stage("###### #@.a.# ######")
    console.step(Button.RIGHT, frames=PERIOD - 1)
    assert maze.place(console) == (2, 1)
    console.step(Button.RIGHT, frames=20)
    assert maze.place(console) == (4, 1)


@pytest.mark.parametrize("frames_to_spare", range(1, 16))
def test_a_closing_gate_leaves_wick_unhurt_on_one_side(frames_to_spare):
    console = maze.stage("##### #@b.# #####")
    console.exec(f"clock={PERIOD - frames_to_spare}")
    console.step(Button.RIGHT, frames=40)
    assert console.eval("hero.x") == (24 if frames_to_spare > 4 else 8)
    assert console.eval("lives") == 4


def test_bars_wait_for_whoever_stands_on_them():
    console = maze.stage("#### #@b# ####")
    console.step(Button.RIGHT, frames=PERIOD + 30)
    assert (maze.place(console), maze.tiles(console)[34]) == ((2, 1), 20)
    console.step(Button.LEFT, frames=30)
    assert (maze.place(console), maze.tiles(console)[34]) == ((1, 1), 23)


@pytest.mark.parametrize(("tapped_at", "end"), [(4, (7, 1)), (16, (4, 2)), (27, (4, 2))])
def test_a_turn_tapped_a_little_early_or_late_is_taken(tapped_at, end):
    console = maze.stage("######### #@......# ####.#### #########")
    console.step(Button.RIGHT, frames=tapped_at)
    console.step(Button.DOWN)
    console.step(frames=60)
    assert maze.place(console) == end


def test_holding_two_arrows_climbs_a_staircase():
    console = maze.stage("###### #@.### ##..## ###..# ######")
    console.step(Button.RIGHT | Button.DOWN, frames=60)
    assert maze.place(console) == (4, 3)
