"""A run in a window."""

import contextlib
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from console.cli.opening import Opening
from console.cli.outputs.files import Outputs
from console.cli.terminal import signals_polled
from console.desktop.app import App
from console.desktop.game import Game, Plan
from console.desktop.sound.speaker import Speaker
from console.launch.disk_emulator import DiskEmulator
from console.machine.replay import Replay

_LAST_FRAME_SECONDS = 0.5


def play(
    opening: Opening, new_emulator: Callable[[Path], DiskEmulator], replay: Replay, outputs: Outputs
) -> None:
    """`options.cart` may be a folder, for the shelf."""
    options, notices = outputs.options, opening.notices

    def new_game(cart: Path) -> Game:
        script = replay if options.input and cart == options.cart else None
        its_own = partial(new_emulator, cart)
        plan = Plan(its_own, script, options.frames, options.watch, options.hot, new_emulator)
        game: Game = (options.new_game or Game)(plan, notices)
        if options.overlay:
            game.overlay.open(options.overlay)
        return game

    first = None if options.shelf else new_game(options.cart)
    window = opening.window()
    from console.desktop.shell.loop import Loop  # which fails where there is no OpenGL

    with contextlib.closing(window), signals_polled() as poll_signals:
        app = App(window, notices, Speaker(notices.warn), opening.settings, new_game)
        try:
            if first is None:
                app.menus.open_shelf(options.cart if options.cart.is_dir() else None)
            else:
                app.insert(first)
            Loop(window, app, poll_signals).run()
            if app.play:
                app.play.game.finish_frame(time.perf_counter() + _LAST_FRAME_SECONDS)
        finally:
            app.close()
            _leave_outputs(app, outputs)


def _leave_outputs(app: App, outputs: Outputs) -> None:
    outputs.extra_stats.update(
        underruns=app.speaker.underruns,
        latency_ms=round(1000 * app.speaker.latency),
        late_ticks=app.pacer.late,
        dropped_ticks=app.pacer.dropped,
    )
    if app.play and app.play.game.panel:
        outputs.picture = app.play.game.panel.screenshot
