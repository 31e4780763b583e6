"""Plays the whole game by buttons. `python -m tests.lantern.bot` records replay.txt again."""

import heapq
from itertools import count
from pathlib import Path

from console import Button, Console
from console.hardware.controls import Input
from console.machine.replay import Replay

from . import game
from .rules import STEPS, USE, WAIT, State, beside

REPLAY = Path(__file__).with_name("replay.txt")
FUSS = 6  # what handling a light costs a route, in steps: plain solutions come first

# The rooms in turn. K is to kindle one, and S to find its secret.
TOUR = """16K 17SK 18SK 19K 12S 11K 10K 15S 10 5K 0S 5 6K 13K 14KS 9K 4S 9 8K
          7K 2S 1K 2 3K 2K"""


def strolls(room, state):
    """The shortest walk to each cell, in a room where nothing else is moving."""
    walks, queue = {state.hero: ()}, [state.hero]
    for cell in queue:
        for act, step in enumerate(STEPS):
            if cell + step not in walks and room.can_enter(state, cell + step):
                walks[cell + step] = (*walks[cell], act)
                queue.append(cell + step)
    return walks


def open_ways(room, state):
    return [way for way, step in enumerate(STEPS) if room.can_enter(state, state.hero + step)]


def moves(room, state):
    """What can be done next, as (acts, state). In a still room, only walks with a purpose."""
    if state.carried or room.is_ferrying(state) or room.beat(state, WAIT) != state:
        for act in (WAIT, *open_ways(room, state), USE):
            yield (act,), room.beat(state, act)
        return
    walks = strolls(room, state)
    handy = {state.lantern}.union(*map(beside, (state.lantern, *state.burning)))
    for cell in sorted(handy & walks.keys()):
        yield (*walks[cell], USE), room.beat(State(cell, *state[1:]), USE)
    for cell in walks.keys() & room.keepsakes:
        yield walks[cell], State(cell, *state[1:])


def solve(room, start, goal):
    """The quickest acts that reach the goal. Waiting is a little cheaper than pacing about."""
    order, costs = count(), {start: 0}
    queue = [(0, next(order), start, ())]
    while queue:
        cost, _, state, acts = heapq.heappop(queue)
        if goal(state):
            return acts
        if cost > costs[state] or (room.is_leaving(state) and state.hero != start.hero):
            continue
        for more, after in moves(room, state):
            total = cost + len(more) + FUSS * (USE in more) - (WAIT in more) / 8
            if total < costs.get(after, total + 1):
                costs[after] = total
                heapq.heappush(queue, (total, next(order), after, acts + more))
    raise ValueError(f"no way on from {start}")


def state_of(console):
    """What the cart holds, as a state of the rules."""
    hero, lantern, carried, kindled, *turtle = console.eval("""
        {hero.cell, lantern.cell, carried or false, kindled or false, unpack(turtle and
        {turtle.place-1, turtle.eager and 0 or turtle.heading, turtle.rest} or {})}""")
    burning = console.exec("""
        local cells={} for t in all(candles) do if (t.burning) add(cells,t.cell)
        end return cells""")
    return State(hero, lantern, carried, frozenset(burning), kindled, *turtle)


class Player:
    """Reads the game's state, and changes it only by pressing buttons."""

    def __init__(self, console):
        self.console, self.replay, self.kindled = console, Replay(seed=0), frozenset()

    def press(self, buttons, frames=1):
        self.replay.record(self.console.frames, Input(int(buttons)))
        self.console.step(buttons, frames)

    def tap(self, button, then):
        self.press(button)
        self.press(0, then)

    def wait_for_room(self):
        self.press(0, game.LOADING)

    def act(self, act):
        """A button goes down on the frame of a beat, and a way is held to the next."""
        held = 1 << act if act < USE else 0
        self.press(Button.O if act == USE else held)
        self.press(held, max(self.console.eval("pause") - 1, 0))

    def reach(self, room, goal):
        while self.console.eval("pause") > 1:
            self.press(0)
        state, taken = state_of(self.console), self.console.eval("found()")
        was_kindled, at_summit = state.kindled, self.console.eval("room==summit")
        for act in solve(room, state, goal):
            self.act(act)
            state = room.beat(state, act)
            if not room.is_leaving(state):
                assert state_of(self.console)[:4] == state[:4], "the cart and rules.py disagree"
        if room.beacon and state.kindled and not was_kindled and not at_summit:
            self.press(0, 350)
            offered = self.console.eval("beacons()") <= 3  # the rest unlock no new room
            self.tap(Button.O if offered else Button.X, 1)
        if self.console.eval("found()") > taken:
            self.press(0, 200)
            self.tap(Button.X, 1)

    def visit(self, number, tasks, onward):
        room = game.room(number, self.kindled)
        for task in tasks:
            self.reach(room, room.keepsake if task == "S" else lambda state: state.kindled)
        self.kindled |= {number} if "K" in tasks else set()
        for cell, (_, beyond, _) in game.doors(number).items():
            if beyond == onward:
                self.reach(room, lambda state, door=cell: state.carried and state.hero == door)
        if onward is not None:  # by that door, or by a beacon's map
            self.wait_for_room()
            assert self.console.eval("room") == onward

    def tour(self):
        stops = [(int(stop.rstrip("KS")), stop.lstrip("0123456789")) for stop in TOUR.split()]
        self.press(0, 60)
        self.tap(Button.O, 150)
        for (number, tasks), (onward, _) in zip(stops, [*stops[1:], (None, "")], strict=True):
            self.visit(number, tasks, onward)
            if onward == 12 and number == 19:  # look at the map once, as the game suggests
                self.tap(Button.X, 150)
                self.tap(Button.X, 1)
        self.press(0, 240 + 1800)
        self.tap(Button.LEFT, 1)  # a replay ends at its last line


def record():
    console = Console.load(game.CART)
    console.exec("_draw=nil")
    player = Player(console)
    player.tour()
    player.replay.cart = console._emulator.cart.fingerprint
    return player.replay.text()


if __name__ == "__main__":
    REPLAY.write_text(record())
