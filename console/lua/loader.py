"""Compiled code from the cache, where it can be had: then lark is not even imported."""

import functools
import json
from pathlib import Path
from typing import NamedTuple

from console.host.cache import cached
from console.lua.chunk import Chunk, Local, Prototype


class Compiled(NamedTuple):
    chunk: Chunk
    tokens: int


@functools.lru_cache(maxsize=8)
def compile_cached(code: bytes) -> Compiled:
    """Raises `LuaSyntaxError`."""

    def make() -> bytes:
        from console.lua.compiler.parser import parse_counted, paused_collector
        from console.lua.compiler.statements import compile_tree

        with paused_collector():
            tree, tokens = parse_counted(code)
            return json.dumps(Compiled(compile_tree(tree), tokens)).encode()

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
