"""The exported page in Chromium: its size, its speed, its start, and the time to export it."""

import contextlib
import itertools
import json
import mmap
import os
import runpy
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import load_timer
import loads
from first_frame import seconds_to_picture
from screen import xvfb
from timing import medians

from console.host.carts import load_cart
from console.launch.replay_file import read_replay
from console.machine import bundle
from console.web.page import script

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

_GATE8 = [sys.executable, "-P", "-m", "console"]
_PLAYBACK = Path(__file__).parents[1] / "tests/web/playback.py"
_CACHING = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}

# Presses play as soon as there is a button, and notes when the cart's first picture is drawn.
_PRESS_PLAY = """
const pressing = setInterval(() => document.getElementById("play")?.click(), 5);
window.firstPicture = new Promise((resolve) => {
  CanvasRenderingContext2D.prototype.putImageData = () => resolve(performance.now() / 1000);
}).finally(() => clearInterval(pressing));"""
_OFFER_PYTHON = """
window.python = startPython(() => new Uint8Array(), %s)
  .then((call) => (message) => new TextDecoder().decode(call(utf8.encode(message))));"""
_CALL_PYTHON = "async (message) => (await python)(message)"


def can_run() -> bool:
    return bool(shutil.which("chromium") and shutil.which("Xvfb"))


@contextlib.contextmanager
def chromium() -> Iterator["Browser"]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def export(cart: Path, page: Path) -> None:
    """It builds the runtime into the user's cache, if that has none."""
    subprocess.run([*_GATE8, "export", cart, page], check=True, stdout=subprocess.DEVNULL)


def export_ratio(cart: Path, folder: Path, rounds: int) -> float:
    """A later export against `convert` to .p8.png, each just after an edit to the code."""

    def seconds(command: str, name: str) -> float:
        edited = folder / "edited.p8"
        edited.write_bytes(text.replace(b"__lua__\n", b"__lua__" + b"\n" * next(edits), 1))
        (folder / name).unlink(missing_ok=True)
        start = time.perf_counter()
        subprocess.run(
            [*_GATE8, command, edited, folder / name], env=_CACHING, check=True, capture_output=True
        )
        return time.perf_counter() - start

    subprocess.run([*_GATE8, "convert", cart, folder / "whole.p8"], check=True)
    text, edits = (folder / "whole.p8").read_bytes(), itertools.count(1)
    measures = partial(seconds, "export", "out.html"), partial(seconds, "convert", "out.p8.png")
    medians(1, *measures)
    page, picture = medians(rounds, *measures)
    return page / picture


def first_frame_ratio(browser: "Browser", cart: Path, page: Path, rounds: int) -> float:
    """From opening the page in a new tab with an empty cache, against from the command."""

    def in_the_page() -> float:
        with browser.new_context() as context:
            tab = context.new_page()
            tab.add_init_script(_PRESS_PLAY)
            tab.goto(page.as_uri(), wait_until="commit")
            return float(tab.evaluate("firstPicture"))

    with xvfb(page.parent) as display, (page.parent / "Xvfb_screen0").open("rb") as file:
        pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        command = [*_GATE8, "run", str(cart), "--scale=4", f"--home={page.parent}"]
        in_the_window = partial(
            seconds_to_picture, command, _CACHING | {"DISPLAY": display}, pixels
        )
        medians(1, in_the_page, in_the_window)
        ours, desktop = medians(rounds, in_the_page, in_the_window)
    return ours / desktop


def _tab_running(browser: "Browser", page: Path, module: Path) -> "Page":
    """A tab in which `_CALL_PYTHON` calls the module's `receive`, inside the page's runtime."""
    tab = browser.new_page()
    tab.goto(page.as_uri())
    offer = _OFFER_PYTHON % json.dumps(module.read_text(encoding="utf-8"))
    tab.add_script_tag(content=script("runtime.js") + offer, type="module")
    tab.wait_for_function("'python' in window")
    return tab


def load_ratios(browser: "Browser", page: Path, rounds: int) -> dict[str, float]:
    """As `loads.slowness`, in the page's runtime, which has only the wall clock."""
    with _tab_running(browser, page, Path(load_timer.__file__)) as tab:

        def timer(message: bytes) -> bytes:
            return str(tab.evaluate(_CALL_PYTHON, message.decode())).encode()

        return loads.slowness(rounds, timer=timer, clock="perf_counter")


def speed_ratios(
    browser: "Browser", page: Path, carts: Sequence[Path], replay: Path, frames: int, rounds: int
) -> Iterator[float]:
    """By CPU time and with sound, once the browser has had time to optimise the runtime."""
    playback = runpy.run_path(str(_PLAYBACK))
    native, changes = playback["receive"], playback["button_changes"](read_replay(replay))
    tab = _tab_running(browser, page, _PLAYBACK)
    session = tab.context.new_cdp_session(tab)
    session.send("Performance.enable")

    def tab_time() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "ThreadTime")

    def seconds(in_the_tab: bool, packed: str, frames: int) -> float:
        clock, message = (
            tab_time if in_the_tab else time.thread_time,
            json.dumps([changes, frames, 1, frames]),
        )
        start = clock()
        if in_the_tab:
            tab.evaluate(_CALL_PYTHON, f"{message}\n{packed}")
        else:
            native(f"{message}\n{packed}".encode())
        return clock() - start

    for cart in carts:
        packed = bundle.pack([load_cart(cart)]).decode()
        # A run of one frame is the cost of unpacking and starting the cart, which is taken off.
        measures = [
            partial(seconds, there, packed, n) for there in (False, True) for n in (frames, 1)
        ]
        medians(2, *measures)
        here, start_here, there, start_there = medians(rounds, *measures)
        yield (here - start_here) / (there - start_there)
    tab.close()
