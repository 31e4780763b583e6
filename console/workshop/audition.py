"""Listening to edits on sound chips of their own, so that the game's is left as it is."""

import numpy as np

from console.hardware import memory_map as at
from console.hardware.audio import score
from console.hardware.audio.device import Audio
from console.hardware.audio.score import NONE
from console.hardware.clock import Clock
from console.hardware.memory import Memory
from console.workshop import sounds
from console.workshop.edits import Edits

_SCRATCH = score.SFX_COUNT - 1
_NOTE_TICKS = range(16, 33)  # a single note is long enough to judge, and no longer


def _chip() -> Audio:
    audio = Audio(Memory())
    audio.audible = True
    return audio


class Audition:
    """What plays follows the edits as they are made."""

    def __init__(self, edits: Edits) -> None:
        self._edits = edits
        self._clock = Clock()
        self._player, self._keyboard = _chip(), _chip()

    @property
    def is_playing(self) -> bool:
        return self._player.song.is_playing() or _is_busy(self._player)

    @property
    def pattern(self) -> int | None:
        return self._player.song.pattern if self._player.song.is_playing() else None

    @property
    def muted(self) -> int:
        """A bit for each channel of the music."""
        return self._player.muted

    def row_of(self, sfx: int) -> int | None:
        return next((each.row() for each in self._player.channels if each.sfx() == sfx), None)

    def play_sfx(self, sfx: int, row: int = 0, once: bool = False) -> None:
        """With `once`, an sfx that loops stops after its 32 rows."""
        self.stop()
        self._player.muted = 0
        self._player.play_sfx(sfx, 0, row, score.ROWS * once)

    def play_music(self, pattern: int) -> None:
        self.stop()
        self._player.play_music(pattern)

    def mute(self, channel: int) -> None:
        """Or bring it back."""
        self._player.muted ^= 1 << channel

    def play_note(self, sfx: int, row: int) -> None:
        """In a copy of its sfx, whose filters and neighbours (for a slide) it needs."""
        rom = self._edits.rom
        effect = sounds.sfx_bytes(rom, sfx)
        speed = min(max(effect[score.SPEED], _NOTE_TICKS[0]), _NOTE_TICKS[-1])
        self._play_scratch(effect[: score.SPEED] + bytes([speed, 0, 0]), row)

    def play_instrument(self, note: sounds.Note) -> None:
        self._play_scratch(note.pack() * score.ROWS + bytes([0, _NOTE_TICKS[-1], 0, 0]), 0)

    def release(self) -> None:
        self._player.release_sfx(NONE)

    def stop(self) -> None:
        self._player.stop()
        _load(self._player, self._edits.rom)

    def advance(self) -> bytes:
        """The samples of 1/60 s, or none if nothing is playing."""
        if not (self.is_playing or _is_busy(self._keyboard)):
            return b""
        _load(self._player, self._edits.rom)
        count, chips = self._clock.tick(), (self._player, self._keyboard)
        mix = np.sum([np.frombuffer(chip.advance(count), "<i2") for chip in chips], axis=0)
        return bytes(mix.clip(-0x8000, 0x7FFF).astype("<i2").data)

    def _play_scratch(self, effect: bytes, row: int) -> None:
        _load(self._keyboard, sounds.with_sfx(self._edits.rom, _SCRATCH, effect))
        self._keyboard.play_sfx(_SCRATCH, 0, row, 1)


def _load(chip: Audio, rom: bytes) -> None:
    chip.memory.write(at.MUSIC, rom[at.MUSIC :])


def _is_busy(chip: Audio) -> bool:
    return any(channel.sfx() != NONE for channel in chip.channels)
