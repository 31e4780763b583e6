"""The tool behind "replay to here", which settles changes that a hot reload cannot apply."""

import time
from typing import TYPE_CHECKING

from console.errors import Gate8Error, print_error
from console.launch.catch_up import CatchUp, is_recorded
from console.machine.panels import write
from console.studio.actions import Action
from console.studio.game import Game
from console.studio.input.keys import Key
from console.studio.tool import Tool

if TYPE_CHECKING:
    from console.hardware.video.display import Picture

_SLICE = 0.03  # seconds of replay, between two turns of the window
_BLACK, _DARK_GREY, _WHITE, _GREEN = 0, 5, 7, 11


class ReplayTool(Tool):
    """Restarts the cart with its new code, and plays the recorded input up to the present frame.

    The old game waits meanwhile, and goes on if the replay is cancelled or fails.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._run: CatchUp | None = None
        self._was_paused = False
        self._last_live = 0  # the last frame before the cart ended

    @property
    def is_running(self) -> bool:
        return self._run is not None

    def perform(self, action: Action) -> bool:
        if self._run and action in (Action.REPLAY, Action.OPTIONS):
            self._cancel()
            return True
        if action is Action.REPLAY:
            self._start()
        return action is Action.REPLAY

    def key(self, key: Key) -> bool:
        if is_taken := self._run is not None and key.name == "escape":
            self._cancel()
        return is_taken

    def keys(self) -> dict[str, str]:
        return {"Esc": "cancel the replay"} if self._run else {}

    def picture(self) -> "Picture | None":
        if self._run is None:
            return None
        pixels, frames, goal = (
            self._run.emulator.picture.copy(),
            self._run.emulator.frames,
            self._run.goal,
        )
        pixels[:13], pixels[9:11, 2:126] = _BLACK, _DARK_GREY
        pixels[9:11, 2 : 2 + 124 * frames // max(goal, 1)] = _GREEN
        write(pixels, b"replay %d%%  esc cancels" % (100 * frames // max(goal, 1)), 2, 2, _WHITE)
        return pixels

    def before_tick(self) -> None:
        if self._run:
            self._game.timeline.paused = True

    def after_tick(self, sound: bytes) -> bytes:
        emulator = self._game.emulator
        if not emulator.ended:  # frames are counted after an error too
            self._last_live = emulator.frames
        return sound

    def poll(self) -> None:
        if run := self._run:
            run.run(time.perf_counter() + _SLICE)
            if run.is_done:
                self._finish(run)

    def restarted(self) -> None:
        self._run, self._last_live = None, self._game.emulator.frames

    def _start(self) -> None:
        game, emulator = self._game, self._game.emulator
        if not is_recorded(emulator):
            game.notices.warn("no replay: this game began from a state of another run")
            return
        goal = self._last_live + 1 if emulator.ended else emulator.frames
        try:
            cart = game.source(emulator.cart.path)
            emulator.check_compiles(cart)
        except Gate8Error as error:
            self._report("not replayed", error)
            return
        self._run, self._was_paused = CatchUp(emulator, cart, goal), game.timeline.paused

    def _cancel(self) -> None:
        self._run, self._game.timeline.paused = None, self._was_paused
        self._game.notices.tell("replay cancelled")

    def _finish(self, run: CatchUp) -> None:
        game, self._run = self._game, None
        if run.emulator.error:
            self._report(f"the replay failed in frame {run.emulator.frames}", run.emulator.error)
        else:
            game.notices.clear()  # a warning that asked for this replay would look like its failure
            if game.restart(run.cart, quietly=True, prepare=run.hand_over):
                game.notices.tell(f"replayed {run.emulator.frames} frames")
        game.timeline.paused = self._was_paused

    def _report(self, what: str, error: Gate8Error) -> None:
        print_error(error)
        self._game.notices.pin(f"{what}: {str(error).splitlines()[0]}")
