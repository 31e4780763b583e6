"""The carts that a state carries, and whether they are versions of the cart that is playing.

A state plays on in the code that it was saved with. Where today's cart has the same code, today's
stands in, so that the debugger and the editors see its files.
"""

import hashlib
import posixpath
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from console.api import library
from console.cartridge.cart import Cart
from console.cartridge.decompress import APPENDED
from console.cartridge.loaded_cart import LoadedCart
from console.cartridge.source_map import SourceMap
from console.errors import CartError, FileError, StateError, harmless
from console.hardware import p8scii
from console.host.protocol import Host
from console.lua.chunk import Chunk
from console.lua.faults import BYTEWISE
from console.machine.state import layout
from console.machine.state.kinds import ByReference, Plain, Record, load, save

_COMMENT = re.compile(r"--[^\n]*")
_WORD = re.compile(r"\b[A-Za-z_]\w*", re.ASCII)
_IN_EVERY_CART = frozenset(
    "and break do else elseif end false for function goto if in local nil not or repeat return "  # noqa: SIM905
    "then true until while self _ENV _init _update _update60 _draw main chunk".split()
)
_FEWEST_WORDS = 10  # that two carts of different names must share


class SavedCart(NamedTuple):
    """See `layout.CART`."""

    name: bytes | None
    file: str
    fingerprint: str
    rom: bytes | None
    source: SourceMap | None


_SAVED_CART = Record(SavedCart, layout.CART)


def kept(cart: LoadedCart, first: LoadedCart, host: Host) -> ByReference:
    """A cart as a snapshot holds it. `first` is the cart that the run began with."""

    def spell() -> Plain:
        name = None if cart.path == first.path else host.name_of(cart.path)
        source = None if cart.lost_code_fingerprint else cart.source
        file = harmless(cart.path.name) if source else ""
        return save(_SAVED_CART, SavedCart(name, file, cart.fingerprint, cart.rom, source))

    return ByReference(cart, spell)


def read(plain: Plain) -> SavedCart:
    saved: SavedCart = load(_SAVED_CART, plain, "cart")
    return saved


def todays_version(saved: SavedCart, first: LoadedCart, host: Host) -> LoadedCart | None:
    try:
        return first if saved.name is None else host.load_cart(saved.name)
    except (FileError, CartError, OSError):
        return None


def to_play(saved: SavedCart, first: LoadedCart, host: Host, rom: bytes) -> LoadedCart:
    """Today's cart if its code is the same, or else the state's own, under today's name."""
    today = todays_version(saved, first, host)
    if today and has_fingerprint(today, saved.fingerprint):
        return today
    name = harmless(p8scii.decode(posixpath.basename(saved.name or b"")))
    path = today.path if today else first.path.parent / Path(name).name
    source = replace(saved.source or SourceMap.of_one_file(b"", path), files=(path,))
    lost = "" if saved.source else saved.fingerprint or "unknown"
    return LoadedCart(path, Cart(saved.rom or rom, source.code), source, True, lost)


def has_fingerprint(cart: LoadedCart, fingerprint: str) -> bool:
    """A state of format 1 counted the line that the console appended to an old cart."""
    longer = (hashlib.sha256(cart.source.code + line).hexdigest() for line in APPENDED)
    return fingerprint == cart.fingerprint or fingerprint in longer


def check_related(
    today: LoadedCart,
    first: SavedCart,
    running: SavedCart,
    chunks: Iterable[Chunk],
    ids: Iterable[str],
) -> None:
    """Raise `StateError` unless the state's run began with some version of `today`.

    A cart has no identity but its content. Two count as versions of one if they use the same
    cartdata() id, or if most of the names in their code are the same. `chunks` and `ids` are the
    running cart's bytecode and open ids.
    """
    code = today.source.code.decode(BYTEWISE)
    quoted = {text.lower() for text in re.findall(r"""(?<=["'])[\w-]+(?=["'])""", code)}
    if has_fingerprint(today, first.fingerprint) or not quoted.isdisjoint(ids):
        return
    if first.source:
        related = _share_names(
            first.source.code.decode(BYTEWISE), code, first.file, today.path.name
        )
    elif running.name is None:
        related = _share_names(_names_in(chunks), code, "", today.path.name)
    else:  # an old state holds nothing of the first cart, but today's should load the same one
        related = p8scii.decode(posixpath.basename(running.name)).partition(".")[0] in code
    if not related:
        raise StateError(f"the state is of another cart than {harmless(today.path.name)}")


def _share_names(old_code: str, new_code: str, old_file: str, new_file: str) -> bool:
    """Under one file name, a cart may have grown or shrunk a great deal."""
    old, new = _own_names(old_code), _own_names(new_code)
    shared = len(old & new)
    if old_file.partition(".")[0] == new_file.partition(".")[0]:
        return 2 * shared >= min(len(old), len(new))
    return 2 * shared >= max(len(old), len(new)) and (not old_file or shared >= _FEWEST_WORDS)


def _own_names(code: str) -> set[str]:
    return {*_WORD.findall(_COMMENT.sub("", code))} - _IN_EVERY_CART - library.global_names()


def _names_in(chunks: Iterable[Chunk]) -> str:
    names: list[str] = []
    for chunk in chunks:
        names += chunk.strings
        names += [local.name for function in chunk.prototypes for local in function.locals]
    return "\n".join(names)
