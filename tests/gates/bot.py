"""Bots that play Gates. They look at the game, but act on it only by pressing buttons.

`python -m tests.game.bot` has the careful bot play from title to ending, and records that
in replay.txt. Record again after any change to the rules or the mazes.
"""

import heapq
from dataclasses import dataclass
from pathlib import Path

from console import Button, Console

from . import maze
from .maze import COIN, DEMON, GHOST, MOON_GATE, PERIOD, SECRET, SLIME, STEPS, SUN_GATE, WALL

REPLAY = Path(__file__).with_name("replay.txt")
FRAMES_PER_CELL = 8
HORIZON = 14  # how many of its own steps the careful bot looks ahead
TOP_SPEED = {maze.SKELETON: 0.86, SLIME: 0.36, GHOST: 0.72, DEMON: 0.66}
PLAYING = "scene==draw_maze and drop==0 and not hero.pose"
EVERYWHERE = (1 << 1024) - 1


@dataclass
class View:
    """One look at a maze in play. A set of cells is an integer, with a bit for each."""

    flags: bytes
    cell: int
    clock: int
    shut: int
    flare: int
    monsters: list[dict]

    @classmethod
    def of(cls, console):
        *numbers, monsters = console.eval("{hero.cell,clock,shut,flare,monsters}")
        return cls(maze.flags(console), *map(int, numbers), list(monsters))

    def without(self, flags):
        digits = bytes(ord("0" if value & flags else "1") for value in range(256))
        return int(self.flags.translate(digits)[::-1], 2)

    def shut_in(self, frames):
        swapped = (self.clock + frames) // PERIOD % 2
        return self.shut ^ (SUN_GATE | MOON_GATE) * swapped


def neighbours(cells):
    return cells << 1 | cells >> 1 | cells << 32 | cells >> 32


def danger(view):
    """For each coming step, every cell that some monster could be touching by then."""
    cells = [0] * (HORIZON + 1)
    shut_throughout = view.shut & view.shut_in(HORIZON * FRAMES_PER_CELL)
    for monster in view.monsters:
        kind, origin, goal = (int(monster[key]) for key in ("kind", "cell", "goal"))
        ways = view.without(WALL | SECRET | (0 if kind == GHOST else shut_throughout))
        if kind != DEMON and neighbours(1 << goal) & ways != 1 << origin:
            ways &= ~(1 << origin)  # it will not turn back
        pixels = -abs(goal % 32 * 8 - monster["x"]) - abs(goal // 32 * 8 - monster["y"])
        reach = 1 << goal
        for step in range(1, HORIZON + 1):
            frames = step * FRAMES_PER_CELL
            if frames + FRAMES_PER_CELL < monster["sleep"]:
                continue
            pixels += FRAMES_PER_CELL * (0.3 if frames < view.flare else TOP_SPEED[kind])
            if pixels > 0:
                reach |= neighbours(reach) & ways
                pixels -= 8
            if frames + 2 * FRAMES_PER_CELL > view.flare:
                cells[step] |= reach | (1 << origin if step <= 2 else 0)
    return cells


def safe_steps(view, threatened):
    """The neighbouring cells from which Wick can stay alive the longest."""
    floor = {gate: view.without(WALL | SECRET | gate) for gate in (SUN_GATE, MOON_GATE)}
    for horizon in range(HORIZON, 0, -1):
        alive = EVERYWHERE
        for step in range(horizon, 0, -1):
            frames = step * FRAMES_PER_CELL
            passable = floor[view.shut_in(frames - FRAMES_PER_CELL)] & floor[view.shut_in(frames)]
            alive = neighbours(alive) & passable & ~threatened[step]
        if alive := alive & neighbours(1 << view.cell):
            return alive
    return EVERYWHERE


def way_to_coin(view, allowed, avoided, heading):
    """The first direction on the cheapest way to a coin, waiting at gates where it must."""
    queue, seen = [(0, view.cell, None)], set()
    while queue:
        cost, cell, first = heapq.heappop(queue)
        if cell in seen:
            continue
        seen.add(cell)
        if view.flags[cell] & COIN:
            return first
        for direction, step in enumerate(STEPS):
            near = cell + step
            if view.flags[near] & (WALL | SECRET) or (first is None and not allowed >> near & 1):
                continue
            arrival = cost + FRAMES_PER_CELL + (avoided >> near & 1) * 120
            if first is None and direction == heading ^ 1:
                arrival += FRAMES_PER_CELL  # turning back for every small gain is dithering
            if view.flags[near] & view.shut_in(cost):
                arrival += PERIOD - (view.clock + cost) % PERIOD
            heapq.heappush(queue, (arrival, near, direction if first is None else first))
    return next((d for d, step in enumerate(STEPS) if allowed >> view.cell + step & 1), heading)


def reckless(view, heading):
    """Go for the nearest coin, as if there were no monsters."""
    return way_to_coin(view, EVERYWHERE, 0, heading)


def careful(view, heading):
    """Go for the nearest coin, by steps that leave a way out."""
    threatened = danger(view)
    return way_to_coin(view, safe_steps(view, threatened), threatened[4], heading)


def presses(console, choose):
    """The buttons for each next frame: a direction in a maze, and taps of X anywhere else."""
    heading = 3
    while True:
        if not console.eval(PLAYING):
            yield from [0] * 29 + [int(Button.X)]
            continue
        view = View.of(console)
        heading = choose(view, heading)
        for _ in range(FRAMES_PER_CELL):
            yield 1 << heading
            if console.eval("hero.cell") != view.cell:
                break


def attempt(level, choose, frames=300 * 60):
    """Play one maze with the usual lives. Gives the coins left, lives lost and seconds taken."""
    console = maze.start(level)
    console.exec("_draw=nil")  # nobody is watching
    lives = console.eval("lives")
    for _, buttons in zip(range(frames), presses(console, choose), strict=False):
        console.step(buttons)
        if console.eval("coins==0 or lives==0"):
            break
    return console.eval("coins"), lives - console.eval("lives"), console.eval("elapsed") / 60


def record():
    """Play from the title to the best scores, as the lines of a `gate8 run --input` file."""
    console, held, ended = Console.load(maze.CART), None, False
    console.exec("_draw=nil")
    for frame, buttons in enumerate(presses(console, careful)):
        if buttons != held:
            yield f"{frame} {buttons}\n"
        console.step(held := buttons)
        if console.eval("lives==0 or (elapsed or 0)>18000"):
            raise SystemExit(f"the bot lost in maze {console.eval('level')}")
        ended = ended or console.eval("level==12 and coins==0")
        if ended and buttons == 0 and console.eval("scene==draw_scores"):
            return


if __name__ == "__main__":
    REPLAY.write_text("".join(record()))
