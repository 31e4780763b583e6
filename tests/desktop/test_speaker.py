"""The speaker against simulated cards. test_portaudio.py tries a real one."""

import sys
from types import SimpleNamespace

import numpy as np
import pytest

from console.desktop.sound.speaker import Backlog, Speaker

SINE = (10000 * np.sin(np.arange(22050) * 2 * np.pi * 440 / 22050)).round().astype("<i2")
STEEPEST = 10000 * 2 * np.pi * 440 / 22050  # a bigger step between samples is a click


def frame(number):
    number %= 60
    return SINE[number * 735 // 2 : (number + 1) * 735 // 2].tobytes()


def simulate(backlog, seconds, card_speed=1.0, block=256, due=lambda number: number / 60):
    """Both clocks in step with made-up time. Returns what was played and each frame's delay."""
    played, delays = [], []
    for number in range(int(60 * seconds)):
        while len(played) * block / backlog.rate / card_speed < due(number):
            played.append(backlog.take(block))
        delays.append(backlog.seconds)
        backlog.put(frame(number), 1.0)
    return np.frombuffer(b"".join(played), "<i2").astype(int), np.array(delays)


def hertz(samples, rate):
    return np.abs(np.fft.rfft(samples[-rate:])).argmax()


@pytest.mark.parametrize("card_speed", [0.995, 0.9999, 1.005])
def test_drift_brings_no_underrun_click_or_growing_delay(card_speed):
    backlog = Backlog(22050)
    played, delays = simulate(backlog, 40, card_speed)
    assert backlog.underruns == 0
    assert np.abs(np.diff(played)).max() < 1.05 * STEEPEST
    assert 0.01 < delays[-600:].mean() < 0.05


def test_with_clocks_in_step_samples_pass_untouched():
    played, _ = simulate(Backlog(22050), 12)
    assert played[-22050:].astype("<i2").tobytes() in np.tile(SINE, 2).tobytes()


@pytest.mark.parametrize("rate", [16000, 44100, 48000])
def test_other_rates_keep_the_pitch(rate):
    backlog = Backlog(rate)
    played, _ = simulate(backlog, 8)
    assert (hertz(played, rate), backlog.underruns) == (440, 0)
    assert np.abs(np.diff(played)).max() < 1.05 * STEEPEST * 22050 / rate


def test_a_card_that_takes_big_blocks():
    backlog = Backlog(48000)
    simulate(backlog, 20, block=4096)
    assert backlog.underruns == 0


def test_a_stall_is_one_underrun_without_a_click_or_a_lasting_delay():
    backlog = Backlog(22050)
    played, delays = simulate(backlog, 20, due=lambda n: 2.5 if 120 <= n < 150 else n / 60)
    assert backlog.underruns == 1
    assert np.abs(np.diff(played)).max() < 1.25 * STEEPEST
    assert delays.max() < 0.2
    assert delays[-60:].mean() < 0.045


def test_a_card_that_stops_taking_does_not_fill_memory():
    backlog = Backlog(22050)
    for number in range(600):
        backlog.put(frame(number), 1.0)
    assert backlog.seconds < 0.2


class PortAudioError(Exception):
    pass


class Card:
    """Stands in for the sounddevice module."""

    PortAudioError = PortAudioError

    def __init__(self):
        self.rates = {22050, 48000}
        self.stream = None

    def query_devices(self, kind):
        if not self.rates:
            raise PortAudioError("Error querying device -1")
        return {"default_samplerate": 48000.0}

    def RawOutputStream(self, samplerate, callback, **_):
        if samplerate not in self.rates:
            raise PortAudioError("Invalid sample rate")
        stream = SimpleNamespace(rate=samplerate, callback=callback, active=False)
        stream.start = lambda: setattr(stream, "active", True)
        stream.close = lambda **_: setattr(stream, "active", False)
        self.stream = stream
        return stream

    def listen(self, speaker, frames, paused=False):
        heard = b""
        for number in range(frames):
            speaker.pause() if paused else speaker.play(frame(number))
            out = bytearray(len(frame(number)) if self.stream.rate == 22050 else 1600)
            self.stream.callback(out, len(out) // 2, None, SimpleNamespace(output_underflow=False))
            heard += out
        return np.frombuffer(heard, "<i2").astype(int)


@pytest.fixture
def card(monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", Card())
    return sys.modules["sounddevice"]


def silent_game():
    warnings = []
    speaker = Speaker(warnings.append)
    speaker.play(frame(0))
    speaker.pause()
    speaker.close()
    return warnings


@pytest.mark.parametrize(
    ("failure", "advice"),
    [("OSError('PortAudio library not found')", "libportaudio2"), ("Exception()", "pipewire")],
)
def test_when_portaudio_does_not_load(monkeypatch, tmp_path, failure, advice):
    (tmp_path / "sounddevice.py").write_text(f"raise {failure}")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    [warning] = silent_game()
    assert advice in warning


def test_without_a_device(card):
    card.rates = set()
    [warning] = silent_game()
    assert "output device" in warning


def test_a_refused_rate_falls_back_to_the_devices_own(card):
    card.rates = {48000}
    heard = card.listen(Speaker(pytest.fail), 90)
    assert abs(hertz(heard, 48000) - 440) <= 2


def test_volume_and_mute(card):
    speaker = Speaker(pytest.fail)
    heard = []
    for speaker.volume, speaker.muted in [(1, False), (0.5, False), (0.5, True), (9, False)]:
        heard.append(card.listen(speaker, 60))
    peaks = [part[-5000:].max() for part in heard]
    assert peaks == pytest.approx([10000, 5000, 0, 10000], abs=20)
    assert np.abs(np.diff(np.concatenate(heard))).max() < 1.05 * STEEPEST


def test_a_pause_is_silent_and_no_underrun(card):
    speaker = Speaker(pytest.fail)
    before, during, after = (card.listen(speaker, 20, paused) for paused in (False, True, False))
    assert not during[2000:].any()
    assert after[-1000:].max() > 9900
    assert np.abs(np.diff(np.concatenate([before, during, after]))).max() < 1.25 * STEEPEST
    assert speaker.underruns == 0


def test_a_lost_device_gives_way_to_another_and_then_to_one_warning(card):
    warnings = []
    speaker = Speaker(warnings.append)
    card.listen(speaker, 10)
    card.stream.active, card.rates = False, {48000}
    assert card.listen(speaker, 10).max() > 9900
    assert (card.stream.rate, warnings) == (48000, [])
    card.stream.active, card.rates = False, set()
    card.listen(speaker, 10)
    assert warnings == ["no sound: the output device has gone"]
