"""Syntax errors, the warnings of `gate8 check` and the token count, while the author types.

Another process works them out: a thread would hold the interpreter's lock from the window.
"""

import contextlib
import functools
import os
import pickle
import re
import subprocess
import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from console.cartridge.loaded_cart import LoadedCart
from console.cartridge.source_map import Place, SourceMap, Stretch
from console.errors import CartError
from console.hardware import p8scii
from console.lua.compiler.token_count import count_tokens
from console.lua.compiler.tokens import scan
from console.lua.faults import LuaSyntaxError
from console.workshop.code.lexing import lex
from console.workshop.document import Document
from console.workshop.edits import MAIN

PAUSE = 0.25  # seconds after the last change, before the code is checked
_QUOTED = re.compile(r"'([^']+)'|has no :?([\w.]+)|^(\S+)")  # how a message names its subject


class Problem(NamedTuple):
    """`columns` are the characters of `line` that it is about."""

    place: Place
    line: bytes
    columns: range
    is_error: bool
    message: str


class Diagnosis(NamedTuple):
    source: SourceMap | None = None  # the version that was checked
    problems: tuple[Problem, ...] = ()
    tokens: int | None = None


def tokens_in(code: bytes) -> int | None:
    """None if the code cannot be cut into tokens."""
    try:
        return count_tokens(scan(code))
    except LuaSyntaxError:
        return None


def diagnose(cart: LoadedCart) -> Diagnosis:
    """Errors come first."""
    from console.port.check import check  # only the other process needs the parser

    source, problems = cart.source, []
    for found in check(cart.cart, source, compressed=False).problems:
        place = Place(found.file, found.line)
        line = source.text(min(source.lines_at(place), default=0))
        columns = _fault(source, line) if found.kind == "syntax" else _subject(found.message, line)
        problems.append(Problem(place, line, columns, found.severity == "error", found.message))
    problems.sort(key=lambda problem: not problem.is_error)
    return Diagnosis(None, tuple(problems), tokens_in(source.code))


def _fault(source: SourceMap, line: bytes) -> range:
    """The token of a syntax error, or the line's last if the code ends too soon."""
    from console.lua.compiler.parser import parse

    column = len(line)
    try:
        parse(source.code)
    except LuaSyntaxError as error:
        if error.offset >= 0:
            column = error.offset - source.code.rfind(b"\n", 0, error.offset) - 1
    tokens = [each for each in lex(line).tokens if each.column <= column and each.kind != "comment"]
    return range(tokens[-1].column, tokens[-1].end) if tokens else _whole(line)


def _subject(message: str, line: bytes) -> range:
    """The token that a message names, or else the whole line."""
    for found in sorted(_QUOTED.finditer(message), key=lambda each: each[3] is not None):
        subject = p8scii.encode(found[found.lastindex or 0])
        for token in lex(line).tokens:
            if token.text.split()[:1] in ([subject], [subject.partition(b".")[0]]):
                return range(token.column, token.end)
    return _whole(line)


def _whole(line: bytes) -> range:
    return range(len(line) - len(line.lstrip()), len(line))


class Checker:
    """Call `poll` often, and read `diagnosis`."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.diagnosis = Diagnosis()
        with contextlib.suppress(CartError):
            self.diagnosis = Diagnosis(tokens=tokens_in(document.loaded_cart().source.code))
        self._seen: dict[str, bytes] = {}
        self._changed_at: float | None = None  # since the last check began
        self._asked: tuple[SourceMap, Future[Diagnosis]] | None = None

    def poll(self, wait: bool = False) -> None:
        """With `wait`, the diagnosis is then that of the code as it is."""
        self._take_answer(wait)
        if self._seen != self.document.edits.code:
            self._seen, self._changed_at = dict(self.document.edits.code), time.monotonic()
        if self._changed_at is None or self._asked is not None:
            return
        if wait or time.monotonic() - self._changed_at > PAUSE:
            self._changed_at = None
            self._ask()
            self._take_answer(wait)

    def _ask(self) -> None:
        try:
            cart = self.document.loaded_cart()
        except CartError as error:
            self.diagnosis = self._bad_include(error)
        else:
            self._asked = cart.source, _waiter().submit(_ask_the_worker, cart)

    def _bad_include(self, error: CartError) -> Diagnosis:
        """There is no whole code to check, so the error is placed in the cart's own."""
        file, code = self.document.code_files()[0], self.document.edits.code[MAIN]
        source = SourceMap(code, (Stretch(1, error.file, file.first_line),))
        place = Place(error.file, error.line)
        line = source.text(min(source.lines_at(place), default=0))
        problem = Problem(place, line, _whole(line), True, error.message)
        return Diagnosis(source, (problem,), self.diagnosis.tokens)

    def _take_answer(self, wait: bool) -> None:
        if self._asked is not None and (wait or self._asked[1].done()):
            (source, answer), self._asked = self._asked, None
            self.diagnosis = answer.result()._replace(source=source)


@functools.cache
def _waiter() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1)


@functools.cache
def _worker() -> subprocess.Popen[bytes]:
    """It ends when its input does, and so with this process, however that ends."""
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"import {__name__} as module; module.serve()"],
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[3])},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def _ask_the_worker(cart: LoadedCart) -> Diagnosis:
    try:
        worker = _worker()
        assert worker.stdin is not None
        assert worker.stdout is not None
        pickle.dump(cart, worker.stdin)
        worker.stdin.flush()
        answer: Diagnosis = pickle.load(worker.stdout)
    except (OSError, EOFError, pickle.UnpicklingError):
        _worker.cache_clear()  # the next check starts another
        place = Place(cart.source.cart, 0)
        return Diagnosis(None, (Problem(place, b"", range(0), False, "could not be checked"),))
    return answer


def serve() -> None:
    """The worker's loop."""
    with contextlib.suppress(EOFError):
        while True:
            pickle.dump(diagnose(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()
