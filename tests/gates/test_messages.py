"""What the game tells and shows the player, and when."""

import pytest

from console import Button

from . import maze
from .maze import PERIOD

pytestmark = pytest.mark.slow
SPY = """
printed={}
local plain=print
function print(text,...)
 printed[tostr(text)]=true
 return plain(text,...)
end
"""


def banners(console, frames, buttons=0):
    """Each message that is put up in the coming frames."""
    console.exec("""
        _draw,said,unwatched=nil,"",unwatched or announce
        function announce(text) said..=text.."|" unwatched(text) end""")
    console.step(buttons, frames)
    return console.eval("said").split("|")[:-1]


@pytest.mark.parametrize(("lives", "gift"), [(4, "+1"), (6, "full")])
def test_a_maze_ends_with_no_stray_banner_and_a_card_that_explains_itself(lives, gift):
    console = maze.start(1)
    console.exec(f'{SPY} lives,coins,spots={lives},0,{{}} announce"still showing"')
    console.step(frames=200)
    printed = console.eval("printed")
    assert "still showing" in printed
    assert "[nil]" not in printed
    assert any(text.endswith(" next") for text in printed)
    assert any(text.endswith("\nlives") for text in printed)
    assert any(text.endswith(f"\n{gift}") for text in printed)


def test_oil_says_what_it_pays_and_a_tip_waits_until_it_has_burnt_out():
    console = maze.stage("#### #@o# ####")
    console.exec("clock,tip=300,'a tip'")
    assert banners(console, 390, Button.RIGHT) == ["oil! catch the moths: 100 each"]
    assert banners(console, 2 * PERIOD - 390) == ["a tip"]


def test_the_rings_are_explained_once():
    assert banners(maze.start(2), 2 * PERIOD).count("gold rings point to far coins") == 1


@pytest.mark.parametrize("in_the_gate", [False, True])
def test_the_first_maze_shows_a_banishing_that_cannot_hurt_wick(in_the_gate):
    console = maze.start(1)
    cell, x, y = console.eval("{monsters[2].cell,monsters[2].x,monsters[2].y}")
    if in_the_gate:
        maze.put(console, cell)
    console.exec("undrawn=_draw")
    assert banners(console, PERIOD)[-1] == "trapped! the next trap pays 400"
    console.exec("undrawn()")
    assert 8 <= x - console.eval("view_x") <= 112
    assert 8 <= y - console.eval("view_y") <= 96
    assert not console.eval("hero.pose")
