"""`gate8 convert`"""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from console.cli.options import add_root
from console.errors import FileError
from console.host.carts import read_cart, read_source, write_cart

HELP = "convert a cart among .p8, .p8.png and .p8.rom, with its includes folded in"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cart", metavar="IN", type=Path, help="a .p8, .p8.png, .p8.rom or .lua file"
    )
    parser.add_argument(
        "output",
        metavar="OUT",
        type=Path,
        help="its ending picks the format: .p8, .p8.png or .p8.rom (which has no label); "
        "if the code does not fit, the file is left as it was",
    )
    add_root(parser)


def run(options: argparse.Namespace) -> int:
    cart = read_cart(options.cart)
    source = read_source(cart, options.cart, options.root)
    if len(source.files) > 1 and options.output.exists() and options.output.samefile(options.cart):
        raise FileError(f"{options.output}: would lose its #include lines; name another file")
    spelling = b"\n".join(stretch.spelling for stretch in source.stretches)
    write_cart(options.output, replace(cart, code=source.code, spelling=spelling))
    if cart.label is None and options.output.suffix.lower() == ".png":
        print(f"{options.cart} has no label; `gate8 import --label` gives it one", file=sys.stderr)
    return 0
