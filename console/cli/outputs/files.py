"""The files that `gate8 run` writes at the end, however the run ended."""

import argparse
import json
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from console.cli.outputs.recordings import RECORDINGS, Recording
from console.errors import FileError, print_error, print_note, print_warning
from console.hardware.clock import TICKS_A_SECOND
from console.host.guard import Guard
from console.launch.catch_up import is_recorded
from console.launch.disk_emulator import DiskEmulator
from console.lua.vm import dispatch
from console.machine.meter import Meter

if TYPE_CHECKING:
    from console.hardware.video.display import Picture

_LOADS_AT_ONCE = 4096


class Outputs:
    """After a reload they are of the last console attached."""

    emulator: DiskEmulator

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.extra_stats: dict[str, int] = {}  # a front end may add to --stats
        self.picture: Callable[[], Picture] = lambda: self.emulator.picture  # or to --screenshot
        self.makers: dict[str, Callable[[], bytes | Iterable[bytes]]] = {
            "record": self._record,
            "dump": lambda: bytes(self.emulator.machine.memory.ram),
            "stats": self._stats,
            "screenshot": self._screenshot,
            "coverage": lambda: self.lcov.text(),
        }
        self.guard = Guard(inputs=[options.input, options.expect, options.serial_in])
        paths = [path for name in (*self.makers, *RECORDINGS) if (path := getattr(options, name))]
        if paths:  # finding a cart's includes means parsing it, which would delay a plain run
            self.guard.protect_carts([options.cart])
        for path in paths:
            self.guard.claim(path)
        if options.coverage:
            from console.cli.outputs.lcov import Lcov

            self.lcov = Lcov(options)
        if options.expect:
            from console.cli.outputs.expect import Expectation

            self.expectation = Expectation(options.expect)
        self._recordings: list[Recording] = []
        self.created = time.perf_counter()

    def attach(self, emulator: DiskEmulator) -> None:
        """A cart that lacks a traced name is refused first, since the old one will play on."""
        if self.options.trace:
            from console.debug.watching.trace import trace

            trace(emulator, self.options.trace, print_note)
        if hasattr(self, "emulator"):
            self._protect_files()
            self._drop_recordings()
        self.emulator = emulator
        if self.options.stats:
            self.meter = Meter(emulator)
        if self.options.coverage:
            self.lcov.attach(emulator)
        if self.options.profile:
            from console.debug.debugger import Debugger
            from console.debug.profiler import Profiler

            self.profiler = Profiler(Debugger.of(emulator))
            self.profiler.start()
        for name, kind in RECORDINGS.items():
            if path := getattr(self.options, name):
                self._recordings.append(kind(path, emulator, self.options.scale or 1))

    def finish(self) -> None:
        """An output that fails does not cost the others."""
        self.finished = time.perf_counter()
        if not hasattr(self, "emulator"):
            return
        try:
            self.emulator.close()
            failures = self._write_all()
        finally:
            self._drop_recordings()
        if self.options.profile:
            print_note(self.profiler.report())
        for failure in failures[:-1]:
            print_error(failure)
        if failures:
            raise failures[-1]

    def check_expectation(self) -> None:
        if self.options.expect:
            self._protect_files()
            self.expectation.check(self.emulator.picture, self.guard)

    def _write_all(self) -> list[FileError]:
        jobs = [partial(self._write, name) for name in self.makers if getattr(self.options, name)]
        jobs += [partial(recording.finish, self.guard) for recording in self._recordings]
        if jobs:
            self._protect_files()
        failures = []
        for job in jobs:
            try:
                job()
            except FileError as error:
                failures.append(error)
        return failures

    def _write(self, name: str) -> None:
        self.guard.write(getattr(self.options, name), self.makers[name]())

    def _protect_files(self) -> None:
        self.guard.protect_reach(self.emulator.host)
        self.guard.protect_carts([self.emulator.cart.path])

    def _record(self) -> bytes:
        if not is_recorded(self.emulator):
            print_warning("a state of another run was loaded, so the recording does not lead there")
        return self.emulator.recording.text().encode()

    def _drop_recordings(self) -> None:
        while self._recordings:
            self._recordings.pop().close()

    def _stats(self) -> Iterator[bytes]:
        meter, clock = self.meter, self.emulator.machine.clock
        loaded = meter.booted_at or self.finished
        frames = self.emulator.frames if self.options.headless else clock.frames
        stats: dict[str, object] = {
            "frames": frames,
            "load_seconds": loaded - self.created,
            "seconds": self.finished - loaded,
            "console_seconds": (clock.ticks - meter.boot_ticks) / TICKS_A_SECOND,
            "cpu": [],
            "lua_kib": meter.peak_kib(),
            "compiled": not dispatch.__file__.endswith(".py"),
        }
        head, _, tail = json.dumps(stats | self.extra_stats).encode().partition(b"[]")
        yield head + b"["
        for start in range(0, min(frames, len(meter.loads)), _LOADS_AT_ONCE):
            loads = meter.loads[start : min(start + _LOADS_AT_ONCE, frames)]
            yield b", " * bool(start) + json.dumps(list(loads))[1:-1].encode()
        yield b"]" + tail + b"\n"

    def _screenshot(self) -> bytes:
        from console.machine.pictures import png_file

        return png_file(self.picture(), self.options.scale or 1)
