"""Whether something typed at the prompt has changed the machine, or has only looked at it."""

from console.machine.machine import Machine
from console.machine.state import layout
from console.machine.state.kinds import save


def observable(machine: Machine) -> dict[object, object]:
    """All that a cart could tell apart. Garbage that is made later only adds to it."""
    heap = machine.call.vm.heap
    found: dict[object, object] = {
        "ram": bytes(memoryview(machine.memory.ram)),
        "devices": save(layout.MACHINE, machine),
        "program": (machine.next_program, len(machine.call.vm.program.chunks)),
    }
    for handle in heap.table_pool.live_handles():
        table = heap.tables[handle]
        items, nodes = bytes(memoryview(table.array)), bytes(memoryview(table.nodes))
        found["table", handle] = items, nodes, table.meta
    for handle in heap.cell_pool.live_handles():
        found["cell", handle] = heap.cells[handle]
    for handle in heap.closure_pool.live_handles():
        found["closure", handle] = list(heap.closures[handle].captures)
    for handle in heap.thread_pool.live_handles():
        thread = heap.threads[handle]
        found["thread", handle] = bytes(memoryview(thread.stack)), thread.pc, thread.status
    return found


def has_changed(before: dict[object, object], machine: Machine) -> bool:
    after = observable(machine)
    return any(after.get(key) != value for key, value in before.items())
