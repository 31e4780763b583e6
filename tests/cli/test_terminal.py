"""Nothing from a cart or a file's name may control a terminal."""

import os
import subprocess
import sys

import pytest
from support import IS_WINDOWS

from console.cli import main

pytestmark = pytest.mark.skipif(IS_WINDOWS, reason="needs a pty, and control codes in file names")
WRITING = r"""t="\27]52;c;eA==\7\155\194\155\r\n" poke(0,ord(t,1,#t)) serial(0x805,0,#t)
printh("a\rb\tc")"""
NAME = "\x1b]0;x\x07\x9b2J\r"


@pytest.mark.slow
@pytest.mark.parametrize(
    "program",
    [
        ["-m", "console", "-x"],
        ["-c", "import sys, console; console.Console.load(sys.argv[1])"],
    ],
    ids=["command", "python"],
)
def test_a_carts_output_is_plain_text_on_a_terminal(cart, program):
    ours, theirs = os.openpty()
    subprocess.run([sys.executable, *program, cart(WRITING)], stdout=theirs, check=True)
    assert os.read(ours, 999).decode() == "?]52;c;eA==???\r\na?b\tc\r\n"
    os.close(ours)
    os.close(theirs)


def test_a_pipe_gets_every_byte(cart, capfdbinary):
    assert main(["-x", str(cart(WRITING))]) == 0
    assert capfdbinary.readouterr().out == b"\x1b]52;c;eA==\x07\x9b\xc2\x9b\r\na\rb\tc\n"


@pytest.mark.parametrize(
    "command",
    [
        "check good.p8 bad.p8 wrong.p8 --frames 2",
        "run bad.p8 --headless",
        "run wrong.p8 --headless --profile",
        "run good.p8 --headless --input bad.p8",
        "run good.p8 --headless wrong.p8",
        "convert good.p8 out.p8.png",
        "export good.p8 out.png --label",
        "import good.p8 bad.p8.png --sprites",
        "new fresh.p8",
    ],
)
def test_file_names_are_plain_text(cart, tmp_path, monkeypatch, capfd, command):
    cart("x=1", f"good{NAME}.p8")
    cart("x=y.z", f"wrong{NAME}.p8")
    (tmp_path / f"bad{NAME}.p8").write_text("junk")
    monkeypatch.chdir(tmp_path)
    try:
        main([word.replace(".p8", f"{NAME}.p8", 1) for word in command.split()])
    except SystemExit as exit:
        print(exit)
    said = "".join(capfd.readouterr())
    assert "]0;x" in said
    assert said.replace("\n", "").isprintable()
