"""What the game shows the player, and that it never goes on without them."""

import numpy as np
import pytest

from console import Button, Console

from . import maze
from .maze import PERIOD

pytestmark = pytest.mark.slow
PLAY_AREA = slice(12, 120)  # rows of the screen
WHITE, RED, YELLOW, BLUE = 7, 8, 10, 12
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


@pytest.mark.parametrize("level", [5, 11])
def test_a_player_who_finds_no_coin_is_shown_one_bubble_whose_arrow_points_the_way(level):
    console = maze.start(level)
    console.exec("draw_monster=max")
    x, y = console.eval("{hero.x-view_x+4,hero.y-view_y+16}")
    for way, (dx, dy) in enumerate([(-1, 0), (1, 0), (0, -1), (0, 1)]):
        console.exec(f"idle,route=0,{{[hero.cell]={way}}}")
        rows, columns = changed_by(console, "idle=999").nonzero()
        assert abs(columns - x).max() < 28
        assert abs(rows - y).max() < 16
        console.exec("real=print function print() end")
        arrow = (changed_by(console, "print=real")[PLAY_AREA] == YELLOW).filled(False).nonzero()
        along = arrow[0] * dy + arrow[1] * dx
        assert (along == along.max()).sum() == 1 < (along == along.min()).sum(), "tip and tail"


@pytest.mark.parametrize(
    ("picture", "way", "words"),
    [
        ("########## #$a@....$# ##########", 1, []),
        ("########## #$a@.....# ##########", 0, ["wait for red gates"]),
    ],
)
def test_the_arrow_leads_to_a_shut_gate_only_when_no_coin_is_on_wicks_side(picture, way, words):
    console = maze.stage(picture)
    console.step(frames=120)
    console.exec("said={} function print(text) add(said,text) end draw_hud()")
    assert console.eval("way_to_coin()%8") == way
    assert [text for text in console.eval("said") if "wait" in text] == words
    maze.run_until(console, "turns==1")
    assert not console.eval("stranded()")


def test_the_result_card_shows_the_medal_of_this_run_and_not_of_the_best():
    console = maze.start(4)
    console.exec("dset(33,1) coins,elapsed=0,par*120")
    maze.run_until(console, "card")
    console.exec("said={} function say(text) add(said,text) end")
    console.exec("function draw_medal(n) drawn=n end card()")
    assert console.eval("{drawn,medal(4)}") == [1, 3]
    assert any(text.startswith("bronze") for text in console.eval("said"))


@pytest.mark.parametrize("level", maze.LEVELS)
def test_following_the_arrow_from_anywhere_leads_to_the_last_coin(level):
    console = maze.start(level)
    tiles, flags = maze.tiles(console), maze.flags(console)
    coin = max(cell for cell in range(1024) if flags[cell] & maze.COIN)
    console.exec(f"""
        for cell in pairs(spots) do sweep(cell) end
        spots={{[{coin}]=true}}
        local search=cocreate(find_route)
        while costatus(search)~="dead" do assert(coresume(search)) end
        ways={{}} for cell=0,1023 do add(ways,route[cell] or -1) end
    """)
    ways = console.eval("ways")
    for cell in (c for c in range(1024) if not flags[c] & maze.WALL and tiles[c] not in maze.ICE):
        for _ in range(300):
            if cell == coin:
                break
            assert ways[cell] % 8 in range(4)
            step = maze.STEPS[ways[cell] % 8]
            blocks = maze.WALL | (maze.SUN_GATE if ways[cell] < 8 else 0)
            cell += step
            assert not flags[cell] & blocks
            while tiles[cell] in maze.ICE and not flags[cell + step] & blocks:
                cell += step
            if tiles[cell] == maze.PORTAL:
                cell = 1023 - cell
        assert cell == coin


@pytest.mark.parametrize(("gates", "colour"), [("sun_gate", RED), ("moon_gate", BLUE)])
def test_a_gate_is_one_frame_whose_way_is_clear_until_it_shuts(gates, colour):
    console, looks = maze.start(2), []
    for bars in range(3):
        console.exec(f"gates,g={{}},{{x=96,y=96,set={gates},bars={bars}}}")
        drawn = changed_by(console, "gates={g}")
        pixels = (drawn == colour).filled(False)
        assert (drawn == WHITE).filled(False).any() == (bars == 1), "teeth"
        top, left = np.min(pixels.nonzero(), axis=1)
        looks.append(pixels[top : top + 8, left : left + 8])
        assert looks[-1].sum() == pixels.sum()
    opened, closing, shut = looks
    assert (opened <= closing).all()
    assert (closing <= shut).all()
    assert not closing[4:, 1:7].any()
    assert shut[4:, 1:7].any()


@pytest.mark.parametrize("level", maze.LEVELS)
def test_a_card_says_whether_its_maze_is_dark(level):
    console = Console.load(maze.CART)
    console.exec(f"said={{}} function print(text) add(said,text) return 0 end choose_maze({level})")
    console.exec("level_card()")
    assert ("this maze is dark!" in console.eval("said")) == (level in maze.DARK_LEVELS)


@pytest.mark.parametrize("level", maze.LEVELS)
def test_most_of_the_white_in_a_maze_is_wick(level):
    console = maze.start(level)
    console.step(frames=300)
    console.exec("sparks={}")
    white = console.picture[PLAY_AREA] == WHITE
    wick = changed_by(console, "draw_wick=max")[PLAY_AREA]
    assert white[~wick.mask].sum() > white[wick.mask].sum()


@pytest.mark.parametrize(
    ("sleep", "flare", "figure", "sign"),
    [(0, 0, 0, ""), (200, 0, 20, "Zz"), (40, 0, 20, "!"), (0, 200, 8, ""), (0, 40, 8, "!")],
)
def test_a_harmless_monster_looks_it_and_warns_before_that_ends(sleep, flare, figure, sign):
    console = maze.start(1)
    console.exec(f"""
        function figure(n) drawn=n end
        function print(text) said=sub(text,6) end
        m=monsters[1] said,tick,m.sleep,flare="",0,{sleep},{flare} draw_monster(m)
    """)
    assert console.eval("{drawn,said}") == [figure, sign]


@pytest.mark.parametrize(
    ("picture", "axis"), [("###### #@..1# ######", "y"), ("### #@# #.# #.# #1# ###", "x")]
)
def test_the_monster_that_catches_wick_stays_in_its_corridor_and_in_sight(picture, axis):
    console = maze.stage(picture)
    maze.run_until(console, "hero.pose")
    assert console.eval(f"monsters[1].{axis}") == 8
    assert console.eval("distance(monsters[1])") == 8


def test_a_cracked_wall_breaks_for_wick_and_still_stops_monsters():
    console = maze.stage("##### #@%.# #####")
    console.step(Button.RIGHT, frames=30)
    assert maze.tiles(console)[34] == 16
    assert maze.flags(console)[34] == maze.SECRET


@pytest.mark.parametrize("in_the_gate", [False, True])
def test_the_first_maze_shows_a_trap_that_cannot_hurt_wick(in_the_gate):
    console = maze.start(1)
    cell, x, y = console.eval("{monsters[2].cell,monsters[2].x,monsters[2].y}")
    if in_the_gate:
        maze.put(console, cell)
    console.exec("undrawn,_draw=_draw")
    console.step(frames=PERIOD)
    assert console.eval("news") == "gate crushed a monster!"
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
