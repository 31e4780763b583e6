"""The table of strings, and the short cuts that make strings without a `bytes` object."""

import random
import re

from console.lua.values import HANDLE, NIL
from console.lua.vm.heap import Heap
from console.lua.vm.pool import MARKED
from console.lua.vm.string_table import StringTable


def random_text(chance):
    """Few letters and many lengths, so that texts repeat, and differ only in zeros or size."""
    return bytes(chance.choices(b"\0\1\xff", k=chance.choice([0, 1, 3, 6, 7, 8, 9, 16, 17, 40])))


def test_the_table_agrees_with_a_dict_through_growth_and_collections():
    chance, table, held = random.Random(1), StringTable(), {}
    for _ in range(4):
        for _ in range(2500):
            text = random_text(chance)
            assert table.find(text) == held.get(text, NIL)
            assert table.intern(text, 0, len(text)) == held.setdefault(text, table.find(text))
        assert len(set(held.values())) == len(held) > 1024
        held = {text: word for text, word in held.items() if chance.random() < 0.5}
        for word in held.values():
            table.pool.states[word & HANDLE] = MARKED
        table.drop_unmarked()
        table.pool.sweep()
        assert all(table.texts[word & HANDLE] == text for text, word in held.items())


def test_every_way_of_making_a_string_gives_one_word_at_one_weight():
    chance, heap = random.Random(2), Heap()

    def from_draft(text):
        heap.draft.write(text)
        return heap.string_from_draft()

    def from_part(text):
        return heap.substring(b"<" + text + b">", 1, len(text) + 1)

    for _ in range(300):
        text, made = random_text(chance), set()
        for make in chance.sample([heap.string, from_draft, from_part], 3):
            before = heap.allocated
            made.add(make(text))
            assert heap.allocated - before == 17 + len(text)
        assert [heap.text(word) for word in made] == [text]


def test_a_string_in_a_freed_handle_is_not_taken_for_the_old_number(lua):
    code = "local n=0 for i=1,40 do n+=(i..'.5')*2-2*i stat(0) end return n"
    assert lua("").exec(code) == 40


def test_split_agrees_with_python(lua):
    chance, console = random.Random(3), lua("")
    for _ in range(60):
        text = "".join(chance.choices("12,,a ", k=chance.randrange(24)))
        numbered = [int(p) if re.fullmatch(r" *\d{1,4} *", p) else p for p in text.split(",")]
        if not re.search(r"\d{5}", text):
            assert console.eval(f"split'{text}'") == numbered
        assert console.eval(f"split('{text}',',',false)") == text.split(",")
        assert list(console.eval(f"split('{text}',9,false)")) == re.findall(".{1,9}", text)
