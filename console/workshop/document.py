"""The open cart: its files as they were last read, and the author's edits on top of them."""

import contextlib
import dataclasses
import os
from pathlib import Path
from typing import NamedTuple

from console.cartridge.cart import Cart
from console.cartridge.formats import MAX_FILE_SIZE, format_cart
from console.cartridge.includes import expand, included_names
from console.cartridge.loaded_cart import LoadedCart
from console.errors import FileError, harmless
from console.host.backups import Backups
from console.host.carts import files_of, include_reader
from console.host.files import read_file
from console.host.watcher import Watcher
from console.workshop import merging, write_backs
from console.workshop.edits import MAIN, Contents, Edits, Patch
from console.workshop.source_file import SourceFile, free_name

UNTITLED = "untitled.p8"


class CodeFile(NamedTuple):
    """A file whose code can be edited, as `edits.code[key]`."""

    key: str
    path: Path
    first_line: int  # the number, in the file, of the code's first line


class Report(NamedTuple):
    """Something for the author to read. `lost_work` brings back what the file has just lost."""

    text: str
    lost_work: Patch | None = None


class Document:
    """The one model of the cart that the editors have open. `workshop/saving.py` writes it.

    `root` is the folder that -root_path named. A bundled cart is saved as a copy.
    """

    def __init__(
        self,
        main: SourceFile,
        backups: Backups,
        root: Path | None = None,
        *,
        is_bundled: bool = False,
        is_untitled: bool = False,
    ) -> None:
        self.files = {MAIN: main}
        self.backups, self.root = backups, root
        self.is_bundled, self.is_untitled = is_bundled, is_untitled
        self.edits = Edits(self._in_files())
        self.reports: list[Report] = []  # for whoever shows them to take
        self._loaded: tuple[int, LoadedCart] | None = None  # with its revision
        self._included: tuple[bytes, list[str]] | None = None  # the keys that this code includes
        self._watcher = Watcher([main.path])
        self.refresh()

    @classmethod
    def open(
        cls, path: Path, backups: Backups, root: Path | None = None, is_bundled: bool = False
    ) -> "Document":
        main = SourceFile(path, read_file(path, MAX_FILE_SIZE))
        return cls(main, backups, root, is_bundled=is_bundled)

    @classmethod
    def untitled(cls, folder: Path, backups: Backups, root: Path | None = None) -> "Document":
        """An empty cart that has no file until it is saved."""
        path = free_name(folder, UNTITLED)
        return cls(SourceFile(path, format_cart(Cart(), path)), backups, root, is_untitled=True)

    @property
    def path(self) -> Path:
        return self.files[MAIN].path

    def move_untitled(self, folder: Path) -> None:
        """Change where an untitled cart will be saved, and finds its includes."""
        self.files[MAIN].path = free_name(folder, UNTITLED)
        self.refresh()

    # The cart as it is edited.

    def cart(self) -> Cart:
        edits = self.edits
        cart = self.files[MAIN].edited(edits.code[MAIN])
        return dataclasses.replace(cart, rom=edits.rom, label=edits.label)

    def loaded_cart(self) -> LoadedCart:
        """The cart to run, with all edits, saved or not. Raises `CartError` at a bad #include."""
        if self._loaded is None or self._loaded[0] != self.edits.revision:
            cart = self.cart()
            source = expand(cart, self.path, self._read_include)
            if self._loaded is not None and source.is_like(self._loaded[1].source):
                source = self._loaded[1].source
            self._loaded = self.edits.revision, LoadedCart(self.path, cart, source)
        return self._loaded[1]

    def code_files(self) -> list[CodeFile]:
        """The cart, the files that it includes, and any other that has unsaved edits."""
        edits = self.edits
        if self._included is None or self._included[0] is not edits.code[MAIN]:
            found = []
            for name in included_names(Cart(code=edits.code[MAIN])):
                with contextlib.suppress(FileError):
                    found.append(self._include(name))
            self._included = edits.code[MAIN], found
        unsaved = [key for key, code in edits.code.items() if code != edits.in_file.code[key]]
        keys = dict.fromkeys([MAIN, *self._included[1], *unsaved])
        return [
            CodeFile(key, self.files[key].path, self.files[key].cart.first_line) for key in keys
        ]

    def find(self, file: str, line: int) -> tuple[str, int] | None:
        """Turn a source map's place into a file's key, and a line of its code counted from 0."""
        for key, path, first_line in self.code_files():
            if harmless(path) == file:
                return key, line - first_line
        return None

    def apply(self, patch: Patch) -> None:
        """Take edits from the journal or a report. A file that they change may be gone by now."""
        for key, code in patch.before.code.items():
            if key not in self.files:
                file = SourceFile(self.path.parent / key, b"", is_include=True)
                file.take(file.text_with(code))
                file.read_again()
                self._track(key, file)
        self.edits.apply(patch)
        self._report_clashes([])

    def _include(self, name: str) -> str:
        """Find the key of an included file, and read it if it is new. Raises `FileError`."""
        if (key := Path(name).as_posix()) in self.files and self.files[key].fault:
            return key  # as it was last read
        path, data = include_reader(self.files[MAIN].cart, self.path, self.root)(name)
        real = os.path.realpath(path)
        for key, file in self.files.items():
            if os.path.realpath(file.path) == real:
                return key
        key = Path(os.path.relpath(path, self.path.parent)).as_posix()
        self._track(key, SourceFile(path, data, is_include=True))
        return key

    def _track(self, key: str, file: SourceFile) -> None:
        self.files[key] = file
        self.edits.add_file(key, file.cart.code)
        self._watcher.add([self.path, file.path])

    def _read_include(self, name: str) -> tuple[Path, bytes]:
        key = self._include(name)
        file, code = self.files[key], self.edits.code[key]
        if file.fault and code == file.cart.code:
            raise file.fault
        if file.is_text or code == file.cart.code:
            return file.path, file.text_with(code)
        return file.path, format_cart(Cart(code=code), Path(UNTITLED))

    # Following the files.

    def has_changed_on_disk(self) -> bool:
        """Cheap enough to ask in every frame. It stays true until `refresh`."""
        return self._watcher.changed()

    def refresh(self) -> None:
        """Read the files again, and merge what others have written with the edits."""
        main = self.files[MAIN]
        if not self.is_untitled and main.is_missing and (path := main.find_new_name()):
            self._move_to(path)
        self._watcher = Watcher([*files_of(self.path), *(f.path for f in self.files.values())])
        known_clashes = self.edits.code_clashes
        for key, file in self.files.items():
            old = file.cart
            if not (key == MAIN and self.is_untitled) and file.read_again():
                self._report_lost_work(key, old)
        self.take_files()
        self._report_clashes(known_clashes)

    def faults(self) -> list[FileError]:
        """Why files of the cart could not be read, the last time."""
        files = (self.files[key] for key, _, _ in self.code_files())
        return [file.fault for file in files if file.fault]

    def take_files(self) -> None:
        """Put the edits on top of the files, as they were last read or written."""
        self._included = None
        self.edits.follow(self._in_files())

    def _in_files(self) -> Contents:
        cart = self.files[MAIN].cart
        return Contents(cart.rom, cart.label, {key: f.cart.code for key, f in self.files.items()})

    def _move_to(self, path: Path) -> None:
        """Follow a renamed cart. Its includes come along if they have moved too."""
        self.files[MAIN].path = path
        for key, file in self.files.items():
            if key != MAIN and file.is_missing:
                file.path = path.parent / key

    def _report_clashes(self, known: list[str]) -> None:
        for key in self.edits.code_clashes:
            if key not in known:
                file, code = self.files[key], self.edits.code[key]
                start = min(code.find(merging.YOURS), code.find(merging.THEIRS))
                line = file.cart.first_line + code.count(b"\n", 0, start)
                text = (
                    f"You and another program both changed {file.path.name} at line {line}. "
                    "Both versions are in the code, under comments that say which is yours."
                )
                self.reports.append(Report(text))

    def _report_lost_work(self, key: str, old: Cart) -> None:
        file, lost = self.files[key], []
        before = after = Contents(self.edits.rom)
        is_cstore = self.backups.interim.get(Path(os.path.realpath(file.path))) == hash(file.data)
        may_have_data = key == MAIN and not is_cstore
        if may_have_data and write_backs.lost_saved_data(old, file.cart, file.path, self.backups):
            before, after = Contents(file.cart.rom, file.cart.label), Contents(old.rom, old.label)
            before, after = self.edits.apart_from_edits(Patch(before, after))
            lost += ["art or sound"] * (before.rom != after.rom)
            lost += ["label"] * (before.label != after.label)
        if file.cart.code != old.code:
            base = write_backs.stale_base(old.code, file.cart.code, file.replaced_code)
            file.replaced_code = []
            if base is not None:
                before, after = (
                    before._replace(code={key: base}),
                    after._replace(code={key: old.code}),
                )
                lost.append("code")
        if lost:
            text = (
                f"Another program has put back an older {file.path.name}, without the "
                f"{' and '.join(lost)} that you saved. A git checkout does that, and so does a "
                f"text editor that missed your save. Your version is in {self.backups.folder}."
            )
            self.reports.append(Report(text, Patch(before, after)))
