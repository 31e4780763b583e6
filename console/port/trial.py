"""Running a cart for a while, to see how much of the console it needs."""

import contextlib
from pathlib import Path
from typing import NamedTuple

from console.errors import CartError
from console.machine.emulator import Emulator
from console.machine.meter import Meter
from console.machine.replay import Replay
from console.port.check import Problem


class Trial(NamedTuple):
    """`peak_cpu` is stat(1). A frame is dropped if it came later than the cart's rate asks."""

    frames: int
    dropped_frames: int
    peak_cpu: float
    peak_cpu_frame: int
    peak_lua_kib: float


def try_cart(
    path: Path, root: Path | None, frames: int, replay: Replay
) -> tuple[Trial, list[Problem]]:
    """The cart finds no saved data, writes no file, and prints nothing."""
    seed = (replay.seed or 0) / 65536
    emulator = Emulator(path, seed=seed, root=root, limits=False, started=replay.started)
    emulator.machine.session.param = replay.param or b""
    emulator.host.output = emulator.host.notify = lambda text: None
    emulator.host.read_only = True
    meter = Meter(emulator)
    problems = []
    with contextlib.suppress(CartError):  # it stays in `machine.error`
        emulator.boot()
        for _ in range(frames):
            if not emulator.run_frame(lambda: replay.at(emulator.machine.clock.frames)):
                break
    if error := emulator.machine.error:
        when = f"in frame {emulator.frames - 1:,}" if emulator.frames else "at the start"
        message = " ".join(error.message.splitlines())
        problems.append(Problem(error.file, error.line, "error", "runtime", f"{when}: {message}"))
    loads = meter.loads[:frames] or [0.0]
    trial = Trial(
        emulator.frames, meter.slowed, max(loads), loads.index(max(loads)), meter.peak_kib()
    )
    if trial.dropped_frames:
        message = (
            f"frames were dropped: frame {trial.peak_cpu_frame:,} needs {max(loads):.0%} of the CPU"
        )
        problems.append(Problem(str(path), 0, "warning", "speed", message))
    return trial, problems
