"""A cart with its includes, as one value: all that the machine needs to run it."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from console.cartridge.cart import Cart
from console.cartridge.source_map import SourceMap


@dataclass(frozen=True)
class LoadedCart:
    """`path` is the cart's name, to its host and in messages. The machine never opens it."""

    path: Path
    cart: Cart
    source: SourceMap
    is_from_state: bool = False  # an earlier version than its files hold
    # States of formats 1 and 2 hold a cart's bytecode and its fingerprint, but not its code.
    lost_code_fingerprint: str = ""

    @classmethod
    def without_includes(cls, path: Path, cart: Cart) -> "LoadedCart":
        return cls(path, cart, SourceMap.of_one_file(cart.code, path))

    @property
    def rom(self) -> bytes:
        return self.cart.rom

    @cached_property
    def fingerprint(self) -> str:
        """Identifies this version of the code. The data is left out, since cstore() changes it."""
        return self.lost_code_fingerprint or hashlib.sha256(self.source.code.rstrip()).hexdigest()
