"""What the window remembers, in settings.txt: a name and its value on each line.

Saving changes only the lines of what was changed. So comments, bad lines, a newer GATE-8's lines
and what another window has saved meanwhile all stay.
"""

import os
import re
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from console.errors import FileError, harmless, reason
from console.host.files import read_file, write_file
from console.studio.input.bindings import TARGETS, Table, Target
from console.studio.layout import SHARE_UNIT

FILE_NAME = "settings.txt"
VERSION = 1
FULL_VOLUME = 256
MOST_RECENT = 24
LARGEST_WINDOW = 16384
_LARGEST = 1 << 20
_MOST_NAMED = 5  # bad lines
_QUIET_SECONDS = 1.0  # after a change, before it is written
_FIRST_LINES = [
    "# GATE-8's settings. Edit them in the window (Esc), or here while it is closed.",
    f"version {VERSION}",
]


def _numbers(count: int, low: int, high: int, text: str) -> tuple[int, ...]:
    numbers = tuple(int(word) if re.fullmatch(r"\d{1,6}", word) else -1 for word in text.split())
    if len(numbers) != count or not all(low <= number <= high for number in numbers):
        raise ValueError(f"expected {('a number', 'two numbers')[count - 1]} from {low} to {high}")
    return numbers


def _controls(target: Target, text: str) -> tuple[str, ...]:
    controls = tuple(word for word in text.lower().split() if word != "none")
    if refusal := next(filter(None, (target.refusal(each[:40]) for each in controls)), None):
        raise ValueError(refusal)
    return controls


def _path(text: str) -> Path:
    if not text or "\0" in text:
        raise ValueError("expected a path")
    return Path(text)


_READERS: dict[str, Callable[[str], Any]] = {
    "version": partial(_numbers, 1, 1, 9999),
    "volume": partial(_numbers, 1, 0, FULL_VOLUME),
    "window": partial(_numbers, 2, 128, LARGEST_WINDOW),
    "panel_window": partial(_numbers, 2, 128, LARGEST_WINDOW),
    "panel_share": partial(_numbers, 1, 0, SHARE_UNIT),
    "text_size": partial(_numbers, 1, 0, 99),
    "full_screen": partial(_numbers, 1, 0, 1),
    **dict.fromkeys(("shelf", "recent", "favourite"), _path),
    **{target.setting: partial(_controls, target) for target in TARGETS},
}


class Overrides(NamedTuple):
    """What the command line asks for. It holds for one run, and is not remembered."""

    scale: int | None = None
    width: int | None = None
    height: int | None = None
    full_screen: bool | None = None
    volume: int | None = None
    display: int | None = None
    first_pad: int = 0
    fills: bool = False  # the picture need not be a whole multiple
    box: tuple[int, ...] | None = None  # for the picture: x, y, width, height
    shows_meter: bool = False


class Settings:
    """The user's settings: read at the start, and written back a moment after each change."""

    def __init__(self, home: Path, warn: Callable[[str], None], overrides: Overrides) -> None:
        self.path = home / FILE_NAME
        self.overrides = overrides
        self._warn = warn
        self._values: dict[str, list[Any]] = {}
        self._unsaved: dict[str, list[str]] = {}
        self._toggled: dict[Path, bool] = {}  # whether each has been made a favourite, or unmade
        self._changed_at = 0.0
        self._writer: threading.Thread | None = None
        try:
            self._take(self._read())
        except FileError as error:
            warn(str(error))

    @property
    def volume(self) -> int:
        asked = self.overrides.volume
        return (self.numbers("volume") or (FULL_VOLUME,))[0] if asked is None else asked

    @property
    def full_screen(self) -> bool:
        asked = self.overrides.full_screen
        return self.numbers("full_screen") == (1,) if asked is None else asked

    def numbers(self, name: str) -> tuple[int, ...] | None:
        return self._values[name][-1] if self._values.get(name) else None

    def number(self, name: str) -> int:
        """A setting that is one number, and 0 unless it has been set."""
        return (self.numbers(name) or (0,))[0]

    def set_numbers(self, name: str, *numbers: int) -> None:
        self._set(name, [" ".join(map(str, numbers))])

    def paths(self, name: str) -> list[Path]:
        return list(self._values.get(name, []))

    def set_paths(self, name: str, paths: list[Path]) -> None:
        self._set(name, _spelt(paths))

    def note_played(self, cart: Path) -> None:
        others = [path for path in self.paths("recent") if path != cart]
        self.set_paths("recent", [cart, *others][:MOST_RECENT])

    def toggle_favourite(self, cart: Path) -> None:
        old = self.paths("favourite")
        self._toggled = self._toggled | {cart: cart not in old}  # the writer may hold the last
        self.set_paths("favourite", self._favourites_after(old))

    def _favourites_after(self, old: list[Path]) -> list[Path]:
        toggled = self._toggled
        return [path for path in dict.fromkeys([*old, *toggled]) if toggled.get(path, True)]

    @property
    def bindings(self) -> Table:
        return {each: self._values.get(each.setting, [each.default])[-1] for each in TARGETS}

    def bind(self, changes: Table) -> None:
        for target, controls in changes.items():
            if controls != self._values.get(target.setting, [target.default])[-1]:
                self._set(target.setting, [" ".join(controls) or "none"])

    def save_when_quiet(self) -> None:
        """Write changes that are a second old, in a thread. Call this in each turn."""
        is_due = self._unsaved and time.perf_counter() > self._changed_at + _QUIET_SECONDS
        if is_due and not (self._writer and self._writer.is_alive()):
            changes, self._unsaved = self._unsaved, {}
            self._writer = threading.Thread(target=self._write, args=[changes])
            self._writer.start()

    def close(self) -> None:
        if self._writer:
            self._writer.join()
        changes, self._unsaved = self._unsaved, {}
        if changes:
            self._write(changes)

    def _set(self, name: str, texts: list[str]) -> None:
        values = list(map(_READERS[name], texts))
        if values != self._values.get(name):
            self._values[name], self._unsaved[name] = values, texts
            self._changed_at = time.perf_counter()

    def _take(self, lines: list[str]) -> None:
        faults = []
        for number, line in enumerate(lines, 1):
            try:
                if found := _parsed(line):
                    self._values.setdefault(found[0], []).append(found[1])
            except ValueError as error:
                faults.append(f"{self.path}:{number}: {error}; the line is skipped")
        if (self.numbers("version") or (VERSION,))[0] > VERSION:
            faults = [f"{self.path}: is from a newer GATE-8; what this one knows of it is used"]
        for fault in faults[:_MOST_NAMED]:
            self._warn(harmless(fault))

    def _read(self) -> list[str]:
        if not os.path.exists(self.path):  # noqa: PTH110 (never raises)
            return []
        data = read_file(self.path, _LARGEST)
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):
            raise FileError(f"{self.path}: is in UTF-16, and is left alone; save it as UTF-8")
        return [line.decode("utf-8-sig", "surrogateescape") for line in data.splitlines()]

    def _write(self, changes: dict[str, list[str]]) -> None:
        try:
            lines = self._read() or _FIRST_LINES
            if "favourite" in changes:  # of the file's, which another window may have changed
                theirs = [Path(_words(line)[1]) for line in lines if _sets(line, "favourite")]
                changes["favourite"] = _spelt(self._favourites_after(theirs))
            for name, texts in changes.items():
                lines = _replaced(lines, name, [f"{name} {text}" for text in texts])
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_file(self.path, "\n".join([*lines, ""]).encode(errors="surrogateescape"))
        except FileError as error:
            self._warn(f"settings not saved: {error}")
        except OSError as error:
            self._warn(f"settings not saved: {error.filename}: {reason(error)}")


def _spelt(paths: list[Path]) -> list[str]:
    """Paths as the file spells them. A path that does not fit on one line is left out."""
    return [text for text in map(str, paths) if [text.strip()] == text.splitlines()]


def _words(line: str) -> list[str]:
    """Split a line into its name and its value."""
    return [*line.strip().split(None, 1), "", ""][:2]


def _parsed(line: str) -> tuple[str, Any] | None:
    name, text = _words(line)
    if not name or name.startswith("#"):
        return None
    if name.lower() not in _READERS:
        raise ValueError(f"{name[:40]} is no setting")
    return name.lower(), _READERS[name.lower()](text)


def _replaced(lines: list[str], name: str, new: list[str]) -> list[str]:
    """Replace the lines of one setting. A bad line stays, for its writer to mend."""
    old = [number for number, line in enumerate(lines) if _sets(line, name)]
    first, gone = old[0] if old else len(lines), set(old)
    return (
        lines[:first] + new + [line for n, line in enumerate(lines) if n > first and n not in gone]
    )


def _sets(line: str, name: str) -> bool:
    try:
        return (_parsed(line) or ("",))[0] == name
    except ValueError:
        return False
