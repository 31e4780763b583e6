"""The code that a VM holds: its chunks, linked into one run of words."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from console.cartridge.source_map import SourceMap
from console.errors import StateError
from console.lua import opcodes as op
from console.lua.chunk import GAME_LOOP, Chunk, Linked, Prototype
from console.lua.faults import BYTEWISE
from console.lua.values import HANDLE, NATIVE, NIL, STRING, kind_of, reference
from console.lua.vm.heap import Heap
from console.lua.vm.objects import Routine

OPCODE_NAMES: Final = [name for name in vars(op) if name.isupper()][-op.EXIT - 1 :]
assert [getattr(op, name) for name in OPCODE_NAMES] == list(range(len(OPCODE_NAMES)))

# Every thread starts here: it calls its function, and exits.
_START: Final = [
    op.CALL | 2 << op.COST_SHIFT | op.OPEN << op.B_SHIFT | op.OPEN << op.C_SHIFT, 0,
    op.EXIT, 0,
]  # fmt: skip
_TRANSFERS: Final = (op.CALL, op.TAIL_CALL, op.EACH_CALL, op.RETURN)


@final
class Program:
    def __init__(self, heap: Heap, natives: list[str]) -> None:
        self.heap = heap
        self.natives = natives
        self.code = vec[i64](_START)
        self.routines = vec[Routine]()
        self.chunks: list[Linked] = []
        self.constants = vec[i64]()  # the strings in the code, for the collector
        self._constants_before: list[int] = []  # each chunk
        self.weight: i64 = 0

    def clear(self) -> None:
        self.code, self.routines, self.chunks, self.weight = vec[i64](_START), vec[Routine](), [], 0
        self.constants, self._constants_before = vec[i64](), []

    def native(self, name: str) -> i64:
        if name not in self.natives:
            return NIL
        number = self.natives.index(name)
        return reference(NATIVE, number, number)

    def link(self, origin: str, chunk: Chunk, source: SourceMap | None = None) -> Routine:
        """Add a chunk, and return its main function."""
        if not set(chunk.opcodes) <= set(OPCODE_NAMES):
            raise StateError("the state holds instructions of a newer GATE-8")
        opcodes = [OPCODE_NAMES.index(name) for name in chunk.opcodes]
        first, start = i64(len(self.routines)), i64(len(self.code))
        for prototype in chunk.prototypes:
            shown = None if prototype.name == GAME_LOOP else source  # hidden, as the BIOS is
            routine = Routine(prototype, origin, shown, len(self.routines), len(self.code))
            self.routines = append(self.routines, routine)
            self._link_words(prototype, chunk.strings, opcodes, first)
        self._note_constants(start)
        self.chunks.append(Linked(origin, chunk, source))
        self.weight += chunk.weight
        return self.routines[-1]

    def unlink_last(self) -> None:
        """Take back a chunk that has left no closure behind."""
        chunk = self.chunks.pop().chunk
        first = len(self.routines) - len(chunk.prototypes)
        self.code = self.code[: self.routines[first].entry]
        self.routines = self.routines[:first]
        self.constants = self.constants[: self._constants_before.pop()]
        self.weight -= chunk.weight

    def _note_constants(self, start: i64) -> None:
        self._constants_before.append(len(self.constants))
        seen: set[int] = set()
        for position in range(start + 1, i64(len(self.code)), op.WIDTH):
            k = self.code[position]
            if kind_of(k) == STRING and k & HANDLE not in seen:
                seen.add(k & HANDLE)
                self.constants = append(self.constants, k)

    def _link_words(
        self, prototype: Prototype, strings: list[str], opcodes: list[int], first: i64
    ) -> None:
        words = prototype.words
        for position in range(0, len(words), op.WIDTH):
            word, k = i64(words[position]), i64(words[position + 1])
            opcode = i64(opcodes[word & 0xFF])
            if word >> op.COST_SHIFT & 0xFF == 0 and (word < 0 or opcode in _TRANSFERS):
                raise StateError("the state is damaged: its code could loop at no cost")
            if opcode == op.CLOSURE:
                word += first << op.C_SHIFT
            if kind_of(k) == STRING:
                k = self.heap.string(strings[k & HANDLE].encode(BYTEWISE))
            elif kind_of(k) == NATIVE:
                k = self.native(strings[k & HANDLE])
            self.code = append(append(self.code, word & ~0xFF | opcode), k)
