"""Lantern's rules, written a second time so that they can be searched. Spoilers throughout.

A cell is x + 17 y within its room, as in the cart, and light is in 16.16.
"""

from functools import cache
from math import isqrt
from typing import NamedTuple

SOLID, OPAQUE, WET, THING, NEEDS_DARK, NEEDS_LIGHT, GIVES_WAY = (1 << bit for bit in range(7))
CANDLE, BURNING_CANDLE, SILL, GATE, TURTLE, LILY, STAR = 9, 10, 12, 13, 14, 16, 19
STAR_DOOR, BRIDGE, LANE, MOORING, WATER_CANDLE, BEACON = 22, 23, 24, 25, 26, 15
SEALS = {28: 1, 29: 2, 30: 3, 31: 5}  # and the beacons that open each
KEEPSAKES = range(160, 176, 2)

STEPS = (-1, 1, -17, 17)  # left, right, up, down: the order of the buttons
USE, WAIT = 4, 5
CELLS = [x + 17 * y for y in range(16) for x in range(16)]
ONE = 1 << 16
LIT, REACH, BEACON_REACH = 2 * ONE, 101 * ONE // 16, 9 * ONE
TURTLE_REST = 2  # beats between strokes


class State(NamedTuple):
    hero: int
    lantern: int
    carried: bool
    burning: frozenset[int]
    kindled: bool
    turtle: int = 0  # its place along the lane
    heading: int = 1  # 0 until it sets off
    rest: int = 0


def beside(cell):
    return [cell + step for step in STEPS]


class Room:
    def __init__(self, tiles, flags, beacons=0):
        """`tiles` is by cell, `flags` by sprite, and `beacons` is how many are alight."""
        self.tiles, self.beacons = tiles, beacons
        self.flags = {cell: flags[tile] for cell, tile in tiles.items()}
        self.candles = frozenset(self.find(CANDLE, BURNING_CANDLE, WATER_CANDLE))
        self.sills, self.beacon = self.find(SILL), self.find(BEACON)
        self.keepsakes = self.find(*KEEPSAKES)
        rim = [cell for cell in CELLS if not tiles.keys() >= set(beside(cell))]
        self.doors = [cell for cell in rim if not self.flags[cell] & SOLID]
        self.lane = self.find(MOORING)
        water = self.find(LANE, TURTLE)
        for cell in self.lane:
            self.lane += [near for near in beside(cell) if near in water and near not in self.lane]
        self.fickle = [cell for cell in CELLS if self.flags[cell] & THING]
        self.floor = sum(1 << cell for cell in CELLS if not self.flags[cell] & (SOLID | THING))
        self.shine, self.footing = cache(self.shine), cache(self.footing)
        self.glow, self.firm_cells = cache(self.glow), cache(self.firm_cells)

    def find(self, *sprites):
        return [cell for cell, tile in self.tiles.items() if tile in sprites]

    def enter(self, cell, kindled):
        burning = self.candles if kindled else frozenset(self.find(BURNING_CANDLE))
        turtle = sum(self.lane.index(home) for home in self.find(TURTLE))
        return State(cell, cell, True, burning, kindled, turtle)

    def shine(self, source, reach=REACH):
        """What one flame gives each cell: its falloff, by the share of rays that arrive."""
        row, column = divmod(source, 17)

        @cache
        def share(dx, dy):
            if dx == dy == 0:
                return ONE
            if self.flags[source + dx + 17 * dy] & OPAQUE:
                return 0
            across = dx and abs(dx) * share(dx - dx // abs(dx), dy)
            down = dy and abs(dy) * share(dx, dy - dy // abs(dy))
            return (across + down) // (abs(dx) + abs(dy))

        glow = {}
        for cell in CELLS:
            dx, dy = cell % 17 - column, cell // 17 - row
            falloff = reach - isqrt(256 * (dx * dx + dy * dy)) * ONE // 16
            if falloff > 0 and not self.flags[cell] & OPAQUE and (rays := share(dx, dy)):
                glow[cell] = (rays * (2 * ONE - rays) >> 16) * falloff >> 16
        return glow

    def glow(self, cell, lantern, burning, kindled):
        flames = [self.shine(flame) for flame in (lantern, *burning)]
        flames += [self.shine(beacon, BEACON_REACH) for beacon in self.beacon if kindled]
        return sum(flame.get(cell, 0) for flame in flames)

    def is_lit(self, cell, *lights):
        """A wall is lit if its face is."""
        faces = beside(cell) if self.flags[cell] & OPAQUE else [cell]
        return any(self.glow(face, *lights) > LIT for face in faces)

    def footing(self, cell, lantern, burning, kindled):
        """Whether Tuft can step into a cell."""
        flags, tile = self.flags.get(cell, SOLID), self.tiles.get(cell)
        if tile in SEALS:
            return self.beacons >= SEALS[tile]
        if flags & GIVES_WAY:
            return kindled
        if flags & (NEEDS_DARK | NEEDS_LIGHT) and tile not in KEEPSAKES:
            return self.is_lit(cell, lantern, burning, kindled) == bool(flags & NEEDS_LIGHT)
        return not flags & SOLID

    def firm_cells(self, *lights):
        """A bit for each cell that Tuft can step into."""
        return self.floor | sum(1 << cell for cell in self.fickle if self.footing(cell, *lights))

    def can_enter(self, state, cell):
        return self.footing(cell, state.lantern, state.burning, state.kindled)

    def keepsake(self, state):
        """The sprite of the keepsake that Tuft takes here, if any."""
        if state.hero in self.keepsakes:
            lit = self.is_lit(state.hero, state.lantern, state.burning, state.kindled)
            if not (lit and self.flags[state.hero] & NEEDS_DARK):
                return self.tiles[state.hero]
        return None

    def is_leaving(self, state):
        """A step onto a door's cell, with the lantern, leaves the room."""
        return state.carried and state.hero in self.doors

    def is_ferrying(self, state):
        return bool(self.lane) and state.lantern == self.lane[state.turtle]

    def beat(self, state, act):
        """One turn: Tuft acts, the turtle swims, and the flame spreads."""
        if act == USE:
            state = self._use(state)
        elif act != WAIT and self.can_enter(state, to := state.hero + STEPS[act]):
            state = State(to, to if state.carried else state.lantern, *state[2:])
        if self.lane:
            state = self._swim(state)
        if caught := self.candles.intersection(beside(state.lantern)) - state.burning:
            burning = state.burning | caught
            state = state._replace(
                burning=burning, kindled=state.kindled or burning == self.candles
            )
        return state

    def _use(self, state):
        near = beside(state.hero)
        if state.carried:
            holders = self.lane[state.turtle : state.turtle + 1] + self.sills * (not state.kindled)
            place = next((cell for cell in near if cell in holders), state.hero)
            if self.flags[place] & NEEDS_DARK:
                return state
            state = state._replace(lantern=place, carried=False)
            if self.is_ferrying(state):
                return state._replace(heading=0, rest=TURTLE_REST)
            return state
        if state.lantern in (state.hero, *near):
            return state._replace(lantern=state.hero, carried=True, heading=1)
        candle = next((cell for cell in near if cell in state.burning), None)
        return state._replace(burning=state.burning - {candle})

    def _swim(self, state):
        if state.rest:
            return State(*state[:-1], state.rest - 1)
        lane, at = self.lane, state.turtle
        if self.is_ferrying(state):
            if state.heading and state.hero in beside(lane[at]):
                return state
            heading = state.heading or 1
            if not 0 <= at + heading < len(lane):
                heading = -heading
            at += heading
            return state._replace(lantern=lane[at], turtle=at, heading=heading, rest=TURTLE_REST)
        lights = state.lantern, state.burning, state.kindled
        if not self.is_lit(lane[at], *lights):
            return state
        places = [place for place in (at, at - 1, at + 1) if 0 <= place < len(lane)]
        best = max(places, key=lambda place: self.glow(lane[place], *lights))
        return state if best == at else state._replace(turtle=best, rest=TURTLE_REST)
