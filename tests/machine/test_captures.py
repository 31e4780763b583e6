"""The GIFs and the label that a cart asks for with extcmd()."""

from types import SimpleNamespace

import pytest
from PIL import Image, ImageSequence

from console.hardware.palette import COLOURS
from console.machine.captures import Captures


def colours_in(path):
    frames = ImageSequence.Iterator(Image.open(path))
    return [COLOURS.index(frame.convert("RGB").getpixel((0, 0))) for frame in frames]


def test_rec_frames_has_a_picture_for_each_flip_at_60_fps(lua, tmp_path):
    console = lua(
        """n=0 function _update60() n+=1
         if (n==2) extcmd"rec_frames"
         if (n==9) extcmd("video",1)
        end
        function _draw() pset(0,0,n) end""",
        home=tmp_path,
    )
    console.step(frames=10)
    assert colours_in(tmp_path / "captures/test_0.gif") == [2, 3, 4, 5, 6, 7, 8]


def test_rec_frames_leaves_out_a_slow_frame_that_is_half_drawn(lua, tmp_path):
    slowly = "pset(0,0,1) for i=1,3 do ls() end"
    code = f"extcmd'rec_frames' for n=5,6 do {slowly} pset(0,0,n) flip() end extcmd('video',1)"
    lua(code, home=tmp_path).step(frames=60)
    assert colours_in(tmp_path / "captures/test_0.gif") == [5, 6]


def test_video_leaves_the_start_point_where_it_is(lua, tmp_path):
    code = """pset(0,0,9) flip() extcmd'rec'
        for n=1,2 do pset(0,0,n) flip() extcmd('video',1) flip() end"""
    lua(code, home=tmp_path).step(frames=9)
    assert colours_in(tmp_path / "captures/test_1.gif")[-2:] == [1, 2]


def length_of(film, scale):
    return b"%d ticks" % sum(ticks for _, ticks in film)


@pytest.mark.parametrize(
    ("marked", "played", "kept"), [(False, 30, 16), (True, 30, 30), (True, 130, 120)]
)
def test_a_start_point_keeps_up_to_120_seconds(lua, tmp_path, monkeypatch, marked, played, kept):
    captures, machine = Captures(tmp_path / "a.p8"), lua("")._emulator.machine
    if marked:
        captures.start_gif()
    machine.host = SimpleNamespace(save_capture=lambda stem, ending, encode, beside: encode())
    for _ in range(played * 60):
        captures.observe(machine)
    monkeypatch.setattr("console.hardware.video.display.displayed", len)
    monkeypatch.setattr("console.machine.pictures.gif_file", length_of)
    assert captures.gif(machine)() == b"%d ticks" % (kept * 60)


def test_label_goes_to_the_editor_and_to_no_file(lua, tmp_path):
    console, labels = lua("function _draw() cls(8) extcmd'label' end", home=tmp_path / "home"), []
    before = (tmp_path / "test.p8").read_bytes()
    console.step()
    console._emulator.captures.set_label = labels.append
    console.step()
    assert labels == [bytes([8]) * 128 * 128]
    assert (tmp_path / "test.p8").read_bytes() == before
    assert not (tmp_path / "home" / "captures").exists()
