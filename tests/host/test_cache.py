"""A damaged entry is made again."""

import json

import pytest

from console.host import cache
from console.lua import loader

CODE = b"local a='x' function f(b) return a..b end"


@pytest.fixture(autouse=True)
def _an_empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path / "cache")


def test_a_wrong_checksum():
    assert cache.cached(b"key", lambda: b"first", bytes) == b"first"
    assert cache.cached(b"key", lambda: b"second", bytes) == b"first"
    [entry] = cache.cache_folder().iterdir()
    entry.write_bytes(entry.read_bytes()[:-1])
    assert cache.cached(b"key", lambda: b"third", bytes) == b"third"


def misshapen(value):
    """The value with one part of it, at any depth, replaced by something of another type."""
    yield from (None, 0.5)
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from ([*value[:index], each, *value[index + 1 :]] for each in misshapen(item))


def test_a_right_checksum_on_what_is_no_chunk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)
    compile_anew, key = loader.compile_cached.__wrapped__, loader._compiler_stamp() + CODE
    right = compile_anew(CODE)
    [entry] = cache.cache_folder().iterdir()
    chunks = [right.chunk._replace(**{name: []}) for name in ("prototypes", "strings", "opcodes")]
    wrong = [*misshapen(json.loads(entry.read_bytes()[4:])), *([chunk, 1] for chunk in chunks)]
    for data in [b"", b"\xff", b"{}", b"[" * 9999, *(json.dumps(each).encode() for each in wrong)]:
        entry.write_bytes(cache._checksum(key, data) + data)
        assert compile_anew(CODE) == right, data
