"""The twelve mazes, their gates, and how Wick moves through them."""

from itertools import pairwise

import pytest

from console import Button, Console

from . import maze
from .maze import (
    ANY_GATE,
    CHEST,
    COIN,
    JOINED,
    LEVELS,
    MOON_GATE,
    PERIOD,
    SECRET,
    STEPS,
    SUN_GATE,
    WALL,
)

pytestmark = pytest.mark.slow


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
        elif flags[cell] & maze.POOL and cell >= 32 and not flags[cell - 32] & maze.POOL:
            assert tile == 147 + (level - 1) // 3 * 32, "a pool's far bank"
        else:
            assert tile == stored


def test_mirrored_wall_art_joins_up(loaded):
    tiles, flags = maze.tiles(loaded[1]), maze.flags(loaded[1])
    for cell in (cell for cell in range(32, 992) if flags[cell] & JOINED):
        for direction, step in enumerate(STEPS):
            if tiles[cell] >> direction & 1:
                assert flags[cell + step] & (WALL | SECRET)


def open_floor(console, blocked=WALL | SECRET):
    return next(part for part in maze.regions(console, blocked) if console.eval("start") in part)


def pockets(console, shut):
    """Where Wick can be shut in. A lone open gate between two shut ones is a doorway."""
    floor, flags = open_floor(console), maze.flags(console)
    parts = maze.regions(console, WALL | SECRET | shut)
    return [part for part in parts if any(not flags[cell] & ANY_GATE for cell in part & floor)]


def coins(console):
    return {cell for cell, flags in enumerate(maze.flags(console)) if flags & COIN}


def test_every_coin_can_be_reached_and_there_is_no_dead_end(loaded):
    _, console = loaded
    floor, flags = open_floor(console), maze.flags(console)
    assert 60 <= len(coins(console)) == console.eval("coins") <= 120
    assert coins(console) <= floor
    for cell in floor:
        ways = [flags[cell + step] for step in STEPS if cell + step in floor]
        assert len(ways) >= 2 or maze.tiles(console)[cell] == maze.PORTAL, "a dead end"
        # With floor between the two sets, waiting one turn gets anyone through any gate.
        assert not (flags[cell] & SUN_GATE and any(way & MOON_GATE for way in ways))


@pytest.mark.parametrize("shut", [SUN_GATE, MOON_GATE])
def test_after_the_first_maze_no_state_of_the_gates_lets_one_walk_clear_it(loaded, shut):
    """Not even with the last six coins, which fly over gates."""
    level, console = loaded
    most = max(len(part & coins(console)) for part in pockets(console, shut))
    assert (most < len(coins(console)) - 6) == ((level, shut) != (1, MOON_GATE))


@pytest.mark.parametrize("shut", [SUN_GATE, MOON_GATE])
def test_every_pocket_has_a_loop_to_run_round(loaded, shut):
    for part in pockets(loaded[1], shut):
        links = sum(cell + step in part for cell in part for step in (1, 32))
        open_corners = sum({cell + 1, cell + 32, cell + 33} <= part for cell in part)
        assert links - open_corners >= len(part)  # by Euler's formula, it surrounds a wall


def test_each_monster_has_a_lair_of_its_own(loaded):
    assert loaded[1].eval("#lairs>=#cast")


def test_dark_mazes_hide_chests_behind_false_walls(loaded):
    level, console = loaded
    chests = {cell for cell, tile in enumerate(maze.tiles(console)) if tile == CHEST}
    assert bool(console.eval("dark")) == bool(chests) == (level in maze.DARK_LEVELS)
    assert chests <= open_floor(console, WALL)
    assert not chests & open_floor(console)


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
        looks.append(tuple(console.eval("{gates[1].bars,gates[2].bars}")))
        bells.append(console.eval("stat(48)==split(sounds.bell)[1]"))
    assert len(set(looks[:-130])) == 1
    assert {look[0] for look in looks[-115:]} == {2}, "still shut"
    assert {look[1] for look in looks[-115:]} == {1}, "closing"
    assert sum(now and not before for before, now in pairwise(bells)) == 2


def test_a_shut_gate_stops_wick_until_it_opens():
    console = maze.stage("###### #@.a.# #$#### ######")
    console.step(Button.RIGHT)
    console.step(frames=PERIOD - 2)
    assert maze.place(console) == (2, 1)
    console.step(Button.RIGHT, frames=20)
    assert maze.place(console) == (4, 1)


def test_holding_toward_a_shut_gate_in_a_side_wall_waits_there_until_it_opens():
    console = maze.stage("######## #@....$# ###a#### ###.#### ########")
    console.step(Button.RIGHT)
    console.step(Button.DOWN, frames=PERIOD - 2)
    assert console.eval("{hero.x,hero.y}") == [24, 8]
    console.step(Button.DOWN, frames=40)
    assert maze.place(console) == (3, 3)


@pytest.mark.parametrize(("side", "then"), [("a", 0), ("#", Button.DOWN)])
def test_neither_a_tap_toward_a_shut_gate_nor_holding_toward_a_wall_stops_wick(side, then):
    console = maze.stage(f"######## #@.....# ###{side}#### ###.#### ########")
    console.step(Button.RIGHT, frames=6)
    console.step(Button.DOWN)
    console.step(then, frames=60)
    assert maze.place(console) == (6, 1)


@pytest.mark.parametrize("side", ".$")
@pytest.mark.parametrize("buttons", [0, Button.RIGHT])
def test_nothing_that_wick_does_at_a_shut_gate_changes_its_time(side, buttons):
    console = maze.stage(f"###### #{side}@a$# ######")
    assert maze.run_until(console, "turns==1", buttons) == PERIOD


@pytest.mark.parametrize(("side", "wait"), [(".", 121), ("$", PERIOD)])
def test_a_new_life_that_is_shut_away_from_every_coin_starts_at_the_bell(side, wait):
    console = maze.stage(f"####### #{side}.@a$# ####### #1#####")
    console.exec("_draw=nil local m=monsters[1] m.x,m.y=hero.x,hero.y")
    maze.run_until(console, "waiting and drop==0")
    assert maze.run_until(console, "turns==1", Button.UP) == wait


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
    assert (maze.place(console), console.eval("gates[1].bars")) == ((2, 1), 0)
    console.step(Button.LEFT, frames=30)
    assert (maze.place(console), console.eval("gates[1].bars")) == ((1, 1), 2)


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
