"""Compiled code as plain data: what the compiler makes, the cache keeps and a state carries."""

from typing import NamedTuple

from console.hardware.saved import Saved, State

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

    def state(self) -> State:
        prototypes: list[State] = [
            prototype._asdict() | {"locals": [local._asdict() for local in prototype.locals]}
            for prototype in self.prototypes
        ]
        return self._asdict() | {"prototypes": prototypes}


def restore_chunk(saved: Saved) -> Chunk:
    prototypes = [_restore_prototype(part) for part in saved.parts("prototypes")]
    if not prototypes:
        raise saved.damaged("prototypes")
    weight = saved.integer("weight", 0, 1 << 30)
    return Chunk(prototypes, saved.texts("strings"), saved.texts("opcodes"), weight)


def _restore_prototype(saved: Saved) -> Prototype:
    lines = saved.integers("lines")
    return Prototype(
        saved.text("name"),
        saved.integer("line"),
        saved.integer("parameters", 0, 4096),
        saved.integer("registers", 0, 4096),
        saved.integer("closure_weight", 16, 1 << 16),
        saved.integers("captures"),
        saved.texts("capture_names"),
        [
            Local(part.text("name"), *(part.integer(field, 0) for field in Local._fields[1:]))
            for part in saved.parts("locals")
        ],
        saved.integers("words", 2 * len(lines), -(1 << 63), (1 << 63) - 1),
        lines,
        saved.texts("hints"),
    )
