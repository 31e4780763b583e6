"""Makes the pictures of docs/debugging.md. Run it from the repository's root."""

from pathlib import Path

from PIL import Image

from console import Button, Console
from console.debug.timeline import Timeline
from console.hardware.controls import Input
from console.overlay.debugger.panel import Overlay

IMAGES = Path("docs/images")


def start(cart: str, param: str = "") -> Overlay:
    console = Console(cart, param=param)
    console._emulator.machine.audio.audible = True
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
    play(overlay, 300, Button.UP)
    overlay.has_focus = True
    for page in ("sound", "map", "cpu", "memory"):
        overlay.open(page)
        for button in (Button.DOWN, Button.RIGHT):
            play(overlay, 24, button)
        save(overlay, page)
    overlay.text("o")
    play(overlay, 2)
    save(overlay, "grid")
    overlay.grid.lay(None)
    overlay.open("draws")
    overlay.screenshot()
    calls = overlay.page.calls
    overlay.page.list.centre(max(n for n, call in enumerate(calls) if call.name == "spr"))
    save(overlay, "draws")


def hunt() -> None:
    overlay = start("docs/examples/mole.p8")
    overlay.open("sprites")
    play(overlay, 360, Button.DOWN)
    overlay.mouse_move(overlay.page.sprites.x + 12, overlay.page.sprites.y + 8 * 24 + 12)
    save(overlay, "sprites")
    overlay.key("l")
    play(overlay, 1)
    save(overlay, "lua")


if __name__ == "__main__":
    tour()
    hunt()
