"""How bytes are put into a page. static/runtime.js takes them out."""

import base64
from typing import NamedTuple


class Runtime(NamedTuple):
    """The text that each page gets, whatever its cart."""

    wasm: str
    snapshot: str
    licences: str


def as_text(gzipped: bytes) -> str:
    """Base85, which is 6% shorter than Base64, with no "<" that could end a script element."""
    return base64.b85encode(gzipped).decode().replace("<", ".")
