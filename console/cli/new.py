"""`gate8 new`"""

import argparse
import os
import re
import unicodedata
from dataclasses import replace
from pathlib import Path

from console.cartridge.cart import Cart
from console.cartridge.formats import stem_of
from console.cli.terminal import as_typed
from console.errors import FileError, harmless
from console.host.carts import read_cart, write_cart

HELP = "write a small cart to start from"
STARTER = Path(__file__).parents[1] / "workshop" / "starter.p8"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cart", metavar="CART", type=Path, help="the new file, such as game.p8")


def run(options: argparse.Namespace) -> int:
    path = options.cart
    if path.name and not path.suffix and not path.is_dir():
        path = path.with_suffix(".p8")
    if os.path.lexists(path):
        raise FileError(f"{path}: exists already, and is left as it is")
    write_cart(path, _titled(read_cart(STARTER), path.name))
    print(harmless(f"wrote {path}; to open it: {as_typed(['gate8', 'edit', str(path)])}"))
    return 0


def _titled(starter: Cart, name: str) -> Cart:
    """After its file, in as much of the name as the console's font can show."""
    plain = unicodedata.normalize("NFKD", stem_of(name).lower()).encode("ascii", "ignore")
    title = b" ".join(re.findall(rb"[a-z0-9.!']+", plain)) or starter.title[0]
    return replace(starter, code=starter.code.replace(starter.title[0], title, 1))
