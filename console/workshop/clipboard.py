"""What the editors copy and paste, as text.

Pixels, sound effects and patterns are in PICO-8's `[gfx]` and `[sfx]` forms, so they pass to and
from the console and its forum. Map tiles and notes are in a form of our own.
"""

import re
from typing import AnyStr

import numpy as np

from console.errors import Gate8Error
from console.hardware import memory_map as at
from console.hardware.audio.score import CHANNELS, PATTERN_COUNT, ROWS, SFX_COUNT
from console.workshop import sounds
from console.workshop.music_transfer import Music, NoRoomError, copy_music, paste_music, played_in
from console.workshop.nibbles import Cells
from console.workshop.sounds import Note

VERSION = 1
_SNIPPET = re.compile(
    r"\[(?P<tag>gfx|sfx|gate8 (?P<version>\d{1,4}) (?P<kind>\w+))\]"
    r"(?P<digits>[^\[]*)\[/(?:gfx|sfx|gate8)\]"
)
_NUMBERED_SFX = 1 + at.SFX_SIZE
_PATTERN_DIGITS = 2 * CHANNELS + 1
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
    if found is None:
        return None
    if found["tag"] == "sfx" and "".join(found["digits"].split())[2:4].strip("0"):
        return "music"  # its second byte counts the patterns
    return found["kind"] or found["tag"]


def _wrapped(kind: str, data: bytes) -> str:
    return f"[gate8 {VERSION} {kind}]{data.hex()}[/gate8]"


def _digits(text: str, kind: str) -> str:
    found = _SNIPPET.search(text)
    if found is None or kind_of(text) != kind:
        held = _KINDS.get(kind_of(text) or "")
        raise PasteError(f"the clipboard holds {f'{held}, not' if held else 'no'} {_KINDS[kind]}")
    if int(found["version"] or VERSION) > VERSION:
        raise PasteError("the clipboard's text is from a newer GATE-8")
    digits = "".join(found["digits"].split())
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
    return _music_text(Music({sfx: sounds.sfx_bytes(rom, sfx)}, b""))


def with_effects(rom: bytes, first: int, text: str) -> bytes:
    """Paste sound effects one after another. Those past the last are lost."""
    effects = _read_music(text, "sfx").effects.values()
    for sfx, effect in zip(range(first, SFX_COUNT), effects, strict=False):
        rom = sounds.with_sfx(rom, sfx, effect)
    return rom


def patterns_text(rom: bytes, patterns: range) -> str:
    return _music_text(copy_music(rom, patterns))


def with_patterns(rom: bytes, first: int, text: str) -> bytes:
    music = _read_music(text, "music")
    _check(played_in(music.patterns) <= music.effects.keys())
    try:
        return paste_music(rom, first, music)
    except NoRoomError as error:
        raise PasteError(str(error)) from None


def _music_text(music: Music) -> str:
    """PICO-8's form: the two counts, each sfx after its number, and then the patterns.

    An sfx is its 68 bytes of RAM. A pattern is four channels, then one digit with its flags.
    """
    patterns = _pieces(music.patterns, CHANNELS)
    parts = [bytes([len(music.effects), len(patterns)]).hex()]
    parts += [f"{sfx:02x}{effect.hex()}" for sfx, effect in music.effects.items()]
    for pattern in patterns:
        flags = sum(byte >> 7 << channel for channel, byte in enumerate(pattern))
        parts.append(f"{bytes(byte & 0x7F for byte in pattern).hex()}{flags:x}")
    return f"[sfx]{''.join(parts)}[/sfx]"


def _read_music(text: str, kind: str) -> Music:
    found = _SNIPPET.search(text)
    if found and found["version"]:
        return _read_first_form(_data(text, kind), kind)
    digits = _digits(text, kind)
    _check(len(digits) > 4)
    effects, count = bytes.fromhex(digits[:4])
    end = 4 + 2 * _NUMBERED_SFX * effects
    _check(len(digits) == end + _PATTERN_DIGITS * count)
    patterns = bytes(
        byte & 0x7F | (int(pattern[-1], 16) >> channel & 1) << 7
        for pattern in _pieces(digits[end:], _PATTERN_DIGITS)
        for channel, byte in enumerate(bytes.fromhex(pattern[:-1]))
    )
    return Music(_numbered(bytes.fromhex(digits[4:end])), patterns)


def _read_first_form(data: bytes, kind: str) -> Music:
    """Version 1 of our own form has one bare sfx, or a count, patterns and numbered sfx."""
    if kind == "sfx":
        return Music(_numbered(b"\0" + data), b"")
    end = 1 + CHANNELS * data[0]
    _check(0 < data[0] <= PATTERN_COUNT and end <= len(data))
    return Music(_numbered(data[end:]), data[1:end])


def _numbered(data: bytes) -> dict[int, bytes]:
    _check(len(data) % _NUMBERED_SFX == 0)
    effects = {piece[0]: piece[1:] for piece in _pieces(data, _NUMBERED_SFX)}
    _check(len(effects) * _NUMBERED_SFX == len(data) and max(effects, default=0) < SFX_COUNT)
    return effects


def _pieces(whole: AnyStr, size: int) -> list[AnyStr]:
    return [whole[start : start + size] for start in range(0, len(whole), size)]
