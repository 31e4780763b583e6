"""Getting the runtime: from the user's cache, or by building it there."""

import importlib.util
import sys
from pathlib import Path

import console
from console.errors import Gate8Error
from console.web.runtime import store
from console.web.runtime.packing import Runtime

EXTRA = ("mypyc", "pip", "setuptools", "unearth", "wasmtime", "ziglang", "zopfli")


def get_runtime(report: store.Report) -> Runtime:
    """`report` is given lines of progress, but only if there is something to build."""
    sources = _sources()
    key = store.key_of(each for name, text in sources.items() for each in (name.encode(), text))
    packed = store.stored("runtime", key)
    if packed is None:
        _require_extra()
        from console.web.runtime.build import build

        with store.building(report) as work:
            packed = store.stored_or_made(
                "runtime", key, lambda: "\0".join(build(sources, work, report)).encode()
            )
    return Runtime(*packed.decode().split("\0"))


def _sources() -> dict[str, bytes]:
    """All our Python and C. Which of it the page needs is found out by importing it."""
    package = Path(console.__file__).parent
    files = [*package.rglob("*.py"), *package.glob("web/runtime/*.c")]
    named = {file.relative_to(package.parent).as_posix(): file for file in files}
    return {name: named[name].read_bytes() for name in sorted(named)}


def _require_extra() -> None:
    if missing := [name for name in EXTRA if importlib.util.find_spec(name) is None]:
        raise Gate8Error(
            f"exporting a web page needs the `web` extra (missing: {', '.join(missing)}); "
            f"""in GATE-8's folder, run: "{sys.executable}" -m pip install ".[web]\""""
        )
