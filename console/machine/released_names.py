"""What `Console` has offered without the manual saying so. Programs that use it keep working."""

from typing import Any

from console.machine.emulator import Emulator


def _forwarded(name: str) -> Any:
    return property(
        lambda console: getattr(console._emulator, name),
        lambda console, value: setattr(console._emulator, name, value),
    )


class ReleasedNames:
    _emulator: Emulator

    boot = _forwarded("boot")
    captures = _forwarded("captures")
    given = _forwarded("given")
    host = _forwarded("host")
    keep = _forwarded("keep")
    listeners = _forwarded("listeners")
    machine = _forwarded("machine")
    recording = _forwarded("recording")
    restore = _forwarded("restore")
    run_frame = _forwarded("run_frame")
    shut_down = _forwarded("shut_down")
    slot = _forwarded("cart")
    snapshot = _forwarded("snapshot")
    tick = _forwarded("tick")
    title = _forwarded("title")
