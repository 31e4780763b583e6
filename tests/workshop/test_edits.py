from console.cartridge.cart import BLANK_ROM
from console.workshop.cart_file import describe
from console.workshop.edits import Edits
from console.workshop.grids import with_bytes


def stroke(edits, *changes):
    for address, value in changes:
        edits.change(with_bytes(edits.rom, address, bytes([value])))
    edits.end_stroke()


def test_a_stroke_is_one_step():
    edits = Edits(BLANK_ROM)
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


def test_a_new_stroke_ends_redo_unless_it_changes_nothing():
    edits = Edits(BLANK_ROM)
    stroke(edits, (0, 1))
    edits.undo()
    stroke(edits, (5, 1), (5, 0))
    assert edits.can_redo
    stroke(edits, (5, 1))
    assert not edits.can_redo


def test_undo_leaves_what_came_from_the_file():
    edits = Edits(BLANK_ROM)
    stroke(edits, (0, 0x01))
    edits.follow(with_bytes(BLANK_ROM, 0, b"\x70"))  # the pixel beside it
    assert edits.rom[0] == 0x71
    assert not edits.clashes.any()
    edits.undo()
    assert edits.rom[0] == 0x70
    assert not edits.is_unsaved


def test_a_tile_or_a_note_is_never_half_of_each_sides():
    edits = Edits(BLANK_ROM)
    stroke(edits, (0x2080, 0x01), (0x3244, 0x18))
    edits.follow(with_bytes(with_bytes(BLANK_ROM, 0x2080, b"\x70"), 0x3245, b"\x0a"))
    assert (edits.rom[0x2080], edits.rom[0x3244:0x3246]) == (0x01, b"\x18\0")
    assert describe(edits.clashes) == "map row 1 and sfx 1"


def test_the_same_change_on_both_sides_is_no_clash():
    edits = Edits(BLANK_ROM)
    stroke(edits, (0, 1))
    edits.follow(edits.rom)
    assert not edits.clashes.any()
    assert not edits.is_unsaved
