"""Putting edited code back into a text file, so that untouched lines keep their bytes.

Several spellings can read as the same P8SCII, and lines may end in LF or CRLF. Only a line that
was edited is spelled anew.
"""

import codecs
import functools
import re
from difflib import SequenceMatcher

from console.cartridge.cart import Cart, FormatError
from console.cartridge.sections import HEADING, Part, join, split
from console.cartridge.text import is_p8
from console.hardware import p8scii
from console.workshop.merging import shared_ends

_LINE = re.compile(rb"[^\n]*\n|[^\n]+")


def spelling_of(cart: Cart, code: bytes) -> bytes:
    """The value of `Cart.spelling` for a cart whose code has been edited to `code`."""
    return b"\n".join(text for _, text in _spell_lines(cart, code))


def with_code(file: bytes, cart: Cart, code: bytes) -> bytes:
    """Change the code in a .p8 or Lua `file`, which reads as `cart`. Raises `FormatError`."""
    newline = b"\r\n" if file.partition(b"\n")[0].endswith(b"\r") else b"\n"
    lines = _spell_lines(cart, code)
    if not is_p8(file):
        mark = codecs.BOM_UTF8 if file.startswith(codecs.BOM_UTF8) else b""
        whole = Part(mark, b"lua", file.removeprefix(mark))
        _replace_lines([whole], lines, newline)
        return mark + whole.body
    for _, text in lines:
        if HEADING.match(text):
            raise FormatError(f"cannot hold code with the line '{p8scii.printable(text[:40])}'")
    parts = split(file)
    if not any(part.name == b"lua" for part in parts):
        parts.insert(1, Part(b"__lua__" + newline, b"lua", b""))
    _replace_lines([part for part in parts if part.name == b"lua"], lines, newline)
    return join(parts, newline)


def _replace_lines(
    parts: list[Part], lines: list[tuple[int | None, bytes]], newline: bytes
) -> None:
    """A new line takes its line end and its section from the line whose place it has."""
    old = [(part, line) for part in parts for line in _LINE.findall(part.body)]
    bodies: dict[Part, list[bytes]] = {part: [] for part in parts}
    part, place = parts[0], 0
    for number, text in lines:
        place = place if number is None else number
        part, model = old[place] if place < len(old) else (part, b"")
        end = b"\r\n" if model.endswith(b"\r\n") else b"\n" if model.endswith(b"\n") else newline
        bodies[part].append(text + end)
        place += number is not None
    if old and not old[-1][1].endswith(b"\n") and lines[-1][1]:  # the file had no last line end
        bodies[part][-1] = lines[-1][1]
    for part, body in bodies.items():
        part.body = b"".join(body)


def _spell_lines(cart: Cart, code: bytes) -> list[tuple[int | None, bytes]]:
    """For each line of `code`: its index in the cart's code if it is untouched, and its text."""
    old, new = cart.code.split(b"\n"), code.split(b"\n")
    spelling = cart.spelling or p8scii.decode(cart.code).encode()
    old_texts = spelling.split(b"\n")
    moved = dict(zip(old, old_texts, strict=True))
    return [
        (number, moved.get(line) or _spell(line, spelling) if number is None else old_texts[number])
        for number, line in zip(_origins(old, new), new, strict=True)
    ]


def _origins(old: list[bytes], new: list[bytes]) -> list[int | None]:
    head, tail = shared_ends(old, new)
    middle: list[int | None] = [None] * (len(new) - head - tail)
    matcher = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail])
    for start, new_start, size in matcher.get_matching_blocks():
        middle[new_start : new_start + size] = range(head + start, head + start + size)
    return [*range(head), *middle, *range(len(old) - tail, len(old))]


def _spell(line: bytes, file: bytes) -> bytes:
    """A letter that P8SCII lacks, such as é, reads as two kana. If the file has it, it stays é."""
    plain = text = p8scii.decode(line)
    for letter in () if line.isascii() else _strangers(file):
        text = text.replace(p8scii.decode(p8scii.encode(letter)), letter)
    return (text if p8scii.encode(text) == line else plain).encode()


@functools.lru_cache(maxsize=1)
def _strangers(file: bytes) -> list[str]:
    return sorted(set(p8scii.strangers(file.decode("utf-8", "surrogateescape"))))
