import numpy as np
import pytest

from console.overlay.editors.sound_page import list_box

REST = "00000"


def bar(box, row, level):
    return box.x + 21 * row + 10, box.bottom - 4 * level - 2


def hertz(sound):
    wave = np.frombuffer(sound, "<i2")
    return np.argmax(abs(np.fft.rfft(wave, 22050)))


def test_a_note_is_heard_as_it_is_entered_but_not_by_the_game(author):
    me = author(page="sfx")
    me.keys("n")  # a-2, which is concert A
    assert hertz(me.run(6)) == pytest.approx(440, abs=3)
    assert me.game.emulator.machine.audio.status(46) == -1
    me.run(20)
    assert not any(me.run())


@pytest.mark.parametrize(
    ("keys", "notes"),
    [
        ("z s q shift-z", "18050 19050 24050 0c050"),
        ("ctrl-4 e z", f"30050 {REST} {REST} {REST}"),
        ("z x backspace c", f"18050 1c050 {REST} {REST}"),
        ("z slash x slash", "18050 18050 1a050 1a050"),
        ("apostrophe apostrophe z slash x", f"18050 18050 {REST} 1a050"),
        ("z x home enter", f"{REST} 18050 1a050 {REST}"),
        ("z x home shift-delete", f"1a050 {REST} {REST} {REST}"),
        ("z up right 4 up right 3 up right 7 up right 2", f"30372 {REST} {REST} {REST}"),
        ("z delete x ctrl-a bracketright", f"19050 {REST} 1b050 {REST}"),
        ("z x home shift-down ctrl-c ctrl-v ctrl-v", "18050 1a050 18050 1a050"),
    ],
)
def test_the_tracker(author, keys, notes):
    me = author(page="sfx")
    me.keys(keys)
    assert me.spelt(0, 4) == notes


def test_drawing_pitches_and_volumes(author):
    me = author(page="sfx")
    me.click("saw")
    me.click("drop")
    me.drag(bar(me.page.graphs.pitches, 0, 10), bar(me.page.graphs.pitches, 2, 30))
    me.drag(bar(me.page.graphs.volumes, 1, 7), bar(me.page.graphs.volumes, 3, 1))
    assert me.spelt(0, 4) == f"0a253 14273 1e243 {REST}"
    me.drag(bar(me.page.graphs.pitches, 0, 13), held="lctrl")
    me.click("organ", held="lshift")
    assert me.spelt(0, 4) == f"0c553 14573 1e543 {REST}"


@pytest.mark.parametrize("enter", ["enter", "num_enter"])
def test_speed_loop_and_filters(author, enter):
    me = author(page="sfx")
    me.keys("equal")
    me.click("16", nth=1)  # the first is in the list
    me.editors.text("99")
    me.keys(f"{enter} period")
    me.click("+", nth=2, held="lshift")
    for button in ("buzz", "reverb 0", "reverb 1", "dampen 0"):
        me.click(button)
    assert list(me.rom[0x3244 + 64 :][:4]) == [4 + 2 * 24 + 72, 100, 0, 4]


def test_a_drawn_waveform(author):
    me = author(page="sfx")
    me.click("wave")
    me.drag(
        (me.page.graphs.pitches.x, me.page.graphs.pitches.y),
        (me.page.graphs.pitches.x + 639, me.page.graphs.pitches.bottom),
    )
    assert (me.rom[0x3200], me.rom[0x323F], me.rom[0x3242]) == (127, 128, 128)


def test_a_tune_is_written_and_played_from_any_pattern(author):
    me = author(page="music")
    me.keys("ctrl-e z" + " comma" * 15)
    me.click("loop start")
    me.keys("equal ctrl-e n n n n n n n n")
    me.click("loop back")
    assert me.rom[0x3100:0x3108] == bytes([0x88, 0x42, 0x43, 0x44, 0x09, 0xC2, 0x43, 0x44])
    me.run(20)
    me.keys("space")
    assert hertz(me.run(3)) == pytest.approx(440, abs=10)
    me.run(16)  # 32 rows of 1/120 s
    assert me.page.number == me.editors.audition.pattern == 0


def test_patterns_are_copied(author):
    me = author("__music__\n01 01424344\n02 02034344", "music")
    me.drag(list_box(me.page.body, 1, 28)[:2], held="lshift")
    me.keys("ctrl-c equal ctrl-v")
    assert me.rom[0x3108] == 0x81
    assert [byte & 0xC0 for byte in me.rom[0x310C:0x3110]] == [0, 0x80, 0x40, 0x40]


def test_the_piano_goes_by_the_places_of_the_keys(author):
    me = author(page="sfx")
    me.editors.sheet.pressed_at = "z"  # where a German keyboard has Y
    me.keys("y")
    assert me.spelt(0, 1) == "18050"
