"""Every state that a room can be brought to.

A scene is a state less Tuft, and the cells where she can be in it are the bits of one integer.
So a walk in the dark is a flood fill, and a room has thousands of scenes, not millions of states.
"""

from collections import defaultdict
from typing import NamedTuple

from .rules import USE, WAIT, State, beside


def bits(cells):
    return sum(1 << cell for cell in set(cells) if cell >= 0)


def cells_of(mask):
    while mask:
        yield (cell := mask.bit_length() - 1)
        mask ^= 1 << cell


def spread(mask):
    return mask << 1 | mask >> 1 | mask << 17 | mask >> 17


def followers(room, scene, where):
    """What a beat makes of Tuft being at any of these cells, as (scene, where)."""
    carried, lantern = scene[1], scene[0]
    handy = spread(bits((lantern, *scene[2]))) | 1 << lantern
    for cell in cells_of(where & handy):
        for act in range(WAIT + 1) if carried else [USE]:
            after = room.beat(State(cell, *scene), act)
            yield after[1:], 1 << after.hero
    if carried:
        return
    firm = room.firm_cells(lantern, scene[2], scene[3])
    where |= spread(where) & firm
    # The turtle minds only whether Tuft is beside it.
    by_turtle = bits(beside(room.lane[scene[4]])) if room.lane else 0
    for group in filter(None, (where & by_turtle, where & ~by_turtle)):
        after = room.beat(State(group.bit_length() - 1, *scene), WAIT)[1:]
        while after == scene and (more := spread(group) & firm & ~by_turtle & ~group):
            group |= more
        yield after, group


def reachable(room, start):
    """Where Tuft can be in each scene. Scenes that the search has kindled are not followed."""
    reached, waiting = defaultdict(int), {start[1:]: 1 << start.hero}
    while waiting:
        scene = next(iter(waiting))
        reached[scene] |= (where := waiting.pop(scene))
        if scene[3] == start.kindled:
            for after, there in followers(room, scene, where):
                if new := there & ~reached[after]:
                    waiting[after] = waiting.get(after, 0) | new
    return reached


class Outcomes(NamedTuple):
    carried_to: frozenset[int]  # cells where Tuft can stand with the lantern
    keepsakes: frozenset[int]
    kindles: bool


def outcomes(room, start):
    scenes = reachable(room, start)
    same = {scene: where for scene, where in scenes.items() if scene[3] == start.kindled}
    taken = {
        room.keepsake(State(cell, *scene))
        for scene, where in same.items()
        for cell in cells_of(where & bits(room.keepsakes))
    }
    carried_to = frozenset(scene[0] for scene in same if scene[1])
    return Outcomes(carried_to, frozenset(taken - {None}), len(same) < len(scenes))
