"""Writing the page: the template in static/, filled with the scripts, the runtime and the carts."""

import base64
import gzip
import html
import io
import re
import string
import textwrap
from collections.abc import Sequence
from pathlib import Path

from console.cartridge.loaded_cart import LoadedCart
from console.cartridge.pictures import encode_png, paint
from console.hardware import p8scii
from console.hardware.video.scanout import SIDE
from console.machine import bundle, panels
from console.web.runtime.packing import Runtime, as_text

_STATIC = Path(__file__).parent / "static"
_IMPORT = re.compile(r'^import \{.*\} from "\./(.+)";\n', re.MULTILINE)
_LONGEST_TITLE = 80
_DARK_BLUE = 1


def page(carts: Sequence[LoadedCart], runtime: Runtime) -> bytes:
    title, author = _title_and_author(carts[0])
    label = encode_png(paint(carts[0].cart.label or _title_card(title), SIDE))
    text = string.Template(_read("page.html")).substitute(
        runtime._asdict(),
        title=html.escape(p8scii.printable(title)),
        author=html.escape(p8scii.printable(author)),
        label="data:image/png;base64," + base64.b64encode(label).decode(),
        style=_read("page.css"),
        first_script=_read("first.js"),
        script=script("main.js"),
        worklet=script("worklet.js"),
        carts=as_text(_gzipped(bundle.pack(carts))),
    )
    return text.encode()


def _gzipped(data: bytes) -> bytes:
    """`gzip.compress` would write the kind of system into the header, in some Pythons."""
    file = io.BytesIO()
    with gzip.GzipFile(fileobj=file, mode="wb", compresslevel=6, mtime=0) as packed:
        packed.write(data)
    return file.getvalue()


def _read(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")


def script(name: str) -> str:
    """A script, after all that it imports, as one module. So no two may declare the same name."""
    texts: dict[str, str] = {}

    def add(name: str) -> None:
        text = _read(name)
        for imported in _IMPORT.findall(text):
            add(imported)
        texts.setdefault(name, _IMPORT.sub("", text))

    add(name)
    return "".join(texts.values())


def _title_and_author(cart: LoadedCart) -> tuple[bytes, bytes]:
    """From the comments on the cart's first two lines, as on a .p8.png, or else its file's name."""
    title, author, *_ = *cart.cart.title, b"", b""
    title = title or p8scii.encode(cart.path.name.partition(".")[0])
    return title[:_LONGEST_TITLE], author[:_LONGEST_TITLE]


def _title_card(title: bytes) -> bytes:
    """What is shown for a cart that has no label."""
    pixels = bytearray([_DARK_BLUE]) * SIDE * SIDE
    lines = textwrap.wrap(title.lower().decode("latin-1"), 28)
    for row, line in enumerate(each.encode("latin-1") for each in lines):
        width = sum(8 if code >= 128 else 4 for code in line)
        x, y = max((SIDE - width) // 2, 0), 52 + 8 * row - 4 * len(lines)
        panels.write(panels.in_rows(pixels), line, x, y, panels.WHITE)
    return bytes(pixels)
