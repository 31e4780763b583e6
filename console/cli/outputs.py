"""The files that `gate8 run` writes at the end, however the run ended."""

import argparse
import contextlib
import json
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from console.cartridge.formats import is_cart_name
from console.errors import FileError
from console.hardware.audio.wav import wav_file
from console.hardware.clock import TICKS_A_SECOND
from console.host.carts import read_cart
from console.host.files import write_file
from console.lua.vm import dispatch
from console.machine.emulator import Emulator
from console.machine.machine import Machine
from console.machine.meter import Meter

if TYPE_CHECKING:
    from console.hardware.video.display import Picture


def add_outputs(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("written at the end").add_argument
    add(
        "--screenshot",
        type=Path,
        metavar="OUT.png",
        help="the last frame, with the overlay if it is open",
    )
    add("--gif", type=Path, metavar="OUT.gif", help="the whole run's pictures")
    add("--wav", type=Path, metavar="OUT.wav", help="the whole run's sound")
    add("--record", type=Path, metavar="FILE", help="the input, as a replay")
    add("--dump", type=Path, metavar="OUT.bin", help="the 65,536 bytes of RAM")
    add("--stats", type=Path, metavar="OUT.json", help="frames, times, CPU load and Lua memory")


class Outputs:
    """After a reload they are of the last console attached."""

    emulator: Emulator

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.extra_stats: dict[str, int] = {}  # a front end may add to --stats
        self.picture: Callable[[], Picture] = lambda: self.emulator.picture  # or to --screenshot
        self.makers: dict[str, Callable[[], bytes]] = {
            "record": lambda: self.emulator.recording.text().encode(),
            "dump": lambda: bytes(self.emulator.machine.memory.ram),
            "stats": self._stats,
            "wav": lambda: wav_file(bytes(self.sound)),
            "screenshot": self._screenshot,
            "gif": self._gif,
        }
        for path, _ in self._wanted():  # before a long run, not after it
            if path.is_dir() or not path.parent.is_dir():
                why = "it is a folder" if path.is_dir() else "there is no such folder"
                raise FileError(f"{path}: cannot be written: {why}")
            if _is_precious(path, [options.cart, options.input]):
                raise FileError(f"{path}: is a cart or the input, which no output may replace")
        self.created = time.perf_counter()

    def _wanted(self) -> Iterator[tuple[Path, Callable[[], bytes]]]:
        for name, make in self.makers.items():
            if path := getattr(self.options, name):
                yield path, make

    def attach(self, emulator: Emulator) -> None:
        self.emulator = emulator
        self.sound = bytearray()
        self.film: list[bytes] = []
        if self.options.stats:
            self.meter = Meter(emulator)
        if self.options.profile:
            from console.debug.debugger import Debugger
            from console.debug.profiler import Profiler

            self.profiler = Profiler(Debugger.of(emulator))
            self.profiler.start()
        if self.options.wav:
            emulator.machine.audio.audible = True
            emulator.listeners.append(lambda machine: self.sound.extend(machine.sound))
        if self.options.gif:
            emulator.listeners.append(self._add_picture)

    def _add_picture(self, machine: Machine) -> None:
        if machine.booted:
            picture = self.emulator.picture.tobytes()
            self.film.append(self.film[-1] if self.film[-1:] == [picture] else picture)

    def finish(self) -> None:
        self.finished = time.perf_counter()
        if hasattr(self, "emulator"):
            self.emulator.close()
            for path, make in self._wanted():
                write_file(path, make())
            if self.options.profile:
                print(self.profiler.report(), file=sys.stderr)

    def _stats(self) -> bytes:
        meter, clock = self.meter, self.emulator.machine.clock
        loaded = meter.booted_at or self.finished
        frames = self.emulator.frames if self.options.headless else clock.frames
        stats = {
            "frames": frames,
            "load_seconds": loaded - self.created,
            "seconds": self.finished - loaded,
            "console_seconds": (clock.ticks - meter.boot_ticks) / TICKS_A_SECOND,
            "cpu": meter.loads[:frames],
            "lua_kib": meter.peak_kib(),
            "compiled": not dispatch.__file__.endswith(".py"),
        }
        return json.dumps(stats | self.extra_stats).encode() + b"\n"

    def _screenshot(self) -> bytes:
        from console.machine.pictures import png_file

        return png_file(self.picture(), self.options.scale or 1)

    def _gif(self) -> bytes:
        import numpy as np

        from console.machine.pictures import gif_file

        film = self.film or [self.emulator.picture.tobytes()]
        pictures = ((np.frombuffer(data, np.uint8).reshape(128, 128), 1) for data in film)
        return gif_file(pictures, self.options.scale or 1)


def _is_precious(path: Path, inputs: list[Path | None]) -> bool:
    """As after `gate8 --record game.p8`. A picture may well be named like a cart."""
    if not path.is_file():
        return False
    if any(other and other.exists() and path.samefile(other) for other in inputs):
        return True
    if is_cart_name(path.name) and path.suffix.lower() == ".png":
        with contextlib.suppress(FileError):
            return bool(read_cart(path))
        return False
    return is_cart_name(path.name) or path.suffix.lower() == ".lua"
