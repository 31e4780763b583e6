"""Makes the pictures of docs/debugging.md and docs/code.md. Run it from the repository's root."""

import tempfile
from pathlib import Path

from PIL import Image

from console import Button, Console
from console.debug.packed_size import packed_size
from console.debug.timeline import Timeline
from console.hardware.controls import Input
from console.host.backups import Backups
from console.overlay.debugger.panel import Overlay
from console.overlay.editors.panel import Editors
from console.workshop.document import Document

IMAGES = Path("docs/images")
PANEL = 854, 768  # as in a window of 1366x768


def start(cart: str, param: str = "") -> Overlay:
    console = Console(cart, param=param)
    console._emulator.machine.audio.audible = True
    overlay = Overlay(Timeline(console._emulator))
    overlay.resize(*PANEL)
    return overlay


def play(overlay: Overlay, ticks: int, buttons: int = 0) -> None:
    for _ in range(ticks):
        overlay.timeline.advance(lambda: Input(buttons))
        overlay.update()
        overlay.activity.gather(overlay.emulator.machine)


def save(overlay: Overlay, name: str) -> None:
    Image.fromarray(overlay.screenshot()).save(IMAGES / f"debug-{name}.png", optimize=True)


def tour() -> None:
    overlay = start("cart/gates.p8", "level=9")
    play(overlay, 120, Button.UP)
    overlay.has_focus = True
    for page in ("sound", "map", "cpu", "memory"):
        overlay.open(page)
        for button in (Button.DOWN, Button.RIGHT):
            play(overlay, 12, button)
        save(overlay, page)
    overlay.text("o")
    play(overlay, 2)
    save(overlay, "grid")
    overlay.grid.lay(None)
    overlay.open("draws")
    overlay.screenshot()
    calls = overlay.page.calls
    overlay.page.list.centre([n for n, call in enumerate(calls) if call.name == "sspr"][-2])
    save(overlay, "draws")


def hunt() -> None:
    overlay = start("docs/examples/mole.p8")
    overlay.open("sprites")
    play(overlay, 360, Button.DOWN)
    x, y, side, _ = overlay.page.sprites
    overlay.mouse_move(*map(overlay.sheet.to_pixels, (x + 12, y + side // 2 + 12)))
    save(overlay, "sprites")
    overlay.key("l")
    play(overlay, 1)
    save(overlay, "lua")


def typing() -> None:
    """The edits are never saved."""
    overlay = start("docs/examples/mole.p8")
    play(overlay, 100, Button.DOWN)
    with tempfile.TemporaryDirectory() as folder:
        document = Document.open(Path("docs/examples/mole.p8"), Backups(Path(folder)))
        editors = Editors(overlay.timeline, document, print, lambda: None)
        editors.resize(*PANEL)
        editors.open()
        editors.has_focus, code = True, editors.code
        code.toggle_counts()
        play(overlay, 60, Button.DOWN)
        code.cursor.move(code.cursor.text.code.index(b"cls(4)") + len("cls(4)"))
        editors.key("enter")
        editors.text("circfill(64,st)")
        editors.key("left")
        editors.key("backspace")
        editors.text("t")
        code.checker.poll(wait=True)
        packed_size(code.diagnosis.source.code).result()
        Image.fromarray(editors.screenshot()).save(IMAGES / "code.png", optimize=True)


if __name__ == "__main__":
    tour()
    hunt()
    typing()
