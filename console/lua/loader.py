"""Compiled code from the cache, where it can be had: then lark is not even imported."""

import functools
import gc
import json
from pathlib import Path
from typing import NamedTuple

from console.host.cache import cached
from console.lua.chunk import Chunk, Local, Prototype
from console.lua.faults import LuaSyntaxError


class Compiled(NamedTuple):
    chunk: Chunk
    tokens: int


@functools.lru_cache(maxsize=8)
def compile_cached(code: bytes) -> Compiled:
    """Raises `LuaSyntaxError`."""

    def make() -> bytes:
        from console.lua.compiler.parser import parse_tokens
        from console.lua.compiler.statements import compile_tree
        from console.lua.compiler.token_count import count_tokens
        from console.lua.compiler.tokens import scan

        tokens = scan(code)
        collecting = gc.isenabled()
        gc.disable()  # a tree is all new objects and no garbage; looking costs a fifth of the time
        try:
            chunk = compile_tree(parse_tokens(tokens))
        except LuaSyntaxError as error:
            error.tokens = count_tokens(tokens)
            raise
        finally:
            if collecting:
                gc.enable()
        return json.dumps(Compiled(chunk, count_tokens(tokens))).encode()

    (functions, *rest), count = json.loads(cached(_compiler_stamp() + code, make))
    prototypes = [
        each._replace(locals=[Local(*local) for local in each.locals])
        for each in map(Prototype._make, functions)
    ]
    return Compiled(Chunk(prototypes, *rest), count)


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
