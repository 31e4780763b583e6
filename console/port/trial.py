"""Running a cart for a while, to see how much of the console it needs."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from console.errors import CartError
from console.machine.coverage import Coverage, Function
from console.machine.emulator import Emulator
from console.machine.machine import Machine
from console.machine.meter import Meter
from console.machine.replay import Replay
from console.port.findings import Problem, placed
from console.port.rehearsal import play, rehearsal
from console.port.stuck import Watchdog

_COSTLIEST = 3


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
    emulator = rehearsal(path, root, replay)
    meter, watchdog = Meter(emulator), Watchdog(emulator)
    play(emulator, replay, frames)
    loads = meter.loads[:frames] or [0.0]
    trial = Trial(
        emulator.frames, meter.slowed, max(loads), loads.index(max(loads)), meter.peak_kib()
    )
    machine, problems = emulator.machine, []
    if machine.error:
        problems.append(_failure(machine.error, emulator.frames))
    elif stuck := watchdog.verdict(lambda: replay.at(machine.clock.frames)):
        return trial, placed([stuck], machine.cart.source)
    if trial.dropped_frames:
        again = replace(replay, started=machine.settings.started)
        message = (
            f"frames were dropped: frame {trial.peak_cpu_frame:,} needs {max(loads):.0%} of the CPU"
            + _costliest(rehearsal(path, root, again), again, trial.peak_cpu_frame)
        )
        problems.append(Problem(str(path), 0, "warning", "speed", message))
    return trial, problems


def _failure(error: CartError, frames: int) -> Problem:
    when = f"in frame {frames - 1:,}" if frames else "at the start"
    message = " ".join(error.message.splitlines())
    return Problem(error.file, error.line, "error", "runtime", f"{when}: {message}")


def _costliest(emulator: Emulator, replay: Replay, frame: int) -> str:
    """Play up to a frame again, and count the cycles of that one."""
    counts = [] if frame else [Coverage(emulator.machine)]

    def count_from_here(machine: Machine) -> None:
        if machine.wants_input and machine.clock.frames == frame:
            counts.append(Coverage(machine))

    emulator.listeners.append(count_from_here)
    play(emulator, replay, frame + 1)
    counts[-1].gather()
    cycles = +counts[-1].cycles
    shares = [
        f"{cost / cycles.total():.0%} in {_title(function)}"
        for function, cost in cycles.most_common(_COSTLIEST)
        if cost * 100 >= cycles.total()
    ]
    return f"; of that, {', '.join(shares)}" if shares else ""


def _title(function: Function) -> str:
    if not function.place.line:
        return "the top level"
    return f"{function.name or 'a function'} ({function.place.brief})"
