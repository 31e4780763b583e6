"""SDL's pad mappings: which of a device's buttons, axes and hats is each control of a pad.

We read them ourselves. pyglet 2.1.19 skips half axes as targets (input/controller.py:93), ignores
`~` on a stick (input/base.py, `_bind_axis_control`), and takes every hat for an upright D-pad.
"""

import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from console.cartridge.encoding import decode
from console.errors import FileError, harmless
from console.host.files import read_file

FILE_NAME = "sdl_controllers.txt"
_LARGEST = 4 << 20  # the community's whole database is a tenth of this
_MOST_NAMED = 5
_PLATFORM = {"win32": "Windows", "darwin": "Mac OS X"}.get(sys.platform, "Linux")
_LINE = re.compile(r"([0-9a-fA-F]{32}|xinput),([^,]*),(.+)")
_BINDING = re.compile(
    r"(?P<side>[+-]?)(?P<target>\w+):"
    r"((?P<half>[+-]?)(?P<axis>a\d{1,3})(?P<inverted>~?)|(?P<button>b\d{1,3})"
    r"|(?P<hat>h\d)\.(?P<mask>\d{1,2}))",
    re.ASCII,
)
_REMARK = re.compile(r"[+-]?\w+:|(platform|crc|hint|type|face|sdk[<>]=):.*")
_WITHOUT_VERSION = 24  # digits of a GUID: bus, vendor and product


class Binding(NamedTuple):
    """One field of a mapping, such as `-lefty:h0.1` or `dpup:-a1`."""

    target: str  # a control of the pad, such as "a", "dpup" or "lefty"
    side: str  # "+" or "-" if the target is half an axis
    source: str  # a button, axis or hat of the device, such as "b3", "a1" or "h0"
    half: str  # "+" or "-" if the source is half an axis
    is_inverted: bool
    mask: int  # of a hat: 1 up, 2 right, 4 down, 8 left


class Mapping(NamedTuple):
    """One line: the bindings of the device that has this GUID."""

    guid: str
    name: str
    bindings: tuple[Binding, ...]


def parse_mapping(line: str) -> Mapping | None:
    """Returns None for another system's mapping. Raises `ValueError` if the line is not one."""
    if not (match := _LINE.fullmatch(line)):
        raise ValueError(line)
    fields, bindings = [field.strip() for field in match[3].strip(",").split(",")], []
    for field in fields:
        if _REMARK.fullmatch(field):
            continue
        if not (it := _BINDING.fullmatch(field)):
            raise ValueError(field)
        source, mask = it["axis"] or it["button"] or it["hat"], int(it["mask"] or 0)
        bindings.append(
            Binding(it["target"], it["side"], source, it["half"] or "", bool(it["inverted"]), mask)
        )
    if any(each.startswith("platform:") and each != f"platform:{_PLATFORM}" for each in fields):
        return None
    return Mapping(_without_checksum(match[1].lower()), harmless(match[2]), tuple(bindings))


def parse_mappings(lines: Iterable[str], origin: str, warn: Callable[[str], None]) -> list[Mapping]:
    """The mappings for this system. A bad line is named, with its `origin`, and skipped."""
    found, bad = [], []
    for number, line in enumerate(map(str.strip, lines), 1):
        try:
            if line and not line.startswith(("#", "//")) and (mapping := parse_mapping(line)):
                found.append(mapping)
        except ValueError:
            bad.append(number)
    for number in bad[:_MOST_NAMED]:
        warn(harmless(f"{origin}:{number}: is not an SDL mapping, and is skipped"))
    return found


def read_mappings(path: Path, warn: Callable[[str], None]) -> list[Mapping]:
    """The mappings in the user's file, if there is one."""
    try:
        text = decode(read_file(path, _LARGEST)) if path.exists() else ""
    except FileError as error:
        warn(str(error))
        return []
    return parse_mappings(text.splitlines(), str(path), warn)


def find_mapping(mappings: list[Mapping], guid: str) -> Mapping | None:
    """The last for this device. As in SDL, one for another version of the device will also do."""
    model = guid[:_WITHOUT_VERSION]
    same_model = [each for each in mappings if each.guid[:_WITHOUT_VERSION] == model]
    exact = [each for each in same_model if each.guid == guid]
    return (exact or same_model)[-1] if same_model else None


def _without_checksum(guid: str) -> str:
    """From 2.26 SDL puts a checksum of the pad's name in these digits. pyglet's ids have none."""
    has_ids = guid[2:4] == "00" and guid[12:16] == guid[20:24] == "0000"
    return guid[:4] + "0000" + guid[8:] if has_ids else guid
