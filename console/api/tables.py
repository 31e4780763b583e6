"""Lists, iterators, metatables and argument lists."""

from mypy_extensions import i64

from console.api.call import Call, builtin
from console.api.help import describe
from console.hardware import costs
from console.lua.faults import LuaError
from console.lua.fixed import from_integer
from console.lua.values import HANDLE, NIL, STRING, TABLE, kind_of, type_name
from console.lua.vm.calls import new_walk
from console.lua.vm.heap import EQ, INDEX, IPAIRS, LEN, METATABLE, PAIRS
from console.lua.vm.table import LONGEST, Table


def _required_table(call: Call, name: str) -> Table:
    table = call.table(0)
    if table is None:
        given = type_name(call.value(0)) if call.count > 0 else "no value"
        raise LuaError(f"bad argument #1 to '{name}' (table expected, got {given})")
    return table


describe("tables", """
    add(list, value, [index])

    Adds a value to the end of a list, and returns the value. With an index it goes there, and
    later items move up.

    l={"a","c"}
    add(l,"b",2)
    print(l[2]..#l) --> b3
""")  # fmt: skip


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
    if end > place:
        call.heap.put(table, from_integer(end), table.item(end - 1))
        end -= 1
    if place < end <= table.size:
        table.shift(place, place - 1, end - place)
        end = place
    while end > place:
        call.heap.put(table, from_integer(end), table.item(end - 1))
        end -= 1
    call.heap.put(table, from_integer(place), call.value(1))
    call.give(call.value(1))


describe("tables", """
    del(list, value)

    Removes the first item that equals the value, and returns it. Later items move down. It is
    safe to remove the current item inside all or foreach.

    l={5,6,7}
    del(l,6)
    print(l[2]) --> 7
""")  # fmt: skip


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


describe("tables", """
    deli(list, [index])

    Removes the item at an index, or the last item, and returns it. Later items move down.

    l={5,6,7}
    print(deli(l,1)) --> 5
    print(deli(l)) --> 7
""")  # fmt: skip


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
        table.shift(place - 1, place, length - place)
    else:
        for index in range(place, length):
            call.heap.put(table, index << 16, table.item(index + 1))
    call.heap.put(table, length << 16, NIL)


describe("tables", """
    count(list, [value])

    Returns how many items of a list equal the value. With no value it returns the length, as
    #list does.

    print(count({1,2,1},1)) --> 2
""")  # fmt: skip


@builtin("count")
def count(call: Call) -> None:
    table = call.table(0)
    if table is None:
        return
    length = table.length()
    if call.count < 2:
        call.give_integer(length)
        return
    call.charge(costs.scanned(length))
    call.give_integer(table.occurrences(call.value(1), length))


describe("tables", """
    foreach(list, f)

    Calls a function with each item of a list, in order.

    sum=0
    foreach({1,2,3},function(n)
     sum+=n
    end)
    print(sum) --> 6
""")  # fmt: skip
describe("tables", """
    all(list)

    Goes through the items of a list in order, in a for loop. It also goes through the characters
    of a string.

    sum=0
    for n in all({1,2,3}) do
     sum+=n
    end
    print(sum) --> 6
""")  # fmt: skip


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


describe("tables", """
    pairs(table)

    Goes through every key and value of a table, in a for loop. Do not rely on the order.

    for k,v in pairs({hp=3}) do
     print(k..v) --> hp3
    end
""")  # fmt: skip


@builtin("pairs")
def pairs(call: Call) -> None:
    _iterate(call, call.vm.next_function, NIL, PAIRS)


describe("tables", """
    ipairs(list)

    Goes through the indexes and items of a list in order, in a for loop. It stops at the first
    nil.

    for i,v in ipairs({"a"}) do
     print(i..v) --> 1a
    end
""")  # fmt: skip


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


describe("tables", """
    next(table, [key])

    Returns the key and value that follow a key, in the order of pairs. With no key it returns the
    first. It returns nil at the end, so it can tell whether a table is empty.

    print(next({})==nil) --> true
""")  # fmt: skip


@builtin("next")
def next_entry(call: Call) -> None:
    table = _required_table(call, "next")
    position = table.position_after(call.value(1))
    if position < 0:
        call.give(NIL)
    else:
        call.give(table.key_at(position))
        call.give(table.value_at(position))


describe("tables", """
    inext(list, [index])

    Returns the index and item that follow an index, or nil at the end. It is the step that ipairs
    takes.

    for i,v in inext,{"a"} do
     print(i..v) --> 1a
    end
""")  # fmt: skip


@builtin("inext")
def next_item(call: Call) -> None:
    index = call.integer(1) + 1
    item = _required_table(call, "inext").item(index)
    if item != NIL:
        call.give_integer(index)
    call.give(item)


describe("tables", """
    pack(...)

    Returns a list of its arguments. The field n holds how many there were, counting nils.

    print(pack(1,nil,3).n) --> 3
""")  # fmt: skip


@builtin("pack")
def pack(call: Call) -> None:
    size = min(call.count, LONGEST)
    packed = call.heap.new_table(size, 1)
    stack, name = call.vm.thread.stack, call.heap.known[ord("n")]
    call.heap.tables[packed & HANDLE].pack(stack, call.first, name)
    call.give(packed)


describe("tables", """
    unpack(list, [first], [last])

    Returns the items of a list as separate values.

    box={10,10,50,30,8}
    rectfill(unpack(box))
""")  # fmt: skip


@builtin("unpack")
def unpack(call: Call) -> None:
    table = call.table(0)
    if table is not None:
        first, last = call.integer(1, 1), call.integer(2, table.length())
        call.charge(costs.EXTRA_VALUE * max(last - first, 0))
        for index in range(first, last + 1):
            call.give(table.item(index))


describe("tables", """
    select(index, ...)

    Returns its other arguments from an index on. A negative index counts from the end. With "#"
    it returns how many there are.

    print(select("#",7,8)) --> 2
    print(select(-1,7,8)) --> 8
""")  # fmt: skip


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


describe("metatables", """
    setmetatable(table, metatable)

    Gives a table a metatable, and returns the table. Its fields, such as __index, __add and
    __call, say what the table does where it would otherwise give nil or fail.

    foe={hp=3}
    foe.__index=foe
    bat=setmetatable({},foe)
    print(bat.hp) --> 3
""")  # fmt: skip


@builtin("setmetatable")
def set_metatable(call: Call) -> None:
    table, meta = _required_table(call, "setmetatable"), call.value(1)
    if meta != NIL and kind_of(meta) != TABLE:
        raise LuaError("bad argument #2 to 'setmetatable' (nil or table expected)")
    if table.meta != NIL and _disguise(call) != NIL:
        raise LuaError("cannot change a protected metatable")
    table.meta = meta
    call.give(call.value(0))


describe("metatables", """
    getmetatable(table)

    Returns a table's metatable, or nil if it has none.

    m={}
    o=setmetatable({},m)
    same=getmetatable(o)==m
    print(same) --> true
""")  # fmt: skip


@builtin("getmetatable")
def get_metatable(call: Call) -> None:
    table, disguise = call.table(0), _disguise(call)
    call.give(disguise if table is None or disguise != NIL else table.meta)


def _disguise(call: Call) -> i64:
    return call.heap.metamethod(call.value(0), METATABLE)


describe("metatables", """
    rawget(table, key)

    Reads a field without asking __index.

    m={__index={hp=3}}
    o=setmetatable({},m)
    print(rawget(o,"hp")) --> [nil]
""")  # fmt: skip


@builtin("rawget")
def raw_get(call: Call) -> None:
    call.give(_required_table(call, "rawget").get(call.value(1)))


describe("metatables", """
    rawset(table, key, value)

    Writes a field without calling __newindex, and returns the table.

    o=rawset({},"hp",3)
    print(o.hp) --> 3
""")  # fmt: skip


@builtin("rawset")
def raw_set(call: Call) -> None:
    call.heap.put(_required_table(call, "rawset"), call.value(1), call.value(2))
    call.give(call.value(0))


describe("metatables", """
    rawequal(a, b)

    Returns whether two values are the same, without calling __eq.

    print(rawequal({},{})) --> false
""")  # fmt: skip


@builtin("rawequal")
def raw_equal(call: Call) -> None:
    call.give_flag(call.value(0) == call.value(1))


describe("metatables", """
    rawlen(table)

    Returns the length of a list or a string, without calling __len.

    print(rawlen({4,5})) --> 2
""")  # fmt: skip


@builtin("rawlen")
def raw_length(call: Call) -> None:
    if kind_of(call.value(0)) == STRING:
        call.give_integer(len(call.shown(0)))
    else:
        call.give_integer(_required_table(call, "rawlen").length())
