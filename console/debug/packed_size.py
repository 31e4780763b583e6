"""The compressed size of some code, worked out by another process.

It takes a second or so, and a thread would hold the interpreter's lock from the window.
"""

import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from console.cartridge.compress import compress

_KEPT = 4
_waiter = ThreadPoolExecutor(1)
_sizes: dict[bytes, Future[int | None]] = {}


def packed_size(code: bytes) -> Future[int | None]:
    """None if the process fails. A request for other code cancels those that have not begun."""
    if code not in _sizes:
        for number, old in enumerate(reversed([*_sizes])):
            if _sizes[old].cancel() or number >= _KEPT:
                del _sizes[old]
        _sizes[code] = _waiter.submit(_ask, code)
    return _sizes[code]


def _ask(code: bytes) -> int | None:
    command = [sys.executable, "-P", "-m", "console.debug.packed_size"]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    try:
        return int(subprocess.run(command, input=code, env=environment, capture_output=True).stdout)
    except (OSError, ValueError):
        return None


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    print(len(compress(sys.stdin.buffer.read())))
