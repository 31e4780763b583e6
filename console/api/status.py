"""stat(): readings of the console, by number."""

from datetime import UTC
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from console.api.call import Call, builtin
from console.api.help import describe
from console.api.services import DROPPED_FILE, DROPPED_IMAGE
from console.cartridge.cart import VERSION
from console.hardware import costs
from console.host.protocol import Host
from console.lua.values import NIL

_MOUSE_FIELDS: Final = {32: 0, 33: 1, 34: 2, 36: 3, 38: 4, 39: 5}
_FIRST_DATE: Final = 80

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
    """A number that has no meaning gives 0."""
    number = call.integer(0)
    call.last_reading.harmless_calls += 1
    if number < 16:
        _system(call, number)
    elif number <= 26 or 46 <= number <= 56 or number == 108 or number == 109:
        call.give_integer(call.audio.status(number))
    elif number == 111:
        call.give_integer(call.audio.status(109))
    elif number == 57:
        call.give_flag(call.audio.status(57) != 0)
    elif number < 46:
        _devkit(call, number)
    elif _FIRST_DATE <= number <= 95:
        call.give_integer(_dates(call)[number - _FIRST_DATE])
    elif number == 99:
        call.give(call.heap.allocated << 6)
    else:
        _host(call, number)


def _system(call: Call, number: i64) -> None:
    clock, vm = call.clock, call.vm
    if number == 0:
        call.give(call.last_reading.read(call.end) << 6)
    elif number == 1:
        call.give(clock.load(vm.cycles() - clock.frame_start))
    elif number == 2:
        call.give(clock.load(vm.system_cycles - clock.system_start))
    elif number == 4:
        call.give_text(call.session.clipboard)
    elif number == 5:
        call.give_integer(VERSION)
    elif number == 6:
        call.give_text(call.session.param)
    elif 7 <= number <= 9:
        call.give_integer(clock.fps if number == 8 else clock.rate())
    else:
        call.give_integer(1 if number == 11 else 0)  # 11 counts the displays


def _devkit(call: Call, number: i64) -> None:
    """The keyboard and the mouse."""
    controls = call.controls
    if number == 28:
        call.give_flag(controls.devkit() and call.integer(1) in controls.current.keys)
    elif number == 30:
        call.give_flag(len(controls.typed) > 0)
    elif number == 31:
        call.give_text(controls.typed[:1])
        controls.typed = controls.typed[1:]
    elif controls.devkit() and number in _MOUSE_FIELDS:
        call.give_integer(controls.current.mouse[_MOUSE_FIELDS[number]])
    else:
        call.give(0)


def _dates(call: Call) -> vec[i64]:
    """Readings 80 to 95: the date and time in UTC, four zeros, and the local ones."""
    if call.dates_at != call.clock.ticks:
        now = call.services.now()
        fields = [*now.astimezone(UTC).timetuple()[:6], 0, 0, 0, 0, *now.timetuple()[:6]]
        call.dates, call.dates_at = vec[i64](fields), call.clock.ticks
    return call.dates


def _host(call: Call, number: i64) -> None:
    services = call.services
    if number == 100 and services.session.breadcrumbs:
        call.give_text(services.session.breadcrumbs[-1].label)
    elif number == 100 or number == 101:  # 101 is the cart's id on the BBS
        call.give(NIL)
    elif number == 110:
        call.give_flag(_is_stepping(services.host))
    elif number == 120 or number == 121:
        channel = DROPPED_FILE if number == 120 else DROPPED_IMAGE
        call.give_flag(channel in services.session.dropped)
    elif number == 124:
        if call.folder is None:
            call.folder = services.host.current_folder().rstrip(b"/") + b"/"
        call.give_text(call.folder)
    else:
        call.give(0)


def _is_stepping(host: Host) -> bool:
    """It goes through the journal, so that the past runs again as it ran."""
    return bool(host.journal.ask(lambda: b"yes" if host.is_stepping else b""))
