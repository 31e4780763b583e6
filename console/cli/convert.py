"""`gate8 convert`"""

import argparse
from dataclasses import replace
from pathlib import Path

from console.cartridge.includes import folded
from console.cli.options import add_root, count
from console.errors import CartError, FileError, Gate8Error, print_note
from console.host import bundled
from console.host.backups import Backups
from console.host.carts import change_cart, read_cart, read_source
from console.host.guard import Guard
from console.host.paths import same_file

HELP = "convert a cart among .p8, .p8.png and .p8.rom, with its includes folded in"
PROOF_FRAMES = 1800


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cart", metavar="IN", type=bundled.named, help="a .p8, .p8.png, .p8.rom or .lua file"
    )
    parser.add_argument(
        "output",
        metavar="OUT",
        type=Path,
        help="its ending picks the format: .p8, .p8.png or .p8.rom (which has no label); "
        "if the code does not fit, the file is left as it was",
    )
    add = parser.add_argument_group("making it fit").add_argument
    add(
        "--minify",
        action="store_true",
        help="shrink the code as little as will fit, play both versions, and write OUT only if "
        "every frame agrees; otherwise exit 1",
    )
    add(
        "--rename-fields",
        action="store_true",
        help="if need be, rename table fields too; playing cannot prove that this is safe",
    )
    add("--input", metavar="FILE", type=Path, help="the replay to play (default: random buttons)")
    add(
        "--frames",
        metavar="N",
        type=count,
        help=f"how many to play (default: the whole replay, and at least {PROOF_FRAMES:,})",
    )
    add_root(parser)
    add_backup_home(parser)


def add_backup_home(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--home",
        type=Path,
        metavar="DIR",
        help="a cart that is replaced is first copied to DIR/backup (default: your data folder)",
    )


def run(options: argparse.Namespace) -> int:
    if not options.minify and (options.input or options.frames is not None):
        raise Gate8Error("--input and --frames are for the proof of --minify")
    if options.rename_fields and not options.minify:
        raise Gate8Error("--rename-fields needs --minify")
    cart = read_cart(options.cart)
    source = read_source(cart, options.cart, options.root)
    in_place = same_file(options.output, options.cart) and not options.minify
    if in_place and len(source.files) > 1:
        raise FileError(f"{options.output}: would lose its #include lines; name another file")
    if not in_place:
        Guard([options.cart], [options.input]).check(options.output, may_be_cart=True)
        cart = replace(cart, original=b"")  # a new file is laid out as the console would
    cart = folded(cart, source)
    if options.minify:
        from console.cli.minify import minified

        cart = minified(cart, source, options, PROOF_FRAMES)
    try:
        change_cart(options.output, cart, Backups(options.home))
    except CartError as error:  # the code is too big
        raise CartError(f"{error.message}; --minify may make it fit", error.file) from None
    if cart.label is None and options.output.suffix.lower() == ".png":
        print_note(f"{options.cart} has no label; Ctrl-7 in the window gives it one")
    return 0
