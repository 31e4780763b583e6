"""Globals that PICO-8 has and its manual leaves out. akd-io/pico8 and heogun/pico-c list them."""

from console.api import faults, loop, strings, system  # noqa: F401 (they declare what has an alias)
from console.api.call import BUILTINS, Call, builtin
from console.api.help import describe

describe("internal", """
    __flip()
    __type(value)
    __trace([coroutine], [message])
    _menuitem(index, [label], [f])

    The console's own names for flip, type, trace and menuitem. They still work after a cart has
    used the usual name for something else.

    type="bat"
    print(__type(type)) --> string
""")  # fmt: skip
for _alias in ("__flip", "__type", "__trace", "_menuitem"):
    BUILTINS[_alias] = BUILTINS[_alias.lstrip("_")]


describe("internal", """
    _map_display(n)

    Chooses which of several displays to draw on. There is one here, as stat(11) says, so this
    changes nothing.

    for n=0,stat(11)-1 do
     _map_display(n)
     cls(1)
    end
""")  # fmt: skip
describe("internal", """
    _startframe()
    _mark_cpu()
    _update_framerate()
    _set_mainloop_exists([n])
    _get_menu_item_selected([index])
    set_draw_slice([n])

    Steps of PICO-8's own game loop, which return nothing. GATE-8 times frames and runs the pause
    menu by itself, so they change nothing. The table _pausemenu exists too, and stays empty.

    _startframe()
    cls(1)
    _mark_cpu()
    flip()
""")  # fmt: skip


@builtin(
    "_map_display", "_startframe", "_mark_cpu", "_update_framerate", "_set_mainloop_exists",
    "_get_menu_item_selected", "set_draw_slice",
)  # fmt: skip
def without_effect(call: Call) -> None:
    """Captures of 0.2.7 show that they return nothing, and nothing else is known of most."""


describe("internal", """
    login()
    logout()
    install_games()
    scoresub(...)
    bbsreq(...)
    radio(...)

    These belong to PICO-8's online services and bundled carts. GATE-8 uses no network, so they do
    nothing.

    scoresub("best",120)
""")  # fmt: skip


@builtin("login", "logout", "install_games", "scoresub", "bbsreq", "radio")
def online_service(call: Call) -> None:
    """Version 0.2.6 has all of these. A capture of 0.2.7 lacks logout, bbsreq and radio."""
