"""stat(): a table of readings, by number."""

from collections.abc import Callable
from datetime import UTC

from console.api.call import Call, builtin
from console.api.help import describe
from console.api.services import DROPPED_FILE, DROPPED_IMAGE
from console.cartridge.cart import VERSION
from console.hardware import costs
from console.lua.values import NIL
from console.lua.vm.collector import collect

# A bool or bytes is given as such, an int as a whole number, a Raw as it is.
Reading = Callable[[Call], "bool | int | bytes | Raw"]


class Raw(int):
    """A Lua value."""


def _live_memory(call: Call) -> Raw:
    collect(call.vm, call.end)
    call.vm.pause()  # a collection takes the host far longer than its cycles say
    return _memory(call)


def _memory(call: Call) -> Raw:
    return Raw(call.heap.allocated << 6)


def _typed(call: Call) -> bytes:
    controls = call.controls
    character, controls.typed = controls.typed[:1], controls.typed[1:]
    return character


def _is_stepping(call: Call) -> bool:
    """It goes through the journal, so that the past runs again as it ran."""
    host = call.services.host
    return bool(host.journal.ask(lambda: b"yes" if host.is_stepping else b""))


def _breadcrumb(call: Call) -> bytes | Raw:
    breadcrumbs = call.services.session.breadcrumbs
    return breadcrumbs[-1][0] if breadcrumbs else Raw(NIL)


def _mouse(field: int) -> Reading:
    return lambda call: call.controls.current.mouse[field] if call.controls.devkit() else 0


def _sound(number: int) -> Reading:
    return lambda call: call.audio.status(number)


def _date(field: int, local: bool) -> Reading:
    def read(call: Call) -> int:
        now = call.services.now()
        return (now if local else now.astimezone(UTC)).timetuple()[field]

    return read


READINGS: dict[int, Reading] = {
    0: _live_memory,
    1: lambda call: Raw(call.clock.load(call.vm.cycles() - call.clock.frame_start)),
    2: lambda call: Raw(call.clock.load(call.vm.system_cycles - call.clock.system_start)),
    4: lambda call: call.services.session.clipboard,
    5: lambda call: VERSION,
    6: lambda call: call.services.session.param,
    7: lambda call: call.clock.rate(),
    8: lambda call: call.clock.fps,
    9: lambda call: call.clock.rate(),
    11: lambda call: 1,  # displays
    **{number: _sound(number) for number in (*range(16, 27), *range(46, 57), 108, 109)},
    28: lambda call: call.controls.devkit() and call.integer(1) in call.controls.current.keys,
    30: lambda call: bool(call.controls.typed),
    31: _typed,
    **{number: _mouse(field) for field, number in enumerate((32, 33, 34, 36, 38, 39))},
    57: lambda call: bool(call.audio.status(57)),
    **{80 + field: _date(field, local=False) for field in range(6)},
    **{90 + field: _date(field, local=True) for field in range(6)},
    99: _memory,
    100: _breadcrumb,
    101: lambda call: Raw(NIL),  # the cart's id on the BBS
    110: _is_stepping,
    111: _sound(109),
    120: lambda call: DROPPED_FILE in call.services.session.dropped,
    121: lambda call: DROPPED_IMAGE in call.services.session.dropped,
    124: lambda call: call.services.host.current_folder().rstrip(b"/") + b"/",
}


describe("system", """
    stat(n)

    Returns a reading of the console, chosen by number.
      0: Lua memory in use, in KB, of 2048.
      1: CPU used in this frame, where 1 is all.
      4: the clipboard, after Ctrl-V.
      6: the parameter of load or run.
      7: frames a second.
      30, 31: whether a key was typed, and which.
      32, 33, 34, 36: the mouse's x, y, buttons and wheel. Keys and mouse need poke(0x5f2d,1).
      46-49: the sfx on each channel.
      50-53: the note on each channel.
      54, 57: the pattern, and whether music plays.
      80-85, 90-95: year, month, day, hour, minute and second, in UTC and local time.
      120, 121: whether a dropped file or picture waits for serial.

    function _draw()
     cls()
     print("cpu "..stat(1))
    end
""")  # fmt: skip


@builtin("stat", cost=costs.STAT)
def stat(call: Call) -> None:
    reading = READINGS.get(call.integer(0))
    answer = reading(call) if reading else 0
    if isinstance(answer, Raw):
        call.give(int(answer))
    elif isinstance(answer, bool):
        call.give_flag(answer)
    elif isinstance(answer, bytes):
        call.give_text(answer)
    else:
        call.give_integer(answer)
