"""The CPU that the window's process takes with the overlay open, against shut."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from screen import xvfb
from timing import medians

from console.host.bundled import GATES
from console.overlay.debugger import PAGES

_SETTLING_SECONDS = 3
_SECONDS = 3


def _cpu_seconds(process: int) -> float:
    """Of all its threads, and so with OpenGL's if that is in software."""
    tasks = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def _load(page: str | None, folder: Path, display: str) -> float:
    command = [sys.executable, "-P", "-m", "console", "run", str(GATES), "-p", "level=9"]
    command += [f"--home={folder}", "--scale=4", f"--input={folder / 'moves.txt'}"]
    command += ["--overlay", page] if page else []
    environment = os.environ | {"DISPLAY": display}
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as game:
        try:
            time.sleep(_SETTLING_SECONDS)
            start = _cpu_seconds(game.pid)
            time.sleep(_SECONDS)
            return _cpu_seconds(game.pid) - start
        finally:
            game.kill()


def open_ratios(rounds: int = 3) -> dict[str, float]:
    """By page, on the bundled game in a dark maze. The worst two pages get the `rounds`."""
    with tempfile.TemporaryDirectory() as name, xvfb(folder := Path(name)) as display:
        (folder / "moves.txt").write_text("".join(f"{n * 40} {1 << n % 4}\n" for n in range(30)))

        def ratios(pages: Sequence[str], rounds: int) -> dict[str, float]:
            measures = (partial(_load, page, folder, display) for page in [None, *pages, None])
            first, *loads, last = medians(rounds, *measures)
            return {
                page: 2 * load / (first + last) for page, load in zip(pages, loads, strict=True)
            }

        found = ratios(PAGES, 1)
        return found | ratios(sorted(found, key=found.__getitem__)[-2:], rounds)


if __name__ == "__main__":
    for page, ratio in open_ratios().items():
        print(f"open at {page}: {ratio:.2f}x")
