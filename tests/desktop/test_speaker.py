"""The speaker against simulated cards. test_portaudio.py tries a real one."""

import time
from types import SimpleNamespace

import numpy as np
import pytest
from support import wait_for

from console.desktop.sound import speaker as speakers
from console.desktop.sound.player import FIRST_CUSHION, LEAST_CUSHION, Backlog, Card
from console.desktop.sound.speaker import Speaker

SINE = (10000 * np.sin(np.arange(22050) * 2 * np.pi * 440 / 22050)).round().astype("<i2")
STEEPEST = 10000 * 2 * np.pi * 440 / 22050  # a bigger step between samples is a click


def frame(number):
    number %= 60
    return SINE[number * 735 // 2 : (number + 1) * 735 // 2].tobytes()


def simulate(backlog, seconds, card_speed=1.0, block=256, due=lambda n: n / 60, put=None):
    """Both clocks in step with made-up time. Returns what was played and each frame's delay."""
    played, delays = [], []
    for number in range(int(60 * seconds)):
        while len(played) * block / backlog.rate / card_speed < due(number):
            played.append(backlog.take(block))
        delays.append(backlog.seconds)
        put(number) if put else backlog.put(frame(number), 1.0)
    return np.frombuffer(b"".join(played), "<i2").astype(int), np.array(delays)


def settled(rate=22050):
    """As it is after a quiet minute."""
    backlog = Backlog(rate)
    backlog.cushion = LEAST_CUSHION
    return backlog


def steepest(played):
    return np.abs(np.diff(played)).max() / STEEPEST


def hertz(samples, rate):
    return np.abs(np.fft.rfft(samples[-rate:])).argmax()


@pytest.mark.parametrize("card_speed", [0.995, 0.9999, 1.005])
def test_drift_brings_no_underrun_click_or_growing_delay(card_speed):
    backlog = settled()
    played, delays = simulate(backlog, 20, card_speed)
    assert (backlog.underruns, steepest(played) < 1.05) == (0, True)
    assert 0.025 < delays[-300:].mean() < 0.065


def test_with_clocks_in_step_samples_pass_untouched():
    played, _ = simulate(settled(), 4)
    assert played[-22050:].astype("<i2").tobytes() in np.tile(SINE, 2).tobytes()


def test_a_quiet_machine_earns_a_short_delay():
    _, delays = simulate(Backlog(22050), 65)
    assert delays[1:60].mean() == pytest.approx(FIRST_CUSHION, abs=0.012)
    assert delays[-60:].mean() < LEAST_CUSHION + 0.012


@pytest.mark.parametrize("rate", [16000, 44100, 48000])
def test_other_rates_keep_the_pitch(rate):
    backlog = settled(rate)
    played, _ = simulate(backlog, 2)
    assert (hertz(played, rate), backlog.underruns) == (pytest.approx(440, abs=1), 0)
    assert steepest(played) < 1.05 * 22050 / rate


def test_a_card_that_takes_big_blocks():
    backlog = Backlog(48000)
    simulate(backlog, 6, block=3072)
    assert backlog.underruns == 0


def test_a_long_stall_is_one_underrun_without_a_click_or_a_lasting_delay():
    backlog = settled()
    played, delays = simulate(backlog, 6, due=lambda n: 2.5 if 120 <= n < 150 else n / 60)
    assert (backlog.underruns, steepest(played) < 1.25) == (1, True)
    assert delays[160:].max() < 0.11


def test_near_misses_deepen_the_queue_before_a_longer_stall():
    def due(number):
        stalls = {120: 0.025, 300: 0.04, 660: 0.06}
        return max(number / 60, *(n / 60 + late for n, late in stalls.items() if n <= number), 0)

    backlog = settled()
    simulate(backlog, 12, due=due)
    assert backlog.underruns == 0


def test_a_card_that_stops_taking_does_not_fill_memory():
    backlog = Backlog(22050)
    for number in range(200):
        backlog.put(frame(number), 1.0)
    assert backlog.seconds < 0.45


def test_volume_pauses_and_jumps_are_faded_and_are_no_underrun():
    backlog, gains = settled(), [1, 0.5, 0, 1, None, 1]

    def put(number):
        gain = gains[number // 60]
        jumped = frame(number + 7 * (number >= 330))
        backlog.pause() if gain is None else backlog.put(jumped, gain, number == 330)

    played, _ = simulate(backlog, 6, put=put)
    peaks = [played[22050 * n + 6000 :][:4000].max() for n in range(6)]
    assert peaks == pytest.approx([10000, 5000, 0, 10000, 0, 10000], abs=20)
    assert (backlog.underruns, steepest(played) < 1.25) == (0, True)


def test_a_card_that_runs_dry_is_opened_again_with_more_room_and_faded_in():
    streams = []

    def open_stream(**asked):
        streams.append(SimpleNamespace(**asked, start=list, close=list))
        return streams[-1]

    def listen(ran_dry):
        streams[-1].callback(
            out := bytearray(734), 367, None, SimpleNamespace(output_underflow=ran_dry)
        )
        return out

    card, heard = Card(SimpleNamespace(RawOutputStream=open_stream)), b""
    for number in range(60):
        card.backlog.put(frame(number), 1.0)
        card.grow_if_starved()
        if ran_dry := number % 15 == 14:
            heard = bytes(2)
        heard += listen(ran_dry)
        assert steepest(np.frombuffer(heard, "<i2").astype(int)) < 1.25
    assert ([it.latency for it in streams], card.backlog.underruns) == ([0.03, 0.06, 0.12], 4)


# Stands in for sounddevice in the player's process. The file `rates` has those that it takes.
CARD = """
import pathlib, threading, time, types
folder = pathlib.Path(__file__).parent
rates = lambda: (folder / "rates").read_text().split()
class PortAudioError(Exception): pass
def query_devices(kind): return {"default_samplerate": 48000}
class RawOutputStream:
    latency = 0.01
    active = property(lambda self: str(self.rate) in rates())
    def __init__(self, samplerate, callback, **_):
        self.rate, self.callback = samplerate, callback
        if not self.active: raise PortAudioError
    def start(self): threading.Thread(target=self.run, daemon=True).start()
    def run(self):
        while True:
            out = bytearray(512)
            self.callback(out, 256, None, types.SimpleNamespace(output_underflow=False))
            if any(out): (folder / f"heard {self.rate}").touch()
            time.sleep(256 / self.rate)
"""


@pytest.fixture
def speaker(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(speakers, "RETRIES", [0.01])
    made = []

    def make(library):
        (tmp_path / "sounddevice.py").write_text(library)
        warnings = []
        made.append(speaker := Speaker(warnings.append))
        speaker.warnings = warnings
        speaker.until = lambda done: wait_for(lambda: speaker.play(frame(1)) or done(), "sound")
        return speaker

    yield make
    for each in made:
        each.close()


@pytest.mark.parametrize(
    ("failure", "advice"),
    [("OSError('PortAudio library not found')", "libportaudio2"), ("Exception()", "pipewire")],
)
def test_when_portaudio_does_not_load(speaker, failure, advice):
    speaker = speaker(f"raise {failure}")
    assert advice in speaker.until(lambda: speaker.warnings)[0]


@pytest.mark.slow
def test_a_device_that_comes_late_refuses_the_rate_goes_and_is_replaced(speaker, tmp_path):
    (rates := tmp_path / "rates").write_text("")
    speaker = speaker(CARD)
    speaker.until(lambda: speaker.warnings)
    rates.write_text("48000")
    speaker.until(lambda: (tmp_path / "heard 48000").exists() and speaker.latency)
    rates.write_text("")
    speaker.until(lambda: len(speaker.warnings) == 2)
    rates.write_text("22050")
    speaker.until((tmp_path / "heard 22050").exists)
    assert speaker.warnings == [speakers.NO_DEVICE, speakers.DEVICE_LOST]


def test_a_driver_that_hangs_holds_up_neither_the_game_nor_its_end(speaker):
    speaker, start = speaker("import time; time.sleep(600)"), time.monotonic()
    for number in range(600):
        speaker.play(frame(number))
    speaker.close()
    assert time.monotonic() - start < 60
