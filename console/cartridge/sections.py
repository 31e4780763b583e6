"""A .p8 file cut into its sections and rows, with every byte of it kept."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from console.cartridge.cart import FormatError
from console.cartridge.rows import Section

MAX_SECTIONS = 256
HEADING = re.compile(rb"^(__(\w+|meta:[^\n]*)__[ \t]*(?:\r?\n|\Z))", re.MULTILINE)
_MARGIN = re.compile(rb"\A(?:\xef\xbb\xbf)?[ \t]*")
_ROW = re.compile(rb"\S[^\n]*")


@dataclass(eq=False)
class Part:
    """A heading and the lines under it. What comes before the first heading has no name."""

    heading: bytes
    name: bytes
    body: bytes
    line: int = 0  # the number of the body's first

    def rows(self, section: Section) -> list[tuple[int, re.Match[bytes]]]:
        """Each with its address. What lies past the section's size is left out."""
        return list(zip(section.addresses, self._data(section), strict=False))

    def _data(self, section: Section) -> Iterator[re.Match[bytes]]:
        """Some authors put Lua comments among the rows, or park a comment and code after them."""
        commented = False
        for row in _ROW.finditer(self.body):
            if row[0].startswith(b"--[["):
                return
            if row[0].startswith(b"--"):
                commented = True
            elif commented and section.stray.search(digits_of(row[0], section)):
                return
            else:
                yield row


def split(file: bytes) -> list[Part]:
    margin = b"".join(_MARGIN.findall(file))
    preamble, *pieces = HEADING.split(file[len(margin) :], MAX_SECTIONS + 1)
    if len(pieces) > 3 * MAX_SECTIONS:
        raise FormatError(f"has more than {MAX_SECTIONS} sections")
    parts = [Part(margin, b"", preamble, 1)]
    for heading, name, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        parts.append(Part(heading, name, body, parts[-1].line + parts[-1].body.count(b"\n") + 1))
    return parts


def join(parts: list[Part], newline: bytes) -> bytes:
    """Only the last line may go without an end."""
    file = bytearray(parts[0].heading + parts[0].body)
    for piece in filter(None, (text for part in parts[1:] for text in (part.heading, part.body))):
        file += piece if file.endswith(b"\n") or file == parts[0].heading else newline + piece
    return bytes(file)


def digits_of(row: bytes, section: Section) -> bytes:
    """A short row is filled with zeros."""
    return b"".join(row.split()).lower()[: section.digits].ljust(section.digits, b"0")


def respelt(row: bytes, section: Section, data: bytes) -> bytes:
    """A row that reads as `data`. If it can, it differs only in the digits that have to."""
    places = [at for at in range(len(row)) if not row[at : at + 1].isspace()][: section.digits]
    case = bytes.upper if row[: places[-1] + 1].isupper() else bytes.lower
    spelt = section.write(data)
    patched = bytearray(row)
    for at, digit in zip(places, digits_of(spelt, section), strict=False):
        if row[at : at + 1].lower()[0] != digit:
            patched[at : at + 1] = case(bytes([digit]))
    if section.read(digits_of(bytes(patched), section)) == data:
        return bytes(patched)
    return case(spelt) + row[places[-1] + 1 :]
