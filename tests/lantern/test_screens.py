"""What a new player must see: the goal, Tuft and her lantern, and how to leave a page."""

import numpy as np
import pytest

from console import Button, Console

from . import bot, game

pytestmark = pytest.mark.slow


def tap(console, button, then=2):
    console.step(button)
    console.step(frames=then)


def printed(console):
    """The hints and prompts of the next frame."""
    console.exec("""
        texts,plain_write={},write
        write=function(text,...) add(texts,text) plain_write(text,...) end
    """)
    console.step()
    console.exec("write=plain_write")
    return " ".join(console.eval("texts"))


def lit(console):
    packed = np.frombuffer(bytes(console.ram[0x6000:0x8000]), np.uint8)
    return np.stack([packed & 15, packed >> 4], axis=1).reshape(128, 128) == 7


def share_shown(console, name):
    """How much of a figure's box is on the screen, at the place where it shows best."""
    screen = lit(console)
    console.exec(f"cls() figure('{name}',60,60)")
    rows, columns = lit(console).nonzero()
    shape = lit(console)[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    places = np.lib.stride_tricks.sliding_window_view(screen, shape.shape)
    return (places == shape).mean(axis=(2, 3)).max()


def test_a_new_game_opens_with_its_goal():
    console = game.leave_title(Console.load(game.CART))
    console.step(frames=600)
    assert "relight the lighthouse" in printed(console)


@pytest.mark.parametrize("number", [0, 2, 13, 17])
def test_tuft_and_the_lantern_both_show_at_a_door_held_or_put_down(number):
    for door in game.doors(number):
        console = game.start(number, door)
        for _ in ("held", "put down"):
            for name in ("tuft", "held"):
                console.exec("tick=20")  # she is not blinking
                console.step()
                assert share_shown(console, name) > 0.85, (door, name)
            tap(console, Button.O, 20)


def test_walking_into_a_table_says_that_the_lantern_is_on_it():
    console = game.start(18, 6 + 17 * 13)
    tap(console, Button.RIGHT)
    assert "the lantern is on the table" in printed(console)


def test_an_open_gate_points_to_a_room_not_yet_seen():
    console = game.start(16, 204, [16])
    console.exec("set_candle(candles[1],false)")
    console.step(frames=15)
    for seen, arrow in (({16}, True), ({16, 17}, False)):
        console.exec(f"dset(seen_rooms,{game.saved_bits(seen)})")
        console.step()
        screen = lit(console)
        console.exec("cls() spr(4,0,0)")
        shape = lit(console)[:7, :7]
        bobbing = (screen[64:71, left : left + 7] for left in (118, 119, 120))
        assert any((patch == shape).all() for patch in bobbing) == arrow


def test_a_step_onto_an_exit_leaves_the_room_but_only_with_the_lantern():
    console = game.start(17, 137)
    tap(console, Button.O, 10)
    tap(console, Button.LEFT, game.LOADING)
    assert console.eval("{room, hero.cell}") == [17, 136]
    for button in (Button.RIGHT, Button.O):
        tap(console, button, 10)
    tap(console, Button.LEFT, game.LOADING)
    assert console.eval("{room, hero.cell}") == [16, 151]


@pytest.mark.parametrize("cell", [7, 7 + 17 * 2, 7 + 17 * 14, 7 + 17 * 15])
def test_a_hint_covers_neither_tuft_nor_any_row_but_the_first_and_last(cell):
    console, screens = game.start(7, cell), []
    for hint in ("hint=nil", "think'the first sentence/and the second'"):
        console.exec(f"{hint} draw_room()")
        screens.append(lit(console))
    rows = set((screens[0] != screens[1]).nonzero()[0] // 8)
    assert rows == {0, 15} - {cell // 17}


@pytest.mark.parametrize(("number", "cell"), [(17, 137), (10, 154), (4, 137), (7, 154)])
def test_a_wall_is_rich_in_the_light_and_a_ghost_in_the_dark(number, cell):
    console = game.start(number, cell)

    def wall():
        console.exec("just_aimed=false draw_ground() draw_ground()")
        top = (cell // 17 + 1) * 8
        return lit(console)[top : top + 16, 0:8].sum()

    in_light = wall()
    console.exec("darken(1) ease_field()")
    assert 0 < wall() < in_light / 2.5


def test_a_wall_is_unseen_until_tuft_comes_near_and_then_stays():
    console = game.start(17, 137)

    def far_wood():
        console.exec("just_aimed=false for _=1,4 do draw_ground() end")
        return lit(console)[24:56, 120:128].sum()

    assert far_wood() == 0
    console.exec("hero.x,hero.y=112,40")
    found = far_wood()
    console.exec("hero.x,hero.y=8,64")
    assert far_wood() == found > 0


@pytest.mark.parametrize("step", [-1, 1, -17, 17])
def test_tuft_never_hides_a_shut_lily_and_is_told_of_it(step):
    lily = 8 + 17 * 10
    console = game.start(17, 137)
    console.exec(f"glide(hero,{lily - step},1)")  # the light stays behind
    console.step(frames=20)
    seen = lit(console)[80:87, 64:71]
    console.exec("cls() spr(18,64,80)")
    assert (seen == lit(console)[80:87, 64:71]).all()
    console.exec(f"bump({lily})")
    assert "this lily is shut" in printed(console)


def test_blowing_out_a_candle_is_taught_in_the_first_room_that_needs_it():
    console = game.start(11, 15 + 17 * 8)
    console.step(frames=200)
    assert "to blow out a candle" in printed(console)


def test_a_star_door_shows_shut_in_the_light():
    console = game.start(12, 2 + 17 * 6)
    console.step(frames=20)
    assert share_shown(console, "star_door") > 0.95


def test_the_beacon_scene_says_that_it_is_one():
    console = game.start(19, 221)
    console.exec("for t in all(candles) do t.burning=true end")
    console.step(frames=10)
    assert "watch the beacon" in printed(console)
    assert lit(console)[117, 32:].all()


@pytest.mark.parametrize("step", [-1, 1, -17, 17])
def test_tuft_and_her_lantern_leave_the_next_candle_in_sight(step):
    console = game.start(12, 5 + 17 * 7 - step)
    console.step(frames=30)
    console.exec("tick=12 draw_room()")  # the flame is not mirrored
    assert share_shown(console, "lit") > 0.8


def test_the_map_opens_and_closes_on_the_very_next_frame():
    console = game.start(17, 136)
    console.step(Button.X)
    assert "❎ close" in printed(console)
    console.step(Button.X)
    console.step(frames=5)
    assert console.eval("scene==draw_room")


def test_the_map_opens_when_asked_for_between_rooms():
    console = game.start(17, 136)
    tap(console, Button.LEFT, 12)
    tap(console, Button.X, game.LOADING)
    assert "the cottage" in printed(console)
    assert "❎ close" in printed(console)


def test_the_map_asks_before_it_restarts_the_room():
    console = game.start(17, 136)
    tap(console, Button.RIGHT, 10)
    state = bot.state_of(console)
    tap(console, Button.X)
    tap(console, Button.O, game.LOADING)
    assert "restart this room?" in printed(console)
    tap(console, Button.X, game.LOADING)
    assert console.eval("scene==draw_room")
    assert bot.state_of(console) == state


def test_a_note_says_how_to_close_it_and_closes_at_once():
    console = game.start(17, 8 + 17 * 14)
    console.step(frames=10)
    assert "❎ close" in printed(console)
    tap(console, Button.X)
    assert console.eval("{scene==draw_room, found()}") == [True, 1]
