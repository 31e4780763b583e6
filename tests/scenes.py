"""Moments at which each release saves a state, and what is looked at afterwards.

A release writes its own fixtures, once: `python tests/scenes.py NEW_FOLDER`, with that release
installed. So this uses only what every release offers.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import console as package
from console import Button, CartError, Console, Input, Mouse

FIXTURES = Path(__file__).parent / "machine" / "state" / "fixtures"
DEVKIT = Input(Button.RIGHT, Mouse(9, 20, 1), (4,), b"ab", b"pasted", b"dropped")

# A cart, its parameter, and the input before the state, with its frames.
SCENES = {
    "coroutine": ("coroutine", "", [(0, 11)]),
    "in_index": ("metamethod", "", [(0, 9)]),
    "in_add": ("metamethod", "", [(0, 11)]),
    "in_compare": ("metamethod", "", [(0, 13)]),
    "in_concat": ("metamethod", "", [(0, 15)]),
    "noiz_buzz_detune": ("filters", "1", [(0, 10)]),
    "reverb_dampen": ("filters", "5", [(0, 10)]),
    "music": ("music", "", [(0, 10)]),
    "pcm": ("pcm", "", [(0, 10)]),
    "pause_menu": ("menu", "", [(0, 2), (Button.PAUSE, 1), (0, 1), (Button.DOWN, 1), (0, 1)]),
    "after_load": ("first", "", [(0, 15)]),
    "after_error": ("error", "", [(0, 15)]),
    "font_and_upper_memory": ("font", "", [(0, 9)]),
    "devkit": ("devkit", "", [(DEVKIT, 10)]),
    "dark_maze": ("gates", "level=3", [(Button.UP, 150), (Button.LEFT, 60)]),
    "first_room": ("lantern", "", [(0, 40), (Button.X, 2), (0, 90), (Button.RIGHT, 40)]),
}


def cart_of(scene):
    name, installed = SCENES[scene][0], Path(package.__file__).parent / "carts"
    if name not in ("gates", "lantern"):
        return FIXTURES / "carts" / f"{name}.p8"
    return (installed if installed.exists() else Path(__file__).parents[1] / "cart") / f"{name}.p8"


def step(console, given, frames):
    try:
        console.step(given, frames)
    except CartError as error:
        return f"{error.line}: {error.message}"


def sixty_frames_on(cart, state):
    """All that a player could see and hear."""
    printed, pictures, sound = [], hashlib.sha256(), hashlib.sha256()
    console = Console(cart, output=printed.append)
    console.load_state(state)
    console._emulator.machine.audio.audible = True
    console._emulator.listeners.append(lambda machine: sound.update(machine.sound))
    for frame in range(60):
        error = step(console, Button.X if frame % 20 == 10 else Button.RIGHT, 1)
        pictures.update(console.picture.tobytes())
    return {
        "pictures": pictures.hexdigest()[:16],
        "sound": sound.hexdigest()[:16],
        "ram": hashlib.sha256(bytes(console.ram)).hexdigest()[:16],
        "printed": "".join(printed[-3:]),
        "cpu": console.cpu,
        "error": error,
    }


def gate8(folder, *words):
    command = [sys.executable, "-m", "console", "--headless", *map(str, words)]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stderr


def write_states(folder):
    expected = {}
    for scene, (_, param, inputs) in SCENES.items():
        started = datetime(2026, 1, 1, tzinfo=UTC)
        console = Console.load(cart_of(scene), param=param, seed=7, started=started, output=len)
        console._emulator.machine.audio.audible = True
        for given, frames in inputs:
            step(console, given, frames)
        (folder / f"{scene}.state").write_bytes(state := console.save_state())
        expected[scene] = sixty_frames_on(cart_of(scene), state)
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


def write_replays_and_saved_data(folder):
    with tempfile.TemporaryDirectory() as scratch:
        typed = Path(scratch, "typed.txt")
        moves = (f"{frame} {1 << frame * 7 // 30 % 4}" for frame in range(150, 900, 30))
        typed.write_text("\n".join(["30 32", "31 0", "60 32", "61 0", *moves]))
        common = "--input", typed, "--seed", 3.5, "--home", scratch
        gate8(folder, *common, "--frames=900", "--record=gates.txt", "--screenshot=gates.png")
        cart = cart_of("after_load")
        gate8(folder, cart, *common, "--frames=70", "--record=first.txt", "--screenshot=first.png")
        lantern = "lantern", "--input", Path(__file__).with_name("lantern") / "replay.txt"
        outputs = "--record=lantern.txt", "--screenshot=lantern.png"
        gate8(folder, *lantern, "--frames=3000", *outputs, "--home", scratch)
        whole_game = Path(__file__).with_name("gates") / "replay.txt"
        gate8(folder, "--input", whole_game, "--frames=12000", "--home", scratch)
        shutil.copytree(Path(scratch, "cdata"), folder / "cdata")


if __name__ == "__main__":
    target = Path(sys.argv[1]).resolve()
    if (target / "expected.json").exists():
        sys.exit(f"{target} has its fixtures, which are never made again")
    write_states(target)
    write_replays_and_saved_data(target)
