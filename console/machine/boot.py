"""Bringing up a VM with a program in it."""

from console.api import library
from console.api.call import Call
from console.cartridge.source_map import SourceMap
from console.hardware import costs
from console.lua import chunk as origins
from console.lua.chunk import Chunk
from console.lua.vm.collector import collect
from console.lua.vm.interpreter import run

# With it, the one-line cart `printh(stat(0))` reads about 23.18 KiB, as on 0.2.6.
_FIRMWARE_WEIGHT = 22_900
# An object's hash is its place in the order of birth, and pairs() follows hashes. So the count
# starts here however many functions the BIOS defines, and released replays stay true.
_FIRMWARE_OBJECTS = 14


def start_program(call: Call, firmware: Chunk, program: Chunk, source: SourceMap) -> None:
    """Install the API and the BIOS in a new VM, and leave it about to run the cart."""
    vm, heap = call.vm, call.heap
    library.install(vm)
    bios = heap.new_closure(vm.program.link(origins.BIOS, firmware))
    vm.start(bios, [vm.registry, vm.globals])
    run(call, costs.PER_SECOND)
    collect(vm)
    vm.overhead = _FIRMWARE_WEIGHT - heap.allocated
    heap.allocated = _FIRMWARE_WEIGHT + program.weight
    heap.serial = _FIRMWARE_OBJECTS
    main = heap.new_closure(vm.program.link(origins.CART, program, source))
    vm.start(heap.table(vm.registry).field(heap.string(b"boot")), [main])
    vm.deadline = vm.budget = vm.system_cycles = 0
