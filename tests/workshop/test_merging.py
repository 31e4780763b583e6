import random

import pytest

from console.workshop import merging
from console.workshop.merging import END, THEIRS, YOURS, merge, moved_offset


def lines(letters):
    names = {"<": YOURS, "|": THEIRS, ">": END}
    return b"\n".join(names.get(letter, letter.encode()) for letter in letters)


@pytest.mark.parametrize(
    ("yours", "theirs", "merged"),
    [
        ("Xbc", "abY", "XbY"),
        ("aXc", "abY", "aXY"),
        ("aXcY", "aXc", "aXcY"),
        ("aXc", "ac", "aXc"),
        ("aXc", "aYc", "a<X|Y>c"),
        ("abcX", "abcY", "abc<X|Y>"),
    ],
)
def test_both_sides_are_kept_and_only_a_clash_is_marked(yours, theirs, merged):
    assert merge(lines("abc"), lines(yours), lines(theirs)) == (lines(merged), "<" in merged)


def test_texts_too_different_to_merge_in_time_are_kept_as_one_clash(monkeypatch):
    monkeypatch.setattr(merging, "MOST_CHANGED_LINES", 4)
    assert merge(lines("abcde"), lines("abXde"), lines("aUVWe")) == (lines("a<bXd|UVW>e"), True)


def test_every_new_line_is_kept_in_order_and_every_deleted_one_goes():
    rng, base = random.Random(0), "abcdefgh"

    def edited(new):
        letters, new = list(base), list(new)
        for _ in range(3):
            start = rng.randrange(len(letters) + 1)
            letters[start : start + rng.randrange(3)] = [new.pop() for _ in range(rng.randrange(3))]
        return letters

    for _ in range(500):
        sides = edited("ABCDEF"), edited("UVWXYZ")
        text = merge(lines(base), *map(lines, sides)).text
        merged = [line.decode() for line in text.split(b"\n") if len(line) == 1]
        for side, other in (sides, sides[::-1]):
            wanted = [letter for letter in side if letter.isupper() or letter in other]
            assert [letter for letter in merged if letter in side] == wanted


@pytest.mark.parametrize(
    ("new", "offset"), [(b"new\none\ntwo", 10), (b"two", 2), (b"one\nt", 5), (b"one", 2)]
)
def test_a_cursor_stays_on_its_line(new, offset):
    assert moved_offset(b"one\ntwo", new, 6) == offset
