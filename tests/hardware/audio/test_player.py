"""Effects, loops and instruments, tick by tick. Steps: C2 777, A2 1307, C3 1554, C4 3108."""

import pytest

SLIDE, VIBRATO, DROP, FADE_IN, FADE_OUT, FAST, SLOW = range(1, 8)


def test_slide_comes_from_the_row_before(chip):
    notes = [chip.note(12, volume=1), chip.note(36, volume=5, effect=SLIDE)]
    assert chip.trace(notes, 8, "pitch")[4:] == [12, 18, 24, 30]
    assert chip.trace(notes, 8, "amplitude")[4:] == [256, 512, 768, 1024]


def test_slide_on_the_first_row_comes_from_middle_c(chip):
    notes = [chip.note(48, effect=SLIDE)]
    assert chip.trace(notes, 4, "pitch") == [24, 30, 36, 42]
    assert chip.trace(notes, 4, "amplitude") == [1792] * 4


def test_slide_at_a_loop_comes_from_its_last_row(chip):
    notes = [chip.note(0), chip.note(20, effect=SLIDE), chip.note(40)]
    assert chip.trace(notes, 8, "pitch", speed=2, loop=(1, 3)) == [0, 0, 0, 10, 40, 40, 40, 30]


def test_vibrato(chip):
    steps = chip.trace([chip.note(36, effect=VIBRATO)], 16, "step", speed=16)
    assert steps[::2] == steps[1::2] == [1554, 1566, 1578, 1566, 1554, 1541, 1529, 1541]


@pytest.mark.parametrize(
    ("effect", "field", "values"),
    [
        (DROP, "step", [1554, 1165, 777, 388]),
        (FADE_IN, "amplitude", [0, 448, 896, 1344]),
        (FADE_OUT, "amplitude", [1792, 1344, 896, 448]),
    ],
)
def test_ramps(chip, effect, field, values):
    assert chip.trace([chip.note(36, effect=effect)], 4, field) == values


@pytest.mark.parametrize(
    ("effect", "speed", "hold"), [(FAST, 9, 4), (FAST, 8, 2), (SLOW, 9, 8), (SLOW, 8, 4)]
)
def test_arpeggios(chip, effect, speed, hold):
    notes = [chip.note(10 + row, effect=effect) for row in range(4)]
    wanted = [10 + tick // hold % 4 for tick in range(32)]
    assert chip.trace(notes, 32, "pitch", speed=speed) == wanted


def rows_played(chip, ticks):
    rows = []
    for _ in range(ticks):
        rows.append(chip.audio.status(50))
        chip.wait(1)
    return rows


@pytest.mark.parametrize(
    ("loop", "offset", "length", "rows"),
    [
        ((0, 0), 29, 0, [29, 30, 31, -1]),
        ((0, 0), 99, 0, [31, -1]),
        ((0, 0), -5, 2, [0, 1, -1]),
        ((3, 0), 0, 0, [0, 1, 2, -1]),
        ((1, 3), 0, 0, [0, 1, 2, 1, 2, 1]),
        ((1, 3), 0, 4, [0, 1, 2, 1, -1]),
        ((30, 34), 31, 0, [31, 32, 33, 30]),
        ((5, 5), 4, 0, [4, 5, 6]),
    ],
)
@pytest.mark.parametrize("speed", [0, 1])
def test_loops_and_lengths(chip, speed, loop, offset, length, rows):
    chip.sfx(8, speed=speed, loop=loop)
    chip.audio.play_sfx(8, 0, offset, length)
    assert rows_played(chip, len(rows)) == rows


def test_an_offset_past_the_length_is_silent(chip):
    chip.sfx(8, loop=(4, 0))
    chip.audio.play_sfx(8, 0, 10)
    assert not chip.listen(2).any()


def test_a_released_loop_plays_to_the_end(chip):
    chip.sfx(8, speed=1, loop=(28, 30))
    chip.audio.play_sfx(8, 0, 28)
    assert rows_played(chip, 3) == [28, 29, 28]
    chip.audio.release_sfx(0)
    assert rows_played(chip, 4) == [29, 30, 31, -1]


@pytest.mark.parametrize(("last_effect", "rows"), [(0, 3), (SLIDE, 4)])
def test_trailing_silence_frees_the_channel(chip, last_effect, rows):
    chip.sfx(8, [chip.note(), 0, chip.note(), chip.note(volume=0, effect=last_effect)], speed=1)
    chip.audio.play_sfx(8, 0)
    assert rows_played(chip, rows + 1) == [*range(rows), -1]


def test_a_poke_is_heard_at_the_next_tick(chip):
    chip.play(None, 1, speed=200)
    chip.memory.set_word(0x3200 + 68 * 8, chip.note(45))
    assert abs(chip.hertz(chip.listen(20)) - 880) <= 1


def test_an_instrument_adds_pitch_scales_volume_and_brings_filters(chip):
    chip.sfx(1, [chip.note(24, 2, 7), chip.note(36, 5, 2)], speed=1, loop=(0, 2), filters=8 + 72)
    notes = [chip.note(30, 1, 3, custom=True)]
    assert chip.trace(notes, 2, "dampen") == [0, 1]
    assert chip.trace(notes, 3, "pitch") == [30, 42, 30]
    assert chip.trace(notes, 3, "wave") == [2, 5, 2]
    assert chip.trace(notes, 2, "amplitude") == [768, 768 * 2 // 7]
    assert chip.trace(notes, 1, "detune", filters=24) == [1]
    assert chip.trace(notes, 1, "reverb", filters=24) == [1]


@pytest.mark.parametrize(
    ("second", "restarts"),
    [
        ({}, False),
        ({"pitch": 25}, True),
        ({"pitch": 25, "effect": SLIDE}, False),
        ({"effect": DROP}, True),
        ({"pitch": 25, "effect": DROP}, False),
        ({"effect": FADE_IN}, True),
        ({"wave": 2}, True),
    ],
)
@pytest.mark.parametrize("first_volume", [0, 7])
def test_when_an_instrument_restarts(chip, first_volume, second, restarts):
    for instrument in (1, 2):
        chip.sfx(instrument, [chip.note(24, wave) for wave in range(4)], speed=1)
    first = {"pitch": 24, "wave": 1, "custom": True}
    notes = [chip.note(**first, volume=first_volume), chip.note(**first | second)]
    assert chip.trace(notes, 4, "wave", speed=2) == ([0, 1, 0, 1] if restarts else [0, 1, 2, 3])


@pytest.mark.parametrize(("length", "amplitude"), [(0, 1792), (8, 0)])
def test_past_its_end_only_a_whole_instrument_holds_on(chip, length, amplitude):
    chip.sfx(1, speed=1, loop=(length, 0))
    notes = [chip.note(wave=1, custom=True)] * 2
    assert chip.trace(notes, 41, "amplitude", speed=40)[-2:] == [amplitude, 1792]


def test_an_instrument_has_its_own_drop_and_doubles_vibrato(chip):
    chip.sfx(1, [chip.note(24, effect=DROP)], speed=3)
    chip.sfx(2, [chip.note(24, effect=VIBRATO)], speed=9)
    assert chip.trace([chip.note(36, 1, custom=True)], 3, "step") == [1554, 1031, 515]
    wavering = [chip.note(36, 2, effect=VIBRATO, custom=True)]
    assert chip.trace(wavering, 5, "step", speed=9)[::2] == [1554, 1578, 1602]
