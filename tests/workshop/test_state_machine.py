"""Seeded runs of edits, saves, outside writes, checkouts, renames, second editors and kills.

Everything that is made is a mark that no other step makes: a tile, a label or a line of code. After
each step, every mark is in some file. And a save adds to the cart only marks that its own window
made or was asked to bring back, and takes none away.
"""

import contextlib
import dataclasses
import json
import os
import random
import re
import zlib
from collections import Counter

import pytest
from spoiling import FUZZ
from support import HEADER

from console.cartridge.cart import LABEL_SIZE
from console.cartridge.formats import format_cart, parse_cart
from console.hardware.memory_map import MAP
from console.host.backups import Backups
from console.workshop import recovery
from console.workshop.document import Document
from console.workshop.edits import MAIN
from console.workshop.grids import with_bytes
from console.workshop.saving import MissingFileError, save

STEPS = 60
CELLS = 6  # few, so that tiles clash


def marks_of(rom, label, *texts):
    tiles = {("tile", cell, value) for cell, value in enumerate(rom[MAP : MAP + CELLS]) if value}
    lines = {("line", 0, int(number)) for text in texts for number in re.findall(rb"m(\d+)", text)}
    return tiles | lines | ({("label", 0, label[0] * 32 + label[1])} if label else set())


class Window:
    def __init__(self, path, home):
        self.document = Document.open(path, Backups(home))
        self.document.code_files()
        self.edits, self.journal = self.document.edits, recovery.CrashJournal(home, self.document)
        self.made = set()  # and not saved, undone or drawn over
        self.last = None  # `made` before the last edit, while that can be undone
        self.in_file_too = set()  # a line that the file gets as well may go with the file again

    owed = property(lambda self: self.made - self.in_file_too)

    def shown(self):
        return marks_of(self.edits.rom, self.edits.label, *self.edits.code.values())

    def take(self, marks):
        places = {mark[:2] for mark in marks if mark[0] != "line"}
        self.made = {mark for mark in self.made if mark[:2] not in places} | marks

    def bring_back(self, patch):
        before, after = (marks_of(rom, label, *code.values()) for rom, label, code in patch)
        old, new = (Counter(b"\n".join(code.values()).split()) for _, _, code in patch)
        before -= marks_of(b"", None, *(new - old))  # a clash may have doubled a line
        self.document.apply(patch)
        self.made, self.last = (self.made | (after - before)) & self.shown(), None
        self.journal.flush()


class World:
    def __init__(self, folder, seed):
        self.folder, self.home, self.rng = folder, folder / "home", random.Random(seed)
        (folder / "0").mkdir()
        self.path = folder / "0/cart.p8"
        self.path.write_text(HEADER + "#include part.lua\n")
        self.part.write_text("-- part\n")
        self.count, self.windows, self.read = 0, [], {}
        self.saved = set()
        self.versions = [self.on_disk()]  # that a text editor or git may write again
        self.open()

    part = property(lambda self: self.path.with_name("part.lua"))
    window = property(lambda self: self.rng.choice(self.windows))

    def on_disk(self):
        return self.path.read_bytes(), self.part.read_bytes()

    def marks_in(self, data):
        if data not in self.read:
            if data.startswith(recovery.HEADER):
                after = json.loads(zlib.decompress(data.removeprefix(recovery.HEADER)))["after"]
                texts = (text.encode() for text in after["code"].values())
                contents = bytes.fromhex(after["rom"]), bytes.fromhex(after["label"]), *texts
            else:
                cart = parse_cart(data, self.path, bare=True)
                contents = cart.rom, cart.label, cart.code
            self.read[data] = marks_of(*contents)
        return self.read[data]

    def marks_on_disk(self):
        return set().union(*map(self.marks_in, self.on_disk()))

    def new(self):
        self.count += 1
        return self.count

    # What the author does.

    def edit(self):
        window, kind, value = self.window, self.rng.choice(["tile", "line", "label"]), self.new()
        edits, cell = window.edits, self.rng.randrange(CELLS) * (kind == "tile")
        if kind == "tile":
            edits.change(with_bytes(edits.rom, MAP + cell, bytes([value])))
        elif kind == "label":
            edits.set_label(bytes(divmod(value, 32)).ljust(LABEL_SIZE, b"\0"))
        else:
            key = self.rng.choice([MAIN, "part.lua"])
            at = self.rng.choice([0, *(m.end() for m in re.finditer(b"\n", edits.code[key]))])
            edits.replace(key, at, at, b"m%d=1\n" % value)
        edits.end_stroke()
        window.last = set(window.made)
        window.take({(kind, cell, value)})

    def erase(self):
        """This is the edit that another branch may happen to share."""
        window = self.window
        for _, cell, _ in sorted(mark for mark in window.shown() if mark[0] == "tile")[:1]:
            window.edits.change(with_bytes(window.edits.rom, MAP + cell, b"\0"))
            window.edits.end_stroke()
            window.made, window.last = {m for m in window.made if m[:2] != ("tile", cell)}, None
            self.checkout_and_back()

    def undo(self):
        if (window := self.window).last is not None:
            window.edits.undo()
            window.made, window.last = window.last, None

    def save(self):
        window, before = self.window, self.marks_on_disk()
        with contextlib.suppress(MissingFileError):
            window.document.refresh()
            save(window.document)
            after = self.marks_on_disk()
            assert window.owed <= after, "an edit was not saved"
            assert after - before <= window.made, "what nobody drew was saved"
            gone = {mark for mark in before - after if mark[0] == "line"}
            assert not gone, "code was lost"
            self.saved |= window.made
            window.made, window.last = set(), None
            self.versions.append(self.on_disk())

    def answer(self):
        reports = (window := self.window).document.reports
        if reports and (patch := reports.pop().lost_work):
            window.bring_back(patch)

    def open(self):
        """A window takes back one journal, and leaves the others for later ones."""
        if len(self.windows) < 3:
            window = Window(self.path, self.home)
            leftovers = window.journal.leftovers()
            assert not {each.path for each in leftovers} & {w.journal._path for w in self.windows}
            for leftover in leftovers[:1]:
                window.bring_back(leftover.patch)
                leftover.delete()
            for leftover in leftovers[1:]:
                leftover.leave()
            self.windows.append(window)

    def kill(self):
        window = self.window
        self.windows.remove(window)
        window.journal._lock.release()  # as the system would
        self.saved |= {
            mark for mark in window.made if mark[0] == "line"
        }  # the others may be drawn over
        if not self.windows:
            self.open()

    # What other programs do.

    def checkout(self):
        self.versions.append(self.on_disk())
        self.write(*self.rng.choice(self.versions))

    def checkout_and_back(self):
        self.notice()
        here, shown = self.on_disk(), [window.edits.contents for window in self.windows]
        self.checkout()
        self.notice()
        self.write(*here)
        self.notice()
        assert [window.edits.contents for window in self.windows] == shown

    def write_outside(self):
        """A text editor saves a new line and tile, in a buffer that may be stale."""
        data, part = self.rng.choice([self.on_disk(), self.rng.choice(self.versions)])
        cart = parse_cart(data, self.path, bare=False)
        rom = with_bytes(cart.rom, MAP + self.rng.randrange(CELLS), bytes([self.new()]))
        cart = dataclasses.replace(cart, rom=rom, code=b"m%d=1\n" % self.new() + cart.code)
        self.write(format_cart(cart, self.path), part + b"m%d=1\n" % self.new())

    def write(self, data, part):
        self.path.write_bytes(data)
        self.part.write_bytes(part)

    def rename(self):
        self.notice()
        if self.rng.random() < 0.5:
            self.path = self.path.rename(self.path.with_name(f"cart{self.new()}.p8"))
        else:
            self.path = self.path.parent.rename(self.folder / str(self.new())) / self.path.name
        self.notice()
        assert all(window.document.path == self.path for window in self.windows)

    def notice(self):
        for window in self.windows:
            window.document.refresh()

    def check(self):
        for window in self.windows:
            window.journal.flush()
            in_file = marks_of(b"", None, *window.edits.in_file.code.values())
            window.in_file_too |= window.made & in_file
            assert window.owed <= window.shown(), "an edit is no longer on the screen"
        files = (path for path in self.folder.rglob("*") if path.is_file())
        kept = set().union(*(self.marks_in(path.read_bytes()) for path in files))
        assert self.saved.union(*(window.made for window in self.windows)) <= kept, "work was lost"
        carts = {path for path in self.folder.glob("[0-9]*/*.p8") if "theirs" not in path.name}
        assert carts == {self.path}


WEIGHTS = Counter(
    edit=10, erase=2, undo=1, save=4, answer=2, open=2, kill=2, notice=2, rename=1,
    checkout=1, checkout_and_back=1, write_outside=2,
)  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6 * FUZZ))
def test_nothing_is_lost_and_nothing_is_made_up(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    world = World(tmp_path, seed)
    for step in world.rng.choices(list(WEIGHTS.elements()), k=STEPS):
        print(step)
        getattr(world, step)()
        world.check()
