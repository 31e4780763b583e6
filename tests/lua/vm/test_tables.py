"""Tables: the orders and borders captured on PICO-8 0.2.7, and a plain model."""

import random

import pytest

from console.lua.values import NIL, ONE, STRING, TRUE, reference
from console.lua.vm.heap import Heap
from console.lua.vm.table import Table


@pytest.mark.parametrize(
    ("inserted", "visited"),
    [
        ([100, 200, 300, 400], [300, 100, 200, 400]),
        ([2, 4, 6, 8], [6, 4, 2, 8]),
        ([100, 1, 50], [1, 100, 50]),
        ([7, 49, 343, 2401], [2401, 49, 343, 7]),
    ],
)
def test_order_of_pairs(lua, inserted, visited):
    stores = " ".join(f"t[{key}]=1" for key in inserted)
    assert lua(f"t,o={{}},{{}} {stores} for k in pairs(t) do add(o,k) end").eval("o") == visited


def test_borders(lua):
    console = lua("a,b={},{} a[1]=1 a[2]=1 a[4]=1 a[5]=1 b[3]=1")
    assert console.eval("{#{1,2,nil,4,5},#a,#b}") == [5, 5, 0]


@pytest.mark.parametrize("seed", range(8))
def test_against_a_dict(seed):
    dice, heap = random.Random(seed), Heap()
    keys = [number * ONE for number in range(-3, 40)] + [ONE // 2, TRUE, 32767 * ONE]
    keys += [heap.string(b"k%d" % number) for number in range(12)]
    table = heap.table(heap.new_table(0, 0))
    for _ in range(3):
        table.clear(dice.randrange(5), dice.randrange(5))  # as the heap does to use it again
        model = {}
        for step in range(300):
            key = dice.choice(keys)
            value = NIL if dice.random() < 0.1 * seed else step
            table.put(key, value)
            model[key] = value
            border = table.length()
            assert border == 0 or model[border * ONE] != NIL
            assert model.get((border + 1) * ONE, NIL) == NIL
        assert [table.get(key) for key in keys] == [model.get(key, NIL) for key in keys]
        assert sorted(table.entries()) == sorted(item for item in model.items() if item[1] != NIL)


def test_keys_can_be_removed_during_pairs_and_a_collection(lua):
    console = lua("""
        t,n={},0 for i=1,20 do t[{}]=i end
        for k,v in pairs(t) do t[k]=nil n+=v stat(0) end""")
    assert console.eval("{n,next(t)==nil}") == [210, True]


def test_an_instruction_finds_its_field_in_tables_of_any_shape(lua):
    """It looks first where it last found it, where a smaller table may have stale storage."""
    console = lua("""
        function get(t) return t.x end
        function set(t, v) t.x = v end
        wrong = 0
        for turn = 1, 400 do
         local t = {}
         for n = 1, turn * 7 % 23 do t["k"..n] = n end
         if (get(t) != nil) wrong += 1
         set(t, turn)
         if (get(t) != turn or rawget(t, "x") != turn) wrong += 1
         if (turn % 5 == 0) stat(0)
        end
    """)
    assert console.eval("wrong") == 0


def test_the_short_cut_grows_a_table_as_a_rehash_does():
    chance, taken = random.Random(1), 0
    names = [reference(STRING, hashed, hashed) for hashed in range(6)]
    for _ in range(2000):
        keys = chance.sample([*names, TRUE, ONE, 2 * ONE, 3 * ONE, ONE // 2], chance.randint(1, 4))
        quick, full = Table(), Table()
        for key in keys[1:]:
            value = chance.choice([NIL, 7, 8, 9])
            for table in (quick, full):
                table.put(key, value)
        if quick._grow_simply(keys[0]):
            full._rehash(keys[0])
            layouts = [
                (each.size, each.slots, each.free, list(each.nodes)) for each in (quick, full)
            ]
            assert layouts[0] == layouts[1]
            taken += 1
    assert taken > 300
