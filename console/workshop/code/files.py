"""The files that the code editor shows: those of the open cart, or those of a running one."""

import functools
from pathlib import Path
from typing import Protocol

from console.cartridge.source_map import SourceMap
from console.workshop.document import CodeFile, Document


class CodeFiles(Protocol):
    def listed(self) -> list[CodeFile]:
        """The cart first, and then what it includes."""

    def code(self, key: str) -> bytes: ...

    def key_of(self, file: str) -> str | None:
        """Of a file as a source map names it."""


class EditedFiles:
    """The open cart's code, as it is edited."""

    def __init__(self, document: Document) -> None:
        self.document = document

    def listed(self) -> list[CodeFile]:
        return self.document.code_files()

    def code(self, key: str) -> bytes:
        return self.document.edits.code[key]

    def key_of(self, file: str) -> str | None:
        found = self.document.find(file, 0)
        return found[0] if found else None


class SourceFiles:
    """The files of a source map, put together again from its lines. They cannot be edited."""

    def __init__(self, source: SourceMap) -> None:
        self._first: dict[str, int] = {}
        files: dict[str, list[bytes]] = {}
        ends = [*(stretch.start for stretch in source.stretches[1:]), len(source.lines) + 1]
        for stretch, end in zip(source.stretches, ends, strict=True):
            row = stretch.line - self._first.setdefault(stretch.file, stretch.line)
            lines = files.setdefault(stretch.file, [])
            if row >= 0:
                lines += [b"-- (an #include)"] * (row - len(lines))
                lines[row : row + end - stretch.start] = source.lines[stretch.start - 1 : end - 1]
        self._code = {file: b"\n".join(lines) for file, lines in files.items()}

    def listed(self) -> list[CodeFile]:
        return [CodeFile(file, Path(file), first) for file, first in self._first.items()]

    def code(self, key: str) -> bytes:
        return self._code[key]

    def key_of(self, file: str) -> str | None:
        return file if file in self._code else None

    def first_line(self, file: str) -> int:
        return self._first[file]


source_files = functools.lru_cache(maxsize=8)(SourceFiles)
