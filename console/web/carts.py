"""Finding the carts that a page needs, and making sure that each will run there."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path, PurePath

from console.cartridge.cart import MAX_COMPRESSED, Cart
from console.cartridge.compress import compress
from console.cartridge.loaded_cart import LoadedCart
from console.cartridge.source_map import SourceMap, Stretch
from console.errors import CartError, Gate8Error, harmless
from console.host.carts import load_cart, read_cart
from console.host.paths import resolve
from console.host.sandbox import FolderHost
from console.machine.compiling import compile_source, parse_source
from console.port.findings import placed
from console.port.parts import MOST_PARTS
from console.port.references import Reference, follow, references, stem

# Parsing is slow, and most carts only call reload() with plain numbers, if at all.
_MAY_NAME_A_CART = re.compile(rb"(load|cstore)(?!\w|\([\w\s,.+*]*\))")


def gather(
    first: LoadedCart, others: Sequence[Path], root: Path | None, warn: Callable[[str], None]
) -> list[LoadedCart]:
    """`first`, `others`, and all the carts that those name. Raises `CartError` if one is unfit.

    Each is renamed to its place below the root folder, since the page must tell no more than that.
    """
    host = FolderHost(first.path, root, None)
    carts = {resolve(first.path): _checked(first)}
    for path in others:
        carts.setdefault(resolve(path), _checked(load_cart(path, root)))
    named: list[tuple[SourceMap, list[Reference]]] = []
    data_only: dict[Path, LoadedCart] = {}
    waiting = list(carts.values())
    for cart in waiting:  # which grows
        named.append((cart.source, _references(cart.source)))
        for reference in named[-1][1]:
            for path in set(follow(host, [reference], set())[0]) - carts.keys():
                try:
                    carts[path] = _checked(load_cart(path, root))
                    waiting.append(carts[path])
                except CartError:
                    if reference.function == "load":
                        raise
                    data_only[path] = LoadedCart.without_includes(path, Cart(read_cart(path).rom))
            if len(carts) + len(data_only) > MOST_PARTS:
                raise Gate8Error(f"{first.path}: a page holds at most {MOST_PARTS} carts")
    stored = {stem(each.name) for _, all in named for each in all if each.function == "cstore"}
    for source, its_references in named:
        for problem in placed(follow(host, its_references, stored)[1], source):
            if problem.kind == "missing-cart":
                warn(f"{problem.file}:{problem.line}: {problem.message}")
    carts |= {path: cart for path, cart in data_only.items() if path not in carts}
    return _renamed(list(carts.values()), host)


def _checked(cart: LoadedCart) -> LoadedCart:
    """The quick part of `gate8 check`, and the whole of it only to explain a failure."""
    try:
        compile_source(cart.source, limits=True)
        code = cart.source.code
        if len(code) < MAX_COMPRESSED - 8 or len(compress(code)) <= MAX_COMPRESSED:
            return cart
    except CartError:
        pass
    from console.port.check import check

    problem = next(
        each for each in check(cart.cart, cart.source).problems if each.severity == "error"
    )
    hint = "; `gate8 convert --minify` may make it fit" * (problem.kind == "limit")
    raise CartError(problem.message + hint, problem.file, problem.line)


def _references(source: SourceMap) -> list[Reference]:
    if not _MAY_NAME_A_CART.search(source.code):
        return []
    return list(references(parse_source(source, limits=True)))


def _renamed(carts: list[LoadedCart], host: FolderHost) -> list[LoadedCart]:
    """A cart from outside the root folder is put beside the first."""
    beside = host.folder.relative_to(host.root) if host.folder.is_relative_to(host.root) else Path()
    renamed: dict[Path, LoadedCart] = {}
    for cart in carts:
        folder = resolve(cart.path.parent)
        name = (
            folder.relative_to(host.root) if folder.is_relative_to(host.root) else beside
        ) / cart.path.name
        if name in renamed:
            raise Gate8Error(f"{harmless(cart.path)}: the page has another cart of that name")
        stretches = tuple(
            Stretch(start, PurePath(file).name, line)
            for start, file, line, _ in cart.source.stretches
        )
        renamed[name] = LoadedCart(
            name, cart.cart, SourceMap(cart.source.code, stretches, cart.source.files)
        )
    return list(renamed.values())
