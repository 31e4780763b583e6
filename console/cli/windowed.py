"""A run in a window."""

import contextlib
import shlex
import time
from collections.abc import Callable
from pathlib import Path

from console.cli.outputs import Outputs
from console.desktop.app import App
from console.desktop.game import Game, Plan
from console.desktop.notices import Notices
from console.desktop.shell.display import open_window
from console.desktop.sound.speaker import Speaker
from console.errors import print_warning
from console.host import bundled
from console.machine.emulator import Emulator
from console.machine.replay import Replay

_LAST_FRAME_SECONDS = 0.5


def play(new_emulator: Callable[[], Emulator], replay: Replay, outputs: Outputs) -> None:
    options, notices = outputs.options, Notices(print_warning)
    script = replay if options.input else None
    plan = Plan(new_emulator, script, options.frames, options.watch, options.hot)
    game: Game = (options.new_game or Game)(plan, notices)
    if options.overlay:
        game.overlay.open(options.overlay)
    window = open_window(game.title, options.scale, _headless_advice(options.cart))
    with contextlib.closing(window):
        app = App(game, notices, Speaker(notices.warn), window)
        notices.tell("F1 shows the keys")
        try:
            window.run(app)
            game.finish_frame(time.monotonic() + _LAST_FRAME_SECONDS)
        finally:
            app.close()
            _leave_outputs(app, outputs)


def _headless_advice(cart: Path) -> str:
    named = [] if cart == bundled.GATES else [str(cart)]
    command = ["gate8", "run", *named, "--headless", "--frames", "60", "--screenshot", "out.png"]
    return f"to run without one: {shlex.join(command)}"


def _leave_outputs(app: App, outputs: Outputs) -> None:
    outputs.extra_stats.update(
        underruns=app.speaker.underruns,
        late_ticks=app.pacer.late,
        dropped_ticks=app.pacer.dropped,
    )
    if app.game.panel is not None:
        outputs.picture = app.game.panel.screenshot
