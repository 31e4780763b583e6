"""The prompt's commands for files."""

import threading
import wave
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image
from support import wait_for

from console.host.carts import load_cart, read_cart


def test_a_cart_is_saved_and_loaded_again_and_waits_to_be_run(typist):
    me = typist()
    me.write_code("printh'ran'")
    me.edits.change(b"\x07" + me.edits.rom[1:])
    assert me.enter("SAVE PINKCIRC") == "saved pinkcirc.p8"
    assert me.game.title == "pinkcirc.p8 - GATE-8"
    me.enter("reboot")
    assert (me.edits.code[""], me.enter("sget(0,0)")) == (b"", "0")
    assert me.enter("load('PinkCirc')".lower()) == "loaded pinkcirc.p8"
    assert (me.enter("sget(0,0)"), me.printed) == ("7", [])
    me.enter("run")
    assert me.printed == ["ran"]
    assert [path.name for path in Path().glob("*.*") if path.is_file()] == ["pinkcirc.p8"]


@pytest.mark.parametrize("command", ["save other", "export other.p8", "save OTHER.p8"])
@pytest.mark.parametrize(("answer", "code"), [("y", b"mine=1"), ("n", b"b=1"), ("", b"b=1")])
def test_another_cart_is_overwritten_only_after_a_yes(typist, cart, command, answer, code):
    other, me = cart("b=1", "other.p8"), typist("mine=1")
    assert me.enter(command) == "overwrite other.p8? (y/n)"
    me.enter(answer)
    assert read_cart(other).code == code


def test_a_cart_that_calls_the_commands_writes_nothing(typist):
    me = typist("save('a') export('b.png') export('c.html') mkdir('d') backup() printh'done'")
    assert (me.printed, me.pages) == (["done"], [])
    assert {path.name for path in Path().iterdir()} <= {"test.p8", ".home"}


def test_loading_asks_about_unsaved_edits(typist, cart):
    cart("b=1", "other.p8")
    me = typist("a=1")
    me.write_code("a=2")
    assert me.enter("load none") == "there is no cart called none"
    me.enter("load other")
    assert "not saved" in me.editors.dialog.text
    me.tap("enter")
    me.run()
    assert (read_cart(Path("test.p8")).code, me.edits.code[""]) == (b"a=2", b"b=1")
    assert me.enter("1") == "1"  # the keyboard is back at the prompt


def test_folders(typist, cart):
    cart("", "b.p8")
    Path("notes.txt").touch()
    me = typist()
    me.enter("mkdir games")
    assert (me.enter("ls"), me.enter("cd games")) == ("games/\nb.p8", "games/")
    me.tap("ctrl-s")
    assert me.enter("ls") == "untitled.p8"
    assert (me.enter("cd .."), me.enter("cd /games"), me.enter("cd /")) == ("/", "games/", "/")
    assert "nowhere" in me.enter("cd nowhere")
    assert me.enter("folder") == str(Path.cwd())


def test_a_stopped_game_can_be_resumed_after_it_is_saved_under_a_new_name(typist):
    me = typist("function _update60() n=(n or 0)+1 end")
    me.tap("escape")
    me.enter("n=100")
    me.enter("save new")
    me.enter("resume")
    assert me.eval("n") == 102


def test_export_writes_the_cart_as_it_is_edited_and_import_can_be_undone(typist):
    me = typist("a=1\n__gfx__\n0800")
    me.write_code("a=2")
    for name in ("s.png", "m.map.png", "m.csv", "e.wav", "c.p8.png"):
        assert me.enter(f"export {name}") == f"exported {name}"
    assert Image.open("s.png").convert("RGB").getpixel((1, 0)) == (255, 0, 77)
    assert (Image.open("m.map.png").size, read_cart(Path("c.p8.png")).code) == ((1024, 512), b"a=2")
    with wave.open("e.wav") as sound:
        assert sound.getframerate() == 22050
    assert (me.editors.document.path.name, me.edits.is_unsaved) == ("test.p8", True)
    me.enter("import s.png -x 2")
    assert me.edits.rom[:2] == b"\x80\x80"
    me.edits.undo()
    assert me.edits.rom[:2] == b"\x80\x00"
    assert "no label" in me.enter("export -l label.png")
    assert "is the open cart" in me.enter("export test.p8")


def test_a_page_is_exported_in_the_background(typist):
    me = typist()
    me.write_code("a=2")
    me.enter("export game.html part2")
    transcript = me.prompt.terminal.transcript
    me.wait_for(lambda: me.game.poll() or "exported game.html" in transcript, "the export")
    ((cart, output, others, *_),) = me.pages
    assert (cart.source.code, output, others) == (b"a=2", Path("game.html"), [Path("part2.p8")])


def test_an_export_is_finished_after_the_window_has_closed(typist, capsys):
    me, may_finish = typist(), threading.Event()
    me.pages = SimpleNamespace(append=lambda _: may_finish.wait())
    me.enter("export game.zip")
    me.prompt.close()
    may_finish.set()
    wait_for(lambda: "exported game.zip" in capsys.readouterr().err, "the export")


def test_a_cart_goes_through_the_clipboard(typist):
    me = typist("a=1\n__gfx__\n0800")
    me.enter("save @clip")
    me.window.clipboard = me.game.take_copied()
    assert me.window.clipboard.startswith("[cart]89504e47")
    me.enter("load @clip")
    assert (me.edits.code[""], me.edits.rom[0], me.editors.document.is_untitled) == (
        b"a=1",
        0x80,
        True,
    )
    me.window.clipboard = me.window.clipboard[:-100]
    assert "no whole cart" in me.enter("load @clip")


def test_info_backup_and_the_demos(typist):
    me = typist("a=1")
    me.write_code("a=1+2")
    assert me.enter("info").split()[:3] == ["test.p8", "tokens", "5"]
    assert me.enter("info").endswith("unsaved changes")
    me.enter("backup")
    assert [read_cart(path).code for path in Path(".home/backup").iterdir()] == [b"a=1+2"]
    me.enter("install_demos")
    assert b"_init" in load_cart(Path("demos/lantern.p8")).source.code


@pytest.mark.parametrize(
    "line",
    ["save", "save /", "save .p8", "save a/b", "load .", "load \x1b", "mkdir",
     "import x -q", "import a.png -x", "export a.exe", "help zzz", "cls (",
     "ls " + "x" * 300, "save " + "x" * 300, "save @url"],
)  # fmt: skip
def test_any_line_gets_an_answer(typist, line):
    assert typist().enter(line)
