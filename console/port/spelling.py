"""Text that the console reads differently from how it looks: numbers, characters and `//`."""

import re
from collections.abc import Iterator, Sequence

from console.cartridge.source_map import SourceMap
from console.hardware import p8scii
from console.lua.compiler.tokens import Token
from console.lua.faults import printable
from console.lua.numerals import format_number, parse_number
from console.port.findings import Finding

_NUMBER = re.compile(r"(0x|0b|)0*([0-9a-f]*)\.?([0-9a-f]*)")
_RADIX = {"0x": 16, "0b": 2, "": 10}
# Their arguments are bit patterns or addresses, for which 32768-65535 wrap as they are meant to.
_TAKE_BITS = re.compile(r"fillp|palt|(peek|poke)[24]?|mem(cpy|set)|reload|cstore|b(and|or|xor)")
_DIVISION = re.compile(rb" ?// ?[\d(][^\s]*[ \t]*(?:\r?\n|\Z)")


def check_numbers(tokens: Sequence[Token]) -> Iterator[Finding]:
    callees = [""]
    for before, token in zip([Token("", "", 0, 0), *tokens], tokens, strict=False):
        if token.kind == "(":
            callees.append(before.text if before.kind == "name" else callees[-1])
        elif token.kind == ")" and len(callees) > 1:
            callees.pop()
        elif token.kind == "number":
            takes_bits = before.kind in ("@", "$", "&", "|") or _TAKE_BITS.fullmatch(callees[-1])
            if trouble := _trouble(token.text.lower(), before.kind == "-", bool(takes_bits)):
                value = format_number(parse_number(token.text.encode())).decode()
                message = f"{printable(token.text)} is {trouble} for 16.16, and becomes {value}"
                yield Finding(token.line, "warning", "number-range", message)


def _trouble(text: str, negated: bool, takes_bits: bool) -> str:
    parts = _NUMBER.fullmatch(text)
    assert parts
    prefix, digits, fraction = parts.groups()
    whole = int(digits[:20] or "0", _RADIX[prefix])
    if whole > (0xFFFF if prefix or takes_bits else 0x7FFF + negated):
        return "too large"
    if not whole and fraction.strip("0") and not parse_number(text.encode()):
        return "too small"
    return ""


def check_divisions(code: bytes, tokens: Sequence[Token]) -> Iterator[Finding]:
    """`a=b//2` is valid, and does not divide."""
    for token in tokens:
        if token.kind in ("name", ")", "]") and _DIVISION.match(
            code, token.offset + len(token.text)
        ):
            message = "// starts a comment in PICO-8: to divide and round down, use \\"
            yield Finding(token.line, "warning", "standard-lua", message)


def check_characters(source: SourceMap) -> Iterator[Finding]:
    """Each character that P8SCII lacks, where a file first has it."""
    seen: set[tuple[str, str]] = set()
    for stretch in source.stretches:
        lines = stretch.spelling.decode("utf-8", "surrogateescape").split("\n")
        for line, text in enumerate(lines, stretch.start):
            fresh = [
                one
                for one in dict.fromkeys(p8scii.strangers(text))
                if (stretch.file, one) not in seen
            ]
            seen.update((stretch.file, one) for one in fresh)
            if fresh:
                yield Finding(line, "warning", "character", _about_stranger(fresh[0]))


def _about_stranger(character: str) -> str:
    if character == p8scii.SELECTOR:
        return "a stray emoji selector (U+FE0F) is not P8SCII, and makes the glyph before it four"
    name = f"U+{ord(character):04X}"
    name = f"'{character}' ({name})" if character.isprintable() else name
    if character + p8scii.SELECTOR in p8scii.SPELLINGS:
        return f"{name} is not P8SCII without the emoji selector (U+FE0F) after it"
    garbled = p8scii.printable(p8scii.encode(character))
    return f"{name} is not P8SCII, and is read as '{garbled}'"
