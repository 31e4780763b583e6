"""A whole machine as plain data, and back: `layout`'s tables, and the parts that it leaves APART.

A state carries its own bytecode with the names of its opcodes and built-ins, so tuning the VM does
not outdate it.
"""

from dataclasses import replace

from console.api.call import BUILTINS
from console.cartridge.loaded_cart import LoadedCart
from console.errors import StateError
from console.hardware import memory_map as at
from console.hardware.video.printer import Printer
from console.lua.chunk import CART
from console.lua.verifier.code import verify
from console.lua.verifier.threads import verify_state
from console.lua.vm.snapshot import Restorer, packed_heap
from console.machine.machine import Machine, Phase
from console.machine.state import carts, layout
from console.machine.state.kinds import (
    ByReference,
    Bytes,
    Plain,
    Record,
    exactly,
    load,
    require,
    save,
)

_RAM = Bytes(exactly(at.SIZE))


def capture(machine: Machine, first: LoadedCart) -> Plain:
    """`first` is the cart that the run began with. The result can be kept as it is."""
    vm, current, host = machine.call.vm, machine.cart.source, machine.host
    chunks = [
        linked._replace(source=None) if linked.source is current else linked
        for linked in vm.program.chunks
    ]
    return {
        "first": carts.kept(first, first, host),
        "cart": carts.kept(machine.cart, first, host),
        "next_program": machine.next_program and carts.kept(machine.next_program, first, host),
        "machine": save(layout.MACHINE, machine),
        "ram": bytes(memoryview(machine.memory.ram)),
        "natives": vm.program.natives,
        "chunks": save(layout.CHUNKS, chunks),
        "heap": packed_heap(vm)._asdict(),
        "vm": save(layout.VM, vm),
    }


def rebuild(state: Plain, old: Machine, today: LoadedCart) -> tuple[Machine, LoadedCart]:
    """A new machine and its first cart; the old one is left as it is. Raises `StateError`.

    A snapshot brings its own first cart. A state from a file must be of a version of `today`.
    """
    require(isinstance(state, dict), "state")
    try:
        machine = _rebuild(state, old, today)
    except (ValueError, IndexError, OverflowError) as error:
        raise StateError(f"the state is damaged: {ascii(str(error))[:100]}") from None
    if isinstance(first := state.get("first"), ByReference):
        return machine, first.value
    chunks = (each.chunk for each in machine.call.vm.program.chunks if each.origin == CART)
    running = carts.read(state.get("cart"))
    carts.check_related(today, carts.read(first), running, chunks, machine.cart_data.opened)
    return machine, today


def _rebuild(state: Plain, old: Machine, today: LoadedCart) -> Machine:
    machine = Machine(old.host, today, old.settings, old.commands)
    machine.memory.write(0, load(_RAM, state.get("ram"), "ram"))
    machine.video.waiting = Printer(machine.video.canvas, machine.audio.play_text)  # to be filled
    load(layout.MACHINE, state.get("machine"), "machine", machine)
    machine.settings = replace(
        old.settings, seed=machine.settings.seed, started=machine.settings.started
    )
    machine.cart = _cart(state.get("cart"), machine, today)
    _rebuild_vm(state, machine)
    machine.next_program = _next_program(state, machine, today)
    clock, waiting = machine.clock, machine.video.waiting
    require(clock.frame_start <= machine.call.vm.cycles() <= clock.tick_end() + (1 << 32), "clock")
    require(waiting is None or waiting.end <= len(waiting.text) + 1, "machine.video.waiting")
    machine.cart_data.resume()
    return machine


def _cart(plain: Plain, machine: Machine, today: LoadedCart) -> LoadedCart:
    if isinstance(plain, ByReference):
        return plain.value  # type: ignore[no-any-return]
    return carts.to_play(carts.read(plain), today, machine.host, machine.rom)


def _next_program(state: Plain, machine: Machine, today: LoadedCart) -> LoadedCart | None:
    """The cart that is about to start, if the state was saved just after run() or load()."""
    plain = state.get("next_program")
    if plain is None:
        return None
    cart = machine.cart if plain == state.get("cart") else _cart(plain, machine, today)
    has_bytecode = any(each.origin == CART for each in machine.call.vm.program.chunks)
    if not cart.lost_code_fingerprint or (cart.path == machine.cart.path and has_bytecode):
        return cart
    if found := carts.todays_version(carts.read(plain), today, machine.host):
        return found
    raise StateError(f"the state is about to load {cart.path.name}, which cannot be had")


def _rebuild_vm(state: Plain, machine: Machine) -> None:
    natives = load(layout.NATIVES, state.get("natives"), "natives")
    if not set(natives) <= BUILTINS.keys():
        raise StateError("the state uses functions of a newer GATE-8")
    machine.call = machine.new_call(natives + sorted(BUILTINS.keys() - set(natives)))
    vm, heap = machine.call.vm, load(Record(dict, layout.HEAP_WORDS), state.get("heap"), "heap")
    restorer = Restorer(vm, heap["words"])
    restorer.strings(heap["strings"])
    chunks = load(layout.CHUNKS, state.get("chunks"), "chunks")
    is_trusted = isinstance(state.get("first"), ByReference)  # a snapshot that this process took
    functions = [] if is_trusted else [each for linked in chunks for each in verify(linked.chunk)]
    for origin, chunk, source in chunks:
        vm.program.link(origin, chunk, source or (machine.cart.source if origin == CART else None))
    restorer.rest(heap["roots"])
    load(layout.VM, state.get("vm"), "vm", vm)
    if not is_trusted:
        require(machine.error is None or machine.phase is Phase.ENDED, "machine.phase")
        verify_state(vm, functions, has_failed=machine.error is not None)
