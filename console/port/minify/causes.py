"""The likely reason that a minified cart plays differently."""

import bisect

from console.cartridge.source_map import Place
from console.lua.compiler.tokens import scan
from console.lua.faults import printable
from console.port.minify.levels import Shrinker
from console.port.minify.proof import Proof
from console.port.minify.shrinko import Level

_MEMORY_METERS = ("0", "99")
_CPU_METERS = ("1", "2", "7")


def likely_cause(shrinker: Shrinker, level: Level, proof: Proof) -> str:
    if level.rewrites and (place := _reading(proof, _CPU_METERS)):
        return f"{place} reads the CPU load, and rewriting changes what the code costs"
    if place := _reading(proof, _MEMORY_METERS):
        return f"{place} reads how much memory is in use, and shorter code takes less"
    if level.renames and (name := _name_that_must_stay(shrinker, level, proof)):
        return (
            f"'{name}' was renamed, and the cart makes that name as a string or relies on the "
            f"order of pairs(). This comment keeps it: --$preserve: {name}, *.{name}"
        )
    if level.rewrites:
        return "rewriting changes what the code costs, and so where a slow frame ends"
    return "the cart shows an error's text or a trace(), which has its line numbers"


def _reading(proof: Proof, meters: tuple[str, ...]) -> Place | None:
    """The first stat() of one of these that ran."""
    source = proof.original.source
    tokens = scan(source.code)
    for name, _, number in zip(tokens, tokens[1:], tokens[2:], strict=False):
        place = source.locate(name.line)
        if name.text == "stat" and number.text in meters and proof.coverage.lines[place]:
            return place
    return None


def _name_that_must_stay(shrinker: Shrinker, level: Level, proof: Proof) -> str:
    """Found by halving: with the names before it renamed the cart agrees, and with it too not."""
    names = shrinker.names

    def differs(count: int) -> bool:
        code, _ = shrinker.shrunk(level, keep=names[count:])
        return proof.difference(shrinker.cart_with(code)) is not None

    if differs(0):
        return ""
    return printable(names[bisect.bisect_left(range(1, len(names)), True, key=differs)])
