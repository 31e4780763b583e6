"""`gate8 CART -export TEXT`: PICO-8's EXPORT, as calls of `convert` and `export`."""

import argparse

from console.cartridge.formats import is_cart_name
from console.cli import main
from console.cli.export import PAGE_ENDINGS
from console.errors import Gate8Error

_SOUNDS = 64


def run(options: argparse.Namespace) -> int:
    for command, output, *rest in _calls(options):
        if status := main([command, *rest, "--", str(options.cart), output]):
            return status
    return 0


def _calls(options: argparse.Namespace) -> list[list[str]]:
    """Each is a command, its output and its options."""
    words = [word for word in options.export.split() if word.lower() != "-l"]
    name, is_label = " ".join(words), len(words) < len(options.export.split())
    if words and words[0].lower().endswith(PAGE_ENDINGS) and not is_label:
        page, *others = words  # as on the console, the carts to bundle follow the page's name
        root = [f"--root-path={options.root}"] * bool(options.root)
        return [["export", page, *root, *(f"--with={other}" for other in others)]]
    is_one_file = not any(word[0] == "-" or "." in word[-5:] for word in words[:-1])
    ending = name.lower() if is_one_file else ""
    if is_cart_name(ending):
        places = {"--root-path": options.root, "--home": options.home}
        return [["convert", name, *(f"{each}={path}" for each, path in places.items() if path)]]
    if ending.endswith(".png") and not ending.endswith(".lua.png"):
        what = "--label" if is_label else "--map" if ending.endswith(".map.png") else "--sprites"
        return [["export", name, what]]
    if ending.endswith(".wav"):
        name, count = name.replace("%D", "%d"), _SOUNDS if "%d" in ending else 1
        return [["export", name.replace("%d", str(n)), f"--sfx={n}"] for n in range(count)]
    raise Gate8Error(
        f"-export {options.export}: GATE-8 exports one .html, .zip, .p8, .p8.png, .p8.rom, .png, "
        ".map.png or .wav, or with -l the label"
    )
