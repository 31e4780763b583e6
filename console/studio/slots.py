"""A cart's saved states: six slots, each a file, and undoing the last save or load."""

import os
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from console.errors import FileError, Gate8Error, StateError
from console.host.files import read_file, write_file
from console.launch.disk_emulator import DiskEmulator
from console.machine.emulator import EARLIER_VERSION
from console.machine.machine import SHOWN_SIZE
from console.machine.state import file
from console.machine.state.kinds import Plain
from console.studio.saver import Saver
from console.studio.slot_files import SLOTS, SlotFiles


class Preview(NamedTuple):
    """What the menu of states shows of one slot."""

    saved: datetime | None = None  # None for an empty slot
    shown: bytes = b""  # as `Machine.shown`
    fault: str = ""


class Contents(NamedTuple):
    """A slot's file, with the time that it was written, so that undo can put both back."""

    state: bytes
    written: int | None = None  # nanoseconds


class Undo(NamedTuple):
    """The way to take back the last save or load."""

    what: str
    is_undone: bool
    act: Callable[[], None]

    @property
    def label(self) -> str:
        return f"{'redo' if self.is_undone else 'undo'} the {self.what}"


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
    """Saves and loads the states of whichever emulator is playing. An undo can be undone too."""

    def __init__(
        self, saver: Saver, emulator: Callable[[], DiskEmulator], pause_sound: Callable[[], None]
    ) -> None:
        self.current = SLOTS[0]
        self.last: Undo | None = None
        self.changes = 0
        self._files: SlotFiles | None = None
        self._saver = saver
        self._emulator = emulator
        self._pause_sound = pause_sound

    def path(self, slot: int) -> Path:
        return self._cart_files().path(slot)

    def _cart_files(self) -> SlotFiles:
        """The files are looked for only when a slot is first used, since most runs use none."""
        emulator = self._emulator()
        if self._files is None or self._files.cart != emulator.cart.path.resolve():
            assert emulator.host.home is not None
            self._files = SlotFiles(emulator.host.home, emulator.cart.path)
            self._files.follow_move(self._can_load)
        return self._files

    def _can_load(self, path: Path) -> bool:
        try:
            self._emulator().copy_of(file.unpack(read_file(path, file.LARGEST)))
        except Gate8Error:
            return False
        return True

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

        def write() -> Contents | None:
            old = _exchange(path, make())
            files.record_cart()
            return old

        files = self._cart_files()
        self._saver.start("state not saved", write, conclude)

    def _restore(self, read: Callable[[], Plain], what: str, told: str = "") -> None:
        def conclude(state: Plain) -> str:
            self._pause_sound()
            before = self._emulator().snapshot()
            self._emulator().restore(state)
            notice = self._done(what, told, lambda: self._restore(lambda: before, what))
            return EARLIER_VERSION if self._emulator().running_cart.is_from_state else notice

        self._saver.start("state not loaded", read, conclude)

    def _done(self, what: str, told: str, reverse: Callable[[], None]) -> str:
        """Remember how to reverse a change, and return its notice. An undo has no `told`."""
        is_undone = not told and self.last is not None and not self.last.is_undone
        self.last = Undo(what, is_undone, reverse)
        self.changes += 1
        return told or f"{'undone' if is_undone else 'redone'}: the {what}"


def _refuse() -> None:
    raise StateError("no state has been saved or loaded")


def _exchange(path: Path, new: Contents | None) -> Contents | None:
    """Replace a slot's file, and return what it held. None stands for an empty slot."""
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
