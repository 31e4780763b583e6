"""A cart's reach beyond the console: logs, other carts, saved data and byte streams."""

from typing import Final

from mypy_extensions import i64

from console.api.call import Call, builtin
from console.api.help import describe
from console.hardware import costs
from console.hardware import memory_map as at
from console.lua.faults import BYTEWISE, LuaError

STANDARD_INPUT: Final = 0x804
STANDARD_OUTPUT: Final = 0x805
INPUT_FILE: Final = 0x806
OUTPUT_FILE: Final = 0x807
PCM: Final = 0x808


describe("system", """
    printh(text, [file], [overwrite], [desktop])

    Writes a line to the terminal, for debugging. With a name it adds the line to that .p8l file,
    or replaces the file if overwrite is true. The name "@clip" is the clipboard.

    printh("x is "..64)
""")  # fmt: skip


@builtin("printh", cost=costs.PRINTH)
def print_to_host(call: Call) -> None:
    if call.count == 0 or call.defer_to_tostring():
        return
    text, name = call.shown(0), call.text(1)
    call.charge(costs.scanned(len(text)))
    for position in range(i64(len(text))):
        if text[position] == 0:  # it ends the text, as a capture of 0.2.7 shows
            text = text[:position]
            break
    host = call.services.host
    if not name and (held := host.held_lines) is not None:
        held.append(text)
    elif not name:
        host.print_line(text)
    elif name == b"@clip":
        host.copy(text)
    else:
        call.charge(costs.LOG)
        host.log(name, text, overwrite=call.flag(2), with_captures=call.flag(3))


def _span(call: Call, rom_argument: i64) -> tuple[i64, i64, i64]:
    """The RAM address, ROM address and size of a reload() or cstore(); the code is out of reach."""
    in_rom, in_ram = call.integer(rom_argument), call.integer(1 - rom_argument)
    size = min(call.integer(2, at.ROM_SIZE), at.ROM_SIZE - in_rom) if in_rom >= 0 else i64(0)
    call.charge(costs.copied(max(size, 0)))
    return in_ram, in_rom, max(size, 0)


describe("memory", """
    reload([to], [from], [size], [cart])

    Copies from the cart's own data into memory. reload() undoes every change to the sprites, map
    and sounds. With a name it reads another cart.

    mset(0,0,9)
    reload()
    print(mget(0,0)) --> 0
""")  # fmt: skip


@builtin("reload")
def reload(call: Call) -> None:
    target, source, size = _span(call, 1)
    if name := call.text(3):
        call.charge(costs.RELOAD)
        data = call.services.host.read_rom(name)[source : source + size]
        call.memory.poke_bytes(target, data)
        size = len(data)
    else:
        call.memory.poke_part(target, call.services.rom, source, size)
    call.give_integer(size)


describe("saving", """
    cstore([to], [from], [size], [cart])

    Copies from memory into the cart's file, or into another cart. cstore() writes all the
    sprites, map and sounds. It cannot reach the code.

    sset(0,0,8)
    cstore(0,0,0x2000,"art.p8")
""")  # fmt: skip


@builtin("cstore", cost=costs.FILE)
def store(call: Call) -> None:
    services = call.services
    source, target, size = _span(call, 0)
    data, name = call.memory.peek_bytes(source, size), call.text(3)
    if name:
        services.host.store_rom(name, target, data)
    else:
        services.rom = services.rom[:target] + data + services.rom[target + size :]
        services.host.store_own_rom(services.cart.path, target, data)
    call.give_integer(size)


describe("system", """
    ls([folder])
    dir([folder])

    Returns a list of the carts and folders in a folder. Folders end with a slash. At the prompt
    it shows them.

    for name in all(ls()) do
     printh(name)
    end
""")  # fmt: skip


@builtin("ls", "dir", cost=costs.FILE)
def list_carts(call: Call) -> None:
    names = call.heap.new_table(0, 0)
    for index, name in enumerate(call.services.host.list_carts(call.text(0) or b""), start=1):
        call.heap.put(call.heap.table(names), index << 16, call.heap.string(name))
    call.give(names)


describe("saving", """
    cartdata(id)

    Opens the 64 numbers that are kept between runs, for dget and dset. Choose an id that no other
    cart has, of up to 64 letters, digits and underscores. It returns true if there was saved
    data.

    cartdata("me_mygame")
    dset(1,dget(1)+1)
""")  # fmt: skip


@builtin("cartdata", cost=costs.LOG)
def open_cart_data(call: Call) -> None:
    name = (call.text(0) or b"").lower().decode(BYTEWISE)
    try:
        call.give_flag(call.services.cart_data.open(name))
    except ValueError as refusal:
        raise LuaError(f"cartdata: {refusal}") from None


describe("system", """
    serial(channel, address, size)

    Moves bytes between memory and a channel, and returns how many. 0x800 reads a dropped file,
    and 0x802 a dropped picture. 0x804 and 0x805 are standard input and output. 0x806 and 0x807
    are the files of the -i and -o switches. 0x808 plays 8-bit samples at 5512 Hz.

    for i=0,511 do
     poke(0x4300+i,i*16)
    end
    serial(0x808,0x4300,512)
""")  # fmt: skip


@builtin("serial")
def serial(call: Call) -> None:
    """Gives the bytes that it moved. The pins take eighths too, and have nothing on them."""
    services, memory = call.services, call.memory
    channel, address, size = call.integer(0), call.integer(1), max(call.integer(2), 0)
    if channel == PCM:
        call.charge(costs.copied(size))
        call.give_integer(call.audio.queue_pcm(memory.peek_bytes(address, size)))
        return
    if 0 <= channel < 0xFF or 0x400 <= channel <= 0x401:  # pins
        call.give(max(call.number(2), 0) & -0x2000)
        return
    if channel == STANDARD_OUTPUT:
        data = memory.peek_bytes(address, size)
        services.host.write(data)
    elif channel == OUTPUT_FILE:
        data = memory.peek_bytes(address, size)
        services.host.write_to_file(data)
    elif channel in (STANDARD_INPUT, INPUT_FILE):
        data = services.host.read_input(size, from_file=channel == INPUT_FILE)
        memory.poke_bytes(address, data)
    else:
        waiting = services.session.dropped.pop(channel, b"")
        data = waiting[:size]
        memory.poke_bytes(address, data)
        if waiting[size:]:
            services.session.dropped[channel] = waiting[size:]
    call.charge(costs.SERIAL_BYTE * len(data))
    call.give_integer(len(data))
