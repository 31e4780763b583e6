"""Lua source as lines of coloured pieces."""

import functools

from console.api.library import global_names
from console.hardware import p8scii
from console.lua.compiler.tokens import KEYWORDS, TOKEN
from console.lua.faults import BYTEWISE
from console.lua.values import STRING, TRUE, kind_of
from console.overlay.widgets import theme

Piece = tuple[str, int]

_BY_KIND = {"space": theme.FAINT, "number": theme.BLUE, "string": theme.YELLOW, "name": theme.TEXT}
_CONSTANTS = ("true", "false", "nil")


@functools.lru_cache(maxsize=2)
def highlighted(code: bytes) -> list[list[Piece]]:
    words = (
        dict.fromkeys(global_names(), theme.GREEN)
        | dict.fromkeys(KEYWORDS, theme.PINK)
        | dict.fromkeys(_CONSTANTS, theme.BLUE)
    )
    lines: list[list[Piece]] = [[]]
    for match in TOKEN.finditer(code.decode(BYTEWISE).removesuffix("\n")):
        colour = words.get(match[0]) or _BY_KIND.get(match.lastgroup or "", theme.DIM)
        first, *others = match[0].split("\n")
        lines[-1].append((first, colour))
        lines += [[(text, colour)] for text in others]
    return lines


def colour_of(value: int) -> int:
    return theme.BLUE if value <= TRUE else theme.YELLOW if kind_of(value) == STRING else theme.DIM


def visible(pieces: list[Piece], skipped: int, count: int) -> list[Piece]:
    """So many characters of a line, as Unicode, after skipping some."""
    shown, position = [], 0
    for text, colour in pieces:
        part = text[max(skipped - position, 0) : skipped + count - position]
        shown.append((p8scii.decode(part.encode(BYTEWISE)).replace("\t", " "), colour))
        position += len(text)
        if position >= skipped + count:
            break
    return shown
