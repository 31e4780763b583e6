"""Counting tokens as PICO-8 does, for its limit of 8,192.

The rules are shrinko8's, but for two that heogun/pico-c probed on 0.2.7, which are marked.
"""

from collections.abc import Iterator, Sequence

from console.lua.compiler.tokens import Token

_FREE = frozenset({",", ".", ":", ";", "::", ")", "]", "}", "end", "local"})
_ENDS_A_VALUE = frozenset({"name", "number", "string", ")", "]", "}", ";", "end"})
# After these a sign is a token of its own. Probed: a minus is so after the second set too.
_BEFORE_AN_OPERATOR = {
    "~": _ENDS_A_VALUE,
    "-": _ENDS_A_VALUE | {"#", "..", "then", "do", "else", "local", "repeat", "for", "in", "goto"},
}


def count_tokens(tokens: Sequence[Token]) -> int:
    return sum(1 for _ in counted(tokens))


def counted(tokens: Sequence[Token]) -> Iterator[Token]:
    """The tokens that are not free."""
    for index, token in enumerate(tokens):
        if token.kind not in _FREE and not _is_part_of_a_number(tokens, index):
            yield token


def _is_part_of_a_number(tokens: Sequence[Token], index: int) -> bool:
    kind = tokens[index].kind
    if kind in _BEFORE_AN_OPERATOR:
        is_sign = index == 0 or tokens[index - 1].kind not in _BEFORE_AN_OPERATOR[kind]
        return is_sign and _touching(tokens, index, kind, "number")
    # Probed: `1..2` is read as one long number.
    if kind == "..":
        return _touching(tokens, index - 1, "number", "..", "number")
    return kind == "number" and _touching(tokens, index - 2, "number", "..", "number")


def _touching(tokens: Sequence[Token], start: int, *kinds: str) -> bool:
    """Whether tokens of these kinds come from `start` on, with no space between them."""
    if start < 0 or tokens[start].kind != kinds[0]:
        return False
    run = tokens[start : start + len(kinds)]
    length = sum(len(token.text) for token in run[:-1])
    return tuple(token.kind for token in run) == kinds and run[-1].offset == run[0].offset + length
