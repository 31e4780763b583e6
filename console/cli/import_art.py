"""`gate8 import`"""

import argparse
from dataclasses import replace
from pathlib import Path

from console.cartridge.cart import Cart
from console.cartridge.formats import is_cart_name
from console.cartridge.includes import folded
from console.cli.convert import add_backup_home
from console.cli.options import add_root
from console.errors import FileError, Gate8Error, print_note
from console.host.backups import Backups
from console.host.carts import change_cart, read_cart, read_source
from console.host.guard import Guard
from console.host.paths import same_file

HELP = "put a PNG into a cart as its sprite sheet or label, or a CSV as its map"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cart", metavar="CART", type=Path, help="the cart to change")
    parser.add_argument(
        "source",
        metavar="IN",
        type=Path,
        help="a PNG, which is cut to fit, or shrunk if it is an enlarged 128x128; each pixel gets "
        "the nearest of the console's colours, and a transparent one gets colour 0. With --map, a "
        "CSV of tile numbers",
    )
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--sprites", action="store_true", help="as sprites, in 16 colours")
    what.add_argument("--label", action="store_true", help="as the label, in 32 colours")
    what.add_argument("--map", action="store_true", help="as the map, of up to 128x64 tiles")
    parser.add_argument(
        "--at",
        metavar=("X", "Y"),
        nargs=2,
        type=int,
        default=(0, 0),
        help="where the top left of a smaller picture or map goes; the rest is kept (default: 0 0)",
    )
    parser.add_argument(
        "-o", "--output", metavar="OUT", type=Path, help="write this cart, and leave CART as it is"
    )
    add_root(parser)
    add_backup_home(parser)


def run(options: argparse.Namespace) -> int:
    if is_cart_name(options.source.name):
        raise FileError(f"{options.source}: is a cart; the cart comes first, then the picture")
    cart, remark = (_with_map if options.map else _with_picture)(read_cart(options.cart), options)
    output = options.output or options.cart
    if options.label and output.suffix.lower() == ".rom":
        raise FileError(f"{output}: a .p8.rom cannot hold a label")
    in_place = same_file(output, options.cart)
    Guard([] if in_place else [options.cart], [options.source]).check(output, may_be_cart=True)
    if not in_place and output.suffix.lower() in (".png", ".rom"):  # as PICO-8 saves those
        cart = folded(cart, read_source(cart, options.cart, options.root))
    change_cart(output, cart, Backups(options.home))
    if remark:
        print_note(remark)
    return 0


def _with_picture(cart: Cart, options: argparse.Namespace) -> tuple[Cart, str]:
    from console.hardware.video.words import SIDE
    from console.port import art
    from console.port.findings import plural

    picture, fitted, (width, height) = art.read_art(options.source, 32 if options.label else 16)
    x, y = options.at
    if not (0 <= x < SIDE and 0 <= y < SIDE):
        raise Gate8Error(f"--at {x} {y} is outside the {SIDE}x{SIDE} pixels")
    kept = min(width, SIDE - x), min(height, SIDE - y)
    remarks = [f"{plural(fitted, 'pixel')} fitted to the nearest colour"] * (fitted > 0)
    if kept != (width, height):
        remarks.append(f"only the top left {kept[0]}x{kept[1]} of {width}x{height} pixels fit")
    cart = (art.with_label if options.label else art.with_sprites)(cart, picture, tuple(options.at))
    return cart, "\n".join(remarks)


def _with_map(cart: Cart, options: argparse.Namespace) -> tuple[Cart, str]:
    from console.workshop.grids import MAP, shared_damage, shared_is_blank
    from console.workshop.map_csv import read_csv
    from console.workshop.painting import stamped

    tiles = read_csv(options.source)
    (x, y), (height, width), (across, down) = options.at, tiles.shape, MAP.whole[2:]
    if not (0 <= x <= across - width and 0 <= y <= down - height):
        raise Gate8Error(
            f"{options.source}: {width}x{height} tiles at {x},{y} do not fit in {across}x{down}"
        )
    rom = MAP.written(cart.rom, stamped(MAP.read(cart.rom), tiles, tuple(options.at)))
    damage = None if shared_is_blank(cart.rom) else shared_damage(MAP, cart.rom, rom)
    remark = f"map rows 32-63 are also the lower half of the sheet, so {damage} changed too"
    return replace(cart, rom=rom), remark if damage else ""
