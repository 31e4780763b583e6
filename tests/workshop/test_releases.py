"""What the editors of release 2d0083b stored opens whole. That release wrote `fixtures/1/`.

Its author had made the `EDITS` to `cart.p8`, and copied a part of each kind.
"""

import hashlib
import os
import shutil
from pathlib import Path

from console.cartridge.cart import BLANK_ROM
from console.host.backups import Backups
from console.host.carts import read_cart
from console.workshop import clipboard
from console.workshop.document import Document
from console.workshop.grids import with_bytes
from console.workshop.recovery import CrashJournal
from console.workshop.saving import save

FIXTURES = Path(__file__).parent / "fixtures/1"
EDITS = {
    0x0004: "78563412",
    0x1FFF: "9a",
    0x2000: "010203",
    0x2080: "fe00ff",
    0x3001: "81",
    0x3104: "81024344",
    0x3244: "180a5c1eff8f",
    0x3284: "02080103",
    0x3288: "0c0e",
}


def edited(first=0):
    rom = BLANK_ROM
    for address, digits in EDITS.items():
        rom = with_bytes(rom, address, bytes.fromhex(digits)) if address >= first else rom
    return rom


def test_unsaved_edits(tmp_path):
    path = shutil.copy(FIXTURES / "cart.p8", tmp_path.resolve() / "cart.p8")
    digest = hashlib.sha256(os.fsencode(path)).hexdigest()[:16]
    (tmp_path / "unsaved").mkdir()
    for name in (digest, "0" * 16):  # the second is another cart's
        shutil.copy(FIXTURES / "unsaved.edits", tmp_path / f"unsaved/{name}-91472d59.edits")
    document = Document.open(path, Backups(tmp_path))
    (leftover,) = CrashJournal(tmp_path, document).leftovers()
    document.apply(leftover.patch)
    save(document)
    assert (read_cart(path).rom, document.reports) == (edited(), [])


def test_the_clipboard():
    text = {path.stem: path.read_text() for path in FIXTURES.glob("*.txt")}
    assert clipboard.read_pixels(text["gfx"]).tolist() == [[8, 7, 6, 5, 4, 3, 2, 1], [0] * 8]
    assert clipboard.read_tiles(text["map"]).tolist() == [[1, 2, 3], [254, 0, 255]]
    notes = clipboard.read_notes(text["notes"])
    assert b"".join(note.pack() for note in notes).hex() == EDITS[0x3244]
    assert (
        clipboard.with_effects(BLANK_ROM, 1, text["sfx"])[0x3244:0x3288] == edited()[0x3244:0x3288]
    )
    pasted = clipboard.with_patterns(edited(0x3200), 1, text["music"])
    assert pasted == edited(0x3100)
    assert edited()[0x3244:0x32CC] in clipboard.with_patterns(BLANK_ROM, 1, text["music"])
