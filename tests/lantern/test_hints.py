"""What the game shows a player who is stuck, and that it is true."""

import pytest

from console import Button

from . import game, search
from .rules import BRIDGE, CELLS, GATE, LILY, ONE, SEALS, STAR, STAR_DOOR
from .world import explore, outcomes

pytestmark = pytest.mark.slow
OTHER_SIDE = "this opens from the other side"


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
    assert "drop the lantern" in console.eval("hint.text")
    console = game.start(12, cell(7, 12), [12])
    tap(console, Button.O)
    console.exec(f"hero.cell={cell(2, 5)}")
    tap(console, Button.UP)
    assert "that candle" in console.eval("hint.text")
    assert console.eval("hint.flame.cell") == cell(5, 7)


def test_a_candle_shows_in_the_dark_and_asks_for_the_lantern():
    console = game.start(18, cell(0, 13))
    tap(console, Button.O)
    assert console.eval("{candles[1].shown, is_lit(candles[1].cell)}") == [1, False]
    console.exec(f"hero.cell={cell(9, 10)}")
    tap(console, Button.RIGHT)
    assert console.eval("hint.text") == "bring the lantern to light it"


def walk_in(number, door, kindled):
    """A console on which Tuft has walked in from the next room, as a player does."""
    way, beyond, entry = game.doors(number)[door]
    console = game.start(beyond, entry, kindled)
    console.step(1 << (way ^ 1))
    console.step(frames=game.LOADING)
    assert console.eval("{room, hero.cell}") == [number, door]
    return console


def hints_of(console):
    """The hint for each thing that bars the way, by cell. Every line must fit the screen."""
    return dict(
        console.exec("""
            local hints={}
            for t in all(things) do
                hint=nil
                if (not can_enter(t.cell)) explain(t.cell)
                for words in all(hint and split(hint.text,"/")) do
                    assert(print(words,0,-9)<=128,words)
                end
                if (hint) add(hints,{t.cell,hint.text})
            end
            return hints
        """)
    )


def arrivals(number):
    """One saved place for each door, state of the room and number of beacons that play reaches."""
    places = [place for place in explore()[0] if place[0] == number]
    return {
        (door, number in kindled, game.room(number, kindled)): kindled
        for _, door, kindled in places
        if door in game.doors(number)
    }


@pytest.mark.parametrize("number", game.ROOMS)
def test_every_hint_is_true_from_every_door(number):
    for (door, done, room), kindled in arrivals(number).items():
        hints = hints_of(walk_in(number, door, kindled))
        done &= number != game.SUMMIT
        start, beacons = room.enter(door, done), len(kindled & game.BEACON_ROOMS)
        can_kindle = outcomes(room, door, done).kindles
        for at in room.find(GATE, BRIDGE, LILY, STAR, STAR_DOOR, *SEALS):
            tile = room.tiles[at]
            if room.can_enter(start, at):
                assert at not in hints
            elif tile in SEALS:
                assert f"beacons lit: {beacons} of {SEALS[tile]}" in hints[at]
            elif tile in (GATE, BRIDGE):
                wanted = "light every candle" if can_kindle else OTHER_SIDE
                assert hints[at].startswith(wanted), (door, at)
            else:
                assert ("only in light" if tile == LILY else "in the dark") in hints[at]


def test_a_gate_is_judged_by_the_door_just_used_and_not_the_one_before():
    """In the first edition, both of these were the wrong way round."""
    gate = cell(13, 14)
    assert hints_of(walk_in(14, cell(13, 15), {19}))[gate].startswith(OTHER_SIDE)
    assert hints_of(walk_in(18, cell(0, 13), {16, 17}))[cell(14, 13)].startswith("light every")


@pytest.mark.parametrize(("number", "door"), [(5, 258), (11, 151), (18, 221), (0, 257)])
def test_tuft_is_called_stuck_only_when_no_door_is_left(number, door):
    room, console, stuck = game.room(number), game.start(number, door), 0
    scenes = list(search.reachable(room, room.enter(door, False)))
    for scene, where in scenes[:: len(scenes) // 60 + 1]:
        state = scene._replace(hero=where.bit_length() - 1)
        if state.kindled or state.carried:
            continue
        console.exec(f"""
            for t in all(candles) do
                local burning=count({{{",".join(map(str, state.burning))}}},t.cell)>0
                if (burning!=t.burning) set_candle(t,burning)
            end
            carried,hero.cell=false,{state.hero}
            move_lantern({state.lantern},1)
        """)
        if console.eval("is_stranded()"):
            stuck += 1
            assert not search.outcomes(room, state).doors
    assert stuck or number != 5


@pytest.mark.parametrize(
    ("number", "before", "locked", "way"),
    [(19, [], 17, 3), (6, [19], 12, 2), (8, [19, 6], 12, 3)],
)
def test_a_new_beacon_rings_the_door_that_it_unlocks_and_offers_to_go_through(
    number, before, locked, way
):
    console = game.start(number, game.room(number).doors[0], before)
    seen = [17, 12, 13][: len(before) + 1]
    console.exec(f"dset(seen_rooms,{game.saved_bits({*seen, number})})")
    console.exec("""
        ring=function(...) ringed={...} end
        for t in all(candles) do t.burning=true end
    """)
    console.step(frames=200)
    assert console.eval("ringed") == console.eval(f"{{chart_place({locked},{way})}}")
    tap(console, Button.O)
    console.step(frames=game.LOADING)
    room, door = console.eval("{room, hero.cell}")
    assert (way - 1, room, door) in game.doors(locked).values()


def test_tuft_may_stay_by_the_beacon():
    console = game.start(19, cell(0, 13))
    console.exec("for t in all(candles) do t.burning=true end")
    console.step(frames=200)
    tap(console, Button.X)
    console.step(frames=game.LOADING)
    assert console.eval("{room, hero.cell, scene==draw_room}") == [19, cell(0, 13), True]


@pytest.mark.parametrize("button", [Button.O, Button.UP])
def test_with_the_lantern_by_a_candle_she_is_told_how_to_blow_it_out(button):
    console = game.start(12, cell(5, 8), [12])
    tap(console, button)
    assert console.eval("hint.text").startswith("to blow out a candle")


def test_one_press_too_many_at_the_last_candle_leaves_the_good_news_up():
    console = game.start(12, cell(5, 8))
    console.exec("for t in all(candles) do t.burning=true end")
    console.step(frames=10)
    news = console.eval("hint.text")
    console.exec("explain(candles[1].cell)")
    assert console.eval("hint.text") == news in ("the gate opens", "every candle is lit!")


def test_going_through_an_unlocked_door_leads_nowhere_that_the_search_has_not_been():
    places = explore()[0]
    for _, _, kindled in places:
        beyond = {1: (12, 262), 2: (13, 136), 3: (7, 262)}.get(len(kindled & game.BEACON_ROOMS))
        assert beyond is None or (*beyond, kindled) in places
