"""The pyglet window: it passes events to a `Studio`, and shows the layers that it is given.

It imports neither numpy nor the game, so that it can open while they load.
"""

import importlib
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyglet
from pyglet.window import key as symbols
from pyglet.window import mouse

from console.desktop import geometry, macos, x11
from console.desktop.clipboard_text import ClipboardText
from console.desktop.painter import Painter
from console.studio.actions import Action
from console.studio.input import handler, keys
from console.studio.input.keys import Key
from console.studio.layout import SIDE
from console.studio.settings import Settings

if TYPE_CHECKING:
    from console.studio.scene import Layer
    from console.studio.studio import Studio

_SystemWindow: Any = (
    importlib.import_module("console.desktop.x11_window").X11Window
    if x11.IS_X11
    else pyglet.window.Window
)
_CLICKS = {
    mouse.LEFT: handler.LEFT_BUTTON,
    mouse.RIGHT: handler.RIGHT_BUTTON,
    mouse.MIDDLE: handler.MIDDLE_BUTTON,
}
_ALIASES = {"return": "enter", "quoteleft": "grave", "loption": "lalt", "roption": "ralt"}
_ALIASES |= {"lcommand": "lwindows", "rcommand": "rwindows"}


def _name(symbol: int) -> str:
    name = symbols.symbol_string(symbol).lower().lstrip("_")
    return _ALIASES.get(name, name)


class Window(_SystemWindow):  # type: ignore[misc]  # the class is picked at run time
    """The one window. `studio` is set before the first event is dispatched."""

    studio: "Studio"

    def __init__(self, settings: Settings) -> None:
        self.shown: list[Layer] = []
        self.is_minimised = False
        self._labels: dict[str, str] = {}  # on X11, the letter that the layout puts at a place
        self._icons: list[list[bytes]] = []
        self._hides_pointer = self._locks_pointer = self._resizes = self._is_stale = False
        screen = geometry.first_screen(settings)
        size = geometry.first_size(settings, screen)
        super().__init__(
            *size,
            "GATE-8",
            resizable=True,
            visible=False,
            file_drops=True,
            screen=screen,
            config=x11.best_config(screen) if x11.IS_X11 else None,
        )
        self.set_minimum_size(SIDE, SIDE)
        self.geometry = geometry.Geometry(self, settings)
        self._painter = Painter()
        self._painter.warm_up()

    # The painter only copies pixels, so pyglet need not compile its default shaders.
    projection = None

    def _create_projection(self) -> None:
        self._viewport = 0, 0, *self.get_framebuffer_size()

    def show(self, layers: "list[Layer]") -> None:
        self.shown, self._is_stale = layers, True
        self.draw(0)

    def draw(self, dt: float) -> None:
        if self._is_stale:
            self._is_stale = False
            super().draw(dt)

    def toggle_full_screen(self) -> None:
        self.on_deactivate()  # the keys will go up in a window that is no more
        self.geometry.toggle_full_screen()
        self.keep_icons(self._icons)
        self.on_expose()

    def zoom(self, steps: int) -> None:
        self.geometry.zoom(steps)

    def get_clipboard_text(self) -> str:
        try:
            return str(super().get_clipboard_text())
        except TimeoutError:
            self.studio.notices.warn("nothing pasted: the program that copied does not answer")
            return ""

    def copy(self, text: str) -> None:
        self.set_clipboard_text(ClipboardText(text))

    def set_pointer(self, is_locked: bool, is_hidden: bool, resizes: bool) -> None:
        """`resizes` shows the pointer as a double arrow."""
        if resizes != self._resizes:
            shape = self.CURSOR_SIZE_LEFT_RIGHT if resizes else self.CURSOR_DEFAULT
            self.set_mouse_cursor(self.get_system_mouse_cursor(shape))
        if is_locked != self._locks_pointer:  # on macOS each call loses a movement
            self.set_exclusive_mouse(is_locked)
        if is_hidden != self._hides_pointer:
            self.set_mouse_visible(not is_hidden)
        self._locks_pointer, self._hides_pointer, self._resizes = is_locked, is_hidden, resizes

    def keep_icons(self, icons: list[list[bytes]]) -> None:
        """Set the window's icons: rows of RGBA, or pyglet would fill the alpha from the red."""
        self._icons, image = icons, pyglet.image.ImageData
        if icons:
            self.set_icon(*(image(len(it), len(it), "RGBA", b"".join(it[::-1])) for it in icons))

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """X11 only. pyglet names a key by what it types, so Shift would leave Tab or 1 stuck down.
        This names it by its place instead."""
        text, symbol = super()._event_text_symbol(event)
        if symbol and (place := x11.PLACES.get(event.xkey.keycode)):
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
        self.studio.events.press(key)
        if modifiers & symbols.MOD_COMMAND:  # macOS tells of no release while Command is down
            self.studio.events.release(place)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.studio.events.release(_name(symbol))
        if macos.IS_MACOS and symbol in (symbols.LCOMMAND, symbols.RCOMMAND):
            self.studio.events.release_all()

    def on_text(self, text: str) -> None:
        self.studio.events.text(text)

    def on_deactivate(self) -> None:
        getattr(self, "pressed_keys", set()).clear()  # or X11's next press would pass for a repeat
        self.studio.events.release_all()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.studio.events.mouse_move(*self._from_top(x, y), dx, -dy)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.on_mouse_motion(x, y, 0, 0)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in _CLICKS:
            self.studio.events.mouse_press(*self._from_top(x, y), _CLICKS[button])

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in _CLICKS:
            self.studio.events.mouse_release(_CLICKS[button])

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        steps = -scroll_y if macos.IS_MACOS else scroll_y  # pyglet takes it for a pointer's move
        self.studio.events.scroll(*self._from_top(x, y), steps)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths[:1]:
            self.studio.events.drop(Path(path))

    def on_draw(self) -> None:
        self._painter.paint(self.shown, self.get_framebuffer_size())

    def on_expose(self) -> None:
        self._is_stale = True

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_hide(self) -> None:
        self.is_minimised = True

    def on_show(self) -> None:
        self.is_minimised = False

    def on_close(self) -> None:
        self.studio.perform(Action.QUIT)

    def _from_top(self, x: int, y: int) -> tuple[int, int]:
        return x, self.get_framebuffer_size()[1] - 1 - y
