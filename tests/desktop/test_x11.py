"""The window among other X11 programs, under Xvfb: drag sources, clipboard owners and xrdb."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import PATIENCE

pytestmark = pytest.mark.slow

ECHO = """poke(0x5f2d,1) function _draw() cls(1)
 if (stat(120)) printh("file "..chr(peek(0x8000,serial(0x800,0x8000,99))))
 while stat(30) do if (ord(stat(31))==213) printh("pasted <"..stat(4)..">")
 end
end"""
FILES = "text/uri-list"


@pytest.fixture
def peer(display):
    """Start x11_peer.py, and return the first line that it prints."""
    started = []

    def start(*words):
        command = [sys.executable, Path(__file__).with_name("x11_peer.py"), *words]
        environment = os.environ | {"DISPLAY": display}
        started.append(subprocess.Popen(command, env=environment, stdout=subprocess.PIPE))
        if words[0] == "own":
            return started[-1].stdout.readline().decode().strip()
        return started[-1].communicate(timeout=PATIENCE)[0].decode().strip()

    yield start
    for process in started:
        with process:
            process.kill()


def test_every_drag_is_finished_and_only_files_are_taken(window, peer, cart, tmp_path):
    run, others = window(cart(ECHO)), ["text/plain", "UTF8_STRING", "STRING"]
    for name, types in {
        "a b#é": [FILES],
        "three": [*others[:2], FILES],
        "four": [*others, FILES],
    }.items():
        (tmp_path / name).write_text(f"of {len(types)}")
        uris = f"# a comment\r\n{(tmp_path / name).as_uri()}\r\n"
        assert peer("drag", run.id, uris, *types) == "accepted"
        run.wait_for_line(f"file of {len(types)}")
    for uris, types in (("words", others), ("https://example.com/a.p8", [FILES]), ("", [FILES])):
        assert peer("drag", run.id, uris, *types) == "refused"
    assert (run.quit(), run.errors(), len(run.printed())) == (0, [], 3)


def test_the_game_goes_on_whatever_the_clipboards_owner_does(window, peer, cart):
    run = window(cart(ECHO))
    for count, (owner, pasted) in enumerate([("silent", ""), ("refusing", ""), ("a♥", "a♥")], 1):
        assert peer("own", owner) == "owned"
        run.do("key ctrl+v")
        run.wait_for(lambda count=count: len(run.printed()) == count, f"a paste from {owner}")
        assert run.printed()[-1] == f"pasted <{pasted}>"
    assert run.quit() == 0
    assert ["does not answer" in line for line in run.errors()] == [True]


def test_a_fractional_dpi_changes_nothing(window, peer, cart):
    peer("resources", "Xft.dpi:\t144.5\n")
    run = window(cart(ECHO))
    assert run.geometry()[2:] == (256, 256)
    assert (run.quit(), run.errors()) == (0, [])
