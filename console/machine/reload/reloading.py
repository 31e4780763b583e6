"""Hot reload: putting a new version of a cart into a running game, its data and its code."""

from collections.abc import Callable
from dataclasses import replace

from console.cartridge.loaded_cart import LoadedCart
from console.errors import CartError, Gate8Error
from console.lua.chunk import CART
from console.lua.compiler import syntax
from console.lua.compiler.parser import deep_recursion, paused_collector
from console.lua.vm.collector import collect
from console.machine.compiling import compile_parsed, parse_source
from console.machine.emulator import Emulator
from console.machine.machine import Machine, Phase
from console.machine.reload.closures import Closures
from console.machine.reload.outline import Outline, outline
from console.machine.reload.patch import Patch
from console.machine.reload.unused_code import drop_unused_code


class Reloader:
    """`to_frame_start` takes a failed machine back to before its last frame, if it can."""

    def __init__(self, emulator: Emulator, to_frame_start: Callable[[], None]) -> None:
        self.emulator = emulator
        self._to_frame_start = to_frame_start
        self._outline: tuple[bytes, Outline] | None = None

    def prepare(self) -> None:
        """Do now what would make the first reload slow."""
        try:
            self._outline_of(self.emulator.machine.cart)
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

    def _apply(self, cart: LoadedCart) -> list[str]:
        emulator, machine = self.emulator, self.emulator.machine
        notes: list[str] = []
        old = machine.next_program or machine.cart
        if old.path != cart.path:  # going back has undone a load(), which will read it again
            return notes
        tree = None
        if not cart.source.is_like(old.source):
            tree = parse_source(cart.source, machine.settings.limits)
        elif cart.cart == old.cart:
            cart = old
        else:
            cart = replace(cart, source=old.source)  # which the VM's chunks know as theirs
        if machine.error is not None or machine.next_program is not None:
            _start_afresh(machine, cart)
        elif old.lost_code_fingerprint:
            return ["this state is of an earlier version, and holds no code to compare with"]
        elif cart is not old:
            if tree is not None:
                emulator.restore(emulator.snapshot())  # so that whoever follows the VM starts anew
            _take_data(emulator.machine, cart)
            if tree is not None:
                notes = self._take_code(emulator.machine, tree, cart)
            emulator.machine.cart = cart
        if cart.path == emulator.cart.path:
            emulator.cart = cart
        return notes

    def _outline_of(self, cart: LoadedCart) -> Outline:
        if self._outline is None or self._outline[0] != cart.source.code:
            with deep_recursion():
                self._outline = cart.source.code, outline(parse_source(cart.source, limits=False))
        return self._outline[1]

    def _take_code(self, machine: Machine, tree: syntax.Function, cart: LoadedCart) -> list[str]:
        vm, old, new = machine.call.vm, self._outline_of(machine.cart), outline(tree)
        collect(vm)
        drop_unused_code(vm)
        closures = Closures(vm)
        patch = Patch(tree, old, new, set(closures.top_values))
        main = vm.program.link(CART, compile_parsed(cart.source, patch.main()), cart.source)
        cells = [closures.cell(name, each.predefined) for each, name in patch.locals.items()]
        closures.renew(main)
        with machine.evaluator() as evaluator:
            evaluator.run(vm.heap.new_closure(main), cells)
        self._outline = cart.source.code, new
        notes = sorted({*patch.notes, *closures.notes})
        if ("_update60" in old.functions.values()) != ("_update60" in new.functions.values()):
            notes.insert(0, (0, f"the game stays at {machine.clock.fps} fps"))
        return [
            f"{cart.source.locate(line).brief}: {text}" if line else text for line, text in notes
        ]


def _take_data(machine: Machine, cart: LoadedCart) -> None:
    """Not what the machine's ROM has already, from cstore() or an editor."""
    if machine.cart.rom != cart.rom:
        for address, (old, new) in enumerate(zip(machine.cart.rom, cart.rom, strict=True)):
            if old != new != machine.rom[address]:
                machine.rom[address] = new
                machine.memory.set_byte(address, new)


def _start_afresh(machine: Machine, cart: LoadedCart) -> None:
    """For a program that has not begun, or that failed before its first frame."""
    machine.next_program = cart
    if machine.error is not None:
        machine.error, machine.phase, machine.booted = None, Phase.RUNNING, False
        machine.wants_input, machine.clock.age = False, 0
