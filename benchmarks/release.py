"""Whole carts against another GATE-8, such as an earlier release or a build without an edit.

Each side runs this file with its own Python, so it uses only what every release has.
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

from console import Console

_PLAYS = 3


def speed_ratio(command: list[str], cart: Path, replay: Path, rounds: int) -> float:
    """Above 1, ours is faster. `command` is the other one's `gate8`, with its Python beside it."""

    def seconds(python: str | Path) -> float:
        run = [python, __file__, cart, replay]
        return float(subprocess.run(run, capture_output=True, check=True).stdout.split()[-1])

    other = Path(command[0]).with_name("python")
    return statistics.median(seconds(other) / seconds(sys.executable) for _ in range(rounds))


def _play(cart: str, replay: str) -> float:
    console = Console(cart)
    console._emulator.host.read_only = True  # a cart may write to itself
    console.step()
    start = time.thread_time()
    console.play(replay)
    return time.thread_time() - start


if __name__ == "__main__":
    print(min(_play(*sys.argv[1:]) for _ in range(_PLAYS)))
