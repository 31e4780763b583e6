"""Time from the command to the cart's first frame in the window, against another GATE-8."""

import argparse
import mmap
import os
import shlex
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from screen import HEIGHT, WIDTH, xvfb
from timing import medians

from console.host.bundled import GATES

_ROWS = range(8, 320, 24)  # of a window at scale 4, clear of its notices
_PATIENCE = 60


def _is_lit(pixels: mmap.mmap) -> bool:
    starts = (len(pixels) - 4 * WIDTH * (HEIGHT - row) for row in _ROWS)
    return any(pixels[start : start + 4 * WIDTH : 4].strip(b"\0") for start in starts)


def seconds_to_picture(command: list[str], environment: dict[str, str], pixels: mmap.mmap) -> float:
    while _is_lit(pixels):
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as game:
        try:
            while not _is_lit(pixels):
                if game.poll() is not None or time.perf_counter() > start + _PATIENCE:
                    raise SystemExit(f"no picture came from {shlex.join(command)}")
                time.sleep(0.002)
            return time.perf_counter() - start
        finally:
            game.terminate()


def first_frame_ratio(release: list[str], cart: Path = GATES, rounds: int = 15) -> float:
    """Both have been run before, so that bytecode and the compiled cart are in their caches."""
    with tempfile.TemporaryDirectory() as folder, xvfb(Path(folder)) as display:
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        ours = os.environ | {"DISPLAY": display, "XDG_CACHE_HOME": folder}
        ours |= {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
        options = ["run", str(cart), "--scale=4", f"--home={folder}"]
        measures = [
            partial(
                seconds_to_picture, [sys.executable, "-P", "-m", "console", *options], ours, pixels
            ),
            partial(seconds_to_picture, [*release, *options], ours | {"PYTHONPATH": ""}, pixels),
        ]
        medians(2, *measures)
        new, old = medians(rounds, *measures)
    return new / old


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=shlex.split, help="the other's `gate8` command")
    parser.add_argument("--cart", type=Path, default=GATES, help="it must start with some colour")
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    ratio = first_frame_ratio(options.release, options.cart, options.rounds)
    print(f"Time to the window's first frame beside the release's: {ratio:.2f}x")


if __name__ == "__main__":
    main()
