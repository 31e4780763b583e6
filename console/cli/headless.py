"""A run with no window, as fast as it goes."""

import contextlib
import sys
import time
from argparse import Namespace
from collections.abc import Callable

from console.cli.outputs.files import Outputs
from console.errors import CartError, Gate8Error, print_error, print_warning
from console.hardware.controls import Input
from console.host.watcher import Watcher
from console.launch.disk_emulator import DiskEmulator
from console.machine.reload.frame_start import FrameStart
from console.machine.replay import Replay


def play(new_emulator: Callable[[], DiskEmulator], replay: Replay, outputs: Outputs) -> None:
    """With --watch it runs again after each change, until Ctrl-C."""
    options, emulator = outputs.options, new_emulator()
    while True:
        watcher = Watcher(emulator.cart.source.files)
        if options.overlay:
            _open_overlay(emulator, outputs)
        _run(emulator, replay, options.frames, _files_changed(emulator, watcher, options))
        if not (options.watch or options.hot):
            return
        if emulator.machine.error is not None:
            print_error(emulator.machine.error)
        emulator = _after_a_change(new_emulator, watcher)


def _open_overlay(emulator: DiskEmulator, outputs: Outputs) -> None:
    from console.debug.timeline import Timeline
    from console.overlay.debugger.panel import Overlay

    overlay = Overlay(Timeline(emulator))
    overlay.open(outputs.options.overlay)
    emulator.listeners += [overlay.activity.gather, lambda machine: overlay.update()]
    outputs.picture = overlay.screenshot


def _files_changed(
    emulator: DiskEmulator, watcher: Watcher, options: Namespace
) -> Callable[[], bool]:
    """What is asked before each frame: whether to start again. --hot takes the change instead."""
    frame_start = FrameStart(emulator)

    def changed() -> bool:
        watcher.add(emulator.machine.cart.source.files)
        return watcher.changed()

    def reload() -> bool:
        if emulator.machine.error is not None:
            print_error(emulator.machine.error)
        while changed() or emulator.machine.error is not None:
            _wait_for(watcher)
            _reload(emulator, frame_start)
        frame_start.before_frame()
        return False

    return reload if options.hot else changed if options.watch else lambda: False


def _reload(emulator: DiskEmulator, frame_start: FrameStart) -> None:
    from console.machine.reload.reloading import Reloader

    try:
        for note in Reloader(emulator, frame_start.go_back).reload(emulator.read_again()):
            print_warning(note)
    except Gate8Error as error:
        print_error(error)


def _run(
    emulator: DiskEmulator, replay: Replay, frames: int | None, stops: Callable[[], bool]
) -> None:
    def read_input() -> Input:
        return replay.at(emulator.machine.clock.frames)

    emulator.host.read = lambda size: sys.stdin.buffer.read(size) if sys.stdin else b""
    with contextlib.closing(emulator):
        with contextlib.suppress(CartError):  # it stays in `machine.error`
            emulator.boot()
        if emulator.machine.error is not None:
            return
        while not stops() and emulator.frames != frames and emulator.run_frame(read_input):
            pass


def _wait_for(watcher: Watcher) -> None:
    while not watcher.changed():
        time.sleep(0.05)
    watcher.reset()


def _after_a_change(new_emulator: Callable[[], DiskEmulator], watcher: Watcher) -> DiskEmulator:
    while True:
        _wait_for(watcher)
        try:
            return new_emulator()
        except Gate8Error as error:
            print_error(error)
