"""The pyglet window: it passes events to a `App`, and shows what the app has to show."""

import contextlib
import sys
import time
import warnings
from pathlib import Path
from typing import Any

import pyglet
from pyglet.display.base import Screen
from pyglet.window import key as symbols
from pyglet.window import mouse

from console.desktop import hud, layout, scene
from console.desktop.app import PANEL, App
from console.desktop.input import keys
from console.desktop.input.keys import Key
from console.desktop.layout import Size
from console.desktop.shell.painter import Painter

_CLICKS = {mouse.LEFT: 1, mouse.RIGHT: 2, mouse.MIDDLE: 4}
_ALIASES = {"return": "enter", "quoteleft": "grave", "loption": "lalt", "roption": "ralt"}


def _name(symbol: int) -> str:
    name = symbols.symbol_string(symbol).lower().lstrip("_")
    return _ALIASES.get(name, name)


class _X11Text(str):
    """pyglet hands other programs len(text) bytes of its UTF-8, which would cut off glyphs."""

    def __len__(self) -> int:
        return len(self.encode())


class Window(pyglet.window.Window):  # type: ignore[misc]  # pyglet picks the class at run time
    app: App

    def __init__(self, title: str, scale: int | None) -> None:
        self._labels: dict[str, str] = {}  # on X11, the letter that the layout puts at a place
        self._shown: list[scene.Layer] = []
        self._narrow: Size | None = None  # the size to go back to when the overlay closes
        self._hides_pointer = self._is_minimised = self._is_stale = False
        size = layout.first_size(_size_of(pyglet.display.get_display().get_default_screen()), scale)
        super().__init__(*size, title, resizable=True, visible=False, file_drops=True)
        self.set_minimum_size(layout.SIDE, layout.SIDE)
        self.set_icon(*map(_icon, (1, 2, 4, 8)))
        self._painter = Painter()

    def run(self, app: App) -> None:
        """Until the app says that it is over."""
        self.app = app
        self._make_room()
        self.set_visible()
        self._show(scene.compose(app))  # X11 sends no keys before this, and loading takes a while
        self._watch_pads()
        pyglet.clock.schedule_once(self._first_turn, 0)
        pyglet.app.run(None)

    def toggle_full_screen(self) -> None:
        self.on_deactivate()  # the keys will go up in a window that is no more
        self.set_fullscreen(not self.fullscreen)
        self.set_icon(*map(_icon, (1, 2, 4, 8)))
        self.on_expose()

    def get_clipboard_text(self) -> str:
        try:
            return str(super().get_clipboard_text())
        except UnicodeDecodeError:
            return ""

    def _first_turn(self, _: float) -> None:
        self.app.pacer.forgive(time.monotonic())
        self._turn(0)

    def _turn(self, _: float) -> None:
        self.app.run_due_ticks()
        if self.app.is_over:
            pyglet.app.exit()
            return
        self._make_room()
        self._obey_cart()
        if not self._is_minimised:
            self._show(scene.compose(self.app))
        pyglet.clock.get_default().update_time()  # or the wait would count from the turn's start
        pyglet.clock.schedule_once(self._turn, self.app.pacer.wait(time.monotonic()))

    def _show(self, layers: list[scene.Layer]) -> None:
        if self._is_stale or not scene.is_same(layers, self._shown):
            self._shown = [layer._replace(pixels=layer.pixels.copy()) for layer in layers]
            self._is_stale = False
            self.draw(0)

    def _make_room(self) -> None:
        """The window widens for the overlay, and narrows again."""
        if self.fullscreen or (self.app.game.panel is None) == (self._narrow is None):
            return
        if self._narrow is None:
            self._narrow = self.get_framebuffer_size()
            self._widen(self._narrow)
        else:
            self.set_size(*self._narrow)
            self._narrow = None

    def _widen(self, narrow: Size) -> None:
        """It also moves left, if the overlay would be off the edge of its screen."""
        x, y = self.get_location()
        under = (each for each in self.display.get_screens() if 0 <= x - each.x < each.width)
        screen = next(under, self.screen)
        width, height = layout.widened(narrow, PANEL, _size_of(screen))
        self.set_size(width, height)
        last_x = screen.x + max(screen.width - int(width / _density(screen)), 0)
        if x > last_x:
            self.set_location(last_x, y)

    def _obey_cart(self) -> None:
        game, pointer = self.app.game, self.app.pointer
        if game.title != self.caption:
            self.set_caption(game.title)
        if (copied := game.take_copied()) is not None:
            self.set_clipboard_text(_X11Text(copied) if sys.platform == "linux" else copied)
        self.set_exclusive_mouse(pointer.is_locked)
        if pointer.is_hidden != self._hides_pointer:
            self._hides_pointer = pointer.is_hidden
            self.set_mouse_visible(not self._hides_pointer)

    def _watch_pads(self) -> None:
        warnings.filterwarnings("ignore", module=r"pyglet\.input")  # of pads that it must guess at
        with contextlib.suppress(OSError):  # a machine with no input devices at all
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

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.app.release(_name(symbol))

    def on_text(self, text: str) -> None:
        self.app.text(text)

    def on_deactivate(self) -> None:
        getattr(self, "pressed_keys", set()).clear()  # or X11's next press would pass for a repeat
        self.app.release_all()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.app.pointer.move(*self._from_top(x, y), dx, -dy)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.on_mouse_motion(x, y, 0, 0)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in _CLICKS:
            self.app.pointer.press(*self._from_top(x, y), _CLICKS[button])

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in _CLICKS:
            self.app.pointer.release(_CLICKS[button])

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.app.pointer.scroll(*self._from_top(x, y), scroll_y)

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


def _density(screen: Screen) -> float:
    """Pixels to each unit of a screen's size: macOS counts in points."""
    return screen.get_scale() if sys.platform == "darwin" else 1


def _size_of(screen: Screen) -> Size:
    return int(screen.width * _density(screen)), int(screen.height * _density(screen))


def _icon(scale: int) -> pyglet.image.ImageData:
    pixels = hud.icon(scale)[::-1]
    return pyglet.image.ImageData(len(pixels), len(pixels), "RGB", pixels.tobytes())
