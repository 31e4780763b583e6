"""Record the bot's game from title to ending: `python -m tests.gates.record [SEED]`."""

import sys

from console import Console

from . import maze
from .bot import TICK, Bot


def record(seed):
    """The lines of a `gate8 run --input` file. With no version line, it plays today's game."""
    console, held, ended = Console.load(maze.CART), None, False
    console.exec("_draw=nil")
    for tick, buttons in enumerate(Bot(console, seed).ticks()):
        if buttons != held:
            yield f"{tick * TICK} {buttons}\n"
        console.step(held := buttons, TICK)
        if console.eval("lives==0"):
            raise SystemExit(f"the bot lost in maze {console.eval('level')}: try another seed")
        ended = ended or console.eval("level==12 and coins==0")
        if ended and buttons == 0 and console.eval("scene==draw_scores"):
            return


if __name__ == "__main__":
    maze.REPLAY.write_text("".join(record(int(sys.argv[1]) if sys.argv[1:] else 0)))
