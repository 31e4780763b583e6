"""The waves, against formulas worked out here with numpy and figures from the console's exports."""

import numpy as np
import pytest

from console.hardware.audio.tone import phase_step

NOIZ, BUZZ, DETUNE, DAMPEN = 2, 4, 8, 72


def toward_zero(a, b):
    return np.trunc(a / b).astype(int)


def triangle(x):
    return 49152 - 3 * np.abs(x - 32768)


def tilt(x, peak=57344):
    return np.where(x < peak, 24572 * x // peak, 24572 * (65535 - x) // (65536 - peak)) - 12286


def organ(x):
    quarters = [x - 8192, 24576 - x, 2 * (x - 32768) // 3 - 8192, 2 * (65536 - x) // 3 - 8192]
    return np.choose(x >> 14, quarters)


def square(x, edge, size=6143):
    return np.where(x < edge, -size, size)


def voices(wave, buzz, p, q17):
    q = q17 & 0xFFFF
    if wave in (0, 7):
        first, second = (
            tilt(x) + 3 * toward_zero(triangle(x), 4) if buzz else triangle(x) for x in (p, q)
        )
        return toward_zero(first, 4) + toward_zero(second, 8)
    if wave == 1:
        peak = 61440 if buzz else 57344
        return tilt(p, peak) + toward_zero(tilt(q, peak), 2)
    if wave == 2 and buzz:
        first, second = (
            toward_zero(x % 65536 - 32768, 4) + toward_zero(x // 2 - 32768, 4) for x in (p, q17)
        )
        return toward_zero(first, 2) + toward_zero(second, 4)
    if wave == 2:
        return toward_zero(p - 32768, 4) + toward_zero(q - 32768, 8)
    if wave == 5:
        return organ(p) + (square(q, 32768, 1535) if buzz else toward_zero(organ(q), 2))
    edge = (32768 if wave == 3 else 45056) + 6144 * buzz
    return square(p, edge) + square(q, edge, 3071)


@pytest.mark.parametrize(
    ("pitch", "step"),
    [(0, 194), (12, 388), (24, 777), (33, 1307), (36, 1554), (48, 3108), (63, 7392), (-90, 8)],
)
def test_phase_steps(pitch, step):
    assert phase_step(pitch << 16) == step


@pytest.mark.parametrize("detune", [0, 1, 2])
@pytest.mark.parametrize("buzz", [False, True])
@pytest.mark.parametrize("wave", [0, 1, 2, 3, 4, 5, 7])
def test_every_sample_of_a_first_tick(chip, wave, buzz, detune):
    heard = chip.play([chip.note(33, wave, 5)], 1, filters=BUZZ * buzz + DETUNE * detune)[0]
    ratio = {0: (256, 193, 384), 7: (254, 250, 508)}.get(wave, (256, 255, 255))[detune]
    i = np.arange(183)
    p, q = i * 1307 % 65536, i * (1307 * ratio // 256) % 131072
    z = voices(wave, buzz, p, 2 * q if detune == 2 and 1 <= wave <= 5 else q)
    y = toward_zero(z * (2400 if detune and wave < 6 else 1920), 3072)
    assert heard.tolist() == toward_zero(y * np.minimum(i, 64), 64).tolist()


@pytest.mark.parametrize(
    ("wave", "peak"), [(0, 16128), (1, 16125), (2, 10752), (3, 8062), (4, 8062), (5, 10752)]
)
def test_peaks_are_those_of_the_exports(chip, wave, peak):
    heard = chip.play([chip.note(0, wave)] * 32, 30)
    assert peak - 25 <= np.abs(heard).max() <= peak


def test_a_above_middle_c(chip):
    assert chip.hertz(chip.play(None, 30)) == 440


def test_phase_runs_on_across_notes_and_silence_resets_it(chip):
    saw = chip.note(wave=2)
    heard = chip.play([saw, saw, 0, saw], 4, speed=1)
    rising = toward_zero(np.arange(366) * 1307 % 65536 - 32768, 4) * 1.5 * 2688 / 3072
    assert np.abs(heard[1] - rising[183:]).max() <= 2
    assert heard[3].tolist() == heard[0].tolist()


@pytest.mark.parametrize(("filters", "phase"), [(0, 183 * 1307 % 65536), (NOIZ, 0)])
def test_only_white_noise_holds_the_phase(chip, filters, phase):
    chip.play([chip.note(wave=6)], 1, filters=filters)
    assert chip.audio.channels[0].oscillator.phase == phase


def test_noise_brings_the_second_voice_into_step_and_leaves_it(chip):
    chip.play([chip.note(wave=7), chip.note(wave=6)], 2, speed=1)
    assert chip.audio.channels[0].oscillator.second_phase == 183 * 1307 % 65536


def roughness(samples):
    return np.diff(samples.ravel()).std() / samples.std()


def test_noise_brightens_with_pitch_and_buzz_darkens_it(new_chip):
    low, high, brown = (
        new_chip().play([new_chip.note(pitch, 6)] * 32, 40, filters=filters)
        for pitch, filters in [(12, 0), (48, 0), (12, BUZZ)]
    )
    assert roughness(brown) < roughness(low) < roughness(high) / 2


def test_white_noise_holds_each_level(chip):
    heard = chip.play([chip.note(54, 6)] * 32, 40, filters=NOIZ)[:, 64:]
    assert {gap for tick in heard for gap in np.diff(np.flatnonzero(np.diff(tick)))} == {10}
    assert heard.std() == pytest.approx(6143 * 2688 / 2048 / 3**0.5, rel=0.06)


def test_two_different_noises_meet_in_each_crossfade(chip):
    heard = chip.play([chip.note(63, 6)] * 32, 100, filters=NOIZ)
    assert heard[:, :64].var() / heard[:, 64:].var() == pytest.approx(2 / 3, abs=0.05)


def test_fully_dampened_white_noise_ramps(chip):
    heard = chip.play([chip.note(44, 6)] * 32, 20, filters=NOIZ + 2 * DAMPEN)[:, 64:]
    assert np.abs(np.diff(heard)).max() <= 2 * 8063 / 20 + 2
    assert np.median(np.abs(np.diff(heard, 2))) <= 2
    assert heard.std() > 3000


@pytest.mark.parametrize(("bass", "hertz"), [(0, 440), (1, 220)])
@pytest.mark.parametrize("through_an_instrument", [False, True])
def test_a_drawn_sine(chip, bass, hertz, through_an_instrument):
    table = np.round(100 * np.sin(np.arange(64) * np.pi / 32)).astype("i1")
    chip.sfx(2, table.view("<u2").tolist(), speed=bass, loop=(0x80, 0))
    chip.sfx(3, [chip.note(24, 2, custom=True)], loop=(0, 1))
    heard = chip.play([chip.note(33, 2 + through_an_instrument, custom=True)] * 32, 30)[1:]
    assert abs(chip.hertz(heard) - hertz) <= 1
    assert heard.max() == pytest.approx(100 * 128 * 1.5 * 2688 / 3072, rel=0.002)
    assert heard.std() == pytest.approx(heard.max() / 2**0.5, rel=0.01)
