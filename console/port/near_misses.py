"""Names that are set and never read, because they are one slip from the name that was meant."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from console.lua.faults import printable
from console.port.findings import Finding
from console.port.names import Uses

# The console calls only one of each group.
CALLBACKS = (("_init",), ("_update", "_update60"), ("_draw",))
_SHORTEST, _LONGEST = 4, 40  # short names are all one slip from each other


def check_near_misses(uses: Uses) -> Iterator[Finding]:
    read = {name.name for name, _ in uses.reads}
    unread = {
        name: node.line
        for name, node in uses.written.items()
        if name not in read and name not in uses.words and not _is_callback(name)
    }
    missing = [name for group in CALLBACKS if not uses.written.keys() & group for name in group]
    unused_locals = [each for each in uses.local_functions if each not in uses.locals_read]
    for variable in unused_locals:
        if variable.name in missing:
            message = f"PICO-8 never calls '{variable.name}', because it is local"
            yield Finding(variable.line, "warning", "callback", message)
    used = _Neighbours({*(read & uses.written.keys()), *(v.name for v in uses.locals_read)})
    for name, line in unread.items():
        if meant := next((each for each in missing if _passes_for(name, each)), ""):
            message = f"PICO-8 never calls '{printable(name)}'; is it '{meant}'?"
            yield Finding(line, "warning", "callback", message)
        elif meant := used.meant_by(name):
            message = (
                f"the global '{printable(name)}' is set but never read; is it '{printable(meant)}'?"
            )
            yield Finding(line, "warning", "unread-global", message)


def _is_callback(name: str) -> bool:
    return any(name in group for group in CALLBACKS)


def _passes_for(name: str, callback: str) -> bool:
    bare, wanted = name.lower().replace("_", ""), callback[1:]
    return bare == wanted or (name[0] == "_" and (_slip(bare, wanted) or bare == "update30") != "")


def _slip(name: str, other: str) -> str:
    """The letters by which two names differ, if one wrong, missing, extra or swapped key did it."""
    start = next(
        (at for at, pair in enumerate(zip(name, other, strict=False)) if pair[0] != pair[1]),
        min(len(name), len(other)),
    )
    one, two = name[start:], other[start:]
    if one[:2] == two[1::-1] and one[2:] == two[2:]:
        return one[:2]
    if one[1:] == two[1:]:
        return one[:1] + two[:1]
    if one[1:] == two:
        return one[:1]
    return two[:1] if one == two[1:] else ""


class _Neighbours:
    """Names by what is left of each without one letter, so that no search is through them all."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_part: defaultdict[str, set[str]] = defaultdict(set)
        for name in names:
            for part in _parts(name):
                self._by_part[part].add(name)

    def meant_by(self, name: str) -> str:
        near = {other for part in _parts(name) for other in self._by_part.get(part, ())}
        return min((other for other in near - {name} if _is_slip(name, other)), default="")


def _parts(name: str) -> list[str]:
    if not _SHORTEST <= len(name) <= _LONGEST:
        return []
    name = name.lower()
    return [name, *(name[:at] + name[at + 1 :] for at in range(len(name)))]


def _is_slip(name: str, other: str) -> bool:
    slip = _slip(name, other)
    return bool(slip) and not re.search(r"\d", slip)
