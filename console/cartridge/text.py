"""Carts as text: .p8 files and bare Lua."""

import codecs
import re
from collections.abc import Iterator

from console.cartridge.cart import BLANK_ROM, LABEL_SIZE, VERSION, Cart, FormatError, check_version
from console.cartridge.rows import LABEL, SECTIONS, Section
from console.hardware import p8scii

_HEADER = b"pico-8 cartridge // http://www.pico-8.com\nversion %d\n"
_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:pico-8 cartridge|__lua__)")
_VERSION = re.compile(rb"^version +(\d{1,9})", re.MULTILINE)
_HEADING = re.compile(rb"^__(\w+|meta:[^\n]*)__[ \t]*(?:\n|\Z)", re.MULTILINE)
_ROW = re.compile(rb"\S[^\n]*")
_BLANK = BLANK_ROM + bytes(LABEL_SIZE)
_NEW_OUTLINES = {b"label": b"0\n" * 128 + b"\n", b"music": b"\n"}
MAX_SECTIONS = 256


def is_p8(data: bytes) -> bool:
    return _START.match(data) is not None


def clean(data: bytes) -> bytes:
    """Text without the byte-order mark and the carriage returns that Windows editors add."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data[:4]:
        raise FormatError("is UTF-16 or not text at all; save it as UTF-8")
    if b"\r" in data and b"\n" not in data:
        raise FormatError("has lines that end in CR alone; save it with LF or CRLF")
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def read_lua(data: bytes) -> Cart:
    spelling = clean(data).removesuffix(b"\n")
    return Cart(code=_code(spelling), spelling=spelling)


def read_p8(data: bytes) -> Cart:
    text = clean(data).lstrip(b" \t")
    memory = bytearray(_BLANK)
    code, first_line, labelled = b"", 1, False
    outline = bytearray()
    for name, body, line in _sections(text):
        if name == b"lua":
            first_line = first_line if code else line
            code, body = code + body, b""
        elif name in SECTIONS:
            rows = _read_rows(SECTIONS[name], body, line, memory)
            labelled |= name == b"label" and rows > 0
            body = b"0\n" * rows + _gap(body)
        outline += b"__%s__\n%s" % (name, body)
    version = _VERSION.search(text.partition(b"\n__")[0])
    spelling = code.removesuffix(b"\n")
    return Cart(
        rom=bytes(memory[:LABEL]),
        code=_code(spelling),
        label=bytes(memory[LABEL:]) if labelled else None,
        version=check_version(int(version[1])) if version else VERSION,
        first_line=first_line,
        spelling=spelling,
        outline=bytes(outline),
    )


def write_p8(cart: Cart) -> bytes:
    """The cart as the console writes it, but in the order and length of the file it came from."""
    spelling = cart.spelling
    if _code(spelling) != cart.code:
        spelling = p8scii.decode(cart.code).encode()
    if heading := _HEADING.search(spelling):
        raise FormatError(f"cannot hold code with the line {_shown(heading[0].strip())}")
    memory = cart.rom + (cart.label or bytes(LABEL_SIZE))
    text = bytearray(_HEADER % cart.version)
    for name, body in _layout(cart, memory):
        if name == b"lua":
            body = spelling + b"\n"
        elif name in SECTIONS:
            section = SECTIONS[name]
            count = max(body.count(b"0"), _rows_in_use(section, memory))
            rows = section.split(memory, count)
            body = b"".join(section.write(row) + b"\n" for row in rows) + _gap(body)
        text += b"__%s__\n%s" % (name, body)
    return bytes(text)


def _layout(cart: Cart, memory: bytes) -> list[tuple[bytes, bytes]]:
    """The sections of the outline, and in their usual places any others that the cart needs."""
    layout: list[tuple[bytes, bytes]] = []
    done = set() if cart.label else {b"label"}
    for name, body, _ in _sections(cart.outline):
        if name not in done:
            layout.append((name, body))
        if name == b"lua" or name in SECTIONS:
            done.add(name)
    needed = {name: _rows_in_use(section, memory) > 0 for name, section in SECTIONS.items()}
    needed = {b"lua": bool(cart.code)} | needed | {b"label": bool(cart.label)}
    place = 0
    for name in needed:
        if needed[name] and name not in done:
            layout.insert(place, (name, _NEW_OUTLINES.get(name, b"")))
        place = next((at + 1 for at, entry in enumerate(layout) if entry[0] == name), place)
    return layout


def _sections(text: bytes) -> Iterator[tuple[bytes, bytes, int]]:
    """The name of each section, its whole lines, and the number of the first of them."""
    preamble, *parts = _HEADING.split(text, MAX_SECTIONS + 1)
    if len(parts) > 2 * MAX_SECTIONS:
        raise FormatError(f"has more than {MAX_SECTIONS} sections")
    line = preamble.count(b"\n") + 2
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        yield name, body if body.endswith(b"\n") or not body else body + b"\n", line
        line += body.count(b"\n") + 1


def _read_rows(section: Section, body: bytes, first_line: int, memory: bytearray) -> int:
    """Short rows are filled with zeros. What lies past the section's size is dropped, as are the
    Lua comments that some authors park after the data."""
    data = (b"\n" + body).partition(b"\n--")[0][1:]
    rows = list(zip(section.addresses, _ROW.finditer(data), strict=False))
    for start, row in rows:
        digits = b"".join(row[0].split()).lower()[: section.digits]
        if stray := section.stray.search(digits):
            line = first_line + body.count(b"\n", 0, row.start())
            raise FormatError(f"{_shown(stray[0])} is not a digit of this data section", line)
        memory[start : start + section.size] = section.read(digits.ljust(section.digits, b"0"))
    return len(rows)


def _rows_in_use(section: Section, memory: bytes) -> int:
    rows = zip(
        section.split(memory, section.rows), section.split(_BLANK, section.rows), strict=True
    )
    return max((count for count, (row, blank) in enumerate(rows, 1) if row != blank), default=0)


def _gap(body: bytes) -> bytes:
    """The empty lines that end a section."""
    rows = body.rstrip(b"\n")
    return body[len(rows) + 1 :] if rows else body


def _code(spelling: bytes) -> bytes:
    return p8scii.encode(spelling.decode("utf-8", "surrogateescape"))


def _shown(text: bytes) -> str:
    return f"'{p8scii.printable(_code(text[:40]))}'"
