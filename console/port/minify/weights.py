"""Where the compressed bytes of a minified cart go."""

from collections.abc import Iterator

from console.cartridge.cart import Cart
from console.cartridge.compress import compress
from console.cartridge.source_map import SourceMap
from console.lua.compiler.tokens import Token, scan, string_value
from console.lua.faults import BYTEWISE

_LISTED = 5
_LONG = 80  # characters


def where_bytes_go(minified: Cart, source: SourceMap) -> Iterator[tuple[str, int]]:
    """Minifying leaves strings as they are, so each long one is found again in the source."""
    strings = _strings(minified.code)
    rest = len(compress(_without(minified.code, strings)))
    yield "code", rest
    yield "strings", max(len(minified.packed) - rest, 0)
    kept = set(map(_value, strings))
    long = [
        each for each in _strings(source.code) if len(each.text) >= _LONG and _value(each) in kept
    ]
    longest = sorted(long, key=lambda token: -len(token.text))[:_LISTED]
    sizes = {token: len(compress(token.text.encode(BYTEWISE))) for token in longest}
    for token in sorted(sizes, key=lambda token: -sizes[token]):
        file, line = source.locate(token.line)
        yield f"the string at {file}:{line}, by itself", sizes[token]


def _strings(code: bytes) -> list[Token]:
    return [token for token in scan(code) if token.kind == "string"]


def _value(token: Token) -> bytes:
    return string_value(token.text, token.line)


def _without(code: bytes, strings: list[Token]) -> bytes:
    starts = [0, *(token.offset + len(token.text) for token in strings)]
    ends = [*(token.offset for token in strings), len(code)]
    return b'""'.join(code[start:end] for start, end in zip(starts, ends, strict=True))
