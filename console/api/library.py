"""Everything that a cart finds defined, and putting it into a new VM."""

import functools
import importlib
from pathlib import Path

from console.api.call import BUILTINS
from console.lua.chunk import Chunk
from console.lua.loader import compile_cached
from console.lua.vm.core import Vm

# In the order of the reference page. The last gives other names to some of the rest.
_TOPICS = (
    "loop", "drawing", "printing", "sprites", "draw_state", "sound", "maths", "tables", "strings",
    "coroutines", "ram", "system", "faults", "status", "files", "commands", "internals",
)  # fmt: skip
for _topic in _TOPICS:
    importlib.import_module(f"console.api.{_topic}")

_FROM_THE_BIOS = ("foreach",)
_MENU_TABLE = "_pausemenu"

# The glyphs from 128 up are names: six for the buttons, and the rest for transparent patterns.
_BUTTON_GLYPHS = {139: 0, 145: 1, 148: 2, 131: 3, 142: 4, 151: 5}
_PATTERN_GLYPHS = {
    128: 0x0000, 129: 0x5A5A, 130: 0x511F, 132: 0x7D7D, 133: 0xB81D, 134: 0xF99F, 135: 0x51BF,
    136: 0xB5BF, 137: 0x999F, 138: 0xB11F, 140: 0xA0E0, 141: 0x9B3F, 143: 0xB1BF, 144: 0xF5FF,
    146: 0xB15F, 147: 0x1B1F, 149: 0xF5BF, 150: 0x7ADF, 152: 0x0F0F, 153: 0x5555,
}  # fmt: skip
_CONSTANTS = {chr(glyph): button << 16 for glyph, button in _BUTTON_GLYPHS.items()} | {
    chr(glyph): ((pattern ^ 0x8000) - 0x8000) << 16 | 0x8000
    for glyph, pattern in _PATTERN_GLYPHS.items()
}


def native_names() -> list[str]:
    return sorted(BUILTINS)


def global_names() -> frozenset[str]:
    """As Latin-1 text, like the names of the syntax tree."""
    visible = [name for name, declared in BUILTINS.items() if not declared.hidden]
    return frozenset([*visible, *_FROM_THE_BIOS, _MENU_TABLE, *_CONSTANTS])


@functools.cache
def bios() -> Chunk:
    return compile_cached(Path(__file__).with_name("bios.lua").read_bytes(), is_cart=False).chunk


def install(vm: Vm) -> None:
    """Define the built-ins and the constants. Running the BIOS adds the rest."""
    heap = vm.heap
    names, registry = heap.table(vm.globals), heap.table(vm.registry)
    for name in vm.program.natives:
        key, function = heap.string(name.encode()), vm.program.native(name)
        heap.put(registry, key, function)
        if not BUILTINS[name].hidden:
            heap.put(names, key, function)
    heap.put(names, heap.string(_MENU_TABLE.encode()), heap.new_table(0, 0))
    for glyph, value in _CONSTANTS.items():
        heap.put(names, heap.known[ord(glyph)], value)
