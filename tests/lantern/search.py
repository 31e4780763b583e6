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
    lantern, carried, burning, kindled, turtle = scene[:5]
    handy = spread(bits((lantern, *burning))) | 1 << lantern
    for cell in cells_of(where & handy):
        for act in range(WAIT + 1) if carried else [USE]:
            after = room.beat(State(cell, *scene), act)
            yield after[1:], 1 << after.hero
    if carried:
        return
    firm = room.firm_cells(lantern, burning, kindled)
    where |= spread(where) & firm
    # The turtle minds only whether Tuft is beside it.
    by_turtle = bits(beside(room.lane[turtle])) if room.lane else 0
    for group in filter(None, (where & by_turtle, where & ~by_turtle)):
        after = room.beat(State(group.bit_length() - 1, *scene), WAIT)[1:]
        while after == scene and (more := spread(group) & firm & ~by_turtle & ~group):
            group |= more
        yield after, group


def reachable(room, start):
    """Each scene with the cells newly reached in it. A kindling or an exit is not followed."""
    reached, waiting = defaultdict(int), {start[1:]: 1 << start.hero}
    while waiting:
        scene = next(iter(waiting))
        reached[scene] |= (where := waiting.pop(scene))
        yield (state := State(None, *scene)), where
        has_left = room.is_leaving(state._replace(hero=state.lantern)) and scene != start[1:]
        if state.kindled == start.kindled and not has_left:
            for after, there in followers(room, scene, where):
                if new := there & ~reached[after]:
                    waiting[after] = waiting.get(after, 0) | new


class Outcomes(NamedTuple):
    doors: set[int]  # that Tuft can bring the lantern to
    keepsakes: set[int]
    kindles: bool


def outcomes(room, start):
    """All that can come of a state. The search ends early only if nothing is left to find."""
    doors, keepsakes, kindles = set(), set(), False
    everything = len(room.doors), len(room.keepsakes), bool(room.candles) and not start.kindled
    treasure = bits(room.keepsakes)
    for scene, where in reachable(room, start):
        if scene.kindled != start.kindled:
            kindles = True
        elif scene.carried and scene.lantern in room.doors:
            doors.add(scene.lantern)
        for cell in cells_of(where & treasure):
            keepsakes |= {room.keepsake(scene._replace(hero=cell))} - {None}
        if (len(doors), len(keepsakes), kindles) == everything:
            break
    return Outcomes(doors, keepsakes, kindles)
