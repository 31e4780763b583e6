"""Names that are set and never read, because they are one slip from the name that was meant.

Most such pairs are on purpose: `room_w` and `room_h`, `heart` and `hearts`, `rspr` and `sspr`.
So only the slips that nobody makes on purpose count.
"""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from console.lua.compiler import syntax
from console.lua.faults import printable
from console.port.findings import Finding
from console.port.names import Uses

# The console calls only one of each group.
CALLBACKS = (("_init",), ("_update", "_update60"), ("_draw",))
_SHORTEST, _LONGEST = 4, 40  # short names are all one slip from each other
_SUFFIXES = set("sxyzwhuv")  # of plurals, axes and sizes


class _Slip(NamedTuple):
    """One name is `before + typed + after`, and the other `before + meant + after`."""

    before: str
    typed: str
    meant: str
    after: str


def check_near_misses(uses: Uses) -> Iterator[Finding]:
    read = {name.name for name, _ in uses.reads}
    missing = [name for group in CALLBACKS if not any(map(uses.defines, group)) for name in group]
    for variable in uses.local_functions:
        if variable.name in missing and variable not in uses.locals_read:
            message = f"PICO-8 never calls '{variable.name}', as it is not a top-level name"
            yield Finding(variable.line, "warning", "callback", message)
    wants_loop = _wants_the_game_loop(uses)
    in_use = _Neighbours({*(read & uses.written.keys()), *(v.name for v in uses.locals_read)})
    for name, node in uses.written.items():
        if name in read or name in uses.words or any(name in group for group in CALLBACKS):
            continue
        value, shown = uses.values.get(id(node)), printable(name)
        callbacks = [each for each in missing if _passes_for(name, each)]
        if callbacks and isinstance(value, syntax.Function | syntax.Name) and wants_loop:
            callback = callbacks[-1] if "6" in name else callbacks[0]
            message = f"PICO-8 never calls '{shown}'; is it '{callback}'?"
            yield Finding(node.line, "warning", "callback", message)
        elif meant := [each for each in in_use.near(name) if _was_meant(each, name, value)]:
            message = f"the global '{shown}' is set but never read; is it '{printable(meant[0])}'?"
            yield Finding(node.line, "warning", "unread-global", message)


def _wants_the_game_loop(uses: Uses) -> bool:
    """A tool may have a lone `draw` of its own, and mean nothing by it."""
    callbacks = list(itertools.chain(*CALLBACKS))
    alike = [name for name in uses.written if any(_passes_for(name, each) for each in callbacks)]
    return len(alike) > 1 or any(name[0] == "_" for name in alike)


def _passes_for(name: str, callback: str) -> bool:
    bare, wanted = name.lower().replace("_", ""), callback[1:]
    if bare == wanted or (bare, wanted) == ("update30", "update"):
        return True
    return name[0] == "_" and _slip(bare, wanted) is not None


def _was_meant(other: str, name: str, value: syntax.Expression | None) -> bool:
    slip = _slip(name, other)
    if slip is None or not (slip.typed + slip.meant).isalpha():
        return False
    if set(slip.typed + slip.meant) <= _SUFFIXES and not _is_inside_a_word(slip):
        return False
    if len(slip.typed) == 2 or slip.typed.lower() == slip.meant.lower():
        return True
    if isinstance(value, syntax.Function):
        return False
    if slip.typed and slip.meant:
        return _is_inside_a_word(slip) and _is_step_of(value, other)
    doubled = slip.before[-1:] == slip.typed + slip.meant
    cut_short = not (slip.typed or slip.after)
    return doubled or cut_short or _is_inside_a_word(slip) or _is_step_of(value, other)


def _is_inside_a_word(slip: _Slip) -> bool:
    return re.fullmatch("[a-z]{2}", slip.before[-1:] + slip.after[:1]) is not None


def _is_step_of(value: syntax.Expression | None, name: str) -> bool:
    """As `lives-1` is of `lives`."""
    match value:
        case syntax.Binary(operator="+" | "-", left=syntax.Name(left)):
            return left == name
    return False


def _slip(name: str, other: str) -> _Slip | None:
    """If one wrong, missing, extra or swapped letter is all that parts them."""
    before = _common_start(name, other)
    one, two = name[len(before) :], other[len(before) :]
    after = _common_start(one[::-1], two[::-1])[::-1]
    typed, meant = one.removesuffix(after), two.removesuffix(after)
    swapped = len(typed) == 2 and typed == meant[::-1]
    return (
        _Slip(before, typed, meant, after) if swapped or max(len(typed), len(meant)) == 1 else None
    )


def _common_start(one: str, other: str) -> str:
    alike = itertools.takewhile(bool, map(str.__eq__, one, other))
    return one[: sum(alike)]


class _Neighbours:
    """Names by what is left of each without one letter, so that no search is through them all."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_part: defaultdict[str, set[str]] = defaultdict(set)
        for name in names:
            for part in _parts(name):
                self._by_part[part].add(name)

    def near(self, name: str) -> list[str]:
        return sorted({other for part in _parts(name) for other in self._by_part.get(part, ())})


def _parts(name: str) -> list[str]:
    if not _SHORTEST <= len(name) <= _LONGEST:
        return []
    return [name, *(name[:at] + name[at + 1 :] for at in range(len(name)))]
