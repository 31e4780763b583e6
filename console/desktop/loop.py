"""The window's turns: run the ticks that are due, show the result, and sleep until the next."""

import importlib
import sys
import threading
import time
from collections.abc import Callable

import pyglet

from console.desktop import macos
from console.desktop.window import Window
from console.studio import hud, scene
from console.studio.studio import Studio

_SETTLING_SECONDS = 0.1
_LONGEST_WAIT = 0.001  # after each call of OpenGL, while another thread encodes a GIF


class Loop:
    """Drives a studio from pyglet's event loop. `before_turn` is called as each turn begins."""

    def __init__(self, window: Window, studio: Studio, before_turn: Callable[[], None]) -> None:
        self._before_turn = before_turn
        self._window = window
        self._studio = window.studio = studio
        self._failure: BaseException | None = None

    def run(self) -> None:
        """Show the window, and run until the studio says that it is over."""
        window, studio = self._window, self._studio
        sys.setswitchinterval(_LONGEST_WAIT)
        window.set_caption(studio.title)
        window.geometry.make_room(studio.has_panel)
        window.set_visible()
        if studio.settings.full_screen:
            window.geometry.toggle_full_screen()
        window.show([])  # X11 sends no keys before this, and loading takes a while
        pyglet.clock.schedule_once(self._first_turn, 0)
        if macos.IS_MACOS:
            macos.quit_by_closing()
            with macos.signals_deferred(lambda: setattr(studio, "is_over", True)):
                pyglet.app.run(macos.POLL)
        else:
            pyglet.app.run(None)
        if self._failure:
            raise self._failure

    def _first_turn(self, _: float) -> None:
        self._studio.pacer.forgive(time.perf_counter())
        self._turn(0)
        pyglet.clock.schedule_once(self._settle_in, _SETTLING_SECONDS)

    def _settle_in(self, _: float) -> None:
        """Do what the first frames can do without: icons, pads, and importing the debugger."""
        self._studio.run_ahead()
        if self._studio.visible_game and not self._studio.notices.current():
            self._studio.notices.tell("F1 shows the keys")
        self._window.keep_icons([hud.icon(scale) for scale in (1, 2, 4, 8)])
        self._watch_pads()
        overlay = ["console.overlay.debugger.panel"]
        threading.Thread(target=importlib.import_module, args=overlay).start()

    def _turn(self, _: float) -> None:
        try:
            self._before_turn()
            self._play_and_show()
        except BaseException as error:  # or a callback from the system would swallow it
            self._failure = error
        if self._studio.is_over or self._failure:
            pyglet.app.exit()
            return
        pyglet.clock.get_default().update_time()  # or the wait would count from the turn's start
        pyglet.clock.schedule_once(self._turn, self._studio.pacer.wait(time.perf_counter()))

    def _play_and_show(self) -> None:
        window, studio = self._window, self._studio
        studio.run_due_ticks()
        if window.geometry.must_change(studio.has_panel):
            studio.run_ahead()
            window.geometry.make_room(studio.has_panel)
        window.geometry.remember()
        self._obey_cart()
        if window.is_minimised or studio.is_over:
            return
        if scene.is_same(layers := scene.compose(studio), window.shown):
            window.draw(0)
        else:
            window.show(layers)

    def _obey_cart(self) -> None:
        window, game = self._window, self._studio.visible_game
        if self._studio.title != window.caption:
            window.set_caption(self._studio.title)
        if game and (copied := game.take_copied()) is not None:
            window.copy(copied)
        is_playing = game is not None and not self._studio.help.is_open
        window.set_pointer(
            is_locked=is_playing and game is not None and game.locks_pointer,
            is_hidden=is_playing and self._studio.cart_input.hides_pointer,
            resizes=is_playing and self._studio.has_panel and self._studio.divider.is_lit,
        )

    def _watch_pads(self) -> None:
        from console.desktop import pad_search, pads, sdl_mappings

        studio, first = self._studio, self._studio.settings.overrides.first_pad
        found = pads.Pads(studio.notices.tell, studio.events.pad, studio.pad_names, first)
        file = studio.settings.path.with_name(sdl_mappings.FILE_NAME)
        found.mappings = pad_search.known_mappings(file, studio.notices.warn)
        self._pad_watcher = pad_search.watch_for_pads(found)
