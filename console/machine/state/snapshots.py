"""A whole machine as plain data, and back: `layout`'s tables, and the parts that it leaves APART.

A state carries its own bytecode with the names of its opcodes and built-ins, so tuning the VM does
not outdate it.
"""

from collections.abc import Callable
from dataclasses import replace
from types import SimpleNamespace

from console.api.call import BUILTINS
from console.errors import CartError, FileError, StateError
from console.hardware import memory_map as at
from console.hardware.video.printer import Printer
from console.lua.chunk import CART
from console.lua.vm.snapshot import Restorer, packed_heap
from console.machine.loaded_cart import LoadedCart
from console.machine.machine import Machine
from console.machine.state import layout
from console.machine.state.kinds import Bytes, Kept, Plain, Record, exactly, load, require, save

# Gives the cart that a run began with, by its fingerprint, or raises `StateError`.
FindFirst = Callable[[str], LoadedCart]
_RAM = Bytes(exactly(at.SIZE))


def capture(machine: Machine, first: LoadedCart) -> Plain:
    """`first` is the cart that the run began with. The result can be kept as it is."""
    vm, current = machine.call.vm, machine.cart.source_map

    def named(cart: LoadedCart) -> Kept:
        name = None if cart is first else machine.host.name_of(cart.path)
        return Kept(cart, lambda: {"name": name, "code": cart.fingerprint})

    chunks = [
        linked._replace(source=None) if linked.source is current else linked
        for linked in vm.program.chunks
    ]
    return {
        "first": Kept(first, lambda: first.fingerprint),
        "cart": named(machine.cart),
        "next_program": machine.next_program and named(machine.next_program),
        "machine": save(layout.MACHINE, machine),
        "ram": bytes(memoryview(machine.memory.ram)),
        "natives": vm.program.natives,
        "chunks": save(layout.CHUNKS, chunks),
        "heap": packed_heap(vm)._asdict(),
        "vm": save(layout.VM, vm),
    }


def rebuild(state: Plain, old: Machine, find_first: FindFirst) -> tuple[Machine, LoadedCart]:
    """A new machine and its first cart; the old one is left as it is. Raises `StateError`."""
    require(isinstance(state, dict), "state")
    first = state.get("first")
    first = first.value if isinstance(first, Kept) else find_first(load(str, first, "first"))
    try:
        return _rebuild(state, old, first), first
    except (ValueError, IndexError, OverflowError) as error:
        raise StateError(f"the state is damaged: {ascii(str(error))[:100]}") from None


def _rebuild(state: Plain, old: Machine, first: LoadedCart) -> Machine:
    machine = Machine(old.host, _cart(state.get("cart"), old, first), old.settings, old.commands)
    following = state.get("next_program")
    machine.next_program = None if following is None else _cart(following, machine, first)
    machine.memory.write(0, load(_RAM, state.get("ram"), "ram"))
    machine.video.waiting = Printer(machine.video.canvas, machine.audio.play_text)  # to be filled
    load(layout.MACHINE, state.get("machine"), "machine", machine)
    machine.settings = replace(machine.settings, limits=old.settings.limits, restored=True)
    _rebuild_vm(state, machine)
    clock, waiting = machine.clock, machine.video.waiting
    require(clock.frame_start <= machine.call.vm.cycles() <= clock.tick_end() + (1 << 32), "clock")
    require(waiting is None or waiting.end <= len(waiting.text) + 1, "machine.video.waiting")
    machine.cart_data.resume()
    return machine


def _cart(plain: Plain, machine: Machine, first: LoadedCart) -> LoadedCart:
    if isinstance(plain, Kept):
        return plain.value  # type: ignore[no-any-return]
    saved = load(Record(SimpleNamespace, layout.CART), plain, "cart")
    if saved.name is None:
        return first
    host, cart = machine.host, machine.cart
    if host.name_of(cart.path) != saved.name or not cart.has_fingerprint(saved.code):
        try:
            cart = LoadedCart.read(host.find_cart(saved.name), host.explicit_root)
        except (FileError, CartError) as error:
            raise StateError(f"the state needs a cart that cannot be had: {error}") from None
    if not cart.has_fingerprint(saved.code):
        raise StateError(f"the state is of other code than {cart.path.name}'s")
    return cart


def _rebuild_vm(state: Plain, machine: Machine) -> None:
    natives = load(layout.NATIVES, state.get("natives"), "natives")
    if not set(natives) <= BUILTINS.keys():
        raise StateError("the state uses functions of a newer GATE-8")
    machine.call = machine.new_call(natives + sorted(BUILTINS.keys() - set(natives)))
    vm, heap = machine.call.vm, load(Record(dict, layout.HEAP_WORDS), state.get("heap"), "heap")
    restorer = Restorer(vm, heap["words"])
    restorer.strings(heap["strings"])
    for origin, chunk, source in load(layout.CHUNKS, state.get("chunks"), "chunks"):
        require(all(len(each.words) == 2 * len(each.lines) for each in chunk.prototypes), "chunks")
        vm.program.link(
            origin, chunk, source or (machine.cart.source_map if origin == CART else None)
        )
    restorer.rest(heap["roots"])
    load(layout.VM, state.get("vm"), "vm", vm)
