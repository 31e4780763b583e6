"""sdl_controllers.txt: a pad on each line, in the form that SDL and PICO-8 read."""

import re
import sys
from collections.abc import Callable
from pathlib import Path

from console.errors import FileError, harmless
from console.host.files import read_file

FILE_NAME = "sdl_controllers.txt"
_LARGEST = 4 << 20  # the community's whole database is a tenth of this
_MOST_NAMED = 5
_PLATFORM = {"win32": "Windows", "darwin": "Mac OS X"}.get(sys.platform, "Linux")
_LINE = re.compile(r"([0-9a-fA-F]{32}|xinput),([^,]*),(.+)")
_FIELD = re.compile(
    r"[+-]?\w+:([+-]?a\d{1,3}~?|b\d{1,3}|h\d\.\d{1,2})?|(platform|crc|hint|type|face|sdk[<>]=):.*"
)
_INVERTED_HALF = re.compile(r":[+-]a\d+~")  # of an axis: pyglet would give up on the whole pad


def read_mappings(path: Path, warn: Callable[[str], None]) -> list[str]:
    """Those for this system, as pyglet wants them. A bad line is named and skipped."""
    try:
        text = read_file(path, _LARGEST).decode("utf-8-sig", "replace") if path.exists() else ""
    except FileError as error:
        warn(str(error))
        return []
    found, bad = [], []
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        match = _LINE.fullmatch(line)
        fields = [field.strip() for field in match[3].strip(",").split(",")] if match else []
        if match and all(map(_FIELD.fullmatch, fields)):
            if all(each == f"platform:{_PLATFORM}" for each in fields if "platform:" in each):
                usable = [each for each in fields if not _INVERTED_HALF.search(each)]
                found.append(",".join([_without_checksum(match[1].lower()), match[2], *usable]))
        elif line and not line.startswith(("#", "//")):
            bad.append(number)
    for number in bad[:_MOST_NAMED]:
        warn(harmless(f"{path}:{number}: is not an SDL mapping in UTF-8, and is skipped"))
    return found


def _without_checksum(guid: str) -> str:
    """From 2.26 SDL puts a checksum of the pad's name in these digits. pyglet's ids have none."""
    has_ids = guid[2:4] == "00" and guid[12:16] == guid[20:24] == "0000"
    return guid[:4] + "0000" + guid[8:] if has_ids else guid
