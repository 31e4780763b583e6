"""Seeded random keys and drags, on every page."""

import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import skip_for

from console.host import bundled
from console.overlay.page import BODY

KEYS = [
    *"abdefghilnopqrstvwz12357",
    *["up", "down", "left", "right", "shift-down", "shift-right", "delete", "shift-delete"],
    *["slash", "apostrophe"],
    *["backspace", "enter", "tab", "comma", "period", "minus", "equal", "bracketright", "space"],
    *["ctrl-a", "ctrl-c", "ctrl-x", "ctrl-v", "ctrl-v", "ctrl-z", "ctrl-y", "ctrl-e", "ctrl-h"],
]


def scribble(me, seed, count):
    dice = random.Random(seed)

    def point(margin=0):
        area = BODY.grown(margin)
        return dice.randrange(area.x, area.right), dice.randrange(area.y, area.bottom)

    for _ in range(count):
        roll = dice.random()
        if me.question:
            me.keys("enter")
        elif roll < 0.06:
            me.editors.open(dice.choice(list(me.editors.pages)))
        elif roll < 0.45:
            points = [point(), *(point(200) for _ in range(dice.randrange(3)))]
            held = dice.choice(["", "", "", "lshift", "lctrl", "space"])
            me.drag(*points, button=dice.choice([1, 1, 1, 1, 2, 4]), held=held)
        elif roll < 0.5:
            me.editors.mouse_scroll(*point(), dice.choice([-1, 1]))
        else:
            me.keys(dice.choice(KEYS))
    me.keys("escape" if me.question else "")


@pytest.fixture
def scribbled(author, tmp_path):
    def make(seed, count=300):
        path = tmp_path / "a.p8"
        data = bundled.GATES.read_text(encoding="utf-8").partition("\n__gfx__")[2]
        path.write_text(f"pico-8 cartridge\nversion 43\n__lua__\n\n__gfx__{data}", encoding="utf-8")
        me = author(path)
        scribble(me, seed, count)
        assert me.edits.is_unsaved
        return me

    return make


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_undone_they_give_the_same_bytes(scribbled, seed):
    me = scribbled(seed)
    file, first, last, steps = me.path.read_bytes(), me.edits.in_file.rom, me.rom, 0
    me.run()
    assert me.ram[:0x4300] == last
    while me.edits.can_undo:
        me.editors.undo()
        steps += 1
    me.run()
    assert me.rom == me.ram[:0x4300] == first
    me.keys("ctrl-s")
    assert me.path.read_bytes() == file
    me.keys("ctrl-y " * steps)
    assert me.rom == last


@pytest.mark.slow
@pytest.mark.parametrize("seed", [2, 3])
def test_saved_they_are_read_alike_by_shrinko8(scribbled, seed):
    program = shutil.which("shrinko8", path=Path(sys.executable).parent)
    skip_for([] if program else ["shrinko8"])
    me = scribbled(seed)
    me.keys("ctrl-s")
    subprocess.run([program, me.path, rom := me.path.with_suffix(".rom")], check=True)
    assert rom.read_bytes()[:0x4300] == me.rom
