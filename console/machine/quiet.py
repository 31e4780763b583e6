"""Running a stretch of the past again, without the computer hearing of it twice."""

import contextlib
from collections.abc import Iterator

from console.host.protocol import Host
from console.machine.captures import Captures
from console.machine.machine import Machine


@contextlib.contextmanager
def quiet(machine: Machine, silent: Host) -> Iterator[None]:
    host, commands = machine.host, machine.commands

    def obey(name: bytes, text: bytes, first: int, second: int) -> None:
        """A capture is not written, but costs its cycles."""
        Captures(machine.cart.path).obey(machine, name, text, first, second)

    machine.host = machine.cart_data.host = silent
    machine.commands = obey
    try:
        yield
        machine.cart_data.flush()  # to nowhere: the newer save stays until the cart saves again
    finally:
        machine.host = machine.cart_data.host = host
        machine.commands = commands
