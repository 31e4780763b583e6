import errno
import os
import random
from pathlib import Path

import pytest
from support import HEADER

from console.cartridge.cart import LABEL_SIZE
from console.errors import CartError, FileError
from console.hardware import p8scii
from console.host.backups import Backups
from console.host.carts import load_cart, read_cart, write_cart
from console.workshop.document import Document
from console.workshop.edits import MAIN
from console.workshop.grids import with_bytes
from console.workshop.saving import MissingFileError, save, save_as

ROW = "0" * 124
LABEL = bytes([9]) * LABEL_SIZE


def text(code="a=1", pixels="1234"):
    return f"{HEADER}{code}\n__gfx__\n{pixels}{ROW}\n__meta:mine__\nkept\n"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.p8").write_text(text())
    return tmp_path / "a.p8"


def opened(path, is_bundled=False):
    return Document.open(path, Backups(path.parent / "home"), is_bundled=is_bundled)


def painted(path, is_bundled=False):
    """The first two pixels become 7 and 2."""
    document = opened(path, is_bundled)
    document.edits.change(with_bytes(document.edits.rom, 0, b"\x27"))
    document.edits.end_stroke()
    return document


def retype(document, old, new, key=MAIN):
    document.code_files()
    start = document.edits.code[key].index(old := p8scii.encode(old))
    document.edits.replace(key, start, start + len(old), p8scii.encode(new))
    document.edits.end_stroke()


def said(document):
    return " ".join(report.text for report in document.reports)


def test_what_was_saved_meanwhile_survives(path):
    document = painted(path)
    retype(document, "a=1", "z=0\na=1")
    path.write_bytes(text("a=1\nb=2", "1934").replace("\n", "\r\n").encode())
    save(document)
    assert path.read_bytes() == text("z=0\na=1\nb=2", "7934").replace("\n", "\r\n").encode()
    assert (document.edits.is_unsaved, document.reports) == (False, [])


@pytest.mark.parametrize("seen_first", [False, True])
def test_a_clash_of_pixels_keeps_both(path, seen_first):
    document = painted(path)
    path.write_text(text("a=2", "8235"))
    if seen_first:
        document.refresh()
    save(document)
    assert "changed sprite 0. Their version is in a-theirs.p8" in said(document)
    assert path.read_text() == text("a=2", "7235")
    assert path.with_name("a-theirs.p8").read_text() == text("a=2", "8235")


def test_a_clash_of_code_keeps_both_and_is_told_once(path):
    document = opened(path)
    retype(document, "1", "2")
    path.write_text(text("a=3"))
    document.refresh()
    save(document)
    assert said(document).count("both changed a.p8 at line 4.") == 1
    assert path.read_text() == text("--<<< yours\na=2\n--<<< theirs\na=3\n-->>> end of clash")


@pytest.mark.parametrize("is_opened_again", [False, True])
def test_an_older_file_is_followed_and_the_saved_art_offered_back(path, is_opened_again):
    document = painted(path)
    document.edits.set_label(LABEL)
    save(document)
    document = opened(path) if is_opened_again else document
    path.write_text(text("a=2"))
    document.refresh()
    assert not document.edits.is_unsaved  # after a checkout, saving must not bring it along
    assert "without the art or sound and label that you saved" in said(document)
    document.apply(document.reports.pop().lost_work)
    save(document)
    cart = read_cart(path)
    assert (cart.code, cart.rom[0], cart.label, document.reports) == (b"a=2", 0x27, LABEL, [])


def test_so_is_saved_code(path):
    path.write_text(text("a=1\n\nb=1"))
    document = opened(path)
    retype(document, "a=1", "a=2")
    save(document)
    path.write_text(text("a=1\n\nb=2"))
    document.refresh()
    document.apply(document.reports.pop().lost_work)
    assert document.edits.code[MAIN] == b"a=2\n\nb=2"


def test_a_change_on_top_of_a_save_is_taken_in_silence(path):
    document = painted(path)
    retype(document, "a=1", "a=2")
    save(document)
    path.write_text(text("a=3", "7239"))
    document.refresh()
    assert not document.reports


def test_every_saved_version_is_in_the_backups(path):
    document, versions = opened(path), [path.read_bytes()]
    for number in range(1, 4):
        retype(document, f"a={number}", f"a={number + 1}")
        save(document)
        versions.append(path.read_bytes())
    assert [copy.read_bytes() for copy in document.backups.versions(path)] == versions


@pytest.mark.parametrize(
    ("name", "before"),
    [
        ("a.p8", "H𝘢=1\r\n--é\nx=1 --é\r\n⬅=\udc80\n__gfx__\n1"),
        ("a.p8", "\ufeffHx=1"),
        ("a.p8", "Ha=1\n__gfx__\n1\n__lua__\nx=1\n"),
        ("a.lua", "\ufeff𝘢=1\r\nx=1\r\n\n"),
        ("a.lua", "a=1\r\nx=1"),
    ],
)
def test_lines_that_were_not_touched_keep_their_bytes(tmp_path, name, before):
    data = before.replace("H", HEADER).encode("utf-8", "surrogateescape")
    (path := tmp_path / name).write_bytes(data)
    document = opened(path)
    retype(document, "x=1", "x=22")
    save(document)
    assert path.read_bytes() == data.replace(b"x=1", b"x=22")


@pytest.mark.parametrize("start", [HEADER, HEADER.partition("__")[0], "\ufeffa\r\n", "a"])
def test_any_code_is_read_back_as_it_was_typed(tmp_path, start):
    (path := tmp_path / ("a.p8" if "pico" in start else "a.lua")).write_bytes(start.encode())
    document, rng = opened(path), random.Random(0)
    for _ in range(25):
        at = rng.randrange(len(document.edits.code[MAIN]) + 1)
        new = bytes(rng.choices(b"a\n\n\t\x8e\xc3\xa9", k=rng.randrange(4)))
        document.edits.replace(MAIN, at, at + rng.randrange(4), new)
        typed = document.edits.code[MAIN]
        save(document)
        assert read_cart(path).code == typed


def test_a_line_that_would_start_a_section_is_refused(path):
    document = opened(path)
    retype(document, "a=1", "a=[[\n__map__\n]]")
    with pytest.raises(FileError, match="cannot hold code with the line '__map__'"):
        save(document)
    assert path.read_text() == text()


def test_included_files_are_edited_run_and_saved(path):
    path.write_text(text("#include lib/b.lua\n#include c.p8:1"))
    (path.parent / "lib").mkdir()
    (lua := path.parent / "lib/b.lua").write_bytes(b"b=1\r\n")
    (other := path.with_name("c.p8")).write_text(text("no=1\n-->8\nc=1"))
    document = opened(path)
    assert [file.key for file in document.code_files()] == [MAIN, "lib/b.lua", "c.p8"]
    retype(document, "1", "2", "lib/b.lua")
    retype(document, "c=1", "c=2", "c.p8")
    source = document.loaded_cart().source
    assert source.code == b"b=2\nc=2"
    assert document.find(*source.locate(2)) == ("c.p8", 2)
    save(document)
    assert (lua.read_bytes(), other.read_text()) == (b"b=2\r\n", text("no=1\n-->8\nc=2"))
    assert load_cart(path).source.is_like(source)


def test_an_include_with_edits_is_saved_after_its_line_is_deleted(path):
    path.write_text(text("#include b.lua"))
    (lua := path.with_name("b.lua")).write_text("b=1")
    document = opened(path)
    retype(document, "1", "2", "b.lua")
    retype(document, "b.lua", "none.lua")
    assert [file.key for file in document.code_files()] == [MAIN, "b.lua"]
    with pytest.raises(CartError, match="cannot include"):
        document.loaded_cart()
    save(document)
    assert lua.read_text() == "b=2"


def fail(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.mark.parametrize(
    ("name", "fault", "cause"),
    [("access", lambda *_: False, "read-only"), ("fsync", fail, "No space left")],
)
def test_a_failure_keeps_the_edits_and_says_why(path, monkeypatch, name, fault, cause):
    document = painted(path)
    with monkeypatch.context() as patch:
        patch.setattr(os, name, fault)
        with pytest.raises(FileError, match=cause):
            save(document)
    assert path.read_text() == text()
    save(document)
    assert path.read_text() == text(pixels="7234")


def test_a_damaged_file_is_not_written_over_nor_a_lost_one_made_unasked(path):
    document = painted(path)
    path.write_text("<<<<<<< mine")
    with pytest.raises(FileError, match="is not a cart"):
        save(document)
    path.unlink()
    with pytest.raises(MissingFileError):
        save(document)
    assert not path.exists()
    save(document, recreate=True)
    assert path.read_text() == text(pixels="7234")


@pytest.mark.parametrize(
    ("old", "new", "cart"),
    [("in/a.p8", "in/b.p8", "in/b.p8"), ("in/a.p8", "a.p8", "a.p8"), ("in", "out", "out/a.p8")],
)
def test_a_cart_that_is_renamed_is_followed(path, old, new, cart):
    folder = path.parent
    (folder / "in").mkdir()
    (folder / "in/0-twin.p8").write_text(text())
    document = painted(path.rename(folder / "in/a.p8"))
    document.backups = Backups(folder / "home")
    (folder / old).rename(folder / new)
    save(document)
    assert (folder / cart).read_text() == text(pixels="7234")
    assert not (folder / old).exists()


def test_a_png_is_edited_in_place_until_it_no_longer_fits(path):
    write_cart(png := path.with_name("b.p8.png"), read_cart(path))
    document = painted(png)
    retype(document, "1", "2")
    save(document)
    assert (read_cart(png).rom[:2], read_cart(png).code) == (b"\x27\x43", b"a=2")
    before = png.read_bytes()
    retype(document, "2", "3" * 70_000)
    save(document)
    assert "b.p8.png is as it was, since the code does not fit" in said(document)
    cart = read_cart(path.with_name("b.p8"))
    assert (png.read_bytes(), cart.code, cart.rom[0]) == (before, b"a=" + b"3" * 70_000, 0x27)
    assert (document.path.name, document.edits.is_unsaved) == ("b.p8", False)


def test_an_untitled_cart_has_no_file_until_it_is_saved_under_a_free_name(tmp_path):
    (tmp_path / "untitled.p8").write_text(text())
    document = Document.untitled(tmp_path, Backups(tmp_path / "home"))
    retype(document, "", "b=1")
    assert document.loaded_cart().source.code == b"b=1"
    save(document)
    assert read_cart(tmp_path / "untitled-2.p8").code == b"b=1"
    assert (tmp_path / "untitled.p8").read_text() == text()


@pytest.mark.parametrize(("name", "code"), [("n.p8", b"#include b.lua"), ("n.p8.png", b"b=2")])
def test_under_a_new_name_includes_stay_apart_if_they_can(path, name, code):
    path.write_text(text("#include b.lua"))
    path.with_name("b.lua").write_text("b=1\n")
    document = painted(path)
    retype(document, "1", "2", "b.lua")
    save_as(document, new := path.with_name(name))
    assert (read_cart(new).code, load_cart(new).source.code) == (code, b"b=2")
    assert (document.path, document.edits.is_unsaved) == (new, False)
    assert path.read_text() == text("#include b.lua")


def test_a_bundled_cart_is_saved_as_a_copy_with_its_includes(path, monkeypatch):
    path.write_text(text("#include b.lua"))
    path.with_name("b.lua").write_text("b=1\n")
    (mine := path.parent / "mine").mkdir()
    (mine / "a-copy.p8").write_text("taken")
    monkeypatch.chdir(mine)
    document = painted(path, is_bundled=True)
    retype(document, "1", "2", "b.lua")
    save(document)
    assert document.path == Path("a-copy-2.p8")
    assert document.path.read_text() == text("b=2", "7234")
    assert path.read_text() == text("#include b.lua")
    assert path.with_name("b.lua").read_text() == "b=1\n"


@pytest.mark.parametrize("code", ["b=1", "#include c.lua"])
def test_bare_lua_gets_a_cart_with_its_code(tmp_path, code):
    (lua := tmp_path / "b.lua").write_text(code)
    (tmp_path / "c.lua").write_text("b=1")
    save(document := painted(lua))
    loaded = load_cart(document.path)
    assert (loaded.path.name, loaded.rom[0], loaded.source.code.strip()) == ("b.p8", 0x27, b"b=1")
    assert loaded.cart.code == (b"#include b.lua" if code == "b=1" else code.encode())
