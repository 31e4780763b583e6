"""Crossfades, filters and the registers 0x5f40-43."""

import numpy as np
import pytest

from console.hardware import memory_map as at

REVERB, DAMPEN = 24, 72
SQUARE = 8062


def low_passed(samples, keep):
    out = [0]
    for sample in samples.ravel():
        out.append(int(((16 - keep) * sample + keep * out[-1]) / 16))
    return out[1:]


def test_a_stopped_sound_fades_in_64_samples(chip):
    chip.play(None, 2)
    chip.audio.stop_sfx(0)
    tail = np.abs(chip.listen(6).ravel())
    assert tail[:64].tolist() == [SQUARE * (64 - i) // 64 for i in range(64)]
    assert not tail[64:].any()


@pytest.mark.parametrize(
    ("filters", "register", "delay"),
    [(REVERB, 0, 2), (2 * REVERB, 0, 4), (0, 0x10, 2), (0, 0x01, 4), (2 * REVERB, 0x10, 4)],
)
def test_echoes_halve_through_silent_rows(chip, filters, register, delay):
    chip.memory.set_byte(at.AUDIO_REVERB, register)
    heard = chip.play([chip.note()], 16, filters=filters)
    assert heard[5:].tolist() == np.trunc(heard[5 - delay : -delay] / 2).tolist()
    assert heard[-1].any()


def test_the_channel_is_freed_once_the_echo_has_died(chip):
    heard = chip.play([chip.note()], 67, filters=2 * REVERB)
    assert not heard[-4:].any()
    assert chip.audio.status(46) == 8
    chip.wait(1)
    assert chip.audio.status(46) == -1


@pytest.mark.parametrize(
    ("filters", "register", "keep"),
    [(DAMPEN, 0, 8), (2 * DAMPEN, 0, 12), (0, 0x10, 8), (0, 0x01, 12), (DAMPEN, 0x11, 15)],
)
def test_dampen(chip, new_chip, filters, register, keep):
    chip.memory.set_byte(at.AUDIO_DAMPEN, register)
    wanted = low_passed(new_chip().play(None, 3), keep)
    assert chip.play(None, 3, filters=filters).ravel().tolist() == wanted


def test_distortion(new_chip):
    chips = [new_chip() for _ in range(3)]
    for chip, register in zip(chips, (0, 0x01, 0x10), strict=True):
        chip.memory.set_byte(at.AUDIO_DISTORTION, register)
    clean, low, high = (chip.play([chip.note(wave=0)], 2) for chip in chips)
    assert low.tolist() == (np.trunc(clean / 4096) * 4096).tolist()
    assert (high & 0xFFFF).tolist() == (clean & 0xF007).tolist()


def test_half_clock_doubles_every_sample(chip, new_chip):
    chip.memory.set_byte(at.AUDIO_CLOCK, 0x01)
    assert chip.play(None, 16).ravel().tolist() == np.repeat(new_chip().play(None, 8), 2).tolist()
    assert chip.audio.status(50) == 2


def test_an_octave_down_keeps_the_tempo(chip):
    chip.memory.set_byte(at.AUDIO_CLOCK, 0x10)
    assert abs(chip.hertz(chip.play(None, 20)) - 220) <= 1
    assert chip.audio.status(50) == 5


def test_the_registers_leave_other_channels_alone(chip, new_chip):
    chip.memory.fill(at.AUDIO_CLOCK, 0xEE, 4)
    assert chip.play(None, 6).tolist() == new_chip().play(None, 6).tolist()


def test_the_wave_is_the_last_four_ticks(chip):
    heard = chip.play([chip.note(wave=0)] * 2, 7)
    assert chip.audio.channels[0].wave() == heard[3:].ravel().tolist()


def test_an_instruments_dampen_starts_and_ends_one_tick_late(chip):
    """The levels are those that adamico/picotracker recorded on 0.2.7, in decibels."""
    steps = bytes(level for level in (0, 32, 64, 127, 128, 160, 192, 255) for _ in range(8))
    chip.memory.write(0x3200, steps + bytes([2 * 72, 16, 0x80, 0]))
    chip.audio.channels[0].oscillator.phase = 26056  # where the console's was
    samples = chip.play([chip.note(24, 0, custom=True)], 66, speed=64, loop=(1, 0))
    ticks = samples.ravel()[1:][: 65 * 183].reshape(65, 183) / 32768
    levels = 10 * np.log10((ticks**2).mean(axis=1))
    assert levels[[0, 1, 2, 63, 64]] == pytest.approx(
        [-8.99, -8.48, -9.02, -9.29, -16.23], abs=0.02
    )


def test_an_echo_alone_is_cut_off_when_its_sfx_ends(chip):
    """As adamico/picotracker recorded on 0.2.7. A note that still sounds is faded instead."""
    ticks = chip.play([chip.note()], 9, speed=4, loop=(2, 0), filters=48)
    assert ticks[7].any()
    assert not ticks[8].any()
