"""Which function of the new code each function of the old code has become."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from console.lua.line_changes import LineChanges, line_changes
from console.machine.reload.outline import Function, Outline


class Counterparts:
    """A function is known by its path. Among several of one path, it is never guessed."""

    def __init__(self, old: Outline, new: Outline) -> None:
        self.became: dict[Function, Function] = {}
        self.unclear: dict[Function, Function] = {}  # with one of those that it may have become
        changes, waiting = line_changes(old.code, new.code), [(old.main, new.main)]
        while waiting:
            before, after = waiting.pop()
            self.became[before] = after
            groups: dict[str, tuple[list[Function], list[Function]]] = defaultdict(lambda: ([], []))
            for side, outer in enumerate((before, after)):
                for function in outer.inner:
                    groups[function.path][side].append(function)
            for olds, news in groups.values():
                waiting += _paired(olds, news, changes)
                self.unclear |= dict.fromkeys(olds, news[0]) if news else {}


def _paired(
    olds: list[Function], news: list[Function], changes: LineChanges
) -> Iterator[tuple[Function, Function]]:
    """Those that it pairs are taken out of both lists."""
    texts = {each: hash(each.text) for each in (*olds, *news)}
    places = {each: changes.became(each.line) for each in olds}
    is_only_one = len(olds) == len(news) == 1
    tests: list[Callable[[Function, Function], bool]] = [
        lambda old, new: is_only_one and bool(old.name),
        lambda old, new: texts[old] == texts[new] and new.line in places[old],
        lambda old, new: texts[old] == texts[new],
        lambda old, new: new.line in places[old],
    ]
    for fits in tests:
        groups: dict[tuple[Function, ...], list[Function]] = defaultdict(list)
        for old in olds:
            groups[tuple(new for new in news if fits(old, new))].append(old)
        for candidates, rivals in groups.items():
            # Functions with the same text need no telling apart, if as many are there as before.
            are_alike = len({texts[each] for each in (*rivals, *candidates)}) == 1
            is_clear = len(rivals) == len(candidates) and (len(rivals) == 1 or are_alike)
            others = (other for other in groups if other is not candidates)
            if is_clear and all(set(candidates).isdisjoint(other) for other in others):
                for old, new in zip(rivals, candidates, strict=True):
                    olds.remove(old)
                    news.remove(new)
                    yield old, new
