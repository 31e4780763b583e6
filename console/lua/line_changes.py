"""Where the lines of one version of some code went in another."""

import functools
from difflib import SequenceMatcher
from itertools import takewhile


def _shared_start(one: list[bytes], other: list[bytes]) -> int:
    pairs = zip(one, other, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


class LineChanges:
    """Lines count from 1."""

    def __init__(self, before: bytes, after: bytes) -> None:
        old, new = ([line.strip() for line in code.split(b"\n")] for code in (before, after))
        head = _shared_start(old, new)
        tail = _shared_start(old[head:][::-1], new[head:][::-1])
        middles = old[head : len(old) - tail], new[head : len(new) - tail]
        self._blocks = [(True, range(1, head + 1), range(1, head + 1))]
        for tag, *ends in SequenceMatcher(None, *middles).get_opcodes():
            start, stop, new_start, new_stop = (head + 1 + end for end in ends)
            self._blocks.append((tag == "equal", range(start, stop), range(new_start, new_stop)))
        old_tail, new_tail = (range(len(n) - tail + 1, len(n) + 1) for n in (old, new))
        self._blocks.append((True, old_tail, new_tail))

    def became(self, line: int) -> range:
        """The same line, or all those that took the place of it and its changed neighbours."""
        for is_same, old, new in self._blocks:
            if line in old:
                return new[line - old.start :][:1] if is_same else new
        return range(0)

    def follow(self, line: int) -> int:
        """The likeliest of `became`, or 0 if the line was deleted."""
        for _, old, new in self._blocks:
            if line in old and new:
                return new[min(line - old.start, len(new) - 1)]
        return 0


line_changes = functools.lru_cache(maxsize=8)(LineChanges)
