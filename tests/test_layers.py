"""Imports run one way, between packages and between modules."""

import ast
import graphlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

import console

PACKAGE = Path(__file__).parents[1] / "console"

# Each may import those after it.
LAYERS = [
    "__main__", "cli", "desktop", "web", "dap", "studio", "overlay", "debug", "workshop", "port",
    "__init__", "console", "launch", "machine", "api", "lua", "host", "cartridge",
    "hardware", "errors", "mypyc_build",
]  # fmt: skip
NEVER = {
    "dap": ("overlay",),
    "lua": ("hardware.video", "hardware.audio", "cartridge.cart", "host.protocol"),
    "machine": ("host.bundled", "host.carts", "host.files", "host.sandbox"),
    "lua.vm": ("lua.compiler",),
    "hardware.video": ("hardware.audio",),
}
ONLY_IN = {"pyglet": "desktop", "sounddevice": "desktop", "lark": "lua.compiler"}
MODULES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts): path
    for path in PACKAGE.rglob("*.py")
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def within(name, package):
    return f"{name}.".startswith(f"{package}.")


@pytest.mark.parametrize("layer", sorted({module.split(".")[0] for module in MODULES}))
def test_layer(layer):
    for module in filter(lambda module: within(module, layer), MODULES):
        banned = LAYERS[: LAYERS.index(layer)]
        banned += [name for owner in NEVER if within(module, owner) for name in NEVER[owner]]
        for name in imports(MODULES[module]):
            assert within(module, ONLY_IN.get(name.split(".")[0], layer)), (
                f"{module} imports {name}"
            )
            assert not any(within(name, f"console.{other}") for other in banned), (module, name)


def modules_imported_by(module):
    """Wherever the import stands: at the top, in a function or under TYPE_CHECKING."""
    for name in imports(MODULES[module]):
        if within(name, "console"):
            parts = name.split(".")[1:]
            paths = (parts, [*parts, "__init__"], parts[:-1], [*parts[:-1], "__init__"])
            yield next(found for path in paths if (found := ".".join(path)) in MODULES)


def test_no_modules_import_each_other():
    graph = {module: set(modules_imported_by(module)) for module in MODULES}
    assert "studio.game" in graph["studio.studio"]
    assert "overlay.debugger.panel" in graph["studio.tools.debugger"]  # inside a function
    assert "overlay.panel" in graph["studio.tool"]  # under TYPE_CHECKING
    graphlib.TopologicalSorter(graph).prepare()  # raises CycleError, which names the cycle


def test_every_import_is_absolute():
    """The tests above would not see a relative one."""
    for module, path in MODULES.items():
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        assert not any(isinstance(node, ast.ImportFrom) and node.level for node in nodes), module


def test_the_studio_reaches_the_machine_only_through_the_emulator():
    for module in filter(lambda module: within(module, "studio"), MODULES):
        for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
            is_machine = isinstance(node, ast.Attribute) and node.attr == "machine"
            assert not is_machine, f"{module}, line {node.lineno}"


def test_the_root_holds_the_public_api_alone():
    assert {path.stem for path in PACKAGE.glob("*.py")} == {
        "__init__",
        "__main__",
        "console",
        "errors",
    }


@pytest.mark.slow
def test_a_cached_headless_run_imports_no_large_library(cart, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "console", "-x", cart("cls()")]
    first, again = (
        subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr
        for _ in range(2)
    )
    assert " console.machine.boot\n" in first
    assert not [name for name in ("lark", "numpy", "PIL", "pyglet") if f" {name}\n" in again]


def test_the_window_can_open_before_the_machine_is_imported():
    program = "import sys, console.cli.run, console.cli.opening; print(*sys.modules)"
    ours = os.environ | {"PYTHONPATH": str(Path(console.__file__).parents[1])}
    loaded = subprocess.check_output([sys.executable, "-P", "-c", program], text=True, env=ours)
    assert "console.studio.settings" in loaded.split()
    assert not {"console.machine.machine", "console.lua.vm.core", "numpy"} & set(loaded.split())


def test_a_game_is_shown_without_numpy(cart):
    program = f"""
import sys, math
from pathlib import Path
from types import SimpleNamespace as Any
import console.cli.playing
from console.cli.windowed import DebuggerTool, Game, GameOptions, Studio
from console.launch.disk_emulator import DiskEmulator
from console.studio import notices, scene, settings

path, told = Path({str(cart("cls(8)"))!r}), notices.Notices(print)
window = Any(get_framebuffer_size=lambda: (128, 128), get_clipboard_text=str)
speaker = Any(pause=list, play=lambda samples, jumps: None)
kept = settings.Settings(path.parent, print, settings.Overrides(shows_meter=True))
studio = Studio(window, told, speaker, kept, None)
studio.insert(game := Game(path, DiskEmulator, GameOptions(), told))
game.attach(DebuggerTool(game))
told.tell("a notice")
for _ in range(4):
    studio.tick(math.inf)
layers = scene.compose(studio)
print(len(layers), layers[0].pixels.tobytes()[:3].hex(), "numpy" in sys.modules)
"""
    ours = os.environ | {"PYTHONPATH": str(Path(console.__file__).parents[1])}
    printed = subprocess.check_output([sys.executable, "-P", "-c", program], text=True, env=ours)
    assert printed.split() == ["3", "ff004d", "False"]


def test_the_package_offers_its_names_however_they_are_asked_for():
    names = {}
    exec("from console import *", names)
    assert names["Console"] is console.Console is console.console.Console
    assert set(console.__all__) <= set(names) & set(dir(console))
    assert not hasattr(console, "Consol")
