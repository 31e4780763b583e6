"""Taking a cart's files again: its data byte by byte, its code function by function."""

from collections.abc import Callable

from console.errors import CartError, Gate8Error
from console.lua.chunk import CART
from console.lua.compiler import syntax
from console.lua.compiler.parser import deep_recursion, paused_collector
from console.lua.vm.collector import collect
from console.machine.emulator import Emulator
from console.machine.loaded_cart import LoadedCart
from console.machine.machine import Machine, Phase
from console.machine.reload.closures import Closures
from console.machine.reload.outline import Outline, outline
from console.machine.reload.patch import Patch
from console.machine.reload.unused_code import drop_unused_code

MOST_VERSIONS = 64  # of the code, whose states can still be loaded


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

    def reload(self) -> list[str]:
        """Returns what could not be taken. After an error nothing has changed."""
        emulator, cart = self.emulator, self.emulator.machine.cart
        with deep_recursion(), paused_collector():
            version, before = self._parsed(cart), emulator.snapshot()
            try:
                if emulator.machine.error is not None:
                    self._to_frame_start()
                if emulator.machine.cart is not cart:
                    version = self._parsed(emulator.machine.cart)
                return self._take(*version)
            except Gate8Error:
                emulator.restore(before)
                raise

    def _parsed(self, old: LoadedCart) -> tuple[syntax.Function | None, LoadedCart]:
        """The cart as its files are now, with its tree if its code has changed."""
        new, limits = self._read(old), self.emulator.machine.settings.limits
        return (None if new.source is old.source else new.parse(limits)), new

    def _read(self, old: LoadedCart) -> LoadedCart:
        new = LoadedCart.read(old.path, self.emulator.host.explicit_root)
        if new.source != old.source:
            return new
        return old if new.cart == old.cart else old.with_data(new.cart)

    def _take(self, tree: syntax.Function | None, cart: LoadedCart) -> list[str]:
        emulator, notes = self.emulator, []
        machine, old = emulator.machine, emulator.machine.cart
        if machine.error is not None or machine.next_program is not None:
            _start_afresh(machine, self._read(machine.next_program or old))
            cart = machine.next_program or cart
        elif cart is not old:
            if tree is not None:
                emulator.restore(emulator.snapshot())  # so that whoever follows the VM starts anew
            _take_data(emulator.machine, cart)
            if tree is not None:
                notes = self._take_code(emulator.machine, tree, cart)
            emulator.machine.cart = cart
        if cart.path == emulator.cart.path:
            emulator.cart = emulator.versions[cart.fingerprint] = cart
            for fingerprint in list(emulator.versions)[1:-MOST_VERSIONS]:
                del emulator.versions[fingerprint]
        return notes

    def _outline_of(self, cart: LoadedCart) -> Outline:
        if self._outline is None or self._outline[0] != cart.source.code:
            with deep_recursion():
                self._outline = cart.source.code, outline(cart.parse(limits=False))
        return self._outline[1]

    def _take_code(self, machine: Machine, tree: syntax.Function, cart: LoadedCart) -> list[str]:
        vm, old, new = machine.call.vm, self._outline_of(machine.cart), outline(tree)
        collect(vm)
        drop_unused_code(vm)
        closures = Closures(vm)
        patch = Patch(tree, old, new, set(closures.top_values))
        main = vm.program.link(CART, cart.compile_tree(patch.main()), cart.source_map)
        cells = [closures.cell(name, each.predefined) for each, name in patch.locals.items()]
        closures.renew(main)
        with machine.evaluator() as evaluator:
            evaluator.run(vm.heap.new_closure(main), cells)
        self._outline = cart.source.code, new
        notes = sorted({*patch.notes, *closures.notes})
        if ("_update60" in old.functions.values()) != ("_update60" in new.functions.values()):
            notes.insert(0, (0, f"the game stays at {machine.clock.fps} fps"))
        return [
            f"{cart.source_map.locate(line).brief}: {text}" if line else text
            for line, text in notes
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
