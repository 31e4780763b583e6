"""What differs on Windows. Its rules are switched on, so that every system tests them."""

import errno
import io
import os
import sys
from pathlib import Path

import pytest

from console import Console
from console.cli import main, run, terminal
from console.errors import CartError, FileError
from console.host import carts, files, windows

on_windows = pytest.mark.skipif(os.name != "nt", reason="only Windows locks an open file")


@pytest.fixture(autouse=True)
def _as_on_windows(monkeypatch, tmp_path):
    monkeypatch.setattr(windows, "IS_WINDOWS", True)
    monkeypatch.setattr(run, "exit_on_signals", lambda: None)
    monkeypatch.chdir(tmp_path)


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "is a device") for name in ("con", "NUL", "aux.x", "a/prn /b", "com1", "lpt9")),
        *((name, "cannot have :") for name in ("c:x", "c:/x", "notes.txt:hidden", "12:30")),
        ("a?", "cannot have ?"),
        *((name, "a dot or a blank") for name in ("a./b", "a /b", ".. /b", ".../b")),
    ],
)
def test_a_name_that_means_something_else_is_refused(lua, tmp_path, capsys, name, cause):
    console = lua(f"""
        printh(1,'{name}') cstore(0,0,1,'{name}') reload(0,0,1,'{name}') ls'{name}' load'{name}'
        printh'on'""")
    console.step(frames=20)
    warnings = capsys.readouterr().err.splitlines()
    assert (console.printed, names_in(tmp_path)) == (["on"], ["test.p8"])
    assert warnings
    assert all(cause in warning for warning in warnings)
    if name != "c:/x":
        with pytest.raises(CartError, match="on Windows"):
            lua(f"#include {name}.lua")


@pytest.mark.parametrize("name", ["console", "com10", "a.con", ".a", "a b", "./x"])
def test_names_that_are_only_like_them(lua, tmp_path, name):
    lua(f"printh(1,'{name}')")
    assert (tmp_path / f"{name}.p8l").read_bytes() == b"1\n"


@pytest.mark.parametrize("name", ["//a/b/c.lua", r"\\a\b\c.lua", r"/\a/b/c.lua", "/??/unc/a/b.lua"])
def test_an_include_is_never_looked_for_on_another_computer(cart, monkeypatch, name):
    def look(folder, wanted):
        assert wanted == "lib.lua"
        return folder / wanted

    monkeypatch.setattr(carts, "as_on_disk", look)
    path = cart(f"#include {name}\n#include lib.lua")
    assert carts.files_of(path) == [path, path.with_name("lib.lua")]
    with pytest.raises(CartError, match="cannot include"):
        Console.load(path)


def test_an_include_may_have_its_whole_path(lua, tmp_path):
    windows.check_include("C:/carts/lib.lua")
    (tmp_path / "lib.lua").write_text("printh'lib'")
    assert lua(f"#include {tmp_path / 'lib.lua'}").printed == ["lib"]


def test_saved_data_and_captures_may_be_named_like_a_device(lua, tmp_path):
    code = "cartdata'nul' printh(dget(0)) dset(0,7) extcmd('set_filename','aux.a') extcmd'screen'"
    for expected in ("0", "7"):
        with lua(code, home=tmp_path) as console:
            console.step(frames=2)
        assert console.printed == [expected]
    assert names_in(tmp_path / "cdata") == ["~nul.p8d.txt"]
    assert names_in(tmp_path / "captures") == ["~aux.a.png", "~aux.a_1.png"]


def test_a_file_that_is_open_for_a_moment_is_replaced(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def busy(draft, target):
        if refusals:
            raise refusals.pop()
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", busy)
    files.write_file(tmp_path / "a", b"new")
    assert (tmp_path / "a").read_bytes() == b"new"


@on_windows
def test_a_file_that_stays_open_is_left_whole(tmp_path):
    files.write_file(tmp_path / "a", b"old")
    with (tmp_path / "a").open("rb"), pytest.raises(FileError, match="another program has it open"):
        files.write_file(tmp_path / "a", b"new")
    assert (names_in(tmp_path), (tmp_path / "a").read_bytes()) == (["a"], b"old")


def old_code_page():
    return io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\r\n", write_through=True)


def test_commands_write_utf8_whatever_the_code_page(monkeypatch):
    monkeypatch.setattr(sys, "stdout", old_code_page())
    assert main(["new", "ゲ ム.p8"]) == 0
    assert sys.stdout.buffer.getvalue().decode().endswith(' gate8 edit "ゲ ム.p8"\n')


def test_a_glyph_does_not_stop_a_program_that_prints_to_a_code_page(cart, monkeypatch):
    monkeypatch.setattr(sys, "stdout", old_code_page())
    Console.load(cart("printh'a♥'"))
    assert sys.stdout.buffer.getvalue() == b"a?\r\n"


def test_a_closed_pipe_is_told_from_other_faults():
    assert terminal.is_reader_gone(OSError(errno.EINVAL, "Invalid argument"))
    assert not terminal.is_reader_gone(OSError(errno.EINVAL, "Invalid argument", "a.p8"))
    assert not terminal.is_reader_gone(OSError(errno.ENOSPC, "No space left on device"))


def test_check_expands_wildcards(cart, capsys):
    cart("", "[a]/one.p8")
    cart("", "[a]/two.p8")
    assert main(["check", "[a]/*.p8"]) == 0
    assert "2 of 2 carts pass" in capsys.readouterr().out


def test_ls_has_one_order_on_every_system(lua, cart):
    cart("", "a.p8")
    cart("", "B.p8")
    console = lua("found=ls()")
    console.step(frames=5)
    assert console.eval("found") == ["B.p8", "a.p8", "test.p8"]
