"""Where a cart's slots are kept, and how they follow a cart whose folder is moved.

The files in `states/` are named NAME-HASH.state, NAME-HASH.2.state and so on. HASH is of the cart's
whole path, so two carts of one name share nothing. NAME-HASH.cart records that path.
"""

import contextlib
import hashlib
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from console.errors import Gate8Error
from console.host.files import read_file, write_file

SLOTS = range(1, 7)
_HEADER = b"GATE-8 slots 1\n"  # of the .cart file; the path follows
_LONGEST_RECORD = 1 << 16


class SlotFiles:
    """The files of one cart's slots."""

    def __init__(self, home: Path, cart: Path) -> None:
        self.cart = cart.resolve()
        self._folder = home / "states"
        self._name = self.cart.name.partition(".")[0][:100]
        self._hash = hashlib.sha256(bytes(self.cart)).hexdigest()[:8]

    def path(self, slot: int) -> Path:
        return self._path(self._hash, slot)

    def record_cart(self) -> None:
        """Write down where the cart is, so that it can be missed there later."""
        if self._recorded_cart(self._hash) != self.cart:
            write_file(self._record(self._hash), _HEADER + bytes(self.cart))

    def follow_move(self, is_of_this_cart: Callable[[Path], bool]) -> None:
        """If the cart has no slots, take over those that it left behind in another folder.

        Those are the newest slots of a cart of this name that is no longer where it was, provided
        that `is_of_this_cart` accepts one of their states.
        """
        with contextlib.suppress(OSError, Gate8Error):  # the slots then stay where they are
            if not self._filled(self._hash):
                for other in self._hashes_newest_first():
                    old_place = self._recorded_cart(other)
                    is_there = old_place is not None and os.path.exists(old_place)  # noqa: PTH110
                    if not is_there and any(map(is_of_this_cart, self._filled(other).values())):
                        self._take_over(other, is_sure=old_place is not None)
                        break
            if self._filled(self._hash):
                self.record_cart()

    def _take_over(self, other: str, is_sure: bool) -> None:
        """Slots from before the .cart file are copied, since their cart may still be in place."""
        for slot, path in self._filled(other).items():
            (shutil.move if is_sure else shutil.copy2)(path, self.path(slot))
        self._record(other).unlink(missing_ok=True)

    def _hashes_newest_first(self) -> list[str]:
        pattern = re.compile(rf"{re.escape(self._name)}-([0-9a-f]{{8}})(\.\d)?\.state")
        found = [
            (it, match) for it in self._folder.iterdir() if (match := pattern.fullmatch(it.name))
        ]
        found.sort(key=lambda each: each[0].stat().st_mtime, reverse=True)
        return list(dict.fromkeys(match[1] for _, match in found))

    def _filled(self, hash_: str) -> dict[int, Path]:
        return {slot: path for slot in SLOTS if (path := self._path(hash_, slot)).exists()}

    def _recorded_cart(self, hash_: str) -> Path | None:
        record = self._record(hash_)
        data = read_file(record, _LONGEST_RECORD) if record.exists() else b""
        return Path(os.fsdecode(data.removeprefix(_HEADER))) if data.startswith(_HEADER) else None

    def _record(self, hash_: str) -> Path:
        return self._folder / f"{self._name}-{hash_}.cart"

    def _path(self, hash_: str, slot: int) -> Path:
        ending = ".state" if slot == 1 else f".{slot}.state"
        return self._folder / f"{self._name}-{hash_}{ending}"
