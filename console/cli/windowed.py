"""A run in a window."""

import argparse
import contextlib
import shlex
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from console.cli.outputs import Outputs
from console.desktop.app import App
from console.desktop.game import Game, Plan
from console.desktop.notices import Notices
from console.desktop.settings import Overrides, Settings
from console.desktop.shell.display import open_window
from console.desktop.sound.speaker import Speaker
from console.errors import print_warning
from console.host import bundled
from console.machine.emulator import Emulator
from console.machine.replay import Replay

_LAST_FRAME_SECONDS = 0.5


def play(new_emulator: Callable[[Path], Emulator], replay: Replay, outputs: Outputs) -> None:
    """`options.cart` may be a folder, for the shelf."""
    options, notices = outputs.options, Notices(print_warning)

    def new_game(cart: Path) -> Game:
        script = replay if options.input and cart == options.cart else None
        its_own = partial(new_emulator, cart)
        plan = Plan(its_own, script, options.frames, options.watch, options.hot, new_emulator)
        game: Game = (options.new_game or Game)(plan, notices)
        if options.overlay:
            game.overlay.open(options.overlay)
        return game

    first = None if options.shelf else new_game(options.cart)
    settings = Settings(options.home, notices.warn, _overrides(options))
    window = open_window(settings, options.advice or _headless_advice(options))
    with contextlib.closing(window):
        app = App(window, notices, Speaker(notices.warn), settings, new_game)
        try:
            if first is None:
                app.menus.open_shelf(options.cart if options.cart.is_dir() else None)
            else:
                app.insert(first)
                notices.tell("F1 shows the keys, Esc the options")
            window.run(app)
            if app.play:
                app.play.game.finish_frame(time.monotonic() + _LAST_FRAME_SECONDS)
        finally:
            app.close()
            _leave_outputs(app, outputs)


def _overrides(options: argparse.Namespace) -> Overrides:
    return Overrides(
        scale=options.scale,
        width=options.width,
        height=options.height,
        full_screen=None if options.windowed is None else not options.windowed,
        volume=options.volume,
        display=options.display,
        first_pad=options.joystick or 0,
        fills=options.pixel_perfect == 0,
        box=options.draw_rect,
        shows_meter=options.show_fps == 1,
    )


def _headless_advice(options: argparse.Namespace) -> str:
    named = ["CART"] if options.shelf else [str(options.cart)] * (options.cart != bundled.GATES)
    command = ["gate8", "run", *named, "--headless", "--frames", "60", "--screenshot", "out.png"]
    return f"to run without one: {shlex.join(command)}"


def _leave_outputs(app: App, outputs: Outputs) -> None:
    outputs.extra_stats.update(
        underruns=app.speaker.underruns,
        latency_ms=round(1000 * app.speaker.latency),
        late_ticks=app.pacer.late,
        dropped_ticks=app.pacer.dropped,
    )
    if app.play and app.play.game.panel:
        outputs.picture = app.play.game.panel.screenshot
