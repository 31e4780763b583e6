"""Sprites 128-255 and map rows 32-63 are the same bytes. Does a cart use them as both?"""

from collections.abc import Iterator

from console.hardware import memory_map
from console.lua.compiler import syntax
from console.lua.values import NIL
from console.port.findings import Finding, is_builtin

# For each function: the argument that says where, the one that says how far, and what is too far.
_AS_SPRITES = {
    "spr": (0, None, 128),
    "sspr": (1, 3, 64),
    "sget": (1, None, 64),
    "sset": (1, None, 64),
}
_AS_MAP = {"map": (1, 5, 32), "mapdraw": (1, 5, 32), "mget": (1, None, 32), "mset": (1, None, 32)}
_MOVED_BY = (memory_map.SPRITES_PAGE, memory_map.MAP_PAGE)


def check_shared_memory(chunk: syntax.Function, rom: bytes) -> Iterator[Finding]:
    """Only constants and the bounds of `for` loops are followed, so this can miss a use."""
    as_sprites: list[syntax.Call] = []
    as_map: list[syntax.Call] = []
    counters: dict[syntax.Variable, int] = {}
    for node in syntax.nodes(chunk.body):
        match node:
            case syntax.NumericFor():
                counters[node.variable] = max(_highest(end, counters) for end in node.values[:2])
            case syntax.Call(callee=syntax.Name() as callee, method=None) if is_builtin(callee):
                values = [_highest(argument, counters) for argument in node.arguments]
                if callee.name.startswith("poke") and values and values[0] in _MOVED_BY:
                    return
                for table, calls in ((_AS_SPRITES, as_sprites), (_AS_MAP, as_map)):
                    if callee.name in table and _reaches(values, *table[callee.name]):
                        calls.append(node)
    on_the_map = max(rom[memory_map.MAP : memory_map.FLAGS]) >= 128
    if as_map and (as_sprites or on_the_map):
        user = "the code draws" if as_sprites else "the map's upper half holds"
        message = f"this uses map rows 32-63, and {user} sprites 128-255: they share their memory"
        yield Finding(as_map[0].line, "warning", "shared-memory", message)


def _highest(node: syntax.Expression, counters: dict[syntax.Variable, int]) -> int:
    """The most that an argument is known to be, or 0."""
    match node:
        case syntax.Constant(value=int(raw)) if raw < NIL:
            return raw >> 16
        case syntax.Name(is_global=False):
            return counters.get(node.variable, 0)
    return 0


def _reaches(values: list[int], where: int, extent: int | None, boundary: int) -> bool:
    start = values[where] if where < len(values) else 0
    size = values[extent] if extent is not None and extent < len(values) else 1
    return start < 2 * boundary and start + max(size, 1) > boundary
