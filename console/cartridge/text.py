"""Carts as text: .p8 files and bare Lua."""

import codecs
import re

from console.cartridge.cart import BLANK_ROM, LABEL_SIZE, VERSION, Cart, FormatError, check_version
from console.cartridge.encoding import is_utf8
from console.cartridge.rows import LABEL, SECTIONS, Section
from console.cartridge.sections import HEADING, Part, digits_of, join, respelt, split
from console.hardware import p8scii

_HEADER = b"pico-8 cartridge // http://www.pico-8.com\nversion %d\n"
_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:pico-8 cartridge|__lua__)")
_VERSION = re.compile(rb"^version +(\d{1,9})", re.MULTILINE)
_BLANK = BLANK_ROM + bytes(LABEL_SIZE)
_GAP_AFTER = (b"label", b"music")  # the console leaves an empty line


def is_p8(data: bytes) -> bool:
    return _START.match(data) is not None


def clean(data: bytes) -> bytes:
    """Text without the byte-order mark and the carriage returns that Windows editors add."""
    if not is_utf8(data):  # PICO-8 could not open it either
        raise FormatError("is UTF-16; save it as UTF-8")
    if b"\0" in data[:4]:
        raise FormatError("is not text, or is UTF-16 with no byte-order mark; save it as UTF-8")
    if b"\r" in data and b"\n" not in data:
        raise FormatError("has lines that end in CR alone; save it with LF or CRLF")
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def read_lua(data: bytes) -> Cart:
    spelling = clean(data).removesuffix(b"\n")
    return Cart(code=_code(spelling), spelling=spelling)


def read_p8(data: bytes) -> Cart:
    clean(data)  # names the cause, if that is the encoding
    preamble, *parts = split(data)
    memory = bytearray(_BLANK)
    code, first_line, labelled = b"", 1, False
    outline = bytearray()
    for part in parts:
        body = part.body.replace(b"\r\n", b"\n")
        body += b"\n" if body and not body.endswith(b"\n") else b""
        if part.name == b"lua":
            first_line = first_line if code else part.line
            code, body = code + body, b""
        elif part.name in SECTIONS:
            rows = _read_rows(part, SECTIONS[part.name], memory)
            labelled |= part.name == b"label" and rows > 0
            body = b"0\n" * rows + _gap(body)
        outline += b"__%s__\n%s" % (part.name, body)
    version = _VERSION.search(preamble.body.partition(b"\n__")[0])
    spelling = code.removesuffix(b"\n")
    return Cart(
        rom=bytes(memory[:LABEL]),
        code=_code(spelling),
        label=bytes(memory[LABEL:]) if labelled else None,
        version=check_version(int(version[1])) if version else VERSION,
        first_line=first_line,
        spelling=spelling,
        outline=bytes(outline),
        original=data,
    )


def _read_rows(part: Part, section: Section, memory: bytearray) -> int:
    rows = part.rows(section)
    for start, row in rows:
        digits = digits_of(row[0], section)
        if stray := section.stray.search(digits):
            line = part.line + part.body.count(b"\n", 0, row.start())
            raise FormatError(f"{_shown(stray[0])} is not a digit of this data section", line)
        memory[start : start + section.size] = section.read(digits)
    return len(rows)


def write_p8(cart: Cart) -> bytes:
    """The text that the cart was read from, changed only where the cart has been."""
    file = cart.original if is_p8(cart.original) else _from_outline(cart)
    old, draft = read_p8(file), _Draft(file)
    if cart.version != old.version:
        draft.set_version(cart.version)
    if cart.code != old.code:
        draft.set_code(_spelling(cart))
    if old.label and not cart.label:
        draft.remove(b"label")
    before, after = _memory(old), _memory(cart)
    for name, section in SECTIONS.items():
        draft.change_rows(name, before, after)
        if name == b"label" and not (old.label and cart.label):
            count = section.rows if cart.label else 0
        else:
            count = _rows_to_last_change(section, before, after)
        if count:
            draft.add_rows(name, after, count)
    return join(draft.parts, draft.newline)


def _from_outline(cart: Cart) -> bytes:
    """As the console writes it, but in the order and length of the .p8 that the cart once was."""
    text = bytearray(_HEADER % cart.version)
    done = set() if cart.label else {b"label"}
    for part in split(cart.outline)[1:]:
        name, body = part.name, part.body
        if name in done:
            continue
        if name == b"lua":
            body = _spelling(cart) + b"\n"
        elif name in SECTIONS:
            rows = SECTIONS[name].split(_memory(cart), body.count(b"0"))
            body = b"".join(SECTIONS[name].write(row) + b"\n" for row in rows) + _gap(body)
        if name == b"lua" or name in SECTIONS:
            done.add(name)
        text += b"__%s__\n%s" % (name, body)
    return bytes(text)


class _Draft:
    """A .p8 that is being changed. New lines end as its first line does."""

    def __init__(self, file: bytes) -> None:
        self.parts = split(file)
        self.newline = b"\r\n" if file.partition(b"\n")[0].endswith(b"\r") else b"\n"

    def set_version(self, version: int) -> None:
        preamble, line = self.parts[0], b"version %d" % version
        preamble.body, found = _VERSION.subn(line, preamble.body, 1)
        if not found:
            preamble.body = (_HEADER % version).replace(b"\n", self.newline)

    def set_code(self, spelling: bytes) -> None:
        for part in self._named(b"lua"):
            part.body = b""
        self._last(b"lua").body = (spelling + b"\n").replace(b"\n", self.newline)

    def remove(self, name: bytes) -> None:
        self.parts = [part for part in self.parts if part.name != name]

    def change_rows(self, name: bytes, before: bytes, after: bytes) -> None:
        section = SECTIONS[name]
        for part in self._named(name):
            body = bytearray(part.body)
            for start, row in reversed(part.rows(section)):
                place = slice(start, start + section.size)
                if before[place] != after[place]:
                    body[row.start() : row.end()] = respelt(row[0], section, after[place])
            part.body = bytes(body)

    def add_rows(self, name: bytes, memory: bytes, count: int) -> None:
        """Until there are `count`. They go right after the last, before any comment."""
        section, part = SECTIONS[name], self._last(name)
        rows = part.rows(section)
        new = [section.write(row) for row in section.split(memory, count)[len(rows) :]]
        if rows:
            end = rows[-1][1].start() + len(rows[-1][1][0].removesuffix(b"\r"))
            added = b"".join(self.newline + row for row in new)
        else:
            end, added = 0, b"".join(row + self.newline for row in new)
        part.body = part.body[:end] + added + part.body[end:]

    def _named(self, name: bytes) -> list[Part]:
        return [part for part in self.parts if part.name == name]

    def _last(self, name: bytes) -> Part:
        """A section that is missing is made, after the one that the console puts before it."""
        if not self._named(name):
            order = [b"", b"lua", *SECTIONS]
            earlier = [part for other in order[: order.index(name)] for part in self._named(other)]
            heading = b"__%s__%s" % (name, self.newline)
            part = Part(heading, name, self.newline if name in _GAP_AFTER else b"")
            self.parts.insert(self.parts.index(earlier[-1]) + 1, part)
        return self._named(name)[-1]


def _spelling(cart: Cart) -> bytes:
    spelling = cart.spelling
    if _code(spelling) != cart.code:
        spelling = p8scii.decode(cart.code).encode()
    if heading := HEADING.search(spelling):
        raise FormatError(f"cannot hold code with the line {_shown(heading[0].strip())}")
    return spelling


def _memory(cart: Cart) -> bytes:
    return cart.rom + (cart.label or bytes(LABEL_SIZE))


def _rows_to_last_change(section: Section, before: bytes, after: bytes) -> int:
    rows = zip(section.split(before, section.rows), section.split(after, section.rows), strict=True)
    return max((count for count, (was, now) in enumerate(rows, 1) if was != now), default=0)


def _gap(body: bytes) -> bytes:
    """The empty lines that end a section."""
    rows = body.rstrip(b"\n")
    return body[len(rows) + 1 :] if rows else body


def _code(spelling: bytes) -> bytes:
    return p8scii.encode(spelling.decode("utf-8", "surrogateescape"))


def _shown(text: bytes) -> str:
    return f"'{p8scii.printable(_code(text[:40]))}'"
