"""Spelling out what the end of a line closes: the short `if` and `while`, and `?`.

`if (a) b()` goes on as `if (a) then b() end`, so that the grammar knows nothing of lines.
"""

from collections.abc import Iterable, Iterator

from console.lua.compiler.tokens import Token

LINE_END = "end of line"

_BODY_STARTS = {"if": "then", "elseif": "then", "short elseif": "then", "while": "do"}
_OPENERS = frozenset({"(", "[", "{", "do", "function", "repeat"})
_CLOSERS = frozenset({")", "]", "}", "end", "until"})
_AFTER_A_BRACKET = frozenset(
    {"then", "do", "and", "or", "(", "[", "{", ".", ":", "string", "+", "-", "*", "/", "\\", "%"}
    | {"^", "..", "<", ">", "<=", ">=", "==", "~=", "!=", "&", "|", "^^", "~"}
    | {"<<", ">>", ">>>", "<<>", ">><"}
)
# What a line's end closes, and the token that stands for it there.
_LINE_BOUND = {"short if": "end", "short": "end", "?": LINE_END}


def spell_out(tokens: Iterable[Token]) -> Iterator[Token]:
    opened = ["chunk"]
    previous = Token("", "", 1, 0)
    for token in tokens:
        kind = token.kind
        if opened[-1] in ("if", "while") and previous.kind == ")" and kind not in _AFTER_A_BRACKET:
            yield _implied(_BODY_STARTS[opened[-1]], previous)
            opened[-1] = "short if" if opened[-1] == "if" else "short"
        while opened[-1] in _LINE_BOUND and _ends(opened[-1], token):
            yield _implied(_LINE_BOUND[opened.pop()], previous)

        if opened[-1] in _BODY_STARTS and kind in ("then", "do"):
            if kind == "do":  # it may stand for `then`
                token = token._replace(kind=_BODY_STARTS[opened[-1]])
            if opened.pop() != "short elseif":
                opened.append("block")
        elif kind == "elseif" and opened[-1] == "block":
            opened[-1] = kind
        elif kind == "elseif" and opened[-1] == "short if":
            opened.append("short elseif")
        elif kind == "else" and opened[-1] == "short if":
            opened[-1] = "short"
        elif kind in _OPENERS or kind in ("if", "while", "?"):
            opened.append(kind)
        elif kind in _CLOSERS and len(opened) > 1:
            opened.pop()
        yield token
        previous = token
    while opened[-1] in _LINE_BOUND:
        yield _implied(_LINE_BOUND[opened.pop()], previous)


def _ends(construct: str, token: Token) -> bool:
    """Whether a line-bound construct ends before a token."""
    if token.starts_line:
        return True
    if token.kind in ("else", "elseif"):
        return construct != "short if"
    return token.kind in _CLOSERS


def _implied(kind: str, after: Token) -> Token:
    return Token(kind, LINE_END, after.line, after.offset + len(after.text))
