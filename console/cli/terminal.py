"""Standard output, which can fail, and signals."""

import os
import signal
import sys

from console.errors import print_warning
from console.host.files import reason


def write_output(text: str) -> None:
    """A cart's own. On a full disk the game goes on; a reader that has gone ends it."""
    try:
        sys.stdout.buffer.write(text.encode(errors="surrogateescape"))
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        give_up_output(error)


def give_up_output(error: OSError | None = None) -> None:
    """From here on it goes nowhere, and so does what waits for the flush at exit."""
    if error:
        print_warning(f"{error.filename or 'standard output'}: {reason(error)}")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def exit_on_signals() -> None:
    """So that `kill`, or a terminal that closes, leaves saved data and outputs written."""
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda caught, _: sys.exit(128 + caught))
