"""What the window needs on X11 that pyglet does not do well."""

import ctypes
import sys
from importlib import import_module
from typing import Any

from console.studio.input.keys import numbered

IS_X11 = sys.platform == "linux"
_VERSIONS = {"GL": 1, "X11": 6, "Xext": 6, "Xinerama": 1, "Xrandr": 2, "Xrender": 1, "Xxf86vm": 1}
_LIBRARIES = {name: f"lib{name}.so.{version}" for name, version in _VERSIONS.items()}

# The keys whose symbols change with Shift and with the layout, by X11's key codes.
PLACES = {
    code: place
    for place, code in numbered(
        {
            10: "1 2 3 4 5 6 7 8 9 0 minus equal",
            23: "tab q w e r t y u i o p bracketleft bracketright",
            38: "a s d f g h j k l semicolon apostrophe grave lshift",
            51: "backslash z x c v b n m comma period slash rshift",
            64: "lalt",
        }
    ).items()
}


def name_libraries() -> None:
    """Tell pyglet the files of X11's libraries. It would run `ldconfig -p` for each."""
    loader = import_module("pyglet.lib").loader
    search = loader.find_library
    loader.find_library = lambda name: _LIBRARIES.get(name) or search(name)


def best_config(screen: Any) -> Any:
    """The driver's first OpenGL configuration, which is the one that pyglet would choose.

    pyglet reads out all the others too. With Mesa that is 4,000 calls, each of which waits for the
    thread that imports the machine.
    """
    names = "display.xlib", "gl.glx", "gl.glx_info", "gl.xlib"  # which only X11 can import
    canvases, glx, glx_info, configs = (import_module(f"pyglet.{name}") for name in names)
    canvas, display = canvases.XlibCanvas(screen.display, None), screen.display._display
    wanted = glx.GLX_DOUBLEBUFFER, True, glx.GLX_DEPTH_SIZE, 24, glx.GLX_X_RENDERABLE, True, 0
    request, count = (ctypes.c_int * len(wanted))(*wanted), ctypes.c_int()
    found = glx.glXChooseFBConfig(display, screen.display.x_screen, request, ctypes.byref(count))
    if not count.value:
        return None
    version = configs.XlibConfig(major_version=3, minor_version=3)
    return configs.XlibDisplayConfig(canvas, glx_info.GLXInfo(display), found[0], version)
