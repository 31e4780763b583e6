"""A cart is untrusted: what it can reach, and what it cannot."""

import os

import pytest
from support import HAS_LINKS, IS_WINDOWS, needs_links, needs_pipes

from console import Console
from console.errors import CartError, FileError
from console.host import sandbox as host
from console.host.carts import read_cart, write_cart
from console.host.sandbox import FolderHost
from console.machine.replay import Replay
from console.port.trial import try_cart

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
        console._emulator.host.notify = warnings.append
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
    if HAS_LINKS:
        (games / "up").symlink_to(tmp_path)
        (games / "link.p8").symlink_to(tmp_path / "secret.p8")
        (games / "link.p8l").symlink_to(tmp_path / "secret.p8l")
        (games / "inner.p8").symlink_to(games / "script.sh")
        (games / "inner.p8l").symlink_to(games / "script.sh")
    if not IS_WINDOWS:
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
        *(pytest.param(name, marks=needs_links) for name in ("up/secret", "link", "inner")),
        pytest.param("pipe", marks=needs_pipes),
        r"a\0b",
        "x" * 300,
    ],
    ids=lambda name: name[:12],
)
def test_no_way_out(boot, tmp_path, name):
    name = name.format(top=tmp_path.as_posix())
    console = boot(f"""
        printh('x','{name}.p8l',true) printh('x','{name}.p8l') cstore(0,0,9,'{name}.p8')
        reload(0,0,9,'{name}.p8') load('{name}.p8') printh(@0)""")
    assert (console.changed, console.printed) == ([], ["0\n"])
    assert console.warnings


def test_root_path_widens_the_reach(boot, tmp_path):
    assert boot("load'../secret'", root=tmp_path).printed == ["outside\n"]


def test_ls_lists_carts_within_reach(boot):
    console = boot("here,above,linked=ls(),ls'..',ls'up'")
    assert console.eval("here") == [
        "game.p8",
        *["inner.p8"] * HAS_LINKS,
        *["pipe.p8"] * (not IS_WINDOWS),
    ]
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
    assert sum((console._emulator.host.folder / f"{n}.p8l").stat().st_size for n in (1, 2, 3)) == 20
    assert len(console.warnings) == 2


def test_captures_never_replace_a_file(boot):
    console = boot("""
        extcmd'screen' extcmd'screen' extcmd'rec' extcmd'audio_rec' flip() flip()
        extcmd'video' extcmd'audio_end'""")
    names = ["game_0.gif", "game_0.png", "game_0.wav", "game_1.png"]
    assert console.changed == [f"home/captures/{name}" for name in names]


def test_a_capture_with_nowhere_to_go_is_not_encoded(tmp_path):
    host = FolderHost(tmp_path / "game.p8", None, None)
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


@needs_links
def test_a_loop_of_links_is_never_passed(boot, tmp_path):
    (tmp_path / "games/loop").symlink_to("loop")
    (tmp_path / "games/data.p8").write_text(SECRET)
    console = boot("""
        printh(1,'loop/../up/x') cstore(0,0,1,'loop/../up/y.p8') printh(1,'no/../loop/../up/x')
        reload(0,0,1,'loop/../up/secret.p8') reload(1,0,1,'loop/../data.p8')
        printh(%0+#ls'loop/..') load'loop/../up/secret'""")
    assert (console.changed, console.printed) == ([], ["0\n"])
    for root in (None, tmp_path / "games"):
        with pytest.raises(CartError, match="cannot be followed"):
            boot("#include loop/../up/secret.p8", root=root)


def test_a_log_is_not_written_through_a_hard_link(boot, tmp_path):
    (tmp_path / "games/hard.p8l").hardlink_to(tmp_path / "secret.p8l")
    assert boot("printh(1,'hard')").changed == ["games/hard.p8l"]


def test_a_dry_run_grants_nothing(boot, cart, tmp_path):
    code = "printh(1,'new.txt',true)"
    try_cart(cart(code, "games/game.p8"), None, 5, Replay())
    (tmp_path / "games/new.txt").touch()
    assert boot(code).changed == ["games/new.txt.p8l"]


@pytest.mark.parametrize("same_run", [False, True])
def test_a_mark_does_not_outlive_its_log(boot, tmp_path, same_run):
    code, log = "function _update() printh(1,'new.txt',true) end", tmp_path / "games/new.txt"
    console = boot(code)
    log.unlink()
    log.write_text("2\n")
    (console if same_run else boot(code)).step(frames=2)
    assert log.read_text() == "2\n"


def test_a_log_that_was_emptied_is_still_a_log(boot, tmp_path):
    boot("printh(1,'new.txt')")
    (tmp_path / "games/new.txt").write_text("")
    assert boot("printh(2,'new.txt')").changed == ["games/new.txt"]


@pytest.mark.parametrize(
    ("file", "name"),
    [("Level2.P8", "level2.p8"), ("Acts/Two.p8", "acts/TWO"), ("e\u0301te\u0301.p8", "été")],
)
def test_carts_are_found_in_any_case(boot, cart, file, name):
    path = cart("printh(@0..@1)\n__gfx__\n70", f"games/{file}")
    console = boot(f"reload(1,0,1,'{name}') cstore(1,1,1,'{name}') load'{name}'")
    assert (console.printed, read_cart(path).rom[1]) == (["77\n"], 7)
    assert len([name for name in console.changed if name.startswith("games")]) == 1


@pytest.mark.parametrize("is_settled", [False, True])
def test_a_cart_that_was_missing_is_found_once_it_is_there(cart, is_settled):
    path = cart("function _update() size=reload(0,0,1,'two') end")
    if is_settled:
        os.utime(path.parent, (0, 0))
    console = Console.load(path)
    console.step()
    assert console.eval("size") == 0
    cart("", "TWO.p8")
    console.step()
    assert console.eval("size") == 1


def test_a_cart_is_found_after_it_has_been_shared_as_a_picture(boot, cart):
    path = cart("printh'two'", "games/two.p8")
    write_cart(path.with_name("two.p8.png"), read_cart(path))
    path.unlink()
    assert boot("load'two.p8'").printed == ["two\n"]


def test_an_exact_name_wins_and_case_is_no_way_out(boot, cart):
    cart("printh'loose'", "games/A.p8")
    if cart("printh'exact'", "games/a.p8.png").with_name("a.p8").exists():
        pytest.skip("needs a disk that tells case apart")
    console = boot("load'UP/secret' load'LINK' load'a'")
    assert console.printed == ["exact\n"]


def test_a_cart_with_an_accent_in_its_name_stores_to_itself(cart, tmp_path):
    path = cart("poke(0,7) cstore()", "été/été.p8")
    Console.load(path, root=tmp_path).step(frames=9)
    assert read_cart(path).rom[0] == 7
