"""How soon an author hears back: from a last write, and from a hot reload."""

import mmap
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from first_frame import seconds_to_picture
from screen import xvfb
from timing import medians

from console import Console
from console.debug.timeline import Timeline
from console.debug.watching.targets import Target, Variable, byte
from console.hardware.clock import TICKS_A_SECOND
from console.hardware.controls import Input
from console.host.bundled import GATES
from console.machine.reload.reloading import Reloader

SECONDS_BACK = 10
_UNUSED_BYTE = 0xFFF0
_PLANT = f"""
local update=_update60 or _update
_update60,turns=function()
 turns+=1
 if (turns==300) poke({_UNUSED_BYTE},1) planted={{}} planted.field=1
 update()
end,0
"""


def _moves(console: Console) -> Input:
    return Input(1 << console._emulator.machine.clock.frames // 40 % 4)


def _last_write_seconds(target: Target) -> float:
    console = Console(GATES, param="level=9")
    console._emulator.machine.audio.audible = True
    console.step()
    console.exec(_PLANT)
    timeline = Timeline(console._emulator)
    timeline.inspected = True
    while console.ram[_UNUSED_BYTE] == 0:
        timeline.advance(lambda: _moves(console))
    for _ in range(SECONDS_BACK * TICKS_A_SECOND):
        timeline.advance(lambda: _moves(console))
    start = time.process_time()
    timeline.find_last_write(target)
    timeline.advance(Input)
    seconds = time.process_time() - start
    assert timeline.debugger.stop is not None, timeline.remark
    return seconds


def last_write_shares(rounds: int = 3) -> list[float]:
    """Of the console's time, for a byte and for a field, in one of Gates' dark mazes."""
    targets = byte(_UNUSED_BYTE), Variable("planted.field", (b"planted", b"field"))
    measures = [lambda target=target: _last_write_seconds(target) for target in targets]
    return [seconds / SECONDS_BACK for seconds in medians(rounds, *measures)]


def hot_reload_shares(rounds: int = 7) -> list[float]:
    """From a changed line of Gates to the next frame, over a cold start to the first frame: in the
    window, and with none."""
    with tempfile.TemporaryDirectory() as folder, xvfb(Path(folder)) as display:
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        command = [sys.executable, "-P", "-m", "console", f"--home={folder}", "--scale=4"]
        cart = Path(shutil.copy(GATES, folder))
        text, console = cart.read_text(encoding="utf-8"), Console.load(cart, param="level=9")
        console.step(frames=120)
        reloader = Reloader(console._emulator, lambda: None)
        reloader.prepare()

        def change() -> None:
            line = f"function _draw()\n camera({time.time_ns() % 30000}*0)"
            assert "function _draw()" in text
            cart.write_text(text.replace("function _draw()", line), encoding="utf-8")

        def hot() -> float:
            change()
            start = time.perf_counter()
            reloader.reload(console._emulator.read_again())
            console.step()
            return time.perf_counter() - start

        def in_window() -> float:
            change()
            environment = os.environ | {"DISPLAY": display}
            return seconds_to_picture([*command, str(cart)], environment, pixels)

        def headless() -> float:
            change()
            start = time.perf_counter()
            subprocess.run([*command, "-x", cart, "--frames", "1"], check=True)
            return time.perf_counter() - start

        reloading, *starting = medians(rounds, hot, in_window, headless)
    return [reloading / seconds for seconds in starting]


def report() -> None:
    shares = " and ".join(f"{share:.3f}" for share in last_write_shares())
    print(f"A byte's and a field's last write, {SECONDS_BACK} s back, over that time: {shares}")
    if shutil.which("Xvfb"):
        window, headless = hot_reload_shares()
        print(f"A hot reload beside a cold start: {window:.2f}x; with no window, {headless:.2f}x")


if __name__ == "__main__":
    report()
