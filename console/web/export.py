"""Exporting a cart as a web page, or as a ZIP file of that page."""

import io
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

from console.cartridge.loaded_cart import LoadedCart
from console.host.guard import Guard
from console.web.carts import gather
from console.web.page import page
from console.web.runtime.cached import get_runtime


def export_page(
    cart: LoadedCart,
    output: Path,
    others: Sequence[Path] = (),
    root: Path | None = None,
    report: Callable[[str], None] = lambda line: None,
) -> list[str]:
    """Write `output`, and return the names of the carts in it. Raises `Gate8Error`.

    `cart` need not be saved. `report` is given warnings, and the progress of a first export.
    """
    carts = gather(cart, others, root, report)
    guard = Guard([cart.path], [file for each in carts for file in each.source.files])
    guard.claim(output)
    if cart.cart.label is None:
        report(
            f"{cart.path} has no label for the page to open on; Ctrl-7 in the window gives it one"
        )
    data = page(carts, get_runtime(report))
    guard.write(output, _zipped(data) if output.suffix.lower() == ".zip" else data)
    return [each.path.as_posix() for each in carts]


def _zipped(data: bytes) -> bytes:
    entry = zipfile.ZipInfo("index.html")  # which is dated 1980, whenever it is written
    entry.create_system, entry.external_attr = 3, 0o100644 << 16  # an ordinary Unix file
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(entry, data, zipfile.ZIP_DEFLATED, compresslevel=1)
    return file.getvalue()
