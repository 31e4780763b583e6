"""What a cart's comments tell the editors: `-- @flag 0 solid`, `-- @shared map`, `-- @play ...`."""

import functools
import re
from typing import NamedTuple

from console.hardware import p8scii
from console.workshop.grids import MAP, SPRITES, Grid

_REMARK = re.compile(rb"--[ \t]*@(flag[ \t]+([0-7])|shared|play)[ \t]+([^\n]+)")


class Remarks(NamedTuple):
    flag_names: dict[int, str]
    shared: Grid | None  # what the shared half is used as
    play: str  # Lua that takes the game to the map's cell `tx`, `ty`


@functools.lru_cache(maxsize=2)
def remarks(code: bytes) -> Remarks:
    names, others = {}, {}
    for kind, flag, text in _REMARK.findall(code):
        if flag:
            names[int(flag)] = p8scii.printable(text.strip())
        else:
            others[kind] = p8scii.decode(text.strip())
    shared = {grid.name: grid for grid in (MAP, SPRITES)}.get(others.get(b"shared", ""))
    return Remarks(names, shared, others.get(b"play", ""))
