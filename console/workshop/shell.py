"""The prompt's commands for files: load, save, ls and the rest.

Only lines that the user types come here. A cart that calls save() or export() reaches none of it.
"""

import contextlib
import functools
import itertools
import os
import re
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from typing import Protocol

from console.cartridge.cart import ENDINGS, MAX_CHARACTERS, MAX_COMPRESSED, MAX_TOKENS
from console.cartridge.compress import compress
from console.cartridge.formats import is_cart_name, stem_of
from console.cartridge.includes import folded
from console.errors import FileError, Gate8Error, print_note, print_warning, reason
from console.host import bundled
from console.host.carts import load_cart, write_cart
from console.host.paths import MOST_ENTRIES, as_on_disk, same_file
from console.lua.compiler.token_count import count_tokens
from console.lua.compiler.tokens import scan
from console.lua.faults import LuaSyntaxError
from console.workshop import saving, transfer
from console.workshop.document import Document
from console.workshop.edits import MAIN

Command = Callable[[str], object]  # takes the rest of the line, and raises `Gate8Error`
CLIPBOARD = "@clip"


class ShellWindow(Protocol):
    """What the shell needs of the window around it."""

    @property
    def document(self) -> Document: ...

    def open(self, read: Callable[[], Document], then: Callable[[], object]) -> None:
        """Replace the open cart, once the author has dealt with its unsaved edits."""

    def note_saved(self) -> None:
        """The open cart has been written, or has a new name."""

    def copy(self, text: str) -> None: ...

    def read_clipboard(self) -> str: ...

    def chosen_sound(self) -> transfer.Sound: ...

    def export_page(
        self, path: Path, others: list[Path], report: Callable[[str], None]
    ) -> Callable[[], object]:
        """Return a job that writes a page of the cart as it is now."""


class Shell:
    """`commands` has each by name, and the window adds its own. Output goes to `say` and `warn`."""

    def __init__(self, folder: Path, window: ShellWindow) -> None:
        self.folder = self._top = folder
        self.say: Callable[[str], None] = print
        self.warn: Callable[[str], None] = print
        self.on_yes: Callable[[], object] | None = None  # while a question waits for its answer
        self.commands: dict[str, Command] = {
            "ls": self._list,
            "dir": self._list,
            "cd": self._change_folder,
            "mkdir": self._make_folder,
            "folder": self._show_folder,
            "load": self._load,
            "save": self._save,
            "backup": self._back_up,
            "import": self._import,
            "export": self._export,
            "info": self._show_info,
            "install_demos": self._install_demos,
        }
        self._window = window
        self._worker = ThreadPoolExecutor(1)
        self._exports: list[tuple[str, Future[object]]] = []
        self._progress = SimpleQueue[str]()

    def poll(self) -> None:
        """Tell how the exports in the background are going."""
        done = list(itertools.takewhile(lambda export: export[1].done(), self._exports))
        del self._exports[: len(done)]
        while not self._progress.empty():
            self.say(self._progress.get())
        for name, job in done:
            try:
                job.result()
                self.say(f"exported {name}")
            except Gate8Error as error:
                self.warn(str(error))

    def close(self) -> None:
        """An export goes on after the window has closed, and the program ends when it does."""
        self.say, self.warn = print_note, print_warning
        if self._exports:
            print_note(f"waiting to finish {self._exports[-1][0]}")
            self._worker.submit(self.poll)
        self._worker.shutdown(wait=False)

    def file_names(self, start: str) -> list[str]:
        """The names of files and folders that begin with `start`, which may have a folder."""
        folder, slash, prefix = start.rpartition("/")
        with contextlib.suppress(FileError):
            names = self._entries(self._path(folder + slash))
            return [folder + slash + n for n in names if n.lower().startswith(prefix.lower())]
        return []

    def _path(self, name: str) -> Path:
        """As in PICO-8, "/" is the top folder, which here is the one that we started in."""
        if "\0" in name:
            raise FileError("a file's name cannot have a NUL in it")
        name = name.replace("\\", "/")
        path = as_on_disk(self._top if name.startswith("/") else self.folder, name.lstrip("/"))
        return Path(os.path.normpath(path))

    def _ask(self, question: str, on_yes: Callable[[], object]) -> None:
        self.warn(f"{question} (y/n)")
        self.on_yes = on_yes

    # Folders.

    def _entries(self, folder: Path) -> list[str]:
        try:
            with os.scandir(folder) as entries:
                seen = (each for each in itertools.islice(entries, MOST_ENTRIES))
                names = [each.name + "/" * each.is_dir() for each in seen if each.name[0] != "."]
        except OSError as error:
            raise FileError(f"{folder}: {reason(error)}") from None
        return sorted(names, key=lambda name: (not name.endswith("/"), name.lower()))

    def _list(self, name: str) -> None:
        names = self._entries(self._path(name))
        shown = [each for each in names if each.endswith("/") or is_cart_name(each)]
        self.say("\n".join(shown) or "no carts here")

    def _change_folder(self, name: str) -> None:
        self._entries(folder := self._path(name))
        self.folder = folder
        if self._window.document.is_untitled:
            self._window.document.move_untitled(folder)
            self._window.note_saved()
        self.say("/" if folder == self._top else f"{folder.as_posix()}/")

    def _make_folder(self, name: str) -> None:
        path = self._path(_required(name, "mkdir games"))
        try:
            path.mkdir(parents=True)
        except OSError as error:
            raise FileError(f"{path}: {reason(error)}") from None

    def _show_folder(self, name: str) -> None:
        is_backups = name.lower().startswith("backup")
        self.say(
            str((self._window.document.backups.folder if is_backups else self.folder).resolve())
        )

    def _install_demos(self, _: str) -> None:
        folder = self._path("demos")
        if not os.path.lexists(folder):
            self._make_folder("demos")
        for game in bundled.games():
            if not os.path.lexists(folder / game.name):
                loaded = load_cart(game)
                write_cart(folder / game.name, folded(loaded.cart, loaded.source))
        self.say("the games are in demos/")

    # Carts.

    def _load(self, name: str) -> None:
        old = self._window.document
        if name.lower() == CLIPBOARD:
            patch = transfer.read_clipboard_cart(self._window.read_clipboard())

            def read() -> Document:
                document = Document.untitled(self.folder, old.backups, old.root)
                document.apply(patch)
                return document

        else:
            names = (_required(name, "load mygame") + each for each in ("", *ENDINGS, ".png"))
            path = next(filter(os.path.isfile, map(self._path, names)), None)
            if path is None:
                raise FileError(f"there is no cart called {name}")
            name, is_bundled = path.name, bundled.is_bundled(path)
            read = functools.partial(Document.open, path, old.backups, old.root, is_bundled)
        read()  # a cart that cannot be read is refused before anything is asked
        self._window.open(read, lambda: self.say(f"loaded {name}"))

    def _save(self, name: str) -> None:
        document = self._window.document
        if name.lower() == CLIPBOARD:
            self._window.copy(transfer.clipboard_text(document))
            self.say("the cart is on the clipboard")
        elif name.startswith("@"):
            raise Gate8Error(f"there is no {name}; export mygame.html makes a page to share")
        elif not name or same_file(path := self._cart_path(name), document.path):
            self._save_in_place()
        else:
            self._replacing(path, lambda: self._saved(saving.save_as, path))

    def _save_in_place(self) -> None:
        try:
            self._saved(saving.save)
        except saving.MissingFileError as error:
            self._ask(f"{error}. write it again?", lambda: self._saved(saving.save, True))

    def _saved(self, save: Callable[..., None], *arguments: object) -> None:
        save(self._window.document, *arguments)
        self._window.note_saved()
        self.say(f"saved {self._window.document.path.name}")

    def _cart_path(self, name: str) -> Path:
        name = (
            name if is_cart_name(name) else re.sub(r"(?i)(\.png|\.rom|)$", r".p8\1", name, count=1)
        )
        if not stem_of(Path(name).name):
            raise FileError("give the cart a name, as in save mygame")
        return self._path(name)

    def _replacing(self, path: Path, write: Callable[[], object]) -> None:
        """Write a cart, but ask first if there is one of that name."""
        for key, file in self._window.document.files.items():
            if same_file(path, file.path):
                role = "the open cart; use save" if key == MAIN else "included by the open cart"
                raise FileError(f"{path.name} is {role}")
        if os.path.lexists(path):
            self._ask(f"overwrite {path.name}?", write)
        else:
            write()

    def _back_up(self, _: str) -> None:
        self.say(f"a copy is in {transfer.back_up(self._window.document)}")

    def _show_info(self, _: str) -> None:
        document = self._window.document
        document.refresh()
        code = document.loaded_cart().source.code
        try:
            tokens = str(count_tokens(scan(code)))
        except LuaSyntaxError:
            tokens = "?"
        self.say("an untitled cart" if document.is_untitled else str(document.path))
        self.say(f"tokens     {tokens:>5} / {MAX_TOKENS}")
        self.say(f"characters {len(code):5} / {MAX_CHARACTERS}")
        self.say(f"compressed {len(compress(code)):5} / {MAX_COMPRESSED}")
        if document.edits.is_unsaved:
            self.warn("unsaved changes")

    # Other files.

    def _import(self, text: str) -> None:
        names, switches = transfer.split_switches(text, "lxys")
        path = self._path(_required(" ".join(names), "import art.png"))
        self.say(transfer.import_file(self._window.document, path, switches))

    def _export(self, text: str) -> None:
        names, switches = transfer.split_switches(text, "l")
        if names and names[0].lower().endswith((".html", ".zip")):  # the others are carts for it
            path, others = self._path(names[0]), [self._cart_path(name) for name in names[1:]]
            job = self._window.export_page(path, others, self._progress.put)
            self.say(f"exporting {path.name}...")
            self._exports.append((path.name, self._worker.submit(job)))
            return
        document, path = (
            self._window.document,
            self._path(_required(" ".join(names), "export game.html")),
        )

        def write() -> None:
            transfer.export_file(document, path, "l" in switches, self._window.chosen_sound())
            self.say(f"exported {path.name}")

        if is_cart_name(path.name):
            self._replacing(path, write)
        else:
            write()


def _required(argument: str, example: str) -> str:
    if not argument:
        raise Gate8Error(f"give it a name, as in {example}")
    return argument
