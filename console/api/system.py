"""Starting and stopping programs, the pause menu, and commands to the host."""

from console.api.call import Call, builtin
from console.api.services import Breadcrumb, MenuItem
from console.hardware import costs
from console.lua.vm.native import SWITCHED

MENU_SLOTS = range(1, 6)
LONGEST_LABEL = 16
LONGEST_PARAM = 1024
MOST_BREADCRUMBS = 32


@builtin("run")
def run(call: Call) -> None:
    if call.given(0):
        call.services.session.param = call.shown(0)[:LONGEST_PARAM]
    call.services.restart()


@builtin("load", cost=costs.FILE)
def load(call: Call) -> None:
    """It returns only if the cart cannot be had."""
    services, session = call.services, call.services.session
    here = services.host.name_of(services.cart_path)
    if not services.load(call.text(0) or b""):
        call.give_flag(False)
        call.give_text(b"could not load")
        return
    session.param = (call.text(2) or b"")[:LONGEST_PARAM]
    if label := call.text(1):
        session.breadcrumbs.append(Breadcrumb(label[:LONGEST_LABEL], here))
        del session.breadcrumbs[:-MOST_BREADCRUMBS]


@builtin("stop")
def stop(call: Call) -> None:
    if not call.defer_to_tostring():
        call.services.stop(call.shown(0))


@builtin("reset")
def reset(call: Call) -> None:
    call.memory.reset_registers()
    call.video.reset()
    call.services.reseed()


@builtin("menuitem")
def menu_item(call: Call) -> None:
    """A label alone renames an item. Inside a callback, a nil index means its own item."""
    session = call.services.session
    slot, ignored = call.integer(0) & 0xFF, call.integer(0) >> 8 & 0xFF
    if not call.given(0) and session.chosen_item in session.menu:
        slot, ignored = session.chosen_item, session.menu[session.chosen_item].ignored
    if slot not in MENU_SLOTS:
        return
    if call.given(2) or not call.given(1):
        call.heap.put(call.heap.table(call.vm.registry), slot << 16, call.value(2))
    if call.given(1):
        session.menu[slot] = MenuItem(call.shown(1)[:LONGEST_LABEL], ignored)
    else:
        session.menu.pop(slot, None)


@builtin("_end_callback", hidden=True)
def end_callback(call: Call) -> None:
    """Takes whether the menu stays open, its row, and the thread to go back to."""
    call.services.session.chosen_item = 0
    if call.flag(0):
        call.services.reopen_menu(call.integer(1) & 7)
    call.sequel = SWITCHED
    call.vm.switch_to(call.value(2))


@builtin("extcmd", cost=costs.STAT)
def command(call: Call) -> None:
    call.services.command(call.shown(0), call.text(1) or b"", call.integer(1), call.integer(2))


@builtin(
    "cd", "exit", "export", "folder", "help", "import", "info", "install_demos", "install_games",
    "keyconfig", "login", "logout", "mkdir", "reboot", "save", "shutdown", "splore",
)  # fmt: skip
def shell_command(call: Call) -> None:
    """These are functions to a cart too, but work only at the console's prompt."""
