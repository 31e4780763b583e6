"""Playing two versions of a cart on one input, to find the first frame in which they differ."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from console.cartridge.cart import Cart
from console.cartridge.loaded_cart import LoadedCart
from console.errors import CartError
from console.hardware import memory_map
from console.hardware.video.display import displayed
from console.host.paths import same_file
from console.machine.coverage import Coverage
from console.machine.emulator import Emulator
from console.machine.machine import Machine
from console.machine.replay import Replay, zoned
from console.machine.state.kinds import save
from console.machine.state.layout import SESSION
from console.port.rehearsal import frames_of, rehearsal


class FrameDigest(NamedTuple):
    """A digest of each thing that is compared, in the order that they are blamed."""

    ending: bytes
    picture: bytes
    sound: bytes
    printh_output: bytes
    saved_data: bytes
    memory: bytes


class Difference(NamedTuple):
    frame: int
    what: str


class Proof:
    """Making one plays the original, and notes which of its lines ran."""

    def __init__(self, path: Path, root: Path | None, replay: Replay, frames: int) -> None:
        self._path, self._root, self._length = path, root, frames
        # Only the input is wanted, whichever version of the cart it was recorded on.
        date = replay.started or zoned(datetime.now())
        self._replay = replace(replay, started=date, cart=None, version=None)
        emulator = rehearsal(path, root, self._replay)
        self.coverage = Coverage(emulator.machine)
        self.frames = list(_Witness(emulator).frames(self._replay, frames))
        self.coverage.gather()
        self.error = emulator.machine.error
        self.original = emulator.cart

    def difference(self, cart: Cart) -> Difference | None:
        """The cart plays in the original's place, so it finds the same files beside it."""
        emulator = rehearsal(self._path, self._root, self._replay)
        emulator.cart = LoadedCart.without_includes(self._path, cart)

        def stand_in(machine: Machine) -> None:
            """At the start, and whenever a game of several carts comes back to this one."""
            if machine.next_program and same_file(machine.next_program.path, self._path):
                machine.next_program = emulator.cart

        stand_in(emulator.machine)
        emulator.listeners.append(stand_in)
        played = _Witness(emulator).frames(self._replay, self._length)
        for number, (wanted, got) in enumerate(zip(self.frames, played, strict=True)):
            for name, one, other in zip(FrameDigest._fields, wanted, got, strict=True):
                if one != other:
                    return Difference(number, _in_words(name, emulator.machine.error))
        return None

    def reach(self) -> tuple[list[int], list[int]]:
        """How often each of the original's own lines ran, and each of its functions."""
        files = {stretch.file for stretch in self.original.source.stretches}
        lines, calls = self.coverage.lines, self.coverage.calls
        return (
            [runs for place, runs in lines.items() if place.file in files],
            [runs for (place, *_), runs in calls.items() if place.file in files and place.line],
        )


def _in_words(name: str, error: CartError | None) -> str:
    if name != "ending":
        return f"the {name.replace('_', ' ')} differs"
    return f"the minified cart fails: {error.message}" if error else "the two do not end alike"


class _Witness:
    """Takes all that leaves the console, files too, and lets none of it reach the computer."""

    def __init__(self, emulator: Emulator) -> None:
        self._emulator = emulator
        self._heard, self._printed, self._stored = (hashlib.sha256() for _ in range(3))
        host = emulator.host
        host.output = host.set_clipboard = self._note_text
        host.log = self._note_text  # type: ignore[method-assign]
        host.store_rom = self._note_data  # type: ignore[method-assign]
        emulator.machine.audio.audible = True
        emulator.listeners.append(self._listen)

    def frames(self, replay: Replay, count: int) -> Iterator[FrameDigest]:
        machine = self._emulator.machine
        for _ in frames_of(self._emulator, replay, count):
            self._note_data(machine.cart_data.opened)
            self._note_data(machine.memory.read(memory_map.CART_DATA, memory_map.CART_DATA_SIZE))
            yield FrameDigest(
                _digest((self._emulator.ended, machine.error is None, machine.message)),
                _digest(
                    (machine.menu_row, save(SESSION["menu"], machine.session.menu)),
                    displayed(machine.shown).tobytes(),
                ),
                self._heard.digest(),
                self._printed.digest(),
                self._stored.digest(),
                _digest((), bytes(machine.memory.ram)),
            )

    def _listen(self, machine: Machine) -> None:
        self._heard.update(machine.sound)

    def _note_text(self, *arguments: object, **options: object) -> None:
        self._printed.update(repr((arguments, options)).encode())

    def _note_data(self, *arguments: object, **options: object) -> None:
        self._stored.update(repr((arguments, options)).encode())


def _digest(values: object, data: bytes = b"") -> bytes:
    return hashlib.sha256(repr(values).encode() + data).digest()
