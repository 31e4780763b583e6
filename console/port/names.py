"""Names that will be nil on the console: standard Lua that it lacks, and globals never set."""

import difflib
from collections.abc import Iterator, Set

from console.lua.chunk import ENVIRONMENT
from console.lua.compiler import game_loop, syntax
from console.lua.compiler.syntax import Node
from console.lua.faults import BYTEWISE, printable
from console.port.findings import WORDS, Finding
from console.port.standard_lua import FUNCTIONS, LIBRARIES

_MOST_SUGGESTIONS = 50  # each is a search through every name


class Uses:
    """How a cart's code uses its names."""

    def __init__(self, chunk: syntax.Function) -> None:
        self.reads: list[tuple[syntax.Name, Node | None]] = []
        self.methods: list[syntax.Call] = []
        self.written: dict[str, syntax.Name] = {}  # where each global is first set
        self.values: dict[int, syntax.Expression] = {}  # by the id() of what each is assigned to
        self.locals_read: set[syntax.Variable] = set()
        self.local_functions: list[syntax.Variable] = []
        self.words: set[str] = set()  # of its strings and field names
        self.handles_environment = False
        self.computes_globals = False  # by _ENV[key]=value, perhaps from packed data
        self._targets: set[int] = set()  # the id() of each node that is assigned to
        self.last_locals = game_loop.in_view_at_end(chunk)
        for node, parent in syntax.walk(chunk.body):
            self._note(node, parent)

    def _note(self, node: Node, parent: Node | None) -> None:
        match node:
            case syntax.Assign():
                self._targets.update(map(id, node.targets))
                self.values.update(zip(map(id, node.targets), node.values, strict=False))
            case syntax.Constant(value=bytes(text)):
                self.words.update(*(word.findall(text.decode(BYTEWISE)) for word in WORDS))
            case syntax.Call(method=str()):
                self.methods.append(node)
            case syntax.Index(table=syntax.Name(name="_ENV")) if id(node) in self._targets:
                self.computes_globals |= not isinstance(node.key, syntax.Constant)
            case syntax.Name() if node.name == ENVIRONMENT:
                self.handles_environment = True
            case syntax.Name() if node.is_global:
                if id(node) in self._targets:
                    self.written.setdefault(node.name, node)
                else:
                    self.reads.append((node, parent))
            case syntax.Name() if id(node) not in self._targets:
                self.locals_read.add(node.variable)
            case syntax.LocalFunction():
                self.local_functions.append(node.variable)

    def defines(self, callback: str) -> bool:
        """Whether the game loop may find it: as a global, a top-level local or a field of _ENV."""
        in_a_table = ENVIRONMENT in self.last_locals and callback in self.words
        return callback in self.written or callback in self.last_locals or in_a_table

    def may_be_set(self, name: syntax.Name) -> bool:
        """Through _ENV, any field name or word of a string may become a global."""
        indirect = self.handles_environment or not name.variable.predefined
        return name.name in self.written or (indirect and name.name in self.words)


def check_names(uses: Uses, builtins: Set[str]) -> Iterator[Finding]:
    unset: dict[str, syntax.Name] = {}
    for name, parent in uses.reads:
        if name.name in builtins or uses.may_be_set(name):
            continue
        if finding := _standard_lua(name, parent):
            yield finding
        elif not uses.computes_globals and name.name != "_":  # which is a short way to say nil
            unset.setdefault(name.name, name)
    known = sorted({*uses.written, *builtins})
    for count, name in enumerate(unset.values()):
        yield _never_set(name, known if count < _MOST_SUGGESTIONS and len(name.name) > 2 else [])
    yield from _string_methods(uses)


def _standard_lua(name: syntax.Name, parent: Node | None) -> Finding | None:
    """To call it, or to look inside it, is an error. Merely reading it gives nil."""
    match parent:
        case syntax.Index(key=syntax.Constant(value=bytes(key))) if name.name in LIBRARIES:
            library, member = LIBRARIES[name.name], key.decode(BYTEWISE)
            what, advice = f"{name.name}.{printable(member)}", library.get(member, library[""])
        case _ if name.name in FUNCTIONS:
            what, advice = name.name, FUNCTIONS[name.name]
        case _:
            return None
    fails = (isinstance(parent, syntax.Index) and parent.table is name) or (
        isinstance(parent, syntax.Call) and parent.callee is name
    )
    message = f"PICO-8 has no {what}: use {advice}"
    return Finding(name.line, "error" if fails else "warning", "standard-lua", message)


def _never_set(name: syntax.Name, known: list[str]) -> Finding:
    message = f"the global '{printable(name.name)}' is read but never set"
    for alike in difflib.get_close_matches(name.name.lower()[:80], known, n=1, cutoff=0.8):
        message += f"; is it '{printable(alike)}'?"
    return Finding(name.line, "warning", "unset-global", message)


def _string_methods(uses: Uses) -> Iterator[Finding]:
    """`s:sub(1,2)`, in a cart that gives no table a field of that name."""
    for call in uses.methods:
        advice = LIBRARIES["string"].get(call.method or "")
        certain = isinstance(call.callee, syntax.Constant)
        if advice and (certain or not (call.method in uses.words or call.method in uses.written)):
            message = f"PICO-8's strings have no :{call.method}(): use {advice}"
            yield Finding(call.line, "error" if certain else "warning", "standard-lua", message)
