"""The pyglet window: it passes events to an `App`, and shows what the app has to show."""

import contextlib
import gc
import importlib
import sys
import threading
import time
import warnings
from pathlib import Path
from typing import Any

import pyglet
from pyglet.window import key as symbols
from pyglet.window import mouse

from console.desktop import hud, layout, scene
from console.desktop.app import App
from console.desktop.input import keys
from console.desktop.input.keys import Key
from console.desktop.input.sdl_mappings import FILE_NAME, read_mappings
from console.desktop.settings import Settings
from console.desktop.shell import frame, macos
from console.desktop.shell.painter import Painter

_SETTLING_SECONDS = 0.1
_CLICKS = {mouse.LEFT: 1, mouse.RIGHT: 2, mouse.MIDDLE: 4}
_ALIASES = {"return": "enter", "quoteleft": "grave", "loption": "lalt", "roption": "ralt"}
_ALIASES |= {"lcommand": "lwindows", "rcommand": "rwindows"}


def _name(symbol: int) -> str:
    name = symbols.symbol_string(symbol).lower().lstrip("_")
    return _ALIASES.get(name, name)


class _X11Text(str):
    """pyglet hands other programs len(text) bytes of its UTF-8, which would cut off glyphs."""

    def __len__(self) -> int:
        return len(self.encode())


class Window(pyglet.window.Window):  # type: ignore[misc]  # pyglet picks the class at run time
    app: App

    def __init__(self, settings: Settings) -> None:
        self._labels: dict[str, str] = {}  # on X11, the letter that the layout puts at a place
        self._shown: list[scene.Layer] = []
        self._hides_pointer = self._locks_pointer = self._is_minimised = self._is_stale = False
        self._failure: BaseException | None = None
        screen = frame.first_screen(settings)
        size = frame.first_size(settings, screen)
        super().__init__(
            *size, "GATE-8", resizable=True, visible=False, file_drops=True, screen=screen
        )
        self.set_minimum_size(layout.SIDE, layout.SIDE)
        self._painter = Painter()
        self._frame = frame.Frame(self, settings)

    def run(self, app: App) -> None:
        """Until the app says that it is over."""
        self.app = app
        self.set_caption(app.title)
        self._frame.make_room(app.panel_size)
        self.set_visible()
        if app.settings.full_screen:
            self._frame.toggle_full_screen()
        self._show(scene.compose(app))  # X11 sends no keys before this, and loading takes a while
        pyglet.clock.schedule_once(self._first_turn, 0)
        if macos.IS_MACOS:
            macos.quit_by_closing()
            with macos.signals_deferred(lambda: setattr(app, "is_over", True)):
                pyglet.app.run(macos.POLL)
        else:
            pyglet.app.run(None)
        if self._failure:
            raise self._failure

    def toggle_full_screen(self) -> None:
        self.on_deactivate()  # the keys will go up in a window that is no more
        self._frame.toggle_full_screen()
        self._set_icon()
        self.on_expose()

    def zoom(self, steps: int) -> None:
        self._frame.zoom(steps)

    def get_clipboard_text(self) -> str:
        try:
            return str(super().get_clipboard_text())
        except UnicodeDecodeError:
            return ""

    def draw(self, dt: float) -> None:
        if self._is_stale:
            self._is_stale = False
            super().draw(dt)

    def _first_turn(self, _: float) -> None:
        self.app.pacer.forgive(time.monotonic())
        self._turn(0)
        pyglet.clock.schedule_once(self._settle_in, _SETTLING_SECONDS)

    def _settle_in(self, _: float) -> None:
        """What the first frames can do without. The overlay must then open with no stall."""
        self._set_icon()
        self._watch_pads()
        threading.Thread(target=_import_overlay).start()

    def _turn(self, _: float) -> None:
        try:
            self._play_and_show()
        except BaseException as error:  # or a callback from the system would swallow it
            self._failure = error
        if self.app.is_over or self._failure:
            pyglet.app.exit()
            return
        pyglet.clock.get_default().update_time()  # or the wait would count from the turn's start
        pyglet.clock.schedule_once(self._turn, self.app.pacer.wait(time.monotonic()))

    def _play_and_show(self) -> None:
        app = self.app
        app.run_due_ticks()
        if self._frame.must_change(app.panel_size):
            app.run_ahead()
            self._frame.make_room(app.panel_size)
        self._frame.remember()
        self._obey_cart()
        if not (self._is_minimised or app.is_over):
            self._show(scene.compose(app))

    def _show(self, layers: list[scene.Layer]) -> None:
        if not scene.is_same(layers, self._shown):
            self._shown = [layer._replace(pixels=layer.pixels.copy()) for layer in layers]
            self._is_stale = True
        self.draw(0)

    def _obey_cart(self) -> None:
        play = self.app.playing
        if self.app.title != self.caption:
            self.set_caption(self.app.title)
        if play and (copied := play.game.take_copied()) is not None:
            self.set_clipboard_text(_X11Text(copied) if sys.platform == "linux" else copied)
        locks, hides = (play.pointer.is_locked, play.pointer.is_hidden) if play else (False, False)
        if locks != self._locks_pointer:  # on macOS each call loses a movement
            self._locks_pointer = locks
            self.set_exclusive_mouse(locks)
        if hides != self._hides_pointer:
            self._hides_pointer = hides
            self.set_mouse_visible(not hides)

    def _set_icon(self) -> None:
        """With alpha: pyglet would fill a missing channel from the red."""
        icons = (hud.icon(scale)[::-1] for scale in (1, 2, 4, 8))
        data = pyglet.image.ImageData
        self.set_icon(*(data(len(icon), len(icon), "RGBA", icon.tobytes()) for icon in icons))

    def _watch_pads(self) -> None:
        warnings.filterwarnings("ignore", module=r"pyglet\.input")  # of pads that it must guess at
        mappings = read_mappings(self.app.settings.path.with_name(FILE_NAME), self.app.notices.warn)
        with contextlib.suppress(OSError):  # a machine with no input devices at all
            from pyglet.input.controller import add_mappings_from_string

            add_mappings_from_string("\n".join(mappings))
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(self.app.pads)
            for controller in self._manager.get_controllers():
                self.app.pads.on_connect(controller)

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """X11 only. pyglet names a key by what it types, so Shift would leave Tab or 1 stuck down.
        This names it by its place instead."""
        text, symbol = super()._event_text_symbol(event)
        if symbol and (place := keys.X11_PLACES.get(event.xkey.keycode)):
            self._labels[place] = _name(symbol)
            symbol = getattr(symbols, f"_{place}" if place.isdigit() else place.upper())
        return text, symbol

    # pyglet's events.

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        place = _name(symbol)
        label = self._labels.get(place, place)
        key = Key(
            label if keys.is_letter(label) else place,
            place,
            ctrl=modifiers & (symbols.MOD_CTRL | symbols.MOD_COMMAND) != 0,
            alt=modifiers & symbols.MOD_ALT != 0,
            shift=modifiers & symbols.MOD_SHIFT != 0,
        )
        self.app.press(key)
        if modifiers & symbols.MOD_COMMAND:  # macOS tells of no release while Command is down
            self.app.release(place)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.app.release(_name(symbol))
        if macos.IS_MACOS and symbol in (symbols.LCOMMAND, symbols.RCOMMAND):
            self.app.release_all()

    def on_text(self, text: str) -> None:
        self.app.text(text)

    def on_deactivate(self) -> None:
        getattr(self, "pressed_keys", set()).clear()  # or X11's next press would pass for a repeat
        self.app.release_all()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.app.mouse.move(*self._from_top(x, y), dx, -dy)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.on_mouse_motion(x, y, 0, 0)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in _CLICKS:
            self.app.mouse.press(*self._from_top(x, y), _CLICKS[button])

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in _CLICKS and self.app.play:
            self.app.play.pointer.release(_CLICKS[button])

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        steps = -scroll_y if macos.IS_MACOS else scroll_y  # pyglet takes it for a pointer's move
        self.app.mouse.scroll(*self._from_top(x, y), steps)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths[:1]:
            self.app.drop(Path(path))

    def on_draw(self) -> None:
        self._painter.paint(self._shown, self.get_framebuffer_size())

    def on_expose(self) -> None:
        self._is_stale = True

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_hide(self) -> None:
        self._is_minimised = True

    def on_show(self) -> None:
        self._is_minimised = False

    def on_close(self) -> None:
        self.app.quit()

    def _from_top(self, x: int, y: int) -> tuple[int, int]:
        return x, self.get_framebuffer_size()[1] - 1 - y


def _import_overlay() -> None:
    importlib.import_module("console.overlay.debug_panel")
    gc.freeze()  # or each full collection would go through all that was imported
