import numpy as np
import pytest

from console.hardware import memory_map as at


def patterns_played(chip, start, count):
    """For patterns of 32 ticks."""
    chip.audio.play_music(start)
    patterns = []
    for _ in range(count):
        patterns.append(chip.audio.status(54))
        chip.wait(32)
    return patterns


@pytest.mark.parametrize(
    ("flags", "start", "wanted"),
    [
        ({}, 2, [2, 3, -1]),
        ({1: "stops"}, 0, [0, 1, -1]),
        ({2: "ends_loop"}, 1, [1, 2, 0, 1]),
        ({0: "begins_loop", 1: "begins_loop", 2: "ends_loop"}, 0, [0, 1, 2, 1, 2]),
        ({1: "begins_loop ends_loop"}, 0, [0, 1, 1]),
        ({1: "stops ends_loop"}, 1, [1, -1]),
        ({}, 63, [63, -1]),
        ({}, 9, [-1]),
        ({}, 64, [-1]),
    ],
)
def test_flow(chip, flags, start, wanted):
    chip.sfx(1, speed=1)
    for pattern in (0, 1, 2, 3, 63):
        chip.pattern(pattern, 1, **dict.fromkeys(flags.get(pattern, "").split(), True))
    assert patterns_played(chip, start, len(wanted)) == wanted


@pytest.mark.parametrize(
    ("channels", "ticks"),
    [((1, 2), 64), ((None, 2, 1), 96), ((3, 1), 64), ((3, 4), 160), ((5, 1), 24), ((6,), 40)],
)
def test_pattern_length(chip, channels, ticks):
    settings = [(2, (0, 0)), (3, (0, 0)), (4, (0, 8)), (5, (0, 2)), (2, (12, 0)), (1, (40, 0))]
    for number, (speed, loop) in enumerate(settings, 1):
        chip.sfx(number, speed=speed, loop=loop)
    chip.pattern(0, *channels)
    chip.pattern(1, 1)
    chip.audio.play_music(0)
    assert chip.stats(54, 57) == [0, 0, 0, 1]
    chip.wait(ticks - 1)
    assert chip.stats(54, 57) == [0, 0, ticks - 1, 1]
    chip.wait(1)
    assert chip.stats(46, 57) == [1, -1, -1, -1, 0, -1, -1, -1, 1, 1, 0, 1]
    assert chip.stats(16, 26) == chip.stats(46, 56)


def test_half_clock_halves_the_tempo(chip):
    chip.sfx(1, speed=1)
    chip.pattern(0, 1)
    chip.memory.set_byte(at.AUDIO_CLOCK, 0x0F)
    assert patterns_played(chip, 0, 3) == [0, 0, -1]


def loudness(ticks):
    return np.abs(ticks[:, 64:]).max(axis=1) / 8062


@pytest.fixture
def drone(chip):
    chip.sfx(1)
    chip.pattern(0, 1, ends_loop=True)
    return chip


def test_fade_in(drone):
    drone.audio.play_music(0, 250)  # 30 ticks
    assert loudness(drone.listen(36)) == pytest.approx(np.minimum(np.arange(36) / 30, 1), abs=0.01)


def test_fade_out_starts_from_the_present_level_and_stops(drone):
    drone.audio.play_music(0, 500)
    drone.wait(30)
    drone.audio.play_music(-1, 250)
    assert loudness(drone.listen(29)) == pytest.approx(0.5 - np.arange(29) / 60, abs=0.01)
    assert drone.audio.status(57) == 1
    drone.wait(1)
    assert drone.stats(46, 57) == [-1] * 11 + [0]


def test_a_fade_leaves_effects_alone(drone):
    drone.audio.play_music(0, 30000)
    assert loudness(drone.play(None, 3)).tolist() == [1, 1, 1]


def test_music_returns_in_time_after_an_effect(drone):
    drone.audio.play_music(0)
    drone.wait(4)
    assert abs(drone.hertz(drone.play([drone.note(45)] * 3, 11)) - 880) <= 2
    assert drone.audio.status(46) == 8
    drone.wait(1)
    assert (drone.audio.status(46), drone.audio.status(50)) == (1, 4)
    assert abs(drone.hertz(drone.listen(12)) - 440) <= 2


def test_stopping_effects_and_music_are_separate(drone):
    drone.sfx(2)
    drone.audio.play_music(0)
    drone.audio.play_sfx(2, 1)
    drone.audio.stop_sfx(-1)
    assert drone.stats(46, 47) == [1, -1]
    drone.audio.play_sfx(2, 1)
    drone.audio.play_music(-1)
    assert drone.stats(46, 47) == [-1, 2]


def test_an_effect_stops_the_musics_copy_of_itself(drone):
    """As a probe of the console shows."""
    drone.audio.play_music(0)
    drone.audio.play_sfx(1, 0)
    drone.audio.stop_sfx(-1)
    drone.wait(4)
    assert (drone.audio.status(16), drone.audio.status(24)) == (-1, 0)


@pytest.mark.parametrize(("speed", "loop", "ticks"), [(8, (16, 0), 128), (16, (0, 8), 512)])
def test_a_waveform_does_not_set_the_length_of_a_pattern(chip, speed, loop, ticks):
    """As adamico/picotracker recorded on 0.2.7."""
    chip.sfx(8, speed=4, loop=(0x80, 0))
    chip.sfx(9, speed=speed, loop=loop)
    chip.pattern(0, 8, 9)
    chip.pattern(1, 9)
    chip.audio.play_music(0)
    chip.wait(ticks + 3)
    assert chip.stats(54, 56) == [1, 1, 3]


def test_a_length_on_another_channel_does_not_stop_it(chip):
    """As adamico/picotracker recorded on 0.2.7."""
    chip.sfx(8, [], speed=2)
    chip.sfx(9, speed=2, loop=(8, 0))
    chip.pattern(0, 8, 9)
    chip.audio.play_music(0)
    assert abs(chip.listen(64)).max(axis=1).min() > 8000


def test_an_echo_rings_on_after_the_last_row_of_a_shorter_channel(chip):
    """As adamico/picotracker recorded on 0.2.7."""
    chip.sfx(8, [], speed=2)
    chip.sfx(9, speed=1, filters=24)
    chip.pattern(0, 8, 9)
    chip.audio.play_music(0)
    ticks = chip.listen(40)
    assert abs(ticks[36:] - ticks[34:38] / 2).max() <= 1 < abs(ticks[39]).max()
