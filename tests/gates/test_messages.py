"""What the game shows the player, and that it never goes on without them."""

import numpy as np
import pytest

from console import Button, Console

from . import maze
from .maze import PERIOD

pytestmark = pytest.mark.slow
PLAY_AREA = slice(12, 120)  # rows of the screen
WHITE, RED, BLUE = 7, 8, 12
GIVE_UP = (Button.PAUSE, Button.DOWN, Button.DOWN, Button.DOWN, Button.X)


def tap(console, *buttons):
    for button in buttons:
        console.step(button)
        console.step(frames=3)


def changed_by(console, statements):
    """The pixels that differ when the same frame is drawn again after a change."""

    def drawn():
        console.exec("_draw()")
        packed = np.frombuffer(bytes(console.ram[0x6000:0x8000]), np.uint8)
        return np.stack([packed & 15, packed >> 4], axis=1).reshape(128, 128)

    before = drawn()
    console.exec(statements)
    after = drawn()
    return np.ma.array(after, mask=before == after)


def test_a_maze_waits_for_a_direction_at_first_and_after_a_lost_life():
    console = maze.ready(4)
    console.exec("_draw=nil")
    for lives in (4, 3):
        before = console.eval("{hero,monsters,elapsed}")
        tap(console, Button.X, Button.O)
        console.step(frames=2 * PERIOD)
        assert console.eval("{hero,monsters,elapsed}") == before
        assert console.eval("{lives,clock}") == [lives, 0]
        console.step(Button.UP)
        assert console.eval("clock") == 1
        console.exec("local m=monsters[1] m.x,m.y,m.sleep=hero.x,hero.y,0")
        maze.run_until(console, "waiting")


def test_every_card_waits_for_a_button():
    def waits():
        shown = console.eval("tostr(card or scene,1)")
        console.step(frames=1000)
        console.step(Button.UP, frames=5)
        return console.eval("tostr(card or scene,1)") == shown

    console = Console.load(maze.CART)
    console.exec("_draw=nil")
    console.step(frames=30)
    for condition in ("scene==prologue", "card~=nil"):
        tap(console, Button.X)
        maze.run_until(console, condition)
        assert waits()
    tap(console, Button.X)
    maze.run_until(console, "waiting and drop==0")
    console.exec("coins=0")
    maze.run_until(console, "card~=nil", Button.UP)
    assert waits()
    tap(console, Button.X)
    assert console.eval("card==level_card")
    assert waits()
    tap(console, *GIVE_UP)
    assert console.eval("card==game_over_card")
    assert waits()


def test_giving_up_during_the_victory_dance_ends_the_game_and_keeps_the_maze():
    console = maze.start(1)
    console.exec("coins=0")
    console.step(frames=10)
    tap(console, *GIVE_UP)
    maze.run_until(console, "card~=nil")
    assert console.eval("{card==game_over_card,level,dget(0)}") == [True, 1, 1]


def test_there_is_no_game_to_give_up_on_the_title_screen():
    console = Console.load(maze.CART)
    console.step(frames=30)
    tap(console, *GIVE_UP)
    console.step(frames=60)
    assert console.eval("card==nil and stat(54)==32")


def test_a_message_hides_none_of_the_maze():
    changed = changed_by(maze.start(5), 'announce"new palette: blood moon"')
    assert changed.count() > 0
    assert changed[PLAY_AREA].count() == 0


@pytest.mark.parametrize(
    ("side", "message"), [(".", "pushing speeds the clock"), ("$", "coins remain on this side")]
)
def test_a_push_on_a_gate_says_whether_it_counts(side, message):
    console = maze.stage(f"###### #{side}@a$# ######")
    console.exec("function print(text) said=text end")
    console.step(Button.RIGHT, frames=100)
    assert console.eval("said") == message


def test_wick_is_not_told_to_push_a_gate_from_a_secret_room():
    console = maze.stage("###### #$@%%# ######")
    console.step(Button.RIGHT, frames=60)
    assert maze.place(console) == (4, 1)
    assert not console.eval("stranded")


@pytest.mark.parametrize("level", [5, 11])
def test_a_player_who_finds_no_coin_is_shown_one_arrow(level):
    console = maze.start(level)
    console.step(frames=30)
    console.exec("target=spot(1023-hero.cell)")
    rows, columns = changed_by(console, "idle=999").nonzero()
    assert 0 < np.ptp(rows) < 9
    assert 0 < np.ptp(columns) < 9


@pytest.mark.parametrize(
    ("picture", "target"),
    [("######## #$#@..$# ########", 38), ("######## #$a@.#$# ########", 33)],
)
def test_the_arrow_is_for_the_nearest_coin_on_foot_or_else_one_behind_a_gate(picture, target):
    console = maze.stage(picture)
    console.step(frames=5)
    assert console.eval("target.cell") == target


@pytest.mark.parametrize("art", [14, 21])
@pytest.mark.parametrize(("gates", "colour"), [("sun_gate", RED), ("moon_gate", BLUE)])
def test_a_gate_keeps_to_its_cell_and_brightens_as_it_shuts(art, gates, colour):
    console, bright = maze.start(2), []
    for bars in range(3):
        console.exec(f"gates,g={{}},{{x=96,y=96,set={gates},art={art},bars={bars}}}")
        pixels = changed_by(console, "gates={g}")
        assert np.ptp(pixels.nonzero(), axis=1).max() < 8
        bright.append((pixels == colour).sum())
    assert bright[0] == 0
    assert 0.6 * bright[2] < bright[1] < bright[2]


@pytest.mark.parametrize("level", maze.LEVELS)
def test_most_of_the_white_in_a_maze_is_wick(level):
    console = maze.start(level)
    console.step(frames=300)
    console.exec("sparks={}")
    white = console.picture[PLAY_AREA] == WHITE
    wick = changed_by(console, "draw_wick=max")[PLAY_AREA]
    assert white[~wick.mask].sum() > white[wick.mask].sum()


def test_a_monster_is_shown_whole_or_not_at_all():
    console, sizes = maze.start(5), set()
    console.exec("m=monsters[1] m.sleep,m.y=0,hero.y")
    for x in range(114, 130):
        console.exec(f"monsters,m.x={{}},view_x+{x}")
        sizes.add((changed_by(console, "monsters={m}") == 6).sum() or 0)
    assert len({size for size in sizes if size}) == 1


def test_a_harmless_monster_is_drawn_asleep():
    console = maze.start(1)
    console.exec("m=monsters[1] function figure(n) drawn=n end")
    for state, asleep in (("0,0", False), ("5,0", True), ("0,60", True)):
        console.exec(f"m.sleep,m.daze={state} draw_monster(m)")
        assert console.eval("drawn==20") == asleep


@pytest.mark.parametrize("in_the_gate", [False, True])
def test_the_first_maze_shows_a_trap_that_cannot_hurt_wick(in_the_gate):
    console = maze.start(1)
    cell, x, y = console.eval("{monsters[2].cell,monsters[2].x,monsters[2].y}")
    if in_the_gate:
        maze.put(console, cell)
    console.exec("undrawn,_draw=_draw")
    console.step(frames=PERIOD)
    assert console.eval("news") == "a gate trapped a monster!"
    console.exec("undrawn()")
    assert 8 <= x - console.eval("view_x") <= 112
    assert 8 <= y - console.eval("view_y") <= 96
    assert not console.eval("hero.pose")


def test_each_quarter_of_the_last_maze_breaks_a_bar_of_the_cage_in_view():
    console = maze.start(12)
    quarter = console.eval("coins") // 4
    for bars in (3, 2, 1, 0):
        console.exec(f"coins={bars * quarter + 1}")
        maze.run_until(console, "not waiting", Button.DOWN)
        console.step()
        assert console.eval("bars") == bars + 1
        console.exec("coins-=1")
        maze.run_until(console, f"bars=={bars}")
        assert console.eval("{sun.x-view_x,sun.y-view_y}") == pytest.approx([60, 52], abs=5)
        console.step(frames=60)


def test_the_freed_sun_follows_wick_through_walls_for_ten_seconds():
    console = maze.start(12)
    walls = sum(flags & maze.WALL for flags in maze.flags(console))
    console.exec("_draw,coins,bars,spots=nil,0,1,{}")
    maze.run_until(console, "stat(54)==36")
    assert maze.run_until(console, "hero.pose", Button.LEFT) == PERIOD
    assert maze.place(console)[0] == 2
    assert console.eval("distance(sun)") < 48
    assert sum(flags & maze.WALL for flags in maze.flags(console)) < walls - 40
