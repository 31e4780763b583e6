"""`gate8 dap` with the real window: the editor and the keys move the same cart."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from dap_client import Client
from support import PATIENCE, wait_for

import console

pytestmark = pytest.mark.slow
CODE = "n=0\nfunction _update60()\n n+=1\n if btn(4) then\n  printh(n)\n end\nend"


@pytest.fixture
def client(display, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError")  # tests make no noise
    path = f"{tmp_path}{os.pathsep}{Path(console.__file__).parents[1]}"
    environment, pipe = os.environ | {"DISPLAY": display, "PYTHONPATH": path}, subprocess.PIPE

    def do(words):
        done = subprocess.run(["xdotool", *words.split()], env=environment, stdout=pipe, text=True)
        return done.stdout.strip()

    words = [sys.executable, "-m", "console", "dap", "--home", "home"]
    process = subprocess.Popen(words, cwd=tmp_path, env=environment, stdin=pipe, stdout=pipe)
    client = Client(process.stdin, process.stdout)
    client.do, client.process = do, process
    yield client.initialize()
    process.kill()
    process.wait()
    process.stdin.close()


def focus(client):
    window = wait_for(lambda: client.do("search --onlyvisible --maxdepth 1 --name ."), "the window")
    client.do(f"windowfocus --sync {window}")


def test_the_editor_follows_the_keys(client, cart):
    assert client.launch(cart(CODE), 4, 8, headless=False).stopped() == ("breakpoint", 4)
    focus(client)
    client.do("key ctrl+r")
    client.event("continued")
    assert client.stopped() == ("breakpoint", 4)
    client.ask("continue", threadId=1)
    client.do("keydown z")
    assert client.stopped() == ("breakpoint", 8)
    client.do("keyup z")
    assert client.go("stepBack") == ("step", 7)
    assert client.value("btn(4)") == "true"
    client.do("key ctrl+q")
    assert client.ended() == 0


def test_it_answers_under_a_menu(client, cart):
    client.launch(cart(CODE + " printh(0)"), headless=False).wait_for_output("0")
    focus(client)
    client.do("key Escape")

    def stands_still():
        return len({client.ask("evaluate", expression="n")["result"] for _ in range(20)}) == 1

    wait_for(stands_still, "the menu")
    assert client.go("pause")[0] == "pause"
    client.ask("disconnect")
    assert client.process.wait(PATIENCE) == 0


def test_a_counted_run_waits_at_an_error(client, cart):
    client.launch(cart("x=1\nx()"), headless=False, frames=5)
    assert client.stopped() == ("exception", 5)
    assert {client.value("x") for _ in range(10)} == {"1"}  # while the window's ticks pass
    assert client.events("continued") == []
    assert client.go("stepBack") == ("step", 5)
    assert client.go() == ("exception", 5)
    client.ask("continue", threadId=1)
    assert client.ended() == 1


def test_the_overlay_does_not_take_the_editors_messages(client, cart):
    logs = {"line": 8, "logMessage": "pressed"}
    client.launch(cart(CODE), logs, headless=False)
    focus(client)
    client.do("key F12 keydown z")
    client.wait_for_output("\n")
    client.do("keyup z")
    assert "pressed" in client.output("console")


def test_adapter_editors_prompt_and_debugger_share_one_game(client, cart):
    path = cart(
        "function f() return 1 end\nfunction _update60()\n if (btn(4)) seen=f()\nend printh(0)"
    )
    client.launch(path, headless=False, edit=True).wait_for_output("0")
    focus(client)
    client.do("key Tab End Left Left Left Left 2 ctrl+s")
    wait_for(lambda: client.ask("evaluate", expression="f()")["result"] == "12", "the hot reload")
    assert "return 12" in path.read_text()
    client.break_at(path, 6)
    assert client.stopped() == ("breakpoint", 6)
    client.do("key F10")  # the debugger has opened at the stop
    client.event("continued")
    assert client.stopped()[0] == "step"
