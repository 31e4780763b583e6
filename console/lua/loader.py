"""Compiled code from the cache, where it can be had: then lark is not even imported."""

import functools
import json
from array import array
from pathlib import Path
from typing import Any, NamedTuple

from console.errors import StateError
from console.lua.chunk import CART, Chunk, Local, Prototype
from console.lua.opcodes import WIDTH
from console.lua.vm.heap import Heap
from console.lua.vm.program import Program


class Compiled(NamedTuple):
    chunk: Chunk
    tokens: int


@functools.lru_cache(maxsize=8)
def compile_cached(code: bytes, is_cart: bool = True) -> Compiled:
    """Raises `LuaSyntaxError`."""
    from console.host.cache import cached  # a web page has no cache folder

    def make() -> bytes:
        from console.lua.compiler.game_loop import with_game_loop
        from console.lua.compiler.parser import parse_counted, paused_collector
        from console.lua.compiler.statements import compile_tree

        with paused_collector():
            tree, tokens = parse_counted(code)
            tree = with_game_loop(tree) if is_cart else tree
            return json.dumps(Compiled(compile_tree(tree), tokens)).encode()

    return cached(_compiler_stamp() + bytes([is_cart]) + code, make, _read)


def _read(entry: bytes) -> Compiled:
    """Raises `ValueError` unless it has the shape of a chunk, and links."""
    try:
        plain, tokens = json.loads(entry)
        chunk = chunk_from_plain(plain)
        _check_types([tokens, chunk.weight], chunk.strings)
        Program(Heap(), []).link(CART, chunk)
    except (TypeError, LookupError, OverflowError, RecursionError, StateError) as error:
        raise ValueError(error) from None
    return Compiled(chunk, tokens)


def chunk_from_plain(plain: list[Any]) -> Chunk:
    """A chunk that has been through JSON."""
    functions, strings, opcodes, weight = plain
    return Chunk(list(map(_prototype, functions)), strings, opcodes, weight)


def _prototype(fields: list[Any]) -> Prototype:
    made = Prototype(*fields)
    numbers = [made.line, made.parameters, made.registers, made.closure_weight]
    _check_types(
        numbers + made.captures + made.lines, [made.name, *made.capture_names, *made.hints]
    )
    for name, *places in made.locals:
        _check_types(places, [name])
    array("q", made.words)  # linking would refuse a fraction only when compiled
    if len(made.words) != WIDTH * len(made.lines):
        raise ValueError("each instruction has a line")
    return made._replace(locals=[Local(*local) for local in made.locals])


def _check_types(numbers: list[int], texts: list[str]) -> None:
    """Both raise at anything else, and far sooner than a loop would have looked."""
    array("i", numbers)
    "".join(texts)


@functools.cache
def _compiler_stamp() -> bytes:
    """Changes whenever the compiler or a cost may have."""
    package = Path(__file__).parents[1]
    files = [
        *package.glob("lua/*.py"),
        *package.glob("lua/compiler/*.*"),
        package / "hardware/costs.py",
    ]
    return repr(sorted(file.stat().st_mtime_ns for file in files)).encode()
