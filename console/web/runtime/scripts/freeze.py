"""Makes the runtime's library: the bytecode of every Python module that the page imports.

Only Python 3.11 can write bytecode for Python 3.11, so this runs inside the runtime itself.
"""

import marshal
import sys
from types import CodeType

# The names by which Python starts these two files of importlib.
IMPORT_SYSTEM = {
    "_frozen_importlib": "_bootstrap",
    "_frozen_importlib_external": "_bootstrap_external",
}
_WITHOUT_DOCSTRINGS = 2


def entry(name: str, code: bytes, is_package: bool = False) -> bytes:
    """A library is a run of these, which start.c reads."""
    return name.encode() + bytes([0, is_package]) + len(code).to_bytes(4, "little") + code


def receive(message: bytes) -> bytes:
    """Import the modules that the message names, and answer with the library."""
    for name in message.decode().split():
        __import__(name)
    files = {name: f"/stdlib/importlib/{file}.py" for name, file in IMPORT_SYSTEM.items()}
    for name, module in sys.modules.items():
        spec = getattr(module, "__spec__", None)
        if spec and spec.has_location and spec.origin.endswith(".py") and name == spec.name:
            files[name] = spec.origin
    del files[__name__], files["zipimport"]  # Python starts without it
    return b"".join(
        entry(name, _compiled(name, file), file.endswith("__init__.py"))
        for name, file in sorted(files.items())
    )


def _compiled(name: str, path: str) -> bytes:
    with open(path, "rb") as file:  # noqa: PTH123 (whatever this imports goes into the page)
        code = compile(file.read(), name, "exec", optimize=_WITHOUT_DOCSTRINGS)
    return marshal.dumps(_without_lines(code) if path.startswith("/stdlib/") else code)


def _without_lines(code: CodeType) -> CodeType:
    """Line numbers are a seventh of the library, and only tracebacks use them."""
    inner = (
        _without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts
    )
    return code.replace(co_linetable=b"", co_consts=tuple(inner))
