"""The file names that mean something else on Windows (Microsoft's "Naming Files, Paths, and
Namespaces"). Other systems take them all."""

import os
import re

from console.errors import FileError, harmless

IS_WINDOWS = os.name == "nt"

_DEVICE = re.compile(r"(con|prn|aux|nul|con(in|out)\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_FORBIDDEN = re.compile(r'[<>:"|?*]')  # ":" names a drive, or a stream hidden in another file
_DRIVE = re.compile(r"^[a-zA-Z]:/")


def check_name(name: str) -> None:
    """Refuses a cart's name for a file, before anything is opened. Its steps are parted by "/"."""
    if IS_WINDOWS and (fault := next(filter(None, map(_fault, name.split("/"))), "")):
        raise FileError(f"{harmless(name)}: on Windows, {fault}")


def check_include(name: str) -> None:
    """It may start from a drive. Merely to look for //computer/share would log in there."""
    if IS_WINDOWS and name.startswith("//"):
        raise FileError(f"{harmless(name)}: a cart may not name another computer")
    check_name(_DRIVE.sub("", name))


def not_a_device(name: str) -> str:
    """For a file that GATE-8 names after a cart's word: "con.png" becomes "~con.png"."""
    return f"~{name}" if IS_WINDOWS and _DEVICE.match(name) else name


def _fault(step: str) -> str:
    if device := _DEVICE.match(step):
        return f"{device[1]} is a device"
    if letter := _FORBIDDEN.search(step):
        return f"a file name cannot have {letter[0]} in it"
    if step.endswith((".", " ")) and step not in (".", ".."):
        return "a file name cannot end with a dot or a blank"
    return ""
