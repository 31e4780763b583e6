"""Collecting one function's instructions, registers and debugging notes."""

from console.hardware import costs
from console.lua import opcodes as op
from console.lua.chunk import Local, Prototype
from console.lua.compiler.syntax import Function, Variable
from console.lua.faults import BYTEWISE, LuaSyntaxError
from console.lua.values import KIND_SHIFT, STRING

MOST_REGISTERS = 250  # Lua's limit


class Unit:
    """What the functions of one chunk share."""

    def __init__(self) -> None:
        self.prototypes: list[Prototype] = []
        self.functions: list[Function] = []  # that the prototypes were made from
        self.strings: dict[str, int] = {}
        self.weight = 0


class Assembler:
    def __init__(self, function: Function, unit: Unit) -> None:
        self.function = function
        self.unit = unit
        self.line = function.line
        self.free = 0  # the first register not in use
        self.links = 0  # registers that calls hold here, and Lua's would not
        self.registers: dict[Variable, int] = {}
        self.described: dict[Variable, str] = {}  # what errors call the compiler's own variables
        self.captures = [variable for variable in function.captures if not variable.constant]
        self._size = 2
        self._words: list[int] = []
        self._lines: list[int] = []
        self._hints: list[str] = []
        self._in_view: list[tuple[Variable, int]] = []
        self._locals: list[Local] = []

    @property
    def here(self) -> int:
        return len(self._lines)

    def emit(
        self, opcode: int, cost: int, a: int, b: int = 0, c: int = 0, k: int = 0, hint: str = ""
    ) -> int:
        word = opcode | cost << op.COST_SHIFT | a << op.A_SHIFT | b << op.B_SHIFT | c << op.C_SHIFT
        self._words += word, k
        self._lines.append(self.line)
        self._hints.append(hint)
        self._size = max(self._size, a + 1)
        return len(self._lines) - 1

    def jump(self, cost: int = costs.INSTRUCTION) -> int:
        return self.emit(op.JUMP, cost, 0)

    def patch(self, jumps: list[int], target: int) -> None:
        for jump in jumps:
            self._words[jump * op.WIDTH] |= (target - jump - 1) * op.WIDTH << op.C_SHIFT

    def constant(self, value: int | bytes, kind: int = STRING) -> int:
        if isinstance(value, int):
            return value
        strings = self.unit.strings
        return kind << KIND_SHIFT | strings.setdefault(value.decode(BYTEWISE), len(strings))

    def reserve(self, count: int = 1) -> int:
        first = self.free
        self.free += count
        self._size = max(self._size, self.free)
        if self.free - self.links > MOST_REGISTERS:
            raise LuaSyntaxError("function or expression too complex", self.line)
        return first

    def declare(self, variable: Variable, register: int) -> None:
        """Bring a variable into view; its first value is in the register."""
        self.registers[variable] = register
        self._in_view.append((variable, self.here))
        if variable.in_cell:
            self.emit(op.NEW_CELL, 0, register)

    def release(self, first: int) -> None:
        """End a block: free the registers from `first` up."""
        while self._in_view and self.registers[self._in_view[-1][0]] >= first:
            variable, start = self._in_view.pop()
            self._locals.append(Local(variable.name, self.registers[variable], start, self.here))
        self.free = first

    def finish(self, outer: "Assembler | None") -> int:
        """Add the function to its unit, and return its number there."""
        self.release(0)
        function = self.function
        sources: list[int] = []
        weight = 16 + 4 * len(function.captures)
        if outer is not None:
            for variable in self.captures:
                register = outer.registers.get(variable)
                sources.append(~outer.captures.index(variable) if register is None else register)
                if register is not None and outer.function.line and not variable.in_cell:
                    weight += 20  # Lua would have made it a cell
        names = [variable.name for variable in self.captures]
        self.unit.weight += self._weight()
        self.unit.functions.append(function)
        self.unit.prototypes.append(
            Prototype(
                function.name, function.line, len(function.parameters), self._size, weight,
                sources, names, self._locals, self._words, self._lines, self._hints,
            )
        )  # fmt: skip
        return len(self.unit.prototypes) - 1

    def _weight(self) -> int:
        """Lua 5.2's prototype with 4-byte pointers: code and lines, constants, names."""
        paid = sum(word >> op.COST_SHIFT & 0xFF > 0 for word in self._words[:: op.WIDTH])
        constants = len(set(self._words[1 :: op.WIDTH])) - 1
        return 80 + 8 * (paid + constants + len(self.function.captures)) + 12 * len(self._locals)
