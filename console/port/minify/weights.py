"""Where the compressed bytes of a minified cart go."""

from collections.abc import Iterator

from console.cartridge.compress import compress
from console.cartridge.includes import Source
from console.lua.compiler.tokens import Token, scan, string_value
from console.lua.faults import BYTEWISE, printable

_LISTED = 5
_LONG = 80  # characters


def by_kind(code: bytes, source: Source) -> Iterator[tuple[str, int]]:
    """Minifying leaves strings as they are, so each long one is found again in the source."""
    strings = [token for token in scan(code) if token.kind == "string"]
    whole, rest = len(compress(code)), len(compress(_without(code, strings)))
    yield "code", rest
    yield "strings", max(whole - rest, 0)
    kept = {_value(token) for token in strings}
    long = [token for token in scan(source.code) if token.kind == "string" and _is_long(token)]
    long = [token for token in long if _value(token) in kept]
    for token in sorted(long, key=lambda token: -len(token.text))[:_LISTED]:
        file, line = source.locate(token.line)
        size = len(compress(token.text.encode(BYTEWISE)))
        yield f"  {file}:{line}, by itself: {printable(token.text[:24])}...", size


def _is_long(token: Token) -> bool:
    return len(token.text) >= _LONG


def _value(token: Token) -> bytes:
    return string_value(token.text, token.line)


def _without(code: bytes, strings: list[Token]) -> bytes:
    starts = [0, *(token.offset + len(token.text) for token in strings)]
    ends = [*(token.offset for token in strings), len(code)]
    return b'""'.join(code[start:end] for start, end in zip(starts, ends, strict=True))
