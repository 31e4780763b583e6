"""A cart that is changed in place is kept in backup/, as it was and as it is."""

import os

import pytest

from console import Console
from console.cartridge.cart import Cart
from console.errors import FileError
from console.host import backups
from console.host.backups import Backups
from console.host.carts import change_cart, read_cart, write_cart


@pytest.fixture
def kept(tmp_path):
    return lambda: sorted(read_cart(path).code for path in (tmp_path / "home/backup").iterdir())


@pytest.fixture
def change(tmp_path):
    """Each call is a run of its own, unless it is given one."""

    def change(name, code, run=None, interim=False):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        change_cart(tmp_path / name, Cart(code=code), run or Backups(tmp_path / "home"), interim)

    return change


LONG = "x" * (100 if os.name == "nt" else 250)  # Windows limits the whole path to 260 letters


@pytest.mark.parametrize("name", ["a.p8", "A.P8.PNG", "v1.2 é.p8.rom", LONG + ".p8"])
def test_each_version_is_kept_once_and_opens(change, kept, name):
    for code in (b"a=1", b"a=2", b"a=2", b"a=3"):
        change(name, code)
    assert kept() == [b"a=1", b"a=2", b"a=3"]


def test_cstore_in_every_frame_keeps_only_what_the_user_saved(cart, tmp_path):
    path = cart("function _update() poke(0,@0+1) cstore() cstore(0,0,1,'new') end")
    saved = [path.read_bytes()]
    with Console.load(path, home=tmp_path / "home") as console:
        console.step(frames=40)
        saved.append(path.read_bytes() + b"-- by hand\n")
        path.write_bytes(saved[-1])
        console.step(frames=40)
    assert read_cart(path).rom[0] > 5
    assert [copy.read_bytes() for copy in sorted((tmp_path / "home/backup").iterdir())] == saved


def test_a_run_with_no_home_uses_the_users_own(cart, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "default_home", lambda: tmp_path / "home")
    path = cart("poke(0,1) cstore()")
    before = path.read_bytes()
    Console.load(path).step(frames=9)
    assert [copy.read_bytes() for copy in (tmp_path / "home/backup").iterdir()] == [before]


def test_a_carts_first_copy_outlasts_many_runs(change, kept, monkeypatch):
    monkeypatch.setattr(backups, "MOST_OF_A_CART", 3)
    monkeypatch.setattr(backups, "ALWAYS_KEPT", 1)
    for number in range(9):
        change("a.p8", b"%d" % number)
    assert kept() == [b"0", b"7", b"8"]


def test_so_does_a_version_that_another_program_wrote_over(change, kept, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "MOST_OF_A_CART", 4)
    monkeypatch.setattr(backups, "ALWAYS_KEPT", 1)
    for number in range(9):
        change("a.p8", b"%d" % number)
        if number == 2:
            write_cart(tmp_path / "a.p8", Cart(code=b"stale"))
    assert kept() == [b"0", b"2", b"7", b"8"]


@pytest.mark.parametrize(("limit", "value"), [("MOST_COPIES", 4), ("MOST_BYTES", 4 * 64)])
def test_one_folder_cannot_flush_out_another(change, kept, tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(backups, limit, value)
    change("mine/a.p8", b"m")
    change("mine/a.p8", b"", interim=True)
    write_cart(tmp_path / "home/backup/by hand.p8", Cart(code=b"h"))
    for number in range(9):
        change(f"theirs/{number}.p8", b"%d" % number)
        change(f"theirs/{number}.p8", b"", interim=True)
    assert kept() == [b"6", b"7", b"8", b"h", b"m"]


def test_a_run_cannot_flush_out_its_own_copies(change, kept, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "MOST_COPIES", 2)
    run = Backups(tmp_path / "home")
    for name in "abc":
        change(f"{name}.p8", name.encode())
    change("a.p8", b"", run, interim=True)
    change("b.p8", b"", run, interim=True)
    with pytest.raises(FileError, match="filled"):
        change("c.p8", b"", run, interim=True)
    assert (kept(), read_cart(tmp_path / "c.p8").code) == ([b"a", b"b"], b"c")


def test_with_nowhere_for_the_copy_the_cart_stays(change, tmp_path):
    change("a.p8", b"old")
    (tmp_path / "home").write_text("a file")
    with pytest.raises(FileError, match=r"left as it was.*--home"):
        change("a.p8", b"new")
    assert read_cart(tmp_path / "a.p8").code == b"old"
