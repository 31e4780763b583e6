"""A run in a window."""

import contextlib
import time
from pathlib import Path

from console.cli.opening import Opening
from console.cli.outputs.files import Outputs
from console.cli.terminal import signals_polled
from console.desktop.sound.speaker import Speaker
from console.machine.replay import Replay
from console.studio.game import Game, GameOptions, NewEmulator
from console.studio.studio import Studio
from console.studio.tools.debugger import DebuggerTool
from console.studio.tools.replay import ReplayTool

_LAST_FRAME_SECONDS = 0.5


def play(opening: Opening, new_emulator: NewEmulator, replay: Replay, outputs: Outputs) -> None:
    """Play until the window closes. `options.cart` may be a folder, for the shelf."""
    options, notices = outputs.options, opening.notices

    def new_game(cart: Path) -> Game:
        script = replay if options.input and cart == options.cart else None
        asked = GameOptions(script, options.frames, options.watch, options.hot)
        game = Game(options.open_cart(cart), new_emulator, asked, notices)
        debugger = game.attach(DebuggerTool(game))
        game.attach(ReplayTool(game))
        for new_tool in options.tools:
            game.attach(new_tool(game))
        if options.overlay:
            debugger.overlay.open(options.overlay)
        return game

    first = None if options.shelf else new_game(options.cart)
    window = opening.window()
    from console.desktop.loop import Loop  # which fails where there is no OpenGL

    with contextlib.closing(window), signals_polled() as poll_signals:
        speaker = Speaker(notices.warn)
        studio = Studio(window, notices, speaker, opening.settings, new_game)
        try:
            if first is None:
                studio.menus.open_shelf(options.cart if options.cart.is_dir() else None)
            else:
                studio.insert(first)
            Loop(window, studio, poll_signals).run()
            if studio.game:
                studio.game.finish_frame(time.perf_counter() + _LAST_FRAME_SECONDS)
        finally:
            studio.close()
            _leave_outputs(studio, speaker, outputs)


def _leave_outputs(studio: Studio, speaker: Speaker, outputs: Outputs) -> None:
    outputs.extra_stats.update(
        underruns=speaker.underruns,
        latency_ms=round(1000 * speaker.latency),
        late_ticks=studio.pacer.late,
        dropped_ticks=studio.pacer.dropped,
    )
    if studio.game and studio.game.panel:
        outputs.picture = studio.game.panel.screenshot
