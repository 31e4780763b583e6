"""The stages of the runtime's build. Each is made only if its own inputs have changed."""

import ast
import gzip
import io
import json
import shutil
import zipfile
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path

import mypy_extensions
import zopfli.gzip

from console.mypyc_build import compiled
from console.web.runtime import core, download, licences
from console.web.runtime.embedded import EmbeddedPython, Module, load_module
from console.web.runtime.packing import Runtime, as_text
from console.web.runtime.scripts.freeze import IMPORT_SYSTEM, entry
from console.web.runtime.store import Report, key_of, stored_or_made

_PYC_HEADER = 16
ENTRY = "console.web.player"
# Python imports these only when they are first needed.
_LATE_MODULES = ("encodings.ascii", "encodings.latin_1")
_PROGRAM = f"""
import gc, sys, _page, {ENTRY}, {", ".join(_LATE_MODULES)}
receive = {ENTRY}.Player(_page.send).receive
sys._clear_type_cache()
gc.collect()
gc.freeze()"""


def build(sources: Mapping[str, bytes], work: Path, report: Report) -> Runtime:
    """`sources` has the package's files, by names such as "console/errors.py"."""
    report("Building the web runtime. This takes a few minutes, and is done only once.")
    for name, content in sources.items():
        (work / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        (work / "source" / name).write_bytes(content)

    def fetch() -> bytes:
        report("[1/4] Downloading CPython for WebAssembly (86 MB)")
        return download.wasi_python(work, report)

    def write_c() -> bytes:
        report("[2/4] Translating the emulator's core to C")
        return json.dumps(core.write_c(work)).encode()

    def link() -> bytes:
        report("[3/4] Compiling it to WebAssembly")
        return compress(core.compile_and_link(work, json.loads(c_files)))

    python = stored_or_made("python", key_of([sources["console/web/runtime/download.py"]]), fetch)
    zipfile.ZipFile(io.BytesIO(python)).extractall(work / "python")
    tools = [metadata.version(name).encode() for name in ("mypy", "ziglang", "zopfli")]
    own = ("core.py", "allocator.c", "start.c", "scripts/write_c.py")
    recipe = [*tools, *(sources[f"console/web/runtime/{name}"] for name in own)]
    seen_by_mypyc = [sources[name] for name in sorted(_imported(sources))]
    c_files = stored_or_made("c", key_of([*recipe, *seen_by_mypyc]), write_c)
    wasm = stored_or_made("wasm", key_of([*recipe, download.SHA256.encode(), c_files]), link)
    report("[4/4] Loading the rest of the emulator into it")
    snapshot = compress(_snapshot(load_module(gzip.decompress(wasm), optimise=False), work))
    return Runtime(as_text(wasm), as_text(snapshot), licences.notices(work / "python"))


def compress(data: bytes) -> bytes:
    """As gzip, which every browser can undo. Zopfli's is 4% smaller than zlib's."""
    packed: bytes = zopfli.gzip.compress(data, numiterations=1)
    return packed


def _snapshot(module: Module, work: Path) -> bytes:
    """The memory of a Python that has imported the player, which would be half a page's start.

    This Python has no folders, so nothing that it remembers depends on this computer.
    """
    python = EmbeddedPython(module)
    python.start(_library(module, work))
    python.run(_PROGRAM)
    return python.snapshot()


def _library(module: Module, work: Path) -> bytes:
    """The runtime imports the player, and gives the bytecode of whatever that brought in."""
    shutil.copytree(work / "source/console/web/runtime/scripts", work / "scripts")
    folders = {"/scripts": "scripts", "/source": "source", "/stdlib": "python/stdlib"}
    shutil.copy(mypy_extensions.__file__, work / "source")
    # Python cannot import any source until it has the bytecode of its own import system.
    importer = b"".join(
        entry(name, (work / f"python/bytecode/{file}.cpython-311.pyc").read_bytes()[_PYC_HEADER:])
        for name, file in IMPORT_SYSTEM.items()
    )
    python = EmbeddedPython(module, {name: work / folder for name, folder in folders.items()})
    python.start(importer)
    python.run("from freeze import receive")
    return python.call(" ".join([ENTRY, *_LATE_MODULES]).encode())


def _imported(sources: Mapping[str, bytes]) -> set[str]:
    """The files that can change the core's C: its edits, its modules, and all that they import."""
    found: set[str] = set()
    waiting = [*compiled.MODULES, "console.mypyc_build.compiled", "console.mypyc_build.c_edits"]
    while waiting:
        stem = waiting.pop().replace(".", "/")
        for name in {f"{stem}.py", f"{stem}/__init__.py"} & sources.keys() - found:
            found.add(name)
            waiting += _imports(sources[name])
    return found


def _imports(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
