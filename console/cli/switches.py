"""The switches in PICO-8's manual that `gate8 run` has no spelling of its own for."""

import argparse
import io
from pathlib import Path
from typing import TYPE_CHECKING

from console.cartridge import cart
from console.cli.options import between
from console.errors import print_warning
from console.host.files import read_file
from console.machine.captures import LARGEST_SCALE

if TYPE_CHECKING:
    from console.launch.disk_emulator import DiskEmulator

_LARGEST_INPUT = 256 << 20  # over an hour's worth, at the console's 64 KB a second
_SWITCH = between(0, 1)
_NUMBERS = {
    "width": (between(128, 16384), "of the window"),
    "height": (between(128, 16384), "of the window"),
    "windowed": (_SWITCH, "0 for full screen"),
    "volume": (between(0, 256), "from 0 to 256"),
    "joystick": (between(0, 7), "the player of the first pad, from 0"),
    "pixel_perfect": (between(-1, 1), "0 lets the picture fill the window"),
    "display": (between(0, 63), "the screen to open on, from 0"),
    "show_fps": (_SWITCH, "1 shows the CPU meter"),
    "screenshot_scale": (between(1, LARGEST_SCALE), "of Ctrl-6's pictures (default: 3)"),
    "gif_scale": (between(1, LARGEST_SCALE), "of Ctrl-9's GIFs (default: 3)"),
    "gif_len": (between(1, 120), "their seconds, with no start point (default: 16)"),
    "accept_future": (_SWITCH, "1 reads carts from a newer PICO-8"),
}
_WITHOUT_EFFECT = {
    "preblit_scale": "the picture is never filtered",
    "gui_theme": "there is one theme",
    "timeout": "nothing is downloaded",
    "software_blit": "the window always uses OpenGL",
    "foreground_sleep_ms": "the window sleeps until its next tick",
    "background_sleep_ms": "the window sleeps until its next tick",
    "global_api": "the API is always global",
}
_FLAGS_WITHOUT_EFFECT = {"kiosk": "there is no kiosk mode", "scancodes": "Esc remaps the keys"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    others = ", ".join(f"-{name}" for name in _WITHOUT_EFFECT | _FLAGS_WITHOUT_EFFECT)
    add = parser.add_argument_group("PICO-8's switches").add_argument
    for name, (kind, meaning) in _NUMBERS.items():
        add(f"-{name}", type=kind, metavar="N", help=meaning)
    add("-draw_rect", type=_box, metavar="X,Y,W,H", help="where in the window the picture goes")
    add("-desktop", type=Path, metavar="DIR", help="where screenshots and GIFs are saved")
    add("-i", type=Path, dest="serial_in", metavar="FILE", help="what serial(0x806) reads")
    add("-o", type=Path, dest="serial_out", metavar="FILE", help="what serial(0x807) writes")
    add("-export", metavar="TEXT", help="write a cart, picture or sound as EXPORT does, and exit")
    add("-splore", action="store_true", help=f"open the shelf. These only warn: {others}")
    for name in _WITHOUT_EFFECT:
        add(f"-{name}", help=argparse.SUPPRESS)
    for name in _FLAGS_WITHOUT_EFFECT:
        add(f"-{name}", action="store_const", const="", help=argparse.SUPPRESS)


def _box(text: str) -> tuple[int, ...]:
    numbers = tuple(map(between(-16384, 16384), text.split(",")))
    if len(numbers) != 4 or min(numbers[2:]) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not X,Y,WIDTH,HEIGHT")
    return numbers


def begin(options: argparse.Namespace) -> None:
    """Before any cart is read."""
    cart.accept_future(options.accept_future == 1)
    for name, reason in (_WITHOUT_EFFECT | _FLAGS_WITHOUT_EFFECT).items():
        if getattr(options, name) is not None:
            print_warning(f"-{name} does nothing here: {reason}")


def attach(options: argparse.Namespace, emulator: "DiskEmulator") -> None:
    if options.serial_in:
        data = read_file(options.serial_in, _LARGEST_INPUT)
        emulator.host.read_from_file = io.BytesIO(data).read
    captures = emulator.captures
    emulator.host.captures = options.desktop or emulator.host.captures
    captures.screen_scale = options.screenshot_scale or captures.screen_scale
    captures.gif_scale = options.gif_scale or captures.gif_scale
    if options.gif_len:
        captures.limit_gif(options.gif_len)
