"""Starting and stopping programs, the pause menu, and commands to the host."""

import re
from typing import Final

from mypy_extensions import i64

from console.api.call import Call, builtin
from console.api.help import describe
from console.api.maths import stir
from console.api.services import MENU_SLOTS, Breadcrumb, MenuItem
from console.hardware import costs
from console.lua.faults import LuaError
from console.lua.values import HANDLE, NIL, THREAD, kind_of
from console.lua.vm.native import SWITCHED
from console.lua.vm.objects import NORMAL

LONGEST_LABEL: Final = 16
LONGEST_PARAM: Final = 1024
MOST_BREADCRUMBS: Final = 32
_BBS_ID: Final = re.compile(rb"#[\w.-]*")


describe("system", """
    run([param])

    Starts the cart again from the beginning. The cart can read param with stat(6).

    function _update()
     if (btnp(❎)) run()
    end
""")  # fmt: skip


@builtin("run")
def run(call: Call) -> None:
    if call.given(0):
        call.session.param = call.shown(0)[:LONGEST_PARAM]
    call.services.restart()


describe("system", """
    load(cart, [breadcrumb], [param])

    Runs another cart, or a .lua file, in place of this one. It returns false if there is no such
    cart. breadcrumb labels a pause menu item that comes back here, and the other cart reads param
    with stat(6). At the prompt it opens the cart without running it.

    function _update()
     if btnp(❎) then
      load("part2.p8","back","hp=3")
     end
    end
""")  # fmt: skip


@builtin("load", cost=costs.FILE)
def load(call: Call) -> None:
    """It returns only if the cart cannot be had."""
    services, session = call.services, call.session
    name, here = call.text(0) or b"", services.host.name_of(services.cart.path)
    if name.startswith(b"#") and not _BBS_ID.fullmatch(name):  # the changelog of 0.2.4
        raise LuaError("load: illegal characters in the cart's id")
    if not services.load(name):
        call.give_flag(False)
        call.give_text(b"could not load")
        return
    session.param = (call.text(2) or b"")[:LONGEST_PARAM]
    if label := call.text(1):
        session.breadcrumbs.append(Breadcrumb(label[:LONGEST_LABEL], here))
        del session.breadcrumbs[:-MOST_BREADCRUMBS]


describe("system", """
    stop([message])

    Stops the cart, and shows a message if there is one. Under gate8 edit it stops at the prompt,
    where resume goes on.

    lives=0
    if (lives==0) stop("game over")
""")  # fmt: skip


@builtin("stop")
def stop(call: Call) -> None:
    if not call.defer_to_tostring():
        call.services.stop(call.shown(0))


describe("system", """
    reset()

    Resets the palettes, camera, clip, fill pattern and the other registers from 0x5f00 to 0x5f7f.
    It does not restart the cart; run does.

    camera(40,40)
    reset()
    print(peek2(0x5f28)) --> 0
""")  # fmt: skip


@builtin("reset")
def reset(call: Call) -> None:
    if call.moment_at != call.clock.frames:
        call.moment, call.moment_at = call.services.moment(), call.clock.frames
    call.memory.reset_registers()
    call.video.reset()
    stir(call.memory, call.moment)


describe("input", """
    menuitem(index, [label], [f])

    Adds an item to the pause menu, in place 1 to 5, or removes it if there is no label. The
    function is called with the buttons that chose it. If it returns true, the menu stays open.

    menuitem(1,"mute",function()
     music(-1)
    end)
""")  # fmt: skip


@builtin("menuitem")
def menu_item(call: Call) -> None:
    """A label alone renames an item. Inside a callback, a nil index means its own item."""
    session, index, has_label = call.session, call.integer(0), call.given(1)
    slot, ignored, callback = index & 0xFF, index >> 8 & 0xFF, call.value(2)
    if not call.given(0) and (own := session.menu.slots[session.chosen_item]) is not None:
        slot, ignored = i64(session.chosen_item), own.ignored
    if not 1 <= slot <= MENU_SLOTS:
        return
    if callback != NIL or not has_label:
        call.heap.put(call.heap.table(call.vm.registry), slot << 16, callback)
    if has_label:
        label, old = call.shown(1), session.menu.slots[slot]
        if len(label) > LONGEST_LABEL:
            label = label[:LONGEST_LABEL]
        if old is None or old.ignored != ignored or (old.label is not label and old.label != label):
            session.menu.slots[slot] = MenuItem(label, ignored)
    else:
        session.menu.slots[slot] = None


@builtin("_end_callback", hidden=True)
def end_callback(call: Call) -> None:
    """Takes whether the menu stays open, its row, and the thread to go back to."""
    if not _may_go_back_to(call, call.value(2)):  # a state brings its own BIOS
        raise LuaError("no program is waiting for this callback")
    call.session.chosen_item = 0
    if call.flag(0):
        call.services.reopen_menu(call.integer(1) & 7)
    call.sequel = SWITCHED
    call.vm.switch_to(call.value(2))


def _may_go_back_to(call: Call, thread: int) -> bool:
    """Whether a thread waits between two instructions, and not for a coroutine's results."""
    heap = call.heap
    if kind_of(thread) != THREAD or call.vm.thread.resumer != NIL:
        return False
    resumers = {each.resumer & HANDLE for each in heap.live_threads() if each.resumer != NIL}
    return heap.threads[thread & HANDLE].status == NORMAL and thread & HANDLE not in resumers


describe("system", """
    extcmd(command, [a], [b])

    Asks the console for something, by name.
      "pause", "reset", "go_back", "shutdown": open the menu, restart, return to the last cart,
    quit.
      "screen": save a screenshot, at scale a.
      "label": take the screen as the cart's label.
      "rec", "video": mark the start of a GIF, and save it at scale a. After "rec_frames" it has
    one picture for each flip.
      "audio_rec", "audio_end": record a WAV.
      "set_filename", "set_title": name those files, or the window.

    extcmd("set_title","my game")
""")  # fmt: skip


@builtin("extcmd", cost=costs.STAT)
def command(call: Call) -> None:
    call.services.command(call.shown(0), call.text(1) or b"", call.integer(1), call.integer(2))
