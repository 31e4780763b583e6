"""Finishing the name that is being typed. The code editor and the prompts share it."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from console.workshop.code.lexing import LETTERS, NAME, lex
from console.workshop.code.text import Text

_UNFINISHED = re.compile(rb"(?<![%s])((?:%s[.:])*)(%s)?\Z" % (LETTERS, NAME, NAME))
_LONGEST = 120  # of a path that is completed
_MOST_LOOKS = 30
_MOST_NAMES = 50  # from one file: the shortest


class Completions(NamedTuple):
    """Each of `words` could take the place of the text from `start` to the cursor."""

    start: int
    words: list[bytes]


class Unfinished(NamedTuple):
    """In `hero.pos.x`, `owners` is hero and pos. It is None for a global, and empty in `f().x`."""

    owners: list[bytes] | None
    prefix: bytes


def unfinished(before: bytes) -> Unfinished | None:
    """The name that a line ends in, or None within a string, a comment or a number."""
    tokens = lex(before).tokens
    if not tokens or tokens[-1].end < len(before):
        return None
    found = _UNFINISHED.search(before, max(len(before) - _LONGEST, 0))
    if found is None or not (tokens[-1].kind in ("name", "keyword") or tokens[-1].text in b".:"):
        return None
    earlier = [each.text for each in tokens[-_LONGEST:] if each.end == found.start()]
    if earlier in ([b"."], [b":"]):
        return Unfinished([], found[2] or b"")
    return Unfinished(re.findall(NAME, found[1]) or None, found[2] or b"")


def complete(
    before: bytes, names: Iterable[bytes], fields: Callable[[list[bytes]], Iterable[bytes]]
) -> Completions:
    """Complete the end of a line, from the `names` of variables or the `fields` of a table.

    `fields` is given the path to the table, as [b"hero", b"pos"]. Shorter words come first.
    """
    if (name := unfinished(before)) is None:
        return Completions(len(before), [])
    known = names if name.owners is None else fields(name.owners)
    words = {word for word in known if word.lower().startswith(name.prefix.lower())}
    in_order = sorted(words, key=lambda word: (len(word) if name.prefix else 0, word))
    return Completions(len(before) - len(name.prefix), in_order)


def names_in(text: Text, prefix: bytes, are_fields: bool, skipped: int = -1) -> Iterator[bytes]:
    """The variables or fields of a file that begin with a prefix, but for the one at `skipped`."""
    start = re.escape(prefix)  # plain text first in a pattern makes the search quick
    pattern = rb"%s(?<![%s]%s)[%s]*" % (start, LETTERS, start, LETTERS)
    found = set(re.findall(rb"\.(%s)" % pattern if are_fields else pattern, text.code))
    found |= set(re.findall(b":(%s)" % pattern, text.code)) if are_fields else set()

    def is_in_code(name: bytes) -> bool:
        """And not only in comments and strings, as far as its first places tell."""
        offset = -1
        for _ in range(_MOST_LOOKS):
            if (offset := text.code.find(name, offset + 1)) < 0:
                break
            before = text.code[max(offset - 2, 0) : offset]
            is_field = before[-1:] in (b".", b":") and before != b".."
            is_wanted = is_field == are_fields and offset != skipped
            if name and is_wanted and text.word_at(offset) == ("name", name, offset):
                return True
        return False

    return itertools.islice(filter(is_in_code, sorted(sorted(found), key=len)), _MOST_NAMES)


def is_name(word: bytes) -> bool:
    return re.fullmatch(NAME, word) is not None
