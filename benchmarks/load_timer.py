"""Times full loads. The same text runs natively and inside the page's runtime."""

import json
import time
from collections.abc import Callable

from console.hardware.controls import Input
from console.host.memory import MemoryHost
from console.machine import bundle
from console.machine.emulator import Emulator

_TICKS = 4
_WARM_UPS = 3  # a browser optimises code only after it has run for a while


def _timer(packed: bytes, clock: Callable[[], float]) -> Callable[[], float] | None:
    """Gives the host's seconds for some ticks of a cart. None if the cart ends."""
    carts, compiler = bundle.unpack(packed)
    host = MemoryHost(carts).muted()
    host.held_lines = []  # as in the window, the terminal and the page
    emulator = Emulator(carts[0], host, compiler=compiler)

    def seconds() -> float:
        start = clock()
        for _ in range(_TICKS):
            emulator.tick(Input)
        return clock() - start

    for _ in range(_WARM_UPS):
        seconds()
    return None if emulator.ended else seconds


def receive(message: bytes) -> bytes:
    """Takes a clock's name, a number of rounds and two bundles, as JSON.

    It answers with the second cart's time over the first's, for each round.
    """
    clock, rounds, *bundles = json.loads(message)
    base, load = (_timer(each.encode(), getattr(time, clock)) for each in bundles)
    return json.dumps([load() / base() for _ in range(rounds)] if base and load else []).encode()
