"""Makes the pictures of docs/debugging.md. Run it from the repository's root."""

from pathlib import Path

from PIL import Image

from console import Button, Console
from console.debug.timeline import Timeline
from console.hardware.controls import Input
from console.overlay.debug_panel import Overlay

IMAGES = Path("docs/images")


def start(cart: str, param: str = "") -> Overlay:
    console = Console(cart, param=param)
    console.machine.audio.audible = True
    return Overlay(Timeline(console._emulator))


def play(overlay: Overlay, ticks: int, buttons: int = 0) -> None:
    for _ in range(ticks):
        overlay.timeline.advance(lambda: Input(buttons))
        overlay.update()
        overlay.activity.gather(overlay.emulator.machine)


def save(overlay: Overlay, name: str) -> None:
    Image.fromarray(overlay.screenshot()).save(IMAGES / f"debug-{name}.png", optimize=True)


def tour() -> None:
    overlay = start("cart/gates.p8", "level=9")
    play(overlay, 300)
    overlay.has_focus = True
    for page in ("sound", "map", "cpu", "memory"):
        overlay.open(page)
        for button in (Button.DOWN, Button.RIGHT):
            play(overlay, 24, button)
        save(overlay, page)


def hunt() -> None:
    overlay = start("docs/examples/mole.p8")
    overlay.show("sprites", 128)
    play(overlay, 300, Button.DOWN)
    overlay.timeline.paused = overlay.has_focus = True
    save(overlay, "sprites")
    overlay.key("enter")
    for _ in range(3):
        overlay.key("right")
    overlay.text("w")
    save(overlay, "shared")
    overlay.timeline.rewinding = True
    play(overlay, 60)
    overlay.timeline.rewinding = overlay.timeline.paused = False
    play(overlay, 120, Button.DOWN)
    overlay.text("p")
    overlay.text("column+across,row+1")
    overlay.key("enter")
    save(overlay, "lua")


if __name__ == "__main__":
    tour()
    hunt()
