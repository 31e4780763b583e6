import errno
import os
from pathlib import Path

import pytest
from support import HEADER

from console.errors import FileError
from console.host.backups import Backups
from console.host.carts import read_cart, read_source, write_cart
from console.workshop.cart_file import CartFile
from console.workshop.grids import with_bytes
from console.workshop.recovery import Journal

ROW = "0" * 124


def text(code="a=1", pixels="1234"):
    return f"{HEADER}{code}\n__gfx__\n{pixels}{ROW}\n__meta:mine__\nkept\n"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.p8").write_text(text())
    return tmp_path / "a.p8"


def edited(path, is_lent=False):
    """The first two pixels become 7 and 2."""
    file = CartFile(path, Backups(path.parent / "home"), is_lent)
    file.edits.change(with_bytes(file.edits.rom, 0, b"\x27"))
    file.edits.end_stroke()
    return file


def test_what_was_saved_meanwhile_survives(path):
    file = edited(path)
    path.write_bytes(text("a=2", "1934").replace("\n", "\r\n").encode())
    assert file.save() == (path, "")
    assert path.read_bytes() == text("a=2", "7934").replace("\n", "\r\n").encode()
    assert not file.edits.is_unsaved


@pytest.mark.parametrize("seen_first", [False, True])
def test_a_clash_keeps_both(path, seen_first):
    file = edited(path)
    path.write_text(text("a=2", "8235"))
    if seen_first:
        file.follow()
    warning = file.save().warning
    assert "changed sprite 0." in warning
    assert "a-theirs.p8" in warning
    assert path.read_text() == text("a=2", "7235")
    assert path.with_name("a-theirs.p8").read_text() == text("a=2", "8235")


def test_a_text_editors_stale_data_does_not_wipe_what_was_saved(path):
    file = edited(path)
    file.save()
    path.write_text(text("a=2"))
    assert "Ctrl-S saves them again" in file.follow()
    file.edits.undo()
    assert not file.edits.is_unsaved
    file.edits.redo()
    file.save()
    assert path.read_text() == text("a=2", "7234")


def test_nor_does_it_clash_with_a_newer_edit(path):
    file = edited(path)
    file.save()
    file.edits.change(with_bytes(file.edits.rom, 0, b"\x28"))
    path.write_text(text("a=2"))
    assert file.save() == (path, "")
    assert path.read_text() == text("a=2", "8234")


def fail(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.mark.parametrize(
    ("name", "fault", "cause"),
    [("access", lambda *_: False, "read-only"), ("fsync", fail, "No space left")],
)
def test_a_failure_keeps_the_edits_and_says_why(path, monkeypatch, name, fault, cause):
    file = edited(path)
    with monkeypatch.context() as patch:
        patch.setattr(os, name, fault)
        with pytest.raises(FileError, match=cause):
            file.save()
    assert path.read_text() == text()
    file.save()
    assert path.read_text() == text(pixels="7234")


def test_a_damaged_file_is_not_written_over_but_a_lost_one_is_made_again(path):
    file = edited(path)
    path.write_text("<<<<<<< mine")
    with pytest.raises(FileError, match="is not a cart"):
        file.save()
    path.unlink()
    file.save()
    assert path.read_text() == text(pixels="7234")


def test_a_png_stays_one(path):
    write_cart(png := path.with_suffix(".p8.png"), read_cart(path))
    edited(png).save()
    assert (read_cart(png).rom[:2], read_cart(png).code) == (b"\x27\x43", b"a=1")


def test_a_lent_cart_is_saved_as_a_copy_with_its_includes(path, monkeypatch):
    path.write_text(text("#include b.lua"))
    path.with_name("b.lua").write_text("b=1\n")
    (mine := path.parent / "mine").mkdir()
    (mine / "a-copy.p8").write_text("taken")
    monkeypatch.chdir(mine)
    file = edited(path, is_lent=True)
    assert file.save().path == file.path == Path("a-copy-2.p8")
    assert file.path.read_text() == text("b=1", "7234")
    assert path.read_text() == text("#include b.lua")


@pytest.mark.parametrize("code", ["b=1", "#include c.lua"])
def test_bare_lua_gets_a_cart_with_its_code(tmp_path, code):
    (lua := tmp_path / "b.lua").write_text(code)
    (tmp_path / "c.lua").write_text("b=1")
    cart = read_cart(path := edited(lua).save().path)
    assert (path.name, cart.rom[0], read_source(cart, path).code.strip()) == ("b.p8", 0x27, b"b=1")
    assert cart.code == (b"#include b.lua" if code == "b=1" else code.encode())


def test_the_journal_gives_edits_back_onto_a_file_that_has_changed(path):
    home = path.parent / "home"
    Journal(home, path).keep(edited(path).edits)
    path.write_text(text(pixels="1235"))
    assert Journal(home, path.with_name("b.p8")).leftovers() == []
    (leftover,) = Journal(home, path).leftovers()
    file = CartFile(path, Backups(home))
    file.edits.take_back(leftover.in_file, leftover.rom)
    assert not file.save().warning
    assert path.read_text() == text(pixels="7235")
    leftover.path.write_bytes(leftover.path.read_bytes()[:-9])
    assert Journal(home, path).leftovers() == []
