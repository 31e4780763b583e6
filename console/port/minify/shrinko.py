"""The one call into shrinko8, which does all the shrinking."""

import contextlib
import importlib
import importlib.util
import io
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from console.errors import Gate8Error, harmless
from console.lua.faults import BYTEWISE
from console.port.limits import Measure

HOW_TO_INSTALL = "pip install 'gate8[minify]'"
# A hint can name a script to run, and a cart is untrusted: these two come with shrinko8.
_SCRIPTS = ("split", "parens8")


class Level(NamedTuple):
    """Comments and spaces always go. Renaming leaves every instruction's cost as it was."""

    name: str
    renames: Literal["", "variables", "fields"]
    rewrites: bool


class ShrinkError(Gate8Error):
    """shrinko8 cannot read the code. `line` is 0 if it does not say where."""

    status = 1

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(f"shrinko8 cannot read the code: {harmless(message)[:200]}")
        self.line = line


def is_installed() -> bool:
    return importlib.util.find_spec("shrinko") is not None


def shrink(
    code: bytes, version: int, level: Level, focus: Sequence[Measure], keep: Sequence[str]
) -> tuple[bytes, list[str]]:
    """The smaller code, and shrinko8's remarks on its hints. `keep` is as its --preserve."""
    importlib.import_module("shrinko.shrinko8")  # which puts its other modules on the path
    process = importlib.import_module("pico_process")
    source = process.Source("code", code.decode(BYTEWISE))
    safe = level.renames != "fields"
    minify = {
        **dict.fromkeys(("tokens", "reorder", "consts"), level.rewrites),
        **dict.fromkeys(("safe-reorder", "safe-builtins"), safe),
        "lines": bool(level.renames),
        "focus": list(focus),
    }
    rename = level.renames and {"safe-only": safe, "focus": list(focus), "rules": list(keep)}
    scripts = {
        "include_getter": _script("include_main"),
        "sublang_getter": _script("sublanguage_main"),
        "compiler_getter": _script("compiler_main"),
    }
    try:
        with (
            contextlib.redirect_stderr(io.StringIO()) as said,
            process.PicoContext(version=version, **scripts) as context,
        ):
            done, faults = process.process_code(context, source, minify=minify, rename=rename)
    except Exception as error:  # it has no class of its own for them
        raise ShrinkError(str(error) or type(error).__name__) from None
    if not done:
        raise ShrinkError(faults[0].msg, code.count(b"\n", 0, faults[0].token.idx) + 1)
    remarks = [*said.getvalue().splitlines(), *(fault.msg for fault in faults)]
    return source.text.encode(BYTEWISE), [harmless(remark)[:200] for remark in remarks]


def _script(entry: str) -> Callable[..., Any]:
    def find(name: str, **arguments: Any) -> Any:
        if name.partition(".")[0] not in _SCRIPTS:
            return None
        return importlib.import_module("run_shrinko").find_in_builtin_script(name, arguments, entry)

    return find
