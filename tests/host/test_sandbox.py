"""A cart is untrusted: what it can reach, and what it cannot."""

import os

import pytest

from console import Console
from console.errors import FileError
from console.host import sandbox as host
from console.host.carts import read_cart
from console.host.sandbox import Host

SECRET = "pico-8 cartridge\nversion 43\n__lua__\nprinth'outside'\n__gfx__\n77\n"


def tree(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def boot(cart, tmp_path):
    """Run code from games/game.p8, beside links that lead out and files that are the user's."""

    def run(code, **options):
        printed, warnings = [], []
        path = cart(code, "games/game.p8")
        console = Console(path, output=printed.append, home=tmp_path / "home", **options)
        console.host.notify = warnings.append
        before = tree(tmp_path)
        console.step(frames=20)
        changed = {path for path, data in tree(tmp_path).items() if before.get(path) != data}
        console.changed = sorted(path.relative_to(tmp_path).as_posix() for path in changed)
        console.printed, console.warnings = printed, warnings
        return console

    games = tmp_path / "games"
    games.mkdir()
    for name in ("secret.p8", "secret.p8l", "games/notes.txt", "games/script.sh"):
        (tmp_path / name).write_text(SECRET)
    (games / "up").symlink_to(tmp_path)
    (games / "link.p8").symlink_to(tmp_path / "secret.p8")
    (games / "link.p8l").symlink_to(tmp_path / "secret.p8l")
    (games / "inner.p8").symlink_to(games / "script.sh")
    (games / "inner.p8l").symlink_to(games / "script.sh")
    os.mkfifo(games / "pipe.p8")
    os.mkfifo(games / "pipe.p8l")
    return run


@pytest.mark.parametrize(
    "name",
    [
        "../secret",
        r"..\\secret",
        "/../secret",
        "{top}/secret",
        "up/secret",
        "link",
        "inner",
        "pipe",
        r"a\0b",
        "x" * 300,
    ],
    ids=lambda name: name[:12],
)
def test_no_way_out(boot, tmp_path, name):
    name = name.format(top=tmp_path)
    console = boot(f"""
        printh('x','{name}.p8l',true) printh('x','{name}.p8l') cstore(0,0,9,'{name}.p8')
        reload(0,0,9,'{name}.p8') load('{name}.p8') printh(@0)""")
    assert (console.changed, console.printed) == ([], ["0\n"])
    assert console.warnings


def test_root_path_widens_the_reach(boot, tmp_path):
    assert boot("load'../secret'", root=tmp_path).printed == ["outside\n"]


def test_ls_lists_carts_within_reach(boot):
    console = boot("here,above,linked=ls(),ls'..',ls'up'")
    assert {"game.p8", "up/"} <= set(console.eval("here"))
    assert "notes.txt" not in console.eval("here")
    assert console.eval("{above,linked}") == [console.eval("here"), []]


def test_logs(boot, tmp_path):
    console = boot("printh('♥','a') printh(2,'a') printh(3,'b.txt') printh(4,'b.txt',true)")
    assert console.changed == ["games/a.p8l", "games/b.txt"]
    boot("printh(5,'b.txt')")
    assert (tmp_path / "games/a.p8l").read_text(encoding="utf-8") == "♥\n2\n"
    assert (tmp_path / "games/b.txt").read_text() == "4\n5\n"


def test_only_carts_logs_and_captures_are_written(boot):
    console = boot("""
        printh(1,'notes.txt',true) printh(1,'script.sh',true) printh(1,'game.p8',true)
        cstore(0,0,1,'script.sh')
        extcmd('set_filename','../../script.sh') extcmd'screen' extcmd('screen',1,1)""")
    assert console.changed == [
        "games/_.._script.sh.png", "games/game.p8.p8l", "games/notes.txt.p8l",
        "games/script.sh.p8", "games/script.sh.p8l", "home/captures/_.._script.sh.png",
    ]  # fmt: skip


def test_cstore(boot, tmp_path):
    console = boot("""
        poke(0x4300,7) cstore(1,0x4300,1,'data') reload(0,1,1) a=@0 reload(0,1,1,'data') b=@0
        cstore(2,0x4300,1) reload() c=@2""")
    assert console.eval("{a,b,c}") == [0, 7, 7]
    game = read_cart(tmp_path / "games/game.p8")
    assert (game.rom[2], b"cstore" in game.code) == (7, True)


def test_limits_on_writing(boot, monkeypatch):
    monkeypatch.setattr(host, "MOST_FILES", 3)
    monkeypatch.setattr(host, "MOST_BYTES", 20)
    console = boot("for i=1,9 do printh('four',i) end for i=1,9 do printh('four','1') end")
    assert console.changed == ["games/1.p8l", "games/2.p8l", "games/3.p8l"]
    assert sum((console.host.folder / f"{n}.p8l").stat().st_size for n in (1, 2, 3)) == 20
    assert len(console.warnings) == 2


def test_captures_never_replace_a_file(boot):
    console = boot("""
        extcmd'screen' extcmd'screen' extcmd'rec' extcmd'audio_rec' flip() flip()
        extcmd'video' extcmd'audio_end'""")
    names = ["game_0.gif", "game_0.png", "game_0.wav", "game_1.png"]
    assert console.changed == [f"home/captures/{name}" for name in names]


def test_a_capture_with_nowhere_to_go_is_not_encoded(tmp_path):
    host = Host(tmp_path / "game.p8", None, None)
    with pytest.raises(FileError, match="--home"):
        host.save_capture("game", ".gif", lambda: pytest.fail("encoded"))


def test_warnings_carry_no_control_codes(boot):
    console = boot(r"load'\27[2J\7' printh(1,'\27[2J/../../x')")
    assert len(console.warnings) == 2
    assert all(warning.isprintable() for warning in console.warnings)


def test_cstore_in_a_bare_lua_file_writes_nothing_and_says_so(tmp_path, capsys):
    (tmp_path / "game.lua").write_text("poke(0,7) cstore() poke(0,0) reload() flip()")
    with Console.load(tmp_path / "game.lua") as console:
        console.step(frames=5)
    assert (console.ram[0], [path.name for path in tmp_path.iterdir()]) == (7, ["game.lua"])
    assert "no room" in capsys.readouterr().err


def test_a_read_only_cart_is_left_alone(boot, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # root could write any file
    console = boot("poke(0,7) cstore()")
    assert (console.changed, "read-only" in console.warnings[0]) == ([], True)
