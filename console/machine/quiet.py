"""Running a stretch of the past again, without the computer hearing of it twice."""

import contextlib
from collections.abc import Iterator

from console.host.sandbox import Host
from console.machine.captures import Captures
from console.machine.emulator import Emulator


@contextlib.contextmanager
def quiet(emulator: Emulator) -> Iterator[None]:
    """For the machine that is there now: no output, and no file."""
    machine, commands = emulator.machine, emulator.machine.commands
    host = Host(emulator.cart.path, emulator.host.explicit_root, None)
    host.read_only = True
    host.output = host.notify = lambda text: None

    def obey(name: bytes, text: bytes, first: int, second: int) -> None:
        """A capture is not written, but costs its cycles."""
        Captures(emulator.cart.path).obey(machine, name, text, first, second)

    machine.host = machine.cart_data.host = host
    machine.commands = obey
    try:
        yield
        machine.cart_data.flush()  # to nowhere: the newer save stays until the cart saves again
    finally:
        machine.host = machine.cart_data.host = emulator.host
        machine.commands = commands
