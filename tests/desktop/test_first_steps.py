"""The steps of "Hello World" in PICO-8's manual, with real keys in a real window."""

import subprocess

import numpy as np
import pytest
from support import wait_for

from console.hardware.palette import COLOURS
from console.host.carts import read_cart

pytestmark = pytest.mark.slow

PROGRAM = """x=30
function _update()
if (btn(1)) then x=x+1 end
if (x==40) then printh("moved") end
end
function _draw()
cls(5)
circfill(x,64,7,11)
end
"""


def test_from_an_empty_window_to_a_saved_cart(program, display, tmp_path):
    window = program("--scale", 2, display=display, command="edit").find()

    def type_in(text):
        command = ["xdotool", "type", "--delay", "30", "--", text.replace("\n", "\r")]
        subprocess.run(command, env=window.environment, check=True)

    def wait_for_colour(colour):
        def is_there():
            game = window.pixels()[:, :256]
            return np.all(game == COLOURS[colour], axis=-1).sum() > 300

        wait_for(is_there, f"colour {colour}")

    type_in('print("hello")\nRECTFILL(10,90,40,120,12)\nfor i=1,2 do printh(i) end\n')
    wait_for_colour(12)
    window.wait_for_line("2")

    window.do("key Escape")
    type_in(PROGRAM)
    window.do("key Escape")
    type_in("run\n")
    wait_for_colour(11)
    window.do("keydown Right")
    window.wait_for_line("moved")
    window.do("keyup Right key Escape")

    type_in("save circle\nreboot\nload circle\n")
    wait_for(lambda: window.do(f"getwindowname {window.id}").startswith("circle.p8"), "the load")
    code = read_cart(tmp_path / "circle.p8").code.decode()
    assert [line.strip() for line in code.split("\n")] == PROGRAM.split("\n")
    assert (window.quit(), window.errors()) == (0, [])
