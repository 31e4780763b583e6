"""Compiling expressions.

Each instruction is priced as Lua 5.2's code for the same source would be. One that Lua would not
need (loading a constant operand, opening a cell) is free.
"""

from abc import ABC, abstractmethod

from console.hardware import costs
from console.lua import opcodes as op
from console.lua import operators
from console.lua.chunk import ENVIRONMENT
from console.lua.compiler import syntax
from console.lua.compiler.assembler import Assembler
from console.lua.compiler.syntax import (
    Binary,
    Call,
    Constant,
    Expression,
    Index,
    Name,
    Unary,
    Variable,
)
from console.lua.faults import BYTEWISE
from console.lua.values import FALSE, NATIVE, NIL, TRUE, is_true

FREE = 0
STEP = costs.INSTRUCTION
LIST_BATCH = 50

_OWN_OPCODES = {
    "+": (op.ADD, op.ADD_K),
    "-": (op.SUBTRACT, op.SUBTRACT_K),
    "*": (op.MULTIPLY, op.MULTIPLY_K),
}
_AGAINST_CONSTANT = {
    "<": op.LESS_K, "<=": op.LESS_EQUAL_K, ">": op.GREATER_K, ">=": op.GREATER_EQUAL_K,
    "==": op.EQUAL_K,
}  # fmt: skip
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "~=": "~="}


def _rounded_up(size: int) -> int:
    """Lua keeps four bits of a constructor's size, and `#` can tell."""
    shift = max(size.bit_length() - 4, 0)
    return -(-size >> shift) << shift


class Expressions(Assembler, ABC):
    @abstractmethod
    def compile_inner(self, function: syntax.Function) -> int:
        """Compile a function within this one, and return its number."""

    def push(self, node: Expression) -> int:
        """Evaluate into the next free register, and keep that."""
        self.into(node, self.free)
        return self.reserve()

    def push_all(self, nodes: list[Expression], wanted: int = op.OPEN) -> int:
        """Evaluate a list, padded or cut to `wanted`. Returns how many, which may be OPEN."""
        first = self.free
        spreads = bool(nodes) and syntax.is_open(nodes[-1])
        for node in nodes[: len(nodes) - spreads]:
            self.push(node)
        missing = op.OPEN if wanted == op.OPEN else max(wanted - (self.free - first), 0)
        if spreads:
            self.spread(nodes[-1], missing)
        if wanted == op.OPEN:
            return op.OPEN if spreads else len(nodes)
        for count in range(0 if spreads else missing):
            self.emit(op.LOAD, FREE if count else STEP, self.free + count, k=NIL)
        self.free = first
        self.reserve(wanted)
        return wanted

    def spread(self, node: Expression, count: int) -> None:
        if isinstance(node, Call):
            self.call(node, count)
        else:
            self.emit(op.VARARGS, STEP, self.free, count)

    def is_own(self, node: Expression) -> bool:
        """Whether Lua would have it in one of this function's registers."""
        if not isinstance(node, Name) or node.is_global:
            return False
        return node.variable in self.registers or (
            node.variable.constant and not self.function.line
        )

    def operand(self, node: Expression) -> int:
        """A register that holds the value. A local or a constant is free."""
        if isinstance(node, Constant):
            self.emit(op.LOAD, FREE, self.free, k=self.constant(node.value))
            return self.reserve()
        if isinstance(node, Name) and self.is_own(node):
            return self.variable_operand(node.variable)
        return self.push(node)

    def variable_operand(self, variable: Variable) -> int:
        if variable in self.registers and not variable.in_cell:
            return self.registers[variable]
        self.read(variable, self.free, FREE)
        return self.reserve()

    def operands(self, left: Expression, right: Expression) -> tuple[int, int]:
        """Lua reads a local when the operation runs, so after a call on the right changed it."""
        if self.is_own(left):
            second = self.operand(right)
            return self.operand(left), second
        return self.operand(left), self.operand(right)

    def table_operand(self, node: Expression) -> int:
        """Lua indexes a captured variable without loading it."""
        if isinstance(node, Name) and not node.is_global:
            return self.variable_operand(node.variable)
        return self.operand(node)

    def hint(self, *nodes: Expression) -> str:
        return "\t".join([self._describe(node) for node in nodes])

    def _describe(self, node: Expression) -> str:
        if isinstance(node, Name):
            place = "global" if node.is_global else "local" if self.is_own(node) else "upvalue"
            return self.described.get(node.variable, f"{place} '{node.name}'")
        if isinstance(node, Index):
            key = node.key.value if isinstance(node.key, Constant) else 0
            return f"field '{key.decode(BYTEWISE) if isinstance(key, bytes) else '?'}'"
        return ""

    def into(self, node: Expression, target: int) -> None:
        """Evaluate into the first free register, or into a local's, which is written last."""
        free = self.free
        self.line = node.line
        match node:
            case Name() if node.is_global:
                self._global(node, target)
            case Name():
                self.read(node.variable, target, costs.LOAD if self.is_own(node) else STEP)
            case Constant():
                cost = STEP if node.value in (NIL, TRUE, FALSE) else costs.LOAD
                self.emit(op.LOAD, cost, target, k=self.constant(node.value))
            case Index():
                self._index(node, target)
            case Binary():
                self._binary(node, target)
            case Call():
                self.call(node, 1)
                self.move(target, free, costs.LOAD)
            case Unary():
                self._unary(node, target)
            case syntax.Constructor():
                self._constructor(node)
                self.move(target, free, costs.LOAD)
            case syntax.Function():
                self.emit(op.CLOSURE, STEP, target, c=self.compile_inner(node))
            case syntax.Varargs():
                self.emit(op.VARARGS, STEP, target, 1)
            case syntax.Brackets():
                self.into(node.inner, target)
        self.free = free

    def move(self, target: int, source: int, cost: int) -> None:
        if target != source:
            self.emit(op.MOVE, cost, target, source)

    def read(self, variable: Variable, target: int, cost: int) -> None:
        if variable.constant:
            self.load_predefined(variable, target, cost)
        elif variable in self.registers:
            opcode = op.GET_CELL if variable.in_cell else op.MOVE
            self.emit(opcode, cost, target, self.registers[variable])
        else:
            opcode = op.GET_CAPTURED_CELL if variable.in_cell else op.GET_CAPTURED
            self.emit(opcode, cost, target, c=self.captures.index(variable))

    def load_predefined(self, variable: Variable, target: int, cost: int) -> None:
        if variable.name == ENVIRONMENT:
            self.emit(op.GLOBALS, cost, target)
        else:
            self.emit(op.LOAD, cost, target, k=self.constant(variable.name.encode(), NATIVE))

    def _global(self, node: Name, target: int) -> None:
        key = self.constant(node.name.encode(BYTEWISE))
        if node.variable.constant:
            self.emit(op.GET_GLOBAL, STEP, target, k=key)
        else:
            table = self.variable_operand(node.variable)
            self.emit(op.GET_FIELD, STEP, target, table, k=key, hint=f"local '{ENVIRONMENT}'")

    def _index(self, node: Index, target: int) -> None:
        table, key, hint = self.table_operand(node.table), node.key, self.hint(node.table)
        if isinstance(key, Constant):
            opcode = op.GET_FIELD if isinstance(key.value, bytes) else op.GET_ITEM
            self.line = node.line
            self.emit(opcode, STEP, target, table, k=self.constant(key.value), hint=hint)
        else:
            register = self.operand(key)
            self.line = node.line
            self.emit(op.GET_INDEX, STEP, target, table, register, hint=hint)

    def call(self, node: Call, results: int, opcode: int = op.CALL) -> None:
        """The results land from the first free register on."""
        self.links += 1
        position = self.reserve()
        if node.method is None:
            self.push(node.callee)
            hint = self.hint(node.callee)
        else:
            owner, key = self.operand(node.callee), self.constant(node.method.encode(BYTEWISE))
            self.line, self.free = node.line, position + 1
            hint = self.hint(node.callee)
            self.emit(op.GET_METHOD, STEP, self.reserve(2), owner, k=key, hint=hint)
            hint = f"method '{node.method}'"
        count = self.push_all(node.arguments)
        if count != op.OPEN:
            count += node.method is not None
        self.line = node.line
        fixed = len(self.function.parameters) if self.function.variadic else -1
        self.emit(opcode, STEP, position, count, results, fixed, hint)
        self.links -= 1
        self.free = position

    def _unary(self, node: Unary, target: int) -> None:
        source, hint = self.operand(node.operand), self.hint(node.operand)
        self.line = node.line
        if node.operator in ("not", "#"):
            self.emit(
                op.LENGTH if node.operator == "#" else op.NOT, STEP, target, source, hint=hint
            )
        else:
            operator = operators.UNARY[node.operator]
            opcode = op.NEGATE if operator == operators.NEGATE else op.UNARY
            self.emit(opcode, operators.cost(operator), target, source, operator, hint=hint)

    def _binary(self, node: Binary, target: int) -> None:
        if node.operator in operators.BINARY:
            self._arithmetic(node, target)
        elif node.operator == "..":
            self._concat(node, target)
        elif node.operator in _MIRRORED:
            holds = self.branch(node, True)
            self.emit(op.LOAD, STEP, target, k=FALSE)
            done = self.jump(FREE)
            self.patch(holds, self.emit(op.LOAD, STEP, target, k=TRUE))
            self.patch([done], self.here)
        else:
            decided = self.branch(node.left, node.operator == "or", keep=True)
            self.into(node.right, self.free)
            self.patch(decided, self.here)
            self.move(target, self.free, FREE)

    def _arithmetic(self, node: Binary, target: int) -> None:
        operator = operators.BINARY[node.operator]
        cost, hint = operators.cost(operator), self.hint(node.left, node.right)
        own = _OWN_OPCODES.get(node.operator)
        swapped = node.operator in "+*" and syntax.number(node.left) is not None
        left, right = (node.right, node.left) if swapped else (node.left, node.right)
        constant = syntax.number(right)
        if constant is None:
            b, c = self.operands(left, right)
            opcode, k = own[0] if own else op.ARITHMETIC, operator
        else:
            b, c = self.operand(left), int(swapped) if own else operator
            opcode, k = own[1] if own else op.ARITHMETIC_K, constant
        self.line = node.line
        self.emit(opcode, cost, target, b, c, k, hint)

    def _concat(self, node: Binary, target: int) -> None:
        parts, rest = [node.left], node.right
        while isinstance(rest, Binary) and rest.operator == "..":
            parts.append(rest.left)
            rest = rest.right
        parts.append(rest)
        first, *_, last = [self.push(part) for part in parts]
        self.line = node.line
        self.emit(op.CONCAT, costs.CONCAT, target, first, last, hint=self.hint(*parts))

    def _constructor(self, node: syntax.Constructor) -> None:
        fields = node.fields
        spreads = bool(fields) and fields[-1][0] is None and syntax.is_open(fields[-1][1])
        items = sum(key is None for key, _ in fields)
        table, stored = self.reserve(), 0
        sizes = _rounded_up(items - spreads), _rounded_up(len(fields) - items)
        self.emit(op.NEW_TABLE, STEP, table, 0, *sizes)
        for key, value in fields[: len(fields) - spreads]:
            if key is not None:
                self._initialise(table, key, value)
            elif self.push(value) == table + LIST_BATCH:
                self.emit(op.SET_LIST, STEP, table, LIST_BATCH, stored)
                self.free, stored = table + 1, stored + LIST_BATCH
        if spreads:
            self.spread(fields[-1][1], op.OPEN)
        if spreads or self.free > table + 1:
            self.emit(op.SET_LIST, STEP, table, op.OPEN if spreads else items - stored, stored)

    def _initialise(self, table: int, key: Expression, value: Expression) -> None:
        free = self.free
        if isinstance(key, Constant) and isinstance(key.value, bytes):
            self.emit(op.INIT_FIELD, STEP, self.operand(value), table, k=self.constant(key.value))
        else:
            place, source = self.operands(key, value)
            self.emit(op.SET_INDEX, STEP, source, table, place)
        self.free = free

    def branch(self, node: Expression, sense: bool, keep: bool = False) -> list[int]:
        """Jumps, to be patched, that are taken if the value's truth is `sense`.

        With `keep`, the value is then in the first free register, as `a or b` needs it.
        """
        free = self.free
        self.line = node.line
        match node:
            case Binary(operator="and" | "or"):
                deciding = node.operator == "or"
                early = self.branch(node.left, deciding, keep and sense == deciding)
                jumps = self.branch(node.right, sense, keep)
                if sense == deciding:
                    return early + jumps
                self.patch(early, self.here)
            case Binary() if node.operator in _MIRRORED and not keep:
                jumps = [self._compare(node, sense)]
            case Unary(operator="not") if not keep:
                jumps = self.branch(node.operand, not sense)
            case Constant():
                if (isinstance(node.value, bytes) or is_true(node.value)) != sense:
                    return []
                if keep:
                    self.into(node, free)
                jumps = [self.jump()]
            case _:
                register = self.operand(node)
                if keep:
                    self.move(free, register, FREE)
                compared = isinstance(node, Binary) and node.operator in _MIRRORED
                jumps = [self.emit(op.TEST, FREE if compared else STEP, register, sense)]
        self.free = free
        return jumps

    def _compare(self, node: Binary, sense: bool) -> int:
        sign, left, right = node.operator, node.left, node.right
        if sign == "~=":
            sign, sense = "==", not sense
        if isinstance(left, Constant):
            sign, left, right = _MIRRORED[sign], right, left
        if isinstance(right, Constant) and (sign == "==" or syntax.number(right) is not None):
            opcode, a, k = _AGAINST_CONSTANT[sign], self.operand(left), self.constant(right.value)
        else:
            a, k = self.operands(left, right)
            if sign in (">", ">="):
                sign, a, k = _MIRRORED[sign], k, a
            opcode = {"<": op.LESS, "<=": op.LESS_EQUAL, "==": op.EQUAL}[sign]
        self.line = node.line
        return self.emit(opcode, STEP, a, sense, k=k)
