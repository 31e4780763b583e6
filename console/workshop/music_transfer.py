"""Carrying patterns from one cart to another, with their sound effects and instruments."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from console.errors import Gate8Error
from console.hardware.audio import score
from console.hardware.audio.score import ROWS, SFX_COUNT
from console.workshop import sounds
from console.workshop.sounds import INSTRUMENTS, OFF, Note


class NoRoomError(Gate8Error):
    """The cart has too few free sound effects."""


class Music(NamedTuple):
    """`effects` are by their numbers in the cart that they came from. `patterns` are as in RAM."""

    effects: dict[int, bytes]
    patterns: bytes


def played_in(patterns: bytes) -> set[int]:
    return {byte & 63 for byte in patterns if not byte & OFF}


def copy_music(rom: bytes, patterns: range) -> Music:
    data = b"".join(sounds.pattern_bytes(rom, pattern) for pattern in patterns)
    every = _effects_of(rom)
    needed = played_in(data)
    while missing := _instruments({sfx: every[sfx] for sfx in needed}) - needed:
        needed |= missing
    return Music({sfx: every[sfx] for sfx in sorted(needed)}, data)


def paste_music(rom: bytes, first: int, music: Music) -> bytes:
    """Put the patterns from `first` on. An sfx that the cart lacks goes into a free place."""
    instruments = _instruments(music.effects) & music.effects.keys()
    in_use = _instruments(_effects_of(rom)) | played_in(sounds.all_patterns(rom))
    places: dict[int, int] = {}
    # Notes name their instrument by its place, so waveforms go first, then other instruments.
    order = sorted(
        music.effects, key=lambda sfx: (sfx not in instruments, bool(_notes(sfx, music.effects)))
    )
    for sfx in order:
        moved = {old: new for old, new in places.items() if old in instruments}
        effect, taken = _renumbered(sfx, music.effects, moved), in_use | {*places.values()}
        places[sfx] = _place_for(rom, sfx, effect, taken, sfx in instruments)
        rom = sounds.with_sfx(rom, places[sfx], effect)
    patterns = bytes(b if b & OFF else b & ~63 | places[b & 63] for b in music.patterns)
    return sounds.with_patterns(rom, first, patterns)


def _effects_of(rom: bytes) -> dict[int, bytes]:
    return {sfx: sounds.sfx_bytes(rom, sfx) for sfx in range(SFX_COUNT)}


def _notes(sfx: int, effects: Mapping[int, bytes]) -> list[Note]:
    """A waveform has none: its bytes are samples."""
    effect = effects[sfx]
    if sfx < INSTRUMENTS and effect[score.LOOP_START] >= 0x80:
        return []
    return [Note.unpack(effect[2 * row : 2 * row + 2]) for row in range(ROWS)]


def _instruments(effects: Mapping[int, bytes]) -> set[int]:
    """The sfx that these use as instruments."""
    notes = (note for sfx in effects for note in _notes(sfx, effects) if note.volume)
    return {note.instrument - INSTRUMENTS for note in notes if note.instrument >= INSTRUMENTS}


def _renumbered(sfx: int, effects: Mapping[int, bytes], moved: Mapping[int, int]) -> bytes:
    """An sfx whose notes follow their instruments to new places."""
    new = {INSTRUMENTS + old: INSTRUMENTS + place for old, place in moved.items()}
    data = b"".join(
        note._replace(instrument=new.get(note.instrument, note.instrument)).pack()
        for note in _notes(sfx, effects)
    )
    return data + effects[sfx][len(data) :]


def _place_for(
    rom: bytes, number: int, effect: bytes, taken: Collection[int], is_instrument: bool
) -> int:
    """Where the cart has this sfx already, or else a free place."""
    places = [number, *range(INSTRUMENTS if is_instrument else SFX_COUNT)]
    place = next((sfx for sfx in places if sounds.sfx_bytes(rom, sfx) == effect), None)
    if place is None and is_instrument:
        free = (sfx for sfx in places if sfx not in taken and sounds.is_blank(rom, sfx))
        place = next(free, None)
    elif place is None:
        place = sounds.free_sfx(rom, taken)
    if place is None:
        wanted = "instruments (sfx 0 to 7)" if is_instrument else "sound effects"
        raise NoRoomError(f"there are too few free {wanted} for these patterns")
    return place
