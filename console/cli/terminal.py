"""Standard output, which can fail, and signals."""

import contextlib
import errno
import io
import os
import shlex
import signal
import sys
from collections.abc import Callable, Iterator

from console.errors import for_terminal, print_warning, reason
from console.host import windows

_ENDING = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # the last is Windows' Ctrl-Break
_steps: list[list[int]] = []  # for each `whole_step` under way, the signals that have come
_received: list[int] = []  # the last
_is_polled = False


def speak_utf8() -> None:
    """Windows would give a pipe or a file its old code page, which has no glyphs, and CRLF."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors, newline="\n")


def shows_colour() -> bool:
    """Windows' old console prints the codes. Its Terminal, and editors, say who they are."""
    is_able = not windows.IS_WINDOWS or bool({"WT_SESSION", "TERM_PROGRAM"} & set(os.environ))
    return is_able and sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def as_typed(command: list[str]) -> str:
    if not windows.IS_WINDOWS:
        return shlex.join(command)
    from subprocess import list2cmdline

    return list2cmdline(command)


def is_reader_gone(error: OSError) -> bool:
    """Windows calls a write to a closed pipe an invalid argument."""
    is_invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (windows.IS_WINDOWS and is_invalid)


def write_output(text: str) -> None:
    """A cart's own. On a full disk the game goes on; a reader that has gone ends it."""
    text = for_terminal(text) if sys.stdout.isatty() else text  # a pipe gets every byte
    try:
        sys.stdout.buffer.write(text.encode(errors="surrogateescape"))
        sys.stdout.buffer.flush()
    except OSError as error:
        if is_reader_gone(error):
            raise
        give_up_output(error)


def give_up_output(error: OSError | None = None) -> None:
    """From here on it goes nowhere, and so does what waits for the flush at exit."""
    if error:
        print_warning(f"{error.filename or 'standard output'}: {reason(error)}")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def exit_on_signals() -> None:
    """So that `kill`, or a terminal that closes, leaves saved data and outputs written."""
    _received.clear()
    usual = (signal.SIG_DFL, signal.default_int_handler)
    for number in signal.Signals:
        if number.name in _ENDING and signal.getsignal(number) in usual:
            signal.signal(number, _on_signal)


@contextlib.contextmanager
def whole_step() -> Iterator[None]:
    """Those signals wait for its end, so that a recording is not cut in the middle of a frame."""
    waiting: list[int] = []
    _steps.append(waiting)
    try:
        yield
    finally:
        _steps.pop()
    for number in waiting:
        _on_signal(number)


@contextlib.contextmanager
def signals_polled() -> Iterator[Callable[[], None]]:
    """The first signal waits for the function that this gives, or the end of this or a step.

    Raised just anywhere, it could leave a thread half started, or a library could swallow it.
    A second one does not wait, in case the program is stuck.
    """
    global _is_polled
    _is_polled = True
    try:
        yield _raise_received
    finally:
        _is_polled = False
    _raise_received()


def _raise_received() -> None:
    for number in _received:
        _on_signal(number)


def _on_signal(number: int, _: object = None) -> None:
    waits_for_poll = _is_polled and not _received
    _received[:] = [number]
    if _steps:
        _steps[-1].append(number)
    elif not waits_for_poll:
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)
