"""A cart at each level of minifying, gentlest first, and whether it fits."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from console.api.library import global_names
from console.cartridge.cart import Cart
from console.cartridge.compress import compress
from console.lua.chunk import ENVIRONMENT
from console.lua.compiler import token_count
from console.lua.compiler.game_loop import CALLBACKS
from console.lua.compiler.tokens import Token, scan, string_value
from console.lua.faults import BYTEWISE
from console.port.findings import WORDS
from console.port.limits import Measure, Size
from console.port.minify.shrinko import Level, shrink

LEVELS = (
    Level("spaces", "", rewrites=False),
    Level("variables", "variables", rewrites=False),
    Level("rewrites", "", rewrites=True),
    Level("variables and rewrites", "variables", rewrites=True),
)
# A cart can make a field's name as it runs, from a key or from packed data. No playing can prove
# that it does not, so these are tried only when they are asked for.
FIELD_LEVELS = (
    Level("fields", "fields", rewrites=False),
    Level("fields and rewrites", "fields", rewrites=True),
)

_TITLE = re.compile(rb"--(?!\[=*\[|>8|\$|keep:|preserve:|lint:)")  # not a block, a tab or a hint


class Attempt(NamedTuple):
    level: Level
    cart: Cart
    size: Size
    remarks: list[str]


def measure(code: bytes, packed: bytes) -> Size:
    return Size(len(list(token_count.counted(scan(code)))), len(code), len(packed))


class Shrinker:
    """For a cart whose includes are folded in, and which has no syntax error."""

    def __init__(self, cart: Cart, size: Size) -> None:
        self.cart = cart
        self.size = size
        self._focus: list[Measure] = [name for name in size.over() if name != "compressed"]
        if "chars" not in self._focus:
            self._focus.append("compressed")

    def attempts(self, levels: Sequence[Level]) -> Iterator[Attempt]:
        """Only rewriting saves tokens, unless a hint hands code to shrinko8's own compiler."""
        needs_rewrites = "tokens" in self._focus and b"$switch-compiler" not in self.cart.code
        return (self.attempt(level) for level in levels if level.rewrites or not needs_rewrites)

    def attempt(self, level: Level) -> Attempt:
        code, remarks = self.shrunk(level)
        cart = replace(self.cart_with(code), packed=compress(code))
        return Attempt(level, cart, measure(code, cart.packed), remarks)

    def shrunk(self, level: Level, keep: Sequence[str] = ()) -> tuple[bytes, list[str]]:
        """With its title. The names in `keep` stay, as globals and as fields."""
        kept = [*keep, *self._spelt_out, *CALLBACKS] if level.renames == "fields" else keep
        rules = [*kept, *(f"*.{name}" for name in kept)]
        rules += global_names().intersection(self.names)  # shrinko8 does not know them all
        if level.renames == "fields" and ENVIRONMENT in self.names:
            rules.append("*=*.*")  # a field may be a global there, so both get one new name
        code, remarks = shrink(self._hinted, self.cart.version, level, self._focus, rules)
        title = [line for line in self.cart.code.split(b"\n", 2)[:2] if _TITLE.match(line)]
        return b"\n".join([*title, code.strip()]).rstrip(b"\n"), remarks

    def cart_with(self, code: bytes) -> Cart:
        return replace(self.cart, code=code, spelling=b"")

    @cached_property
    def names(self) -> list[str]:
        return sorted({token.text for token in scan(self.cart.code) if token.kind == "name"})

    @cached_property
    def _hinted(self) -> bytes:
        """The game loop finds a local callback by its name, which only a hint at each use keeps."""
        code = bytearray(self.cart.code)
        for token in reversed(scan(self.cart.code)):
            if token.kind == "name" and token.text in (*CALLBACKS, "flip"):
                code[token.offset : token.offset] = b" --[[preserve]]"
        return bytes(code)

    @cached_property
    def _spelt_out(self) -> list[str]:
        """The names that a string may stand for, perhaps on a line that no proof reaches."""
        words, starts, ends = _words_of_strings(scan(self.cart.code))
        return [
            name
            for name in self.names
            if name in words or name.startswith(starts) or name.endswith(ends)
        ]


def _words_of_strings(tokens: list[Token]) -> tuple[set[str], tuple[str, ...], tuple[str, ...]]:
    """All of them; those that `..` may make the start of a name; and those that it may end one."""
    words: set[str] = set()
    starts, ends = set(), set()
    for index, token in enumerate(tokens):
        if token.kind == "string":
            text = string_value(token.text, token.line).decode(BYTEWISE)
            words.update(*(word.findall(text) for word in WORDS))
            if text and _kind(tokens, index + 1) == "..":
                starts.add(text)
            if text and _kind(tokens, index - 1) == "..":
                ends.add(text)
    return words, tuple(starts), tuple(ends)


def _kind(tokens: list[Token], index: int) -> str:
    return tokens[index].kind if 0 <= index < len(tokens) else ""
