"""The edits that the build makes to mypyc's C. Each must match, or the build stops."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

# Small and hot, but their error paths make a C compiler think them too large to inline.
INLINED = {
    "fixed": "divide modulo",
    "heap.Heap": "_born metamethod table text",
    "heap.Pool": "take",
    "instructions": "_count _register",
    "memory.Memory": "byte physical set_byte set_word word",
    "native.NativeCall": "charge give given integer number perform table value",
    "operators": "arithmetic function",
    "table": "_is_index",
    "table.Table": "field find_field get in_array item weight",
    "core.Vm": "charge reserve routine_at",
}


class Edit(NamedTuple):
    purpose: str
    pattern: str
    replacement: str


class StaleEditError(Exception):
    """mypyc writes other C than it did, or a function has been renamed."""


def edits() -> Iterator[Edit]:
    # A third of the build time. For a full traceback, run the source: `python -m console`.
    yield Edit("drop C frames from tracebacks", r"^ *CPy_AddTraceback\(.*$", "")
    yield Edit(
        "say that an index is mostly in range",
        r"^( +(\w+) = \(uint64_t\)\S+ < \(uint64_t\)\S+;\n +if \()\2\)",
        r"\1likely(\2))",
    )
    inline = "__forceinline" if os.name == "nt" else "inline __attribute__((always_inline))"
    for owner, names in INLINED.items():
        for name in names.split():
            symbol = f"CPyDef_{owner}.{name}".replace(".", "___")
            yield Edit(f"inline {owner}.{name}", rf"^(?=\w+ \*?{symbol}\(.*{{$)", f"{inline} ")


def edited(text: str) -> str:
    for edit in edits():
        text, found = re.subn(edit.pattern, edit.replacement, text, flags=re.MULTILINE)
        if not found:
            raise StaleEditError(f"c_edits.py: nothing matches the edit to {edit.purpose}")
    return text
