"""`gate8 run`: its options, and the console that they describe."""

import argparse
import math
import os
import random
from pathlib import Path

from console.cli import debugging, switches
from console.cli.options import add_root, between
from console.cli.outputs.files import Outputs, add_outputs
from console.cli.terminal import exit_on_signals, write_output
from console.errors import Gate8Error, print_warning
from console.hardware import p8scii
from console.host import bundled
from console.host.backups import default_home
from console.machine.emulator import Emulator
from console.machine.replay import Replay, read_replay

HELP = "play a cart, in a window or headless"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "gate8 run [CART] [options]"
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = _KEYS
    parser.set_defaults(new_game=None)  # `edit` and `dap` have kinds of their own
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
    replay = read_replay(options.input) if options.input else Replay()
    outputs = Outputs(options)
    exit_on_signals()

    def new_emulator(cart: Path = options.cart) -> Emulator:
        emulator = emulator_for(options, cart, replay)
        switches.attach(options, emulator)
        outputs.attach(emulator)
        return emulator

    try:
        if options.headless:
            from console.cli import headless

            headless.play(new_emulator, replay, outputs)
        else:
            from console.cli import windowed

            windowed.play(new_emulator, replay, outputs)
    finally:
        outputs.finish()
    if not hasattr(outputs, "emulator"):  # nothing was taken from the shelf
        return 0
    machine = outputs.emulator.machine
    if machine.error is not None:
        if options.headless:
            raise machine.error
        return machine.error.status  # the window reported it when it happened
    if machine.message:
        print_warning(f"stopped: {p8scii.printable(machine.message[:300])}")
    outputs.check_expectation()
    return 0


def _settle_cart(options: argparse.Namespace) -> None:
    named = options.script or options.named_cart or options.cart
    if options.export is not None and named is None:
        raise Gate8Error("-export needs a cart: gate8 CART -export FILE")
    options.shelf = not options.headless and (os.path.isdir(named) if named else options.splore)  # noqa: PTH112
    options.cart = named or (options.root if options.shelf else None) or bundled.GATES
    if options.shelf and options.input:
        raise Gate8Error("--input is for one cart, not for the shelf")


def emulator_for(options: argparse.Namespace, cart: Path, replay: Replay) -> Emulator:
    """A replay and a parameter are for the cart that was named, not for others from the shelf."""
    seed, param, root = options.seed, options.param, options.root
    if cart != options.cart:
        replay, param, root = Replay(), None, None if bundled.is_bundled(cart) else root
    if seed is None and replay.seed is not None:
        seed = replay.seed / 65536
    elif seed is None:
        seed = 0 if options.headless or options.input else random.getrandbits(31) / 65536
    return Emulator(
        cart,
        seed=seed,
        param=p8scii.decode(replay.param or b"") if param is None else param,
        home=options.home,
        root=root,
        limits=not options.no_limits,
        started=replay.started,
        output=write_output,
    )
