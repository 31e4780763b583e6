"""`gate8 import`"""

import argparse
import sys
from pathlib import Path

from console.cartridge.formats import is_cart_name
from console.cli.convert import add_backup_home
from console.errors import FileError, Gate8Error
from console.host.backups import Backups
from console.host.carts import change_cart, read_cart
from console.host.guard import Guard
from console.host.paths import same_file

HELP = "put a PNG into a cart as its sprite sheet or label"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cart", metavar="CART", type=Path, help="the cart to change")
    parser.add_argument(
        "picture",
        metavar="PICTURE",
        type=Path,
        help="a PNG of up to 128x128, or an enlarged 128x128; each pixel gets the nearest of the "
        "console's colours, and a transparent one gets colour 0",
    )
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--sprites", action="store_true", help="as sprites, in 16 colours")
    what.add_argument("--label", action="store_true", help="as the label, in 32 colours")
    parser.add_argument(
        "--at",
        metavar=("X", "Y"),
        nargs=2,
        type=int,
        default=(0, 0),
        help="where a smaller picture's top left pixel goes; the rest is kept (default: 0 0)",
    )
    parser.add_argument(
        "-o", "--output", metavar="OUT", type=Path, help="write this cart, and leave CART as it is"
    )
    add_backup_home(parser)


def run(options: argparse.Namespace) -> int:
    from console.port import art

    if is_cart_name(options.picture.name):
        raise FileError(f"{options.picture}: is a cart; the cart comes first, then the picture")
    cart = read_cart(options.cart)
    picture, fitted = art.read_art(options.picture, 32 if options.label else 16)
    x, y = options.at
    if not (0 <= x <= art.SIDE - picture.width and 0 <= y <= art.SIDE - picture.height):
        size = f"{picture.width}x{picture.height}"
        raise Gate8Error(f"{options.picture}: {size} pixels at {x},{y} do not fit in 128x128")
    output = options.output or options.cart
    if options.label and output.suffix.lower() == ".rom":
        raise FileError(f"{output}: a .p8.rom cannot hold a label")
    in_place = same_file(output, options.cart)
    Guard([] if in_place else [options.cart], [options.picture]).check(output, may_be_cart=True)
    cart = (art.with_label if options.label else art.with_sprites)(cart, picture, (x, y))
    change_cart(output, cart, Backups(options.home))
    if fitted:
        print(f"{fitted:,} pixels were fitted to the nearest colour", file=sys.stderr)
    return 0
