"""The file behind the edits: following what others write to it, and saving onto it as it is."""

import itertools
import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from console.cartridge.cart import Cart
from console.cartridge.formats import MAX_FILE_SIZE, is_cart_name, stem_of
from console.cartridge.includes import folded, included_names
from console.hardware import memory_map as at
from console.hardware import p8scii
from console.host.backups import Backups
from console.host.carts import change_cart, read_cart, read_source, write_cart
from console.host.files import check_writable, read_file, write_file
from console.workshop.edits import Edits, Mask
from console.workshop.grids import span


class Saved(NamedTuple):
    """`warning` is for the author to read before going on."""

    path: Path
    warning: str = ""


class CartFile:
    """A cart that `is_lent`, as a bundled one is, stays as it is, and a copy is saved."""

    def __init__(self, path: Path, backups: Backups, is_lent: bool = False) -> None:
        self.path = path
        self._backups = backups
        self._is_lent = is_lent
        self._cart = read_cart(path)
        self._saved_over: set[int] = set()  # the hashes of data
        self.edits = Edits(self._cart.rom)

    def follow(self) -> str:
        """Take what the file holds now. Returns what the author should be told, if anything."""
        edits, self._cart = self.edits, read_cart(self.path)
        rom, mine = self._cart.rom, edits.rom
        if rom == edits.in_file:
            return ""
        is_stale = hash(rom) in self._saved_over  # a text editor's, from before the last save
        edits.follow(rom, may_clash=not is_stale)
        if is_stale and edits.rom != mine:
            edits.change(mine)
            edits.end_stroke()
            return (
                f"{self.path.name} was written back with the art and sound that it had before you "
                "saved. Yours are still here: Ctrl-S saves them again, and Ctrl-Z takes the file's."
            )
        return ""

    def save(self) -> Saved:
        """Raises `Gate8Error` with the reason, and then the edits and the file are as they were."""
        self.edits.end_stroke()
        if os.path.lexists(self.path):
            self.follow()
        if self._is_lent or not is_cart_name(self.path.name):
            return self._save_copy() if self.edits.is_unsaved else Saved(self.path)
        warning = self._keep_theirs() if self.edits.clashes.any() else ""
        if self.edits.is_unsaved or not os.path.lexists(self.path):
            change_cart(self.path, replace(self._cart, rom=self.edits.rom), self._backups)
            self._saved_over.add(hash(self.edits.in_file))
        self.edits.mark_saved()
        return Saved(self.path, warning)

    def _keep_theirs(self) -> str:
        check_writable(self.path)
        what = describe(self.edits.clashes)
        if not os.path.lexists(self.path):
            return ""
        other = _free_name(self.path.parent, self.path.name, "-theirs")
        write_file(other, read_file(self.path, MAX_FILE_SIZE))
        return (
            f"Both you and something else changed {what}. "
            f"Yours is in {self.path.name}, and theirs in {other.name}."
        )

    def _save_copy(self) -> Saved:
        """From then on the copy is the file."""
        old, cart = self.path, replace(self._cart, rom=self.edits.rom)
        if self._is_lent:  # its includes stay behind, so their text comes along
            path = _free_name(Path(), old.name, "-copy")
            cart = folded(cart, read_source(cart, old))
            why = "comes with GATE-8"
        else:
            path = _free_name(old.parent, f"{old.stem}.p8", "")
            if old.suffix.lower() == ".lua" and not included_names(cart):  # which cannot nest
                cart = Cart(cart.rom, b"#include " + p8scii.encode(old.name))
            why = "is not the name of a cart"
        write_cart(path, cart)
        self.path, self._is_lent, self._cart = path, False, cart
        self.edits.mark_saved()
        return Saved(path, f"{old.name} {why}, so the edits are saved in {path.absolute()}.")


def _free_name(folder: Path, name: str, mark: str) -> Path:
    stem = stem_of(name)
    marks = itertools.chain([mark], (f"{mark}-{number}" for number in itertools.count(2)))
    paths = (folder / f"{stem}{each}{name.removeprefix(stem)}" for each in marks)
    return next(path for path in paths if not os.path.lexists(path))


def describe(nibbles: Mask) -> str:
    """Where in the cart they are, as in "sprites 1-4 and sfx 0"."""
    addresses = np.flatnonzero(nibbles) // 2
    edges = np.searchsorted(addresses, [at.MAP, at.FLAGS, at.MUSIC, at.SFX])
    pixels, tiles, flags, music, sfx = np.split(addresses, edges)
    numbers = {
        "sprite": pixels // 512 * 16 + pixels % 64 // 4,
        "map row": (tiles - at.MAP) // 128,
        "the flags of sprite": flags - at.FLAGS,
        "pattern": (music - at.MUSIC) // 4,
        "sfx": (sfx - at.SFX) // at.SFX_SIZE,
    }
    *others, last = [span(noun, each) for noun, each in numbers.items() if len(each)]
    return f"{', '.join(others)} and {last}" if others else last
