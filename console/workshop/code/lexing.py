"""Cutting one line of Lua into tokens, whatever is wrong with it or with the lines around it.

The compiler's scanner stops at the first fault, and reads all the code. An editor needs the tokens
of half-typed code, and only of the lines that it shows.
"""

import functools
import re
from typing import NamedTuple

from console.lua.compiler import tokens

KEYWORDS = frozenset(word.encode() for word in tokens.KEYWORDS)
LETTERS = rb"0-9A-Za-z_\x1e\x1f\x80-\xff"  # of a name, for a character class
NAME = rb"[A-Za-z_\x1e\x1f\x80-\xff][%s]*" % LETTERS

_TOKEN = re.compile(tokens.TOKEN.pattern.encode(), re.VERBOSE | re.DOTALL)
_CONTINUED = re.compile(rb"(?<!\\)(?:\\\\)*\\(?:z\s*)?\Z")


class Token(NamedTuple):
    """`kind` is "name", "keyword", "number", "string", "comment" or "symbol"."""

    kind: str
    text: bytes
    column: int

    @property
    def end(self) -> int:
        return self.column + len(self.text)


class Lexed(NamedTuple):
    """`left_open` is the opening of a string or comment that goes on in the next line."""

    tokens: tuple[Token, ...]
    left_open: bytes


@functools.lru_cache(maxsize=1 << 14)
def lex(line: bytes, opened: bytes = b"") -> Lexed:
    """`opened` is what the line before left open."""
    text, found, left_open = opened + line, [], b""
    for match in _TOKEN.finditer(text):
        kind, start, stop = match.lastgroup or "", match.start(), match.end()
        if kind == "unclosed":
            kind, stop = "comment" if match[0].startswith(b"--") else "string", len(text)
            left_open = match[0] if b"[" in match[0] or _CONTINUED.search(text) else b""
        elif kind == "space":
            kind, start = "comment", stop - len(match[0].lstrip())
        elif kind in ("update", "stray"):
            kind = "symbol"
        elif match[0] in KEYWORDS:
            kind = "keyword"
        if (start := max(start, len(opened))) < stop:
            found.append(Token(kind, text[start:stop], start - len(opened)))
        if match.lastgroup == "unclosed":
            break
    return Lexed(tuple(found), left_open)
