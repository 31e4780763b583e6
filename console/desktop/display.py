"""Opening the window. pyglet needs its options before its window module is imported."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from console.desktop import macos
from console.errors import Gate8Error
from console.studio.settings import Settings

if TYPE_CHECKING:
    from console.desktop.window import Window


def open_window(settings: Settings, advice: str, meanwhile: Callable[[], object]) -> "Window":
    """It is not yet visible. `advice` ends the message if there can be no window.

    `meanwhile` is called as the driver starts to load, which leaves the interpreter idle.
    """
    import pyglet

    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    # With "real", a full screen on macOS would keep the size of the window.
    pyglet.options.dpi_scaling = "scaled" if macos.IS_MACOS else "real"
    try:
        with macos.signals_kept():
            from console.desktop.window import Window

            meanwhile()
            return Window(settings)
    except Exception as error:  # a missing library, display or driver: each has its own class
        cause = "no display" if "Display" in type(error).__name__ else f"no OpenGL 3.3 ({error})"
        raise Gate8Error(f"{cause}, so no window; {advice}") from None
