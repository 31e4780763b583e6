"""What tests in several folders share, other than fixtures."""

import contextlib
import os
import signal
import tempfile
import time
from pathlib import Path

import pytest

HEADER = "pico-8 cartridge // http://www.pico-8.com\nversion 43\n__lua__\n"
PATIENCE = 60  # seconds; only a failure waits this long


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
    return result


def skip_for(missing):
    """CI installs everything, so there it is a failure."""
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")


def _hear_ctrl_c():
    """For a child process: one started from a background job inherits an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _can_link():
    """Windows asks for a privilege, and Wine makes no link but says that it has."""
    with tempfile.TemporaryDirectory() as folder, contextlib.suppress(OSError):
        Path(folder, "link").symlink_to("nothing")
        return Path(folder, "link").is_symlink()
    return False


IS_WINDOWS = os.name == "nt"
HAS_LINKS = not IS_WINDOWS or _can_link()
hear_ctrl_c = None if IS_WINDOWS else _hear_ctrl_c
needs_links = pytest.mark.skipif(not HAS_LINKS, reason="needs symbolic links")
needs_pipes = pytest.mark.skipif(IS_WINDOWS, reason="needs pipes with a name in a folder")
needs_signals = pytest.mark.skipif(IS_WINDOWS, reason="needs to send a signal to one process")
