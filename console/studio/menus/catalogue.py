"""What is on the shelf. A folder is listed by its names alone; a cart is read when asked for."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from console.cartridge.formats import is_cart_name, stem_of
from console.errors import Gate8Error
from console.hardware import p8scii
from console.host.carts import read_cart


class Item(NamedTuple):
    """A cart or a folder. `path` is text, as making 2,000 `Path`s is slower than listing them."""

    path: str
    is_folder: bool = False

    @property
    def name(self) -> str:
        return os.path.basename(self.path)  # noqa: PTH119

    @property
    def real_path(self) -> Path:
        return Path(os.path.realpath(self.path))


class Cover(NamedTuple):
    """What the shelf shows of a cart. `fault` says why a cart could not be read."""

    title: str
    author: str = ""
    label: bytes | None = None
    fault: str = ""


def listing(folder: Path | str) -> list[Item]:
    """Folders and then carts, by name. Raises `OSError`."""
    found = []
    with os.scandir(folder) as entries:
        for entry in entries:
            with contextlib.suppress(OSError):  # a loop of links
                if entry.name[0] != "." and (entry.is_dir() or is_cart_name(entry.name)):
                    found.append(Item(entry.path, entry.is_dir()))
    return sorted(found, key=lambda item: (not item.is_folder, item.path.casefold()))


def walk(root: Path) -> Iterator[list[Item]]:
    """The carts of one folder after another. Each is entered once, however links lead to it."""
    waiting, seen = [str(root)], set()
    for folder in waiting:
        items = []
        if (real := os.path.realpath(folder)) not in seen:
            seen.add(real)
            with contextlib.suppress(OSError):
                items = listing(folder)
        waiting += [item.path for item in items if item.is_folder]
        yield [item for item in items if not item.is_folder]


def read_cover(item: Item) -> Cover:
    """Read a cart's title, author and label. Its code is never compiled or run."""
    stem = stem_of(item.name)
    try:
        cart = read_cart(Path(item.path))
    except Gate8Error as error:
        fault = str(error).removeprefix(item.path)
        return Cover(stem, fault=fault[2:] if fault[:2] == ": " else f"line {fault[1:]}")
    spelt = replace(cart, code=cart.spelling or p8scii.decode(cart.code[:400]).encode())
    lines = [line[:200].decode(errors="replace").strip(" \t-=*#/") for line in spelt.title]
    title, author, *_ = *filter(None, lines), "", ""
    return Cover(title or stem, author, cart.label)
