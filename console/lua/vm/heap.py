"""Where strings, tables, closures, cells and threads live, and what they weigh on the console."""

from typing import Final, final

from librt.strings import BytesWriter
from librt.vecs import append, vec
from mypy_extensions import i64

from console.lua import operators
from console.lua.faults import LuaError, out_of_memory
from console.lua.numerals import write_number
from console.lua.values import (
    CELL,
    CLOSURE,
    HANDLE,
    HASH,
    NIL,
    STRING,
    TABLE,
    THREAD,
    TYPES,
    UNDECIDED,
    WALK,
    kind_of,
    reference,
)
from console.lua.vm.objects import STATUS_NAMES, Closure, Routine, Thread
from console.lua.vm.pool import Pool
from console.lua.vm.string_table import EMPTY, SHORT, StringTable
from console.lua.vm.table import Table

LIMIT: Final = 2 << 20
STRING_WEIGHT: Final = 17
CELL_WEIGHT: Final = 20
THREAD_WEIGHT: Final = 432

# Strings that the VM needs at hand, by their place in `Heap.known`: first the 256 characters.
INDEX: Final = 256
NEWINDEX: Final = 257
CALL: Final = 258
CONCAT: Final = 259
LEN: Final = 260
EQ: Final = 261
LT: Final = 262
LE: Final = 263
MODE: Final = 264
METATABLE: Final = 265
PAIRS: Final = 266
IPAIRS: Final = 267
TOSTRING: Final = 268
TYPE_NAMES: Final = 269
OPERATOR_NAMES: Final = TYPE_NAMES + 10
_KNOWN: Final = [
    *(bytes([code]) for code in range(256)),
    *b"__index __newindex __call __concat __len __eq __lt __le __mode __metatable".split(),
    *b"__pairs __ipairs __tostring".split(),
    *(name.encode() for name in TYPES),
    *operators.METAMETHODS,
]

_NEAR_ANCESTORS: Final = 4


@final
class Heap:
    """Nothing that a cart can see depends on a handle: hashes come from content or age."""

    def __init__(self) -> None:
        self.strings: Final = StringTable()
        self.draft = BytesWriter()  # the text of a string that is being put together
        self.tables = vec[Table]()
        self.closures = vec[Closure]()
        self.cells = vec[i64]()
        self.threads = vec[Thread]()
        self.table_pool = Pool()
        self.closure_pool = Pool()
        self.cell_pool = Pool()
        self.thread_pool = Pool()
        self.serial: i64 = 0
        self.live: i64 = 0  # bytes, at the last collection
        self.allocated: i64 = 0  # those, and all made since
        self.threshold: i64 = LIMIT
        self.known = vec[i64]()
        self.status_names: Final = vec[i64]([NIL] * len(STATUS_NAMES))  # until the next collection
        self.learn_known()

    def learn_known(self) -> None:
        self.known = vec[i64]([self.string(text) for text in _KNOWN])

    def pools(self) -> list[Pool]:
        return [
            self.strings.pool,
            self.table_pool,
            self.closure_pool,
            self.cell_pool,
            self.thread_pool,
        ]

    def live_closures(self) -> list[Closure]:
        return [self.closures[handle] for handle in self.closure_pool.live_handles()]

    def live_threads(self) -> list[Thread]:
        return [self.threads[handle] for handle in self.thread_pool.live_handles()]

    def pool_of(self, value: i64) -> Pool | None:
        kind = kind_of(value)
        if kind == STRING:
            return self.strings.pool
        if kind == TABLE or kind == WALK:
            return self.table_pool
        if kind == CLOSURE:
            return self.closure_pool
        if kind == CELL:
            return self.cell_pool
        return self.thread_pool if kind == THREAD else None

    def string(self, text: bytes) -> i64:
        return self.substring(text, 0, len(text))

    def substring(self, text: bytes, start: i64, end: i64) -> i64:
        """The string text[start:end], where 0 <= start <= end."""
        if end - start > LIMIT:
            raise out_of_memory()
        # Counted even if it exists, so that collections fall the same whoever made it first.
        self.allocated += STRING_WEIGHT + end - start
        return self.strings.intern(text, start, end)

    def status_name(self, status: i64) -> i64:
        """As `string`, but sooner. These are not `known`, or stat(0) would count them."""
        if self.status_names[status] == NIL:
            self.status_names[status] = self.string(STATUS_NAMES[status].encode())
        else:
            self.allocated += STRING_WEIGHT + len(self.text(self.status_names[status]))
        return self.status_names[status]

    def string_from_draft(self) -> i64:
        """The draft is then empty again."""
        draft = self.draft
        size, key, value = i64(len(draft)), EMPTY, NIL
        if size <= SHORT:  # then no `bytes` is made for a string that exists
            for position in range(size):
                key = key << 8 | i64(draft[position])
            value = self.strings.find_short(key)
        if value != NIL:
            self.allocated += STRING_WEIGHT + size
            draft.truncate(0)
            return value
        text = draft.getvalue()
        draft.truncate(0)
        return self.substring(text, 0, size)

    def numeral(self, number: i64) -> bytes:
        """As `format_number`, but on the draft, which saves making a writer."""
        draft = self.draft
        write_number(draft, number)
        text = draft.getvalue()
        draft.truncate(0)
        return text

    def text(self, string: i64) -> bytes:
        return self.strings.texts[string & HANDLE]

    def as_number(self, value: i64) -> i64:
        """A number, or the one that a string spells. Otherwise NIL or more."""
        return self.strings.number(value) if kind_of(value) == STRING else value

    def character(self, string: i64, position: i64) -> i64:
        """string[position], which counts from the end if it is negative."""
        text, index = self.text(string), position >> 16
        if index < 0:
            index += len(text) + 1
        return self.known[text[index - 1]] if position < NIL and 0 < index <= len(text) else NIL

    def new_table(self, items: i64, fields: i64, kind: i64 = TABLE) -> i64:
        handle = self.table_pool.take()
        if handle == len(self.tables):
            self.tables = append(self.tables, Table())
        self.allocated += self.tables[handle].clear(items, fields)
        return self._born(kind, handle)

    def table(self, value: i64) -> Table:
        return self.tables[value & HANDLE]

    def put(self, table: Table, key: i64, value: i64) -> None:
        if key == NIL:
            raise LuaError("table index is nil")
        self.allocated += table.put(key, value)

    def item(self, owner: i64, key: i64) -> i64:
        """owner[key], or UNDECIDED if that needs a metatable or a conversion, or is an error."""
        if kind_of(owner) != TABLE:
            is_character = kind_of(owner) == STRING and key < NIL
            return self.character(owner, key) if is_character else UNDECIDED
        table = self.tables[owner & HANDLE]
        value = table.get(key)
        return value if value != NIL or table.meta == NIL else UNDECIDED

    def captured(self, closure: i64, index: i64) -> i64:
        return self.closures[closure & HANDLE].captures[index]

    def metamethod(self, value: i64, name: i64) -> i64:
        """`name` is a place in `known`."""
        if kind_of(value) != TABLE:
            return NIL
        meta = self.tables[value & HANDLE].meta
        return self.tables[meta & HANDLE].field(self.known[name]) if meta != NIL else NIL

    def inherited(self, owner: i64, key: i64) -> i64:
        """A field that a table lacks, from the tables that __index leads to; or UNDECIDED."""
        for _step in range(i64(_NEAR_ANCESTORS)):  # mypyc boxes a plain _
            owner = self.metamethod(owner, INDEX)
            if kind_of(owner) != TABLE:
                return NIL if owner == NIL else UNDECIDED
            value = self.tables[owner & HANDLE].field(key)
            if value != NIL:
                return value
        return UNDECIDED

    def new_closure(self, routine: Routine) -> i64:
        """The caller fills in its captures."""
        handle = self.closure_pool.take()
        if handle == len(self.closures):
            self.closures = append(self.closures, Closure(routine))
        if self.closures[handle].routine is not routine:
            self.closures[handle].become(routine)
        self.allocated += routine.closure_weight
        return self._born(CLOSURE, handle)

    def new_cell(self, value: i64) -> i64:
        handle = self.cell_pool.take()
        if handle == len(self.cells):
            self.cells = append(self.cells, value)
        self.cells[handle] = value
        self.allocated += CELL_WEIGHT
        return reference(CELL, 0, handle)

    def new_thread(self, function: i64) -> i64:
        handle = self.thread_pool.take()
        if handle == len(self.threads):
            self.threads = append(self.threads, Thread())
        self.threads[handle].clear(function)
        self.allocated += THREAD_WEIGHT
        return self._born(THREAD, handle)

    def _born(self, kind: i64, handle: i64) -> i64:
        self.serial = (self.serial + 1) & HASH
        return reference(kind, self.serial, handle)
