"""Random folders, links and names lose nothing and let nothing out. FUZZ=n tries n times more."""

import contextlib
import os
import random
from pathlib import Path

import pytest
from support import HEADER, needs_links

from console.cartridge.cart import Cart
from console.cli import main, run
from console.errors import Gate8Error
from console.host.carts import read_source
from console.host.sandbox import FolderHost

pytestmark = needs_links

SEEDS = range(4 * int(os.environ.get("FUZZ", "1")))
FOLDERS = ["root", "root/sub", "out"]
LINKS = ["l0", "l1", "l2", "l3.p8", "l4.p8l", "l5.txt"]
FILES = ["a.p8", "lib.txt", "cart.png", "log.p8l"]
STEPS = ["..", "sub", "SUB", "../out", "sub/..", "none/..", "l0/..", "l0/..", *LINKS[:3]]
COMMANDS = [
    "export a.p8 {} --sprites",
    "export a.p8 {} --sfx 0",
    "-x a.p8 --wav {} --record {}",
    "-x a.p8 --gif {} --dump {}",
    "-x a.p8 --screenshot {} --stats {}",
    "-x a.p8 --coverage {}",
    "new {}",
]


def name(chance):
    steps = chance.choices(STEPS, k=chance.choice([0, 0, 1, 1, 2, 2, 3]))
    return "/".join([*steps, chance.choice([*FILES, *LINKS, "A.P8", "new", "new.txt"])])


def files(folder):
    paths = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return {path: path.read_bytes() for path in paths if not path.is_symlink()}


@pytest.fixture
def top(tmp_path, chance):
    """It lies deep, so that no name climbs out of the test's own folder."""
    top = tmp_path.joinpath(*"d" * 12)
    for folder in FOLDERS:
        (top / folder).mkdir(parents=True)
        mark = "ee" if folder == "out" else "11"
        cart = f"{HEADER}#include lib.txt\n__gfx__\n{mark}\n"
        for file, text in zip(FILES, [cart, f"--{mark}", cart, mark], strict=True):
            (top / folder / file).write_text(text)
    for folder in FOLDERS:
        for link in LINKS:
            place = top / chance.choice(FOLDERS)
            target = chance.choice([link, place, place / chance.choice(FILES), name(chance)])
            (top / folder / link).symlink_to(target)
    os.link(top / "out/log.p8l", top / "root/new.p8l")
    return top


@pytest.fixture(params=SEEDS)
def chance(request):
    return random.Random(request.param)


def test_a_cart_stays_in_its_folder(top, chance, tmp_path):
    def outside():
        return {p: data for p, data in files(tmp_path / "d").items() if root not in p.parents}

    root = top / "root"
    host = FolderHost(root / "a.p8", None, tmp_path / "home")
    host.notify = lambda text: None
    (top / "out/secret.p8").touch()
    before = outside()
    for _ in range(100):
        path = name(chance).encode()
        assert host.read_rom(path)[:1] != b"\xee"
        assert b"secret.p8" not in host.list_carts(path.rpartition(b"/")[0])
        host.store_rom(path, 1, b"\x77")
        host.log(path, b"x", overwrite=chance.random() < 0.5, with_captures=False)
        with contextlib.suppress(Gate8Error):
            source = read_source(Cart(code=b"#include " + path), root / "a.p8", root)
            assert b"ee" not in source.code
    assert outside() == before
    assert (root / "lib.txt").read_text() == "--11"
    assert host.written


def test_no_output_replaces_a_cart_or_an_include(top, chance, monkeypatch):
    monkeypatch.chdir(top / "root")
    monkeypatch.setattr(run, "exit_on_signals", lambda: None)
    precious = [top / folder / file for folder in FOLDERS for file in ("a.p8", "cart.png")]
    before = {path: path.read_bytes() for path in [*precious, top / "root/lib.txt"]}
    statuses = {main(["export", "a.p8", "sheet.png", "--sprites"])}
    for _ in range(40):
        line = chance.choice(COMMANDS).format(name(chance), name(chance))
        statuses.add(main(line.split()))
    assert {path: path.read_bytes() for path in before} == before
    assert statuses == {0, 2}


@pytest.mark.parametrize(
    "line", ["export a.p8 link.png --sprites", "-x a.p8 --stats link.png", "convert a.p8 link.p8"]
)
def test_a_link_through_a_missing_folder_replaces_nothing(line, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(run, "exit_on_signals", lambda: None)
    for cart in ("a.p8", "b.p8"):
        Path(cart).write_text(f"{HEADER}--{cart}\n")
    for link in ("link.png", "link.p8"):
        Path(link).symlink_to("missing/../b.p8")
    assert main(line.split()) == 2
    assert "goes through a missing folder" in capsys.readouterr().err
    assert Path("b.p8").read_text() == f"{HEADER}--b.p8\n"
