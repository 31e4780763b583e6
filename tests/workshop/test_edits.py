import random

import pytest

from console.cartridge.cart import BLANK_ROM, LABEL_SIZE
from console.workshop import edits as module
from console.workshop.edits import MAIN, Contents, Edits
from console.workshop.grids import with_bytes

LABEL = bytes([9]) * LABEL_SIZE


def contents(pixels=b"", code=b"a\nb\nc", label=None):
    return Contents(with_bytes(BLANK_ROM, 0, pixels), label, {MAIN: code})


@pytest.fixture
def edits():
    return Edits(contents())


def stroke(edits, *changes):
    for address, value in changes:
        edits.change(with_bytes(edits.rom, address, bytes([value])))
    edits.end_stroke()


def write(edits, start, stop, new, joins=False):
    edits.replace(MAIN, start, stop, new, joins=joins)
    edits.end_stroke()


def test_a_stroke_is_one_step(edits):
    stroke(edits, (0, 1), (1, 2))
    stroke(edits, (0, 3))
    assert edits.undo()
    assert edits.rom[:2] == b"\1\2"
    assert edits.undo()
    assert edits.rom == BLANK_ROM
    assert not edits.is_unsaved
    assert not edits.undo()
    edits.redo()
    assert edits.rom[:2] == b"\1\2"


def test_a_new_stroke_ends_redo_unless_it_changes_nothing(edits):
    stroke(edits, (0, 1))
    edits.undo()
    stroke(edits, (5, 1), (5, 0))
    assert edits.can_redo
    stroke(edits, (5, 1))
    assert not edits.can_redo


def test_art_label_and_code_share_one_undo(edits):
    write(edits, 1, 1, b"x")
    write(edits, 2, 2, b"y", joins=True)
    stroke(edits, (0, 1))
    write(edits, 3, 3, b"z", joins=True)
    edits.set_label(LABEL)
    seen = [edits.contents]
    while edits.undo():
        seen.append(edits.contents)
    assert seen == [
        contents(b"\1", b"axyz\nb\nc", LABEL),
        contents(b"\1", b"axyz\nb\nc"),
        contents(b"\1", b"axy\nb\nc"),
        contents(b"", b"axy\nb\nc"),
        contents(),
    ]
    assert edits.redo().cursor == (MAIN, 3)


def test_undo_leaves_what_came_from_the_file(edits):
    stroke(edits, (0, 0x01))
    write(edits, 0, 1, b"mine")
    edits.follow(contents(b"\x70", b"a\nb\ntheirs"))  # the pixel beside it
    assert edits.contents == contents(b"\x71", b"mine\nb\ntheirs")
    assert not edits.clashes.any()
    write(edits, 5, 6, b"later")
    for _ in range(3):
        edits.undo()
    assert edits.contents == contents(b"\x70", b"a\nb\ntheirs")
    assert edits.patch.is_empty


def test_undoing_a_clash_shows_the_files_side(edits):
    stroke(edits, (0, 1))
    write(edits, 0, 1, b"mine")
    edits.follow(theirs := contents(b"\2", b"theirs\nb\nc"))
    assert edits.code_clashes == [MAIN]
    edits.undo()
    edits.undo()
    assert edits.contents == theirs
    edits.redo()
    assert edits.rom[0] == 1


@pytest.mark.parametrize("other", [b"\0", b"\1", b"\3"])
def test_edits_are_the_same_after_the_file_has_changed_and_changed_back(other):
    edits = Edits(first := contents(b"\2"))
    stroke(edits, (0, 0))
    write(edits, 0, 1, b"\1")
    mine = edits.contents
    edits.follow(contents(other, other + b"\nb\nc", LABEL))
    edits.follow(first)
    assert edits.contents == mine
    assert not edits.clashes.any()


def test_a_tile_or_a_note_is_never_half_of_each_sides(edits):
    stroke(edits, (0x2080, 0x01), (0x3244, 0x18))
    rom = with_bytes(with_bytes(BLANK_ROM, 0x2080, b"\x70"), 0x3245, b"\x0a")
    edits.follow(contents()._replace(rom=rom))
    assert (edits.rom[0x2080], edits.rom[0x3244:0x3246]) == (0x01, b"\x18\0")
    assert edits.clashes.sum() == 2 + 4


def test_the_same_change_on_both_sides_is_no_clash(edits):
    stroke(edits, (0, 1))
    write(edits, 0, 1, b"x")
    edits.follow(edits.contents)
    assert (edits.clashes.any(), edits.code_clashes, edits.is_unsaved) == (False, [], False)


def test_undo_of_code_is_bounded_in_bytes(edits, monkeypatch):
    monkeypatch.setattr(module, "MOST_UNDO_BYTES", 10)
    for letter in b"123456789":
        write(edits, 0, 1, bytes([letter]))
    while edits.undo():
        pass
    assert edits.code[MAIN] == b"6\nb\nc"


@pytest.mark.parametrize("seed", range(5))
def test_random_typing_is_undone_and_redone_exactly(edits, seed):
    rng = random.Random(seed)
    for _ in range(200):
        start = rng.randrange(len(edits.code[MAIN]) + 1)
        new = bytes(rng.choices(b"ab\n\x80", k=rng.randrange(4)))
        write(edits, start, start + rng.randrange(3), new, joins=rng.random() < 0.5)
    last = edits.contents
    while edits.undo():
        pass
    assert edits.contents == contents()
    while edits.redo():
        pass
    assert edits.contents == last
