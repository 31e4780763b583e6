"""`gate8 export`"""

import argparse
from collections.abc import Iterable
from pathlib import Path

from console.cartridge.cart import Cart
from console.cartridge.formats import is_cart_name
from console.cli.options import add_root
from console.errors import FileError, Gate8Error, harmless, print_warning
from console.host import bundled
from console.host.carts import load_cart, read_cart
from console.host.guard import Guard

HELP = "export a cart as a web page, or its art as PNG, its map as CSV, or its sound as WAV"
PAGE_ENDINGS = (".html", ".zip")
_LARGEST_SCALE = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cart", metavar="CART", type=bundled.named, help="a .p8, .p8.png or .p8.rom file"
    )
    parser.add_argument(
        "output",
        metavar="OUT",
        type=Path,
        help="a .html that plays the cart, a .zip of that for itch.io, or a .png, .csv or .wav",
    )
    page = parser.add_argument_group("for a page")
    page.add_argument(
        "--with",
        dest="others",
        metavar="CART",
        type=Path,
        action="append",
        default=[],
        help="also bundle a cart whose name the code does not spell out; may be repeated",
    )
    add_root(parser)
    what = parser.add_argument_group("for a .png, .csv or .wav").add_mutually_exclusive_group()
    what.add_argument("--sprites", action="store_true", help="the sprite sheet, 128x128")
    what.add_argument(
        "--map", action="store_true", help="all 128x64 cells: 1024x512, or in a .csv their numbers"
    )
    what.add_argument("--label", action="store_true", help="the label, 128x128")
    what.add_argument("--sfx", metavar="N", type=int, help="sound effect N (0-63)")
    what.add_argument(
        "--music", metavar="N", type=int, help="the music from pattern N (0-63) to its end or loop"
    )
    parser.add_argument(
        "--scale",
        metavar="N",
        type=int,
        choices=range(1, _LARGEST_SCALE + 1),
        default=1,
        help=f"enlarge a picture N times (1-{_LARGEST_SCALE})",
    )


def run(options: argparse.Namespace) -> int:
    if is_cart_name(options.output.name):
        raise FileError(f"{options.output}: is the name of a cart; `gate8 convert` writes those")
    is_picture = options.sfx is None and options.music is None
    names_a_part = options.sprites or options.map or options.label or not is_picture
    if options.output.suffix.lower() in PAGE_ENDINGS:
        if names_a_part or options.scale != 1:
            raise Gate8Error(f"{options.output}: a page holds the whole cart, and fills its frame")
        return _export_page(options)
    if not names_a_part:
        raise Gate8Error(
            f"{options.output}: name a .html or .zip for a web page, or say what to export with "
            "--sprites, --map, --label, --sfx or --music"
        )
    if options.others:
        raise Gate8Error("--with is for a .html or a .zip")
    makers = {".png": _picture, ".wav": _sound, ".csv": _tile_numbers}
    ending, wanted = options.output.suffix.lower(), ".png" if is_picture else ".wav"
    if options.map and ending == ".csv":
        wanted = ending
    if ending in makers and ending != wanted:
        raise FileError(f"{options.output}: what is asked for is a {wanted} file")
    cart = read_cart(options.cart)
    guard = Guard([options.cart])
    guard.claim(options.output)
    guard.write(options.output, makers[wanted](cart, options))
    return 0


def _export_page(options: argparse.Namespace) -> int:
    from console.web.export import export_page

    cart = load_cart(options.cart, options.root)
    names = export_page(cart, options.output, options.others, options.root, print_warning)
    size = f" ({options.output.stat().st_size / 1e6:.1f} MB)" * options.output.is_file()
    print(harmless(f"wrote {options.output}{size}, with {', '.join(names)}"))
    return 0


def _picture(cart: Cart, options: argparse.Namespace) -> Iterable[bytes]:
    from console.cartridge.pictures import encode_png, paint
    from console.port import art

    if not options.label:
        picture = art.whole_map(cart) if options.map else art.sprite_sheet(cart)
    elif cart.label:
        picture = paint(cart.label, art.SIDE)
    else:
        raise Gate8Error(f"{options.cart}: has no label")
    # Pillow enlarges an indexed picture without blending.
    size = picture.width * options.scale, picture.height * options.scale
    return [encode_png(picture.resize(size))]


def _tile_numbers(cart: Cart, options: argparse.Namespace) -> Iterable[bytes]:
    from console.workshop.grids import MAP
    from console.workshop.map_csv import write_csv

    return [write_csv(MAP.read(cart.rom))]


def _sound(cart: Cart, options: argparse.Namespace) -> Iterable[bytes]:
    from console.hardware.audio.export import music_wav, sfx_wav

    if options.sfx is not None:
        return sfx_wav(cart.rom, options.sfx)
    return music_wav(cart.rom, options.music)
