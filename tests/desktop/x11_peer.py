"""Another X11 program, for the window to talk to. It is run as a script.

drag WINDOW URIS TYPE...   drop on the window, by XDND version 5, and print its XdndFinished
own silent|refusing|TEXT   own the clipboard, print "owned", and answer requests in that way
resources TEXT             set the root window's resources, as xrdb does
"""

import ctypes
import os
import sys

from pyglet.libs.x11 import xlib

XA_ATOM, XA_STRING = 4, 31

display = xlib.XOpenDisplay(None)
root = xlib.XDefaultRootWindow(display)
me = xlib.XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0)


def atom(name):
    return xlib.XInternAtom(display, name.encode(), False)


def set_property(window, name, kind, data, bits=8):
    items = ((ctypes.c_ubyte if bits == 8 else ctypes.c_ulong) * len(data))(*data)
    pointer = ctypes.cast(items, ctypes.POINTER(ctypes.c_ubyte))
    xlib.XChangeProperty(display, window, name, kind, bits, 0, pointer, len(data))


def send(window, name, *numbers):
    event = xlib.XEvent()
    message = event.xclient
    message.type, message.window, message.format = xlib.ClientMessage, window, 32
    message.message_type = atom(name)
    message.data.l[: len(numbers)] = numbers
    xlib.XSendEvent(display, window, False, 0, ctypes.byref(event))


def answer(request, data):
    """With no data, it is a refusal."""
    event = xlib.XEvent()
    reply = event.xselection
    reply.type, reply.requestor = xlib.SelectionNotify, request.requestor
    reply.selection, reply.target = request.selection, request.target
    if data is not None:
        reply.property = request.property
        set_property(request.requestor, request.property, request.target, data)
    xlib.XSendEvent(display, request.requestor, False, 0, ctypes.byref(event))


def events():
    while True:
        xlib.XNextEvent(display, ctypes.byref(event := xlib.XEvent()))
        yield event


def drag(window, uris, *types):
    window, offered = int(window), [atom(each) for each in types]
    xlib.XSetSelectionOwner(display, atom("XdndSelection"), me, 0)
    if len(offered) > 3:
        set_property(me, atom("XdndTypeList"), XA_ATOM, offered, 32)
    send(window, "XdndEnter", me, 5 << 24 | (len(offered) > 3), *offered[:3])
    send(window, "XdndPosition", me, 0, 50 << 16 | 50, 0, atom("XdndActionCopy"))
    for event in events():
        message = event.xclient
        if event.type == xlib.SelectionRequest:
            answer(event.xselectionrequest, os.fsencode(uris) or None)
        elif event.type == xlib.ClientMessage and message.message_type == atom("XdndStatus"):
            send(window, "XdndDrop", me, 0, 0)
        elif event.type == xlib.ClientMessage and message.message_type == atom("XdndFinished"):
            assert (message.window, message.data.l[0]) == (me, window)
            print("accepted" if message.data.l[1] & 1 else "refused")
            return


def own(text):
    xlib.XSetSelectionOwner(display, atom("CLIPBOARD"), me, 0)
    xlib.XSync(display, False)
    print("owned", flush=True)
    for event in events():
        if event.type == xlib.SelectionRequest and text != "silent":
            answer(event.xselectionrequest, None if text == "refusing" else text.encode())


def resources(text):
    set_property(root, atom("RESOURCE_MANAGER"), XA_STRING, text.encode())
    xlib.XSync(display, False)


if __name__ == "__main__":
    {"drag": drag, "own": own, "resources": resources}[sys.argv[1]](*sys.argv[2:])
