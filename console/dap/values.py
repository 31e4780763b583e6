"""The stack and the values at one stop, under the numbers by which the client asks for them."""

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from console.cartridge.source_map import Place
from console.dap.hover import hovered_value
from console.dap.messages import Fields, Json, RequestError
from console.dap.sources import Sources
from console.debug import inspector, prompt
from console.debug.assignment import assign
from console.debug.inspector import Child
from console.debug.timeline import Timeline
from console.debug.watching.names import variable_of
from console.debug.watching.probes import METATABLE
from console.debug.watching.targets import TargetError, Variable
from console.lua.compiler.tokens import KEYWORDS
from console.lua.faults import printable
from console.lua.values import NIL, ONE, TABLE, kind_of, type_name
from console.lua.vm.frames import Frame, variables

_PAGED_FROM = 100  # items, which an editor then fetches a range at a time
_SHOWN_ENTRIES = 8
_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_FIELD = re.compile(r"([\w.\[\]]+)(\.\w+|\[\d+\])")


class _Holder(NamedTuple):
    """A table, or else a frame's variables, or else the cart's globals."""

    frame: Frame | None
    table: int = NIL
    expression: str = ""  # that gives the table, if one is known


class Values:
    """`numbers` goes on from stop to stop, so that one kept from an earlier stop is refused."""

    def __init__(self, timeline: Timeline, numbers: Iterator[int]) -> None:
        self._timeline = timeline
        self._numbers = numbers
        self._machine = timeline.emulator.machine
        self._vm = self._machine.call.vm
        stack: list[Frame | None] = [*timeline.debugger.stack()]
        # With no frame at all, an editor would have nowhere to show the globals.
        self._frames = {next(numbers): frame for frame in stack or [None]}
        self._holders: dict[int, _Holder] = {}

    def stack_trace(self, arguments: Fields, sources: Sources) -> Json:
        start, levels = arguments.natural("startFrame") or 0, arguments.natural("levels") or None
        wanted = list(self._frames.items())[start:][:levels]
        frames = [{"id": number, **self._shown_frame(each, sources)} for number, each in wanted]
        return {"stackFrames": frames, "totalFrames": len(self._frames)}

    def _shown_frame(self, frame: Frame | None, sources: Sources) -> Json:
        if frame:
            return {"name": inspector.function_name(frame.routine), **sources.position(frame.place)}
        if (error := self._machine.error) and error.line:
            return {"name": "(error)", **sources.position(Place(error.file, error.line))}
        name = "(ended)" if self._timeline.emulator.ended else "(between frames)"
        return {"name": name, "line": 0, "column": 0}

    def scopes(self, arguments: Fields) -> Json:
        frame = self._frame(arguments.need("frameId", int))
        scopes: list[Json] = [{"name": "Globals", "variablesReference": self._hold(_Holder(None))}]
        if frame:
            own = {"name": "Locals", "presentationHint": "locals"}
            scopes.insert(0, own | {"variablesReference": self._hold(_Holder(frame))})
        return {"scopes": [scope | {"expensive": False} for scope in scopes]}

    def variables(self, arguments: Fields) -> Json:
        holder = self._holder(arguments)
        found = self._children(holder)
        if wanted := arguments.text("filter"):
            keys = range(ONE, self._paged_items(holder.table) * ONE + 1, ONE)
            found = [each for each in found if _is_among(each, keys) == (wanted == "indexed")]
        found = found[arguments.natural("start") or 0 :][: arguments.natural("count") or None]
        return {"variables": [self._variable(holder, each) for each in found]}

    def evaluate(self, arguments: Fields) -> Json:
        text, number = arguments.need("expression", str), arguments.get("frameId", int)
        frame = None if number is None else self._frame(number)
        if arguments.text("context") == "hover":
            found = [hovered_value(self._machine, frame, text)]
        else:
            found = self._values(frame, text)
        expression = text if _NAME.fullmatch(text) else f"({text})"
        more = self._details(found[0], frame, expression) if len(found) == 1 else {}
        return {"result": prompt.described(self._machine, found), "variablesReference": 0} | more

    def set_variable(self, arguments: Fields) -> Json:
        holder = self._holder(arguments)
        child, text = self._child(holder, arguments.need("name", str)), arguments.need("value", str)
        if child.key == METATABLE:
            raise RequestError("a metatable is changed by setmetatable()")
        frame = holder.frame or next(iter(self._frames.values()))
        value = next(iter(self._values(frame, f"({text}\n)")), NIL)
        if holder.frame and holder.table == NIL:
            names = {printable(name): name for name in variables(self._vm, holder.frame)}
            assign(self._vm, holder.frame, names[child.name], value)
        else:
            self._put(child, value)
        self._timeline.note_edit()
        return self._shown(value, holder.frame, _expression(holder, child))

    def _put(self, field: Child, value: int) -> None:
        vm = self._vm
        for key, old in inspector.entries(vm, field.owner):
            if (old, inspector.key_name(vm, key)) == (field.value, field.name):
                vm.heap.table(field.owner).put(key, value)
                return

    def target(self, arguments: Fields) -> Variable | None:
        """None unless it is shown, or named by way of a frame's variable. Raises `TargetError`."""
        name, number = arguments.need("name", str), arguments.get("frameId", int)
        if arguments.get("variablesReference", int):
            return self._target(self._holder(arguments), name)
        frame, first = None if number is None else self._frame(number), _NAME.match(name)
        if not (first and first[0] in prompt.visible_variables(self._machine, frame)):
            return None
        if not (field := _FIELD.fullmatch(name)):
            return self._target(_Holder(frame), name)
        [owner] = self._values(frame, f"({field[1]})")
        if kind_of(owner) != TABLE:
            raise TargetError(f"{field[1]}: is not a table")
        return self._target(_Holder(frame, owner, field[1]), field[2].removeprefix("."))

    def _target(self, holder: _Holder, name: str) -> Variable:
        child = self._child(holder, name)
        name = _expression(holder, child) or child.name
        return variable_of(self._machine, child)._replace(name=name)

    def _values(self, frame: Frame | None, text: str) -> list[int]:
        """A table that was made at the prompt must outlive a collection, while it has a number."""
        pinned, held = self._vm.pinned, len(self._vm.pinned)
        pinned += [holder.table for holder in self._holders.values()]
        try:
            return evaluated(self._timeline, frame, text)
        finally:
            del pinned[held:]

    def _frame(self, number: int) -> Frame | None:
        if number not in self._frames:
            raise RequestError(f"there is no frame {number} at this stop")
        return self._frames[number]

    def _hold(self, holder: _Holder) -> int:
        number = next(self._numbers)
        self._holders[number] = holder
        return number

    def _holder(self, arguments: Fields) -> _Holder:
        number = arguments.need("variablesReference", int)
        if number not in self._holders:
            raise RequestError(f"there is no variablesReference {number} at this stop")
        return self._holders[number]

    def _children(self, holder: _Holder) -> list[Child]:
        if holder.table != NIL:
            return inspector.children(self._vm, holder.table, sys.maxsize)
        if holder.frame:
            return inspector.frame_variables(self._vm, holder.frame)
        return inspector.cart_globals(self._vm)

    def _child(self, holder: _Holder, name: str) -> Child:
        for child in self._children(holder):
            if child.name == name:
                return child
        raise RequestError(f"there is no {name} here")

    def _variable(self, holder: _Holder, child: Child) -> Json:
        expression = _expression(holder, child)
        shown = {"name": child.name} | self._shown(child.value, holder.frame, expression)
        return shown | ({"evaluateName": expression} if expression else {})

    def _shown(self, value: int, frame: Frame | None, expression: str) -> Json:
        text = inspector.describe(self._vm, value, _SHOWN_ENTRIES)
        return {"value": text} | self._details(value, frame, expression)

    def _details(self, value: int, frame: Frame | None, expression: str) -> Json:
        details: Json = {"type": type_name(value), "variablesReference": 0}
        if kind_of(value) == TABLE:
            details["variablesReference"] = self._hold(_Holder(frame, value, expression))
        if items := self._paged_items(value):
            details["indexedVariables"] = items
        return details

    def _paged_items(self, value: int) -> int:
        length = self._vm.heap.table(value).length() if kind_of(value) == TABLE else 0
        return length if length > _PAGED_FROM else 0


def evaluated(timeline: Timeline, frame: Frame | None, text: str) -> list[int]:
    try:
        return timeline.values(frame, text)
    except prompt.EVALUATION_ERRORS as error:
        raise RequestError(prompt.explained(error)) from None


def _is_among(child: Child, keys: range) -> bool:
    return isinstance(child.key, int) and child.key in keys


def _expression(holder: _Holder, child: Child) -> str:
    """Lua that gives a child's value, or "" if that is not simple."""
    is_name = _NAME.fullmatch(child.name) and child.name not in KEYWORDS
    if holder.table == NIL:
        return child.name if is_name else ""
    if holder.expression and (is_name or isinstance(child.key, int)):
        return holder.expression + ("." if is_name else "") + child.name
    return ""
