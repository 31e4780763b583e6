import shutil

import pytest
from support import HEADER

from console.cartridge.cart import LABEL_SIZE
from console.host.backups import Backups
from console.workshop.document import Document
from console.workshop.edits import MAIN
from console.workshop.grids import with_bytes
from console.workshop.recovery import CrashJournal


@pytest.fixture
def window(tmp_path):
    def start(path=None):
        backups = Backups(tmp_path / "home")
        document = Document.open(path, backups) if path else Document.untitled(tmp_path, backups)
        return document, CrashJournal(tmp_path / "home", document)

    return start


@pytest.fixture
def left(window):
    """Leave an edit of a cart in a journal."""

    def leave(path=None):
        document, journal = window(path)
        document.edits.replace(MAIN, 0, 0, b"\x8e=1\n")
        journal.close()

    return leave


def test_edits_of_every_kind_go_back_onto_files_that_have_changed(cart, window):
    path = cart("#include b.lua\n\na=1\n__gfx__\n1234")
    (lua := path.with_name("b.lua")).write_text("b=1")
    document, journal = window(path)
    document.code_files()
    document.edits.change(with_bytes(document.edits.rom, 0, b"\x27"))
    document.edits.set_label(label := bytes([31]) * LABEL_SIZE)
    document.edits.replace(MAIN, 0, 0, b"\x8e=1\n")
    document.edits.replace("b.lua", 2, 3, b"2")
    journal.close()
    cart("#include b.lua\n\na=2\n__gfx__\n1235")
    lua.unlink()
    document, journal = window(path)
    (leftover,) = journal.leftovers()
    document.apply(leftover.patch)
    loaded = document.loaded_cart()
    assert loaded.source.code == b"\x8e=1\nb=2\n\na=2"
    assert (loaded.rom[:2], loaded.cart.label) == (b"\x27\x53", label)


def test_a_living_windows_journal_is_not_offered_and_a_dead_ones_only_once(cart, window):
    document, first = window(path := cart("a=1"))
    document.edits.replace(MAIN, 0, 1, b"b")
    first.flush()
    assert window(path)[1].leftovers() == []
    first.close()
    (leftover,) = window(path)[1].leftovers()
    assert window(path)[1].leftovers() == []
    leftover.leave()
    assert len(window(path)[1].leftovers()) == 1


def test_nothing_is_left_once_the_edits_are_gone(cart, window, tmp_path):
    document, journal = window(cart("a=1"))
    document.edits.replace(MAIN, 0, 1, b"b")
    journal.update()
    document.edits.undo()
    journal.close()
    assert list((tmp_path / "home/unsaved").iterdir()) == []


def test_edits_follow_a_cart_that_moves_but_not_a_copy(cart, window, left, tmp_path):
    left(path := cart("a=1", "one/a.p8"))
    assert window(shutil.copy(path, tmp_path / "copy.p8"))[1].leftovers() == []
    path.parent.rename(tmp_path / "two")
    assert window(cart("b=1", "two/b.p8"))[1].leftovers() == []
    (path := tmp_path / "two/a.p8").write_text(HEADER + "a=2\n")
    assert len(window(path)[1].leftovers()) == 1


def test_an_untitled_carts_edits_go_to_the_next_untitled_one(cart, window, left):
    left()
    assert window(cart("", "untitled.p8"))[1].leftovers() == []
    assert len(window()[1].leftovers()) == 1


def test_a_damaged_journal_is_left_alone(cart, window, left, tmp_path):
    left(path := cart("a=1"))
    (journal,) = tmp_path.glob("home/unsaved/*.edits")
    journal.write_bytes(journal.read_bytes()[:-9])
    assert window(path)[1].leftovers() == []
    assert journal.exists()
