"""Save states: a whole machine as plain data, and that as a file.

A file is MAGIC, a 16-bit version, a CRC-32 of the rest, and then zlib data: the 32-bit length of
some JSON, the JSON, and the blobs that it points into. All is little-endian. A state carries its
own bytecode with the names of its opcodes and built-ins, so tuning the VM does not outdate it.
"""

import hashlib
import json
import struct
import zlib
from dataclasses import replace
from datetime import datetime
from typing import Any

from console.api.call import BUILTINS
from console.api.services import Session
from console.errors import CartError, FileError, StateError, harmless
from console.hardware import memory_map as at
from console.hardware.saved import Saved, State
from console.lua.chunk import Chunk, restore_chunk
from console.lua.vm.snapshot import Restorer, vm_state
from console.machine.loaded_cart import LoadedCart
from console.machine.machine import Machine, Phase
from console.machine.replay import zoned

MAGIC = b"GATE-8 state\n"
VERSION = 1
LARGEST = 64 << 20

_HEADER = struct.Struct(f"<{len(MAGIC)}sHI")
_BLOB = "$blob"


def capture(machine: Machine, first: LoadedCart) -> State:
    """`first` is the cart that the console was started with. Nothing in the result is shared
    with the machine but what never changes, so it can be kept as it is."""
    vm, error = machine.call.vm, machine.error

    def named(slot: LoadedCart) -> State:
        name = None if slot is first else machine.host.name_of(slot.path)
        return {"name": name, "code": _fingerprint(slot)}

    return {
        "first": _fingerprint(first),
        "slot": named(machine.cart),
        "next_program": machine.next_program and named(machine.next_program),
        "seed": machine.settings.seed,
        "started": machine.settings.started.isoformat(),
        "ram": machine.memory.read(0, at.SIZE),
        "rom": bytes(machine.rom),
        "shown": machine.shown,
        "message": machine.message,
        "error": error and {"message": error.message, "file": error.file, "line": error.line},
        "phase": machine.phase.value,
        "menu_row": machine.menu_row,
        "masked": machine.masked.to_bytes(8, "little"),
        **{name: int(getattr(machine, name)) for name in _COUNTERS + _FLAGS},
        **{name: getattr(machine, name).state() for name in _DEVICES},
        "session": machine.session.state(),
        "natives": vm.program.natives,
        "chunks": [{"origin": origin, "chunk": chunk} for origin, chunk in vm.program.chunks],
        "vm": vm_state(vm),
    }


_COUNTERS = ("programs", "cpu", "system_cpu")
_FLAGS = ("booted", "wants_input", "wants_menu")
_DEVICES = ("audio", "video", "controls", "clock", "cart_data")


def _fingerprint(slot: LoadedCart) -> str:
    """Of the code alone, since cstore() changes a cart's data."""
    return hashlib.sha256(slot.source.code.rstrip()).hexdigest()


def rebuild(saved: Saved, old: Machine, first: LoadedCart) -> Machine:
    """A new machine; the old one is left as it is. Raises `StateError`."""
    if saved.text("first") != _fingerprint(first):
        raise StateError(f"the state is of another cart, or of other code than {first.path.name}'s")
    try:
        return _rebuild(saved, old, first)
    except (ValueError, IndexError, OverflowError) as error:
        raise StateError(f"the state is damaged: {ascii(str(error))[:100]}") from None


def _rebuild(saved: Saved, old: Machine, first: LoadedCart) -> Machine:
    started = zoned(datetime.fromisoformat(saved.text("started")))
    seed = saved.integer("seed", -(1 << 31), 1 << 31)
    settings = replace(old.settings, seed=seed, started=started, restored=True)
    machine = Machine(old.host, _slot(saved.part("slot"), old, first), settings, old.commands)
    machine.next_program = None
    if saved.has("next_program"):
        machine.next_program = _slot(saved.part("next_program"), machine, first)
    machine.memory.write(0, saved.blob("ram", at.SIZE))
    machine.rom = bytearray(saved.blob("rom", at.ROM_SIZE))
    machine.shown = saved.blob("shown", len(machine.shown))
    machine.message = saved.blob("message")
    if saved.has("error"):
        error = saved.part("error")
        message, file = (harmless(error.text(field)) for field in ("message", "file"))
        machine.error = CartError(message, file, error.integer("line"))
    machine.phase = Phase(saved.text("phase"))
    machine.menu_row = saved.integer("menu_row", 0, 7) if saved.has("menu_row") else None
    machine.masked = int.from_bytes(saved.blob("masked", 8), "little")
    machine.session = Session.restored(saved.part("session"))
    for name in _COUNTERS:
        setattr(machine, name, saved.integer(name, 0, 1 << 31))
    for name in _FLAGS:
        setattr(machine, name, saved.flag(name))
    _rebuild_vm(saved, machine)
    for name in _DEVICES:
        getattr(machine, name).restore(saved.part(name))
    clock, cycles = machine.clock, machine.call.vm.cycles()
    if not clock.frame_start <= cycles <= clock.tick_end() + (1 << 32) or clock.age > 1 << 20:
        raise saved.damaged("clock")
    return machine


def _slot(saved: Saved, machine: Machine, first: LoadedCart) -> LoadedCart:
    if not saved.has("name"):
        return first
    host, slot = machine.host, machine.cart
    if host.name_of(slot.path) != saved.blob("name"):
        try:
            slot = LoadedCart.read(host.find_cart(saved.blob("name")), host.explicit_root)
        except (FileError, CartError) as error:
            raise StateError(f"the state needs a cart that cannot be had: {error}") from None
    if _fingerprint(slot) != saved.text("code"):
        raise StateError(f"the state is of other code than {slot.path.name}'s")
    return slot


def _rebuild_vm(saved: Saved, machine: Machine) -> None:
    natives = saved.texts("natives")
    if not set(natives) <= BUILTINS.keys():
        raise StateError("the state uses functions of a newer GATE-8")
    machine.call = machine.new_call(natives + sorted(BUILTINS.keys() - set(natives)))
    restorer = Restorer(machine.call.vm, saved.part("vm"))
    restorer.strings()
    for part in saved.parts("chunks"):
        chunk = part.kept("chunk", Chunk) or restore_chunk(part.part("chunk"))
        machine.call.vm.program.link(part.text("origin"), chunk)
    restorer.rest()


def pack(state: State) -> bytes:
    blobs = bytearray()

    def plain(value: Any) -> Any:
        if isinstance(value, bytes):
            blobs.extend(value)
            return {_BLOB: [len(blobs) - len(value), len(blobs)]}
        if isinstance(value, Chunk):
            return value.state()
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        return [plain(item) for item in value] if isinstance(value, list | tuple) else value

    text = json.dumps(plain(state), separators=(",", ":")).encode()
    return seal(struct.pack("<I", len(text)) + text + blobs)


def seal(body: bytes) -> bytes:
    packed = zlib.compress(body, 1)
    return _HEADER.pack(MAGIC, VERSION, zlib.crc32(packed)) + packed


def unseal(data: bytes) -> bytes:
    if len(data) < _HEADER.size or not data.startswith(MAGIC):
        raise StateError("this is not a GATE-8 save state")
    _, version, checksum = _HEADER.unpack_from(data)
    if version > VERSION:
        raise StateError(f"the state is of format {version}; this GATE-8 reads up to {VERSION}")
    if version == 0 or zlib.crc32(data[_HEADER.size :]) != checksum:
        raise StateError("the state is damaged: its checksum is wrong")
    try:
        return zlib.decompressobj().decompress(data[_HEADER.size :], LARGEST)
    except zlib.error:
        raise StateError("the state is damaged: it cannot be unpacked") from None


def unpack(data: bytes) -> Any:
    body = unseal(data)

    def with_blobs(fields: dict[str, Any]) -> Any:
        return blobs[slice(*fields[_BLOB])] if _BLOB in fields else fields

    try:
        end = 4 + struct.unpack_from("<I", body)[0]
        blobs = body[end:]
        return json.loads(body[4:end], object_hook=with_blobs)
    except (ValueError, TypeError, RecursionError, struct.error):
        raise StateError("the state is damaged: it cannot be unpacked") from None
