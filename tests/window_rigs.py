"""Two rigs: `studio`, the window's logic with no display, and `window`, the real one under Xvfb."""

import math
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest
from PIL import ImageGrab
from support import PATIENCE, hear_ctrl_c, skip_for, wait_for

import console
from console import Console
from console.launch.disk_emulator import DiskEmulator
from console.studio.game import Game, GameOptions
from console.studio.input.keys import Key
from console.studio.notices import Notices
from console.studio.settings import Overrides, Settings
from console.studio.studio import Studio
from console.studio.tools.debugger import DebuggerTool
from console.studio.tools.replay import ReplayTool


class StudioRig(Studio):
    """Driven a tick at a time, with a speaker and a window that only take notes."""

    def __init__(self, path, home, overrides=None, tools=(), **options):
        self.path, self.home, self.printed, self.warnings, self.sounds = path, home, [], [], []
        notices = Notices(self.warnings.append)
        window = SimpleNamespace(size=(512, 512), clipboard="", fullscreen=False, zoom=print)
        window.get_framebuffer_size = lambda: window.size
        window.get_clipboard_text = lambda: window.clipboard
        window.toggle_full_screen = lambda: setattr(window, "fullscreen", not window.fullscreen)
        speaker = SimpleNamespace(muted=False, close=list, pause=lambda: self.sounds.append(b""))
        speaker.play = lambda samples, jumps: self.sounds.append(samples)
        settings = Settings(home, notices.warn, overrides or Overrides())

        def new_game(cart):
            game = Game(cart, self._new_emulator, GameOptions(**options), notices)
            for new_tool in (DebuggerTool, ReplayTool, *tools):
                game.attach(new_tool(game))
            return game

        super().__init__(window, notices, speaker, settings, new_game)
        self.menus.open_shelf(path) if path.is_dir() else self.insert(new_game(path))

    saver = property(lambda self: self.game.saver)
    overlay = property(lambda self: self.game.tool(DebuggerTool).overlay)

    def _new_emulator(self, cart):
        return DiskEmulator(cart, home=self.home, output=lambda t: self.printed.append(t[:-1]))

    @property
    def console(self):
        """The public API over the game's emulator, for looking at what the cart sees."""
        with mock.patch("console.console.DiskEmulator", return_value=self.game.emulator):
            return Console(self.path)

    def read(self):
        """All the text on the menu that is open."""
        return " ".join(self.menus.canvas().written)

    def push(self, controls, player=0):
        """On a pad, one after another."""
        for control in controls.split():
            for is_down in (True, False):
                self.events.pad(player, control, is_down)
                self.run(2)

    def click(self, spot, button=1):
        canvas = self.menus.canvas()
        box, scale = canvas.spots[spot].box, canvas.scale / canvas.step
        self.events.mouse_press(scale * (box.x + 2), scale * (box.y + 2), button)

    def run(self, ticks=1):
        for _ in range(ticks):
            self.tick(math.inf)

    def eval(self, expression):
        return self.console.eval(expression)

    def hold(self, chord):
        *modifiers, name = chord.split("-")
        self.events.press(Key(name, name, **dict.fromkeys(modifiers, True)))

    def tap(self, *chords):
        for chord in chords:
            self.hold(chord)
            self.events.release(chord.split("-")[-1])

    def shown_notices(self):
        return [notice.text for notice in self.notices.current()]

    def wait_for(self, condition, what, ticking=True):
        def look():
            self.run(ticking)
            return condition()

        return wait_for(look, what)

    def outcome(self, chord):
        """Of a key whose work is done in the background."""
        self.tap(chord)
        wait_for(lambda: self.saver.collect() or not self.saver.is_busy, chord)
        return self.shown_notices()[-1]


@pytest.fixture
def studio(cart, tmp_path):
    """A studio with this code, or this cart, in it. `ticks` have run."""
    made = []

    def make(code, ticks=2, **options):
        path = code if isinstance(code, Path) else cart(code)
        made.append(StudioRig(path, tmp_path / "home", **options))
        made[-1].run(ticks)
        return made[-1]

    yield make
    for rig in made:
        rig.close()


class Program:
    """`gate8 run` in a process of its own."""

    wait_for = staticmethod(wait_for)

    def __init__(self, folder, display, arguments, command):
        self.folder, self.display, self.home = folder, display, folder / "home"
        (folder / "sounddevice.py").write_text("raise OSError")  # tests make no noise
        self.environment = os.environ | {
            "DISPLAY": display,
            "PYTHONPATH": f"{folder}{os.pathsep}{Path(console.__file__).parents[1]}",
        }
        with (folder / "out").open("wb") as out, (folder / "err").open("wb") as err:
            self.process = subprocess.Popen(
                [
                    sys.executable,
                    "-m",
                    "console",
                    command,
                    *map(str, arguments),
                    "--home",
                    self.home,
                ],
                cwd=folder,
                env=self.environment,
                stdin=subprocess.PIPE,
                stdout=out,
                stderr=err,
                preexec_fn=hear_ctrl_c,
            )

    def printed(self):
        return (self.folder / "out").read_text(encoding="utf-8", errors="replace").splitlines()

    def errors(self):
        lines = (self.folder / "err").read_text(encoding="utf-8").splitlines()
        return [line for line in lines if "no sound" not in line]

    def wait_for_line(self, line):
        wait_for(lambda: self._is_alive() and line in self.printed(), repr(line))

    def status(self):
        return self.process.wait(PATIENCE)

    def quit(self):
        self.do("key ctrl+q")
        return self.status()

    def do(self, commands):
        done = subprocess.run(
            ["xdotool", *commands.split()], env=self.environment, capture_output=True, text=True
        )
        return done.stdout.strip()

    def find(self):
        """The window, which is given the focus, since there is no window manager to do it."""
        wait_for(lambda: self._is_alive() and self._has_picture(), "the window's first picture")
        self.do(f"windowfocus --sync {self.id}")
        return self

    def _has_picture(self):
        self.id = self.do("search --onlyvisible --maxdepth 1 --name .")
        try:
            return self.id and self.pixels().any()
        except KeyError:  # full screen has just put another window in its place
            return False

    def geometry(self):
        lines = self.do(f"getwindowgeometry --shell {self.id}").split()
        fields = dict(line.split("=") for line in lines)
        return tuple(int(fields[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    def pixels(self):
        left, top, width, height = self.geometry()
        box = (left, top, left + width, top + height)
        return np.asarray(ImageGrab.grab(box, xdisplay=self.display))

    def _is_alive(self):
        assert self.process.poll() is None, self.errors()
        return True


def start_xvfb(*options):
    skip_for([name for name in ("Xvfb", "xdotool") if not shutil.which(name)])
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(
        [*command, "-noreset", *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def display():
    yield from start_xvfb()


@pytest.fixture
def display_without_gl():
    yield from start_xvfb("-extension", "GLX")


@pytest.fixture
def program(tmp_path):
    started = []

    def start(*arguments, display="", folder=tmp_path, command="run"):
        started.append(Program(folder, display, arguments, command))
        return started[-1]

    yield start
    for each in started:
        with each.process:
            each.process.kill()


@pytest.fixture
def window(display, program):
    """Start the program, and wait for its window."""
    return lambda *arguments: program("--scale", 2, *arguments, display=display).find()
