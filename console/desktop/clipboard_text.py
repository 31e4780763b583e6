"""Text that pyglet can copy to the clipboard without cutting off its end."""

import sys


class ClipboardText(str):
    """A string whose `len` counts the units in which the system stores it.

    pyglet 2.1.19 copies len(text) units: bytes on X11 (window/xlib/__init__.py:1694), and 16-bit
    words on Windows (window/win32/__init__.py:762). A glyph may take more than one of either.
    """

    def __len__(self) -> int:
        if sys.platform == "win32":
            return len(self.encode("utf-16-le")) // 2
        return len(self.encode()) if sys.platform == "linux" else super().__len__()
