"""What several commands' arguments share."""

import argparse
from collections.abc import Callable
from pathlib import Path


def add_root(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-root_path",
        "--root-path",
        type=_folder,
        dest="root",
        metavar="DIR",
        help="the folder that the cart and its includes may not leave (default: the cart's own; "
        "includes may also use the git work tree around it)",
    )


def between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"{text} is not from {low} to {high}")
        return int(text)

    return number


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text}: is not a folder")
    return Path(text)


def count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)
