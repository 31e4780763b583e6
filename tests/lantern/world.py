"""Every place where the game can be saved, found by searching room after room."""

from functools import cache

from . import game, search

ENDING = "the great lamp"


@cache
def outcomes(room, cell, kindled):
    return search.outcomes(room, room.enter(cell, kindled))


@cache
def explore():
    """Each (room, door, kindled rooms) that play can save, with those next and what it wins.

    The map's "restart room" goes back to the last of these from any state.
    """
    first = (game.FIRST_ROOM, game.FIRST_CELL, frozenset())
    onward, prizes, queue = {first: set()}, {}, [first]
    for place in queue:
        number, cell, kindled = place
        found = outcomes(game.room(number, kindled), cell, number in kindled)
        prizes[place] = set(found.keepsakes)
        for door, (_, beyond, entry) in game.doors(number).items():
            if door in found.doors:
                onward[place].add((beyond, entry, kindled))
        if found.kindles and number == game.SUMMIT:
            prizes[place].add(ENDING)
        elif found.kindles:
            onward[place].add((number, cell, kindled | {number}))
        for new in onward[place] - onward.keys():
            onward[new] = set()
            queue.append(new)
    return onward, prizes
