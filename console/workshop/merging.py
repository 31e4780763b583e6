"""Three-way merging of code, line by line, and following a place from one version to another."""

import bisect
import itertools
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import reconcile_text

from console.lua.line_changes import line_changes

YOURS, THEIRS, END = b"--<<< yours", b"--<<< theirs", b"-->>> end of clash"
# Merging takes time that grows with the square of this. Past it, both sides are kept as one clash.
MOST_CHANGED_LINES = 4000
_HEADINGS = {"AddedFromLeft": YOURS, "AddedFromRight": THEIRS}
_FIRST_LETTER = 0x10000  # past the surrogates, which the library cannot take


class Merged(NamedTuple):
    text: bytes
    has_clash: bool = False


def merge(base: bytes, yours: bytes, theirs: bytes) -> Merged:
    """Combine two edits of `base`. A clash keeps both sides' lines, under Lua comments."""
    if base == yours or yours == theirs:
        return Merged(theirs)
    if base == theirs:
        return Merged(yours)
    versions = [text.split(b"\n") for text in (base, yours, theirs)]
    if any(_distance(versions[0], side) > MOST_CHANGED_LINES for side in versions[1:]):
        return _one_clash(*versions[1:])
    # Each distinct line becomes one letter. The library's own line mode takes a line's end for a
    # separate token, and so joins two lines that were added at the same place.
    lines = list(dict.fromkeys(itertools.chain(*versions)))
    letters = {line: chr(_FIRST_LETTER + number) for number, line in enumerate(lines)}
    old, left, right = ("".join(letters[line] for line in version) for version in versions)
    spans = reconcile_text.reconcile_with_history(old, left, right, "Character")["history"]
    replaced_by_both = _removed(old, left) & _removed(old, right)

    merged: list[bytes] = []
    position, has_clash = 0, False
    for _, group in itertools.groupby(spans, lambda span: span["history"] == "Unchanged"):
        hunk = list(group)
        added = [span for span in hunk if span["history"] in _HEADINGS]
        start = position
        position += sum(len(span["text"]) for span in hunk if span not in added)
        is_clash = len({span["history"] for span in added}) == 2 and (
            start == position or not replaced_by_both.isdisjoint(range(start, position))
        )
        for span in hunk:
            if not span["history"].startswith("Removed"):
                merged += [_HEADINGS[span["history"]]] if is_clash else []
                merged += [lines[ord(letter) - _FIRST_LETTER] for letter in span["text"]]
        merged += [END] if is_clash else []
        has_clash |= is_clash
    return Merged(b"\n".join(merged), has_clash)


def _distance(old: list[bytes], new: list[bytes]) -> int:
    """Estimate how many lines were added or removed. Pairs of neighbours show a moved line too."""
    one, other = (Counter(itertools.pairwise(lines)) for lines in (old, new))
    return (one - other).total() + (other - one).total()


def _one_clash(yours: list[bytes], theirs: list[bytes]) -> Merged:
    head, tail = shared_ends(yours, theirs)
    mine, other = (lines[head : len(lines) - tail] for lines in (yours, theirs))
    lines = [*yours[:head], YOURS, *mine, THEIRS, *other, END, *yours[len(yours) - tail :]]
    return Merged(b"\n".join(lines), has_clash=True)


def _removed(old: str, new: str) -> set[int]:
    """The positions in `old` of the letters that `new` lacks."""
    removed: set[int] = set()
    position = 0
    for count in reconcile_text.diff(old, new, "Character"):
        if isinstance(count, int):  # so many are kept, or if it is negative, removed
            removed.update(range(position, position - count))
            position += abs(count)
    return removed


def moved_offset(old: bytes, new: bytes, offset: int) -> int:
    """Where a cursor at `offset` in the old text belongs in the new one."""
    line, column = old.count(b"\n", 0, offset) + 1, offset - old.rfind(b"\n", 0, offset) - 1
    changes, lines = line_changes(old, new), new.split(b"\n")
    index = next(filter(None, map(changes.follow, range(line, 0, -1))), 1) - 1
    return sum(len(each) + 1 for each in lines[:index]) + min(column, len(lines[index]))


def end_of_change(old: bytes, new: bytes) -> int:
    """The offset in `new` just after the last byte that differs."""
    return len(new) - shared_ends(old, new)[1]


def shared_ends(old: Sequence[object], new: Sequence[object]) -> tuple[int, int]:
    """How many items are the same at the start, and how many of the rest at the end."""
    head = _shared_start(old, new)
    return head, _shared_start(old[head:][::-1], new[head:][::-1])


def _shared_start(one: Sequence[object], other: Sequence[object]) -> int:
    lengths = range(1, min(len(one), len(other)) + 1)
    return bisect.bisect_left(lengths, True, key=lambda length: one[:length] != other[:length])
