"""The client's breakpoints on lines and on data, kept in whichever debugger runs the cart."""

import itertools
import re
from dataclasses import dataclass

from console.cartridge.source_map import Place, SourceMap
from console.dap.messages import Fields, Json, RequestError
from console.dap.sources import Sources, is_same_file
from console.dap.wire import Wire
from console.debug.breakpoints import Breakpoint, next_code
from console.debug.debugger import Debugger
from console.debug.stop_conditions import Stop, Watch
from console.debug.watching.names import parse_target
from console.debug.watching.targets import Target, TargetError, Variable
from console.lua.faults import LuaSyntaxError
from console.lua.loader import compile_cached
from console.lua.vm.frames import Frame

_FROM_HIT = re.compile(r"\s*(>=?)?\s*([0-9]{1,9})\s*")


@dataclass(eq=False)
class LineBreakpoint(Breakpoint):
    """Its `place` is as the client spells it. So it holds in a cart that has yet to be loaded."""

    number: int = 0

    def files_in(self, source: SourceMap) -> set[str]:
        files = {stretch.file for stretch in source.stretches}
        return {file for file in files if is_same_file(self.place.file, file)}

    def find_in(self, other: SourceMap) -> list[int]:
        """A line with no code hands it to the next in its file that has some."""
        try:
            functions, found = compile_cached(other.code).chunk.prototypes, []
        except LuaSyntaxError:
            return []
        for file in self.files_in(other):
            for line in other.lines_at(Place(file, self.place.line)):
                if (moved := next_code(functions, other, line)) and other.locate(moved)[0] == file:
                    found.append(moved)
        return found


class Breakpoints:
    """Holds what the client has set, across restarts, and tells it when one's status changes."""

    def __init__(self, wire: Wire, sources: Sources) -> None:
        self._wire = wire
        self._sources = sources
        self._debugger: Debugger | None = None
        self._numbers = itertools.count(1)
        self._lines: list[LineBreakpoint] = []
        self._told: dict[int, Json] = {}  # what the client knows of each of those
        self._source: SourceMap | None = None  # of the program that runs
        self._watches: dict[int, Watch] = {}
        self._early: dict[int, Fields] = {}  # data breakpoints that were set before the launch
        self._targets: dict[str, Target] = {}  # by data id, for variables chosen at a stop

    def attach(self, debugger: Debugger) -> None:
        """Put the breakpoints in a debugger: at the launch, and again after each restart."""
        self._take_out(debugger)
        self._debugger, self._source = debugger, None
        for each in self._lines:
            each.hits = 0
        for number, watch in list(self._watches.items()):
            watch.sensor = None
            if isinstance(watch.target, Variable) and watch.target.root:
                del self._watches[number]
                gone = {"id": number, **_failed("its table went with the restart")}
                self._wire.event("breakpoint", reason="changed", breakpoint=gone)
        early, self._early = self._early, {}
        for number, asked in early.items():
            status = self._add_watch(number, asked)
            self._wire.event("breakpoint", reason="changed", breakpoint=status)
        self._put_in()

    def follow_program(self) -> None:
        """Tell the client of those that a cart which has started gives a place."""
        if self._debugger is None:
            return
        source = self._debugger.emulator.machine.cart.source
        if source is self._source:
            return
        self._source = source
        for each in self._lines:
            if each.files_in(self._source) and self._told[each.number] != self._status(each):
                status = self._told[each.number] = self._status(each)
                self._wire.event("breakpoint", reason="changed", breakpoint=status)

    def numbers_at(self, stop: Stop, frame: Frame) -> list[int]:
        if stop.kind == "change":
            return [n for n, watch in self._watches.items() if watch.target == stop.target]
        here = (each for each in self._lines if frame.line in each.lines_in(frame.source))
        return [each.number for each in here if stop.kind == "breakpoint" and not each.message]

    def set_lines(self, arguments: Fields) -> Json:
        path = self._sources.path_of(Fields(arguments.need("source", dict)))
        older = [Fields({"line": line}) for line in arguments.get("lines", list) or []]
        asked = [self._made(path, each) for each in arguments.each("breakpoints") or older]
        self._take_out(self._debugger)
        self._lines = [each for each in self._lines if not is_same_file(path, each.place.file)]
        self._lines += filter(None, asked)
        self._put_in()
        self._told |= {each.number: self._status(each) for each in asked if each}
        refusal = _failed("a hit count is N, >=N or >N: it stops from that hit on")
        return {"breakpoints": [self._told[each.number] if each else refusal for each in asked]}

    def _made(self, path: str, asked: Fields) -> LineBreakpoint | None:
        """One that is asked for again keeps its count of hits."""
        place = Place(path, self._sources.line_from_client(asked.need("line", int)))
        condition, message = asked.text("condition").strip(), asked.text("logMessage")
        if not (hits := _FROM_HIT.fullmatch(asked.text("hitCondition").strip() or "0")):
            return None
        made = LineBreakpoint(place, None, condition, int(hits[2]) + (hits[1] == ">"), message)
        made.number = next(self._numbers)
        same = (each for each in self._lines if (each.place, each.details) == (place, made.details))
        made.hits = next((each.hits for each in same), 0)
        return made

    def _status(self, each: LineBreakpoint) -> Json:
        source, line = self._source, each.place.line
        if source is None or not each.files_in(source):
            why = "no cart that is running has this file"
            status = {"verified": False, "reason": "pending", "message": why}
        elif lines := each.lines_in(source):
            status, line = {"verified": True}, source.locate(lines[0]).line
        else:
            status = _failed("there is no code at this line")
        return {"id": each.number, "line": max(self._sources.line_for_client(line), 0), **status}

    # On data.

    def data_id(self, target: Target) -> str:
        """For what `parse_target` would not find by its name."""
        data_id = f"#{next(self._numbers)}"
        self._targets[data_id] = target
        return data_id

    def set_data(self, arguments: Fields) -> Json:
        asked = arguments.each("breakpoints")
        for each in asked:
            each.need("dataId", str)  # so that a malformed request changes nothing
        self._take_out(self._debugger)
        self._watches, self._early = {}, {}
        statuses = [self._add_watch(next(self._numbers), each) for each in asked]
        self._put_in()
        return {"breakpoints": statuses}

    def _add_watch(self, number: int, asked: Fields) -> Json:
        """Returns its status. Before the launch it can only be kept for later."""
        if self._debugger is None:
            self._early[number] = asked
            why = "the cart has not been launched yet"
            return {"id": number, "verified": False, "reason": "pending", "message": why}
        try:
            self._watches[number] = self._watch(asked, self._debugger)
        except (TargetError, RequestError) as error:
            return {"id": number, **_failed(str(error))}
        return {"id": number, "verified": True}

    def _watch(self, asked: Fields, debugger: Debugger) -> Watch:
        data_id = asked.need("dataId", str)
        if asked.text("accessType") not in ("", "write") or asked.text("hitCondition"):
            raise TargetError("a data breakpoint stops at changes, and has no hit count")
        cart = debugger.emulator.running_cart
        target = self._targets.get(data_id) or parse_target(data_id, cart)
        return Watch(target, stops=True, condition=asked.text("condition").strip())

    # Those that were set in the overlay are left alone.

    def _take_out(self, debugger: Debugger | None) -> None:
        if debugger:
            targets = [watch.target for watch in self._watches.values()]
            debugger.breakpoints = [b for b in debugger.breakpoints if b not in self._lines]
            debugger.watches = [
                w for w in debugger.watches if not w.stops or w.target not in targets
            ]

    def _put_in(self) -> None:
        if self._debugger:
            self._debugger.breakpoints += self._lines
            self._debugger.watches += self._watches.values()
            self._debugger.update()


def _failed(why: str) -> Json:
    return {"verified": False, "reason": "failed", "message": why}
