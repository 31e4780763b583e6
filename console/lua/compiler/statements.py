"""Compiling statements and functions: from a syntax tree to a `Chunk`."""

from typing import NamedTuple

from console.hardware import costs
from console.lua import opcodes as op
from console.lua.chunk import Chunk
from console.lua.compiler import syntax
from console.lua.compiler.assembler import Assembler, Unit
from console.lua.compiler.expressions import FREE, STEP, Expressions
from console.lua.compiler.parser import deep_recursion, parse
from console.lua.compiler.syntax import Block, Constant, Expression, Function, Index, Name, Variable
from console.lua.faults import BYTEWISE
from console.lua.values import NIL, ONE
from console.lua.vm.program import OPCODE_NAMES


def compile_code(code: bytes) -> Chunk:
    """Raises `LuaSyntaxError`."""
    return compile_tree(parse(code))


def compile_tree(chunk: Function) -> Chunk:
    return compile_functions(chunk)[0]


def compile_functions(chunk: Function) -> tuple[Chunk, list[Function]]:
    """The chunk, and the part of the tree that each of its prototypes was made from."""
    unit = Unit()
    with deep_recursion():
        _Statements(chunk, unit).compile(None)
    return Chunk(unit.prototypes, list(unit.strings), OPCODE_NAMES, unit.weight), unit.functions


class _Store(NamedTuple):
    """An instruction that stores a value, short of the value's register."""

    opcode: int
    cost: int
    b: int = 0
    c: int = 0
    k: int = 0
    hint: str = ""


class _Statements(Expressions):
    def __init__(self, function: Function, unit: Unit) -> None:
        super().__init__(function, unit)
        self.breaks: list[int] = []
        self.gotos: list[tuple[list[int], syntax.Label]] = []
        self.labels: dict[syntax.Label, int] = {}

    def compile(self, outer: Assembler | None) -> int:
        function = self.function
        if function.variadic:
            self.emit(op.ENTER_VARARGS, FREE, 0, len(function.parameters))
        for parameter in function.parameters:
            self.declare(parameter, self.reserve())
        for variable in function.predefined:
            if variable.assigned:
                self.load_predefined(variable, self.free, FREE)
                self.declare(variable, self.reserve())
        self.statements(function.body)
        self.line = function.last_line
        self.emit(op.RETURN, STEP, 0, 0)
        for jumps, label in self.gotos:
            self.patch(jumps, self.labels[label])
        return self.finish(outer)

    def compile_inner(self, function: Function) -> int:
        return _Statements(function, self.unit).compile(self)

    def block(self, body: Block) -> None:
        first = self.free
        self.statements(body)
        self.release(first)

    def statements(self, body: Block) -> None:
        for node in body:
            self.line = node.line
            if isinstance(node, syntax.Local):
                self.local(node)
            elif isinstance(node, syntax.LocalFunction):
                self.local_function(node)
            else:
                free = self.free
                self.statement(node)
                self.release(free)

    def statement(self, node: syntax.Statement) -> None:
        match node:
            case syntax.Call():
                self.call(node, 0)
            case syntax.Assign(targets=[target], values=[value]):
                self.assign(target, value)
            case syntax.Assign():
                self.assign_many(node)
            case syntax.If():
                self.conditional(node)
            case syntax.Update():
                self.update(node)
            case syntax.Return():
                self.leave(node.values)
            case syntax.While() | syntax.Repeat() | syntax.NumericFor() | syntax.GenericFor():
                self.loop(node)
            case syntax.Do():
                self.statements(node.body)
            case syntax.Break() | syntax.Goto():
                self.escape(node, [self.jump()])
            case syntax.Label():
                self.labels[node] = self.here

    def local(self, node: syntax.Local) -> None:
        first = self.free
        self.push_all(node.values, len(node.variables))
        for register, variable in enumerate(node.variables, first):
            self.declare(variable, register)

    def local_function(self, node: syntax.LocalFunction) -> None:
        if node.variable.in_cell:
            self.emit(op.LOAD, FREE, self.free, k=NIL)
        self.declare(node.variable, self.reserve())
        self.assign(syntax.name_of(node.variable), node.function)
        self.free = self.registers[node.variable] + 1

    def assign(self, target: Name | Index, value: Expression) -> None:
        store = self.prepare(target)
        if store.opcode == op.MOVE:
            self.into(value, store.b)
        elif store.opcode == op.SET_CELL:
            self.store(store._replace(cost=FREE), self.push(value), target)
        elif store.opcode == op.SET_CAPTURED_CELL and isinstance(value, Constant):
            self.store(store, self.push(value), target)
        else:
            self.store(store, self.operand(value), target)

    def assign_many(self, node: syntax.Assign) -> None:
        """All places and values are found first; then Lua stores from right to left."""
        assigned = {target.variable for target in node.targets if isinstance(target, Name)}
        targets = [self.pinned(target, assigned) for target in node.targets]
        stores = [self.prepare(target) for target in targets]
        first = self.free
        if len(node.values) == len(targets) and not syntax.is_open(node.values[-1]):
            self.push_all(node.values[:-1], len(targets) - 1)
            stores.pop()
            self.assign(targets[-1], node.values[-1])
        else:
            self.push_all(node.values, len(targets))
        for position in reversed(range(len(stores))):
            self.store(stores[position], first + position, targets[position])

    def update(self, node: syntax.Update) -> None:
        target = self.pinned(node.target, set())
        self.assign(target, syntax.Binary(node.operator, target, node.value, node.line))

    def pinned(self, target: Name | Index, changing: set[Variable]) -> Name | Index:
        """The same place, with its table and key evaluated once and for all."""
        if isinstance(target, Name):
            return target
        return Index(self.pin(target.table, changing), self.pin(target.key, changing), target.line)

    def pin(self, node: Expression, changing: set[Variable]) -> Expression:
        if isinstance(node, Constant):
            return node
        if isinstance(node, Name) and not node.is_global and node.variable not in changing:
            return node
        held = syntax.name_of(Variable(self.hint(node), node.line))
        self.registers[held.variable] = self.push(node)
        self.described[held.variable] = held.name
        return held

    def prepare(self, target: Name | Index) -> _Store:
        if isinstance(target, Index):
            table, key, hint = self.table_operand(target.table), target.key, self.hint(target.table)
            if isinstance(key, Constant) and isinstance(key.value, bytes):
                return _Store(op.SET_FIELD, STEP, table, 0, self.constant(key.value), hint)
            return _Store(op.SET_INDEX, STEP, table, self.operand(key), 0, hint)
        variable = target.variable
        if target.is_global:
            name = self.constant(target.name.encode(BYTEWISE))
            if variable.constant:
                return _Store(op.SET_GLOBAL, STEP, k=name)
            return _Store(op.SET_FIELD, STEP, self.variable_operand(variable), k=name)
        if variable not in self.registers:
            return _Store(op.SET_CAPTURED_CELL, STEP, c=self.captures.index(variable))
        opcode = op.SET_CELL if variable.in_cell else op.MOVE
        return _Store(opcode, costs.LOAD, self.registers[variable])

    def store(self, store: _Store, source: int, target: Name | Index) -> None:
        self.line = target.line
        if store.opcode == op.MOVE:
            self.move(store.b, source, store.cost)
        else:
            self.emit(store.opcode, store.cost, source, *store[2:])

    def conditional(self, node: syntax.If) -> None:
        done: list[int] = []
        for position, (condition, body) in enumerate(node.branches, start=1):
            if len(body) == 1 and isinstance(body[0], syntax.Break | syntax.Goto):
                self.escape(body[0], self.branch(condition, True))  # one jump, as in Lua
                continue
            fails = self.branch(condition, False)
            self.block(body)
            if position < len(node.branches) or node.otherwise:
                done.append(self.jump())
            self.patch(fails, self.here)
        self.block(node.otherwise)
        self.patch(done, self.here)

    def escape(self, node: syntax.Break | syntax.Goto, jumps: list[int]) -> None:
        if isinstance(node, syntax.Goto):
            self.gotos.append((jumps, node.label))
        else:
            self.breaks += jumps

    def leave(self, values: list[Expression]) -> None:
        first = self.free
        if len(values) == 1 and isinstance(values[0], syntax.Call):
            self.call(values[0], op.OPEN, op.TAIL_CALL)
            self.emit(op.RETURN, STEP, first, op.OPEN)
        elif len(values) == 1 and self.is_own(values[0]):
            self.emit(op.RETURN, STEP, self.operand(values[0]), 1)
        else:
            self.emit(op.RETURN, STEP, first, self.push_all(values))

    def loop(self, node: syntax.Loop) -> None:
        outer_breaks, self.breaks = self.breaks, []
        start = self.here
        match node:
            case syntax.While():
                self.breaks += self.branch(node.condition, False)
                self.block(node.body)
                self.line = node.line
                self.patch([self.jump()], start)
            case syntax.Repeat():
                self.statements(node.body)
                self.patch(self.branch(node.condition, False), start)
            case syntax.NumericFor():
                self.numeric_for(node)
            case syntax.GenericFor():
                self.generic_for(node)
        self.patch(self.breaks, self.here)
        self.breaks = outer_breaks

    def numeric_for(self, node: syntax.NumericFor) -> None:
        control = self.free
        for value in [*node.values, Constant(ONE, node.line)][:3]:
            self.push(value)
        self.line = node.line
        self.breaks.append(self.emit(op.FOR_START, 2 * STEP, control))
        start = self.here
        self.declare(node.variable, self.reserve())
        self.block(node.body)
        self.line = node.line
        self.patch([self.emit(op.FOR_STEP, STEP, control)], start)

    def generic_for(self, node: syntax.GenericFor) -> None:
        control = self.free
        self.push_all(node.values, 3)
        self.free = self.reserve(op.CALL_HEADER + 2)  # room to call the iterator
        entry = self.jump()
        start = self.here
        for variable in node.variables:
            self.declare(variable, self.reserve())
        self.block(node.body)
        self.line = node.line
        self.patch([entry], self.emit(op.EACH_CALL, STEP // 2, control, len(node.variables)))
        self.patch([self.emit(op.EACH_TEST, STEP // 2, control)], start)
