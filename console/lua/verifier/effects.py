"""What each instruction reads and writes, and which operands it may have."""

from dataclasses import dataclass

from console.errors import StateError
from console.lua import opcodes as op
from console.lua import operators
from console.lua.values import NIL, STRING, kind_of

NOT_OPEN = -1

_ON_NUMBER = (op.ADD_K, op.SUBTRACT_K, op.MULTIPLY_K, op.ARITHMETIC_K)
_ON_TWO_REGISTERS = (op.ADD, op.SUBTRACT, op.MULTIPLY, op.ARITHMETIC)
_AGAINST_REGISTER = (op.EQUAL, op.LESS, op.LESS_EQUAL)
_AGAINST_NUMBER = (op.LESS_K, op.LESS_EQUAL_K, op.GREATER_K, op.GREATER_EQUAL_K)
_BY_NAME = (
    op.GET_GLOBAL, op.GET_FIELD, op.GET_METHOD, op.SET_GLOBAL, op.SET_FIELD, op.INIT_FIELD,
)  # fmt: skip
_READS_B = (
    op.GET_FIELD, op.GET_ITEM, op.GET_METHOD, op.MOVE, op.NEGATE, op.NOT, op.LENGTH, op.UNARY,
    *_ON_NUMBER,
)  # fmt: skip
_READS_NOTHING = (op.GET_GLOBAL, op.LOAD, op.GET_CAPTURED, op.GET_CAPTURED_CELL, op.GLOBALS)
_JUMPS = (
    op.JUMP, op.TEST, op.EQUAL_K, op.FOR_START, op.FOR_STEP, op.EACH_TEST, *_AGAINST_REGISTER,
    *_AGAINST_NUMBER,
)  # fmt: skip
# These may wait for a call: of a function, an iterator or a metamethod.
MAY_CALL = frozenset((
    op.CALL, op.TAIL_CALL, op.EACH_CALL, op.GET_INDEX, op.GET_ITEM, op.SET_INDEX, op.NEGATE,
    op.LENGTH, op.UNARY, op.CONCAT, *_BY_NAME, *_ON_NUMBER, *_ON_TWO_REGISTERS, *_AGAINST_REGISTER,
    *_AGAINST_NUMBER,
)) - {op.INIT_FIELD}  # fmt: skip


def require(holds: object, what: str) -> None:
    if not holds:
        raise StateError(f"the state is damaged: {what}")


def span(first: int, count: int = 1) -> int:
    """A set of registers is an int, with a bit for each."""
    require(0 <= first <= op.REGISTER and 0 <= count <= op.REGISTER, "its code has a bad register")
    return (1 << count) - 1 << first


@dataclass(slots=True)
class Effect:
    """The first four are the registers that it reads, by what they must hold."""

    values: int = 0
    numbers: int = 0
    tables: int = 0
    cells: int = 0
    writes: int = 0  # with values, unless one of the next three says more
    writes_numbers: int = 0
    writes_tables: int = 0
    writes_cells: int = 0
    writes_on_jump: int = 0
    spoils: int = 0  # registers that hold nothing of use afterwards; negative for "all from here"
    jump: int | None = None  # in words
    goes_on: bool = True
    takes_open: int = NOT_OPEN  # it reads from this register up to the thread's `top`
    leaves_open: int = NOT_OPEN  # it writes from this register up to `top`


def effect_of(opcode: int, a: int, b: int, c: int, k: int) -> Effect:
    """Raises `StateError` for an operand that the instruction cannot have."""
    require(_operands_fit(opcode, b, c, k), "its code has an instruction with a bad operand")
    effect = _reads_and_writes(opcode, a, b, c, k)
    if opcode in _JUMPS:
        effect.jump, effect.goes_on = c, opcode != op.JUMP
    return effect


def _operands_fit(opcode: int, b: int, c: int, k: int) -> bool:
    binary = range(operators.NEGATE)
    if opcode in _BY_NAME:
        return kind_of(k) == STRING and c == 0
    if opcode in _ON_NUMBER:
        return k < NIL and c in binary
    if opcode in _AGAINST_NUMBER:
        return k < NIL
    if opcode in _ON_TWO_REGISTERS:
        return k in binary
    if opcode in (op.UNARY, op.NEGATE):
        return operators.NEGATE <= c <= operators.PEEK4
    if opcode in (op.NEW_TABLE, op.SET_LIST):
        return c >= 0 and 0 <= k < NIL
    if opcode == op.TAIL_CALL:
        return c == op.OPEN
    if opcode == op.CONCAT:
        return b < c
    return opcode != op.EXIT and (opcode != op.EACH_CALL or 0 < b < op.OPEN)


def _reads_and_writes(opcode: int, a: int, b: int, c: int, k: int) -> Effect:
    own = span(a)
    if opcode in _READS_NOTHING or opcode == op.CLOSURE:
        return Effect(writes=own)
    if opcode in _READS_B:
        return Effect(span(b), writes=span(a, 2) if opcode == op.GET_METHOD else own)
    if opcode in _ON_TWO_REGISTERS or opcode == op.GET_INDEX:
        return Effect(span(b) | span(c), writes=own)
    if opcode in _AGAINST_REGISTER:
        return Effect(own | span(k))
    match opcode:
        case op.CALL | op.TAIL_CALL:
            effect = _giving(a, c, _taking(a + op.CALL_HEADER, b))
            effect.values, effect.spoils = effect.values | span(a + 1), -own
            return effect
        case op.RETURN:
            effect = _taking(a, b)
            effect.goes_on = False
            return effect
        case op.VARARGS:
            return _giving(a, b, Effect(spoils=-own if b == op.OPEN else 0))
        case op.SET_LIST:
            effect = _taking(a + 1, b)
            effect.tables = own
            return effect
        case op.SET_FIELD | op.INIT_FIELD:
            return Effect(own | span(b))
        case op.SET_INDEX:
            return Effect(own | span(b) | span(c))
        case op.NEW_TABLE:
            return Effect(writes=own, writes_tables=own)
        case op.NEW_CELL:
            return Effect(own, writes=own, writes_cells=own)
        case op.GET_CELL:
            return Effect(cells=span(b), writes=own)
        case op.SET_CELL:
            return Effect(own, cells=span(b))
        case op.CONCAT:
            return Effect(span(b, c - b + 1), writes=own, spoils=span(b, c - b + 1))
        case op.FOR_START:
            return Effect(span(a, 3), writes=span(a, 4), writes_numbers=span(a, 4))
        case op.FOR_STEP:
            return Effect(numbers=span(a, 3), writes_on_jump=span(a + 3))
        case op.EACH_CALL:
            return Effect(span(a, 3), writes=span(a + 3, b), spoils=-span(a + 3))
        case op.EACH_TEST:
            return Effect(span(a + 3), writes_on_jump=span(a + 2))
        case op.JUMP | op.ENTER_VARARGS:
            return Effect()
    return Effect(own)  # a test of R[a], or a store of it


def _taking(first: int, count: int) -> Effect:
    return Effect(takes_open=first) if count == op.OPEN else Effect(span(first, count))


def _giving(first: int, count: int, effect: Effect) -> Effect:
    if count == op.OPEN:
        effect.leaves_open = first
    else:
        effect.writes = span(first, count)
    return effect
