"""Compiled code as plain data: what the compiler makes, the cache keeps and a state carries."""

from typing import NamedTuple

from console.cartridge.source_map import SourceMap

ENVIRONMENT = "_ENV"
GAME_LOOP = "(game loop)"  # the name of the one function that the compiler adds to a cart

# Where a chunk came from.
CART = "cart"
BIOS = "bios"
PROMPT = "prompt"


class Local(NamedTuple):
    """A variable is in its register from instruction `start` of its function to before `end`."""

    name: str
    register: int
    start: int
    end: int


class Prototype(NamedTuple):
    """A function. In `words`, a string or a built-in is a kind and a place in `Chunk.strings`."""

    name: str
    line: int
    parameters: int
    registers: int
    closure_weight: int  # the bytes of one closure on the console
    captures: list[int]  # a register of the enclosing function, or ~n for its capture n
    capture_names: list[str]
    locals: list[Local]
    words: list[int]
    lines: list[int]
    hints: list[str]  # for errors: what each instruction's operands are called, tab between


class Chunk(NamedTuple):
    """The last prototype is the chunk itself."""

    prototypes: list[Prototype]
    strings: list[str]
    opcodes: list[str]  # the name of each opcode that `words` uses, by number
    weight: int  # the bytes of the code on the console


class Linked(NamedTuple):
    """A chunk in a program. Only a cart's has a source."""

    origin: str
    chunk: Chunk
    source: SourceMap | None
