"""Tying each name to its variable and each goto to its label, within Lua 5.2's limits."""

from dataclasses import dataclass, field

from console.lua.chunk import ENVIRONMENT
from console.lua.compiler import syntax
from console.lua.compiler.syntax import Block, Expression, Function, Goto, Label, Name, Variable
from console.lua.faults import LuaSyntaxError

MOST_LOCALS = 200
MOST_CAPTURES = 255
DEEPEST = 200

# PICO-8 makes these locals of the cart's chunk, so they outlive `_ENV=obj` (as shrinko8 lists).
LOCAL_BUILTINS = frozenset(
    """time sub chr ord tostr tonum add del deli clip color pal palt fillp pget pset sget sset fget
    fset mget mset circ circfill rect rectfill oval ovalfill line spr sspr tline peek poke peek2
    poke2 peek4 poke4 memcpy memset max min mid flr ceil cos sin atan2 srand band bor bxor bnot
    shl shr lshr rotl rotr""".split()  # noqa: SIM905
)


@dataclass
class _Scope:
    """A function being read: its locals in view, innermost last."""

    function: Function
    variables: list[Variable] = field(default_factory=list)
    gotos: list[Goto] = field(default_factory=list)  # those with no label yet
    loops: int = 0


def resolve(chunk: Function) -> None:
    _Resolver(chunk).function(chunk)


class _Resolver:
    def __init__(self, chunk: Function) -> None:
        self.chunk = chunk
        self.scopes: list[_Scope] = []
        self.predefined: dict[str, Variable] = {}
        self.depth = 0

    def function(self, function: Function) -> None:
        scope = _Scope(function)
        self.scopes.append(scope)
        self.block(function.body, function.parameters)
        for goto in scope.gotos:
            raise LuaSyntaxError(f"no visible label '{goto.name}' for goto", goto.line)
        self.scopes.pop()

    def block(self, body: Block, declared: list[Variable], until: Expression | None = None) -> None:
        scope = self.scopes[-1]
        outer_variables, outer_gotos = len(scope.variables), scope.gotos
        self.declare(declared)
        labels: dict[str, tuple[Label, int]] = {}
        gotos: list[tuple[Goto, int]] = []  # each with the number of locals in view
        ending = len(body)  # labels from here on have outlived the block's locals
        while ending > 0 and isinstance(body[ending - 1], Label) and until is None:
            ending -= 1
        for position, statement in enumerate(body):
            in_view = len(scope.variables)
            if isinstance(statement, Label):
                if statement.name in labels:
                    message = f"label '{statement.name}' already defined"
                    raise LuaSyntaxError(message, statement.line)
                labels[statement.name] = statement, (in_view if position < ending else 0)
            scope.gotos = []
            self.deeper(statement.line)
            self.statement(statement)
            self.depth -= 1
            gotos += [(goto, in_view) for goto in scope.gotos]
        if until is not None:
            self.expression(until)
        for goto, in_view in gotos:
            if goto.name not in labels:
                outer_gotos.append(goto)
                continue
            goto.label, needed = labels[goto.name]
            if needed > in_view:
                name = scope.variables[in_view].name
                raise LuaSyntaxError(f"goto jumps into the scope of local '{name}'", goto.line)
        scope.gotos = outer_gotos
        del scope.variables[outer_variables:]

    def loop(self, body: Block, declared: list[Variable], until: Expression | None = None) -> None:
        self.scopes[-1].loops += 1
        self.block(body, declared, until)
        self.scopes[-1].loops -= 1

    def declare(self, variables: list[Variable]) -> None:
        in_view = self.scopes[-1].variables
        in_view += variables
        if len(in_view) > MOST_LOCALS:
            message = f"too many local variables (limit is {MOST_LOCALS})"
            raise LuaSyntaxError(message, in_view[MOST_LOCALS].line)

    def deeper(self, line: int) -> None:
        self.depth += 1
        if self.depth > DEEPEST:
            raise LuaSyntaxError(f"too many syntax levels (limit is {DEEPEST})", line)

    def statement(self, node: syntax.Statement) -> None:
        match node:
            case syntax.Call():
                self.visit(node)
            case syntax.Assign():
                self.expressions(node.values)
                for target in node.targets:
                    self.target(target)
            case syntax.If():
                for condition, body in node.branches:
                    self.expression(condition)
                    self.block(body, [])
                self.block(node.otherwise, [])
            case syntax.Update():
                self.expression(node.value)
                self.target(node.target)
            case syntax.Local():
                self.expressions(node.values)
                self.declare(node.variables)
            case syntax.Return():
                self.expressions(node.values)
            case syntax.LocalFunction():
                self.declare([node.variable])
                self.function(node.function)
                # If it calls itself, it is captured before it exists.
                node.variable.assigned |= node.variable.captured
            case syntax.NumericFor():
                self.expressions(node.values)
                self.loop(node.body, [node.variable])
            case syntax.GenericFor():
                self.expressions(node.values)
                self.loop(node.body, node.variables)
            case syntax.While():
                self.expression(node.condition)
                self.loop(node.body, [])
            case syntax.Repeat():
                self.loop(node.body, [], node.condition)
            case syntax.Do():
                self.block(node.body, [])
            case Goto():
                self.scopes[-1].gotos.append(node)
            case syntax.Break() if not self.scopes[-1].loops:
                raise LuaSyntaxError("break is not inside a loop", node.line)

    def target(self, node: Name | syntax.Index) -> None:
        self.visit(node)
        if isinstance(node, Name) and not node.is_global:
            node.variable.assigned = True

    def expressions(self, nodes: list[Expression]) -> None:
        for node in nodes:
            self.expression(node)

    def expression(self, node: Expression) -> None:
        self.deeper(node.line)
        self.visit(node)
        self.depth -= 1

    def visit(self, node: Expression) -> None:
        """What stands to the left in `a+b+c` or `a.b.c` is no deeper, to Lua."""
        match node:
            case Name():
                variable = self.find(node.name, node.line)
                node.is_global = variable is None
                node.variable = variable or self.environment(node.line)
            case syntax.Index():
                self.visit(node.table)
                self.expression(node.key)
            case syntax.Binary():
                self.visit(node.left)
                self.expression(node.right)
            case syntax.Call():
                self.visit(node.callee)
                self.expressions(node.arguments)
            case syntax.Unary():
                self.expression(node.operand)
            case syntax.Brackets():
                self.expression(node.inner)
            case Function():
                self.function(node)
            case syntax.Constructor():
                for key, value in node.fields:
                    self.expressions([value] if key is None else [key, value])
            case syntax.Varargs() if not self.scopes[-1].function.variadic:
                raise LuaSyntaxError("cannot use '...' outside a vararg function", node.line)

    def environment(self, line: int) -> Variable:
        variable = self.find(ENVIRONMENT, line)
        assert variable is not None
        return variable

    def find(self, name: str, line: int) -> Variable | None:
        for level in reversed(range(len(self.scopes))):
            for variable in reversed(self.scopes[level].variables):
                if variable.name == name:
                    return self.capture(variable, level, line)
        if name != ENVIRONMENT and name not in LOCAL_BUILTINS:
            return None
        if name not in self.predefined:
            self.predefined[name] = Variable(name, 0, predefined=True)
            self.chunk.predefined.append(self.predefined[name])
        return self.capture(self.predefined[name], 0, line)

    def capture(self, variable: Variable, level: int, line: int) -> Variable:
        """Hand a variable down from its own function to the one being read."""
        for scope in self.scopes[level + 1 :]:
            variable.captured = True
            captures = scope.function.captures
            if variable not in captures:
                captures.append(variable)
                if len(captures) > MOST_CAPTURES:
                    raise LuaSyntaxError(f"too many upvalues (limit is {MOST_CAPTURES})", line)
        return variable
