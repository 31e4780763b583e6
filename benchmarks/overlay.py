"""What the overlay and rewind cost, with the bundled game in a dark maze.

Each figure is a ratio of the time of the same frames on two consoles, which take turns.
"""

import statistics
import time
import tracemalloc
from collections.abc import Callable

from console import Console
from console.debug.past.history import CHECKPOINT_TICKS
from console.debug.timeline import Timeline
from console.hardware.clock import TICKS_A_SECOND
from console.hardware.controls import Input
from console.host.bundled import GATES
from console.overlay.debugger import PAGES
from console.overlay.debugger.panel import Overlay

WARM_UP = 300  # ticks, which take the game past the level's title
ROUNDS = 5
PAIRS = 5  # two consoles differ by a percent or two, as their memory happens to lie

Tick = Callable[[], object]


def new_console() -> Console:
    console = Console(GATES, param="level=9")
    console._emulator.machine.audio.audible = True
    return console


def reader(console: Console) -> Callable[[], Input]:
    return lambda: Input(1 << console._emulator.machine.clock.frames // 40 % 4)


def bare() -> Tick:
    console = new_console()
    read_input = reader(console)
    return lambda: console._emulator.tick(read_input)


def hosted(page: str | None = None, recording: bool = True) -> Tick:
    """A tick as the window makes it."""
    console = new_console()
    timeline, read_input = Timeline(console._emulator), reader(console)
    overlay = Overlay(timeline)
    if page:
        overlay.open(page)
        overlay.page.settle()
    if not recording:
        console._emulator.listeners.clear()

    def tick() -> None:
        timeline.advance(read_input)
        overlay.update()
        if overlay.is_open:
            overlay.render()

    return tick


def seconds(ticks: list[Tick], rounds: int) -> list[list[float]]:
    """For each of `ticks`, by round. A round has one of rewind's checkpoints."""
    for tick in ticks * WARM_UP:
        tick()
    spent = [[0.0] * rounds for _ in ticks]
    for count in range(rounds * CHECKPOINT_TICKS):
        for which in sorted(range(len(ticks)), reverse=count % 2 == 1):
            start = time.thread_time()
            ticks[which]()
            spent[which][count // CHECKPOINT_TICKS] += time.thread_time() - start
    return spent


def ratio(make: Callable[[], Tick], make_other: Callable[[], Tick]) -> float:
    pairs = (seconds([make(), make_other()], ROUNDS) for _ in range(PAIRS))
    return statistics.median(a / b for pair in pairs for a, b in zip(*pair, strict=True))


def shut_cost() -> float:
    """With a timeline that records for rewind and a shut overlay, over the time with neither."""
    return ratio(hosted, bare)


def recording_cost() -> float:
    """The part of that which is rewind's: with recording, over the time without."""
    return ratio(hosted, lambda: hosted(recording=False))


def open_share(page: str) -> float:
    """The share of a 60th of a second that a tick and a picture of the page take."""
    return statistics.median(seconds([hosted(page)], 3)[0]) / CHECKPOINT_TICKS * TICKS_A_SECOND


def rewind_megabytes() -> float:
    """What the history holds once it is full."""
    tick = hosted()
    tick()
    tracemalloc.start()
    for _ in range(65 * TICKS_A_SECOND):
        tick()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return held / 1e6


if __name__ == "__main__":
    print(f"shut, with rewind recording: {shut_cost() - 1:+.1%}")
    print(f"rewind's recording alone: {recording_cost() - 1:+.1%}, {rewind_megabytes():.0f} MB")
    for name in PAGES:
        print(f"open at {name}: {open_share(name):.0%} of a 60 fps frame")
