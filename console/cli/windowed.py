"""A run in a window."""

import argparse
import contextlib
import gc
import importlib
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from console.cli.outputs.files import Outputs
from console.cli.terminal import as_typed, repeat_lost_signal
from console.desktop.notices import Notices
from console.desktop.settings import Overrides, Settings
from console.desktop.shell.display import open_window
from console.errors import print_warning
from console.host import bundled
from console.machine.emulator import Emulator
from console.machine.replay import Replay

if TYPE_CHECKING:
    from console.desktop.app import App
    from console.desktop.game import Game
    from console.desktop.shell.window import Window

_LAST_FRAME_SECONDS = 0.5


def play(new_emulator: Callable[[Path], Emulator], replay: Replay, outputs: Outputs) -> None:
    """`options.cart` may be a folder, for the shelf."""
    options, notices = outputs.options, Notices(print_warning)

    def new_game(cart: Path) -> "Game":
        from console.desktop.game import Game, Plan

        script = replay if options.input and cart == options.cart else None
        its_own = partial(new_emulator, cart)
        plan = Plan(its_own, script, options.frames, options.watch, options.hot, new_emulator)
        game: Game = (options.new_game or Game)(plan, notices)
        if options.overlay:
            game.overlay.open(options.overlay)
        return game

    settings = Settings(options.home, notices.warn, _overrides(options))
    window, first = _open(settings, options, new_game)
    from console.desktop.app import App
    from console.desktop.shell.loop import Loop
    from console.desktop.sound.speaker import Speaker

    with contextlib.closing(window):
        app = App(window, notices, Speaker(notices.warn), settings, new_game)
        try:
            if first is None:
                app.menus.open_shelf(options.cart if options.cart.is_dir() else None)
            else:
                app.insert(first)
            Loop(window, app, repeat_lost_signal).run()
            if app.play:
                app.play.game.finish_frame(time.perf_counter() + _LAST_FRAME_SECONDS)
        finally:
            app.close()
            _leave_outputs(app, outputs)


def _open(
    settings: Settings, options: argparse.Namespace, new_game: Callable[[Path], "Game"]
) -> "tuple[Window, Game | None]":
    """The window opens in this thread, as macOS demands, while the rest loads in another."""

    @cache
    def loading() -> "Future[Game | None]":
        return loader.submit(load)

    def load() -> "Game | None":
        try:
            importlib.import_module("console.desktop.scene")
        finally:
            gc.freeze()  # or each full collection would go through all that has been imported
            gc.enable()
        return None if options.shelf else new_game(options.cart)

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's would spin as they start
    gc.disable()
    usual = sys.getswitchinterval()
    sys.setswitchinterval(usual / 25)  # the window waits this long after each call to the driver
    with ThreadPoolExecutor(1) as loader:
        try:
            window = open_window(settings, options.advice or _headless_advice(options), loading)
        finally:
            sys.setswitchinterval(usual)
            first = loading().result()  # a cart's fault comes before the display's
    return window, first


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
    return f"to run without one: {as_typed(command)}"


def _leave_outputs(app: "App", outputs: Outputs) -> None:
    outputs.extra_stats.update(
        underruns=app.speaker.underruns,
        latency_ms=round(1000 * app.speaker.latency),
        late_ticks=app.pacer.late,
        dropped_ticks=app.pacer.dropped,
    )
    if app.play and app.play.game.panel:
        outputs.picture = app.play.game.panel.screenshot
