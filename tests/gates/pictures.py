"""Make the pictures of docs/game.md from the bot's play: `python -m tests.gates.pictures`."""

from collections import deque
from itertools import islice

from PIL import Image

from . import maze
from .bot import TICK, Bot

IMAGES = maze.CART.parents[1] / "docs" / "images"
CLIPS = (2, 4, 9, 10)  # the mazes of the GIF
BEFORE, AFTER = 70, 30  # the ticks of a clip, on each side of the first swap


def film(console):
    """The screen after each tick of the bot's play."""
    for buttons in Bot(console, seed=1).ticks():
        console.step(buttons, TICK)
        yield Image.fromarray(console.screen).resize((256, 256), Image.Resampling.NEAREST)


def clip(level):
    console = maze.start(level)
    shots, latest = film(console), deque(maxlen=BEFORE)
    while console.eval("turns==0"):
        latest.append(next(shots))
    return [*latest, *islice(shots, AFTER)]


def still(level, palette=0):
    console = maze.start(level)
    console.exec(f"dset(2,{palette})")
    return next(islice(film(console), 100 + level % 4 * 45, None))


def sheet(stills):
    """Four to a row."""
    page = Image.new("RGB", (4 * 260, len(stills) // 4 * 260))
    for number, picture in enumerate(stills):
        page.paste(picture, (number % 4 * 260 + 2, number // 4 * 260 + 2))
    return page.quantize()


if __name__ == "__main__":
    sheet([still(level) for level in maze.LEVELS]).save(IMAGES / "gates-mazes.png")
    levels = (2, 4, 7, 10, 1, 5, 8, 12)
    sheet([still(level, n) for n, level in enumerate(levels, 1)]).save(
        IMAGES / "gates-palettes.png"
    )
    first, *rest = (shot for level in CLIPS for shot in clip(level))
    first.save(IMAGES / "gates.gif", save_all=True, append_images=rest, duration=50, loop=0)
