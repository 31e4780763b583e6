"""--gif and --wav are written as they come."""

import io
import json
import signal
import wave
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from console.cli import terminal
from console.cli.outputs import files
from console.cli.outputs.recordings import Sound
from console.errors import FileError
from console.hardware.audio import wav
from console.hardware.palette import COLOURS
from console.host.files import Draft
from console.machine.emulator import Emulator
from console.machine.pictures import gif_file

NOISE = "function _update60() for i=0,31 do poke(0x6000+rnd(0x2000),rnd(256)) end end"


def frames_of(data):
    frames = ImageSequence.Iterator(Image.open(io.BytesIO(data)))
    return [(np.array(frame.convert("RGB")), frame.info["duration"]) for frame in frames]


def test_a_still_screen_may_outlast_the_longest_delay():
    frames = frames_of(gif_file([(np.full((128, 128), 8, np.uint8), 2)] * 30_000))
    assert sum(duration for _, duration in frames) == 1_000_000
    assert all((pixels == COLOURS[8]).all() for pixels, _ in frames)


@pytest.mark.parametrize("scale", [1, 3])
def test_every_picture_comes_back(scale):
    chance, film = np.random.default_rng(0), [np.zeros((128, 128), np.uint8)]
    for left, top in chance.integers(0, 120, (8, 2)):
        film.append(film[-1].copy())
        film[-1][top : top + 8, left : left + 8] = chance.integers(0, 32, (8, 8))
    frames = frames_of(gif_file(((pixels, 3) for pixels in film), scale))
    for (found, duration), pixels in zip(frames, film, strict=True):
        wanted = np.array(COLOURS)[pixels].repeat(scale, 0).repeat(scale, 1)
        assert (np.array_equal(found, wanted), duration) == (True, 50)


@pytest.mark.parametrize("name", ["gif", "wav"])
def test_a_recording_is_on_disk_before_the_end(gate8, cart, monkeypatch, name):
    sizes = []
    close = Emulator.close

    def look(emulator):
        sizes.append(sum(path.stat().st_size for path in Path("out").iterdir()))
        close(emulator)

    monkeypatch.setattr(Emulator, "close", look)
    Path("out").mkdir()
    gate8(f"-x {cart(NOISE).name} --frames 150 --scale 2 --{name} out/it")
    assert sizes[0] > Path("out/it").stat().st_size / 2
    assert list(Path("out").iterdir()) == [Path("out/it")]


def test_a_full_disk_costs_neither_the_old_file_nor_the_run(gate8, cart, monkeypatch):
    write = Draft.write

    def fail(draft, data):
        if len(data) in range(700, 800):  # a tick of sound
            raise FileError("old.wav: no space")
        write(draft, data)

    monkeypatch.setattr(Draft, "write", fail)
    Path("old.wav").write_text("old")
    assert "no space" in gate8(f"-x {cart(NOISE).name} --frames 5 --wav old.wav --stats s", 2)
    assert (Path("old.wav").read_text(), json.loads(Path("s").read_text())["frames"]) == ("old", 5)
    assert len(list(Path().iterdir())) == 3


def test_a_wav_stops_where_its_header_can_count(gate8, cart, monkeypatch):
    monkeypatch.setattr(wav, "MOST_BYTES", 1000)
    assert "left out" in gate8(f"-x {cart(NOISE).name} --frames 5 --wav w")
    with wave.open("w") as sound:
        assert (sound.getnframes(), Path("w").stat().st_size) == (500, 1044)


def test_ctrl_c_waits_for_the_tick_to_be_written(gate8, cart, monkeypatch):
    after_tick = Sound.after_tick

    def interrupted(recording, machine):
        samples = after_tick(recording, machine)
        terminal._on_signal(signal.SIGINT)
        return samples

    monkeypatch.setattr(Sound, "after_tick", interrupted)
    gate8(f"-x {cart(NOISE).name} --wav w", 130)
    with wave.open("w") as sound:
        assert sound.getnframes() == (Path("w").stat().st_size - 44) / 2 == 367


def test_stats_are_written_in_pieces(gate8, cart, monkeypatch):
    monkeypatch.setattr(files, "_LOADS_AT_ONCE", 2)
    gate8(f"-x {cart(NOISE).name} --frames 5 --stats s")
    assert len(json.loads(Path("s").read_text())["cpu"]) == 5
