"""A cart's saved states: six slots, each a file, and undoing the last save or load."""

import hashlib
import os
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from console.errors import FileError, Gate8Error, StateError
from console.host.files import read_file, write_file
from console.launch.disk_emulator import DiskEmulator
from console.machine.machine import SHOWN_SIZE
from console.machine.state import file
from console.machine.state.kinds import Plain
from console.studio.saver import Saver

SLOTS = range(1, 7)


class Preview(NamedTuple):
    saved: datetime | None = None  # None for an empty slot
    shown: bytes = b""  # as `Machine.shown`
    fault: str = ""


class Contents(NamedTuple):
    state: bytes
    written: int | None = None  # nanoseconds


class Undo(NamedTuple):
    what: str
    is_undone: bool
    act: Callable[[], None]

    @property
    def label(self) -> str:
        return f"{'redo' if self.is_undone else 'undo'} the {self.what}"


def state_path(emulator: DiskEmulator, slot: int = 1) -> Path:
    """Two carts of one name, in different folders, do not share a state."""
    assert emulator.host.home is not None
    cart = emulator.cart.path.resolve()
    place = hashlib.sha256(bytes(cart)).hexdigest()[:8]
    ending = ".state" if slot == 1 else f".{slot}.state"
    return emulator.host.home / "states" / f"{cart.name.partition('.')[0][:100]}-{place}{ending}"


def preview(path: Path) -> Preview:
    try:
        saved = datetime.fromtimestamp(path.stat().st_mtime)
    except OSError:
        return Preview()
    try:
        shown = file.unpack(read_file(path, file.LARGEST))["machine"]["shown"]
    except Gate8Error as error:
        return Preview(saved, fault=str(error).removeprefix(f"{path}: "))
    except (KeyError, TypeError):
        shown = None
    if isinstance(shown, bytes) and len(shown) == SHOWN_SIZE:
        return Preview(saved, shown)
    return Preview(saved, fault="the state is damaged")


class Slots:
    """`emulator` gives the one that is playing. An undo can itself be undone."""

    def __init__(
        self, saver: Saver, emulator: Callable[[], DiskEmulator], hush: Callable[[], None]
    ) -> None:
        self.current = SLOTS[0]
        self.last: Undo | None = None
        self.changes = 0
        self._saver = saver
        self._emulator = emulator
        self._hush = hush  # the sound, for as long as a load takes

    def path(self, slot: int) -> Path:
        return state_path(self._emulator(), slot)

    def choose_next(self) -> int:
        self.current = SLOTS[self.current % len(SLOTS)]
        return self.current

    def save(self) -> None:
        snapshot, slot = self._emulator().snapshot(), self.current
        what, told = f"save in slot {slot}", f"state saved in slot {slot}"
        self._replace(self.path(slot), lambda: Contents(file.pack(snapshot)), what, told)

    def load(self) -> None:
        slot, path = self.current, self.path(self.current)

        def read() -> Plain:
            if not path.exists():
                raise FileError(f"slot {slot} is empty; F2 saves in it")
            return file.unpack(read_file(path, file.LARGEST))

        self._restore(read, f"load of slot {slot}", f"state loaded from slot {slot}")

    def undo(self) -> None:
        self._saver.finish()  # it may be busy with the very save that is meant
        if self.last is None:
            self._saver.start("nothing to undo", _refuse, str)
        else:
            self.last.act()

    def _replace(
        self, path: Path, make: Callable[[], Contents | None], what: str, told: str = ""
    ) -> None:
        def conclude(old: Contents | None) -> str:
            return self._done(what, told, lambda: self._replace(path, lambda: old, what))

        self._saver.start("state not saved", lambda: _exchange(path, make()), conclude)

    def _restore(self, read: Callable[[], Plain], what: str, told: str = "") -> None:
        def conclude(state: Plain) -> str:
            self._hush()
            before = self._emulator().snapshot()
            self._emulator().restore(state)
            return self._done(what, told, lambda: self._restore(lambda: before, what))

        self._saver.start("state not loaded", read, conclude)

    def _done(self, what: str, told: str, reverse: Callable[[], None]) -> str:
        """With nothing `told`, it was an undo or a redo."""
        is_undone = not told and self.last is not None and not self.last.is_undone
        self.last = Undo(what, is_undone, reverse)
        self.changes += 1
        return told or f"{'undone' if is_undone else 'redone'}: the {what}"


def _refuse() -> None:
    raise StateError("no state has been saved or loaded")


def _exchange(path: Path, new: Contents | None) -> Contents | None:
    """None is an empty slot."""
    old = (
        Contents(read_file(path, file.LARGEST), path.stat().st_mtime_ns) if path.exists() else None
    )
    if new is None:
        path.unlink(missing_ok=True)
        return old
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, new.state)
    if new.written is not None:
        os.utime(path, ns=(new.written, new.written))
    return old
