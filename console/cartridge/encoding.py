"""Turning a text file's bytes into text, however an editor saved it."""

import webencodings


def decode(data: bytes, errors: str = "replace") -> str:
    """UTF-8, unless a byte-order mark says UTF-16. The mark is dropped."""
    return webencodings.decode(data, "utf-8", errors)[0]
