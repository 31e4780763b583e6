from functools import partial

import pytest

from console.cartridge.cart import BLANK_ROM
from console.workshop import clipboard, sounds
from console.workshop.sounds import Note

PASTE_SFX = partial(clipboard.with_effects, BLANK_ROM, 3)


def test_pixels_are_in_pico_8s_form():
    pixels = clipboard.read_pixels("look: [gfx]03020\r\n1fA08[/gfx] nice")
    assert pixels.tolist() == [[0, 1, 15], [10, 0, 8]]
    assert clipboard.pixels_text(pixels) == "[gfx]030201fa08[/gfx]"


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (clipboard.read_pixels, "hello", "holds no pixels"),
        (clipboard.read_pixels, "[gfx]080801[/gfx]", "cut short"),
        (clipboard.read_pixels, "[gfx]0101g[/gfx]", "damaged"),
        (clipboard.read_pixels, "[gfx]0000[/gfx]", "damaged"),
        (clipboard.read_tiles, "[gfx]01011[/gfx]", "holds pixels, not map tiles"),
        (clipboard.read_tiles, "[gate8 2 map]010101[/gate8]", "newer"),
        (PASTE_SFX, "[gate8 1 sfx]00[/gate8]", "cut short"),
        (PASTE_SFX, "[sfx]010000[/sfx]", "cut short"),
        (PASTE_SFX, f"[sfx]010040{'0' * 136}[/sfx]", "damaged"),
        (PASTE_SFX, "[sfx]0001414243440[/sfx]", "holds patterns, not a sound effect"),
        (partial(clipboard.with_patterns, BLANK_ROM, 0), "[sfx]0001054243440[/sfx]", "damaged"),
    ],
)
def test_other_text_is_refused(read, text, cause):
    with pytest.raises(clipboard.PasteError, match=cause):
        read(text)


def test_patterns_bring_the_effects_that_a_cart_lacks():
    tune, other = [Note(24, 1, 5, 0)], [Note(30, 2, 7, 1)]
    source = sounds.with_channel(sounds.with_notes(BLANK_ROM, 8, 0, tune), 0, 1, 8)
    text = clipboard.patterns_text(sounds.with_flag_turned(source, 0, 1), range(1))
    assert sounds.channels(clipboard.with_patterns(source, 5, text), 5) == [None, 8, None, None]
    rom = clipboard.with_patterns(sounds.with_notes(BLANK_ROM, 8, 0, other), 5, text)
    assert sounds.pattern_bytes(rom, 5) == bytes([0x41, 0x89, 0x43, 0x44])
    assert [sounds.notes(rom, sfx)[0] for sfx in (8, 9)] == other + tune


@pytest.mark.parametrize("speed", [16, 9])
def test_a_silent_channel_is_not_given_the_next_one_s_notes(speed):
    source = sounds.with_setting(
        sounds.with_notes(BLANK_ROM, 20, 0, [Note(24, 1, 5)]), 8, 65, speed
    )
    source = sounds.with_channel(sounds.with_channel(source, 0, 0, 8), 0, 1, 20)
    rom = clipboard.with_patterns(BLANK_ROM, 0, clipboard.patterns_text(source, range(1)))
    pasted = [sounds.sfx_bytes(rom, sfx) for sfx in sounds.channels(rom, 0)[:2]]
    assert pasted == [sounds.sfx_bytes(source, sfx) for sfx in (8, 20)]


def test_sounds_are_in_pico_8s_form():
    """One note, 0x0a58 with its low byte first, then filters, speed and loop."""
    effect = "580a" + "0000" * 31 + "01090204"
    rom = sounds.with_sfx(BLANK_ROM, 21, bytes.fromhex(effect))
    assert sounds.notes(rom, 21)[0] == Note(24, 1, 5, 0)
    assert clipboard.sfx_text(rom, 21) == f"[sfx]010015{effect}[/sfx]"
    rom = sounds.with_patterns(rom, 0, bytes([0x95, 0x42, 0x43, 0x44, 0x41, 0x95, 0xC3, 0x44]))
    text = f"[sfx]010215{effect}154243441411543446[/sfx]"
    assert clipboard.patterns_text(rom, range(2)) == text
    pasted = clipboard.with_patterns(BLANK_ROM, 0, f"hear this:\r\n{text[:40]}\r\n{text[40:]}")
    assert sounds.all_patterns(pasted)[:8] == bytes.fromhex("88424344 4188c344")
    assert sounds.sfx_bytes(pasted, 8).hex() == effect


def test_several_effects_are_pasted_in_a_row_as_far_as_the_last():
    text = "[sfx]0300" + "".join(f"0{n}" + f"{n}{n}" * 68 for n in (1, 2, 3)) + "[/sfx]"
    rom = clipboard.with_effects(BLANK_ROM, 62, text)
    assert rom == BLANK_ROM[: -2 * 68] + b"\x11" * 68 + b"\x22" * 68


def test_the_first_form_of_our_own_is_still_read():
    effect = "580a" * 32 + "00090000"
    assert sounds.sfx_bytes(PASTE_SFX(f"[gate8 1 sfx]{effect}[/gate8]"), 3).hex() == effect
    rom = clipboard.with_patterns(BLANK_ROM, 0, f"[gate8 1 music]019542434415{effect}[/gate8]")
    assert sounds.pattern_bytes(rom, 0) + sounds.sfx_bytes(rom, 8) == bytes.fromhex(
        "88424344" + effect
    )


def song_with_instruments():
    """Sfx 20 plays instrument 0, which plays waveform 1. The samples look like instrument 2."""
    rom = sounds.with_sfx(BLANK_ROM, 1, Note(5, 10, 7).pack() * 32 + bytes([0, 0, 0x80, 0]))
    rom = sounds.with_notes(rom, 2, 0, [Note(1, 1, 1)])
    rom = sounds.with_notes(rom, 0, 0, [Note(24, 9, 7), Note(36, 6, 3)])
    rom = sounds.with_notes(rom, 20, 0, [Note(30, 8, 5), Note(30, 0, 5)])
    return sounds.with_channel(rom, 0, 0, 20)


def test_patterns_bring_their_instruments_and_overwrite_none():
    source = song_with_instruments()
    text = clipboard.patterns_text(source, range(1))
    own = sounds.with_notes(BLANK_ROM, 0, 0, [Note(9, 3, 3)])
    own = sounds.with_notes(own, 1, 0, [Note(9, 10, 3)])  # so the blank sfx 2 is in use too
    rom = clipboard.with_patterns(own, 0, text)
    assert rom[0x3200:][: 3 * 68] == own[0x3200:][: 3 * 68]
    assert sounds.sfx_bytes(rom, 3) == sounds.sfx_bytes(source, 1)
    assert sounds.notes(rom, 4)[:2] == [Note(24, 8 + 3, 7), Note(36, 6, 3)]
    assert sounds.notes(rom, sounds.channels(rom, 0)[0])[:2] == [Note(30, 12, 5), Note(30, 0, 5)]
    assert clipboard.with_patterns(rom, 0, text) == rom
    assert clipboard.with_patterns(source, 0, text) == source


def test_patterns_are_refused_when_no_instrument_is_free():
    rom = BLANK_ROM
    for sfx in range(7):
        rom = sounds.with_notes(rom, sfx, 0, [Note(sfx, 1, 1)])
    with pytest.raises(clipboard.PasteError, match="too few free instruments"):
        clipboard.with_patterns(rom, 0, clipboard.patterns_text(song_with_instruments(), range(1)))
