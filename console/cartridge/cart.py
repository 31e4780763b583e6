"""A cart, whatever file it came from, and the console's limits on one."""

import re
from dataclasses import dataclass, field

from console.hardware.memory_map import MUSIC, SFX_SIZE

VERSION = 43  # the format of PICO-8 0.2.7
MAX_TOKENS = 8192
MAX_CHARACTERS = 0xFFFF
MAX_COMPRESSED = 0x3D00
LABEL_SIZE = 128 * 128
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
ENDINGS = (".p8", ".p8.png", ".p8.rom")
TAB_BREAK = b"\n-->8\n"

# What a missing section leaves: muted music channels, and speed 16 for every effect but the first.
BLANK_ROM = (
    bytes(MUSIC)
    + bytes([0x41, 0x42, 0x43, 0x44]) * 64
    + b"".join(bytes(SFX_SIZE - 3) + bytes([speed, 0, 0]) for speed in [1] + [16] * 63)
)


@dataclass(frozen=True)
class Cart:
    """Data, code and label. The other fields remember a file, so that it can be written alike."""

    rom: bytes = field(default=BLANK_ROM, repr=False)
    code: bytes = b""  # P8SCII, with any #include lines still in it
    label: bytes | None = field(default=None, repr=False)  # a colour 0-31 for each pixel
    version: int = VERSION

    first_line: int = field(default=1, compare=False)  # where the code starts in its file
    spelling: bytes = field(default=b"", compare=False, repr=False)  # the code in a text file
    packed: bytes = field(default=b"", compare=False, repr=False)  # the code in a binary file
    outline: bytes = field(default=b"", compare=False, repr=False)  # a .p8 less code and data
    original: bytes = field(default=b"", compare=False, repr=False)  # the whole .p8 or .p8.png

    @property
    def title(self) -> list[bytes]:
        """The comments on the first two lines, which the console prints under the label."""
        comments = (
            re.match(rb"--+(?!\[\[|>8)(.*)", line) for line in self.code.split(b"\n", 2)[:2]
        )
        return [comment[1].strip() for comment in comments if comment]


class FormatError(Exception):
    """Bytes are not the cart that they should be. The caller knows the file, and names it."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


_accepts_future = False


def accept_future(accepts: bool) -> None:
    """For the whole process, as the switch is: whatever a cart loads or includes is read too."""
    global _accepts_future
    _accepts_future = accepts


def check_version(version: int) -> int:
    if version > VERSION and not _accepts_future:
        raise FormatError(
            f"is in cart version {version}, from a newer PICO-8; "
            f"the newest known here is {VERSION} (0.2.7); -accept_future 1 runs it anyway"
        )
    return version
