"""--coverage, in the tracefile format that lcov's `geninfo` manual describes."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from console.debug.debugger import Debugger
from console.errors import Gate8Error
from console.machine.coverage import Coverage, Function
from console.machine.emulator import Emulator


class Lcov:
    def __init__(self, options: Namespace) -> None:
        if not options.headless:
            raise Gate8Error("--coverage needs --headless: --record a game, and give it as --input")

    def attach(self, emulator: Emulator) -> None:
        coverage = self._coverage = Coverage()
        Debugger.of(emulator).count_for(lambda tracer: coverage.follow(tracer.tally))

    def text(self) -> bytes:
        self._coverage.gather()
        files = sorted({place.file for place in self._coverage.lines})
        return "".join(f"{row}\n" for file in files for row in self._record(file)).encode()

    def _record(self, file: str) -> Iterator[str]:
        lines = {at.line: runs for at, runs in self._coverage.lines.items() if at.file == file}
        calls = {
            function: count
            for function, count in sorted(self._coverage.calls.items())
            if function.place.file == file and function.place.line
        }
        names = _unique_names(list(calls))
        yield "TN:"
        yield f"SF:{Path(file).absolute()}"
        yield from (f"FN:{function.place.line},{names[function]}" for function in calls)
        yield from (f"FNDA:{count},{names[function]}" for function, count in calls.items())
        yield f"FNF:{len(calls)}"
        yield f"FNH:{sum(map(bool, calls.values()))}"
        yield from (f"DA:{line},{runs}" for line, runs in sorted(lines.items()))
        yield f"LF:{len(lines)}"
        yield f"LH:{sum(map(bool, lines.values()))}"
        yield "end_of_record"


def _unique_names(functions: list[Function]) -> dict[Function, str]:
    """The format knows a function by its name alone, and ends that at a comma."""
    uses, names = Counter(function.name for function in functions), {}
    for function in functions:
        name = function.name.replace(",", " ") or "function"
        unique = function.name and uses[function.name] == 1
        nth = f".{function.nth}" if function.nth > 1 else ""
        names[function] = name if unique else f"{name}:{function.place.line}{nth}"
    return names
