"""Running a stretch of the past again, without the computer hearing of it twice."""

import contextlib
from collections.abc import Iterator

from console.debug.debugger import Debugger
from console.debug.history import GIVEN, History
from console.machine.emulator import Emulator
from console.machine.quiet import quiet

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


@contextlib.contextmanager
def _unheard(emulator: Emulator, frozen: dict[int, int]) -> Iterator[None]:
    """No output, no file, no breakpoint; and the bytes that were frozen then."""
    machine, runner = emulator.machine, emulator.machine.runner
    freezer = Debugger(emulator)
    freezer.frozen, freezer.observing = frozen, machine.memory.observed
    freezer.update()
    try:
        with quiet(emulator):
            yield
    finally:
        machine.runner = runner
