"""Screenshots, GIFs and sound recordings, for the hot keys and for extcmd()."""

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import repeat
from pathlib import Path
from typing import TYPE_CHECKING

from console.hardware import costs, p8scii
from console.hardware import memory_map as at
from console.hardware.audio.wav import wav_file
from console.hardware.clock import SAMPLES_A_SECOND, TICKS_A_SECOND

if TYPE_CHECKING:
    from console.machine.machine import Machine

GIF_SECONDS = 16
MARKED_GIF_SECONDS = 120  # from a start point; the changelog of 0.2.0
_TICKS_A_FLIP = 2  # in a GIF of flips, whatever the cart's rate: the manual has 33 a second
SOUND_SECONDS = 600
DEFAULT_SCALE = 3
LARGEST_SCALE = 8

# Encodes and writes one file. A GIF takes seconds, so a window runs these in another thread.
Job = Callable[[], Path]


class Captures:
    """It always holds the last pictures, so that a GIF can be of what has just happened."""

    def __init__(self, cart: Path) -> None:
        self.stem = cart.name.partition(".")[0] + "_%d"
        self._film: deque[bytes] = deque(maxlen=GIF_SECONDS * TICKS_A_SECOND)
        self._flips_only = False
        self.screen_scale = self.gif_scale = DEFAULT_SCALE
        self.sound: bytearray | None = None
        self.set_label: Callable[[bytes], None] | None = None  # the editor of an open cart sets it

    def observe(self, machine: "Machine") -> None:
        """After each tick."""
        if not self._flips_only or (machine.has_flipped and not self._ends_with(machine.shown)):
            self._film.append(machine.shown)
        if self.sound is not None and len(self.sound) < 2 * SOUND_SECONDS * SAMPLES_A_SECOND:
            self.sound += machine.sound

    def _ends_with(self, picture: bytes) -> bool:
        return bool(self._film) and self._film[-1] is picture

    def limit_gif(self, seconds: int) -> None:
        self._film = deque(self._film, seconds * TICKS_A_SECOND)

    def start_gif(self, flips_only: bool = False) -> None:
        self._film = deque(maxlen=MARKED_GIF_SECONDS * TICKS_A_SECOND)
        self._flips_only = flips_only

    def gif(self, machine: "Machine", scale: int = 0, beside_cart: bool = False) -> Job:
        ticks = _TICKS_A_FLIP if self._flips_only else 1
        film = list(self._film) or [machine.shown]

        def encode() -> bytes:
            from console.hardware.video.display import displayed
            from console.machine.pictures import gif_file

            # mypyc would make a list of a generator expression, and hold all the pictures at once.
            pictures = zip(map(displayed, film), repeat(ticks))
            return gif_file(pictures, _scale(scale, self.gif_scale))

        return partial(machine.host.save_capture, self.stem, ".gif", encode, beside_cart)

    def screen(
        self, machine: "Machine", shown: bytes, scale: int = 0, beside_cart: bool = False
    ) -> Job:
        def encode() -> bytes:
            from console.hardware.video.display import displayed
            from console.machine.pictures import png_file

            return png_file(displayed(shown), _scale(scale, self.screen_scale))

        return partial(machine.host.save_capture, self.stem, ".png", encode, beside_cart)

    def obey(
        self, machine: "Machine", name: bytes, text: bytes, first: int, second: int
    ) -> Job | None:
        """One of extcmd()'s commands; any other is ignored."""
        if name in (b"screen", b"label", b"video", b"audio_end"):
            machine.call.charge(costs.FILE)
            machine.call.vm.pause()
        job: Job | None = None
        if name == b"set_filename":
            self.stem = p8scii.printable(text)
        elif name in (b"rec", b"rec_frames"):
            self.start_gif(flips_only=name == b"rec_frames")
        elif name == b"video":
            job = self.gif(machine, first, second > 0)
        elif name == b"screen":
            job = self.screen(machine, _drawn(machine), first, second > 0)
        elif name == b"label":
            self._take_label(machine)
        elif name == b"audio_rec":
            self.sound, machine.audio.audible = bytearray(), True
        elif name == b"audio_end" and self.sound is not None:
            encode, self.sound = partial(wav_file, bytes(self.sound)), None
            job = partial(machine.host.save_capture, self.stem, ".wav", encode, first > 0)
        return job

    def _take_label(self, machine: "Machine") -> None:
        """PICO-8 changes the label of the cart in memory, and no file until the user saves."""
        if self.set_label is None:
            machine.host.warn('extcmd("label") sets the label only in `gate8 edit`; try Ctrl-7')
        else:
            from console.hardware.video.display import displayed

            self.set_label(displayed(_drawn(machine)).tobytes())


def _drawn(machine: "Machine") -> bytes:
    """The screen as it is now, which may not have been shown yet."""
    return machine.memory.read(at.DRAW_STATE, len(machine.shown))


def _scale(asked: int, usual: int) -> int:
    return min(asked, LARGEST_SCALE) if asked > 0 else usual
