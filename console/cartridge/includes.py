"""#include: pasting other files into a cart's code."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from console.cartridge.cart import TAB_BREAK, Cart
from console.cartridge.formats import MAX_FILE_SIZE, parse_cart
from console.cartridge.source_map import SourceMap, Stretch
from console.errors import CartError, FileError, harmless
from console.hardware import p8scii

MAX_INCLUDES = 256
MAX_BYTES_READ = 2 * MAX_FILE_SIZE
MAX_CODE_SIZE = 256 << 10  # four times the console's limit, for --no-limits

# Comments and strings are matched only to be passed over.
_SCAN = re.compile(
    rb"""
      (?:--)?\[(=*)\[.*?(?:\]\1\]|\Z)
    | (?:--|//)[^\n]*
    | "(?:[^"\\\n]|\\.)*+"?
    | '(?:[^'\\\n]|\\.)*+'?
    | ^[ \t]*+(?i:\#include)[ \t]++(?P<name>[^\n]+)
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_TAB_SUFFIX = re.compile(rb"(.*):([0-9a-fA-F])")

# Given the name in an #include, the file's path and bytes. It raises `FileError`.
Reader = Callable[[str], tuple[Path, bytes]]


class _Part(NamedTuple):
    """Whole lines of one file."""

    path: Path
    line: int
    code: list[bytes]
    spelling: list[bytes]

    @classmethod
    def of(cls, cart: Cart, path: Path) -> "_Part":
        return cls(path, cart.first_line, cart.code.split(b"\n"), cart.spelling.split(b"\n"))

    def lines(self, start: int, stop: int | None = None) -> "_Part":
        return _Part(self.path, self.line + start, self.code[start:stop], self.spelling[start:stop])

    def fault(self, index: int, message: str) -> CartError:
        source = p8scii.printable(self.code[index][:200])
        return CartError(message, harmless(self.path), self.line + index, source)


def expand(cart: Cart, path: Path, read: Reader) -> SourceMap:
    """Paste in the includes of the cart at `path`."""
    if len(cart.code) > MAX_CODE_SIZE:
        raise CartError(f"program too large: {len(cart.code):,} characters", harmless(path))
    includer = _Includer(read, MAX_CODE_SIZE - len(cart.code))
    whole = _Part.of(cart, path)
    parts, done = [], 0
    for index, name in directives(cart.code):
        try:
            parts += [whole.lines(done, index), includer.include(name)]
        except FileError as error:
            raise whole.fault(index, f"cannot include {harmless(error)}") from None
        done = index + 1
    parts.append(whole.lines(done))
    return _join(parts, (path, *includer.carts))


def folded(cart: Cart, source: SourceMap) -> Cart:
    """The cart with its includes pasted in, each as its file spells it."""
    spelling = b"\n".join(stretch.spelling for stretch in source.stretches)
    return replace(cart, code=source.code, spelling=spelling)


def included_names(cart: Cart) -> list[str]:
    """The files that a cart's #include lines name."""
    return [_target(name)[0] for _, name in directives(cart.code)]


def file_name(name: bytes) -> str:
    """A name in a cart's code: its accents are still UTF-8, but its kana have become P8SCII."""
    return "".join(
        p8scii.decode(bytes([ord(letter) & 0xFF])) if "\udc80" <= letter <= "\udcff" else letter
        for letter in name.decode("utf-8", "surrogateescape")
    ).replace("\\", "/")


def _target(directive: bytes) -> tuple[str, int | None]:
    """The file, and the tab if one is named."""
    tabbed = _TAB_SUFFIX.fullmatch(directive)
    name = (tabbed[1] if tabbed else directive)[:1024].replace(b"\0", b"?")
    return file_name(name), int(tabbed[2], 16) if tabbed else None


def directives(code: bytes) -> list[tuple[int, bytes]]:
    """For each #include, its line counted from 0, and what it names."""
    if b"#include" not in code.lower():
        return []
    found: list[tuple[int, bytes]] = []
    for match in _SCAN.finditer(code):
        if match["name"] and len(found) <= MAX_INCLUDES:
            found.append((code.count(b"\n", 0, match.start()), match["name"].strip()))
    return found


def _join(parts: list[_Part], files: tuple[Path, ...]) -> SourceMap:
    stretches = []
    lines: list[bytes] = []
    for part in filter(lambda part: part.code, parts):
        spelling = b"\n".join(part.spelling)
        stretches.append(Stretch(len(lines) + 1, harmless(part.path), part.line, spelling))
        lines += part.code
    return SourceMap(b"\n".join(lines), tuple(stretches), files)


class _Includer:
    """Reads the includes of one cart, within the limits."""

    def __init__(self, read: Reader, room: int) -> None:
        self.carts: dict[Path, Cart] = {}
        self._read = read
        self._count = 0
        self._bytes_read = 0
        self._room = room

    def include(self, directive: bytes) -> _Part:
        name, tab = _target(directive)
        self._count += 1
        if self._count > MAX_INCLUDES:
            raise FileError(f"{name}: a cart may have {MAX_INCLUDES} includes at most")
        path, data = self._read(name)
        cart = self._parse(path, data)
        part = _Part.of(cart, path) if tab is None else _tab(cart, path, tab)
        code = b"\n".join(part.code)
        self._room -= len(code)
        if self._room < 0 or len(cart.code) > MAX_CODE_SIZE:
            raise FileError(f"{path}: with it the code would pass {MAX_CODE_SIZE:,} characters")
        if nested := directives(code):
            message = "PICO-8 does not follow an #include in an included file; move it to the cart"
            raise part.fault(nested[0][0], message)
        return part

    def _parse(self, path: Path, data: bytes) -> Cart:
        if path not in self.carts:
            self._bytes_read += len(data)
            if self._bytes_read > MAX_BYTES_READ:
                raise FileError(f"{path}: the included files pass {MAX_BYTES_READ:,} bytes")
            self.carts[path] = parse_cart(data, path, bare=True)
        return self.carts[path]


def _tab(cart: Cart, path: Path, number: int) -> _Part:
    tabs = cart.code.split(TAB_BREAK)
    if number >= len(tabs):
        raise FileError(f"{path}: has no tab {number:x}; its last is {len(tabs) - 1:x}")
    start = sum(tab.count(b"\n") + 2 for tab in tabs[:number])
    return _Part.of(cart, path).lines(start, start + tabs[number].count(b"\n") + 1)
