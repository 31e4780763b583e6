"""`gate8 check`"""

import argparse
import glob
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from console.cartridge.includes import folded
from console.cli.options import add_root, count
from console.cli.terminal import shows_colour
from console.errors import Gate8Error, harmless, print_error
from console.host import bundled, windows
from console.host.carts import read_cart, read_source
from console.port.limits import LIMITS

if TYPE_CHECKING:
    from console.machine.replay import Replay
    from console.port.check import Report
    from console.port.trial import Trial

HELP = "measure carts against PICO-8's limits, and find what would break or differ there"
_ROWS = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "The comment `-- check: ignore` silences the findings on its line. Exit status: 1 if "
        "there is an error, or with --strict a warning; 2 if a cart cannot be read."
    )
    add = parser.add_argument
    add(
        "carts",
        metavar="CART",
        type=bundled.named,
        nargs="+",
        help=".p8, .p8.png, .p8.rom or .lua files",
    )
    add("--strict", action="store_true", help="exit 1 on warnings too")
    add("--json", action="store_true", help="print the report as JSON; of many carts, a list")
    add(
        "--top",
        metavar="N",
        type=count,
        help=f"list the N largest tabs, files and functions (default: {_ROWS}; of many carts, 0)",
    )
    add(
        "--frames",
        metavar="N",
        type=count,
        help="also run N frames, writing no file, "
        "and report peak CPU, dropped frames, peak Lua memory and a loop that never ends",
    )
    add("--input", metavar="FILE", type=Path, help="the replay to play in those frames")
    add_root(parser)


def run(options: argparse.Namespace) -> int:
    from console.launch.replay_file import read_replay
    from console.machine.replay import Replay

    if options.input and options.frames is None:
        raise Gate8Error("--input needs --frames, to say how long to run")
    replay = read_replay(options.input) if options.input else Replay()
    options.carts = [path for pattern in options.carts for path in _matches(pattern)]
    many, statuses, objects = len(options.carts) > 1, [], []
    for path in options.carts:
        try:
            report, trial = _examine(path, options, replay)
        except Gate8Error as error:
            print_error(error)
            statuses.append(error.status)
            continue
        failing = [each for each in report.problems if options.strict or each.severity == "error"]
        statuses.append(int(bool(failing)))
        objects.append(({"cart": str(path)} if many else {}) | _fields(report, trial))
        if not options.json:
            _print(f"{harmless(path)}\n" * many + _text(report, trial, options) + "\n" * many)
    if options.json and (many or objects):
        _print(json.dumps(objects if many else objects[0], indent=1))
    elif many:
        _print(f"{statuses.count(0)} of {len(statuses)} carts pass")
    return max(statuses)


def _matches(pattern: Path) -> list[Path]:
    """Windows' shells leave * and ? to the program. A [ is only a letter there."""
    found = glob.glob(str(pattern).replace("[", "[[]")) if windows.IS_WINDOWS else []  # noqa: PTH207
    return [Path(name) for name in sorted(found)] or [pattern]


def _examine(
    path: Path, options: argparse.Namespace, replay: "Replay"
) -> tuple["Report", "Trial | None"]:
    from console.port.check import check
    from console.port.minify.fitting import with_outlook
    from console.port.parts import check_parts
    from console.port.trial import try_cart

    cart = read_cart(path)
    source = read_source(cart, path, options.root)
    report, trial = check(cart, source), None
    compiles = all(problem.kind != "syntax" for problem in report.problems)
    if compiles and report.size.over():
        report.problems = with_outlook(folded(cart, source), report)
    report.problems += check_parts(source, report, options.root)
    if compiles and options.frames is not None:
        trial, problems = try_cart(path, options.root, options.frames, replay)
        report.problems += problems
    return report, trial


def _text(report: "Report", trial: "Trial | None", options: argparse.Namespace) -> str:
    from console.port.summary import Summary

    rows = options.top if options.top is not None else _ROWS * (len(options.carts) == 1)
    return "\n".join(Summary(rows, shows_colour()).lines(report, trial))


def _fields(report: "Report", trial: "Trial | None") -> dict[str, object]:
    lists = {
        name: [row._asdict() for row in getattr(report, name)]
        for name in ("problems", "tabs", "files", "functions")
    }
    return report.size._asdict() | lists | {"limits": LIMITS, "run": trial and trial._asdict()}


def _print(text: str) -> None:
    sys.stdout.buffer.write(text.encode(errors="surrogateescape") + b"\n")
    sys.stdout.buffer.flush()
