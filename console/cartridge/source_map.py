"""A cart's code with its includes pasted in, and the file that each line came from."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath
from typing import NamedTuple

from console.errors import harmless
from console.hardware import p8scii


class Stretch(NamedTuple):
    """From line `start` of the code on, lines come from `file`, beginning with its `line`."""

    start: int
    file: str
    line: int
    spelling: bytes = b""  # these lines as that file has them, if it is text


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def brief(self) -> str:
        return f"{PurePath(self.file).name}:{self.line}"


@dataclass(frozen=True, eq=False)
class SourceMap:
    """One version of a cart's code, with its includes pasted in. Lines count from 1."""

    code: bytes
    stretches: tuple[Stretch, ...]
    files: tuple[Path, ...] = ()  # that were read: the cart first

    @classmethod
    def of_one_file(cls, code: bytes, path: Path) -> "SourceMap":
        return cls(code, (Stretch(1, harmless(path), 1),), (path,))

    def is_like(self, other: "SourceMap") -> bool:
        """Compare by content. `==` is identity, by which a VM's chunks know their version."""
        return (self.code, self.stretches, self.files) == (other.code, other.stretches, other.files)

    @cached_property
    def lines(self) -> list[bytes]:
        return self.code.split(b"\n")

    @property
    def cart(self) -> str:
        """The file that the code begins in, and so the same for all its versions."""
        return self.stretches[0].file

    def text(self, line: int) -> bytes:
        return b"".join(self.lines[line - 1 : line])

    def locate(self, line: int) -> Place:
        after = bisect_right(self.stretches, line, key=lambda stretch: stretch.start)
        stretch = self.stretches[max(after - 1, 0)]
        return Place(stretch.file, stretch.line + line - stretch.start)

    def lines_at(self, place: Place) -> list[int]:
        """The reverse of `locate`. A file may be included twice."""
        ends = [*(stretch.start for stretch in self.stretches[1:]), len(self.lines) + 1]
        return [
            start + place.line - first
            for (start, file, first, _), end in zip(self.stretches, ends, strict=True)
            if file == place.file and 0 <= place.line - first < end - start
        ]

    def place_for_cart(self, line: int) -> str:
        """As text that a cart may see, so without the folders."""
        file, number = self.locate(line)
        return f"{p8scii.encode(PurePath(file).name).decode('latin-1')}:{number}"
