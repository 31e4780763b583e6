"""What is copied, as text. Pixels are in PICO-8's `[gfx]` form; the rest is in forms of our own."""

import re
from collections.abc import Iterable

import numpy as np

from console.errors import Gate8Error
from console.hardware import memory_map as at
from console.hardware.audio.score import CHANNELS, PATTERN_COUNT, ROWS, SFX_COUNT
from console.workshop import sounds
from console.workshop.nibbles import Cells
from console.workshop.sounds import OFF, Note

VERSION = 1
_SNIPPET = re.compile(r"\[(gfx|gate8 (\d{1,4}) (\w+))\]([^\[]*)\[/(?:gfx|gate8)\]")
_KINDS = {
    "gfx": "pixels",
    "map": "map tiles",
    "notes": "notes",
    "sfx": "a sound effect",
    "music": "patterns",
}


class PasteError(Gate8Error):
    """The clipboard does not hold what is wanted."""


def kind_of(text: str) -> str | None:
    found = _SNIPPET.search(text)
    return (found[3] or found[1]) if found else None


def _wrapped(kind: str, data: bytes) -> str:
    return f"[gate8 {VERSION} {kind}]{data.hex()}[/gate8]"


def _digits(text: str, kind: str) -> str:
    found = _SNIPPET.search(text)
    if found is None or kind_of(text) != kind:
        held = _KINDS.get(kind_of(text) or "")
        raise PasteError(f"the clipboard holds {f'{held}, not' if held else 'no'} {_KINDS[kind]}")
    if int(found[2] or VERSION) > VERSION:
        raise PasteError("the clipboard's text is from a newer GATE-8")
    digits = "".join(found[4].split())
    _check(re.fullmatch(r"[0-9a-fA-F]+", digits) is not None)
    return digits


def _data(text: str, kind: str) -> bytes:
    digits = _digits(text, kind)
    _check(len(digits) % 2 == 0)
    return bytes.fromhex(digits)


def _check(is_whole: bool) -> None:
    if not is_whole:
        raise PasteError("the clipboard's text is damaged or cut short")


def _block(size: bytes, cells: bytes) -> Cells:
    _check(len(size) == 2 and 0 < len(cells) == size[0] * size[1] and max(size) <= 128)
    return np.frombuffer(cells, np.uint8).reshape(size[1], size[0])


def pixels_text(pixels: Cells) -> str:
    height, width = pixels.shape
    return f"[gfx]{width:02x}{height:02x}{pixels.tobytes().hex()[1::2]}[/gfx]"


def read_pixels(text: str) -> Cells:
    digits = _digits(text, "gfx")
    _check(len(digits) > 4)
    return _block(bytes.fromhex(digits[:4]), bytes(int(digit, 16) for digit in digits[4:]))


def tiles_text(tiles: Cells) -> str:
    return _wrapped("map", bytes(tiles.shape[::-1]) + tiles.tobytes())


def read_tiles(text: str) -> Cells:
    data = _data(text, "map")
    return _block(data[:2], data[2:])


def notes_text(notes: list[Note]) -> str:
    return _wrapped("notes", b"".join(note.pack() for note in notes))


def read_notes(text: str) -> list[Note]:
    data = _data(text, "notes")
    _check(len(data) % 2 == 0 and len(data) <= 2 * ROWS)
    return [Note.unpack(data[start : start + 2]) for start in range(0, len(data), 2)]


def sfx_text(rom: bytes, sfx: int) -> str:
    return _wrapped("sfx", sounds.sfx_bytes(rom, sfx))


def read_sfx(text: str) -> bytes:
    data = _data(text, "sfx")
    _check(len(data) == at.SFX_SIZE)
    return data


def patterns_text(rom: bytes, patterns: range) -> str:
    """Their count, the patterns, and then each sfx that they play, after its number."""
    data = b"".join(sounds.pattern_bytes(rom, pattern) for pattern in patterns)
    played = sorted({byte & 63 for byte in data if not byte & OFF})
    effects = b"".join(bytes([sfx]) + sounds.sfx_bytes(rom, sfx) for sfx in played)
    return _wrapped("music", bytes([len(patterns)]) + data + effects)


def with_patterns(rom: bytes, first: int, text: str) -> bytes:
    """An sfx that this cart lacks comes too, into a free place."""
    data, size = _data(text, "music"), 1 + at.SFX_SIZE
    end = 1 + CHANNELS * data[0]
    _check(0 < data[0] <= PATTERN_COUNT and end <= len(data) and (len(data) - end) % size == 0)
    places: dict[int, int] = {}
    for start in range(end, len(data), size):
        effect = data[start + 1 : start + size]
        place = places[data[start]] = _place_for(rom, data[start] & 63, effect, places.values())
        rom = sounds.with_sfx(rom, place, effect)
    _check(all(byte & OFF or byte & 63 in places for byte in data[1:end]))
    patterns = bytes(b if b & OFF else b & ~63 | places[b & 63] for b in data[1:end])
    return sounds.with_patterns(rom, first, patterns)


def _place_for(rom: bytes, number: int, effect: bytes, taken: Iterable[int]) -> int:
    alike = (sfx for sfx in (number, *range(SFX_COUNT)) if sounds.sfx_bytes(rom, sfx) == effect)
    place = next(alike, sounds.free_sfx(rom, taken))
    if place is None:
        raise PasteError("there are too few free sound effects for these patterns")
    return place
