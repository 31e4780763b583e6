"""Each monster's rule, in staged positions, and the grids that they steer by."""

import pytest

from console import Button

from . import maze
from .maze import DEMON, GHOST, HEAT, SECRET, SKELETON, SLIME, WALL

pytestmark = pytest.mark.slow
LEFT, RIGHT, UP, DOWN = range(4)
CROSSROADS = "####### ###.### ###.### #..{}..# ###.### ###.### ####### #@#####"


def heat(console, x, y):
    return (console.ram[HEAT + x + 32 * y] ^ 128) - 128


def first_way(console):
    maze.run_until(console, "monsters[1].goal~=monsters[1].lair")
    return console.eval("monsters[1].dir")


def way_at_crossroads(kind, up, right, down):
    console = maze.stage(CROSSROADS.format(kind))
    for (x, y), value in {(3, 2): up, (4, 3): right, (3, 4): down}.items():
        console.ram[HEAT + x + 32 * y] = value & 255
    return first_way(console)


def test_wick_is_hot_monsters_are_cold_and_both_trails_fade_to_zero():
    console = maze.stage("########## #@.......# ########## #2.......# ##########")
    console.step(Button.RIGHT, frames=70)
    trail = [heat(console, x, 1) for x in range(1, 9)]
    assert trail == sorted(trail)
    assert 0 < trail[0] < trail[-1] == 100
    assert heat(console, *maze.place(console, "monsters[1]")) == -100
    assert -100 < heat(console, 1, 3) < 0
    console.exec("monsters={}")
    console.step(frames=810)
    assert [cell for cell in range(1024) if console.ram[HEAT + cell]] == [8 + 32]


@pytest.mark.parametrize(
    ("heats", "way"), [((60, 20, -50), UP), ((-80, -60, -20), DOWN), ((0, 0, 0), RIGHT)]
)
def test_a_skeleton_takes_the_hottest_way(heats, way):
    assert way_at_crossroads(SKELETON, *heats) == way


@pytest.mark.parametrize(("heats", "way"), [((60, -50, 20), DOWN), ((-10, 40, -70), UP)])
def test_a_slime_takes_the_way_nearest_zero(heats, way):
    assert way_at_crossroads(SLIME, *heats) == way


@pytest.mark.parametrize(
    ("kind", "between", "way"),
    [
        (SKELETON, ".", DOWN),
        (SKELETON, "b", DOWN),
        (SKELETON, "a", RIGHT),
        (SKELETON, "#", RIGHT),
        (GHOST, "#", RIGHT),
    ],
)
def test_wick_is_noticed_only_in_line_of_sight(kind, between, way):
    console = maze.stage(f"##### #{kind}..# #.### #{between}### #.### #@### #####")
    assert first_way(console) == way


def test_a_skeleton_does_not_queue_behind_another():
    console = maze.stage("######## #1.1...# ####.### ####.### ######## #@######")
    maze.run_until(console, "monsters[1].cell==36 and monsters[1].goal~=36")
    assert maze.place(console, "monsters[2]")[1] == 1
    assert console.eval("monsters[1].dir") == DOWN


def test_a_ghost_is_drawn_to_a_shut_gate_and_passes_it():
    picture = "###### #{}...# #.#### #a#### #.#### ###### #@####"
    console = maze.stage(picture.format(GHOST))
    assert first_way(console) == DOWN
    maze.run_until(console, "monsters[1].cell==129", limit=80)


def test_a_ghost_feels_wick_through_a_shut_gate():
    assert first_way(maze.stage("##### #3a.# #a### #.### #@### #####")) == DOWN
    assert first_way(maze.stage("##### #3a.# #a### #.### ##### #@###")) == RIGHT


@pytest.mark.parametrize("kind", [SKELETON, SLIME, DEMON])
def test_a_shut_gate_holds_every_other_monster(kind):
    console = maze.stage(f"####### #{kind}.a.@# #######")
    for _ in range(300):
        console.step()
        assert console.eval("monsters[1].x") <= 16


@pytest.mark.parametrize(("gate", "top_row"), [("b", 3), ("a", 1)])
def test_a_demon_takes_the_shortest_open_path(gate, top_row):
    console = maze.stage(f"####### #.....# #.###.# #4.{gate}..# #####.# #####@# #######")
    console.exec("monsters[1].sleep=10")
    rows = set()
    while not console.eval("hero.pose or clock>250"):
        console.step()
        rows.add(maze.place(console, "monsters[1]")[1])
    assert min(rows) == top_row
    assert console.eval("hero.pose"), "it never arrived"


def test_slimes_are_slowest_and_nothing_outruns_wick():
    covered, fastest = {}, max(maze.start(level).eval("pace") for level in maze.LEVELS[6:])
    for kind in (SKELETON, SLIME, GHOST, DEMON):
        console = maze.stage(f"########### #{kind}.......@# ###########")
        console.exec(f"pace={fastest}")
        console.step(frames=50)
        covered[kind] = console.eval("monsters[1].x") - 8
    assert min(covered, key=covered.get) == SLIME
    assert 0 < covered[SLIME] < max(covered.values()) < 50


@pytest.mark.parametrize("level", [4, 7, 8, 10, 11])
def test_the_flood_matches_a_shortest_path_search_in_both_phases(level):
    console = maze.start(level)
    console.exec("monsters={}")
    for _ in range(2):
        console.step(frames=60)
        blocked = WALL | SECRET | console.eval("shut")
        steps = maze.distances(maze.flags(console), console.eval("hero.cell"), blocked)
        flood = console.eval("flood")
        expected = [255 - steps[cell] if cell in steps else 0 for cell in range(1024)]
        assert list(console.ram[flood : flood + 1024]) == expected
        console.exec("clock=599")


def test_the_flood_takes_many_frames_while_the_finished_copy_stays_whole():
    console = maze.start(7)
    maze.run_until(console, "flood==flood_b")
    finished = bytes(console.ram[0x4B00:0x4F00])
    filled = []
    while console.eval("flood==flood_b"):
        assert bytes(console.ram[0x4B00:0x4F00]) == finished
        console.step(Button.LEFT)
        filled.append(sum(map(bool, console.ram[0x4700:0x4B00])))
    assert len(set(filled)) > 5
    assert filled == sorted(filled)


def test_a_touch_costs_a_life_unless_wick_is_flaring():
    for pickup, lives, score in ((".", 3, 0), ("o", 4, 10)):
        console = maze.stage(f"######## #@{pickup}...1# ########", heading=LEFT)
        console.step(Button.RIGHT, frames=100)
        assert console.eval("{lives,score}") == [lives, score]


def test_monsters_cannot_enter_a_secret_place():
    console = maze.stage("######## #@%.143# ########", heading=LEFT)
    console.step(frames=300)
    assert console.eval("lives") == 4


def test_a_sleeping_monster_is_harmless_and_does_not_wake_beside_wick():
    console = maze.stage("######## #@1....# ########")
    console.exec("monsters[1].sleep=40 hero.x=16 hero.cell=34")
    console.step(frames=200)
    assert console.eval("monsters[1].sleep>0 and not hero.pose")
    console.step(Button.RIGHT, frames=55)
    assert console.eval("monsters[1].sleep") == 0


def test_the_seed_changes_nothing_but_the_sparks():
    runs = []
    for seed in (1, 2):
        console, run = maze.start(12, seed=seed), []
        for buttons in (Button.UP, Button.LEFT, Button.DOWN, Button.RIGHT) * 4:
            console.step(buttons, frames=50)
            run.append((console.eval("{hero,monsters,score}"), bytes(console.ram[HEAT:0x4F00])))
        runs.append((run, console.eval("rnd()")))
    assert runs[0][0] == runs[1][0]
    assert runs[0][1] != runs[1][1]


def test_monsters_turn_back_rather_than_overlap():
    console = maze.stage("########## #1..2...4# ########## #@######## ##########")
    console.exec("_draw=nil")
    gaps = []
    for _ in range(400):
        console.step()
        left, middle, right = console.eval("{monsters[1].x,monsters[2].x,monsters[3].x}")
        gaps += [middle - left, right - middle]
    assert 8 <= min(gaps) < 16
