"""Writing the open cart's edits onto its files, as those are now.

Every function here raises `Gate8Error` with the reason, and then the edits are still there.
"""

from pathlib import Path

import numpy as np

from console.cartridge.cart import Cart
from console.cartridge.formats import format_cart, is_cart_name, stem_of
from console.cartridge.includes import folded, included_names
from console.errors import CartError, FileError
from console.hardware import memory_map as at
from console.hardware import p8scii
from console.host.carts import change_file
from console.host.files import check_writable, write_file
from console.host.paths import same_file
from console.workshop.document import UNTITLED, Document, Report
from console.workshop.edits import MAIN
from console.workshop.grids import span
from console.workshop.nibbles import Mask
from console.workshop.source_file import SourceFile, free_name

_MOST_REPLACED = 20  # versions of a file's code that are remembered, to recognise a stale one


class MissingFileError(FileError):
    """A file to save was deleted or moved. Only the author can say that it should be made again."""


def save(document: Document, recreate: bool = False) -> None:
    """Save in place. A cart that cannot hold its edits, or has no file, is given a new one."""
    document.refresh()
    main, edits = document.files[MAIN], document.edits
    if document.is_untitled:
        save_as(document, free_name(main.path.parent, UNTITLED))
    elif document.is_bundled:
        if edits.is_unsaved:
            _save_copy(document, free_name(Path(), main.path.name, "-copy"), "comes with GATE-8")
    else:
        for key in _unsaved_keys(document):
            _check_readable(document.files[key], recreate)
        _save_includes(document)
        _save_main(document)


def save_as(document: Document, path: Path) -> None:
    """Write the cart under another name, which is the open cart from then on.

    Its includes are pasted in, unless the new file is a .p8 in the same folder.
    """
    is_open_cart = same_file(path, document.path) and not document.is_untitled
    if is_open_cart and not (document.is_bundled or document.files[MAIN].fault):
        save(document, recreate=True)
        return
    document.refresh()
    cart, main, edits = document.cart(), document.files[MAIN], document.edits
    _check_label_fits(document, path)
    is_beside = same_file(path.parent, main.path.parent) and path.suffix.lower() == ".p8"
    if included_names(cart) and not is_beside:
        data = format_cart(folded(cart, document.loaded_cart().source), path)
        _move_into(document, path, data)
        return
    data = main.formatted(cart, path)
    for key in _unsaved_keys(document)[1:]:
        _check_readable(document.files[key], recreate=True)
    check_writable(path)
    _save_includes(document)
    change_file(path, data, document.backups)
    document.files[MAIN] = SourceFile(path, data)
    document.is_bundled = document.is_untitled = False
    edits.mark_saved(MAIN)
    document.refresh()


def _unsaved_keys(document: Document) -> list[str]:
    """The cart itself, and the included files that have edits."""
    edits = document.edits
    return [
        key for key, code in edits.code.items() if key == MAIN or code != edits.in_file.code[key]
    ]


def _check_readable(file: SourceFile, recreate: bool) -> None:
    """A file that cannot be read may hold another's work, so it is never written over."""
    if file.is_missing and not recreate:
        raise MissingFileError(f"{file.path} has been deleted, renamed or moved")
    if file.fault and not file.is_missing:
        raise file.fault


def _save_includes(document: Document) -> None:
    for key, file in document.files.items():
        if key != MAIN:
            code = document.edits.code[key]
            if code != file.cart.code:
                is_text = file.is_text
                data = (
                    file.text_with(code) if is_text else format_cart(file.edited(code), file.path)
                )
                _write(document, file, data)
            document.edits.mark_saved(key)
            document.take_files()


def _save_main(document: Document) -> None:
    main, edits, cart = document.files[MAIN], document.edits, document.cart()
    has_new_data = (cart.rom, cart.label) != (main.cart.rom, main.cart.label)
    if cart != main.cart or main.is_missing:
        as_p8 = free_name(main.path.parent, f"{stem_of(main.path.name)}.p8")
        if main.is_bare_lua and not has_new_data:
            data = main.text_with(cart.code)
        elif not is_cart_name(main.path.name):
            _save_beside_lua(document)
            return
        else:
            try:
                _check_label_fits(document, main.path)
                data = main.formatted(cart, main.path)
            except CartError as error:
                _save_copy(document, as_p8, f"is as it was, since {error.message}")
                return
        _keep_theirs(document)
        _write(document, main, data)
    edits.mark_saved(MAIN)
    document.take_files()


def _check_label_fits(document: Document, path: Path) -> None:
    if path.suffix.lower() == ".rom" and document.edits.label != document.edits.in_file.label:
        raise CartError("a .p8.rom has no room for a label", str(path))


def _write(document: Document, file: SourceFile, data: bytes) -> None:
    old = file.cart.code
    change_file(file.path, data, document.backups)
    file.take(data)
    if file.cart.code != old:
        file.replaced_code = [*file.replaced_code, old][-_MOST_REPLACED:]


def _save_copy(document: Document, path: Path, why: str) -> None:
    old = document.path
    save_as(document, path)
    document.reports.append(Report(f"{old.name} {why}. The edits are saved in {path.absolute()}."))


def _save_beside_lua(document: Document) -> None:
    """A Lua file has no room for data, so a cart is made that includes it."""
    main, cart = document.files[MAIN], document.cart()
    path, why = free_name(main.path.parent, f"{main.path.stem}.p8"), "is not the name of a cart"
    if included_names(cart) or not main.is_bare_lua:  # includes cannot nest
        _save_copy(document, path, why)
        return
    change_file(main.path, main.text_with(cart.code), document.backups)
    outer = Cart(cart.rom, b"#include " + p8scii.encode(main.path.name), cart.label)
    _move_into(document, path, format_cart(outer, path))
    text = f"{main.path.name} {why}. The art and sound are saved in {path.absolute()}."
    document.reports.append(Report(text))


def _move_into(document: Document, path: Path, data: bytes) -> None:
    """Write a new file whose code is divided differently, and make it the open cart."""
    change_file(path, data, document.backups)
    document.files = {MAIN: SourceFile(path, data)}
    document.is_bundled = document.is_untitled = False
    document.edits.reset_code(document.files[MAIN].cart.code)
    document.edits.mark_saved(MAIN)
    document.refresh()


def _keep_theirs(document: Document) -> None:
    """A pixel has no room for both sides of a clash, so the other side is kept beside the cart."""
    main, what = document.files[MAIN], describe_clashes(document)
    if what and not main.is_missing:
        check_writable(main.path)
        other = free_name(main.path.parent, main.path.name, "-theirs")
        write_file(other, main.data)
        text = f"You and another program both changed {what}. Their version is in {other.name}."
        document.reports.append(Report(text))


def describe_clashes(document: Document) -> str:
    """Name the data that saving would write over another's, as in "sprites 1-4 and sfx 0"."""
    parts = _describe(document.edits.clashes) + ["the label"] * document.edits.label_clashes
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def _describe(nibbles: Mask) -> list[str]:
    addresses = np.flatnonzero(nibbles) // 2
    edges = np.searchsorted(addresses, [at.MAP, at.FLAGS, at.MUSIC, at.SFX])
    pixels, tiles, flags, music, sfx = np.split(addresses, edges)
    numbers = {
        "sprite": pixels // 512 * 16 + pixels % 64 // 4,
        "map row": (tiles - at.MAP) // 128,
        "the flags of sprite": flags - at.FLAGS,
        "pattern": (music - at.MUSIC) // 4,
        "sfx": (sfx - at.SFX) // at.SFX_SIZE,
    }
    return [span(noun, each) for noun, each in numbers.items() if len(each)]
