"""Measure the mazes with the bot: `python -m tests.gates.measure [GAMES [MAZE...]]`."""

import sys
from dataclasses import dataclass
from statistics import mean, median

from . import maze
from .bot import TICK, Bot

GIVE_UP = 240 * 60  # frames
WATCH = """
lives=99
_draw,burst,cycle,music,sfx=nil,max,max,max,max -- nobody is watching
watch={frames=0,banished=0,last_tenth_frames=0}
local tenth,run,send=coins/10,run_maze,banish
function banish(...)
 watch.banished+=tonum(flare==0)
 send(...)
end
function run_maze()
 watch.frames+=1
 watch.last_tenth_frames+=tonum(coins<=tenth+.5)
 return run()
end
"""


@dataclass
class Attempt:
    coins_left: int
    losses: int
    seconds: float  # by the game's timer
    frames: int
    last_tenth_frames: int  # with a tenth of the coins left, or fewer
    banished: int  # by a gate


def attempt(level, seed, setup="", frames=GIVE_UP, player=Bot):
    """Play one maze to its end, however many lives that takes."""
    console = maze.start(level)
    console.exec(WATCH + setup)
    for tick, buttons in zip(range(frames // TICK), player(console, seed).ticks(), strict=False):
        console.step(buttons, TICK)
        if tick % 20 == 0 and console.eval("coins==0"):
            break
    return Attempt(*console.eval("{coins,deaths,elapsed/60}"), **console.eval("watch"))


def row(level, games, **options):
    runs = [attempt(level, seed, **options) for seed in range(games)]
    cleared = [run for run in runs if not run.coins_left]
    return (
        f"{level:4} {len(cleared):7} {mean(run.losses for run in runs):6.2f}"
        f" {min(run.seconds for run in runs):5.0f} {median(run.seconds for run in runs):6.0f}"
        f" {median(run.frames for run in runs) / 60:6.0f}"
        f" {mean(run.last_tenth_frames / run.frames for run in runs):10.0%}"
        f" {mean(run.banished for run in runs):8.1f}"
    )


if __name__ == "__main__":
    games, *levels = map(int, sys.argv[1:] or [40])
    print("maze cleared losses  best median played last tenth banished")
    for level in levels or maze.LEVELS:
        print(row(level, games), flush=True)
