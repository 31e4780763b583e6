"""A cart's reach beyond the console: logs, other carts, saved data and byte streams."""

from console.api.call import Call, builtin
from console.hardware import costs
from console.hardware import memory_map as at
from console.lua.faults import BYTEWISE, LuaError

STANDARD_INPUT = 0x804
STANDARD_OUTPUT = 0x805
PCM = 0x808
PINS = frozenset([*range(0xFF), 0x400, 0x401])


@builtin("printh", cost=costs.PRINTH)
def print_to_host(call: Call) -> None:
    if call.count == 0 or call.defer_to_tostring():
        return
    host, text, name = call.services.host, call.shown(0), call.text(1)
    call.charge(costs.scanned(len(text)))
    if not name:
        host.print_line(text)
    elif name == b"@clip":
        host.copy(text)
    else:
        call.charge(costs.LOG)
        host.log(name, text, overwrite=call.flag(2), with_captures=call.flag(3))


def _span(call: Call, rom_argument: int) -> tuple[int, int, int]:
    """The RAM address, ROM address and size of a reload() or cstore(); the code is out of reach."""
    in_rom, in_ram = call.integer(rom_argument), call.integer(1 - rom_argument)
    size = min(call.integer(2, at.ROM_SIZE), at.ROM_SIZE - in_rom) if in_rom >= 0 else 0
    call.charge(costs.copied(max(size, 0)))
    return in_ram, in_rom, max(size, 0)


@builtin("reload")
def reload(call: Call) -> None:
    target, source, size = _span(call, 1)
    rom = bytes(call.services.rom)
    if name := call.text(3):
        call.charge(costs.RELOAD)
        rom = call.services.host.read_rom(name)
    data = rom[source : source + size]
    call.memory.poke_bytes(target, data)
    call.give_integer(len(data))


@builtin("cstore", cost=costs.FILE)
def store(call: Call) -> None:
    services = call.services
    source, target, size = _span(call, 0)
    data, name = call.memory.peek_bytes(source, size), call.text(3)
    if name:
        services.host.store_rom(name, target, data)
    else:
        services.rom[target : target + size] = data
        services.host.store_own_rom(services.cart_path, target, data)
    call.give_integer(size)


@builtin("ls", "dir", cost=costs.FILE)
def list_carts(call: Call) -> None:
    names = call.heap.new_table(0, 0)
    for index, name in enumerate(call.services.host.list_carts(call.text(0) or b""), start=1):
        call.heap.put(call.heap.table(names), index << 16, call.heap.string(name))
    call.give(names)


@builtin("cartdata", cost=costs.LOG)
def open_cart_data(call: Call) -> None:
    name = (call.text(0) or b"").lower().decode(BYTEWISE)
    try:
        call.give_flag(call.services.cart_data.open(name))
    except ValueError as refusal:
        raise LuaError(f"cartdata: {refusal}") from None


@builtin("serial")
def serial(call: Call) -> None:
    """Gives the bytes that it moved. The pins take eighths too, and have nothing on them."""
    services, memory = call.services, call.memory
    channel, address, size = call.integer(0), call.integer(1), max(call.integer(2), 0)
    if channel == PCM:
        call.charge(costs.copied(size))
        call.give_integer(call.audio.queue_pcm(memory.peek_bytes(address, size)))
        return
    if channel in PINS:
        call.give(max(call.number(2), 0) & -0x2000)
        return
    if channel == STANDARD_OUTPUT:
        data = memory.peek_bytes(address, size)
        services.host.write(data)
    elif channel == STANDARD_INPUT:
        data = services.host.read_input(size)
        memory.poke_bytes(address, data)
    else:
        waiting = services.session.dropped.pop(channel, b"")
        data = waiting[:size]
        memory.poke_bytes(address, data)
        if waiting[size:]:
            services.session.dropped[channel] = waiting[size:]
    call.charge(costs.SERIAL_BYTE * len(data))
    call.give_integer(len(data))
