"""The dash, the gates as a weapon, and each tile set's twist, in staged positions."""

import pytest

from console import Button

from . import maze
from .maze import DEMON, GHOST, PERIOD, SKELETON, SLIME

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


@pytest.mark.parametrize(("gate", "passes"), [("a", False), ("b", True)])
@pytest.mark.parametrize("buttons", [Button.RIGHT, DASH])
def test_a_closing_gate_lets_wick_through_and_a_shut_one_never_does(gate, passes, buttons):
    console = maze.stage(f"##### #@{gate}.# #$### #####")
    console.step(frames=500)
    assert console.eval("gates[1].bars") == (1 if passes else 2)
    console.step(buttons, frames=16)
    assert maze.place(console)[0] == (3 if passes else 1)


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


@pytest.mark.parametrize(("left", "taken"), [(7, 0), (6, 2)])
def test_the_last_six_coins_fly_to_wick_from_anywhere(left, taken):
    console = maze.stage(f"{'#' * 25} #@#${'.' * 19}$# {'#' * 25}")
    console.exec(f"coins,last_coins={left},6")
    console.step(frames=100)
    assert console.eval("coins") == left - taken


def test_oil_turns_even_a_sleeping_monster_into_a_moth():
    console = maze.stage("###### #@o.1# ######")
    console.exec("monsters[1].sleep=500")
    console.step(Button.RIGHT, frames=30)
    assert console.eval("{score,lives}") == [10, 4]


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


@pytest.mark.parametrize(("floor", "end"), [(".", (3, 2)), ("_", (5, 1)), ("*", (5, 1))])
def test_there_is_no_turning_on_ice(floor, end):
    console = maze.stage(f"####### #@.{floor}..# ###.### #######")
    console.step(Button.RIGHT, frames=6)
    console.step(Button.DOWN, frames=40)
    assert maze.place(console) == end


def test_a_coin_on_ice_leaves_ice():
    console = maze.stage("##### #@*.# #####")
    console.step(Button.RIGHT, frames=20)
    assert (maze.tiles(console)[34], console.eval("coins")) == (maze.ICE[0], 98)


def test_a_vent_burns_for_the_last_third_of_its_round():
    console = maze.stage("#### #@V# ####")
    maze.run_until(console, "hero.pose", Button.RIGHT)
    assert console.eval("clock") == 100
