"""`Host`: everything that a cart can reach outside the console.

`FolderHost` gives a cart a sandboxed folder, and `MemoryHost` gives it only what is in memory.
What a host refuses or fails to do gives one warning, and the game goes on.
"""

import contextlib
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import Protocol

from console.cartridge.loaded_cart import LoadedCart
from console.errors import FileError, for_terminal, harmless, print_warning, reason
from console.hardware import p8scii
from console.hardware.palette import Colour
from console.host.journal import AnswerJournal

MOST_WARNINGS = 20


def _print(text: str) -> None:
    text = for_terminal(text) if sys.stdout.isatty() else text
    encoding = sys.stdout.encoding or "utf-8"  # a pipe on Windows has few of the glyphs
    sys.stdout.write(text.encode(encoding, errors="replace").decode(encoding))


class Host(Protocol):
    """A front end sets the six functions. Names are P8SCII, as the cart gave them."""

    journal: AnswerJournal  # whatever a cart reads from outside goes through it
    output: Callable[[str], None]  # bytes that are not UTF-8 come as surrogate escapes
    read: Callable[[int], bytes]  # standard input
    read_from_file: Callable[[int], bytes]  # the file of the -i switch
    write_to_file: Callable[[bytes], None]  # and of -o
    set_clipboard: Callable[[str], None]
    notify: Callable[[str], None]  # tells the player
    read_only: bool  # no cart, log or capture is written
    is_stepping: bool  # the user is running one frame at a time, from the prompt
    # Set this to a list, before the cart starts, to get several printh() lines as one output.
    held_lines: list[bytes] | None
    _warned: set[str]

    # What each host does in its own way.

    def name_of(self, path: Path) -> bytes:
        """What a cart would call the cart at `path`: "/" is the root folder."""

    def current_folder(self) -> bytes:
        """What a cart would call the folder that the first cart is in."""

    def load_cart(self, name: bytes) -> LoadedCart:
        """Raises `FileError` if there is none, and `CartError` if an include fails."""

    def read_rom(self, name: bytes) -> bytes:
        """Another cart's data, or nothing."""

    def read_picture(self, name: bytes, shrink: int, colours: Sequence[Colour]) -> list[bytes]:
        """The rows of a PNG's top left 128x128 pixels, as indexes into `colours`, or none."""

    def store_rom(self, name: bytes, address: int, data: bytes) -> None:
        """Change another cart's data, or make a cart that holds it."""

    def store_own_rom(self, path: Path, address: int, data: bytes) -> None:
        """Change the data of the running cart, which is at `path`."""

    def list_carts(self, folder: bytes) -> list[bytes]: ...

    def log(self, name: bytes, text: bytes, overwrite: bool, with_captures: bool) -> None: ...

    def save_capture(
        self, stem: str, ending: str, encode: Callable[[], bytes], beside_cart: bool = False
    ) -> Path:
        """Keep a screenshot, GIF or sound under a new name. Raises `FileError`."""

    def read_saved_data(self, name: str) -> bytes:
        """The 256 bytes that are kept under a cartdata() id, or nothing."""

    def write_saved_data(self, name: str, data: bytes, slots: Collection[int], seen: bytes) -> None:
        """Put these slots of `data` over what is kept now. Raises `FileError` or `OSError`.

        `seen` is what the cart believed to be there before it wrote them.
        """

    def muted(self) -> "Host":
        """A host with the same carts, which prints, saves and writes nothing."""

    # What all hosts share.

    def connect_to_process(self) -> None:
        """Set the defaults: print to standard output and error, with no input and no clipboard."""
        self.journal = AnswerJournal()
        self.output, self.notify = _print, print_warning
        self.read = self.read_from_file = lambda size: b""
        self.write_to_file = lambda data: None
        self.set_clipboard = lambda text: None
        self.read_only = self.is_stepping = False
        self.held_lines = None
        self._warned = set()

    def print_held_lines(self) -> None:
        """Whatever else the user could see comes after this, so that the order holds."""
        if self.held_lines:
            text = b"\n".join(self.held_lines)
            self.held_lines.clear()
            self.print_line(text)

    def print_line(self, text: bytes) -> None:
        self.print_held_lines()
        self.output(p8scii.decode(text) + "\n")

    def write(self, data: bytes) -> None:
        self.print_held_lines()
        self.output(data.decode(errors="surrogateescape"))

    def read_input(self, size: int, from_file: bool = False) -> bytes:
        self.print_held_lines()
        return self.journal.ask(lambda: (self.read_from_file if from_file else self.read)(size))

    def copy(self, text: bytes) -> None:
        self.set_clipboard(p8scii.decode(text))

    def warn(self, message: str) -> None:
        if message not in self._warned and len(self._warned) < MOST_WARNINGS:
            self.print_held_lines()
            self._warned.add(message)
            self.notify(harmless(message))

    @contextlib.contextmanager
    def warning_on_failure(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.warn(str(error))
        except OSError as error:
            self.warn(f"{error.filename or 'a file'}: {reason(error)}")
