"""Running a stretch of the past again, without the computer hearing of it twice."""

import contextlib
from collections.abc import Iterator

from console.host.sandbox import Host
from console.machine.captures import Captures
from console.machine.emulator import Emulator
from console.machine.machine import Machine


def silent_host(emulator: Emulator) -> Host:
    """It prints nothing and writes no file."""
    host = Host(emulator.cart.path, emulator.host.explicit_root, None)
    host.read_only = True
    host.output = host.notify = lambda text: None
    return host


@contextlib.contextmanager
def quiet(machine: Machine, silent: Host) -> Iterator[None]:
    host, commands = machine.host, machine.commands

    def obey(name: bytes, text: bytes, first: int, second: int) -> None:
        """A capture is not written, but costs its cycles."""
        Captures(machine.cart_path).obey(machine, name, text, first, second)

    machine.host = machine.cart_data.host = silent
    machine.commands = obey
    try:
        yield
        machine.cart_data.flush()  # to nowhere: the newer save stays until the cart saves again
    finally:
        machine.host = machine.cart_data.host = host
        machine.commands = commands
