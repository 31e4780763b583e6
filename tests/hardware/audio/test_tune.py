import pytest

from console.hardware import memory_map as at


def written(chip, sfx=63):
    """The notes up to the last that is set, and the four settings."""
    address = at.SFX + 68 * sfx
    notes = [chip.memory.word(address + 2 * row) & 0xFFFF for row in range(32)]
    while notes and not notes[-1]:
        notes.pop()
    return notes, list(chip.memory.read(address + 64, 4))


@pytest.mark.parametrize(
    ("text", "pitches"),
    [
        (b"ce-g", [24, 27, 31]),
        (b"c0c#1ab", [0, 13, 21, 23]),
        (b"c-0b9", [0, 63]),
        (b"", [24]),
        (b"d" * 40, [26] * 32),
    ],
)
def test_notes(chip, text, pitches):
    chip.audio.play_text(text, 0)
    assert written(chip)[0] == [chip.note(pitch, 5, 5) for pitch in pitches]
    assert chip.audio.status(46) == 63


def test_the_manuals_arpeggio(chip):
    chip.audio.play_text(b"s4x5c1egc2egc3egc4", 0)
    pitches = [12, 16, 19, 24, 28, 31, 36, 40, 43, 48]
    assert written(chip) == ([chip.note(pitch, 5, 5, 5) for pitch in pitches], [0, 4, 0, 0])


def test_settings_attributes_and_rests(chip):
    chip.audio.play_text(b"7szl2az6i3v6c.>>c<iac", 0)
    notes = [chip.note(24, 3, 6), chip.note(0, 3, 0), chip.note(24, 3, 7)]
    assert written(chip, 7) == ([*notes, chip.note(24, 2, 6, custom=True)], [6, 35, 2, 10])


def test_a_number_alone_plays_what_is_there(chip):
    chip.sfx(12)
    before = written(chip, 12)
    assert chip.audio.play_text(b"\a12 sup yall", 1) == 4
    assert (written(chip, 12), chip.audio.status(46)) == (before, 12)


def test_a_number_past_the_last_sfx_touches_nothing(chip):
    before = chip.memory.read(0, at.SIZE)
    assert chip.audio.play_text(b"9" * 40 + b"c", 0) == 41
    assert (chip.memory.read(0, at.SIZE), chip.audio.status(46)) == (before, -1)


def test_tunes_take_sfx_that_are_not_playing(chip):
    for _ in range(5):
        chip.audio.play_text(b"c", 0)
    assert chip.stats(46, 49) == [63, 62, 61, 60]


def test_a_zero_is_left_for_print(chip):
    assert chip.audio.play_text(b"ce\0", 0) == 2


# From captures of 0.2.7: whether print("\a" .. text) leaves out its newline.
AWAITING = "x z i s v cx 1x 1z 1s yx 11v c1i c#1x zzs scs svz zzz xyx izx sqzxi s4z z9x x3v i5i5x"
COMPLETE = "a y 1 x1 s4 z1 s7q cz cs c1s xys yz x3s i5z xx si zz xyz izs z9zz s4s4 c# c-1"


@pytest.mark.parametrize(("texts", "beyond"), [(AWAITING, 1), (COMPLETE, 0)], ids=["yes", "no"])
def test_a_command_that_awaits_its_number_reads_past_the_end(chip, texts, beyond):
    ends = {text: chip.audio.play_text(text.encode(), 0) - len(text) for text in texts.split()}
    assert ends == dict.fromkeys(texts.split(), beyond)
