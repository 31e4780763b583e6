"""What people type, paste or keep in files is read, or refused with a message fit to print."""

import contextlib
import io
import json
import random
import zlib
from pathlib import Path

import numpy as np
import pytest
from dap_client import framed
from spoiling import FUZZ, spoil

from console import Console
from console.cartridge.cart import Cart
from console.cartridge.loaded_cart import LoadedCart
from console.dap.wire import requests
from console.debug.watching.trace import trace
from console.desktop.sdl_mappings import read_mappings
from console.errors import Gate8Error
from console.host.backups import Backups
from console.launch.replay_file import read_replay
from console.studio.settings import Overrides, Settings
from console.studio.slot_files import SlotFiles
from console.web.page_host import PageHost
from console.workshop import clipboard, recovery, transfer
from console.workshop.document import Document
from console.workshop.map_csv import read_csv, write_csv
from console.workshop.sounds import notes

pytestmark = pytest.mark.slow
INPUTS = 100 * FUZZ
ODD_TEXT = ["\ufeff", "\u2028", "\x85", "\xa0", "²", "٣", "İ", "é"]
PIECES = [
    *b"\n \r \t \0 \x1b \xff \xff\xfe , ; : . \" ' # - + _ [ ] 0 1 ff 0x -1 1e999 nan".split(b" "),
    *(text.encode() for text in ODD_TEXT),
    *(b" ", b"9" * 20, b"9" * 5000),
]
ROM = random.Random(0).randbytes(len(Cart().rom))


def try_spoilt(samples, read):
    """`read` refuses by raising, or by giving False. Both outcomes must be met."""
    taken = 0
    for seed in range(INPUTS):
        chance = random.Random(seed)
        sample = chance.choice(samples)
        data = spoil(sample, chance, PIECES + sample.split(), most=chance.choice([1, 1, 6]))
        try:
            taken += read(data) is not False
        except Gate8Error as error:
            check_message(str(error))
    assert 0 < taken < INPUTS


def check_message(text):
    assert text.isprintable()
    assert len(text) < 400


def test_settings(tmp_path):
    def read(data):
        (tmp_path / "settings.txt").write_bytes(data)
        warnings = []
        old = Settings(tmp_path, warnings.append, Overrides())
        assert 0 <= old.volume <= 256
        old.set_numbers("volume", 7)
        old.note_played(tmp_path / "new.p8")
        old.close()
        new = Settings(tmp_path, len, Overrides())
        assert (new.bindings, new.paths("favourite")) == (old.bindings, old.paths("favourite"))
        assert new.volume == 7 or "not saved" in warnings[-1]
        for warning in warnings:
            check_message(warning)
        return not warnings

    lines = "version 1|volume 64|window 300 400|full_screen 1|player1.keys.o space k"
    lines += "|player2.pad.x a start|recent /a.p8|favourite /é a.p8"
    try_spoilt(["\n".join(lines.split("|")[n:]).encode() for n in range(7)], read)


def test_sdl_mappings(tmp_path):
    def read(data):
        (path := tmp_path / "sdl_controllers.txt").write_bytes(data)
        warnings = []
        read_mappings(path, warnings.append)
        return not warnings

    fields = b"a:b3,dpup:h0.1,lefty:a1~,+leftx:h0.2,dpleft:-a0,righty:+a2~,crc:1f2e,"
    try_spoilt([b"xinput,P," + fields, b"0300abcd341200007856000011010000,Pad," + fields], read)


def test_the_map_as_csv(tmp_path):
    def read(data):
        (path := tmp_path / "map.csv").write_bytes(data)
        tiles = read_csv(path)
        assert tiles.shape[0] <= 64
        assert tiles.shape[1] <= 128
        path.write_bytes(write_csv(tiles))
        assert np.array_equal(read_csv(path), tiles)

    try_spoilt([b"1,2,255\n-1,,4\n", b'sep=;\r\n"1";2,0\r\n', "1\t2\n".encode("utf-16")], read)


def test_unsaved_edits(tmp_path):
    document = Document.untitled(tmp_path, Backups(tmp_path))
    document.edits.change(ROM)
    document.edits.replace("", 0, 0, b"a=1")
    recovery.CrashJournal(tmp_path, document).close()
    (path,) = tmp_path.glob("unsaved/*.edits")
    packed = path.read_bytes()

    def read(data):
        is_packed = data.startswith(b"gate8")
        path.write_bytes(data if is_packed else recovery.HEADER + zlib.compress(data, 0))
        other = Document.untitled(tmp_path, Backups(tmp_path))
        found = recovery.CrashJournal(tmp_path, other).leftovers()
        for leftover in found:
            assert not is_packed or leftover.patch == document.edits.patch
            other.apply(leftover.patch)
            leftover.leave()
        assert path.exists()
        return bool(found)

    try_spoilt([packed, zlib.decompress(packed.removeprefix(recovery.HEADER))], read)


def test_the_clipboard():
    blank, block = Cart().rom, np.arange(12, dtype=np.uint8).reshape(3, 4)

    def read(data):
        text = data.decode(errors="replace")
        kind = clipboard.kind_of(text)
        if kind == "music":
            assert len(clipboard.with_patterns(blank, len(data) % 64, text)) == len(blank)
        elif kind == "gfx":
            assert clipboard.read_pixels(text).max() < 16
        elif kind == "map":
            assert max(clipboard.read_tiles(text).shape) <= 128
        elif kind == "notes":
            assert 0 < len(clipboard.read_notes(text)) <= 32
        else:
            assert len(clipboard.with_effects(blank, 63, text)) == len(blank)

    texts = [
        clipboard.pixels_text(block),
        clipboard.tiles_text(block),
        clipboard.notes_text(notes(ROM, 0)),
        clipboard.sfx_text(ROM, 1),
        clipboard.patterns_text(ROM, range(2)),
    ]
    try_spoilt([text.encode() for text in texts], read)


def test_a_cart_on_the_clipboard(tmp_path):
    document = Document.untitled(tmp_path, Backups(tmp_path))
    document.edits.replace("", 0, 0, b"a=1")

    def read(data):
        patch = transfer.read_clipboard_cart(data.decode(errors="replace"))
        Document.untitled(tmp_path, Backups(tmp_path)).apply(patch)

    text = transfer.clipboard_text(document).encode()
    try_spoilt([text, b"my cart: " * 4000 + text], read)


def test_the_record_of_which_cart_has_the_slots(tmp_path):
    """Whatever it says, the state is not lost."""
    (states := tmp_path / "states").mkdir()
    old = SlotFiles(tmp_path, tmp_path / "old/a.p8")
    old.record_cart()
    (record,) = states.iterdir()
    sound = record.read_bytes()

    def read(data):
        for each in states.iterdir():
            each.unlink()
        old.path(1).write_bytes(b"state")
        record.write_bytes(data)
        new = SlotFiles(tmp_path, tmp_path / "new/a.p8")
        new.follow_move(lambda path: True)
        assert {path.read_bytes() for path in states.glob("*.state")} == {b"state"}
        return not old.path(1).exists()

    try_spoilt([sound], read)


def test_what_a_browser_kept_of_cstore():
    """Every game on a site shares that storage, so it may hold anything."""
    cart = LoadedCart.without_includes(Path("a.p8"), Cart())

    def read(data):
        try:
            answer = json.dumps(json.loads(data)).encode()  # as saves.js passes on only JSON
        except ValueError:
            answer = b"{}"
        host = PageHost([cart], lambda message: answer if answer[:1] == b"{" else b"{}")
        assert all(len(each.rom) == len(ROM) for each in host.carts.values())
        return len(host.carts) > 1

    kept = [json.dumps({"/b.p8": [0, rom.hex()]}).encode() for rom in (ROM, ROM[:2], ROM + b"!")]
    try_spoilt(kept, read)


def test_the_debug_adapters_stream():
    """Whatever came before, a message that stands apart from it is heard."""
    last = b" " * 1100 + b"\r\n\r\n" + framed({"seq": 9, "type": "request", "command": "last"})

    def read(data):
        heard = list(requests(io.BytesIO(data + last)))
        assert all(each.fault or each.seq >= 0 for each in heard)
        return bool(heard) and heard[-1].command == "last" and not heard[0].fault

    message = {"seq": 1, "type": "request", "command": "next", "arguments": {"threadId": 1}}
    try_spoilt([framed(message), framed(message) * 2], read)


def test_replays(lua, tmp_path):
    console = lua("poke(0x5f2d,7) function _update() btnp() for i=28,39 do stat(i,i) end end")

    def read(data):
        (path := tmp_path / "replay.txt").write_bytes(data)
        replay = read_replay(path)
        path.write_text(replay.text())
        again = read_replay(path)
        assert again.text() == replay.text()
        for given in (replay.at(frame) for frame, *_ in replay.log.changes()):
            console.step(given)
        console.load_state(console.save_state())

    lines = ["version 2", "cart " + "a" * 64, "seed -1.5", "param 6869", "date 2024-02-29T12:00:00"]
    lines += ["cdata an_id " + "0f" * 256, "cdata none", "version 3"]
    lines += ["0 0x21", "1 mouse 3 -4 1 0 2 2", "1 keys 4 44", "2 typed 61", "3 dropped_file ff"]
    try_spoilt(["\n".join(lines[n : n + 3]).encode() for n in range(len(lines))], read)


def test_names_to_trace(cart):
    path = cart("""-- @region heat 0x4300 4x2 i8
        hero={hp=3,{1}} local secret=0
        function _update() hero.hp-=1 hero[1][1]={} secret+=1 poke(0x4305,secret) end""")

    def read(data):
        name = data.replace(b"\0", b"").decode(errors="surrogateescape")  # as in sys.argv
        console, lines = Console(path), []
        with contextlib.closing(console):
            trace(console._emulator, [name], lines.append)
            console.step(frames=2)
        assert all(line.isprintable() for line in lines)

    names = "hero.hp hero[1][-1] hero['hp'] secret heat 0x4300+16 17157"
    try_spoilt(names.encode().split(), read)
