"""A run with no window, as fast as it goes."""

import contextlib
import sys
import time
from collections.abc import Callable

from console.cli.outputs import Outputs
from console.errors import CartError, Gate8Error, print_error
from console.hardware.controls import Input
from console.host.watcher import Watcher
from console.machine.emulator import Emulator
from console.machine.replay import Replay


def play(new_emulator: Callable[[], Emulator], replay: Replay, outputs: Outputs) -> None:
    """With --watch it runs again after each change, until Ctrl-C."""
    options, emulator = outputs.options, new_emulator()
    while True:
        emulator.follow(replay)
        watcher = Watcher(emulator.cart.source.files)
        if options.overlay:
            _open_overlay(emulator, outputs)
        _run(emulator, replay, options.frames, watcher if options.watch else None)
        if not options.watch:
            return
        if emulator.machine.error is not None:
            print_error(emulator.machine.error)
        emulator = _after_a_change(new_emulator, watcher)


def _open_overlay(emulator: Emulator, outputs: Outputs) -> None:
    from console.debug.timeline import Timeline
    from console.overlay.debug_panel import Overlay

    overlay = Overlay(Timeline(emulator))
    overlay.open(outputs.options.overlay)
    emulator.listeners += [overlay.activity.gather, lambda machine: overlay.update()]
    outputs.picture = overlay.screenshot


def _run(emulator: Emulator, replay: Replay, frames: int | None, watcher: Watcher | None) -> None:
    def read_input() -> Input:
        return replay.at(emulator.machine.clock.frames)

    emulator.host.read = lambda size: sys.stdin.buffer.read(size) if sys.stdin else b""
    with (
        contextlib.closing(emulator),
        contextlib.suppress(CartError),
    ):  # it stays in `machine.error`
        emulator.boot()
        while emulator.frames != frames and emulator.run_frame(read_input):
            if watcher is not None:
                watcher.add(emulator.machine.cart.source.files)
                if watcher.changed():
                    return


def _after_a_change(new_emulator: Callable[[], Emulator], watcher: Watcher) -> Emulator:
    while True:
        while not watcher.changed():
            time.sleep(0.05)
        watcher.reset()
        try:
            return new_emulator()
        except Gate8Error as error:
            print_error(error)
