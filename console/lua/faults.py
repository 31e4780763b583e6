"""How Lua code fails. The machine turns these into a `CartError` with file and source."""

from typing import Final

from console.hardware import p8scii

# Names and messages are P8SCII, held as Latin-1 text: one character for each byte.
BYTEWISE: Final = "latin-1"
LONGEST_TEXT = 300


def printable(text: str) -> str:
    """A name or message of the VM's in Unicode, cut short and safe for a terminal."""
    lines = text[: 10 * LONGEST_TEXT].encode(BYTEWISE, "replace").replace(b"\t", b" ").split(b"\n")
    return "\n".join(p8scii.printable(line[:LONGEST_TEXT]) for line in lines)


class LuaSyntaxError(Exception):
    """`line` counts from 1 in the code as compiled; `offset` is a byte position in it, or -1."""

    def __init__(self, message: str, line: int, offset: int = -1) -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.offset = offset
        self.tokens = 0  # in the whole code, where they could be counted


class LuaError(Exception):
    """A runtime error. Inside a coroutine it ends only that, unless it is `fatal`."""

    def __init__(self, message: str, fatal: bool = False) -> None:
        super().__init__(message)
        self.message = message
        self.fatal = fatal


def out_of_memory() -> LuaError:
    return LuaError("out of memory", fatal=True)
