"""Saved data, and that nothing is lost."""

import errno
import os
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from console import CartError, Console
from console.host.carts import read_cart
from console.host.saved_data import from_text
from console.machine.state import file

# As PICO-8 writes it: eight lines of eight numbers.
SAVE = "002a0000fffe8000" + "0" * 48 + "\n" + ("0" * 64 + "\n") * 7
COUNT = "had=cartdata'game' function _update() dset(2,dget(2)+1) end"


@pytest.fixture
def save(tmp_path):
    (tmp_path / "cdata").mkdir()
    return tmp_path / "cdata" / "game.p8d.txt"


def test_the_file_is_pico8s(lua, tmp_path, save):
    console = lua("had=cartdata'game' dset(0,42) poke4(0x5e04,-1.5)", home=tmp_path)
    assert (console.eval("had"), save.read_text()) == (False, SAVE)


@pytest.mark.parametrize(
    "text", [SAVE, SAVE.upper().replace("\n", "\r\n"), "\ufeff" + SAVE.rstrip()]
)
def test_reading(lua, tmp_path, save, text):
    save.write_bytes(text.encode())
    assert lua(COUNT, home=tmp_path).eval("{had,dget(0),dget(1)}") == [True, 42, -1.5]


def test_it_survives_a_restart_and_run(lua, tmp_path):
    lua(COUNT, home=tmp_path).step(frames=3)
    assert lua(COUNT, home=tmp_path).eval("dget(2)") == 3
    homeless = lua("printh(cartdata'a') if (dget(0)==0) dset(0,1) run()")
    homeless.step(frames=3)
    assert homeless.printed == ["false", "true"]


@pytest.mark.parametrize("damage", [b"", SAVE[:100].encode(), b"\xff" * 520])
def test_a_damaged_save_is_set_aside(lua, tmp_path, save, capsys, damage):
    save.write_bytes(damage)
    lua(COUNT, home=tmp_path).step()
    assert save.with_name("game.p8d.txt.damaged").read_bytes() == damage
    assert from_text(save.read_bytes())[10] == 1
    assert "set aside" in capsys.readouterr().err


def test_a_full_disk_gives_one_warning(lua, tmp_path, save, capsys, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    save.write_text(SAVE)
    console = lua(COUNT, home=tmp_path)
    monkeypatch.setattr(os, "fsync", full)
    console.step(frames=40)
    assert (console.eval("dget(2)"), save.read_text()) == (40, SAVE)
    assert capsys.readouterr().err.count("No space left") == 1
    assert list(save.parent.iterdir()) == [save]
    monkeypatch.undo()
    console.close()
    assert from_text(save.read_bytes())[10] == 40


def test_a_home_that_cannot_be_written(lua, tmp_path, capsys):
    (tmp_path / "file").touch()
    console = lua(COUNT, home=tmp_path / "file")
    console.step(frames=2)
    assert console.eval("dget(2)") == 2
    assert "file" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["../x", "/x", "a b", "", "a" * 65, "a.b"])
def test_bad_ids(lua, tmp_path, name):
    with pytest.raises(CartError, match="cartdata"):
        lua(f"cartdata'{name}' dset(0,1)", home=tmp_path / "home")
    assert not (tmp_path / "home").exists()


def test_an_old_state_does_not_replace_a_newer_save(lua, tmp_path, save):
    console = lua("cartdata'game' function _draw() end", home=tmp_path)
    old = console.save_state()
    console.exec("dset(0,42) dset(1,-1.5)")
    console.load_state(old)
    console.step(frames=40)
    assert save.read_text() == SAVE


WRITER = """
import sys
from pathlib import Path
from console import Console
from console.host.carts import write_cart
from console.host.files import write_file
folder = Path(sys.argv[1])
console = Console.load(folder / "test.p8", home=folder)
for turn in range(10**9):
    console.step()
    write_file(folder / "state", console.save_state())
    write_cart(folder / "out.p8", console._emulator.cart.cart)
    if turn == 0:
        print("begun", flush=True)
"""


@pytest.mark.slow
def test_a_kill_at_any_moment_leaves_whole_files(cart, tmp_path, save):
    """KILLS=n in the environment makes a longer trial."""
    path = cart("""
        cartdata'game'
        function _update() n=rnd(255)+1 memset(0x5e00,n,256) memset(0,n,0x2000) cstore() end""")
    dice = random.Random(1)
    for _ in range(int(os.environ.get("KILLS", "8"))):
        command = [sys.executable, "-c", WRITER, tmp_path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=tmp_path) as writer:
            assert writer.stdout.readline() == b"begun\n"
            time.sleep(dice.random() / 10)
            writer.kill()
        assert len(set(from_text(save.read_bytes()))) == 1
        for written in (path, tmp_path / "out.p8"):
            assert len(set(read_cart(written).rom[:0x2000])) == 1
        assert "vm" in file.unpack((tmp_path / "state").read_bytes())
        Console(path).load_state((tmp_path / "state").read_bytes())


def stored(home):
    return Console.load(home.parent / "test.p8", home=home).eval("{dget(0),dget(1),dget(2)}")


def test_an_old_state_does_not_roll_back_the_slots_that_it_leaves_alone(lua, tmp_path):
    console = lua("cartdata'id' function _draw() end", home=(home := tmp_path / "home"))
    old = console.save_state()
    console.exec("dset(0,999)")
    console.load_state(old)
    console.exec("dset(1,1)")
    assert stored(home) == [999, 1, 0]
    assert not (home / "backup").exists()


def test_two_running_carts_keep_each_others_slots(lua, tmp_path):
    one, other = (lua("cartdata'id'", home=tmp_path / "home") for _ in range(2))
    one.exec("dset(0,999)")
    other.exec("dset(2,1)")
    assert stored(tmp_path / "home") == [999, 0, 1]


@pytest.mark.parametrize(
    "writing",
    [
        "dset(1,0)",
        "poke(0x5e06,0)",
        "poke4(0x5e04,0)",
        "memset(0x5e04,0,4)",
        "memcpy(0x5e04,0x4300,4)",
        "reload(0x5e04,0,4)",
        'print("\\^!5e04\\0")',
    ],
)
def test_a_slot_counts_when_it_is_written_with_the_same_value(lua, tmp_path, writing):
    one, other = (lua("cartdata'id'", home=(home := tmp_path / "home")) for _ in range(2))
    one.exec("dset(0,1) dset(1,2) dset(2,3)")
    before = (home / "cdata" / "id.p8d.txt").read_bytes()
    other.exec(writing)
    assert stored(home) == [1, 0, 3]
    assert [path.read_bytes() for path in (home / "backup").iterdir()] == [before]


def test_opening_the_id_in_use_again_reads_what_was_saved(lua, tmp_path):
    """As in pico-r's capture: the console has not yet written the 42."""
    console = lua("cartdata'id' dset(0,42) found=cartdata'id'", home=tmp_path / "home")
    assert (console.eval("found"), console.eval("dget(0)")) == (False, 0)


def test_saves_at_the_same_moment_take_turns(lua, tmp_path):
    consoles = [lua("cartdata'id'", home=tmp_path / "home") for _ in range(3)]

    def count_up(slot):
        for _ in range(20):
            consoles[slot].exec(f"dset({slot},dget({slot})+1)")

    with ThreadPoolExecutor() as pool:
        list(pool.map(count_up, range(3)))
    assert stored(tmp_path / "home") == [20, 20, 20]
