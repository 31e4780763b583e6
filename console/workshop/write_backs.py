"""Noticing that another program has put back an older version of a file, over saved work.

A text editor that saves a stale buffer does that, and so does a git checkout. Nothing tells the two
apart, so the editors follow the file, and offer the saved work back.
"""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from console.cartridge.cart import Cart
from console.errors import FileError
from console.host.backups import Backups
from console.host.carts import read_cart

_MOST_VERSIONS = 20  # that are compared with the file


def lost_saved_data(old: Cart, new: Cart, path: Path, backups: Backups) -> bool:
    """Whether the data and label went from a version in `backup/` to an earlier one there."""
    wanted = [(old.rom, old.label), (new.rom, new.label)]
    if wanted[0] == wanted[1]:
        return False
    for copy in reversed(backups.versions(path)[-_MOST_VERSIONS:]):
        with contextlib.suppress(FileError):
            cart = read_cart(copy)
            if (cart.rom, cart.label) == wanted[0]:
                del wanted[0]
        if not wanted:
            return True
    return False


def stale_base(old: bytes, new: bytes, replaced: Iterable[bytes]) -> bytes | None:
    """The version among `replaced` that the new code was made from, if it was not from the old."""
    lines = set(new.split(b"\n"))
    nearest = min([old, *replaced], key=lambda code: len(lines ^ set(code.split(b"\n"))))
    return None if nearest == old else nearest
