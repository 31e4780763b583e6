"""A watch on any Lua expression, such as `#foes`. Looking at one never changes the run."""

from dataclasses import dataclass, field

from console.debug import prompt
from console.debug.inspector import cart_globals
from console.debug.watching.targets import TargetError
from console.hardware import p8scii
from console.lua.compiler.tokens import scan
from console.lua.faults import LuaSyntaxError
from console.lua.values import NIL, ONE
from console.machine.emulator import Emulator
from console.machine.machine import Machine
from console.machine.quiet import quiet

# The built-ins that only read. An expression that calls anything else is run on a copy.
_READERS = frozenset({
    "abs", "atan2", "ceil", "cos", "count", "fget", "flr", "max", "mget", "mid", "min", "ord",
    "peek", "peek2", "peek4", "pget", "sget", "sgn", "sin", "sqrt", "sub", "t", "time", "tonum",
    "tostr", "type",
})  # fmt: skip
_CALLED = ("name", ")", "]")
_ARGUMENTS = ("(", "{", "string")
_COPY_TICKS = 30  # between looks at a copy, which takes milliseconds to make


@dataclass(eq=False)
class ExpressionWatch:
    """It is read at the end of each tick, so it cannot stop the cart on a line."""

    name: str
    called: frozenset[str]
    text: str = ""  # its value, or why it has none
    samples: dict[int, float] = field(default_factory=dict)  # by position in the history
    _number: float | None = None
    _read_at: object = None
    _needs_copy: tuple[object, bool] | None = None  # for this version of the cart

    @classmethod
    def parse(cls, text: str) -> "ExpressionWatch":
        """Raises `TargetError` for what is no expression."""
        try:
            tokens = scan(code := p8scii.encode(text))
            if not prompt.is_expression(code):
                raise TargetError(f"{text[:40]}: is a statement, which has no value to watch")
        except LuaSyntaxError as error:
            raise TargetError(f"{text[:40]}: {prompt.explained(error)}") from None
        called = {
            "a field" if index and tokens[index - 1].kind in (".", ":") else token.text
            for index, token in enumerate(tokens[:-1])
            if token.kind in _CALLED and tokens[index + 1].kind in _ARGUMENTS
        }
        return cls(text, frozenset(called | {each.text for each in tokens if each.kind == "?"}))

    def afresh(self) -> "ExpressionWatch":
        return ExpressionWatch(self.name, self.called)

    def read(self, emulator: Emulator, is_still: bool = False) -> float | None:
        """Bring `text` up to date. Returns the value, if it is a number."""
        machine = emulator.machine
        vm, on_copy = machine.call.vm, self._may_write(machine)
        is_slow = on_copy and not is_still
        moment = ~(machine.clock.ticks // _COPY_TICKS) if is_slow else vm.cycles()
        if on_copy and (vm, moment) == self._read_at:
            return self._number
        self._read_at = vm, moment
        if on_copy:
            with quiet(copy := emulator.copy_of(emulator.snapshot()), emulator.host.muted()):
                self._evaluate(copy)
        else:
            self._evaluate(machine)
        return self._number

    def _may_write(self, machine: Machine) -> bool:
        """A cart may have a function of its own under a built-in's name."""
        if not self.called or not self.called <= _READERS:
            return bool(self.called)
        version = machine.call.vm, machine.clock.ticks // _COPY_TICKS
        if self._needs_copy is None or self._needs_copy[0] != version:
            own = {each.name for each in cart_globals(machine.call.vm)}
            self._needs_copy = version, not own.isdisjoint(self.called)
        return self._needs_copy[1]

    def _evaluate(self, machine: Machine) -> None:
        try:
            found = prompt.values(machine, None, self.name) or [NIL]
        except prompt.EVALUATION_ERRORS as error:
            self.text, self._number = prompt.explained(error), None
        else:
            self.text = prompt.described(machine, found)
            self._number = found[0] / int(ONE) if found[0] < NIL else None
