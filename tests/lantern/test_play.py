"""The cart in play: its rules against rules.py, saved progress, and ways out of a mistake."""

import random
import subprocess
import sys

import pytest

from console import Button, Console

from . import bot, game
from .rules import USE, WAIT

pytestmark = pytest.mark.slow
UP = 2


@pytest.mark.parametrize("number", game.ROOMS)
def test_the_cart_keeps_the_rules_that_were_searched(number):
    """From each door, at random. A walk into a thing is left out: it is the same as USE."""
    room, chance = game.room(number, frozenset()), random.Random(number)
    for door in room.doors:
        console = game.start(number, door)
        state = bot.state_of(console)
        assert state[:5] == room.enter(door, False)[:5]
        for _ in range(60):
            act = chance.choice([*bot.open_ways(room, state) * 2, USE, WAIT])
            for _ in range(1 if act == USE else chance.randint(1, 5)):
                if act < USE and act not in bot.open_ways(room, state):
                    break
                console.exec(f"beat({'nil' if act == WAIT else act + 1})")
                state = room.beat(state, act)
            assert bot.state_of(console) == state


def test_progress_is_there_after_a_restart(tmp_path):
    with Console.load(game.CART, home=tmp_path) as console:
        player = bot.Player(game.leave_title(console))
        player.visit(16, "K", 17)
        player.visit(17, "S", None)
    console = game.leave_title(Console.load(game.CART, home=tmp_path))
    assert console.eval("{room, hero.cell, found(), has(kindled_rooms,16)}") == [17, 136, 1, True]
    assert console.eval("{has(seen_rooms,17), has(seen_rooms,18)}") == [True, False]


def test_tuft_is_told_when_she_is_stranded_and_the_map_takes_her_back():
    room, door = game.room(5), 3 + 17 * 15
    console = game.start(5, door)
    player, fresh = bot.Player(console), bot.state_of(console)
    player.press(0, 180)  # the room's name goes
    for act in (USE, UP, UP, USE):
        player.act(act)
    assert console.eval("hero.hooting>0 and not hint")
    on_the_island, by_the_door = 5 + 17 * 7, door - 17
    player.reach(
        room, lambda s: (s.hero, s.lantern, s.burning) == (on_the_island, by_the_door, set())
    )
    player.act(USE)
    assert console.eval("hint.text").startswith("stuck?")
    player.tap(Button.X, 30)
    player.tap(Button.O, 2)
    player.tap(Button.O, game.LOADING)
    assert bot.state_of(console) == fresh


def test_without_every_note_the_keeper_stays_at_sea():
    console = game.start(game.SUMMIT, 7 + 17 * 15, game.BEACON_ROOMS)
    console.exec(f"dset({game.SAVED_KEEPSAKES},{game.saved_bits(range(7))})")
    said = game.captions(console)
    player = bot.Player(console)
    player.kindled = game.BEACON_ROOMS
    player.visit(game.SUMMIT, "K", None)
    player.press(0, 890)
    assert said()[-2:] == ["it comes no nearer. tuft waits.", "7 of the keeper's 8 notes ❎"]
    player.tap(Button.O, 2)
    player.tap(Button.O, game.LOADING)
    assert console.eval("{room, kindled}") == [game.SUMMIT, False]


@pytest.mark.parametrize("number", sorted(game.BEACON_ROOMS))
def test_a_room_with_every_light_burning_stays_under_85_percent(number):
    """The dearest frame is a step that lights a candle, so each is put out and walked up to."""
    room = game.room(number)
    console = game.start(number, room.doors[0], [number])
    player, loads = bot.Player(console), []
    for candle in sorted(room.candles):
        console.exec(f"set_candle(at_cell[{candle}],false)")
        way = bot.solve(room, bot.state_of(console), lambda state: state.burning == room.candles)
        for act in way:
            player.press(Button.O if act == USE else 1 << act if act < USE else 0)
            loads.append(console.cpu)
            while console.eval("pause") > 1:
                player.press(0)
                loads.append(console.cpu)
        assert bot.state_of(console).burning == room.candles
    assert 0.4 < max(loads) < 0.85


def test_it_fits_the_limits_and_has_no_warnings():
    check = [sys.executable, "-m", "console", "check", "--strict", game.CART]
    run = subprocess.run(check, capture_output=True, check=False)
    assert run.returncode == 0, run.stdout
