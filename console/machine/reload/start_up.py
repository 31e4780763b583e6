"""Edits to code that ran when the cart started, and that will not run again."""

from collections.abc import Iterable, Iterator, Mapping

from console.lua.compiler.game_loop import CALLBACKS
from console.machine.reload.closures import title
from console.machine.reload.outline import Function, Note, Outline


def start_up_notes(
    old: Outline, new: Outline, became: Mapping[Function, Function]
) -> Iterator[Note]:
    """One that `_init` calls is listed if nothing else calls it, or if it sets a new name."""
    was = {after: before for before, after in became.items()}
    at_start = _called(new, {"_init"})
    others = [each for each in new.functions[:-1] if each not in at_start]
    names = {name for each in others for name in each.calls}
    names.update(name for each in new.functions[:-1] for name in each.mentions)
    later = _called(new, (names | {*CALLBACKS}) - {"_init"})
    for function in at_start:
        before = was.get(function)
        if before and before.own_text == function.own_text:
            continue
        if function.name == "_init":
            yield function.line, "_init has changed, but it has already run"
        elif before and (function not in later or function.assigns - before.assigns):
            yield function.line, f"{title(function)} has changed, but _init has already called it"
    if any(each.name == "_init" and each not in became for each in old.main.inner) and not at_start:
        yield 0, "_init is gone, but it has already run"


def _called(outline: Outline, names: Iterable[str]) -> set[Function]:
    """The functions of these names, and all that they call, as far as names can tell."""
    found: set[Function] = set()
    wanted = {*names}
    while new := {each for each in outline.functions if each.name in wanted} - found:
        new |= {inner for each in new for inner in each.inner if inner.path.endswith("foreach()")}
        found |= new
        wanted = {name for each in new for name in each.calls} - {""}
    return found
