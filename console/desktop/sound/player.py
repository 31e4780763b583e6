"""The process that feeds the sound card, with an interpreter of its own.

PortAudio's callback needs the interpreter's lock. Here nothing else wants it, so a stall in the
game only drains the queue; and a driver that hangs or crashes takes no game with it. It is run as a
script, and imports nothing of `console`, to start quickly.

Standard input brings a HEADER and its samples for each tick. Standard output gets lines: `playing`,
`underrun`, `latency SECONDS`. The exit status says why there is no sound.
"""

import os
import signal
import struct
import sys
import threading
import time
from array import array
from typing import Any, NoReturn

RATE = 22050
HEADER = struct.Struct("<fH?")  # gain; bytes of samples, none for a pause; whether they jump
NO_PORTAUDIO, NO_DEVICE = 3, 4

# In seconds. The delay that a player hears is the cushion and the device's latency together.
DEVICE_LATENCY = 0.030
MOST_DEVICE_LATENCY = 0.120
LEAST_CUSHION = 0.045  # still queued when the next tick's samples arrive
FIRST_CUSHION = 0.080  # until the machine has shown itself to be quiet
MOST_CUSHION = 0.200
RELAXATION = 0.000_01  # each tick takes this much off it
TOLERANCE = 0.006  # the queue may be off by this much before samples are stretched
OVERFLOW = 0.200  # or by this much before some are dropped
FADE = 0.005
DEAD_AFTER = 3.0  # with no call from the card

MENDING = 30  # ticks after a gap, in which what has piled up is dropped, and not left as delay
HEADROOM = 2  # the cushion grows to this many times the deepest recent dip in the queue
MOST_STRETCH = 0.01
SMOOTHING = 0.03  # the weight of one tick in the queue's usual depth


class Backlog:
    """Samples on their way to a card at `rate`, kept at a steady depth however the clocks drift."""

    def __init__(self, rate: float) -> None:
        self.rate = rate
        self.underruns = 0
        self.cushion = FIRST_CUSHION
        self.depth = FIRST_CUSHION  # the usual, as samples arrive
        self._lock = threading.Lock()
        self._queue = array("h")
        self.is_flowing = False  # whether the next samples should follow on from the last
        self._last_taken = self._last_put = 0
        self._position = 0.0  # of the card's next sample, after the last one put
        self._gain = 0.0
        self._mending = 0

    @property
    def seconds(self) -> float:
        return len(self._queue) / self.rate

    def put(self, samples: bytes, gain: float, jumps: bool = False) -> None:
        wave = self._resampled(self._amplified(array("h", samples), gain))
        with self._lock:
            self._mending = max(self._mending - 1, 0)
            if self.seconds > self.cushion + (4 * TOLERANCE if self._mending else OVERFLOW):
                del self._queue[int(self.cushion * self.rate) :]
                jumps = True
            if not self.is_flowing:
                self._queue += self._silence(int(self.cushion * self.rate) - len(self._queue))
                self.depth = self.seconds
            if jumps or not self.is_flowing:
                self._glide(wave, self._last_queued())
            self._measure()
            self._queue += wave
            self.is_flowing = True

    def pause(self) -> None:
        """No samples will come for a while, and that is no underrun."""
        with self._lock:
            if self.is_flowing:
                self._queue += self._silence(int(FADE * self.rate))
            self.is_flowing = False

    def take(self, count: int, ran_dry: bool = False) -> bytes:
        """Exactly `count` samples, in the card's thread."""
        with self._lock:
            is_short = len(self._queue) < count
            if self.is_flowing and (is_short or ran_dry):
                self.underruns += 1
                self._mending = MENDING
                self.cushion = min(1.5 * self.cushion, MOST_CUSHION)
            self.cushion = max(self.cushion, 1.5 * count / self.rate)  # some take big gulps
            if is_short:
                self._queue += self._silence(max(count - len(self._queue), int(FADE * self.rate)))
                self.is_flowing = False
            taken = self._queue[:count]
            del self._queue[:count]
            if ran_dry:
                self._glide(taken, 0)
            self._last_taken = taken[-1] if taken else self._last_taken
            return taken.tobytes()

    def _measure(self) -> None:
        """A near miss deepens the cushion, so that the next stall need not be an underrun."""
        dip = self.depth - self.seconds
        self.depth -= SMOOTHING * max(dip, -LEAST_CUSHION / 2)  # a burst of ticks soon passes
        needed = min(HEADROOM * dip, MOST_CUSHION)
        self.cushion = max(self.cushion - RELAXATION, LEAST_CUSHION, needed)

    def _amplified(self, wave: "array[int]", gain: float) -> "array[int]":
        old, self._gain = self._gain, gain
        if old == gain == 1:
            return wave
        slope = (gain - old) / len(wave)
        return array("h", [int(level * (old + slope * n)) for n, level in enumerate(wave)])

    def _resampled(self, wave: "array[int]") -> "array[int]":
        """At the card's rate, and up to 1% longer or shorter if the queue is off its depth."""
        step, excess = RATE / self.rate, self.depth - self.cushion
        if abs(excess) > TOLERANCE:
            step *= 1 + max(-MOST_STRETCH, min(excess / 3, MOST_STRETCH))
        known, self._last_put = [self._last_put, *wave], wave[-1]
        position = float(round(self._position)) if step == 1 else self._position
        result = array("h")
        while position < len(wave):
            before = known[index := int(position)]
            result.append(round(before + (known[index + 1] - before) * (position - index)))
            position += step
        self._position = position - len(wave)
        return result

    def _last_queued(self) -> int:
        return self._queue[-1] if self._queue else self._last_taken

    def _silence(self, count: int) -> "array[int]":
        wave = array("h", bytes(2 * max(count, 0)))
        if last := self._last_queued():
            self._glide(wave, last)
        return wave

    def _glide(self, wave: "array[int]", start: int) -> None:
        """From one level into new samples, since a step would click."""
        length = min(int(FADE * self.rate), len(wave))
        for n in range(length):
            wave[n] = round(start + (wave[n] - start) * (n + 1) / length)


class Card:
    """The default output device: at 22,050 Hz if it will, or else at its own rate."""

    def __init__(self, library: Any) -> None:
        self._library = library
        self._called = time.perf_counter()
        self._asked = DEVICE_LATENCY
        self._is_starved = self._ran_dry = False
        try:
            self.backlog = Backlog(RATE)
            self._start()
        except library.PortAudioError:
            self.backlog = Backlog(library.query_devices(kind="output")["default_samplerate"])
            self._start()

    @property
    def is_alive(self) -> bool:
        return bool(self._stream.active) and time.perf_counter() < self._called + DEAD_AFTER

    @property
    def latency(self) -> float:
        return self.backlog.depth + float(self._stream.latency)

    def grow_if_starved(self) -> None:
        """No queue helps when it is this process that is kept waiting."""
        if self._is_starved:
            self._stream.close()
            self._asked *= 2
            self._start()

    def _start(self) -> None:
        self._is_starved = False
        self._stream = self._library.RawOutputStream(
            samplerate=self.backlog.rate,
            channels=1,
            dtype="int16",
            latency=self._asked,
            callback=self._fill,
        )
        self._stream.start()

    def _fill(self, out: Any, count: int, _time: object, status: Any) -> None:
        """The gap of a starved card goes on until it is opened again, so that there is only one."""
        self._called = time.perf_counter()
        self._ran_dry |= status.output_underflow
        if status.output_underflow and self.backlog.is_flowing:
            self._is_starved |= self._asked < MOST_DEVICE_LATENCY
        if self._is_starved:
            out[:] = bytes(2 * count)
        else:
            out[:], self._ran_dry = self.backlog.take(count, self._ran_dry), False


def _serve(card: Card) -> NoReturn:
    source, backlog, underruns, ticks = sys.stdin.buffer, card.backlog, 0, 0
    print("playing", flush=True)
    while len(header := source.read(HEADER.size)) == HEADER.size:
        gain, size, jumps = HEADER.unpack(header)
        if size:
            backlog.put(source.read(size), gain, jumps)
        else:
            backlog.pause()
        card.grow_if_starved()
        if not card.is_alive:
            os._exit(NO_DEVICE)
        while underruns < backlog.underruns:
            underruns += 1
            print("underrun", flush=True)
        if size and (ticks := ticks + 1) % 60 == 0:
            print("latency", card.latency, flush=True)
    backlog.pause()
    time.sleep(card.latency if ticks > 1 else 0)
    os._exit(0)


def main() -> NoReturn:
    """It leaves by `os._exit`: PortAudio can hang as it closes a device that has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the game hears it, and closes the pipe
    try:
        import sounddevice
    except OSError:
        os._exit(NO_PORTAUDIO)
    except Exception:  # its own error, when a sound server is down
        os._exit(NO_DEVICE)
    try:
        _serve(Card(sounddevice))
    finally:
        os._exit(NO_DEVICE)


if __name__ == "__main__":
    main()
