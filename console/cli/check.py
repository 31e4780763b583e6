"""`gate8 check`"""

import argparse
import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from console.cartridge.cart import MAX_CHARACTERS, MAX_COMPRESSED, MAX_TOKENS
from console.cli.options import add_root
from console.errors import Gate8Error
from console.host.carts import read_cart, read_source

if TYPE_CHECKING:
    from console.port.check import Report
    from console.port.trial import Trial

HELP = "measure a cart against PICO-8's limits, and find what would break or differ there"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exit status: 1 if there is an error, and 0 if there are only warnings or none."
    add = parser.add_argument
    add("cart", metavar="CART", type=Path, help="a .p8, .p8.png, .p8.rom or .lua file")
    add("--json", action="store_true", help="print the whole report as JSON")
    add(
        "--top",
        metavar="N",
        type=_count,
        default=10,
        help="list the N largest tabs, files and functions (default: 10)",
    )
    add(
        "--frames",
        metavar="N",
        type=_count,
        help="also run N frames, writing no file, "
        "and report peak CPU, dropped frames and peak Lua memory",
    )
    add("--input", metavar="FILE", type=Path, help="the replay to play in those frames")
    add_root(parser)


def run(options: argparse.Namespace) -> int:
    from console.machine.replay import Replay, read_replay
    from console.port.check import check
    from console.port.summary import Summary
    from console.port.trial import try_cart

    if options.input and options.frames is None:
        raise Gate8Error("--input needs --frames, to say how long to run")
    replay = read_replay(options.input) if options.input else Replay()
    cart = read_cart(options.cart)
    report, trial = check(cart, read_source(cart, options.cart, options.root)), None
    if options.frames is not None and all(problem.kind != "syntax" for problem in report.problems):
        trial, problems = try_cart(options.cart, options.root, options.frames, replay)
        report.problems += problems
    if options.json:
        text = _json(report, trial)
    else:
        coloured = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        text = "\n".join(Summary(options.top, coloured).lines(report, trial))
    sys.stdout.buffer.write(text.encode(errors="surrogateescape") + b"\n")
    return int(any(problem.severity == "error" for problem in report.problems))


def _json(report: "Report", trial: "Trial | None") -> str:
    fields = {
        name: [row._asdict() for row in value] if isinstance(value, list) else value
        for name, value in vars(report).items()
    }
    limits = {"tokens": MAX_TOKENS, "chars": MAX_CHARACTERS, "compressed": MAX_COMPRESSED}
    return json.dumps(fields | {"limits": limits, "run": trial and trial._asdict()}, indent=1)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)
