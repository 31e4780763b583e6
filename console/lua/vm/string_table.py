"""The heap's strings. Each text is held once, so that equal strings are equal words.

A Python dict would do the job, but it needs a `bytes` object and a slow hash for every lookup.
Here a short text is its own key, and part of a text is found without being cut out.
"""

from typing import Final, final

from librt.strings import read_i64_le
from librt.vecs import append, vec
from mypy_extensions import i64

from console.lua.numerals import parse_number
from console.lua.values import HANDLE, HASH, NIL, STRING, UNDECIDED, reference
from console.lua.vm.pool import LIVE, Pool

# The key of a text of up to SHORT bytes is EMPTY, with each byte shifted in from the right.
# The key of a longer one is a negative hash.
SHORT: Final = 7
EMPTY: Final[i64] = 1

# The words of a handle's entry.
_VALUE: Final = 0
_KEY: Final = 1
_NEXT: Final = 2  # the next entry of its bucket
_NUMBER: Final = 3  # what it spells, or UNDECIDED until somebody asks
_ENTRY: Final = 4
_END: Final[i64] = -1

_LOW_BITS: Final[i64] = (1 << 62) - 1
# It differs from run to run, so that a cart cannot plan collisions.
_MIXER: Final[i64] = hash(b"mixer") % 2**42 * 2**20 + 0x9E377


@final
class StringTable:
    def __init__(self) -> None:
        self.pool: Final = Pool()
        self.texts = vec[bytes]()
        self._entries = vec[i64]()
        self._buckets = vec[i64]([_END] * 1024)

    def find(self, text: bytes) -> i64:
        """The string with this text, or NIL."""
        return self._find(_key(text, 0, len(text)), text, 0, len(text))

    def intern(self, text: bytes, start: i64, end: i64) -> i64:
        """The string whose text is text[start:end]."""
        key = _key(text, start, end)
        value = self._find(key, text, start, end)
        if value != NIL:
            return value
        return self._add(key, text if end - start == len(text) else text[start:end])

    def find_short(self, key: i64) -> i64:
        """The string of up to SHORT bytes that has this key, or NIL."""
        return self._find(key, b"", 0, 0)

    def number(self, string: i64) -> i64:
        """The number that a string spells, or NIL. It is worked out only once."""
        place = (string & HANDLE) * _ENTRY + _NUMBER
        if self._entries[place] == UNDECIDED:
            self._parse(string & HANDLE)
        return self._entries[place]

    def drop_unmarked(self) -> None:
        """For the collector, before it sweeps the pool."""
        states, entries, buckets = self.pool.states, self._entries, self._buckets
        for handle in range(i64(len(states))):
            if states[handle] == LIVE:
                entry = handle * _ENTRY
                bucket = self._bucket(entries[entry + _KEY])
                before = buckets[bucket]
                if before == entry:
                    buckets[bucket] = entries[entry + _NEXT]
                else:
                    while entries[before + _NEXT] != entry:
                        before = entries[before + _NEXT]
                    entries[before + _NEXT] = entries[entry + _NEXT]
                self.texts[handle] = b""

    def restore(self, in_use: vec[i64], texts: list[bytes]) -> bool:
        """Hold these texts, each at its own handle. Returns False if one is there twice."""
        self.pool.restore(in_use)
        self.texts, self._entries = vec[bytes](texts), vec[i64]([NIL] * (len(texts) * _ENTRY))
        self._empty_buckets()
        for handle in range(i64(len(texts))):
            if self.pool.states[handle] == LIVE:
                if self.find(texts[handle]) != NIL:
                    return False
                self._enter(handle, _key(texts[handle], 0, len(texts[handle])))
        return True

    def _parse(self, handle: i64) -> None:
        self._entries[handle * _ENTRY + _NUMBER] = parse_number(self.texts[handle])

    def _bucket(self, key: i64) -> i64:
        return (key ^ key >> 29) * _MIXER >> 40 & len(self._buckets) - 1

    def _find(self, key: i64, text: bytes, start: i64, end: i64) -> i64:
        entry = self._buckets[self._bucket(key)]
        while entry != _END:
            if self._entries[entry + _KEY] == key and (
                key > 0 or _is_part(self.texts[entry // _ENTRY], text, start, end)
            ):
                return self._entries[entry + _VALUE]
            entry = self._entries[entry + _NEXT]
        return NIL

    def _add(self, key: i64, text: bytes) -> i64:
        if len(self.texts) > len(self._buckets):
            self._empty_buckets()
            for handle in range(i64(len(self.texts))):
                if self.pool.states[handle] == LIVE:
                    self._link(handle * _ENTRY)
        handle = self.pool.take()
        if handle == len(self.texts):
            self.texts = append(self.texts, text)
            for _word in range(i64(_ENTRY)):
                self._entries = append(self._entries, NIL)
        self.texts[handle] = text
        return self._enter(handle, key)

    def _enter(self, handle: i64, key: i64) -> i64:
        entry, value = handle * _ENTRY, reference(STRING, string_hash(self.texts[handle]), handle)
        self._entries[entry + _VALUE] = value
        self._entries[entry + _KEY] = key
        self._entries[entry + _NUMBER] = UNDECIDED
        self._link(entry)
        return value

    def _link(self, entry: i64) -> None:
        bucket = self._bucket(self._entries[entry + _KEY])
        self._entries[entry + _NEXT] = self._buckets[bucket]
        self._buckets[bucket] = entry

    def _empty_buckets(self) -> None:
        """With at least one for each handle."""
        count = i64(len(self._buckets))
        while count < len(self.texts):
            count *= 2
        self._buckets = vec[i64]([_END] * count)


def _key(text: bytes, start: i64, end: i64) -> i64:
    if end - start <= SHORT:
        key = EMPTY
        for position in range(start, end):
            key = key << 8 | i64(text[position])
        return key
    key, mixer, last = end - start, _MIXER, end - 8
    while start < last:
        key = _mixed(key ^ _word(text, start), mixer)
        start += 8
    return ~_mixed(key ^ _word(text, last), mixer)


def _mixed(key: i64, mixer: i64) -> i64:
    return (key ^ key >> 32 & HANDLE) * mixer & _LOW_BITS


def _is_part(held: bytes, text: bytes, start: i64, end: i64) -> bool:
    """Whether held == text[start:end], which is longer than SHORT."""
    offset = end - start - 8
    if len(held) != end - start:
        return False
    while offset > 0:
        if _word(held, offset) != _word(text, start + offset):
            return False
        offset -= 8
    return _word(held, 0) == _word(text, start)


def _word(text: bytes, position: i64) -> i64:
    """Eight bytes. The build gives this fewer checks than `read_i64_le` has."""
    return read_i64_le(text, position)


def string_hash(text: bytes) -> i64:
    """Where tables keep a string: part of the state format. Like Lua's, it skips bytes if long."""
    size = i64(len(text))
    hashed, position, stride = size & HASH, size - 1, (size >> 5) + 1
    while position >= 0:
        hashed = (hashed * 0x1F35 + i64(text[position])) & HASH
        position -= stride
    return hashed ^ hashed >> 7 ^ hashed >> 15
