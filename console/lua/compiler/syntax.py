"""The syntax tree. Names are Latin-1 text, a character for each P8SCII byte."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias, get_args

from console.lua.values import NIL


@dataclass(eq=False)
class Variable:
    """A local variable or a parameter. `scopes` fills in how it is used."""

    name: str
    line: int
    assigned: bool = False  # after its declaration
    captured: bool = False  # by an inner function
    predefined: bool = False  # the chunk's _ENV, or a built-in that PICO-8 makes a local of it

    @property
    def constant(self) -> bool:
        return self.predefined and not self.assigned

    @property
    def in_cell(self) -> bool:
        """One that never changes is simply copied into the closures that capture it."""
        return self.assigned and self.captured


@dataclass
class Constant:
    """`value` is the bytes of a string, or else the word: a raw number, NIL, TRUE or FALSE."""

    value: int | bytes
    line: int


@dataclass
class Varargs:
    line: int


@dataclass
class Name:
    """For a global, `variable` is the _ENV that it is looked up in."""

    name: str
    line: int
    variable: Variable = field(init=False, repr=False)
    is_global: bool = False


@dataclass
class Index:
    table: Expression
    key: Expression
    line: int


@dataclass
class Call:
    """With a `method`, `callee` is the object before the colon."""

    callee: Expression
    method: str | None
    arguments: list[Expression]
    line: int


@dataclass
class Function:
    parameters: list[Variable]
    variadic: bool
    body: Block
    line: int
    last_line: int
    name: str = ""
    captures: list[Variable] = field(default_factory=list, repr=False)
    predefined: list[Variable] = field(default_factory=list, repr=False)  # the chunk's own


@dataclass
class Constructor:
    """A list item has no key."""

    fields: list[tuple[Expression | None, Expression]]
    line: int


@dataclass
class Unary:
    operator: str
    operand: Expression
    line: int


@dataclass
class Binary:
    operator: str
    left: Expression
    right: Expression
    line: int


@dataclass
class Brackets:
    """Kept only round a call or `...`, which they cut to one value."""

    inner: Expression
    line: int


@dataclass
class Local:
    variables: list[Variable]
    values: list[Expression]
    line: int


@dataclass
class LocalFunction:
    variable: Variable
    function: Function
    line: int


@dataclass
class Assign:
    """Also `function a.b() end`."""

    targets: list[Name | Index]
    values: list[Expression]
    line: int


@dataclass
class Update:
    """`target += value` and its kin; `operator` is without the `=`."""

    target: Name | Index
    operator: str
    value: Expression
    line: int


@dataclass
class Do:
    body: Block
    line: int


@dataclass
class If:
    branches: list[tuple[Expression, Block]]
    otherwise: Block
    line: int


@dataclass
class While:
    condition: Expression
    body: Block
    line: int


@dataclass
class Repeat:
    body: Block
    condition: Expression
    line: int


@dataclass
class NumericFor:
    """`values` is start, limit and perhaps step."""

    variable: Variable
    values: list[Expression]
    body: Block
    line: int


@dataclass
class GenericFor:
    variables: list[Variable]
    values: list[Expression]
    body: Block
    line: int


@dataclass
class Return:
    values: list[Expression]
    line: int


@dataclass
class Break:
    line: int


@dataclass(eq=False)
class Label:
    name: str
    line: int


@dataclass
class Goto:
    name: str
    line: int
    label: Label = field(init=False, repr=False)


Expression: TypeAlias = (
    Constant | Varargs | Name | Index | Call | Function | Constructor | Unary | Binary | Brackets
)
Loop: TypeAlias = While | Repeat | NumericFor | GenericFor
Jump: TypeAlias = Return | Break | Label | Goto
Statement: TypeAlias = Local | LocalFunction | Assign | Update | Call | Do | If | Loop | Jump
Block: TypeAlias = list[Statement]
Node: TypeAlias = Expression | Statement
_NODES, _SEQUENCES = frozenset(get_args(Node)), frozenset([list, tuple])


def walk(tree: object, root: Node | None = None) -> Iterator[tuple[Node, Node | None]]:
    """Every node in a tree, or in a list of trees, with its parent, in the order of the source."""
    waiting: list[tuple[Any, Node | None]] = [(tree, root)]
    while waiting:
        item, parent = waiting.pop()
        if type(item) in _SEQUENCES:
            waiting += [(child, parent) for child in reversed(item)]
        elif type(item) in _NODES:  # far quicker than isinstance() with so wide a union
            yield item, parent
            waiting.append((list(vars(item).values()), item))


def nodes(tree: object) -> Iterator[Node]:
    return (node for node, _ in walk(tree))


def name_of(variable: Variable) -> Name:
    name = Name(variable.name, variable.line)
    name.variable = variable
    return name


def is_open(node: Expression) -> bool:
    """Whether it gives any number of values when it ends a list."""
    return isinstance(node, Call | Varargs)


def number(node: Expression) -> int | None:
    """The raw value of a number that is written out."""
    if isinstance(node, Constant) and isinstance(node.value, int) and node.value < NIL:
        return node.value
    return None
