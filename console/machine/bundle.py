"""Carts with their bytecode, as one run of bytes: what a machine needs to play with no compiler.

A bundle is read only by the GATE-8 that packed it, in the same web page, so it has no version.
It holds each cart's `path` and the names in its source map: give it none that must stay private.
"""

import json
from collections.abc import Sequence
from pathlib import Path

from console.api import library
from console.cartridge.cart import Cart
from console.cartridge.loaded_cart import LoadedCart
from console.cartridge.source_map import SourceMap, Stretch
from console.lua.faults import BYTEWISE
from console.lua.loader import Compiled, chunk_from_plain, compile_cached
from console.machine.compiling import Compiler, compile_source


def pack(carts: Sequence[LoadedCart]) -> bytes:
    """Raises `CartError` for a cart that does not compile, or is over a limit."""
    entries = [
        {
            "path": cart.path.as_posix(),
            "rom": cart.rom.hex(),
            "version": cart.cart.version,
            "code": cart.source.code.decode(BYTEWISE),
            "stretches": [stretch[:3] for stretch in cart.source.stretches],
            "chunk": compile_source(cart.source, limits=True),
            "tokens": compile_cached(cart.source.code).tokens,
        }
        for cart in carts
    ]
    return json.dumps({"bios": library.bios(), "carts": entries}, separators=(",", ":")).encode()


def unpack(data: bytes) -> tuple[list[LoadedCart], Compiler]:
    """The carts, in their order, and a compiler that knows only them."""
    fields = json.loads(data)
    carts, compiled, bios = [], {}, chunk_from_plain(fields["bios"])
    for entry in fields["carts"]:
        code = entry["code"].encode(BYTEWISE)
        cart = Cart(bytes.fromhex(entry["rom"]), code, version=entry["version"])
        source = SourceMap(code, tuple(Stretch(*stretch) for stretch in entry["stretches"]))
        carts.append(LoadedCart(Path(entry["path"]), cart, source))
        compiled[code] = Compiled(chunk_from_plain(entry["chunk"]), entry["tokens"])
    return carts, Compiler(lambda: bios, compiled.__getitem__)
