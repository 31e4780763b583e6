"""Whole carts: against a peer emulator, against the console's own clock, and with rewind."""

import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from timing import medians

from console.debug.timeline import Timeline
from console.hardware.clock import TICKS_A_SECOND
from console.launch.disk_emulator import DiskEmulator
from console.launch.replay_file import read_replay
from console.machine.machine import Machine

_LEAST_SECONDS = 1


def _keep_full_rate(machine: Machine) -> None:
    machine.clock.halved = False


def _booted(cart: Path, audible: bool) -> DiskEmulator:
    emulator = DiskEmulator(cart, output=lambda text: None)
    emulator.host.read_only = True
    emulator.boot()
    emulator.machine.audio.audible = audible
    return emulator


def _play(cart: Path, replay: Path, frames: int, as_peer: bool) -> tuple[float, float]:
    """Seconds of the host's CPU and of the console.

    A peer makes no sound, keeps no pictures for a GIF, and drops no frame.
    """
    emulator, inputs = _booted(cart, audible=not as_peer), read_replay(replay)
    clock = emulator.machine.clock
    if as_peer:
        emulator.listeners.append(_keep_full_rate)
        emulator.captures.limit_gif(0)
    start, ticks = time.thread_time(), clock.ticks
    for _ in range(frames):
        emulator.run_frame(lambda: inputs.at(clock.frames))
    return time.thread_time() - start, (clock.ticks - ticks) / TICKS_A_SECOND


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

    # A light cart is over in 30 ms, which one hiccup can double, so it gets more rounds.
    ratios, spent = [], 0.0
    while len(ratios) < rounds or (spent < _LEAST_SECONDS and len(ratios) < 5 * rounds):
        ours = _play(cart, replay, frames, as_peer=True)[0]
        ratios.append(peer_seconds() / ours)
        spent += ours
    return statistics.median(ratios)


def recording_cost(cart: Path, replay: Path, ticks: int, rounds: int) -> float:
    """The share that recording for rewind adds to a tick with sound. The two take turns."""
    inputs = read_replay(replay)

    def advancer(recording: bool) -> Callable[[], bytes]:
        emulator = _booted(cart, audible=True)
        timeline = Timeline(emulator)
        if not recording:
            emulator.listeners.clear()
        return lambda: timeline.advance(lambda: inputs.at(emulator.machine.clock.frames))

    def cost() -> float:
        advance = {recording: advancer(recording) for recording in (True, False)}
        spent = dict.fromkeys(advance, 0.0)
        for count in range(ticks):
            for recording in sorted(advance, reverse=count % 2 == 1):
                start = time.thread_time()
                advance[recording]()
                spent[recording] += time.thread_time() - start
        return spent[True] / spent[False] - 1

    return medians(rounds, cost)[0]
