"""The options of `gate8 run` that name its outputs."""

import argparse
from pathlib import Path


def add_outputs(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("written at the end").add_argument
    add(
        "--screenshot",
        type=Path,
        metavar="OUT.png",
        help="the last frame, with the overlay if it is open",
    )
    add("--gif", type=Path, metavar="OUT.gif", help="the whole run's pictures")
    add("--wav", type=Path, metavar="OUT.wav", help="the whole run's sound")
    add("--record", type=Path, metavar="FILE", help="the input, as a replay")
    add("--dump", type=Path, metavar="OUT.bin", help="the 65,536 bytes of RAM")
    add("--stats", type=Path, metavar="OUT.json", help="frames, times, CPU load and Lua memory")
    add("--coverage", type=Path, metavar="OUT.lcov", help="the lines that ran, by file")
    add(
        "--expect",
        type=Path,
        metavar="SHOT.png",
        help="exit 1 unless the last frame equals it, and then write SHOT.diff.png",
    )
