"""Verifying bytecode: its opcodes, jumps, registers, constants and costs."""

from typing import NamedTuple

from console.errors import StateError
from console.lua import opcodes as op
from console.lua.chunk import Chunk, Prototype
from console.lua.values import HANDLE, KIND_SHIFT, NATIVE, NIL, STRING, TRUE, kind_of
from console.lua.verifier.effects import NOT_OPEN, Effect, effect_of, require, span
from console.lua.vm.program import OPCODE_NAMES

NUMBERS = range(-(1 << 31), 1 << 31)
MOST_REGISTERS = 512  # the collector leaves a stack this much room
_LONGEST_FREE_RUN = 1024  # instructions with no cost: twice what 200 captured locals need
_MAY_BE_FREE = frozenset((
    op.LOAD, op.MOVE, op.GLOBALS, op.JUMP, op.TEST, op.ENTER_VARARGS, op.NEW_CELL, op.GET_CELL,
    op.SET_CELL, op.GET_CAPTURED, op.GET_CAPTURED_CELL,
))  # fmt: skip


class Instruction(NamedTuple):
    opcode: int
    cost: int
    a: int
    b: int
    c: int
    k: int


class Needs(NamedTuple):
    """The registers that will be read before they are written, by what they must hold."""

    values: int = 0
    numbers: int = 0
    tables: int = 0
    cells: int = 0

    def without(self, registers: int) -> "Needs":
        return Needs(*(each & ~registers for each in self))

    def __or__(self, other: "Needs") -> "Needs":
        return Needs(self[0] | other[0], self[1] | other[1], self[2] | other[2], self[3] | other[3])


class Verified:
    """A function whose code is sound. Making one raises `StateError` if it is not."""

    def __init__(self, prototype: Prototype, chunk: Chunk, earlier: list["Verified"]) -> None:
        self.prototype = prototype
        self._earlier = earlier
        _check_description(prototype)
        self.code = _decoded(prototype, chunk)
        self.is_variadic = self.code[0].opcode == op.ENTER_VARARGS
        # In a state of format 2, a hot reload's main function took the top level's locals in cells.
        self.takes_cells = prototype.line == 0 and prototype.parameters > 0
        self.captures_cell: dict[int, bool] = {}  # for each capture that is used
        self.effects = [self._effect(index) for index in range(len(self.code))]
        self._targets = [self._target(index) for index in range(len(self.code))]
        self._join_open_lists()
        self._check_costs()
        self.needs = [Needs()] * len(self.code)  # before each instruction
        self._find_needs()

    def _effect(self, index: int) -> Effect:
        (opcode, _, a, b, c, k), prototype = self.code[index], self.prototype
        effect = effect_of(opcode, a, b, c, k)
        if opcode in (op.GET_CAPTURED, op.GET_CAPTURED_CELL, op.SET_CAPTURED_CELL):
            self._use_capture(c, opcode != op.GET_CAPTURED)
        elif opcode == op.CLOSURE:
            self._close_over(index, c, effect)
        elif opcode == op.ENTER_VARARGS:
            require(index == 0 and b == prototype.parameters, "its code takes `...` wrongly")
        elif opcode in (op.VARARGS, op.TAIL_CALL):
            fixed = prototype.parameters if self.is_variadic else -1
            fits = self.is_variadic if opcode == op.VARARGS else k == fixed
            require(fits, "its code takes `...` wrongly")
        used = span(a, 7 if opcode == op.EACH_CALL else 1) | effect.writes | effect.writes_on_jump
        used |= effect.values | effect.numbers | effect.cells
        require(used >> prototype.registers == 0, "its code has a bad register")
        return effect

    def _use_capture(self, number: int, as_cell: bool) -> None:
        is_known = 0 <= number < len(self.prototype.captures)
        agrees = self.captures_cell.setdefault(number, as_cell) == as_cell
        require(is_known and agrees, "its code uses a captured variable wrongly")

    def _close_over(self, index: int, number: int, effect: Effect) -> None:
        """A function comes after those within it, so their captures' kinds are known."""
        require(0 <= number < len(self._earlier), "its code makes a closure of no function")
        inner = self._earlier[number]
        require(inner.prototype.line, "its code makes a closure of a whole chunk")
        named = {each.register for each in self.prototype.locals if each.start <= index < each.end}
        for position, source in enumerate(inner.prototype.captures):
            as_cell = inner.captures_cell.get(position)
            require(as_cell is not None, "its code captures a variable that it never uses")
            if source < 0:
                self._use_capture(~source, bool(as_cell))
                continue
            require(source in named, "its code captures a register that is no variable")
            effect.cells |= span(source) * bool(as_cell)
            effect.values |= span(source) * (not as_cell)

    def _target(self, index: int) -> int | None:
        effect = self.effects[index]
        require(index + 1 < len(self.code) or not effect.goes_on, "its code runs past its end")
        if effect.jump is None:
            return None
        target = index + 1 + effect.jump // op.WIDTH
        fits = effect.jump % op.WIDTH == 0 and self.is_variadic <= target < len(self.code)
        require(fits and self.effects[target].takes_open == NOT_OPEN, "its code has a bad jump")
        return target

    def _join_open_lists(self) -> None:
        """A list of open length is used by the very next instruction, with what lies below it."""
        first = NOT_OPEN
        for effect in self.effects:
            fits = first == effect.takes_open == NOT_OPEN or 0 <= effect.takes_open <= first
            require(fits, "its code has a list of values that is not used at once")
            if first != NOT_OPEN:
                effect.values |= span(effect.takes_open, first - effect.takes_open)
            first = effect.leaves_open

    def _check_costs(self) -> None:
        """The VM looks up from its work, at Ctrl-C too, only when cycles have passed."""
        free_run = [0] * (len(self.code) + 1)
        for index in reversed(range(len(self.code))):
            if self.code[index].cost == 0:
                target = self._targets[index]
                target = index + 1 if target is None else target
                free_run[index] = 1 + max(free_run[index + 1], free_run[target])
                fits = target > index and free_run[index] <= _LONGEST_FREE_RUN
                require(fits and self.code[index].opcode in _MAY_BE_FREE, "its code is too cheap")

    def _find_needs(self) -> None:
        """Backwards, as for live variables, until nothing changes."""
        sources: list[list[int]] = [[] for _ in self.code]
        for index, target in enumerate(self._targets):
            if target is not None:
                sources[target].append(index)
            if self.effects[index].goes_on:
                sources[index + 1].append(index)
        waiting = dict.fromkeys(range(len(self.code)))
        while waiting:
            index = waiting.popitem()[0]
            if (needs := self._needs_before(index)) != self.needs[index]:
                self.needs[index] = needs
                waiting.update(dict.fromkeys(sources[index]))
        given = span(0, self.prototype.parameters)
        kind = "cells" if self.takes_cells else "values"
        unmet = self.needs[0]._replace(**{kind: getattr(self.needs[0], kind) & ~given})
        require(not any(unmet), "its code reads a register that holds nothing")

    def _needs_before(self, index: int) -> Needs:
        effect, target = self.effects[index], self._targets[index]
        after = self.needs[index + 1] if effect.goes_on else Needs()
        if target is not None:
            there = self.needs[target]
            is_met = not (there.numbers | there.tables | there.cells) & effect.writes_on_jump
            require(is_met, "its code reads a register that holds the wrong kind")
            after |= there.without(effect.writes_on_jump)
        values, numbers, tables, cells = after
        changed = effect.writes | effect.spoils
        unmet = values & ~(effect.writes & ~effect.writes_cells) | cells & ~effect.writes_cells
        unmet |= numbers & ~effect.writes_numbers | tables & ~effect.writes_tables
        require(not unmet & changed, "its code reads a register that holds the wrong kind")
        return Needs(
            values & ~changed | effect.values,
            numbers & ~changed | effect.numbers,
            tables & ~changed | effect.tables,
            cells & ~changed | effect.cells,
        )


def verify(chunk: Chunk) -> list[Verified]:
    """Each of a chunk's functions. Raises `StateError` unless the VM can safely run them all."""
    if not set(chunk.opcodes) <= set(OPCODE_NAMES):
        raise StateError("the state holds instructions of a newer GATE-8")
    _check_texts(chunk.strings)
    functions: list[Verified] = []
    for prototype in chunk.prototypes:
        functions.append(Verified(prototype, chunk, functions))
    return functions


def _check_description(prototype: Prototype) -> None:
    count = len(prototype.lines)
    fits = (
        count > 0
        and len(prototype.words) == op.WIDTH * count
        and len(prototype.hints) == count
        and len(prototype.capture_names) == len(prototype.captures)
        and prototype.line >= 0
        and (prototype.line > 0 or not prototype.captures)
        and prototype.parameters <= prototype.registers <= MOST_REGISTERS
        and all(each.register < prototype.registers for each in prototype.locals)
        and all(each.start <= each.end <= count for each in prototype.locals)
    )
    require(fits, "a function's description does not fit its code")
    names = [prototype.name, *prototype.capture_names, *(each.name for each in prototype.locals)]
    _check_texts(names + prototype.hints)


def _check_texts(texts: list[str]) -> None:
    require(max("".join(texts), default="") <= "\xff", "its code has text that is not P8SCII")


def _decoded(prototype: Prototype, chunk: Chunk) -> list[Instruction]:
    code = []
    for word, k in zip(prototype.words[:: op.WIDTH], prototype.words[1 :: op.WIDTH], strict=True):
        require(word & 0xFF < len(chunk.opcodes), "its code has a bad opcode")
        is_named = kind_of(k) in (STRING, NATIVE) and k == kind_of(k) << KIND_SHIFT | k & HANDLE
        is_named = is_named and k & HANDLE < len(chunk.strings)
        require(k in NUMBERS or NIL <= k <= TRUE or is_named, "its code has a bad constant")
        opcode = getattr(op, chunk.opcodes[word & 0xFF])
        a, b = word >> op.A_SHIFT & op.REGISTER, word >> op.B_SHIFT & op.REGISTER
        code.append(Instruction(opcode, word >> op.COST_SHIFT & 0xFF, a, b, word >> op.C_SHIFT, k))
    return code
