"""Lists, iterators, metatables and argument lists."""

from mypy_extensions import i64

from console.api.call import Call, builtin
from console.hardware import costs
from console.lua.faults import LuaError
from console.lua.fixed import from_integer
from console.lua.values import NIL, STRING, TABLE, kind_of, type_name
from console.lua.vm.calls import new_walk
from console.lua.vm.heap import EQ, INDEX, IPAIRS, LEN, METATABLE, PAIRS
from console.lua.vm.table import LONGEST, Table


def _required_table(call: Call, name: str) -> Table:
    table = call.table(0)
    if table is None:
        given = type_name(call.value(0)) if call.count > 0 else "no value"
        raise LuaError(f"bad argument #1 to '{name}' (table expected, got {given})")
    return table


@builtin("add", cost=costs.LIST_EDIT)
def add(call: Call) -> None:
    table = call.table(0)
    if table is None or call.count < 2:
        return
    end = table.length() + 1
    place = call.integer(2, end)
    if not 0 < place <= end:  # an "out of bounds error" in the changelog of 0.2.6
        raise LuaError("bad argument #3 to 'add' (position out of bounds)")
    call.charge(costs.scanned(end - place))
    while end > place:
        call.heap.put(table, from_integer(end), table.item(end - 1))
        end -= 1
    call.heap.put(table, from_integer(place), call.value(1))
    call.give(call.value(1))


@builtin("del", cost=costs.LIST_EDIT)
def delete(call: Call) -> None:
    table, wanted = call.table(0), call.value(1)
    if table is None or call.count < 2:
        return
    if call.heap.metamethod(wanted, EQ) != NIL:
        call.forward(b"delete_equal")
        call.give_arguments(0)
        return
    length = table.length()
    call.charge(costs.scanned(length))
    for place in range(1, length + 1):
        if table.item(place) == wanted:
            _remove(call, table, place, length)
            return


@builtin("deli", cost=costs.LIST_EDIT)
def delete_at(call: Call) -> None:
    table = call.table(0)
    if table is not None:
        length = table.length()
        place = call.integer(1) if call.count > 1 else length  # a nil removes nothing, since 0.2.2
        if 0 < place <= length:
            call.charge(costs.scanned(length - place))
            _remove(call, table, place, length)


def _remove(call: Call, table: Table, place: i64, length: i64) -> None:
    call.give(table.item(place))
    if length <= table.size:
        items = table.array
        for index in range(place, length):
            items[index - 1] = items[index]
    else:
        for index in range(place, length):
            call.heap.put(table, index << 16, table.item(index + 1))
    call.heap.put(table, length << 16, NIL)


@builtin("count")
def count(call: Call) -> None:
    table = call.table(0)
    if table is None:
        return
    length, found = table.length(), i64(0)
    if call.count < 2:
        call.give_integer(length)
        return
    call.charge(costs.scanned(length))
    for place in range(1, length + 1):
        if table.item(place) == call.value(1):
            found += 1
    call.give_integer(found)


@builtin("all")
def each_item(call: Call) -> None:
    heap, items = call.heap, call.value(0)
    plain = heap.metamethod(items, INDEX) == heap.metamethod(items, LEN) == NIL
    if kind_of(items) == TABLE and plain:
        call.vm.budget -= costs.ALL_START
        call.give(new_walk(heap, items))
    else:
        call.forward(b"all_by_index")
        call.give(items)


@builtin("pairs")
def pairs(call: Call) -> None:
    _iterate(call, call.vm.next_function, NIL, PAIRS)


@builtin("ipairs")
def ipairs(call: Call) -> None:
    _iterate(call, call.vm.inext_function, 0, IPAIRS)


def _iterate(call: Call, iterator: i64, start: i64, metamethod: i64) -> None:
    """Over anything but a table, the loop makes no turn."""
    table = call.table(0)
    if table is None:
        call.forward(b"all_by_index")
        return
    if table.meta != NIL:
        handler = call.heap.metamethod(call.value(0), metamethod)
        if handler != NIL:
            call.forward(b"apply")
            iterator, start = handler, NIL
    call.give(iterator)
    call.give(call.value(0))
    call.give(start)


@builtin("next")
def next_entry(call: Call) -> None:
    table = _required_table(call, "next")
    position = table.position_after(call.value(1))
    if position < 0:
        call.give(NIL)
    else:
        call.give(table.key_at(position))
        call.give(table.value_at(position))


@builtin("inext")
def next_item(call: Call) -> None:
    index = call.integer(1) + 1
    item = _required_table(call, "inext").item(index)
    if item != NIL:
        call.give_integer(index)
    call.give(item)


@builtin("pack")
def pack(call: Call) -> None:
    size = min(call.count, LONGEST)
    packed = call.heap.new_table(size, 1)
    table = call.heap.table(packed)
    for index in range(size):
        table.array[index] = call.value(index)
    call.heap.put(table, call.heap.known[ord("n")], size << 16)
    call.give(packed)


@builtin("unpack")
def unpack(call: Call) -> None:
    table = call.table(0)
    if table is not None:
        first, last = call.integer(1, 1), call.integer(2, table.length())
        call.charge(costs.EXTRA_VALUE * max(last - first, 0))
        for index in range(first, last + 1):
            call.give(table.item(index))


@builtin("select")
def select(call: Call) -> None:
    if call.value(0) == call.heap.known[ord("#")]:
        call.give_integer(call.count - 1)
        return
    first = call.integer(0)
    if first < 0:
        first += call.count
    if first < 1:
        raise LuaError("bad argument #1 to 'select' (index out of range)")
    call.give_arguments(first)


@builtin("setmetatable")
def set_metatable(call: Call) -> None:
    table, meta = _required_table(call, "setmetatable"), call.value(1)
    if meta != NIL and kind_of(meta) != TABLE:
        raise LuaError("bad argument #2 to 'setmetatable' (nil or table expected)")
    if table.meta != NIL and _disguise(call) != NIL:
        raise LuaError("cannot change a protected metatable")
    table.meta = meta
    call.give(call.value(0))


@builtin("getmetatable")
def get_metatable(call: Call) -> None:
    table, disguise = call.table(0), _disguise(call)
    call.give(disguise if table is None or disguise != NIL else table.meta)


def _disguise(call: Call) -> i64:
    return call.heap.metamethod(call.value(0), METATABLE)


@builtin("rawget")
def raw_get(call: Call) -> None:
    call.give(_required_table(call, "rawget").get(call.value(1)))


@builtin("rawset")
def raw_set(call: Call) -> None:
    call.heap.put(_required_table(call, "rawset"), call.value(1), call.value(2))
    call.give(call.value(0))


@builtin("rawequal")
def raw_equal(call: Call) -> None:
    call.give_flag(call.value(0) == call.value(1))


@builtin("rawlen")
def raw_length(call: Call) -> None:
    if kind_of(call.value(0)) == STRING:
        call.give_integer(len(call.shown(0)))
    else:
        call.give_integer(_required_table(call, "rawlen").length())
