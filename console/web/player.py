"""The emulator's side of a web page. This module runs inside the runtime.

The page and the player exchange messages, each of which is a name, a line feed and some bytes.
static/machine.js is the other side.
"""

import json
import time
from collections.abc import Callable
from datetime import datetime, timedelta, timezone

from console.errors import CartError
from console.hardware import memory_map as at
from console.hardware import p8scii
from console.hardware.controls import Input, Mouse
from console.hardware.palette import LEVELS
from console.lua.loader import Compiled
from console.machine import bundle, panels
from console.machine.emulator import Emulator
from console.machine.replay import Replay
from console.web.page_host import PageHost, Send

_PINS = at.SCREEN - at.GPIO
_LONGEST_TURN = 0.025  # seconds in one tick, after which the page must have a turn
_MOST_PASTED = 65535
# The bits of a tick's status.
_FINISHED, _CHANGED, _PAUSED, _ENDED = 1, 2, 4, 8


class Player:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._drawn: object = None
        self._title = ""
        self._answer, self._input = b"", Input()
        self._handlers: dict[bytes, Callable[[bytes], bytes | None]] = {
            b"open": self._open,
            b"restart": self._restart,
            b"tick": self._tick,
            b"picture": lambda _: bytes(panels.picture(self.emulator.machine)),
            b"pause": self._toggle_menu,
            b"flush": lambda _: self.emulator.close(),
        }

    def receive(self, message: bytes) -> bytes:
        name, _, data = message.partition(b"\n")
        return self._handlers[name](data) or b""

    def _open(self, data: bytes) -> bytes:
        """Takes a bundle, and answers with the red, green and blue of each colour."""
        carts, self._bundled = bundle.unpack(data)
        self.host = PageHost(carts, self._send)
        return LEVELS

    def _restart(self, data: bytes) -> None:
        """Switch the console on. The page gives a seed, the Unix time and its zone in minutes."""
        seed, now, zone = json.loads(data)
        self.emulator = Emulator(
            next(iter(self.host.carts.values())),
            self.host,
            seed=seed,
            started=datetime.fromtimestamp(int(now), timezone(timedelta(minutes=zone))),
            compiler=self._bundled._replace(compile=self._compile),
        )
        self.emulator.machine.audio.audible = True
        self.emulator.captures.limit_gif(0)

    def _compile(self, code: bytes) -> Compiled:
        try:
            return self._bundled.compile(code)
        except KeyError:
            raise CartError("a cart that cstore() made has no code to run") from None

    def _tick(self, pins: bytes) -> bytes:
        """Takes the GPIO pins. Answers with a status, the devkit flags, the pins and the sound."""
        emulator, machine = self.emulator, self.emulator.machine
        machine.memory.write(at.GPIO, pins)
        had_error = machine.error
        finished = emulator.tick(self._read_input, time.perf_counter() + _LONGEST_TURN)
        if machine.error is not had_error:
            self.host.tell("error", str(machine.error))
        if emulator.title != self._title:
            self._title = emulator.title
            self.host.tell("title", self._title)
        paused, ended = machine.menu_row is not None, emulator.ended
        drawn = machine.shown, machine.menu_row, ended
        changed, self._drawn = paused or drawn != self._drawn, drawn
        status = _FINISHED * finished | _CHANGED * changed | _PAUSED * paused | _ENDED * ended
        head = bytes((status, machine.memory.byte(at.DEVKIT)))
        return head + machine.memory.read(at.GPIO, _PINS) + (machine.sound if finished else b"")

    def _read_input(self) -> Input:
        answer = self._send(b"input\nnull")
        if answer != self._answer:  # most frames repeat the last
            self._answer, self._input = answer, _parsed_input(answer)
            self.emulator.recording = Replay()  # nobody can ask for it, so it must not grow
        return self._input

    def _toggle_menu(self, _: bytes) -> None:
        """The page's own button works in any cart, and never chooses a row of the menu."""
        machine = self.emulator.machine
        machine.wants_menu, machine.menu_row = machine.menu_row is None, None


def _parsed_input(data: bytes) -> Input:
    """`typed` has text, and numbers for the keys that give a code but no text."""
    buttons, mouse, keys, typed, pasted = json.loads(data)
    return Input(
        int.from_bytes(buttons, "little"),
        Mouse(*mouse),
        tuple(keys),
        b"".join(p8scii.typed(each) if isinstance(each, str) else bytes([each]) for each in typed),
        p8scii.encode(pasted[:_MOST_PASTED])[:_MOST_PASTED],
    )
