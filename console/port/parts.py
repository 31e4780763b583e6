"""A game of several carts: following load(), reload() and cstore() to check them all."""

from collections.abc import Iterator
from pathlib import Path

from console.cartridge.source_map import SourceMap
from console.errors import CartError, Gate8Error, harmless
from console.host.carts import read_cart, read_source
from console.host.paths import resolve
from console.host.sandbox import FolderHost
from console.port.check import Report, check
from console.port.findings import Problem, placed
from console.port.references import follow, stem

MOST_PARTS = 64


def check_parts(source: SourceMap, report: Report, root: Path | None) -> list[Problem]:
    """All are warnings, since the cart that was asked about is sound without its other parts."""
    first = source.files[0]
    host = FolderHost(first, root, None)
    problems: list[Problem] = []
    seen, parts = {resolve(first)}, [(source, report)]
    for _, part in parts:  # which grows
        for path in follow(host, part.references, set())[0]:
            if path not in seen and len(seen) < MOST_PARTS:
                seen.add(path)
                problems += _check_part(_beside(first, host, path), root, parts)
    named = [reference for _, part in parts for reference in part.references]
    stored = {stem(each.name) for each in named if each.function == "cstore"}
    for code, part in parts:
        problems += placed(follow(host, part.references, stored)[1], code)
    return [problem._replace(severity="warning") for problem in problems]


def _check_part(
    path: Path, root: Path | None, parts: list[tuple[SourceMap, Report]]
) -> Iterator[Problem]:
    try:
        cart = read_cart(path)
        source = read_source(cart, path, root)
    except CartError as error:
        yield Problem(error.file, error.line, "warning", "missing-cart", error.message)
    except Gate8Error as error:
        reason = harmless(str(error).removeprefix(f"{path}:").strip())
        yield Problem(harmless(path), 0, "warning", "missing-cart", reason)
    else:
        parts.append((source, report := check(cart, source)))
        yield from report.problems


def _beside(first: Path, host: FolderHost, path: Path) -> Path:
    """Named as the user named the first."""
    inside = path.is_relative_to(host.folder)
    return first.parent / path.relative_to(host.folder) if inside else path
