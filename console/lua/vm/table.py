"""A Lua table, with Lua 5.2's array and hash parts: carts see them in `#`, pairs and stat(0)."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u32

from console.lua.faults import LuaError
from console.lua.fixed import FRACTION, from_integer
from console.lua.values import NIL

# A node is three words: key, value, and where the next node of its chain is.
NODE: Final = 3
VALUE: Final = 1
NEXT: Final = 2
NOWHERE: Final[i64] = -1

LONGEST: Final = 32767


@final
@mypyc_attr(acyclic=True)
class Table:
    """`size` items and `slots` nodes are in use; storage outlives a table, and may be longer."""

    def __init__(self) -> None:
        self.array = vec[i64]()
        self.size: i64 = 0
        self.nodes = vec[i64]([NIL, NIL, NOWHERE])  # with no slots, one that is always empty
        self.slots: i64 = 0
        self.mask: i64 = 0
        self.free: i64 = 0  # no node at or above this is free
        self.meta: i64 = NIL

    def clear(self, items: i64, fields: i64) -> i64:
        """Become a new table, and return its weight."""
        self.meta, self.size = NIL, 0
        if items > 0:
            self._lengthen(items)
        if fields > 0 or self.slots > 0:
            self._empty_nodes(_slots_for(fields))
        return self.weight()

    def trim(self) -> None:
        """Give back the storage that an earlier, larger table left."""
        if len(self.array) > self.size:
            self.array = self.array[: self.size]
        if len(self.nodes) > (self.mask + 1) * NODE:
            self.nodes = self.nodes[: (self.mask + 1) * NODE]

    def weight(self) -> i64:
        """Its bytes on the console."""
        return 32 + 8 * self.size + 20 * self.slots

    def find_field(self, key: i64) -> i64:
        """The node of a key that is not a number, or NOWHERE."""
        node = (key >> 32 & self.mask) * NODE
        while node >= 0 and self.nodes[node] != key:
            node = self.nodes[node + NEXT]
        return node

    def field(self, key: i64) -> i64:
        node = (key >> 32 & self.mask) * NODE
        while self.nodes[node] != key:
            node = self.nodes[node + NEXT]
            if node < 0:
                return NIL
        return self.nodes[node + VALUE]

    def in_array(self, key: i64) -> bool:
        return _is_index(key, self.size)

    def get(self, key: i64) -> i64:
        if self.in_array(key):
            return self.array[(key >> 16) - 1]
        if key > NIL:
            return self.field(key)
        return self._hashed(key) if self.slots > 0 else NIL

    def _hashed(self, key: i64) -> i64:
        node = self.find(key)
        return self.nodes[node + VALUE] if node >= 0 else NIL

    def item(self, index: i64) -> i64:
        if 0 < index <= self.size:
            return self.array[index - 1]
        return self.get(from_integer(index)) if self.slots > 0 else NIL

    def put(self, key: i64, value: i64) -> i64:
        """Store a value under any key but nil. Returns the bytes that the table grew by."""
        if self.in_array(key):
            self.array[(key >> 16) - 1] = value
            return 0
        node = (key >> 32 & self.mask) * NODE
        if key > NIL and self.slots > 0 and self.nodes[node] == NIL:  # its home has never been used
            self.nodes[node], self.nodes[node + VALUE] = key, value
            return 0
        return self._put_in_node(key, value)

    def pack(self, values: vec[i64], first: i64, name: i64) -> None:
        """Fill a new table's array from `values`, and put its size in its only field."""
        array, nodes, size = self.array, self.nodes, self.size
        for index in range(size):
            array[index] = values[first + index]
        nodes[VALUE], nodes[0] = size << 16, name

    def _put_in_node(self, key: i64, value: i64) -> i64:
        node = self.find(key)
        if node < 0:
            return self._add(key, value)
        self.nodes[node + VALUE] = value
        return 0

    def _add(self, key: i64, value: i64) -> i64:
        node, before = self._claim_node(key), self.weight()
        if node >= 0:
            self.nodes[node + VALUE] = value
            return 0
        if not self._grow_simply(key):
            self._rehash(key)
        self.put(key, value)
        return self.weight() - before

    def _grow_simply(self, new_key: i64) -> bool:
        """As `_rehash`, but sooner, if this is a full list or a new object's first few fields."""
        size, slots = self.size, self.slots
        if slots == 0 and new_key == size + 1 << 16 and self._items_up_to(size) == size:
            self._lengthen(min(_slots_for(size + 1), LONGEST))
            return True
        if size > 0 or slots > 2 or new_key < NIL:
            return False
        last = self.mask * NODE
        key, value = self.nodes[0], self.nodes[VALUE]
        last_key, last_value = self.nodes[last], self.nodes[last + VALUE]
        if slots > 0 and (min(key, last_key) < NIL or value == NIL or last_value == NIL):
            return False
        self._empty_nodes(max(2 * slots, 1))
        if slots == 2:
            self.put(last_key, last_value)
        if slots > 0:
            self.put(key, value)
        return True

    def shift(self, target: i64, source: i64, count: i64) -> None:
        """Move a run of the array, which may overlap its target. Places count from 0."""
        array = self.array
        for step in range(count):
            offset = step if target < source else count - 1 - step
            array[target + offset] = array[source + offset]

    def occurrences(self, value: i64, length: i64) -> i64:
        """Among the first `length` items."""
        found: i64 = 0
        for index in range(min(length, self.size)):
            found += i64(self.array[index] == value)
        for index in range(self.size, length):
            found += i64(self.item(index + 1) == value)
        return found

    def length(self) -> i64:
        """A border, found as Lua finds it: with holes, the way of searching shows."""
        low, high = i64(0), self.size
        if high == 0 or self.array[high - 1] != NIL:
            if self.slots == 0:
                return high
            low, high = high, high + 1
            while high <= LONGEST and self.item(high) != NIL:
                low, high = high, min(high * 2, LONGEST + 1)
        while high - low > 1:
            middle = (low + high) >> 1
            if (self.array[middle - 1] if middle <= self.size else self.item(middle)) == NIL:
                high = middle
            else:
                low = middle
        return low

    def position_after(self, key: i64) -> i64:
        """For next(): the place of the entry after `key` (nil: the first), or NOWHERE."""
        items = self.size
        position: i64 = 0
        if self.in_array(key):
            position = key >> 16
        elif key != NIL:
            node = self.find(key)
            if node < 0:
                raise LuaError("invalid key to 'next'")
            position = items + node + NODE
        while position < items:
            if self.array[position] != NIL:
                return position
            position += 1
        while position < items + self.slots * NODE:
            if self.nodes[position - items + VALUE] != NIL:
                return position
            position += NODE
        return NOWHERE

    def key_at(self, position: i64) -> i64:
        items = self.size
        return (position + 1) << 16 if position < items else self.nodes[position - items]

    def value_at(self, position: i64) -> i64:
        items = self.size
        return self.array[position] if position < items else self.nodes[position - items + VALUE]

    def entries(self) -> list[tuple[i64, i64]]:
        found: list[tuple[i64, i64]] = []
        position = self.position_after(NIL)
        while position != NOWHERE:
            found.append((self.key_at(position), self.value_at(position)))
            position = self.position_after(self.key_at(position))
        return found

    def resize(self, items: i64, fields: i64) -> None:
        old_size, node = self.size, self.slots * NODE
        self._lengthen(items)
        if node == 0 and items >= old_size:  # nothing has to move
            self._empty_nodes(_slots_for(fields))
            return
        if node == 0 and fields == 0:
            return
        old_nodes = self.nodes[:node]
        self._empty_nodes(_slots_for(fields))
        for index in range(items, old_size):
            if self.array[index] != NIL:
                self.put((index + 1) << 16, self.array[index])
        while node > 0:
            node -= NODE
            if old_nodes[node + VALUE] != NIL:
                self.put(old_nodes[node], old_nodes[node + VALUE])

    def _lengthen(self, items: i64) -> None:
        if items > len(self.array):
            self._grow_array(items)
        else:
            for index in range(self.size, items):
                self.array[index] = NIL
        self.size = items

    def _grow_array(self, items: i64) -> None:
        array, self.array = self.array, vec[i64]([NIL] * items)
        for index in range(self.size):
            self.array[index] = array[index]

    def _empty_nodes(self, slots: i64) -> None:
        self.slots, self.mask, self.free = slots, max(slots - 1, 0), slots * NODE
        if slots * NODE > len(self.nodes):
            self._grow_nodes()
        nodes = self.nodes
        for node in range(0, (self.mask + 1) * NODE, NODE):
            nodes[node] = NIL
            nodes[node + VALUE] = NIL
            nodes[node + NEXT] = NOWHERE

    def _grow_nodes(self) -> None:
        self.nodes = vec[i64]([NIL] * (self.slots * NODE))

    def _home(self, key: i64) -> i64:
        """Where a key's chain starts. Captured orders of pairs() give the rule for numbers."""
        if key >= NIL:
            return (key >> 32 & self.mask) * NODE
        return i64(u32(abs(key)) % u32(self.mask | 1)) * NODE  # 32 bits divide sooner than 64

    def find(self, key: i64) -> i64:
        """The node of any key, or NOWHERE."""
        node = self._home(key) if key != NIL else NOWHERE
        while node >= 0 and self.nodes[node] != key:
            node = self.nodes[node + NEXT]
        return node

    def _claim_node(self, key: i64) -> i64:
        """A node for a new key, or NOWHERE. A key that is away from home gives way to it."""
        if self.slots == 0:
            return NOWHERE
        nodes, node = self.nodes, self._home(key)
        if nodes[node + VALUE] != NIL:
            spare = self._free_node()
            if spare < 0:
                return NOWHERE
            other = self._home(nodes[node])
            if other == node:
                nodes[spare + NEXT] = nodes[node + NEXT]
                nodes[node + NEXT] = spare
                node = spare
            else:
                while nodes[other + NEXT] != node:
                    other = nodes[other + NEXT]
                nodes[other + NEXT] = spare
                for word in range(i64(NODE)):
                    nodes[spare + word] = nodes[node + word]
                nodes[node + NEXT] = NOWHERE
        nodes[node] = key
        return node

    def _free_node(self) -> i64:
        while self.free > 0:
            self.free -= NODE
            if self.nodes[self.free] == NIL:
                return self.free
        return NOWHERE

    def _rehash(self, new_key: i64) -> None:
        """Give the array the largest power of two that would be more than half full."""
        size = self.size
        in_nodes, whole = i64(1), i64(_is_index(new_key, LONGEST))
        for node in range(0, self.slots * NODE, NODE):
            if self.nodes[node + VALUE] != NIL:
                in_nodes += 1
                whole += i64(_is_index(self.nodes[node], LONGEST))
        listed = self._items_up_to(size)
        whole += listed
        items, in_array, limit = i64(0), i64(0), i64(1)
        while limit >> 1 < whole:
            limit <<= 1
        while limit > 1 and items == 0:
            limit >>= 1
            in_array = self._count_up_to(limit, new_key) if limit < LONGEST else whole
            items = limit if in_array > limit >> 1 else items
        total = in_nodes + listed
        self.resize(min(items, LONGEST), total - in_array if items > 0 else total)

    def _count_up_to(self, limit: i64, new_key: i64) -> i64:
        """How many of the keys 1 to `limit` there are, with the new one."""
        count = self._items_up_to(limit) + i64(_is_index(new_key, limit))
        for node in range(0, self.slots * NODE, NODE):
            count += i64(self.nodes[node + VALUE] != NIL and _is_index(self.nodes[node], limit))
        return count

    def _items_up_to(self, limit: i64) -> i64:
        count: i64 = 0
        for index in range(min(limit, self.size)):
            count += i64(self.array[index] != NIL)
        return count


def grown_size(items: i64) -> i64:
    """The size of the array of a list that has had so many items added, one at a time."""
    return min(_slots_for(items), LONGEST)


def _is_index(key: i64, limit: i64) -> bool:
    return key & FRACTION == 0 and 0 < key >> 16 <= limit


def _slots_for(fields: i64) -> i64:
    slots = min(fields, 1)
    while slots < fields:
        slots *= 2
    return slots
