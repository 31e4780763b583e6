"""What the tokens of a file say of its shape: matching ends, calls, functions and definitions.

None of it needs the code to compile.
"""

import functools
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from console.workshop.code.lexing import LETTERS, NAME
from console.workshop.code.text import Text, Word

_BRACKETS = {b"(": b")", b"[": b"]", b"{": b"}"}
# A one-line `if (a) b()` has neither `then` nor `end`, so blocks are counted from `then` and `do`.
_DEPTHS = {
    b"function": 1,
    b"then": 1,
    b"do": 1,
    b"repeat": 1,
    b"elseif": -1,
    b"end": -1,
    b"until": -1,
}
_BRACKET_DEPTHS = dict.fromkeys(_BRACKETS, 1) | dict.fromkeys(_BRACKETS.values(), -1)
_HEADS = (b"if", b"elseif", b"for", b"while")
_CALL_ROWS, _CALL_WORDS = 12, 500  # how far back the opening bracket of a call is looked for

_PATH = rb"%s(?:[.:]%s)*" % (NAME, NAME)
_NAMED_BEFORE = re.compile(rb"(?<![%s])(%s)\s*=\s*\Z" % (LETTERS, _PATH))
_NAMED_AFTER = re.compile(rb"function\s+(%s)" % _PATH)
_TABLE = re.compile(rb"(?:local\s+)?(%s)\s*=" % _PATH)
_MAY_DECLARE = re.compile(rb"(?:local|for|function)[%s\s,.:(]*\Z" % LETTERS)
_LONGEST_NAME = 200


class Function(NamedTuple):
    """`name` is in full, as "player.update". `offset` is where its last part is written."""

    name: bytes
    offset: int


class Call(NamedTuple):
    """`argument` counts from 0. `bracket` is the offset of the opening bracket."""

    name: bytes
    argument: int
    bracket: int


def _depth(word: Word, depths: dict[bytes, int]) -> int:
    return 0 if word.kind == "string" else depths.get(word.text, 0)


def matching(text: Text, offset: int, most_rows: int | None = None) -> tuple[Word, Word] | None:
    """The bracket or block keyword at a cursor, and the one at the other end."""
    for word in filter(None, (text.word_at(offset), text.word_at(offset - 1))):
        if word.kind in ("keyword", "symbol") and (other := _other_end(text, word, most_rows)):
            return word, other
    return None


def _other_end(text: Text, word: Word, most_rows: int | None) -> Word | None:
    after, before = text.words_from(word.stop, most_rows), text.words_before(word.start, most_rows)
    if word.text in _BRACKETS:
        found = _leaving(after, _BRACKET_DEPTHS, 1)
        return found if found and found.text == _BRACKETS[word.text] else None
    if word.text in _BRACKETS.values():
        found = _leaving(before, _BRACKET_DEPTHS, -1)
        return found if found and _BRACKETS[found.text] == word.text else None
    if word.text in (b"end", b"until"):
        return _block_start(text, before)
    if word.text in _HEADS and not _pass_to_body(after):
        return None
    if word.text in (*_HEADS, b"else") or _DEPTHS.get(word.text) == 1:
        while (found := _leaving(after, _DEPTHS, 1)) and found.text == b"elseif":
            _pass_to_body(after)
        return found
    return None


def _leaving(words: Iterator[Word], depths: dict[bytes, int], direction: int) -> Word | None:
    """The first word that leads out of the brackets or block that the words begin in."""
    depth = 0
    for word in words:
        depth += direction * _depth(word, depths)
        if depth < 0:
            return word
    return None


def _pass_to_body(after: Iterator[Word]) -> bool:
    """Go past the `then` or `do` of an `if` or a loop. Returns False for a one-line form."""
    for word in after:
        if word.kind == "keyword" and word.text in (b"then", b"do"):
            return True
        if word.text == b"function":
            _leaving(after, _DEPTHS, 1)
        elif word.text in (*_HEADS, b"end", b"local", b"return"):
            break
    return False


def _block_start(text: Text, before: Iterator[Word]) -> Word | None:
    while opener := _leaving(before, _DEPTHS, -1):
        if opener.text not in (b"then", b"do"):
            return opener
        earlier = (each for each in text.words_before(opener.start) if each.kind == "keyword")
        head = next((each for each in earlier if each.text in (*_HEADS, *_DEPTHS)), opener)
        if head.text != b"elseif":
            return head if head.text in _HEADS else opener
        next(each for each in before if each == head)
    return None


def closers(text: Text, offset: int) -> list[bytes]:
    """What would close the blocks and tables that a line has opened before an offset."""
    opened: list[bytes] = []
    for word in reversed(list(text.words_before(offset, 1))):
        if _depth(word, _DEPTHS) > 0 or word.text in (b"{", b"else"):
            opened.append({b"repeat": b"until ", b"{": b"}"}.get(word.text, b"end"))
        elif _depth(word, _DEPTHS) < 0 or word.text == b"}":
            del opened[-1:]
    return opened[::-1]


def call_at(text: Text, offset: int) -> Call | None:
    """The innermost call of a global function whose brackets a cursor is in."""
    depth = commas = 0
    for word in itertools.islice(text.words_before(offset, _CALL_ROWS), _CALL_WORDS):
        depth -= _depth(word, _BRACKET_DEPTHS)
        commas += depth == 0 and word.text == b","
        if depth == 0 and _depth(word, _DEPTHS):
            return None
        if depth < 0:
            name, owner = [*itertools.islice(text.words_before(word.start, 1), 2), None, None][:2]
            if word.text == b"(" and name and name.kind == "name":
                is_plain = owner is None or owner.text not in (b".", b":", b"function")
                return Call(name.text, commas, word.start) if is_plain else None
            depth = commas = 0
    return None


def path_at(text: Text, name: Word) -> list[Word]:
    """The names of `a.b.c` up to the given one, or none if something else begins it: `f().c`."""
    path, before = [name], text.words_before(name.start, 1)
    while (dot := next(before, None)) and dot.text in (b".", b":"):
        if (owner := next(before, None)) is None or owner.kind != "name":
            return []
        path.insert(0, owner)
    return path


def occurrences(text: Text, name: bytes) -> Iterator[Word]:
    """Of a name or keyword, but not within strings and comments."""
    for found in re.finditer(re.escape(name), text.code):
        word = text.word_at(found.start())
        if word and word.text == name and word.kind in ("name", "keyword"):
            yield word


def outline(text: Text) -> list[Function]:
    """Every function that has a name, in order."""
    found = []
    for word in occurrences(text, b"function"):
        start = max(text.start_of(text.row_at(word.start)), word.start - _LONGEST_NAME)
        after = _NAMED_AFTER.match(text.code, word.start)
        if named := after or _NAMED_BEFORE.search(text.code, start, word.start):
            name = named[1] if after else _with_table(text, named[1], word.start)
            found.append(Function(name, named.end(1) - len(last_part(name))))
    return found


def last_part(name: bytes) -> bytes:
    return re.split(rb"[.:]", name)[-1]


def _with_table(text: Text, name: bytes, offset: int) -> bytes:
    """Name an indented field after the table that the last line at the margin assigns to."""
    row = text.row_at(offset)
    if name == last_part(name) and text.indent_of(row):
        for line in reversed(text.lines[max(row - 500, 0) : row]):
            if line[:1].isalpha() or line[:1] == b"_":
                table = _TABLE.match(line)
                return table[1] + b"." + name if table and b"function" not in line else name
    return name


class Local(NamedTuple):
    offset: int
    is_top_level: bool


@functools.lru_cache(maxsize=8)
def local_declaration(text: Text, name: Word) -> Local | None:
    """Where the local variable, parameter or loop variable that a name means is declared."""
    offset = name.start + 1
    while (offset := text.code.rfind(name.text, 0, offset + len(name.text) - 1)) >= 0:
        if not _MAY_DECLARE.search(text.code, max(offset - _LONGEST_NAME, 0), offset):
            continue  # without lexing its line
        word = Word("name", name.text, offset)
        if text.word_at(offset) != word or (keyword := _declarer(text, word)) is None:
            continue
        after = itertools.takewhile(
            lambda each: each.start < name.start, text.words_from(word.stop)
        )
        if keyword == b"for" and not _pass_to_body(after):
            if word == name:
                return Local(word.start, False)
        elif _leaving(after, _DEPTHS, 1) is None:  # its block is still open at the name
            start = word.start - len(b"function ") * (keyword == b"local function")
            is_inside = _leaving(text.words_before(start), _DEPTHS, -1) is not None
            return Local(word.start, keyword.startswith(b"local") and not is_inside)
    return None


def _declarer(text: Text, name: Word) -> bytes | None:
    """The keyword by which this very token is declared, if it is."""
    before = text.words_before(name.start, _CALL_ROWS)
    word = next(before, None)
    while word and word.text == b"," and (other := next(before, None)) and other.kind == "name":
        word = next(before, None)
    if word is None or word.text in (b"local", b"for"):
        return word.text if word else None
    if word.text == b"function":
        return b"local function" if next(before, word).text == b"local" else None
    if word.text == b"(":
        heading = (each for each in before if each.kind != "name" and each.text not in (b".", b":"))
        return b"function" if next(heading, word).text == b"function" else None
    return None


def assignments(text: Text, name: bytes, is_field: bool) -> Iterator[int]:
    """The offsets at which a global, or a field of any table, is given a value."""
    for word in occurrences(text, name):
        after = text.words_from(word.stop, 1)
        following = next(after, word)
        while following.text == b"," and next(after, word).kind == "name":
            following = next(after, word)
        previous = next(text.words_before(word.start, 2), word).text
        is_in_table = previous in (b"{", b",") and _is_in_table(text, word)
        is_a_field = previous == b"." or is_in_table
        if following.text == b"=" and is_a_field == is_field and not _declarer(text, word):
            yield word.start


def _is_in_table(text: Text, word: Word) -> bool:
    opener = _leaving(text.words_before(word.start), _DEPTHS | _BRACKET_DEPTHS, -1)
    return opener is not None and opener.text == b"{"


def opener_before(text: Text, offset: int) -> Word | None:
    """The start of the innermost block or table that is open at an offset."""
    found = _leaving(text.words_before(offset), _DEPTHS | {b"{": 1, b"}": -1}, -1)
    if found and found.text in (b"then", b"do"):
        return _block_start(text, text.words_before(offset))
    return found
