"""`gate8 run`: its options. It leaves the machine to be imported while the window opens."""

import argparse
import math
import os
from pathlib import Path

from console.cli import debugging, switches
from console.cli.options import add_root, between
from console.cli.outputs.options import add_outputs
from console.cli.terminal import exit_on_signals
from console.errors import Gate8Error
from console.host import bundled
from console.host.backups import default_home

HELP = "play a cart, in a window or headless"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "gate8 run [CART] [options]"
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = _KEYS
    parser.set_defaults(open_cart=lambda path: path)  # `edit` opens carts that cannot run
    parser.set_defaults(tools=())  # `edit` and `dap` list functions that make a tool for a game
    parser.set_defaults(advice=None)  # and `dap` its own words for when there can be no window
    add = parser.add_argument
    add(
        "cart",
        nargs="?",
        type=bundled.named,
        metavar="CART",
        help=".p8, .p8.png, .p8.rom or .lua; a bundled game's name (default: gates); or a folder "
        "of carts, for the shelf",
    )
    add("-run", type=bundled.named, dest="named_cart", metavar="CART", help="the same as CART")
    add("-x", type=bundled.named, dest="script", metavar="CART", help="the same as CART --headless")
    add("-p", dest="param", metavar="TEXT", help="the parameter string, stat(6)")
    add("--headless", action="store_true", help="no window, no sound card, no waiting")
    add("--frames", type=between(0, 1 << 40), metavar="N", help="stop after N frames")
    add(
        "--input",
        type=Path,
        metavar="FILE",
        help="replay lines of FRAME MASK (1 left, 2 right, 4 up, 8 down, 16 O, 32 X)",
    )
    add("--seed", type=_finite, metavar="N", help="as srand(N) first (default: random; headless 0)")
    add(
        "--home",
        "-home",
        type=Path,
        metavar="DIR",
        help="where saved data lives (default: your data folder; headless none)",
    )
    add_root(parser)
    add("--scale", type=between(1, 32), metavar="N", help="size of the window and of pictures")
    add("--no-limits", action="store_true", help="run a cart with too many tokens or characters")
    debugging.add_arguments(parser)
    add_outputs(parser)
    switches.add_arguments(parser)


_KEYS = """\
keys in the window:
  arrows, Z or C, X or V      player 1         S F E D, Shift, A or Q    player 2
  Enter or P                  pause menu       F1                        all the keys
  Esc                         options, shelf   F12                       debug overlay"""


def _finite(text: str) -> float:
    try:
        seed = float(int(text, 16)) if text.lower().startswith("0x") else float(text)
    except (ValueError, OverflowError):
        seed = math.nan
    if not math.isfinite(seed):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number")
    return math.fmod(seed, 65536)


def run(options: argparse.Namespace) -> int:
    options.headless |= options.script is not None
    _settle_cart(options)
    switches.begin(options)
    if options.export is not None:
        from console.cli import export_switch

        return export_switch.run(options)
    options.home = options.home or (None if options.headless else default_home())
    exit_on_signals()
    opening = None
    if not options.headless:
        from console.cli.opening import Opening

        opening = Opening(options)
    from console.cli import playing

    return playing.play(options, opening)


def _settle_cart(options: argparse.Namespace) -> None:
    named = options.script or options.named_cart or options.cart
    if options.export is not None and named is None:
        raise Gate8Error("-export needs a cart: gate8 CART -export FILE")
    options.shelf = not options.headless and (os.path.isdir(named) if named else options.splore)  # noqa: PTH112
    options.cart = named or (options.root if options.shelf else None) or bundled.GATES
    if options.shelf and options.input:
        raise Gate8Error("--input is for one cart, not for the shelf")
