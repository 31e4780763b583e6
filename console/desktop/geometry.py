"""The window's size and place. Sizes are in pixels here, although macOS counts in points."""

from typing import Any

import pyglet
from pyglet.display.base import Screen

from console.desktop.macos import IS_MACOS
from console.errors import print_warning
from console.studio import layout
from console.studio.layout import SIDE, Size
from console.studio.settings import LARGEST_WINDOW, Settings


def first_screen(settings: Settings) -> Screen:
    display, number = pyglet.display.get_display(), settings.overrides.display
    if number is not None and number < len(screens := display.get_screens()):
        return screens[number]
    if number is not None:
        print_warning(f"-display {number}: there is no such display, so the usual one is used")
    return display.get_default_screen()


def first_size(settings: Settings, screen: Screen) -> Size:
    """The size to open the window at, in pyglet's units."""
    asked, room, kept = settings.overrides, _size_of(screen), settings.numbers("window")
    width, height = layout.first_size(room, asked.scale)
    if kept and not asked.scale:
        width, height = map(min, kept, room)
    return _in_units((asked.width or width, asked.height or height), screen)


class Geometry:
    """Resizes and moves the window, and remembers the size that the player gives it."""

    def __init__(self, window: Any, settings: Settings) -> None:
        self._window = window
        self._settings = settings
        self._narrow: Size | None = None  # the size to go back to when the panel closes
        self._size: Size = window.get_framebuffer_size()  # the last with no panel or full screen
        self._wide = self._size  # the last with a panel
        self._before_full_screen = self._size
        asked = settings.overrides
        self._uses_kept_size = not (asked.scale or asked.width or asked.height)
        if asked.display is not None:
            window.set_location(window.screen.x + SIDE // 2, window.screen.y + SIDE // 2)

    def must_change(self, has_panel: bool) -> bool:
        return not self._window.fullscreen and has_panel == (self._narrow is None)

    def make_room(self, has_panel: bool) -> None:
        """Widen the window for a panel that has opened, or narrow it for one that has closed."""
        if self.must_change(has_panel) and has_panel:
            self._narrow = self._window.get_framebuffer_size()
            self._widen(self._window.get_framebuffer_size())
        elif self.must_change(has_panel) and self._narrow:
            self._resize(self._narrow)
            self._narrow = None

    def remember(self) -> None:
        """Save the size that the player gives the window: one with a panel, and one without."""
        size = self._window.get_framebuffer_size()
        if self._window.fullscreen or size == (self._wide if self._narrow else self._size):
            return
        if self._narrow:
            self._wide, self._uses_kept_size = size, True
        else:
            self._size = size
        sides = (max(SIDE, min(side, LARGEST_WINDOW)) for side in size)
        self._settings.set_numbers("panel_window" if self._narrow else "window", *sides)

    def zoom(self, steps: int) -> None:
        scale = max(min(self._narrow or self._size) // SIDE + steps, 2)
        size = layout.first_size(_size_of(self._screen()), scale)
        self._narrow, self._uses_kept_size = None, False
        self._resize(size)

    def toggle_full_screen(self) -> None:
        window = self._window
        if window.fullscreen:
            width, height = _in_units(self._before_full_screen, window.screen)
            window.set_fullscreen(False, width=width, height=height)
        else:
            self._before_full_screen = window.get_framebuffer_size()
            window.set_fullscreen(True, screen=self._screen())

    def _widen(self, narrow: Size) -> None:
        """Resize for a panel, and move left if the panel would be off the edge of the screen."""
        (x, y), screen = self._window.get_location(), self._screen()
        room, kept = _size_of(screen), self._settings.numbers("panel_window")
        size = layout.widened(narrow, room)
        if kept and self._uses_kept_size:
            size = min(kept[0], room[0]), min(kept[1], room[1])
        self._resize(size)
        self._wide = self._window.get_framebuffer_size()
        last_x = screen.x + max(screen.width - _in_units(size, screen)[0], 0)
        if x > last_x:
            self._window.set_location(last_x, y)

    def _resize(self, size: Size) -> None:
        self._window.set_size(*_in_units(size, self._screen()))

    def _screen(self) -> Screen:
        x, screens = self._window.get_location()[0], self._window.display.get_screens()
        under: list[Screen] = [each for each in screens if 0 <= x - each.x < each.width]
        usual: Screen = self._window.screen
        return usual if len(screens) == 1 or not under else under[0]


def _density(screen: Screen) -> float:
    return screen.get_scale() if IS_MACOS else 1


def _size_of(screen: Screen) -> Size:
    return int(screen.width * _density(screen)), int(screen.height * _density(screen))


def _in_units(size: Size, screen: Screen) -> Size:
    return int(size[0] / _density(screen)), int(size[1] / _density(screen))
