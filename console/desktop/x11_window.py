"""pyglet's X11 window, with its faults mended. Line numbers are those of pyglet 2.1.19.

Only Linux can import this module.
"""

import ctypes
import os
import re
import select
import time
from typing import Any
from urllib.parse import unquote_to_bytes

from pyglet.display.xlib import XlibScreen
from pyglet.libs.x11 import xlib
from pyglet.window.xlib import XlibEventHandler, XlibWindow

_CLIPBOARD_SECONDS = 1.0
_HOST = re.compile(rb"^file:(//[^/]*)?")
_MORE_THAN_THREE_TYPES = 1  # a flag of XdndEnter

# display/xlib.py:246 takes int() of Xft.dpi, which fails on "96.0". We count real pixels, and so
# have no use for the figure.
XlibScreen.get_dpi = lambda self: 96  # type: ignore[method-assign]


class X11Window(XlibWindow):
    """Mends drag and drop, and reading the clipboard."""

    def get_clipboard_text(self) -> str:
        """Raises `TimeoutError` where window/xlib/__init__.py:897 would wait for ever."""
        if self._clipboard_str is not None:
            return self._clipboard_str
        display, clipboard, event = self._x_display, self._clipboard_atom, xlib.XEvent()
        xlib.XConvertSelection(
            display, clipboard, self._utf8_atom, clipboard, self._window, xlib.CurrentTime
        )
        deadline, kind = time.perf_counter() + _CLIPBOARD_SECONDS, xlib.SelectionNotify
        while not xlib.XCheckTypedWindowEvent(display, self._window, kind, ctypes.byref(event)):
            if (left := deadline - time.perf_counter()) <= 0:
                raise TimeoutError
            select.select([xlib.XConnectionNumber(display)], [], [], left)
        return self._selected(event.xselection).decode(errors="replace")

    def _event_drag_enter(self, ev: xlib.XEvent) -> None:
        """Line 1439 raises if the types are in the event itself, as three or fewer are."""
        source, flags, *types = ev.xclient.data.l
        if flags & _MORE_THAN_THREE_TYPES:
            super()._event_drag_enter(ev)
        else:
            wanted = self._xdnd_atoms["text/uri-list"]
            self._xdnd_source, self._xdnd_version = source, flags >> 24
            self._xdnd_format = wanted if wanted in types else None

    def _event_drag_drop(self, ev: xlib.XEvent) -> None:
        """Line 1373 raises if what is dropped is not a file."""
        if self._xdnd_format:
            super()._event_drag_drop(ev)
        else:
            self._finish_drag(ev.xclient.data.l[0], is_accepted=False)

    @XlibEventHandler(xlib.SelectionNotify)
    def _event_selection_notification(self, ev: xlib.XEvent) -> None:
        """Line 1493 sends XdndFinished to the root window, so the source waits for it in vain."""
        if ev.xselection.selection == self._xdnd_atoms["XdndSelection"] and self._xdnd_format:
            paths = _local_paths(self._selected(ev.xselection))
            self._finish_drag(self._xdnd_source, is_accepted=bool(paths))
            self.dispatch_event("on_file_drop", *self._xdnd_position, paths)

    def _selected(self, answer: Any) -> bytes:
        """The data that a selection's owner has handed over. It is empty if the owner refused."""
        if not answer.property:
            return b""
        data, size, _ = self.get_single_property(answer.requestor, answer.property, answer.target)
        found = ctypes.string_at(data, size) if data else b""
        xlib.XFree(data)
        return found

    def _finish_drag(self, source: int, is_accepted: bool) -> None:
        event, atoms = xlib.XEvent(), self._xdnd_atoms
        message = event.xclient
        message.type, message.message_type = xlib.ClientMessage, atoms["XdndFinished"]
        message.window, message.format = source, 32
        message.data.l[:3] = self._window, is_accepted, atoms["XdndActionCopy"] * is_accepted
        xlib.XSendEvent(self._x_display, source, False, xlib.NoEventMask, ctypes.byref(event))
        xlib.XFlush(self._x_display)


def _local_paths(uri_list: bytes) -> list[str]:
    """The files in a text/uri-list, without its comments and web addresses."""
    uris = [line for line in uri_list.rstrip(b"\0").splitlines() if line.startswith(b"file:")]
    paths = (unquote_to_bytes(_HOST.sub(b"", uri)) for uri in uris)
    return [os.fsdecode(path) for path in paths if b"\0" not in path]
