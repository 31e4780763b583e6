"""Choosing channels, mixing, raw samples, and what holds for any RAM and any calls."""

import random

import numpy as np
import pytest

from console.errors import StateError
from console.hardware import memory_map as at
from console.machine.state.audio_layout import AUDIO
from console.machine.state.kinds import load, save


def test_idle_status(chip):
    assert chip.stats(46, 57) == [-1] * 11 + [0]
    assert not chip.listen(5).any()


def test_an_sfx_plays_on_one_channel_only(chip):
    assert [chip.audio.play_sfx(0, channel) for channel in range(4)] == [0, 1, 2, 3]
    assert chip.stats(16, 19) == [-1, -1, -1, 0]


def test_idle_channels_go_first_then_music_then_the_fastest_effect(chip):
    for number, speed in enumerate([9, 9, 5, 3, 9, 3, 9]):
        chip.sfx(number, speed=speed)
    chip.pattern(0, 0, None, 1)
    chip.audio.play_music(0)
    assert [chip.audio.play_sfx(number) for number in (2, 2, 3, 4, 5, 6)] == [1, 1, 3, 0, 2, 3]


def test_reserved_channels_are_taken_only_by_name(chip):
    chip.pattern(0, 0)
    chip.audio.play_music(0, 0, 7)
    assert [chip.audio.play_sfx(1), chip.audio.play_sfx(2), chip.audio.play_sfx(3, 1)] == [3, 3, 1]
    chip.audio.play_music(0, 0, 15)
    assert chip.audio.play_sfx(4) == -1
    chip.audio.play_music(-1)
    assert chip.audio.play_sfx(4) == 0


@pytest.mark.parametrize(("sfx", "channel"), [(64, 0), (-3, 0), (1, 4)])
def test_numbers_out_of_range_play_nothing(chip, sfx, channel):
    assert chip.audio.play_sfx(sfx, channel) == -1
    assert chip.stats(46, 49) == [-1] * 4


def test_status_is_that_of_the_tick_now_sounding(chip):
    chip.sfx(1, speed=1)
    chip.audio.play_sfx(1)
    rows = []
    for samples in (182, 1, 367):
        chip.audio.advance(samples)
        rows.append(chip.audio.status(50))
    assert rows == [0, 1, 3]


def test_a_sound_started_in_mid_tick_waits_for_the_next_and_loses_nothing(chip, new_chip):
    chip.audio.advance(100)
    chip.sfx(8)
    chip.audio.play_sfx(8)
    assert chip.audio.advance(83) == bytes(166)
    assert chip.listen(6).tolist() == new_chip().play(None, 6).tolist()


@pytest.mark.parametrize(
    ("muted", "peak"), [(0b1100, 2 * 8062), (0b0010, 3 * 8062), (0, 24576 + 7672 // 25), (15, 0)]
)
def test_mixing_and_muting(chip, muted, peak):
    chip.audio.muted = muted
    for channel in range(4):
        chip.sfx(channel)
        chip.audio.play_sfx(channel, channel)
    heard = chip.listen(2)
    assert (heard.min(), heard.max()) == (-peak, peak)
    assert chip.stats(46, 49) == [0, 1, 2, 3]


def test_the_loudest_noise_stays_as_near_the_knee_as_in_the_exports(chip):
    assert 24576 < np.abs(chip.play([chip.note(63, 6)] * 32, 10)).max() <= 24576 + 65


def test_raw_samples_last_four_each(chip):
    chip.memory.set_byte(at.OPTIONS, 0x20)
    chip.audio.queue_pcm(bytes([255, 0, 129]))
    heard = np.frombuffer(chip.audio.advance(6) + chip.audio.advance(8), "<i2")
    assert heard.tolist() == [32512] * 4 + [-32768] * 4 + [256] * 4 + [0] * 2


def test_raw_samples_are_smoothed_by_default_and_die_away(chip):
    chip.audio.queue_pcm(bytes([192]))
    heard = chip.listen(1)[0]
    assert heard[:4].tolist() == [4096, 7168, 9472, 11200]
    assert heard[-1] == 0


def test_the_queue_fills_and_drains(chip):
    for _ in range(101):
        chip.audio.queue_pcm(bytes(8))
    assert chip.audio.status(108) == 808  # captured
    chip.wait(4)
    assert chip.audio.status(108) == 808 - 183
    chip.audio.queue_pcm(bytes(30000))
    assert chip.audio.status(108) == 2048
    assert 2 * 184 < chip.audio.status(109) < 2048


def test_stop_silences_everything(chip):
    chip.sfx(1)
    chip.pattern(0, None, 1)
    chip.audio.play_music(0)
    chip.audio.queue_pcm(bytes(2000))
    chip.play(None, 2)
    chip.audio.stop()
    assert [*chip.stats(46, 57), chip.audio.status(108)] == [-1] * 11 + [0, 0]
    assert not chip.listen(3)[1:].any()


def scramble(chip, seed):
    dice = random.Random(seed)
    chip.memory.write(at.MUSIC, dice.randbytes(at.GENERAL - at.MUSIC))
    for sfx in range(64):
        chip.memory.set_byte(at.SFX + 68 * sfx + 65, dice.randrange(3))


def meddle(chip, seed):
    """One frame of a cart that does anything at all. Returns what it saw and what was heard."""
    dice, audio = random.Random(seed), chip.audio
    small, any_number = lambda: dice.randrange(-2, 66), lambda: dice.randrange(-32768, 32768)
    dice.choice(
        [
            lambda: audio.play_sfx(small(), dice.randrange(-1, 5), small(), small()),
            lambda: audio.play_sfx(small(), -1, any_number(), any_number()),
            lambda: audio.play_music(small(), dice.choice([0, 40, any_number()]), any_number()),
            lambda: audio.play_music(-1, small()),
            lambda: audio.release_sfx(-1),
            lambda: audio.play_text(bytes(dice.choices(b"abcg.#-0179islvxz<> \0\xff", k=9)), 0),
            lambda: audio.queue_pcm(dice.randbytes(150)),
            lambda: chip.memory.write(at.AUDIO_CLOCK, dice.randbytes(4)),
            lambda: chip.memory.write(dice.randrange(at.MUSIC, at.GENERAL), dice.randbytes(200)),
        ]
    )()
    samples = audio.advance(dice.choice([367, 368]))
    return [*chip.stats(46, 57), audio.status(108)], samples


@pytest.mark.parametrize("seed", range(3))
def test_a_cart_cannot_tell_whether_anybody_listens(new_chip, seed):
    heard, unheard = new_chip(), new_chip()
    unheard.audio.audible = False
    scramble(heard, seed)
    scramble(unheard, seed)
    for frame in range(seed * 50, seed * 50 + 50):
        assert meddle(unheard, frame) == (meddle(heard, frame)[0], b"")


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 30))]
)
def test_a_state_resumes_exactly_at_any_frame(new_chip, seed):
    chip = new_chip()
    scramble(chip, seed)
    for frame in range(seed * 50, seed * 50 + 50):
        twin = new_chip()
        twin.memory.write(at.MUSIC, chip.memory.read(at.MUSIC, at.GPIO - at.MUSIC))
        load(AUDIO, save(AUDIO, chip.audio), "audio", twin.audio)
        assert meddle(twin, frame) == meddle(chip, frame)
        assert save(AUDIO, twin.audio) == save(AUDIO, chip.audio)


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: state.pop("song"),
        lambda state: state["channels"].pop(),
        lambda state: state["channels"][3].update(newest=5),
        lambda state: state["channels"][3]["effect"]["head"].update(sfx=64),
        lambda state: state["pcm"].update(queue=bytes(2049)),
        lambda state: state.update(mix=b"short"),
        lambda state: state.update(odd_tick="yes"),
    ],
)
def test_a_damaged_state_is_refused(chip, damage):
    state = save(AUDIO, chip.audio)
    damage(state)
    with pytest.raises(StateError, match=r"damaged: bad audio\."):
        load(AUDIO, state, "audio", chip.audio)
