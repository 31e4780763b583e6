"""Reading the code of a binary cart: plain, or in either of the console's compressed forms."""

from console.cartridge.cart import FormatError

PXA = b"\0pxa"
HEADER_SIZE = 8
_OLD = b":c:\0"
_OLD_ALPHABET = b"\0\n 0123456789abcdefghijklmnopqrstuvwxyz!#%(){}[]<>+=/*:;.,~_"
# The console added this for versions with no 60 fps, and takes it off on loading. Both spellings
# are in Lexaloffle's published p8_compress.c.
APPENDED = (
    b"if(_update60)_update=function()_update60()_update60()end",
    b"if(_update60)_update=function()_update60()_update_buttons()_update60()end",
)
_DAMAGED = "has damaged compressed code"


def decompress(packed: bytes) -> bytes:
    length = int.from_bytes(packed[4:6], "big")
    try:
        if packed.startswith(PXA):
            return _unpack_bits(_Bits(packed[HEADER_SIZE:]), length)
        if packed.startswith(_OLD):
            code = _unpack_bytes(packed[HEADER_SIZE:], length)
            return code.removesuffix(APPENDED[0]).removesuffix(APPENDED[1])
    except IndexError:
        raise FormatError(_DAMAGED) from None
    return packed.partition(b"\0")[0]


class _Bits:
    """A stream read from the low bit of each byte up. Reading past its end is an IndexError."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._next = 0
        self._bits = 0
        self._count = 0

    def take(self, count: int) -> int:
        while self._count < count:
            self._bits |= self._data[self._next] << self._count
            self._next += 1
            self._count += 8
        taken = self._bits & ((1 << count) - 1)
        self._bits >>= count
        self._count -= count
        return taken


def _unpack_bits(bits: _Bits, length: int) -> bytes:
    """The form since 0.2.0: literals from a move-to-front list, copies, and runs of raw bytes."""
    code = bytearray()
    recent = bytearray(range(256))
    while len(code) < length:
        if bits.take(1):
            width = 4
            while bits.take(1):
                width += 1
            if width > 8:
                raise FormatError(_DAMAGED)
            character = recent.pop(bits.take(width) + (1 << width) - 16)
            recent.insert(0, character)
            code.append(character)
            continue
        width = (5 if bits.take(1) else 10) if bits.take(1) else 15
        distance = bits.take(width) + 1
        if width == 10 and distance == 1:
            while character := bits.take(8):
                code.append(character)
        else:
            count = 3
            while (more := bits.take(3)) == 7:
                count += more
            _copy(code, distance, count + more)
    return bytes(code[:length])


def _unpack_bytes(data: bytes, length: int) -> bytes:
    """The form before 0.2.0: a byte for a common character, two for another or for a copy."""
    code = bytearray()
    at = 0
    while len(code) < length:
        first = data[at]
        if 0 < first < len(_OLD_ALPHABET):
            code.append(_OLD_ALPHABET[first])
            at += 1
            continue
        second = data[at + 1]
        at += 2
        if first:
            _copy(code, (first - len(_OLD_ALPHABET)) * 16 + (second & 15), (second >> 4) + 2)
        elif second:
            code.append(second)
        else:
            break
    return bytes(code[:length])


def _copy(code: bytearray, distance: int, count: int) -> None:
    """A copy may overlap what it writes, and then repeats."""
    if not 0 < distance <= len(code):
        raise FormatError(_DAMAGED)
    start = len(code) - distance
    code += (code[start : start + count] * (count // distance + 1))[:count]
