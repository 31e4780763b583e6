"""Turning a text file's bytes into text, however an editor saved it."""

import webencodings


def decode(data: bytes, errors: str = "replace") -> str:
    """UTF-8, unless a byte-order mark says UTF-16. The mark is dropped."""
    return webencodings.decode(data, "utf-8", errors)[0]


def is_utf8(data: bytes) -> bool:
    """Whether `decode` would read it as UTF-8."""
    return webencodings.decode(data[:4], "utf-8")[1].name == "utf-8"
