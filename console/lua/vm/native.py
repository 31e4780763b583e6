"""A call of a built-in function: its arguments, under PICO-8's coercions, and its results."""

from collections.abc import Callable
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from console.lua.faults import LuaError
from console.lua.fixed import from_integer
from console.lua.values import (
    CLOSURE,
    FALSE,
    NIL,
    STRING,
    TABLE,
    TRUE,
    boolean,
    is_true,
    kind_of,
    type_name,
)
from console.lua.vm.core import Vm
from console.lua.vm.heap import TOSTRING
from console.lua.vm.last_reading import LastReading
from console.lua.vm.table import Table

# What happens when a built-in returns. Any other sequel is a function to call with its results.
RETURNS: Final = 0
SWITCHED: Final = 1


@final
class Builtin:
    """A built-in function. `cost` is in system cycles. Only the BIOS sees one that is `hidden`.

    `operator` is the operator that is all it does, which the VM can then apply without a call.
    """

    def __init__(
        self, function: Callable[[Any], None], cost: i64, hidden: bool, operator: i64 = -1
    ) -> None:
        self.function: Final = function
        self.address: Final = address_of(function)
        self.cost = cost
        self.hidden = hidden
        self.operator = operator


def address_of(function: object) -> i64:
    """The build makes this find the C code of a compiled built-in. Anything else has none."""
    return 0


class NativeCall:
    """One object serves every call. Results go on the stack after the arguments."""

    def __init__(self, vm: Vm, builtins: list[Builtin]) -> None:
        self.vm: Final = vm
        self.heap: Final = vm.heap
        self.last_reading: Final = LastReading(vm)
        self.builtins: Final = vec[Builtin](builtins)
        self.first: i64 = 0
        self.count: i64 = 0
        self.end: i64 = 0
        self.sequel: i64 = RETURNS

    def perform(self, native: i64, first: i64, count: i64) -> None:
        self.first, self.count, self.end, self.sequel = first, count, first + count, RETURNS
        cost = self.builtins[native].cost
        if cost > 0:
            self.vm.charge(cost)
        self.enter(native)

    def enter(self, native: i64) -> None:
        """The build makes this a plain C call to the built-in's `address`, if it has one."""
        self.builtins[native].function(self)

    def value(self, index: i64) -> i64:
        return self.vm.thread.stack[self.first + index] if index < self.count else NIL

    def given(self, index: i64) -> bool:
        return self.value(index) != NIL

    def number(self, index: i64, default: i64 = 0) -> i64:
        """Raw. What is given but is no number, nor a string that spells one, counts as 0."""
        value = self.value(index)
        if value < NIL:
            return value
        return default if value == NIL else self.to_number(value)

    def integer(self, index: i64, default: i64 = 0) -> i64:
        value = self.value(index)
        if value < NIL:
            return value >> 16
        return default if value == NIL else self.to_number(value) >> 16

    def to_number(self, value: i64) -> i64:
        value = self.heap.as_number(value)
        return value if value < NIL else i64(0)

    def flag(self, index: i64) -> bool:
        return is_true(self.value(index))

    def text(self, index: i64) -> bytes | None:
        """A string, or a number as one."""
        value = self.value(index)
        if kind_of(value) == STRING:
            return self.heap.text(value)
        return self.heap.numeral(value) if value < NIL else None

    def shown(self, index: i64) -> bytes:
        """As tostr() and print() show it."""
        value = self.value(index)
        return self.heap.text(value) if kind_of(value) == STRING else self._spelt(index)

    def _spelt(self, index: i64) -> bytes:
        value = self.value(index)
        if value < NIL:
            return self.heap.numeral(value)
        if value == TRUE or value == FALSE:
            return b"true" if value == TRUE else b"false"
        return f"[{type_name(value)}]".encode() if index < self.count else b""

    def table(self, index: i64) -> Table | None:
        value = self.value(index)
        return self.heap.table(value) if kind_of(value) == TABLE else None

    def give(self, value: i64) -> None:
        if self.end >= len(self.vm.thread.stack):
            self._make_room()
        self.vm.thread.stack[self.end] = value
        self.end += 1

    def _make_room(self) -> None:
        self.vm.reserve(self.end + 1)

    def give_integer(self, whole: i64) -> None:
        self.give(from_integer(whole))

    def give_flag(self, flag: bool) -> None:
        self.give(boolean(flag))

    def give_text(self, text: bytes) -> None:
        self.give(self.heap.string(text))

    def give_arguments(self, first: i64) -> None:
        for index in range(first, self.count):
            self.give(self.value(index))

    def charge(self, cycles: i64) -> None:
        self.vm.charge(cycles)

    def forward(self, name: bytes) -> None:
        """Have a function of the BIOS finish the job. What is given becomes its arguments."""
        self.sequel = self.heap.table(self.vm.registry).field(self.heap.string(name))
        if kind_of(self.sequel) != CLOSURE:  # a state brings its own BIOS
            raise LuaError(f"this state's BIOS has no {name.decode()}()")

    def defer_to_tostring(self) -> bool:
        """If argument 0 has __tostring, have the BIOS call that, and then this built-in again."""
        if self.table(0) is None:
            return False
        show = self.heap.metamethod(self.value(0), TOSTRING)
        if show == NIL:
            return False
        self.forward(b"with_tostring")
        self.give(self.value(-1))
        self.give(show)
        self.give_arguments(0)
        return True
