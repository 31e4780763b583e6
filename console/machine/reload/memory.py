"""Bringing a new version's data, and what its top level pokes, into the game's RAM."""

from collections.abc import Iterator

from console.cartridge.loaded_cart import LoadedCart
from console.hardware import memory_map as at
from console.hardware.memory import Memory
from console.machine.machine import Machine

_RANDOM_STATE = range(at.RANDOM_A, at.RANDOM_A + 8)


def apply_data(machine: Machine, cart: LoadedCart) -> None:
    """The bytes that differ between the two files, unless cstore() or an editor has put them in."""
    if machine.cart.rom != cart.rom:
        rom = bytearray(machine.rom)
        for address, (old, new) in enumerate(zip(machine.cart.rom, cart.rom, strict=True)):
            if old != new != rom[address]:
                rom[address] = new
                machine.memory.set_byte(address, new)
        machine.rom = bytes(rom)


def merge_memory(old: Memory, new: Memory, live: Memory) -> Iterator[str]:
    """Apply what differs between two cold starts, and say what could not be applied.

    Data goes in whole or not at all, since half of it would be neither version's. A register or a
    pixel that the game has set since would have been overwritten after a restart too.
    """
    before, after, now = (each.read(0, at.SIZE) for each in (old, new, live))
    if before == after:
        return
    differing = [address for address in range(at.SIZE) if before[address] != after[address]]
    data = [address for address in differing if not at.CART_DATA <= address < at.UPPER]
    clash = next((each for each in data if now[each] not in (before[each], after[each])), None)
    if clash is not None:
        yield f"the top level's pokes are not applied: the game has changed {clash:#06x}"
    passing = (each for each in differing if at.DRAW_STATE <= each < at.UPPER)
    untouched = [each for each in passing if now[each] == before[each]]
    if any(now[each] != before[each] for each in _RANDOM_STATE):
        untouched = [each for each in untouched if each not in _RANDOM_STATE]
    for address in untouched + (data if clash is None else []):
        live.set_byte(address, after[address])
