"""Running a stretch of the past again, without the computer hearing of it twice."""

import contextlib
from collections.abc import Iterator

from console.debug.debugger import Debugger
from console.debug.history import GIVEN, History
from console.host.sandbox import Host
from console.machine.captures import Captures
from console.machine.emulator import Emulator

_CRUMB_TICKS = 10


def rerun(emulator: Emulator, history: History, crumbs: bool) -> None:
    """Bring the console to the end of the history, from its last checkpoint.

    With `crumbs` it leaves more checkpoints on the way, so that the next steps back are quick.
    """
    checkpoint = history.checkpoints[-1]
    emulator.restore(checkpoint.state)
    machine = emulator.machine
    with _unheard(emulator, checkpoint.frozen):
        for position in range(checkpoint.position + 1, history.end + 1):
            given = history.at(position)[GIVEN]
            if given is not None:
                machine.begin_frame(given)
            machine.tick()
            if crumbs and position % _CRUMB_TICKS == 0:
                history.keep(position, emulator.snapshot(), checkpoint.frozen, vital=False)
        machine.cart_data.flush()  # to nowhere: the newer save stays until the cart saves again


@contextlib.contextmanager
def _unheard(emulator: Emulator, frozen: dict[int, int]) -> Iterator[None]:
    """No output, no file, no breakpoint; and the bytes that were frozen then."""
    machine = emulator.machine
    quiet = Host(emulator.cart.path, emulator.host.explicit_root, None)
    quiet.read_only = True
    quiet.output = quiet.notify = lambda text: None

    def obey(name: bytes, text: bytes, first: int, second: int) -> None:
        """A capture is not written, but costs its cycles."""
        Captures(emulator.cart.path).obey(machine, name, text, first, second)

    commands, runner = machine.commands, machine.runner
    machine.host = machine.cart_data.host = quiet
    machine.commands = obey
    freezer = Debugger(emulator)
    freezer.frozen, freezer.observing = frozen, machine.memory.observed
    freezer.update()
    try:
        yield
    finally:
        machine.host = machine.cart_data.host = emulator.host
        machine.commands, machine.runner = commands, runner
