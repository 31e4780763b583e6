"""The map, searched by the rules of rules.py."""

import pytest

from . import game
from .rules import KEEPSAKES, LILY, STAR, STAR_DOOR, TURTLE, Room
from .world import ENDING, explore, outcomes

pytestmark = pytest.mark.slow


def dead_ends(onward, prizes):
    """The places from which something can no longer be won."""
    within_reach, changed = {place: set(won) for place, won in prizes.items()}, True
    while changed:
        changed = False
        for place, won in reversed(within_reach.items()):
            before = len(won)
            won.update(*(within_reach[after] for after in onward[place]))
            changed |= len(won) > before
    return [place for place, won in within_reach.items() if won != {*KEEPSAKES, ENDING}]


@pytest.fixture(scope="module")
def world():
    return explore()


def test_every_secret_and_the_ending_can_be_reached_from_everywhere(world):
    onward, prizes = world
    assert {number for number, _, _ in onward} == set(game.ROOMS)
    assert dead_ends(onward, prizes) == []


def test_the_search_notices_a_way_that_closes_behind(world):
    onward, prizes = world
    no_way_back = {
        place: {after for after in afters if (place[0], after[0]) != (0, 5) and after[0] != 1}
        for place, afters in onward.items()
    }
    assert dead_ends(no_way_back, prizes)


def test_kindling_a_room_leads_nowhere_that_the_search_has_not_been(world):
    """The search stops at that beat, and goes on from the door: so all doors must then join."""
    for number, cell, kindled in world[0]:
        room = game.room(number, kindled)
        if number in kindled and room is game.room(number):
            assert game.doors(number).keys() <= outcomes(room, cell, True).doors, number


def test_the_ending_needs_every_beacon(world):
    _, prizes = world
    assert {n for n in game.ROOMS if game.room(n).beacon} == game.BEACON_ROOMS | {game.SUMMIT}
    assert all(place[2] >= game.BEACON_ROOMS for place, won in prizes.items() if ENDING in won)


def test_each_door_meets_one_in_the_next_room():
    for number in game.ROOMS:
        for cell, (way, beyond, entry) in game.doors(number).items():
            assert game.doors(beyond)[entry] == (way ^ 1, number, cell)
            assert abs(beyond % game.ACROSS - number % game.ACROSS) <= 1


@pytest.mark.parametrize(
    ("number", "cell", "sprite"),
    [(17, 136, LILY), (18, 221, STAR), (19, 221, LILY), (10, 219, STAR_DOOR), (13, 136, TURTLE)],
)
def test_the_room_that_teaches_a_rule_cannot_be_kindled_without_it(number, cell, sprite):
    whole, wall = game.room(number), game.tiles(number)[0]
    tiles = {at: wall if tile == sprite else tile for at, tile in whole.tiles.items()}
    without = Room(tiles, game.flags())
    assert outcomes(whole, cell, False).kindles
    assert not outcomes(without, cell, False).kindles
