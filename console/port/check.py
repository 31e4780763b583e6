"""Everything that can be told of a cart without running it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from console.api.library import global_names
from console.cartridge.cart import Cart
from console.cartridge.compress import compress
from console.cartridge.source_map import SourceMap
from console.lua.compiler import syntax, token_count
from console.lua.compiler.parser import parse_tokens
from console.lua.compiler.statements import compile_tree
from console.lua.compiler.tokens import Token, scan
from console.lua.faults import LuaSyntaxError, printable
from console.port import doubtful_code, sizes, spelling
from console.port.findings import Finding, Problem, placed
from console.port.limits import LIMITS, UNITS, Size
from console.port.names import Uses, check_names
from console.port.near_misses import check_near_misses
from console.port.references import Reference, check_includes, references
from console.port.shared_memory import check_shared_memory


@dataclass
class Report:
    size: Size
    problems: list[Problem]
    tabs: list[sizes.Share]
    files: list[sizes.Share]
    functions: list[sizes.Share]
    references: list[Reference]  # to other carts


def check(cart: Cart, source: SourceMap, compressed: bool = True) -> Report:
    """Without `compressed`, which takes most of the time, that size is given as 0."""
    tokens, chunk, findings = _read(source.code)
    counted = list(token_count.counted(tokens))
    size = Size(len(counted), len(source.code), len(compress(source.code)) if compressed else 0)
    findings += _check_limits(source.code, counted, size)
    findings += spelling.check_characters(source)
    findings += spelling.check_numbers(tokens)
    findings += spelling.check_divisions(source.code, tokens)
    findings += doubtful_code.check_joins(source.code, tokens)
    findings += _check_tree(chunk, cart) if chunk else []
    return Report(
        size=size,
        problems=[*check_includes(cart, source.files[0]), *placed(findings, source)],
        tabs=sizes.by_tab(source, counted),
        files=sizes.by_file(source, counted),
        functions=sizes.by_function(source, counted, tokens, chunk) if chunk else [],
        references=list(references(chunk)) if chunk else [],
    )


def _check_tree(chunk: syntax.Function, cart: Cart) -> Iterator[Finding]:
    uses = Uses(chunk)
    yield from check_names(uses, global_names())
    yield from check_near_misses(uses)
    yield from check_shared_memory(chunk, cart.rom)
    yield from doubtful_code.check_returns(chunk)
    yield from doubtful_code.check_locals(chunk)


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


def _check_limits(code: bytes, counted: Sequence[Token], size: Size) -> Iterator[Finding]:
    """A limit is reported on the line that passes it."""
    for name, excess in size.over().items():
        limit = LIMITS[name]
        message = f"{limit + excess:,} {UNITS[name]}: {excess:,} over the limit of {limit:,}"
        if name == "compressed":
            yield Finding(0, "error", "limit", f"{message} for .p8.png and .p8.rom")
        else:
            line = counted[limit].line if name == "tokens" else code.count(b"\n", 0, limit) + 1
            yield Finding(line, "error", "limit", message)
