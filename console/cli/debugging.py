"""The options of `gate8 run` that are for a cart's author."""

import argparse

from console.overlay.debugger import PAGES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("making and debugging").add_argument
    add("--watch", action="store_true", help="restart when the cart or an included file changes")
    add("--hot", action="store_true", help="as --watch, but the game keeps its place")
    add(
        "--overlay",
        choices=PAGES,
        metavar="PAGE",
        help=f"open the debug overlay at one of: {', '.join(PAGES)}",
    )
    add(
        "--trace",
        action="append",
        metavar="WHAT",
        help="print each change of an address, a range (0x4300+16), a region, a global or a field",
    )
    add("--profile", action="store_true", help="print cycles by function and line at the end")
