"""Hot reload: putting a new version of a cart into a running game, its data and its code."""

import gc
from collections.abc import Callable
from dataclasses import replace

from console.cartridge.loaded_cart import LoadedCart
from console.errors import CartError, Gate8Error
from console.lua.compiler.parser import deep_recursion, paused_collector
from console.machine.emulator import Emulator
from console.machine.machine import Machine, Phase
from console.machine.reload.code import CodeChange, Outlines
from console.machine.reload.memory import apply_data


class Reloader:
    """`to_frame_start` takes a failed machine back to before its last frame, if it can."""

    def __init__(self, emulator: Emulator, to_frame_start: Callable[[], None]) -> None:
        self.emulator = emulator
        self._to_frame_start = to_frame_start
        self._outlines = Outlines()

    def prepare(self) -> None:
        """Do now what would make the first reload slow."""
        try:
            with deep_recursion():
                self._outlines.of(self.emulator.machine.cart.source)
        except CartError:
            return

    def reload(self, cart: LoadedCart) -> list[str]:
        """Apply a new version of the running cart. Returns the changes that could not be applied.

        After an error nothing has changed.
        """
        emulator = self.emulator
        with deep_recursion(), paused_collector():
            before = emulator.snapshot()
            try:
                if emulator.machine.error is not None:
                    self._to_frame_start()
                return self._apply(cart)
            except Gate8Error:
                emulator.restore(before)
                raise
            finally:
                # A spare machine is a few objects in a circle, which hold megabytes. Python counts
                # objects, so it would let a hundred pile up.
                gc.collect()

    def _apply(self, cart: LoadedCart) -> list[str]:
        emulator, machine = self.emulator, self.emulator.machine
        notes: list[str] = []
        old = machine.next_program or machine.cart
        if old.path != cart.path:  # going back has undone a load(), which will read it again
            return notes
        outline = None
        if not cart.source.is_like(old.source):
            outline = self._outlines.of(cart.source, machine.settings.limits)
        elif cart.cart == old.cart:
            cart = old
        else:
            cart = replace(cart, source=old.source)  # which the VM's chunks know as theirs
        if machine.error is not None or machine.next_program is not None:
            _start_afresh(machine, cart)
        elif old.lost_code_fingerprint:
            return ["this state is of an earlier version, and holds no code to compare with"]
        elif cart is not old:
            if outline is not None:
                emulator.restore(emulator.snapshot())  # so that whoever follows the VM starts anew
            apply_data(emulator.machine, cart)
            if outline is not None:
                change = CodeChange(emulator.machine, cart, outline, self._outlines)
                notes = [
                    f"{cart.source.locate(line).brief}: {text}" if line else text
                    for line, text in change.apply()
                ]
            emulator.machine.cart = cart
        if cart.path == emulator.cart.path:
            emulator.cart = cart
        return notes


def _start_afresh(machine: Machine, cart: LoadedCart) -> None:
    """For a program that has not begun, or that failed before its first frame."""
    machine.next_program = cart
    if machine.error is not None:
        machine.error, machine.phase, machine.booted = None, Phase.RUNNING, False
        machine.wants_input, machine.clock.age = False, 0
