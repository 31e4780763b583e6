"""The game's end of the sound. It never waits for the card, and never fails for want of one."""

import contextlib
import queue
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable

from console.desktop.sound import player

NO_PORTAUDIO = (
    "no sound: install PortAudio (apt install libportaudio2, dnf install portaudio "
    "or pacman -S portaudio)"
)
NO_DEVICE = "no sound: connect an output device; on Linux, install pipewire-alsa or pulseaudio"
DEVICE_LOST = "no sound: the output device has gone"

RETRIES = (0.1, 1, 2, 5, 10)  # seconds before each new try for a device; the last repeats
_MOST_WAITING = 30  # ticks
_CLOSING_SECONDS = 0.5


class Speaker:
    """Sends samples to a player process, and starts a new one whenever it ends.

    PortAudio lists the devices once, as it starts, so each try for a device needs a new process.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.volume = 1.0  # from 0 to 1
        self.muted = False
        self.underruns = 0  # times that the card wanted samples that had not come
        self._warn = warn
        self._latencies = deque[float](maxlen=3600)
        self._waiting = queue.Queue[bytes](_MOST_WAITING)
        self._has_dropped = False
        self._process: subprocess.Popen[bytes] | None = None
        self._is_playing = self._has_lasted = False  # the process of the moment; for a second
        self._is_closed = threading.Event()
        self._keeper = threading.Thread(target=self._keep_playing, daemon=True)
        self._keeper.start()
        threading.Thread(target=self._send, daemon=True).start()

    @property
    def latency(self) -> float:
        """The median, in seconds, from the end of a tick to its first sample leaving the card."""
        readings = sorted(self._latencies) or [0.0]
        return readings[len(readings) // 2]

    def play(self, samples: bytes, jumps: bool = False) -> None:
        """A tick of 16-bit mono at 22,050 Hz, which `jumps` if it does not follow the last."""
        gain = 0.0 if self.muted else max(0.0, min(self.volume, 1.0))
        header = player.HEADER.pack(gain, len(samples), jumps or self._has_dropped)
        self._has_dropped = self._waiting.full()
        if not self._has_dropped:
            self._waiting.put(header + samples)

    def pause(self) -> None:
        """The game is silent on purpose, until the next `play`."""
        self.play(b"")

    def close(self) -> None:
        self._is_closed.set()
        if process := self._process:
            threading.Thread(target=_hang_up, args=[process], daemon=True).start()
        self._keeper.join(_CLOSING_SECONDS * self._is_playing)
        if process := self._process:
            process.kill()
        self._keeper.join(_CLOSING_SECONDS)

    def _send(self) -> None:
        """In a thread, since a write to a pipe may wait."""
        while True:
            message, process = self._waiting.get(), self._process
            if process is not None and process.stdin is not None and self._is_playing:
                with contextlib.suppress(OSError, ValueError):  # it has ended, or been closed
                    process.stdin.write(message)

    def _keep_playing(self) -> None:
        failures, has_played = 0, False
        while (status := self._run_player()) != player.NO_PORTAUDIO:
            failures *= not self._has_lasted
            has_played |= self._is_playing
            self._is_playing = self._has_lasted = False
            if failures == has_played and status is not None:  # another device may take over
                self._warn(DEVICE_LOST if has_played else NO_DEVICE)
            if self._is_closed.wait(RETRIES[min(failures, len(RETRIES) - 1)]):
                return
            failures += 1
        self._warn(NO_PORTAUDIO)

    def _run_player(self) -> int | None:
        """Its exit status, unless it was told to end."""
        command, pipe = [sys.executable, "-P", player.__file__], subprocess.PIPE
        with subprocess.Popen(
            command, bufsize=0, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
        ) as self._process:
            if self._is_closed.is_set():
                self._process.kill()
            for line in self._process.stdout or ():
                self._take_report(line.split())
        return None if self._is_closed.is_set() else self._process.returncode

    def _take_report(self, words: list[bytes]) -> None:
        match words:
            case [b"playing"]:
                self._is_playing = True
            case [b"underrun"]:
                self.underruns += 1
            case [b"latency", seconds]:
                self._latencies.append(float(seconds))
                self._has_lasted = True


def _hang_up(process: "subprocess.Popen[bytes]") -> None:
    """On Windows, closing a pipe waits for a write that is stuck in it."""
    if process.stdin is not None:
        process.stdin.close()
