"""`gate8 dap`"""

import argparse
import contextlib
import math
import time
from pathlib import Path
from typing import TYPE_CHECKING

from console.cli import run as running
from console.cli.edit import add_editors
from console.cli.options import add_root
from console.cli.playing import emulator_for
from console.cli.terminal import exit_on_signals
from console.errors import Gate8Error, print_warning
from console.hardware.controls import Input
from console.host.carts import load_cart
from console.launch.replay_file import read_replay
from console.machine.compiling import compile_source
from console.machine.replay import Replay

if TYPE_CHECKING:
    from console.dap.adapter import Adapter
    from console.dap.debuggee import Launch

HELP = "debug a cart from an editor: the Debug Adapter Protocol, on standard input and output"
_TURN = 0.05  # seconds of emulation, at most, before a request is heard


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--home", type=Path, metavar="DIR", help="where saved data lives, as for `gate8 run`")
    add_root(parser)
    add("--no-limits", action="store_true", help="run a cart with too many tokens or characters")


def run(options: argparse.Namespace) -> int:
    from console.dap.adapter import Adapter
    from console.dap.wire import Wire

    exit_on_signals()
    serve(Adapter(Wire.on_standard_streams()), options)
    return 0


def serve(adapter: "Adapter", options: argparse.Namespace) -> None:
    while launch := adapter.next_launch():
        play = _play_headless if launch.headless else _play_in_window
        try:
            compile_source(load_cart(launch.program, options.root).source, not options.no_limits)
            adapter.end(play(_options_of_run(options, launch), adapter))
        except Gate8Error as error:
            adapter.abandon(error)


def _options_of_run(own: argparse.Namespace, launch: "Launch") -> argparse.Namespace:
    parser = argparse.ArgumentParser()
    running.add_arguments(parser)
    options = parser.parse_args([])
    vars(options).update(home=own.home, root=own.root, no_limits=own.no_limits)
    vars(options).update(launch._asdict(), cart=launch.program)
    options.seed = launch.seed and math.fmod(launch.seed, 65536)
    return options


def _play_in_window(options: argparse.Namespace, adapter: "Adapter") -> int:
    from console.dap.tool import AdapterTool

    if options.edit:
        add_editors(options)
    options.tools = [*options.tools, lambda game: AdapterTool(game, adapter)]
    options.advice = 'to run without one, launch with "headless": true'
    return running.run(options)


def _play_headless(options: argparse.Namespace, adapter: "Adapter") -> int:
    from console.debug.timeline import Timeline

    replay = read_replay(options.input) if options.input else Replay()
    notices: list[str] = []
    emulator = emulator_for(options, options.cart, replay, notices.append)
    emulator.host.notify = print_warning
    timeline, last = Timeline(emulator), options.frames

    def read_input() -> Input:
        return replay.at(emulator.machine.clock.frames)

    def has_finished() -> bool:
        machine = emulator.machine
        has_run_out = last is not None and machine.wants_input and machine.clock.frames >= last
        return (emulator.ended or has_run_out) and not timeline.is_searching

    with contextlib.closing(emulator):
        adapter.poll(timeline, wait=True)
        for notice in notices:  # now that the editor hears them
            emulator.host.notify(notice)
        while not (adapter.is_over or has_finished()):
            timeline.advance(read_input, time.perf_counter() + _TURN)
            adapter.poll(timeline, wait=True)
    return emulator.machine.error.status if emulator.machine.error else 0
