"""The dash, the gates as a weapon, and each tile set's twist, in staged positions."""

import pytest

from console import Button

from . import maze
from .maze import DEMON, GHOST, HOLE, PERIOD, PLANKS, SKELETON, SLIME

pytestmark = pytest.mark.slow
LEFT = 0
DASH = Button.RIGHT | Button.X
HALL = "#" * 22 + " #@" + "." * 19 + "# " + "#" * 22


@pytest.mark.parametrize("button", [Button.X, Button.O])
def test_a_dash_doubles_wicks_speed_for_six_cells(button):
    console = maze.stage(HALL)
    console.step(Button.RIGHT)
    console.step(Button.RIGHT | button, frames=40)
    assert console.eval("hero.x") == 8 + 41 + 24


def test_there_is_no_second_dash_until_the_gates_swap():
    console = maze.stage(HALL)
    for clock, dashes in ((0, True), (300, False), (PERIOD - 1, True)):
        console.exec(f"clock={clock}")
        console.step(frames=30)
        console.step(DASH)
        assert console.eval("dash>0") == dashes


@pytest.mark.parametrize(
    ("gate", "frames", "passes"),
    [("a", 400, False), ("a", 500, True), ("b", PERIOD + 60, True), ("b", PERIOD + 100, False)],
)
def test_a_dash_passes_bars_just_before_they_open_and_just_after_they_shut(gate, frames, passes):
    console = maze.stage(f"##### #@{gate}.# #$### #####")
    console.step(frames=frames)
    console.step(Button.RIGHT, frames=10)
    assert maze.place(console) == (1, 1)
    console.step(DASH, frames=20)
    assert maze.place(console) == (3 if passes else 1, 1)


@pytest.mark.parametrize(("buttons", "lives"), [(Button.RIGHT, 3), (DASH, 4)])
def test_a_dash_goes_through_a_monster(buttons, lives):
    console = maze.stage("######### #@..1...# #########", heading=LEFT)
    console.step(Button.RIGHT)
    console.step(buttons, frames=70)
    assert console.eval("lives") == lives


@pytest.mark.parametrize(("kind", "score"), [(SKELETON, 50), (DEMON, 50), (GHOST, 0)])
def test_a_pursuer_that_follows_wick_under_the_bell_is_banished(kind, score):
    console = maze.stage(f"{'#' * 22} #{kind}.@b{'.' * 16}# {'#' * 22}")
    console.exec(f"clock={PERIOD - 110}")
    console.step(Button.RIGHT, frames=115)
    assert console.eval("{score,lives,monsters[1].sleep>0}") == [score, 4, score > 0]


def test_a_monster_that_is_not_lured_keeps_out_from_under_the_bell():
    console = maze.stage("###### #1.b.# ###### #@####")
    console.exec(f"clock={PERIOD - 110}")
    console.step(frames=115)
    assert console.eval("score") == 0


def test_a_trapped_monster_gives_the_dash_back_and_sleeps_for_a_turn():
    console = maze.stage(f"#### #{SLIME}b# #### #@##")
    console.exec("local m=monsters[1] m.cell,m.goal,shut,charged=34,34,moon_gate")
    console.step()
    assert console.eval("{score,charged,monsters[1].sleep}") == [50, True, PERIOD]


@pytest.mark.parametrize(("left", "taken"), [(7, 0), (6, 1)])
def test_only_the_last_coins_fly_to_wick_and_only_from_nearby(left, taken):
    console = maze.stage("############ #@#$......$# ############")
    console.exec(f"coins,last_coins={left},6")
    console.step(frames=60)
    assert console.eval("coins") == left - taken


def test_the_score_stops_short_of_wrapping():
    console = maze.stage("#### #@$# ####")
    console.exec("score=31999 earn(700)")
    console.step(Button.RIGHT, frames=10)
    assert console.eval("digits(score)") == "320000"


def test_a_portal_leads_to_the_far_corner():
    console = maze.stage("#### #@U# ####")
    console.step(Button.RIGHT, frames=5)
    maze.run_until(console, "not warping")
    assert maze.place(console) == (29, 30)


def test_planks_fall_stop_a_pursuer_and_are_mended_by_the_swap():
    console = maze.stage("######### #1@x....# #########")
    console.step(Button.RIGHT, frames=40)
    assert maze.tiles(console)[35] == HOLE
    console.step(Button.LEFT, frames=60)
    assert (maze.place(console), console.eval("lives")) == ((4, 1), 4)
    console.exec(f"clock={PERIOD - 1}")
    console.step()
    assert maze.tiles(console)[35] == PLANKS


@pytest.mark.parametrize(("floor", "end"), [(".", (3, 2)), ("_", (5, 1))])
def test_there_is_no_turning_on_ice(floor, end):
    console = maze.stage(f"####### #@.{floor}..# ###.### #######")
    console.step(Button.RIGHT, frames=6)
    console.step(Button.DOWN, frames=40)
    assert maze.place(console) == end


def test_a_vent_burns_for_the_last_third_of_its_round():
    console = maze.stage("#### #@V# ####")
    maze.run_until(console, "hero.pose", Button.RIGHT)
    assert console.eval("clock") == 100
