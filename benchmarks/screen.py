"""A display of the benchmark's own, under Xvfb."""

import contextlib
import subprocess
from collections.abc import Iterator
from pathlib import Path

WIDTH, HEIGHT = 1400, 900


@contextlib.contextmanager
def xvfb(folder: Path) -> Iterator[str]:
    """Gives its name. The file `Xvfb_screen0` in the folder ends in its pixels, four bytes each."""
    screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder)]
    command = ["Xvfb", "-displayfd", "1", *screen, "-nolisten", "tcp", "-noreset", "-nocursor"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
