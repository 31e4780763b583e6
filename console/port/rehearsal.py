"""A run that leaves no trace: the cart finds no saved data, writes no file and prints nothing."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from console.errors import CartError
from console.launch.disk_emulator import DiskEmulator
from console.machine.emulator import Emulator
from console.machine.replay import Replay


def rehearsal(path: Path, root: Path | None, replay: Replay) -> DiskEmulator:
    """It begins as the replay did, and runs code of any size."""
    emulator = DiskEmulator(path, replay=replay, root=root, limits=False)
    emulator.host.output = emulator.host.notify = lambda text: None
    emulator.host.read_only = True
    return emulator


def frames_of(emulator: Emulator, replay: Replay, count: int) -> Iterator[None]:
    """Boot it and play. It pauses after each frame, or once if the cart ends before its first."""
    with contextlib.suppress(CartError):  # it stays in `machine.error`
        emulator.boot()
    for _ in range(count):
        emulator.run_frame(lambda: replay.at(emulator.machine.clock.frames))
        yield
        if emulator.ended:
            break


def play(emulator: Emulator, replay: Replay, count: int) -> None:
    for _ in frames_of(emulator, replay, count):
        pass
