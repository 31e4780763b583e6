"""Moving the open cart and its parts in and out: the prompt's import, export, backup and @clip."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from console.cartridge.cart import BLANK_ROM, Cart
from console.cartridge.formats import format_cart, is_cart_name, parse_cart, stem_of
from console.cartridge.includes import folded
from console.cartridge.pictures import encode_png, paint
from console.errors import FileError, Gate8Error
from console.hardware.audio.export import music_wav, sfx_wav
from console.hardware.audio.score import SFX_COUNT
from console.hardware.palette import COLOURS
from console.host.carts import change_cart
from console.host.guard import Guard
from console.host.pictures import fitted_rows
from console.port import art
from console.workshop.document import Document
from console.workshop.edits import MAIN, Contents, Patch
from console.workshop.grids import MAP
from console.workshop.map_csv import read_csv, write_csv
from console.workshop.painting import stamped

_CLIPBOARD_CART = re.compile(r"\[cart\]([0-9a-fA-F\s]*)\[/cart\]")
_AS_PNG = Path("@clip.p8.png")


class Sound(NamedTuple):
    """The effect, or the music's first pattern, that is chosen in the editors."""

    number: int
    is_music: bool


def split_switches(text: str, known: str) -> tuple[list[str], dict[str, int]]:
    """Part a command's words from its switches. All but -l are followed by a number."""
    names, switches, words = [], {}, iter(text.split())
    for word in words:
        if not word.startswith("-"):
            names.append(word)
        elif (letter := word[1:].lower()) not in set(known):
            raise Gate8Error(f"there is no switch {word} here")
        elif letter == "l":
            switches[letter] = 1
        elif re.fullmatch("[0-9]{1,3}", number := next(words, "")):
            switches[letter] = int(number)
        else:
            raise Gate8Error(f"{word} needs a number after it")
    return names, switches


def import_file(document: Document, path: Path, switches: dict[str, int]) -> str:
    """Put a PNG or a CSV into the open cart, as one step of undo. Returns what to tell."""
    edits, corner = document.edits, (switches.get("x", 0), switches.get("y", 0))
    edits.end_stroke()
    if path.suffix.lower() == ".csv":
        part = "the map"
        edits.change(MAP.written(edits.rom, stamped(MAP.read(edits.rom), read_csv(path), corner)))
    elif "l" in switches:
        part, picture = "the label", _picture(path, 32, switches)
        edits.set_label(art.with_label(document.cart(), picture, corner).label)
    else:
        part, picture = "the sprites", _picture(path, 16, switches)
        edits.change(art.with_sprites(document.cart(), picture, corner).rom)
    edits.end_stroke()
    return f"imported {path.name} into {part}"


def _picture(path: Path, colours: int, switches: dict[str, int]) -> Image.Image:
    if "s" not in switches:
        return art.read_art(path, colours).picture
    rows = fitted_rows(path, max(switches["s"], 1), COLOURS[:colours])
    return paint(b"".join(rows), len(rows[0]))


def export_file(document: Document, path: Path, is_label: bool, sound: Sound) -> None:
    """Write what the name's ending asks for. The open cart keeps its own name."""
    if is_cart_name(path.name):
        change_cart(path, _whole(document), document.backups)
        return
    guard, cart = Guard([], [file.path for file in document.files.values()]), document.cart()
    if path.name.lower().endswith(".wav") and "%d" in path.name.lower():
        for number in range(SFX_COUNT):
            name = re.sub("%[dD]", str(number), path.name)
            guard.write(path.with_name(name), _wav(cart, Sound(number, is_music=False)))
    else:
        guard.write(path, _exported(cart, path.name.lower(), is_label, sound))


def _exported(cart: Cart, name: str, is_label: bool, sound: Sound) -> bytes | Iterable[bytes]:
    if name.endswith(".wav"):
        return _wav(cart, sound)
    if name.endswith(".csv"):
        return write_csv(MAP.read(cart.rom))
    if not name.endswith(".png") or name.endswith(".lua.png"):
        raise Gate8Error("export writes .html, .zip, .p8, .p8.png, .png, .map.png, .csv or .wav")
    if not is_label:
        return encode_png(
            art.whole_map(cart) if name.endswith(".map.png") else art.sprite_sheet(cart)
        )
    if cart.label is None:
        raise Gate8Error("the cart has no label; Ctrl-7 takes one from the game")
    return encode_png(paint(cart.label, art.SIDE))


def _wav(cart: Cart, sound: Sound) -> Iterable[bytes]:
    return (music_wav if sound.is_music else sfx_wav)(cart.rom, sound.number)


def back_up(document: Document) -> Path:
    """Keep the cart as it is edited, with its includes pasted in. Returns the backups' folder."""
    path = document.path.absolute().with_name(f"{stem_of(document.path.name)}-edited.p8")
    document.backups.keep(path, format_cart(_whole(document), path))
    return document.backups.folder


def clipboard_text(document: Document) -> str:
    """The cart as PICO-8 copies it: its .p8.png in hex, between tags."""
    return f"[cart]{format_cart(_whole(document), _AS_PNG).hex()}[/cart]"


def read_clipboard_cart(text: str) -> Patch:
    """A copied cart, as edits to an empty one."""
    try:
        (digits,) = _CLIPBOARD_CART.findall(text)
        cart = parse_cart(bytes.fromhex(digits), _AS_PNG, bare=False)
    except ValueError:
        raise FileError("the clipboard holds no whole cart") from None
    empty = Contents(BLANK_ROM, None, {MAIN: b""})
    return Patch(empty, Contents(cart.rom, cart.label, {MAIN: cart.code}))


def _whole(document: Document) -> Cart:
    loaded = document.loaded_cart()
    return folded(loaded.cart, loaded.source)
