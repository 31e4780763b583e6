"""`backup/` in the home folder: each version of a cart that we wrote, or wrote over."""

import hashlib
import os
import re
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from console.errors import FileError, reason
from console.host.files import write_file

MOST_OF_A_CART = 100
ALWAYS_KEPT = 20  # of a cart's newest copies
MOST_COPIES = 500
MOST_BYTES = 64 << 20

# Marks in a copy's name: we wrote this version; and another program then wrote over it. The second
# kind may hold work that is in no other file, so it is the last to go.
_SAVED, _OVERWRITTEN = "-saved", "-overwritten"
_NAME = re.compile(r".*-(\d{8}-\d{6}-\d{6})-([0-9a-f]{12})\.[\w.]*", re.DOTALL)


def default_home() -> Path:
    return user_data_path("gate8", appauthor=False)


class _Copy(NamedTuple):
    time: str
    cart: str  # six digits for its folder, and six for its name
    path: Path
    size: int

    @property
    def source(self) -> str:
        return self.cart[:6]

    def is_marked(self, mark: str) -> bool:
        return f"{mark}-{self.time}" in self.path.name

    def mark_overwritten(self) -> None:
        name = self.path.name.replace(f"{_SAVED}-{self.time}", f"{_OVERWRITTEN}-{self.time}")
        self.path.rename(self.path.with_name(name))


class Backups:
    """Those of one run. A run with no home folder keeps them in the user's own."""

    def __init__(self, home: Path | None) -> None:
        self.folder = (home or default_home()) / "backup"
        self.interim: dict[Path, int] = {}  # the hash of what cstore() last left in each file
        self._carts: set[str] = set()  # that this run has changed

    def keep(self, path: Path, data: bytes, is_ours: bool = False) -> None:
        """Keep what the real `path` holds, or what we are about to write there.

        Raises `FileError`. Nothing is added if the cart's newest copy is the same.
        """
        cart = _cart_of(path)
        stem, _, ending = path.name.partition(".")
        stem = stem[:40] + _SAVED * is_ours
        ending = re.sub(r"[^\w.]", "_", ending[-20:])
        time = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
        new = _Copy(time, cart, self.folder / f"{stem}-{time}-{cart}.{ending}", len(data))
        self._carts.add(cart)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            copies = self._copies()
            newest = [copy for copy in copies if copy.cart == cart][-1:]
            if any(copy.size == len(data) and copy.path.read_bytes() == data for copy in newest):
                return
            if newest and newest[0].is_marked(_SAVED) and not is_ours:
                newest[0].mark_overwritten()
                copies = self._copies()
            spare = self._spare([*copies, new])
            write_file(new.path, data)
            for copy in spare:
                copy.path.unlink(missing_ok=True)
        except (OSError, FileError) as error:
            raise FileError(
                f"{path}: is left as it was, since no copy can be kept in {self.folder} "
                f"(--home names another folder): {reason(error)}"
            ) from None

    def versions(self, path: Path) -> list[Path]:
        """The copies of one cart, the oldest first."""
        cart = _cart_of(Path(os.path.realpath(path)))
        try:
            return [copy.path for copy in self._copies() if copy.cart == cart]
        except OSError:
            return []

    def _copies(self) -> list[_Copy]:
        """The oldest first. Other files in the folder are the user's."""
        named = ((_NAME.fullmatch(path.name), path) for path in self.folder.iterdir())
        return sorted(_Copy(it[1], it[2], path, path.lstat().st_size) for it, path in named if it)

    def _spare(self, copies: list[_Copy]) -> list[_Copy]:
        """Choose what must go to make room for the last copy."""
        own = [copy for copy in copies if copy.cart == copies[-1].cart]
        spare = sorted(own[1:-ALWAYS_KEPT], key=lambda copy: copy.is_marked(_OVERWRITTEN))
        del spare[max(len(own) - MOST_OF_A_CART, 0) :]
        kept = [copy for copy in copies if copy not in spare]
        while len(kept) > MOST_COPIES or sum(copy.size for copy in kept) > MOST_BYTES:
            spare.append(self._least_missed(kept))
            kept.remove(spare[-1])
        return spare

    def _least_missed(self, copies: list[_Copy]) -> _Copy:
        """From the folder that takes most room, so that no cart can flush out another folder's."""
        room: Counter[str] = Counter()
        for copy in copies:
            room[copy.source] += max(copy.size, MOST_BYTES // MOST_COPIES)
        source = max(room, key=room.__getitem__)
        crowd = [copy for copy in copies[:-1] if copy.source == source]
        firsts = {copy.cart: copy for copy in reversed(crowd)}
        later = [copy for copy in crowd if copy is not firsts[copy.cart]]
        later.sort(key=lambda copy: copy.is_marked(_OVERWRITTEN))
        for copy in later or [copy for copy in crowd if copy.cart not in self._carts]:
            return copy
        raise FileError("this run has filled it")


def _cart_of(path: Path) -> str:
    return _digest(path.parent) + _digest(path)


def _digest(path: Path) -> str:
    return hashlib.sha256(bytes(path)).hexdigest()[:6]
