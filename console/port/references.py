"""The other files that a cart names: whether they are there, and are spelt as the cart has them."""

import contextlib
import os
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from console.cartridge.cart import ENDINGS, Cart
from console.cartridge.includes import directives, file_name, included_names
from console.errors import FileError, harmless
from console.hardware import p8scii
from console.host.sandbox import LONGEST_NAME, FolderHost
from console.lua.compiler import syntax
from console.port.findings import Finding, Problem

_NAME_ARGUMENT = {"load": 0, "reload": 3, "cstore": 3}


class Reference(NamedTuple):
    line: int
    function: str
    name: bytes


def references(chunk: syntax.Function) -> Iterator[Reference]:
    """Only a name that is written out in the call is followed."""
    nodes = list(syntax.nodes(chunk.body))
    targets = (each for node in nodes if isinstance(node, syntax.Assign) for each in node.targets)
    own = {target.name for target in targets if isinstance(target, syntax.Name)}
    for node in nodes:
        match node:
            case syntax.Call(callee=syntax.Name(name, is_global=True), method=None) if (
                name in _NAME_ARGUMENT and name not in own
            ):
                match node.arguments[_NAME_ARGUMENT[name] :]:
                    case [syntax.Constant(value=bytes(text)), *_] if text:
                        yield Reference(node.line, name, text)


def follow(
    host: FolderHost, named: Sequence[Reference], stored: set[str]
) -> tuple[list[Path], list[Finding]]:
    """The carts that are there. Those in `stored`, by `stem`, the game makes for itself."""
    found, findings = [], []
    for line, function, name in named:
        text = file_name(name[:LONGEST_NAME])
        folder = host.root if text.startswith("/") else host.folder
        try:
            found.append(host.find_cart(name))
        except FileError:
            # PICO-8 fetches "#name" from its forum, and its own root folder may lie above ours.
            elsewhere = text.startswith(("#", "/")) or ".." in PurePosixPath(text).parts
            if not elsewhere and stem(name) not in stored:
                shown = p8scii.printable(name[:LONGEST_NAME])
                message = f"{function}() names '{shown}', and there is no such cart"
                findings.append(Finding(line, "warning", "missing-cart", message))
        else:
            if not text.startswith("#") and (message := _wrong_case(folder, text, ENDINGS)):
                findings.append(Finding(line, "warning", "letter-case", message))
    return found, findings


def stem(name: bytes) -> str:
    return file_name(name).lower().removesuffix(".p8")


def check_includes(cart: Cart, path: Path) -> Iterator[Problem]:
    lines = cart.code.split(b"\n")
    for (index, _), name in zip(directives(cart.code), included_names(cart), strict=True):
        place = harmless(path), cart.first_line + index
        if not lines[index].lstrip().startswith(b"#include"):
            message = "PICO-8 may refuse #INCLUDE in capitals: write #include"
            yield Problem(*place, "warning", "doubtful", message)
        if message := _wrong_case(path.parent, name):
            yield Problem(*place, "warning", "letter-case", message)


def _wrong_case(folder: Path, name: str, endings: Sequence[str] = ()) -> str:
    """By the folders' own lists, since a disk that ignores case would find it either way."""
    steps = PurePosixPath(name.lstrip("/")).parts
    for count, step in enumerate(steps, start=1):
        spellings = [step, *(step + ending for ending in endings if count == len(steps))]
        entries = _entries(folder)
        if not entries.intersection(spellings):
            lowered = {spelling.lower() for spelling in spellings}
            if actual := min((each for each in entries if each.lower() in lowered), default=""):
                return harmless(
                    f"'{step}' is '{actual}' on the disk; on Linux and handhelds the case matters"
                )
        folder /= step
    return ""


def _entries(folder: Path) -> set[str]:
    with contextlib.suppress(OSError, ValueError):
        return set(os.listdir(folder))  # noqa: PTH208 (only the names are wanted)
    return set()
