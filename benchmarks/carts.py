"""Whole carts: against a peer emulator, and against the console's own clock."""

import subprocess
import time
from pathlib import Path

from timing import medians

from console import Console
from console.hardware.clock import TICKS_A_SECOND
from console.machine.machine import Machine
from console.machine.replay import read_replay


def _keep_full_rate(machine: Machine) -> None:
    machine.clock.halved = False


def _play(cart: Path, replay: Path, frames: int, as_peer: bool) -> tuple[float, float]:
    """The host's seconds and the console's. A peer makes no sound, and never drops a frame."""
    console = Console(cart, output=lambda text: None)
    console.host.read_only = True
    console.boot()
    machine, inputs = console.machine, read_replay(replay)
    if as_peer:
        console.listeners.append(_keep_full_rate)
    machine.audio.audible = not as_peer
    start, ticks = time.perf_counter(), machine.clock.ticks
    for _ in range(frames):
        console.run_frame(lambda: inputs.at(machine.clock.frames))
    return time.perf_counter() - start, (machine.clock.ticks - ticks) / TICKS_A_SECOND


def real_time_ratio(cart: Path, replay: Path, frames: int, rounds: int) -> float:
    """With sound. A cart that ends within a second has no speed to speak of."""

    def ratio() -> float:
        seconds, console_seconds = _play(cart, replay, frames, as_peer=False)
        return console_seconds / seconds if console_seconds >= 1 else float("inf")

    return medians(rounds, ratio)[0]


def peer_ratio(cart: Path, replay: Path, frames: int, rounds: int, peer: list[str]) -> float:
    """Above 1, ours is faster. The peer's last word of output is the seconds its frames took."""

    def peer_seconds() -> float:
        command = [*peer, str(cart), str(frames), str(replay)]
        return float(subprocess.run(command, capture_output=True, check=True).stdout.split()[-1])

    ours, theirs = medians(rounds, lambda: _play(cart, replay, frames, True)[0], peer_seconds)
    return theirs / ours
