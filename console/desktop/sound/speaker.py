"""The sound card. The console's clock makes the samples and the card's clock takes them."""

import threading
from collections.abc import Callable
from typing import Any

import numpy as np

from console.hardware.clock import SAMPLES_A_SECOND

# In seconds. The delay that a player hears is the first two together.
CUSHION = 0.030  # still queued when the next frame's samples arrive; covers a late frame
DEVICE_LATENCY = 0.030  # covers the callback's wait for the interpreter's lock
MAX_CUSHION = 0.100  # underruns deepen it, by half each time
RELAXATION = 0.000_02  # and each frame takes this much back
TOLERANCE = 0.006  # the cushion may be off by this much before samples are stretched
OVERFLOW = 0.120  # or by this much before some are dropped
RAMP = 0.003  # smooths over a break

MAX_STRETCH = 0.01
SMOOTHING = 0.03  # the weight of one frame in the average cushion

NO_PORTAUDIO = (
    "no sound: install PortAudio (apt install libportaudio2, dnf install portaudio "
    "or pacman -S portaudio)"
)
NO_DEVICE = "no sound: connect an output device; on Linux, install pipewire-alsa or pulseaudio"
DEVICE_LOST = "no sound: the output device has gone"


class Backlog:
    """Samples on their way to a card at `rate`, kept at a steady depth however the clocks drift.

    `take` runs in PortAudio's thread, which holds the interpreter's lock, so it does little
    more than copy.
    """

    def __init__(self, rate: float) -> None:
        self.rate = rate
        self.underruns = 0
        self.has_played = False
        self._lock = threading.Lock()
        self._queue = bytearray()
        self._expected = False  # whether more samples should be coming
        self._flowing = False
        self._broken = False  # whether the next samples taken do not follow from the last
        self._last_taken = 0
        self._cushion = CUSHION
        self._excess = 0.0  # average depth beyond the cushion
        self._owed = 0.0  # a fraction of a sample left over from changing rate
        self._last_put = 0.0
        self._gain = 0.0

    @property
    def seconds(self) -> float:
        return len(self._queue) / 2 / self.rate

    def put(self, samples: bytes, gain: float) -> None:
        data = self._converted(samples, gain)
        with self._lock:
            excess = self.seconds - self._cushion
            if excess > OVERFLOW:
                del self._queue[: 2 * int(excess * self.rate)]
                self._broken, self._excess = True, 0.0
            elif self._flowing:
                self._excess += SMOOTHING * (excess - self._excess)
            self._queue += data
            self._flowing = self._flowing or excess >= 0
            self._expected = True
            self._cushion = max(CUSHION, self._cushion - RELAXATION)

    def pause(self) -> None:
        self._expected = False

    def take(self, count: int, late: bool = False) -> bytes:
        """Exactly `count` samples; silence while the queue refills. `late`: the card ran dry."""
        with self._lock:
            starved = self._flowing and len(self._queue) < 2 * count
            if self._flowing and self._expected and (starved or late):
                self.underruns += 1
                self._cushion = min(1.5 * self._cushion, MAX_CUSHION)
            self._cushion = max(self._cushion, 1.5 * count / self.rate)  # some take big gulps
            if starved:
                self._queue.clear()
                self._flowing, self._excess = False, 0.0
            data = bytes(self._queue[: 2 * count] if self._flowing else 2 * count)
            if self._flowing:
                del self._queue[: 2 * count]
                self.has_played = True
            if self._broken or starved:
                data = self._joined(data)
            self._broken = not self._flowing
            self._last_taken = int.from_bytes(data[-2:], "little", signed=True)
            return data

    def _converted(self, samples: bytes, gain: float) -> bytes:
        """At the card's rate, and up to 1% longer or shorter if the queue is off its depth."""
        wave = np.frombuffer(samples, "<i2") * np.linspace(self._gain, gain, len(samples) // 2)
        wanted = len(wave) * self.rate / SAMPLES_A_SECOND
        if abs(self._excess) > TOLERANCE:
            wanted *= 1 - max(-MAX_STRETCH, min(self._excess / 3, MAX_STRETCH))
        count, self._owed = divmod(wanted + self._owed, 1)
        times = np.linspace(0, len(wave), int(count) + 1)[1:]
        known = np.concatenate(([self._last_put], wave))
        self._last_put, self._gain = known[-1], gain
        return bytes(np.interp(times, np.arange(len(known)), known).round().astype("<i2").data)

    def _joined(self, data: bytes) -> bytes:
        """Glide from the last sample played into new ones, since a jump would click."""
        wave = np.frombuffer(data, "<i2").copy()
        head = wave[: int(RAMP * self.rate)]
        share = np.linspace(0, 1, len(head))
        head[:] = self._last_taken * (1 - share) + head * share
        return wave.tobytes()


class Speaker:
    """Plays what it is given, or nothing after one warning: sound never ends a game."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.volume = 1.0  # from 0 to 1
        self.muted = False
        self._warn = warn
        self._backlog = Backlog(SAMPLES_A_SECOND)
        self._stream: Any = None
        try:
            import sounddevice
        except OSError:
            warn(NO_PORTAUDIO)
        except Exception:  # its own error, raised as it starts, when a sound server is down
            warn(NO_DEVICE)
        else:
            self._library = sounddevice
            self._open(NO_DEVICE)

    @property
    def underruns(self) -> int:
        """How often the card wanted samples that had not come. Pauses do not count."""
        return self._backlog.underruns

    def play(self, samples: bytes) -> None:
        """Queue 16-bit little-endian mono at 22,050 Hz. Never waits."""
        if self._stream is not None and not self._is_active():
            self._recover()
        if self._stream is None or not samples:
            self.pause()
        else:
            self._backlog.put(samples, 0.0 if self.muted else max(0.0, min(self.volume, 1.0)))

    def pause(self) -> None:
        """No samples will come for a while: play out what is queued, then silence."""
        self._backlog.pause()

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream is not None:
            stream.close(ignore_errors=True)

    def _open(self, warning: str) -> None:
        try:
            try:
                self._start(SAMPLES_A_SECOND)
            except self._library.PortAudioError:
                self.close()
                self._start(self._library.query_devices(kind="output")["default_samplerate"])
        except self._library.PortAudioError:
            self.close()
            self._warn(warning)

    def _start(self, rate: float) -> None:
        underruns, self._backlog = self.underruns, Backlog(rate)
        self._backlog.underruns = underruns
        self._stream = self._library.RawOutputStream(
            samplerate=rate, channels=1, dtype="int16", latency=DEVICE_LATENCY, callback=self._fill
        )
        self._stream.start()

    def _fill(self, out: Any, count: int, _time: object, status: Any) -> None:
        out[:] = self._backlog.take(count, status.output_underflow)

    def _is_active(self) -> bool:
        try:
            return bool(self._stream.active)
        except self._library.PortAudioError:
            return False

    def _recover(self) -> None:
        """Another device may have taken over as the default. A stream that never ran is final."""
        self.close()
        if self._backlog.has_played:
            self._open(DEVICE_LOST)
        else:
            self._warn(DEVICE_LOST)
