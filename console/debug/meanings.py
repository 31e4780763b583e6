"""What a byte of RAM means, in words."""

import functools
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from console.debug.regions import read_regions
from console.hardware import memory_map as at
from console.hardware import p8scii
from console.hardware.audio import score
from console.hardware.memory import Memory
from console.hardware.video.tiles import Tiles
from console.lua.numerals import format_number
from console.machine.machine import Machine

WAVES = ("triangle", "tilted", "saw", "square", "pulse", "organ", "noise", "phaser")
EFFECTS = ("", "slide", "vibrato", "drop", "fade in", "fade out", "fast arp", "slow arp")
_NOTES = ("c-", "c#", "d-", "d#", "e-", "f-", "f#", "g-", "g#", "a-", "a#", "b-")
_SFX_SETTINGS = ("filters", "speed", "loop start", "loop end")
_PATTERN_FLAGS = ("begins a loop", "ends a loop", "stops the music", "")


def pitch_name(pitch: int) -> str:
    return f"{_NOTES[pitch % 12]}{pitch // 12}"


def instrument_name(note: int) -> str:
    wave = score.wave_of(note)
    return f"sfx {wave}" if score.is_custom(note) else WAVES[wave]


def flag_list(flags: int) -> str:
    return " ".join(str(bit) for bit in range(8) if flags >> bit & 1) or "none"


def located_map(machine: Machine) -> Tiles:
    """A copy, since locating the machine's own would change it."""
    tiles = Tiles(machine.memory, machine.video.sprites)
    tiles.locate()
    return tiles


def map_cells(tiles: Tiles) -> NDArray[np.intp]:
    """The address of each cell, by row and column."""
    return _cell_addresses(tiles.start, tiles.width, tiles.height())


@functools.lru_cache(maxsize=2)
def _cell_addresses(start: int, width: int, height: int) -> NDArray[np.intp]:
    addresses = start + np.arange(width * height).reshape(height, width)
    return np.where(addresses >> 12 == at.FLAGS >> 12, addresses - 0x2000, addresses)


def span_at(spans: tuple[at.Span, ...], address: int) -> at.Span | None:
    return next((span for span in spans if 0 <= address - span.start < span.size), None)


def meanings(machine: Machine, address: int) -> list[str]:
    """One for each use that the byte has now, with the sheet, screen and map where they are."""
    memory, ram = machine.memory, np.asarray(memoryview(machine.memory.ram))
    regions = read_regions(machine.cart.source.code)[0]
    found = [
        *(region.item_at(address, ram) for region in regions if region.holds(address)),
        *_as_pixels(memory, address),
        *_as_map_cell(located_map(machine), address),
        *_by_area(memory, address),
    ]
    return found or [area.meaning for area in [span_at(at.AREAS, address)] if area]


def _as_pixels(memory: Memory, address: int) -> Iterator[str]:
    value = memory.byte(address)
    colours = f"colours {value & 15}, {value >> 4}"
    if 0 <= (offset := address - memory.sprites_start()) < at.PICTURE_SIZE:
        x, y = offset % 64 * 2, offset // 64
        yield f"sprite {y // 8 * 16 + x // 8}, x {x % 8}-{x % 8 + 1}, y {y % 8}: {colours}"
    for start in sorted({memory.screen_start(), at.SCREEN}):
        if 0 <= (offset := address - start) < at.PICTURE_SIZE:
            x, y = offset % 64 * 2, offset // 64
            yield f"screen x {x}-{x + 1}, y {y}: {colours}"


def _as_map_cell(tiles: Tiles, address: int) -> Iterator[str]:
    for offset in (address - tiles.start, address + 0x2000 - tiles.start):  # or in the shared rows
        row, column = divmod(int(offset), int(tiles.width))
        if tiles.address(column, row) == address:
            yield f"map cell {column},{row}: tile {tiles.memory.byte(address)}"


def _by_area(memory: Memory, address: int) -> Iterator[str]:
    value = memory.byte(address)
    if at.FLAGS <= address < at.MUSIC:
        yield f"flags of sprite {address - at.FLAGS}: {flag_list(value)}"
    elif at.MUSIC <= address < at.SFX:
        pattern, channel = divmod(address - at.MUSIC, score.CHANNELS)
        sfx = score.pattern_sfx(memory, pattern, channel)
        flag = _PATTERN_FLAGS[channel] * (value >> 7)
        plays = "off" if sfx == score.NONE else f"sfx {sfx}"
        yield f"pattern {pattern}, channel {channel}: {plays}" + (f"; {flag}" if flag else "")
    elif at.SFX <= address < at.GENERAL:
        yield _in_sfx(memory, *divmod(address - at.SFX, at.SFX_SIZE))
    elif at.FONT + 16 * 8 <= address < at.CART_DATA:
        code, row = divmod(address - at.FONT, 8)
        yield f"custom font: row {row} of glyph {code} {p8scii.printable(bytes([code]))}"
    elif at.CART_DATA <= address < at.DRAW_STATE:
        number = format_number(memory.long(address & ~3)).decode()
        yield f"dget({(address - at.CART_DATA) // 4}) = {number}"
    elif register := span_at(at.REGISTERS, address):
        index = f"[{address - register.start}]" if register.size > 1 else ""
        yield f"{register.name}{index}: {register.meaning}"


def _in_sfx(memory: Memory, sfx: int, offset: int) -> str:
    if offset >= score.FILTERS:
        setting = _SFX_SETTINGS[offset - score.FILTERS]
        return f"sfx {sfx}: {setting} {score.setting(memory, sfx, offset)}"
    note = score.note_at(memory, sfx, offset // 2)
    parts = [
        f"sfx {sfx}, note {offset // 2}: {pitch_name(score.pitch_of(note))}",
        instrument_name(note),
        f"volume {score.volume_of(note)}",
        EFFECTS[score.effect_of(note)],
    ]
    return ", ".join(filter(None, parts))
