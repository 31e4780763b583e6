"""Compiling a cart within the console's limits, and reporting its errors by file and line."""

import itertools
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from console.api import library
from console.cartridge.cart import MAX_CHARACTERS, MAX_TOKENS
from console.cartridge.source_map import SourceMap
from console.errors import CartError
from console.lua.chunk import Chunk
from console.lua.faults import BYTEWISE, LONGEST_TEXT, LuaError, LuaSyntaxError, printable
from console.lua.loader import Compiled, compile_cached
from console.lua.vm.core import Vm
from console.lua.vm.frames import frames

if TYPE_CHECKING:
    from console.lua.compiler.syntax import Function

_LONGEST_BACKTRACE = 20
T = TypeVar("T")


class Compiler(NamedTuple):
    """Where a machine gets bytecode. A web page's has it all ready made: see `bundle`."""

    bios: Callable[[], Chunk] = library.bios
    compile: Callable[[bytes], Compiled] = compile_cached


USUAL_COMPILER = Compiler()


def compile_source(source: SourceMap, limits: bool, compiler: Compiler = USUAL_COMPILER) -> Chunk:
    """Raises `CartError`, as `parse_source` and `compile_parsed` do."""
    return _checked(source, compiler.compile, limits)


def parse_source(source: SourceMap, limits: bool) -> "Function":
    from console.lua.compiler.parser import parse_counted

    return _checked(source, parse_counted, limits)


def compile_parsed(source: SourceMap, tree: "Function") -> tuple[Chunk, list["Function"]]:
    from console.lua.compiler.statements import compile_functions

    return _checked(source, lambda code: (compile_functions(tree), 0), limits=False)


def _checked(source: SourceMap, read: Callable[[bytes], tuple[T, int]], limits: bool) -> T:
    """`read` gives the tokens too. As on the console, a limit comes before a syntax error."""

    def check_limit(count: int, limit: int, what: str) -> None:
        if limits and count > limit:
            message = f"program too large: {count} / {limit} {what} (--no-limits runs it anyway)"
            raise CartError(message, source.locate(1).file)

    check_limit(len(source.code), MAX_CHARACTERS, "characters")
    try:
        result, tokens = read(source.code)
    except LuaSyntaxError as error:
        check_limit(error.tokens, MAX_TOKENS, "tokens")
        raise _syntax_error(source, error) from None
    check_limit(tokens, MAX_TOKENS, "tokens")
    return result


def _syntax_error(source: SourceMap, error: LuaSyntaxError) -> CartError:
    file, number = source.locate(error.line)
    line, column = source.text(error.line).decode(BYTEWISE), None
    if error.offset >= 0:
        position = error.offset - source.code.rfind(b"\n", 0, error.offset) - 1
        skipped = max(position - LONGEST_TEXT // 3, 0)
        line, column = line[skipped:], len(printable(line[skipped:position]))
    return CartError(printable(error.message), file, number, printable(line), column)


def runtime_error(source: SourceMap, error: LuaError, vm: Vm) -> CartError:
    """The error that the VM has just raised, with its place and backtrace."""
    stack = list(itertools.islice(frames(vm), _LONGEST_BACKTRACE + 1))
    if not stack:
        return CartError(printable(error.message), source.locate(1).file)
    places = [frame.place_in(source) for frame in stack]
    backtrace = [f"{places[n]}: in {printable(frame.title)}" for n, frame in enumerate(stack)]
    if len(stack) > _LONGEST_BACKTRACE:
        backtrace[-1] = "..."
    file, number = places[0]
    line = printable(stack[0].source.text(stack[0].line).decode(BYTEWISE))
    return CartError(printable(error.message), file, number, line, None, tuple(backtrace))
