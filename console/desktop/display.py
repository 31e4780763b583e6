"""Opening the window. pyglet needs its options before its window module is imported."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from console.desktop import macos, x11
from console.errors import Gate8Error
from console.studio.settings import Settings

if TYPE_CHECKING:
    from console.desktop.window import Window


def open_window(settings: Settings, advice: str, meanwhile: Callable[[], object]) -> "Window":
    """Open the window, without showing it yet. `advice` ends the message if that fails.

    `meanwhile` is called as the driver starts to load, which leaves the interpreter idle.
    """
    import pyglet

    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    # With "real", a full screen on macOS would keep the size of the window.
    pyglet.options.dpi_scaling = "scaled" if macos.IS_MACOS else "real"
    if x11.IS_X11:
        x11.name_libraries()
    try:
        with macos.signals_kept():
            from console.desktop.window import Window

            meanwhile()
            return Window(settings)
    except Exception as error:  # a missing library, display or driver: each has its own class
        raise Gate8Error(f"{_cause(error)}, so no window; {advice}") from None


def _cause(error: Exception) -> str:
    """The classes go by name, since importing them may be the very thing that failed."""
    kind = type(error)
    if kind.__name__ == "NoSuchDisplayException":
        return "no display"
    lacks_library = kind is ImportError and re.search(r"\b(open)?gl\b", str(error), re.IGNORECASE)
    is_of_opengl = f"{kind.__module__}.".startswith("pyglet.gl.")
    if lacks_library or is_of_opengl or kind.__name__ == "NoSuchConfigException":
        return f"no OpenGL 3.3 ({error})"
    return f"{kind.__name__}: {error}"
