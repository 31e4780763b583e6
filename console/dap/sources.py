"""Files and lines as the client names them, and as a source map does."""

import os
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from console.cartridge.source_map import Place
from console.dap.messages import Fields, Json, RequestError
from console.errors import harmless
from console.hardware import p8scii
from console.host.carts import read_cart

_PACKED = (".png", ".rom")


def is_same_file(path: str, file: str) -> bool:
    """`file` is a `Place`'s. The system is asked, since it knows of links and of case."""
    try:
        return harmless(path) == file or Path(path).samefile(file)
    except (OSError, ValueError):
        return False


class Sources:
    """An editor opens a file again if it is spelt another way, so it is given its own spelling."""

    def __init__(self, client: Fields) -> None:
        """`client` is the arguments of `initialize`."""
        self.first_line = int(client.get("linesStartAt1", bool) is not False)
        self._first_column = int(client.get("columnsStartAt1", bool) is not False)
        self._uses_uris = client.text("pathFormat") == "uri"
        self._spellings: dict[str, None] = {}
        self._packed: list[str] = []  # the carts that are no text, by their reference less 1
        self._folder = Path.cwd()

    def path(self, text: str) -> str:
        try:
            return url2pathname(urlsplit(text).path) if text.startswith("file:") else text
        except (ValueError, OSError):  # the second on Windows
            raise RequestError(f"{text[:60]!r} is not a file's URI") from None

    def note_program(self, program: Path) -> None:
        self._spellings[str(program)], self._folder = None, program.parent

    def path_of(self, source: Fields) -> str:
        if reference := source.natural("sourceReference"):
            return self._packed_file(reference)
        path = str(Path(self.path(source.need("path", str))).absolute())
        self._spellings[path] = None
        return path

    def line_from_client(self, line: int) -> int:
        return line + 1 - self.first_line

    def line_for_client(self, line: int) -> int:
        return line - 1 + self.first_line

    def position(self, place: Place) -> Json:
        line, column = self.line_for_client(place.line), self._first_column
        return {"source": self._source(place.file), "line": line, "column": column}

    def content(self, arguments: Fields) -> Json:
        source = Fields(arguments.get("source", dict) or {})
        reference = source.natural("sourceReference") or arguments.need("sourceReference", int)
        code = read_cart(Path(self._packed_file(reference))).code
        return {"content": p8scii.decode(code), "mimeType": "text/x-lua"}

    def _packed_file(self, reference: int) -> str:
        if not 0 < reference <= len(self._packed):
            raise RequestError(f"there is no source {reference}")
        return self._packed[reference - 1]

    def _source(self, file: str) -> Json:
        name = Path(file).name
        if file.lower().endswith(_PACKED):
            self._packed += [file] * (file not in self._packed)
            return {"name": f"{name}.lua", "sourceReference": self._packed.index(file) + 1}
        path = self._spelling(file)
        return {"name": name, "path": Path(path).as_uri() if self._uses_uris else path}

    def _spelling(self, file: str) -> str:
        """The client's last, or else the one by way of the program's folder."""
        real, folder = Path(os.path.realpath(file)), os.path.realpath(self._folder)
        known = [*reversed(self._spellings), os.path.normpath(file)]
        if real.is_relative_to(folder):
            known.insert(-1, str(self._folder / real.relative_to(folder)))
        return next((path for path in known if is_same_file(path, file)), str(real))
