"""A bot that plays Gates as a person would: by the screen, a moment late, with buttons.

It knows a maze's plan and coins, which the card shows before play. It sees only the monsters that
are in view, as they were a reaction time ago, and now and then it misses a look altogether.
A set of cells is an integer, with a bit for each.
"""

import random
from collections import deque
from dataclasses import dataclass
from functools import cache

from console import Button

from . import maze
from .maze import ANY_GATE, COIN, DEMON, GHOST, ICE, PERIOD, PORTAL, SECRET, STEPS, VENT, WALL

TICK = 3  # frames for which it holds each choice of buttons
REACTION = 15  # frames: a quarter of a second
LAPSES = 0.1  # the share of its looks in which it carries straight on
STEP = 8  # frames to cross a cell
HORIZON = 6  # how many steps ahead it thinks about monsters
FORESIGHT = 170  # and about gates: two swaps
SPEED = {maze.SKELETON: 0.72, maze.SLIME: 0.3, GHOST: 0.6, DEMON: 0.55}
EVERYWHERE = (1 << 1024) - 1
# The view is worked out as the cart's camera does it, since most runs draw nothing.
LOOK = """function look()
 if (scene~=draw_maze or drop>0 or hero.pose or pan>0) return scene==draw_maze
 local x,y=mid(margin_x,hero.x-60,128-margin_x),mid(margin_y,hero.y-52,148-margin_y)
 local seen={hero.cell}
 for m in all(monsters) do
  if m.sleep<64 and abs(m.x-x-60)<66 and abs(m.y-y-50)<56 then
   add(seen,{m.kind,m.cell,m.goal,m.x,m.y,max(m.sleep,flare)})
  end
 end
 return seen
end"""


@cache
def _digits(wanted):
    return bytes(ord("1" if value in wanted else "0") for value in range(256))


@cache
def _with_any(flags):
    return tuple(value for value in range(256) if value & flags)


def cells(grid, values):
    return int(grid.translate(_digits(values))[::-1], 2)


def neighbours(some):
    return some << 1 | some >> 1 | some << 32 | some >> 32


def shifted(some, direction):
    step = STEPS[direction]
    return some << step if step > 0 else some >> -step


@dataclass
class View:
    """One look at a maze in play."""

    tiles: bytes
    flags: bytes
    monsters: list
    cell: int
    heading: int
    clock: int
    shut: int
    pace: float
    charged: bool
    finale: bool

    @classmethod
    def of(cls, console, monsters):
        state = console.eval("{hero.cell,hero.dir,clock,shut,pace,not not charged,coins==0}")
        return cls(maze.tiles(console), maze.flags(console), monsters, *state)

    def having(self, flags):
        return cells(self.flags, _with_any(flags))

    def showing(self, *tiles):
        return cells(self.tiles, tiles)


class Plan:
    """Where Wick could be after each coming step, and where he had better not be."""

    def __init__(self, view, lag):
        self.view = view
        self.ice = view.showing(*ICE)
        self.vents, self.portals = view.showing(VENT), view.showing(PORTAL)
        walls = WALL if view.flags[view.cell] & SECRET else WALL | SECRET  # he may have run in
        self.now = EVERYWHERE & ~view.having(walls | view.shut)
        self.next = EVERYWHERE & ~view.having(walls | view.shut ^ ANY_GATE)
        self.ice_ends = [self.ice & ~shifted(self.now, way ^ 1) for way in range(4)]
        self.danger = [0] * (HORIZON + 1)
        for monster in view.monsters:
            self._fear(lag, *monster)

    def _fear(self, lag, kind, origin, goal, x, y, harmless):
        ways = ~self.view.having(WALL) if kind == GHOST else self.floor(0) | self.floor(HORIZON)
        if kind != DEMON and neighbours(1 << goal) & ways != 1 << origin:
            ways &= ~(1 << origin)  # it will not turn back
        speed = SPEED[kind] * self.view.pace
        pixels = lag * speed - abs(goal % 32 * 8 - x) - abs(goal // 32 * 8 - y)
        reach = 1 << goal
        for step in range(1, HORIZON + 1):
            pixels += STEP * speed
            while pixels > 0:
                reach |= neighbours(reach) & ways
                pixels -= 8
            if (step + 2) * STEP + lag > harmless:
                self.danger[step] |= reach | (1 << origin if step <= 2 else 0)

    def floor(self, step):
        return self.next if (self.view.clock + step * STEP) // PERIOD % 2 else self.now

    def safe_cells(self):
        """For each step until well after the next swap, the cells that he can enter."""
        safe = []
        for step in range(1, FORESIGHT):
            burning = not 12 <= (self.view.clock + step * STEP) % 150 < 94
            feared = (self.danger[step] if step <= HORIZON else 0) | (self.vents if burning else 0)
            safe.append(self.floor(step - 1) & self.floor(step) & ~feared)
        return safe

    def follow(self, first, safe, goals):
        """After going one way first: how many steps he surely lives, and how many to a goal."""
        ways, arrival = [0] * 4, len(safe)
        ways[first] = shifted(1 << self.view.cell, first) & safe[0]
        for step in range(1, len(safe)):
            anywhere = ways[0] | ways[1] | ways[2] | ways[3]
            if not anywhere:
                return min(step - 1, HORIZON), arrival
            if anywhere & goals:
                arrival = min(arrival, step)
            if arrival <= step >= HORIZON:
                break
            free = self._through_portals(anywhere) & ~self.ice
            if anywhere & self.ice:
                for way, stopped in zip(ways, self.ice_ends, strict=True):
                    free |= way & stopped
            left, right, up, down = (free | way & self.ice for way in ways)
            cells = safe[step]
            ways = [left >> 1 & cells, right << 1 & cells, up >> 32 & cells, down << 32 & cells]
        return HORIZON, arrival

    def _through_portals(self, some):
        if entered := some & self.portals:
            return some & ~entered | int(f"{entered:01024b}"[::-1], 2)
        return some


class Bot:
    """With a seed, it has a person's slips. Without one, it reacts at once and never lapses."""

    def __init__(self, console, seed=None, dashes=True):
        self.console, self.dashes = console, dashes
        self.dice = random.Random(seed)
        self.lag, self.lapses = (0, 0) if seed is None else (REACTION, LAPSES)
        self.sights = deque(maxlen=self.lag // TICK + 1)

    def goals(self, view):
        return view.having(COIN)

    def choose(self, view):
        """The buttons to hold for the next step."""
        if view.finale:
            return self.lap(view)
        if self.dice.random() < self.lapses:
            return 1 << view.heading
        plan = Plan(view, self.lag)
        safe = plan.safe_cells()
        lives, _, way = self.best_way(plan, safe, self.goals(view))
        dash = lives < 2
        if view.charged and self.dashes and (dash or self.gains_by_dashing(plan, way)):
            return 1 << (view.heading if dash and not lives else way) | Button.X
        return 1 << way

    def lap(self, view):
        """Lead the sun clockwise round the maze."""
        y, x = (place - 15.5 for place in divmod(view.cell, 32))
        if y < -8 and x < 8:
            return Button.RIGHT
        if x > 8 and y < 8:
            return Button.DOWN
        return Button.LEFT if y > 8 and x > -8 else Button.UP

    def best_way(self, plan, safe, goals):
        options = []
        for way in range(4):
            if plan.now >> plan.view.cell + STEPS[way] & 1:
                lives, steps = plan.follow(way, safe, goals)
                dither = 1.5 * (way == plan.view.heading ^ 1) + self.dice.random()
                options.append((-lives, steps + dither, way))
        lives, steps, way = min(options, default=(0, 0, plan.view.heading))
        return -lives, steps, way

    def gains_by_dashing(self, plan, way):
        """A dash that the swap is about to give back is free."""
        view = plan.view
        ahead = all(plan.now >> max(view.cell + STEPS[way] * far, 0) & 1 for far in (1, 2, 3))
        return view.clock > PERIOD - 60 and ahead

    def ticks(self):
        """The buttons for each next tick: play in a maze, and taps of X anywhere else."""
        self.console.exec(LOOK)
        cell, buttons, age = None, 0, 0
        while True:
            seen = self.console.eval("look()")
            if isinstance(seen, bool):
                self.sights.clear()
                yield from [0] if seen else [0] * 9 + [int(Button.X)]
                continue
            self.sights.append(seen[1:])
            if seen[0] != cell or age >= STEP:
                cell, age = seen[0], 0
                buttons = int(self.choose(View.of(self.console, self.sights[0])))
            yield buttons
            buttons &= ~int(Button.X)
            age += TICK
