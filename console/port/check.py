"""Everything that can be told of a cart without running it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from console.api.library import global_names
from console.cartridge.cart import MAX_CHARACTERS, MAX_COMPRESSED, MAX_TOKENS, Cart
from console.cartridge.compress import compress
from console.cartridge.includes import Source
from console.lua.compiler import syntax, token_count
from console.lua.compiler.parser import parse_tokens
from console.lua.compiler.statements import compile_tree
from console.lua.compiler.tokens import Token, scan
from console.lua.faults import LuaSyntaxError, printable
from console.port import sizes, spelling
from console.port.findings import Finding, Severity
from console.port.names import check_names
from console.port.shared_memory import check_shared_memory


class Problem(NamedTuple):
    """`line` is 0 for a problem of the whole file."""

    file: str
    line: int
    severity: Severity
    kind: str
    message: str


@dataclass
class Report:
    tokens: int
    chars: int
    compressed: int
    problems: list[Problem]
    tabs: list[sizes.Share]
    files: list[sizes.Share]
    functions: list[sizes.Share]


def check(cart: Cart, source: Source) -> Report:
    tokens, chunk, findings = _read(source.code)
    counted = list(token_count.counted(tokens))
    compressed = len(compress(source.code))
    findings += _check_limits(source.code, counted, compressed)
    findings += spelling.check_characters(source)
    findings += spelling.check_numbers(tokens)
    findings += spelling.check_divisions(source.code, tokens)
    if chunk:
        findings += check_names(chunk, set(global_names()))
        findings += check_shared_memory(chunk, cart.rom)
    return Report(
        tokens=len(counted),
        chars=len(source.code),
        compressed=compressed,
        problems=[_placed(finding, source) for finding in sorted(set(findings))],
        tabs=sizes.by_tab(source, counted),
        files=sizes.by_file(source, counted),
        functions=sizes.by_function(source, counted, tokens, chunk) if chunk else [],
    )


def _read(code: bytes) -> tuple[list[Token], syntax.Function | None, list[Finding]]:
    """As much as can be had before the first syntax error."""
    tokens = None
    try:
        tokens = scan(code)
        chunk = parse_tokens(tokens)
        compile_tree(chunk)  # for Lua's limit on registers
        return tokens, chunk, []
    except LuaSyntaxError as error:
        finding = Finding(error.line, "error", "syntax", printable(error.message))
        return scan(code[: error.offset]) if tokens is None else tokens, None, [finding]


def _check_limits(code: bytes, counted: Sequence[Token], compressed: int) -> Iterator[Finding]:
    """A limit is reported on the line that passes it."""
    if len(counted) > MAX_TOKENS:
        yield _over(counted[MAX_TOKENS].line, len(counted), MAX_TOKENS, "tokens")
    if len(code) > MAX_CHARACTERS:
        yield _over(
            code.count(b"\n", 0, MAX_CHARACTERS) + 1, len(code), MAX_CHARACTERS, "characters"
        )
    if compressed > MAX_COMPRESSED:
        yield _over(0, compressed, MAX_COMPRESSED, "bytes compressed", " for .p8.png and .p8.rom")


def _over(line: int, size: int, limit: int, unit: str, scope: str = "") -> Finding:
    message = f"{size:,} {unit}: {size - limit:,} over the limit of {limit:,}{scope}"
    return Finding(line, "error", "limit", message)


def _placed(finding: Finding, source: Source) -> Problem:
    file, line = source.locate(finding.line) if finding.line else (str(source.files[0]), 0)
    return Problem(file, line, finding.severity, finding.kind, finding.message)
