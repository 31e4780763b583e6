"""From source to a syntax tree whose names are resolved."""

import contextlib
import functools
import gc
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import lark

from console.lua.compiler.scopes import resolve
from console.lua.compiler.shorthand import LINE_END, spell_out
from console.lua.compiler.syntax import Function
from console.lua.compiler.token_count import count_tokens
from console.lua.compiler.tokens import Token, scan
from console.lua.compiler.tree import TreeBuilder
from console.lua.faults import LuaSyntaxError

_END_OF_CODE = "<eof>"
_DECLARED = {kind: kind.upper() for kind in ("name", "number", "string", "update")}
_OPENERS = ("FUNCTION", "IF", "DO")
_MISSED_MOST = ("then", "do", "end", "until", ")", "]", "}", "in", "=")


def parse(code: bytes) -> Function:
    """The whole chunk, as a function. Raises `LuaSyntaxError`."""
    return parse_tokens(scan(code))


def parse_counted(code: bytes) -> tuple[Function, int]:
    """With the number of tokens, which an error carries too."""
    tokens = scan(code)
    try:
        return parse_tokens(tokens), count_tokens(tokens)
    except LuaSyntaxError as error:
        error.tokens = count_tokens(tokens)
        raise


def parse_tokens(tokens: Sequence[Token]) -> Function:
    parser, terminals = _grammar()
    state = parser.parse_interactive()
    last_line = tokens[-1].line if tokens else 1
    for token in [*spell_out(tokens), Token(_END_OF_CODE, _END_OF_CODE, last_line, -1)]:
        terminal = lark.Token(terminals[token.kind], token.text, token.offset, token.line)
        try:
            body = state.feed_token(terminal)
        except lark.UnexpectedToken as error:
            if token.kind == _END_OF_CODE and terminals["end"] in error.expected:
                raise _unclosed(state.parser_state.value_stack) from None
            raise _unexpected(token, error.expected, terminals) from None
    chunk = Function([], True, body, 0, last_line, "main chunk")
    with deep_recursion():
        resolve(chunk)
    return chunk


@contextlib.contextmanager
def deep_recursion() -> Iterator[None]:
    """For walking a tree: a sum of 4,000 terms is that deep. Python's own frames need no stack."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, 1_000_000))  # four frames a term, in the longest code
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


@contextlib.contextmanager
def paused_collector() -> Iterator[None]:
    """A tree is all new objects and no garbage; looking for some costs a fifth of the time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@functools.cache
def _grammar() -> tuple[lark.Lark, dict[str, str]]:
    """The parser, and its name for each kind of token."""
    grammar = Path(__file__).with_name("lua.lark").read_text(encoding="utf-8")
    parser = lark.Lark(
        grammar, start="block", parser="lalr", lexer="basic", transformer=TreeBuilder()
    )
    terminals = {terminal.pattern.value: terminal.name for terminal in parser.terminals}
    return parser, terminals | _DECLARED | {LINE_END: "_LINE_END", _END_OF_CODE: "$END"}


def _unclosed(stack: list[object]) -> LuaSyntaxError:
    """At the innermost block that is still open: the end of a long cart tells nothing."""
    words = [item for item in stack if isinstance(item, lark.Token)]
    last = next(word for word in reversed(words) if word.type in _OPENERS)
    return LuaSyntaxError(f"'end' expected to close '{last}'", last.line or 1, last.start_pos or 0)


def _unexpected(token: Token, expected: set[str], terminals: dict[str, str]) -> LuaSyntaxError:
    near = token.text if token.text in (LINE_END, _END_OF_CODE) else f"'{token.text[:20]}'"
    missed = [kind for kind in _MISSED_MOST if terminals[kind] in expected]
    message = f"'{missed[0]}' expected" if len(missed) == 1 else "syntax error"
    return LuaSyntaxError(f"{message} near {near}", token.line, token.offset)
