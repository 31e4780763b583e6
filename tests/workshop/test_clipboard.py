import pytest

from console.cartridge.cart import BLANK_ROM
from console.workshop import clipboard, sounds
from console.workshop.sounds import Note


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
        (clipboard.read_sfx, "[gate8 1 sfx]00[/gate8]", "cut short"),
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
