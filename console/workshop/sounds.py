"""Notes, sound effects and patterns in a ROM. Each change gives a new ROM."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from console.cartridge.cart import BLANK_ROM
from console.hardware import memory_map as at
from console.hardware.audio import score
from console.hardware.audio.score import CHANNELS, ROWS, SFX_COUNT
from console.workshop.grids import with_bytes

HIGHEST_PITCH = 63
INSTRUMENTS = 8  # built in; as many again are the first sound effects
OFF = 0x40  # in a pattern's byte for a channel
_FLAG = 0x80

# Each is a digit of the filter byte: its weight, and how many values it has.
FILTERS = {"noiz": (2, 2), "buzz": (4, 2), "detune": (8, 3), "reverb": (24, 3), "dampen": (72, 3)}


class Note(NamedTuple):
    """Instruments 8-15 are sound effects 0-7. A note of volume 0 is a rest."""

    pitch: int = 0
    instrument: int = 0
    volume: int = 0
    effect: int = 0

    @classmethod
    def unpack(cls, data: bytes) -> "Note":
        word = int.from_bytes(data, "little")
        instrument = score.wave_of(word) + INSTRUMENTS * score.is_custom(word)
        return cls(score.pitch_of(word), instrument, score.volume_of(word), score.effect_of(word))

    def pack(self) -> bytes:
        custom, wave = divmod(self.instrument, INSTRUMENTS)
        word = self.pitch | wave << 6 | self.volume << 9 | self.effect << 12 | custom << 15
        return word.to_bytes(2, "little")


def sfx_bytes(rom: bytes, sfx: int) -> bytes:
    return rom[score.sfx_address(sfx) :][: at.SFX_SIZE]


def with_sfx(rom: bytes, sfx: int, data: bytes) -> bytes:
    return with_bytes(rom, score.sfx_address(sfx), data)


def notes(rom: bytes, sfx: int) -> list[Note]:
    data = sfx_bytes(rom, sfx)
    return [Note.unpack(data[2 * row : 2 * row + 2]) for row in range(ROWS)]


def with_notes(rom: bytes, sfx: int, row: int, new: Sequence[Note]) -> bytes:
    """Those past the last row are lost."""
    data = b"".join(note.pack() for note in new[: ROWS - row])
    return with_bytes(rom, score.sfx_address(sfx) + 2 * row, data)


def setting(rom: bytes, sfx: int, offset: int) -> int:
    return rom[score.sfx_address(sfx) + offset]


def with_setting(rom: bytes, sfx: int, offset: int, value: int) -> bytes:
    return with_bytes(rom, score.sfx_address(sfx) + offset, bytes([value]))


def filter_level(rom: bytes, sfx: int, name: str) -> int:
    weight, levels = FILTERS[name]
    return setting(rom, sfx, score.FILTERS) // weight % levels


def with_filter(rom: bytes, sfx: int, name: str, level: int) -> bytes:
    """A byte past the last that has a meaning, 215, is first brought below it."""
    change = (level - filter_level(rom, sfx, name)) * FILTERS[name][0]
    return with_setting(rom, sfx, score.FILTERS, setting(rom, sfx, score.FILTERS) % 216 + change)


def played_rows(rom: bytes, sfx: int) -> range:
    """A loop start with no loop end is a length."""
    length = 0 if setting(rom, sfx, score.LOOP_END) else setting(rom, sfx, score.LOOP_START)
    return range(length if 0 < length < _FLAG else ROWS)


def is_waveform(rom: bytes, sfx: int) -> bool:
    return sfx < INSTRUMENTS and setting(rom, sfx, score.LOOP_START) >= _FLAG


def is_blank(rom: bytes, sfx: int) -> bool:
    return not any(sfx_bytes(rom, sfx)[: 2 * ROWS])


def blanked(rom: bytes, sfx: int) -> bytes:
    return with_sfx(rom, sfx, sfx_bytes(BLANK_ROM, SFX_COUNT - 1))


def pattern_bytes(rom: bytes, pattern: int) -> bytes:
    return rom[at.MUSIC + CHANNELS * pattern :][:CHANNELS]


def all_patterns(rom: bytes) -> bytes:
    return rom[at.MUSIC : at.SFX]


def with_patterns(rom: bytes, first: int, data: bytes) -> bytes:
    """Those past the last pattern are lost."""
    start = at.MUSIC + CHANNELS * first
    return with_bytes(rom, start, data[: at.SFX - start])


def channels(rom: bytes, pattern: int) -> list[int | None]:
    """The sfx that each plays."""
    return [None if byte & OFF else byte & 63 for byte in pattern_bytes(rom, pattern)]


def with_channel(rom: bytes, pattern: int, channel: int, sfx: int | None) -> bytes:
    """A channel that is turned off remembers its sfx."""
    address = at.MUSIC + CHANNELS * pattern + channel
    byte = rom[address] | OFF if sfx is None else rom[address] & _FLAG | sfx
    return with_bytes(rom, address, bytes([byte]))


def has_flag(rom: bytes, pattern: int, flag: int) -> bool:
    return pattern_bytes(rom, pattern)[flag] >= _FLAG


def with_flag_turned(rom: bytes, pattern: int, flag: int) -> bytes:
    address = at.MUSIC + CHANNELS * pattern + flag
    return with_bytes(rom, address, bytes([rom[address] ^ _FLAG]))


def patterns_with(rom: bytes, sfx: int) -> list[int]:
    return [number for number in range(score.PATTERN_COUNT) if sfx in channels(rom, number)]


def free_sfx(rom: bytes, taken: Iterable[int] = ()) -> int | None:
    """The first that is blank and in no pattern. Those that can be instruments come last."""
    used = {byte & 63 for byte in all_patterns(rom) if not byte & OFF}.union(taken)
    order = [*range(INSTRUMENTS, SFX_COUNT), *range(INSTRUMENTS)]
    return next((sfx for sfx in order if sfx not in used and is_blank(rom, sfx)), None)
