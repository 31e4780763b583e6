"""A state as a file.

It is MAGIC, a 16-bit version, a CRC-32 of the rest, and then zlib data: the 32-bit length of some
JSON, the JSON, and the blobs that it points into. All is little-endian.
"""

import json
import struct
import zlib
from typing import Any

from console.errors import StateError
from console.machine.state.kinds import ByReference, Plain
from console.machine.state.migrations import VERSION, migrated

MAGIC = b"GATE-8 state\n"
LARGEST = 64 << 20
_HEADER = struct.Struct(f"<{len(MAGIC)}sHI")
_BLOB = "$blob"
# More than real states of the largest size have. Each costs far more in memory than in the file.
_MOST_ITEMS = 8 << 20
_MOST_CONTAINERS = 2 << 20


def pack(state: Plain) -> bytes:
    blobs = bytearray()

    def spelt(value: ByReference | bytes) -> Plain:
        if isinstance(value, ByReference):
            return value.spell()
        blobs.extend(value)
        return {_BLOB: [len(blobs) - len(value), len(blobs)]}

    text = json.dumps(state, separators=(",", ":"), default=spelt).encode()
    return seal(struct.pack("<I", len(text)) + text + blobs)


def seal(body: bytes, version: int = VERSION) -> bytes:
    packed = zlib.compress(body, 1)
    return _HEADER.pack(MAGIC, version, zlib.crc32(packed)) + packed


def unseal(data: bytes) -> tuple[int, bytes]:
    if len(data) < _HEADER.size or not data.startswith(MAGIC):
        raise StateError("this is not a GATE-8 save state")
    _, version, checksum = _HEADER.unpack_from(data)
    if version > VERSION:
        raise StateError(f"the state is of format {version}; this GATE-8 reads up to {VERSION}")
    if version == 0 or zlib.crc32(data[_HEADER.size :]) != checksum:
        raise StateError("the state is damaged: its checksum is wrong")
    try:
        return version, zlib.decompressobj().decompress(data[_HEADER.size :], LARGEST)
    except zlib.error:
        raise StateError("the state is damaged: it cannot be unpacked") from None


def unpack(data: bytes) -> Plain:
    """In the newest version's layout, and not yet checked."""
    version, body = unseal(data)

    unclaimed = len(body)

    def with_blobs(fields: dict[str, Any]) -> Any:
        nonlocal unclaimed
        if _BLOB not in fields:
            return fields
        blob = blobs[slice(*fields[_BLOB])]
        unclaimed -= len(blob)
        if unclaimed < 0:
            raise ValueError("blobs overlap")
        return blob

    try:
        end = 4 + struct.unpack_from("<I", body)[0]
        text, blobs = body[4:end], body[end:]
        if text.count(b",") > _MOST_ITEMS or text.count(b"[") + text.count(b"{") > _MOST_CONTAINERS:
            raise ValueError("too many items")
        state = json.loads(text, object_hook=with_blobs)
    except (ValueError, TypeError, RecursionError, struct.error):
        raise StateError("the state is damaged: it cannot be unpacked") from None
    return migrated(state, version)
