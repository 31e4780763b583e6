"""The window's turns: run the ticks that are due, show the result, and sleep until the next."""

import contextlib
import importlib
import sys
import threading
import time
import warnings
from collections.abc import Callable

import pyglet

from console.desktop import hud, scene
from console.desktop.app import App
from console.desktop.input.sdl_mappings import FILE_NAME, read_mappings
from console.desktop.shell import macos
from console.desktop.shell.window import Window

_SETTLING_SECONDS = 0.1
_LONGEST_WAIT = 0.001  # after each call of OpenGL, while another thread encodes a GIF


class Loop:
    def __init__(self, window: Window, app: App, before_turn: Callable[[], None]) -> None:
        self._before_turn = before_turn
        self._window = window
        self._app = window.app = app
        self._failure: BaseException | None = None

    def run(self) -> None:
        """Until the app says that it is over."""
        window, app = self._window, self._app
        sys.setswitchinterval(_LONGEST_WAIT)
        window.set_caption(app.title)
        window.frame.make_room(app.panel_size)
        window.set_visible()
        if app.settings.full_screen:
            window.frame.toggle_full_screen()
        window.show([])  # X11 sends no keys before this, and loading takes a while
        pyglet.clock.schedule_once(self._first_turn, 0)
        if macos.IS_MACOS:
            macos.quit_by_closing()
            with macos.signals_deferred(lambda: setattr(app, "is_over", True)):
                pyglet.app.run(macos.POLL)
        else:
            pyglet.app.run(None)
        if self._failure:
            raise self._failure

    def _first_turn(self, _: float) -> None:
        self._app.pacer.forgive(time.perf_counter())
        self._turn(0)
        pyglet.clock.schedule_once(self._settle_in, _SETTLING_SECONDS)

    def _settle_in(self, _: float) -> None:
        """What the first frames can do without. The overlay must then open with no stall."""
        self._app.run_ahead()
        if self._app.playing and not self._app.notices.current():
            self._app.notices.tell("F1 shows the keys, Esc the options")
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
        if self._app.is_over or self._failure:
            pyglet.app.exit()
            return
        pyglet.clock.get_default().update_time()  # or the wait would count from the turn's start
        pyglet.clock.schedule_once(self._turn, self._app.pacer.wait(time.perf_counter()))

    def _play_and_show(self) -> None:
        window, app = self._window, self._app
        app.run_due_ticks()
        if window.frame.must_change(app.panel_size):
            app.run_ahead()
            window.frame.make_room(app.panel_size)
        window.frame.remember()
        self._obey_cart()
        if window.is_minimised or app.is_over:
            return
        if scene.is_same(layers := scene.compose(app), window.shown):
            window.draw(0)
        else:
            window.show(layers)

    def _obey_cart(self) -> None:
        window, play = self._window, self._app.playing
        if self._app.title != window.caption:
            window.set_caption(self._app.title)
        if play and (copied := play.game.take_copied()) is not None:
            window.copy(copied)
        if play:
            window.set_pointer(play.pointer.is_locked, play.pointer.is_hidden)
        else:
            window.set_pointer(False, False)

    def _watch_pads(self) -> None:
        app = self._app
        warnings.filterwarnings("ignore", module=r"pyglet\.input")  # of pads that it must guess at
        mappings = read_mappings(app.settings.path.with_name(FILE_NAME), app.notices.warn)
        # A machine with no input devices at all; an XInput that lacks a function, as Wine 8's does.
        with contextlib.suppress(OSError, AttributeError):
            from pyglet.input.controller import add_mappings_from_string

            add_mappings_from_string("\n".join(mappings))
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(app.pads)
            for controller in self._manager.get_controllers():
                app.pads.on_connect(controller)
