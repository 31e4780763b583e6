"""A breakpoint: its line in every version of the code, and whether it stops there."""

import re
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from console.cartridge.source_map import Place, SourceMap
from console.debug.prompt import EVALUATION_ERRORS, described, explained, holds, values
from console.lua.chunk import Prototype
from console.lua.line_changes import line_changes
from console.lua.vm.frames import Frame
from console.machine.machine import Machine

_HEADING = re.compile(rb"\s*(local\s+)?function\s")
_EMBEDDED = re.compile(r"\{([^{}]*)\}")


@dataclass(eq=False)
class Breakpoint:
    """With the `source` that it was set in, it follows its line into other versions."""

    place: Place
    source: SourceMap | None = None
    condition: str = ""
    from_hit: int = 0  # it lets the hits before this one pass
    message: str = ""  # logged in place of a stop; {expressions} in it are evaluated
    hits: int = 0
    _lines: WeakKeyDictionary[SourceMap, list[int]] = field(default_factory=WeakKeyDictionary)

    @property
    def details(self) -> str:
        """In words that follow "breakpoint"."""
        parts = {" if": self.condition, " from hit": self.from_hit, " that logs": self.message}
        return "".join(f"{words} {detail}" for words, detail in parts.items() if detail)

    def lines_in(self, other: SourceMap) -> list[int]:
        if other not in self._lines:
            self._lines[other] = self.find_in(other)
        return self._lines[other]

    def find_in(self, other: SourceMap) -> list[int]:
        source = self.source
        if source is None or source.code == other.code or source.cart != other.cart:
            return other.lines_at(self.place)
        changes = line_changes(source.code, other.code)
        return [new for line in source.lines_at(self.place) if (new := changes.follow(line))]

    def applies(self, machine: Machine, frame: Frame) -> bool:
        """Raises what `holds` raises."""
        return not self.condition or holds(machine, frame, self.condition)

    def logged(self, machine: Machine, frame: Frame) -> str:
        def value(found: re.Match[str]) -> str:
            try:
                return described(machine, values(machine, frame, f"({found[1]})")).strip('"')
            except EVALUATION_ERRORS as error:
                return f"<{explained(error)}>"

        return _EMBEDDED.sub(value, self.message)


def next_code(functions: list[Prototype], source: SourceMap, line: int) -> int:
    """Where a breakpoint on a line belongs, or 0. For a function's heading it is the body."""
    if _HEADING.match(source.text(line)):
        functions = [function for function in functions if function.line == line] or functions
    return min((n for function in functions for n in function.lines if n >= line), default=0)
