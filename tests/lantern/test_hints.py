"""What the game shows a player who is stuck, and that it is true."""

import pytest

from console import Button

from . import bot, game
from .rules import CELLS, GATE, ONE

pytestmark = pytest.mark.slow
LANTERN, FLAME, HOURGLASS, NORTH, EAST = 8, 10, 54, 55, 43  # sprites


def cell(x, y):
    return x + 17 * y


def tap(console, *buttons):
    for button in buttons:
        console.step(button)
        console.step(frames=8)


def test_a_press_in_mid_step_is_not_lost_to_the_next():
    console = game.start(16, cell(7, 7))
    tap(console, Button.O, Button.RIGHT, Button.RIGHT)
    for buttons in (Button.LEFT, 0, Button.O, 0, Button.DOWN):
        console.step(buttons)
    console.step(frames=20)
    assert console.eval("{carried, hero.cell}") == [True, cell(8, 8)]


def test_the_light_of_one_flame_is_that_of_the_rules():
    source, console = cell(4, 6), game.start(17, cell(0, 8))
    given = game.room(17).shine(source)
    found = [console.eval(f"light_from({source},{at},reach)") for at in CELLS]
    assert found == [given.get(at, 0) / ONE for at in CELLS]


def test_the_light_that_hides_the_way_is_the_one_blamed():
    console = game.start(18, cell(4, 5))
    tap(console, Button.UP)
    assert console.eval("hint[2]") == -LANTERN
    console = game.start(12, cell(7, 12), [12])
    tap(console, Button.O)
    console.exec(f"hero.cell={cell(2, 5)}")
    tap(console, Button.UP)
    assert console.eval("{hint[1], hint.flame.cell}") == [-FLAME, cell(5, 7)]


def test_a_lamp_in_the_dark_is_felt_and_asks_for_the_lantern():
    console = game.start(18, cell(0, 13))
    tap(console, Button.O)
    assert console.eval("lamps[1].shown") == 0
    console.exec(f"hero.cell={cell(9, 10)}")
    tap(console, Button.RIGHT, 0)
    assert console.eval("{lamps[1].shown, hint[1]}") == [1, LANTERN]


def test_a_gate_met_from_behind_says_later():
    gate = cell(13, 14)
    assert game.tiles(14)[gate] == GATE
    console = game.start(14, cell(13, 15))
    for _ in range(4):
        console.step()
        assert console.eval("hint[1]") == HOURGLASS
    assert not game.start(14, cell(0, 12)).eval(f"at_cell[{gate}].later")


@pytest.mark.parametrize(
    ("number", "before", "door"),
    [(19, [], [1, NORTH]), (6, [19], [2, EAST]), (8, [19, 6], [3, NORTH])],
)
def test_a_new_beacon_shows_the_door_that_it_opens(number, before, door):
    console = game.start(number, game.room(number).doors[0], before)
    console.exec(f"dset(seen_rooms,{game.saved_bits({17, number, *[12] * bool(before)})})")
    console.exec("""
        local mark=mark_chart
        mark_chart=function(doors,alight) marked=doors mark(doors,alight) end
        for t in all(lamps) do t.burning=true end
    """)
    console.step(frames=260)
    marks = console.eval("marked")
    assert door in [[mark["seal"], mark.get("arrow")] for mark in marks]
    assert all(mark["seal"] <= door[0] for mark in marks if "arrow" in mark)
    state = bot.state_of(console)
    tap(console, Button.O)
    assert console.eval("scene==draw_room")
    assert bot.state_of(console) == state
