"""Cutting source into tokens."""

import re
from typing import NamedTuple

from console.lua.faults import BYTEWISE, LuaSyntaxError

KEYWORDS = frozenset(
    {"and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if"}
    | {"in", "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while"}
)

TOKEN = re.compile(
    r"""
    (?P<space>   (?: [ \t\r\n\f\v]+
                   | --\[(?P<comment_level>=*)\[ .*? \](?P=comment_level)\]
                   | (?:--(?!\[=*\[)|//) [^\n]* )+ )
  | (?P<name>    [A-Za-z_\x1e\x1f\x80-\xff] [0-9A-Za-z_\x1e\x1f\x80-\xff]* )
  | (?P<number>  0[xX] (?: [0-9a-fA-F]+ (?:\.(?!\.)[0-9a-fA-F]*)? | \.[0-9a-fA-F]+ )
               | 0[bB] (?: [01]+ (?:\.(?!\.)[01]*)? | \.[01]+ )
               | [0-9]+ (?:\.(?!\.)[0-9]*)? | \.[0-9]+ )
  | (?P<string>  " (?: [^"\\\n] | \\z\s* | \\. )*+ "
               | ' (?: [^'\\\n] | \\z\s* | \\. )*+ '
               | \[(?P<string_level>=*)\[ .*? \](?P=string_level)\] )
  | (?P<unclosed> ["'] | (?:--)?\[=*\[ )
  | (?P<update>  (?: >>> | <<> | >>< | << | >> | \.\. | \^\^ | [-+*/\\%^&|] ) = )
  | (?P<symbol>  \.\.\. | >>> | <<> | >>< | << | >> | \.\. | \^\^ | :: | [=~!<>]=
               | [-+*/\\%^&|~<>=(){}\[\];:,.\#@$?] )
  | (?P<stray>   . )
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_COMMENT = re.compile(r"--\[(=*)\[.*?\]\1\]|(?:--|//)[^\n]*", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:[0-9]{1,3}|x[0-9a-fA-F]{2}|z\s*|.)", re.DOTALL | re.ASCII)
_CONTROL_CODES = {letter: chr(code) for code, letter in enumerate("*#-|+^abtnvfr", start=1)}
_ESCAPES = _CONTROL_CODES | {character: character for character in "\\\"'\n"}


class Token(NamedTuple):
    """`kind` is "name", "number", "string", "update" (as +=), or the keyword or symbol itself."""

    kind: str
    text: str
    line: int
    offset: int
    starts_line: bool = False  # a line break in a block comment does not count; tweetcarts use that


def scan(code: bytes) -> list[Token]:
    """The tokens of some P8SCII code, without space and comments."""
    tokens = []
    line, starts_line = 1, True
    for match in TOKEN.finditer(code.decode(BYTEWISE)):
        kind, text = match.lastgroup or "", match.group()
        if kind == "unclosed":
            what = "comment" if text.startswith("--") else "string"
            raise LuaSyntaxError(f"unclosed {what}", line, match.start())
        if kind == "stray":
            raise LuaSyntaxError(f"unexpected symbol '{text}'", line, match.start())
        if kind == "space":
            starts_line = "\n" in (_COMMENT.sub("", text) if "--[" in text else text)
        else:
            if kind == "symbol" or text in KEYWORDS:
                kind = text
            tokens.append(Token(kind, text, line, match.start(), starts_line))
            starts_line = False
        if kind in ("space", "string"):
            line += text.count("\n")
    return tokens


def string_value(text: str, line: int) -> bytes:
    """The bytes that a string token stands for."""

    def unescape(match: re.Match[str]) -> str:
        code = match.group()[1:]
        if code in _ESCAPES:
            return _ESCAPES[code]
        if code[0] == "z":
            return ""
        if code[0] == "x" and len(code) == 3:
            return chr(int(code[1:], 16))
        if code[0] in "0123456789" and int(code) < 256:
            return chr(int(code))
        raise LuaSyntaxError(f"invalid escape sequence '\\{code}'", line)

    if text[0] == "[":
        bracket = text.index("[", 1) + 1
        return text[bracket:-bracket].removeprefix("\n").encode(BYTEWISE)
    return _ESCAPE.sub(unescape, text[1:-1]).encode(BYTEWISE)
