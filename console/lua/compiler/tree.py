"""Building the syntax tree: lark calls a method here for each rule of lua.lark."""

from typing import Any

from lark import Token, Transformer, v_args

from console.lua.compiler import syntax
from console.lua.compiler.syntax import Block, Constant, Expression, Function, Index, Name, Variable
from console.lua.compiler.tokens import string_value
from console.lua.faults import BYTEWISE
from console.lua.fixed import wrap
from console.lua.numerals import parse_number
from console.lua.operators import BINARY, arithmetic
from console.lua.values import FALSE, NIL, TRUE

_LOOSEST_FIRST = (
    "or", "and", "< > <= >= == ~= !=", "|", "^^ ~", "&", "<< >> >>> <<> >><", "..", "+ -",
    "* / \\ %", "^",
)  # fmt: skip
_PRECEDENCE = {sign: level for level, row in enumerate(_LOOSEST_FIRST) for sign in row.split()}
_SYNONYMS = {"!=": "~=", "~": "^^"}
_WORDS = {"nil": NIL, "true": TRUE, "false": FALSE}

Field = tuple[Expression | None, Expression]


def _line(token: Token) -> int:
    return token.line or 0


def _text(token: Token) -> Constant:
    return Constant(token.value.encode(BYTEWISE), _line(token))


def _binary(sign: Token, left: Expression, right: Expression) -> Expression:
    """Arithmetic on two numbers is done now, as Lua does, and so costs the cart nothing."""
    operator = _SYNONYMS.get(sign.value, sign.value)
    x, y = syntax.number(left), syntax.number(right)
    if x is not None and y is not None and operator in BINARY:
        return Constant(arithmetic(BINARY[operator], x, y), left.line)
    return syntax.Binary(operator, left, right, _line(sign))


def _named(value: Expression, target: Expression | Variable) -> Expression:
    """A function takes the name of what it is first stored in, for backtraces."""
    if isinstance(value, Function):
        value.name = _path(target)
    return value


def _path(node: Expression | Variable) -> str:
    match node:
        case Name() | Variable():
            return node.name
        case Constant(value=bytes(text)):
            return text.decode(BYTEWISE)
        case Index(table=Name(name=owner), key=Constant(value=bytes())):
            return f"{owner}.{_path(node.key)}"
        case Index(key=Constant(value=bytes())):
            return _path(node.key)
    return ""


@v_args(inline=True)
class TreeBuilder(Transformer[Token, Block]):
    def items(self, *items: Any) -> list[Any]:
        return list(items)

    block = items

    def first(self, token: Token) -> Token:
        return token

    def assign(self, targets: list[Name | Index], values: list[Expression]) -> syntax.Assign:
        for value, target in zip(values, targets, strict=False):
            _named(value, target)
        return syntax.Assign(targets, values, targets[0].line)

    def update(self, target: Name | Index, sign: Token, value: Expression) -> syntax.Update:
        return syntax.Update(target, sign.value[:-1], value, _line(sign))

    def local(self, variables: list[Variable], values: list[Expression] | None = None) -> Any:
        for value, variable in zip(values or [], variables, strict=False):
            _named(value, variable)
        return syntax.Local(variables, values or [], variables[0].line)

    def local_function(self, name: Token, function: Function) -> syntax.LocalFunction:
        function.name = name.value
        return syntax.LocalFunction(Variable(name.value, _line(name)), function, _line(name))

    def named_function(self, target: Name | Index, *rest: Any) -> syntax.Assign:
        *method, function = rest
        if method:
            target = self.member(target, method[0])
            function.parameters.insert(0, Variable("self", target.line))
        return self.assign([target], [function])

    def do(self, keyword: Token, body: Block) -> syntax.Do:
        return syntax.Do(body, _line(keyword))

    def branch(self, condition: Expression, body: Block) -> tuple[Expression, Block]:
        return condition, body

    def conditional(self, *parts: Any) -> syntax.If:
        branches = list(parts)
        otherwise = branches.pop() if isinstance(parts[-1], list) else []
        return syntax.If(branches, otherwise, branches[0][0].line)

    def while_loop(self, condition: Expression, body: Block) -> syntax.While:
        return syntax.While(condition, body, condition.line)

    def repeat_loop(self, body: Block, condition: Expression) -> syntax.Repeat:
        return syntax.Repeat(body, condition, condition.line)

    def numeric_for(self, name: Token, bounds: list[Expression], body: Block) -> syntax.NumericFor:
        return syntax.NumericFor(Variable(name.value, _line(name)), bounds, body, _line(name))

    def generic_for(self, variables: list[Variable], values: list[Expression], body: Block) -> Any:
        return syntax.GenericFor(variables, values, body, variables[0].line)

    def break_loop(self, keyword: Token) -> syntax.Break:
        return syntax.Break(_line(keyword))

    def goto(self, name: Token) -> syntax.Goto:
        return syntax.Goto(name.value, _line(name))

    def label(self, name: Token) -> syntax.Label:
        return syntax.Label(name.value, _line(name))

    def leave(self, keyword: Token, values: list[Expression] | None = None) -> syntax.Return:
        return syntax.Return(values or [], _line(keyword))

    def variables(self, *names: Token) -> list[Variable]:
        return [Variable(name.value, _line(name)) for name in names]

    def row(self, first: Expression, *rest: Any) -> Expression:
        """Operands with operators between them, joined by precedence; `..` joins rightward."""
        operands = [first]
        waiting: list[Token] = []

        def join_down_to(level: int) -> None:
            while waiting and _PRECEDENCE[waiting[-1].value] >= level:
                right = operands.pop()
                operands[-1] = _binary(waiting.pop(), operands[-1], right)

        for sign, operand in zip(rest[::2], rest[1::2], strict=True):
            join_down_to(_PRECEDENCE[sign.value] + (sign.value == ".."))
            waiting.append(sign)
            operands.append(operand)
        join_down_to(0)
        return operands[0]

    def prefixed(self, sign: Token, operand: Expression) -> Expression:
        number = syntax.number(operand)
        if number is not None and sign.value in ("-", "~"):
            return Constant(wrap(-number) if sign.value == "-" else ~number, operand.line)
        return syntax.Unary(sign.value, operand, _line(sign))

    def number(self, token: Token) -> Constant:
        return Constant(parse_number(token.value.encode()), _line(token))

    def string(self, token: Token) -> Constant:
        return Constant(string_value(token.value, _line(token)), _line(token))

    def word(self, token: Token) -> Constant:
        return Constant(_WORDS[token.value], _line(token))

    def varargs(self, token: Token) -> syntax.Varargs:
        return syntax.Varargs(_line(token))

    def brackets(self, inner: Expression) -> Expression:
        return syntax.Brackets(inner, inner.line) if syntax.is_open(inner) else inner

    def name(self, token: Token) -> Name:
        return Name(token.value, _line(token))

    def member(self, table: Expression, name: Token) -> Index:
        return Index(table, _text(name), _line(name))

    def index(self, table: Expression, key: Expression) -> Index:
        return Index(table, key, key.line)

    def call(self, callee: Expression, *rest: Any) -> syntax.Call:
        *method, (arguments, line) = rest
        return syntax.Call(callee, method[0].value if method else None, arguments, line)

    def arguments(self, bracket: Token, values: list[Expression] | None = None) -> Any:
        return values or [], _line(bracket)

    def sole_argument(self, value: Expression) -> tuple[list[Expression], int]:
        return [value], value.line

    def shorthand_print(self, mark: Token, values: list[Expression] | None = None) -> syntax.Call:
        return syntax.Call(Name("print", _line(mark)), None, values or [], _line(mark))

    def body(self, bracket: Token, *rest: Any) -> Function:
        *header, block, end = rest
        variadic = bool(header) and header[-1].type == "VARARGS"
        parameters = self.variables(*header[: len(header) - variadic])
        return Function(parameters, variadic, block, _line(bracket), _line(end))

    def constructor(self, brace: Token, *fields: Field) -> syntax.Constructor:
        return syntax.Constructor(list(fields), _line(brace))

    def item(self, value: Expression) -> Field:
        return None, value

    def named_item(self, name: Token, value: Expression) -> Field:
        return self.keyed_item(_text(name), value)

    def keyed_item(self, key: Expression, value: Expression) -> Field:
        return key, _named(value, key)
