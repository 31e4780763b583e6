"""Replay files."""

import hashlib
from datetime import datetime

import pytest

from console import Console, FileError, Input, Mouse
from console.launch.disk_emulator import DiskEmulator
from console.launch.replay_file import read_replay
from console.machine.replay import Replay

CLEAN = "0 1\n10 258\n20 0\n"


def masks(path):
    replay = read_replay(path)
    return [replay.at(frame).buttons for frame in (0, 9, 10, 19, 20, 999)]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN.rstrip(),
        "# moves\n\n0\t1  -- left\n 10 0X102 \n020 00\n",
        "20 0\n0 1\n10 7\n10 258\n",
    ],
)
def test_files_as_people_save_them(tmp_path, text):
    (tmp_path / "in").write_bytes(text.encode())
    assert masks(tmp_path / "in") == [1, 1, 258, 258, 0, 0]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (CLEAN.encode("utf-16-le"), "UTF-16"),
        (b"0 1\n5 left\n", "in:2: .*expected FRAME MASK"),
        (b"7\n", "in:1"),
        (b"-1 0\n", "in:1"),
        (b"0 1 2\n", "in:1"),
        (b"seed nan\n", "in:1.*expected seed NUMBER"),
        (b"", "is empty"),
        (b"version 4\n", "up to version 3"),
        (b"\x1b[2J 1\n", r"\\x1b"),
    ],
)
def test_bad_files(tmp_path, data, reason):
    (tmp_path / "in").write_bytes(data)
    with pytest.raises(FileError, match=reason):
        read_replay(tmp_path / "in")


def test_version_1(tmp_path):
    text = (
        "version 1\nseed -1.5\nparam 6869\ndate 2030-01-02T03:04:05+01:00\n"
        "3 64\n3 mouse 1 -2 1 0 0 0\n3 keys 4 80\n3 typed 61\n5 keys\n"
    )
    (tmp_path / "in").write_text(text)
    replay = read_replay(tmp_path / "in")
    assert (replay.seed, replay.param) == (-0x18000, b"hi")
    assert replay.started == datetime.fromisoformat("2030-01-02T02:04:05+00:00")
    held = Input(64, Mouse(1, -2, 1), (4, 80))
    assert [replay.at(frame) for frame in (2, 3, 4, 5)] == [
        Input(), held._replace(typed=b"a"), held, held._replace(keys=()),
    ]  # fmt: skip
    assert replay.text() == text.replace("version 1", "version 2")


def test_recording_an_earlier_frame_drops_the_later_ones():
    replay = Replay()
    for frame, buttons in [(0, 1), (1, 1), (5, 2), (3, 4)]:
        replay.record(frame, Input(buttons))
    assert replay.text() == "version 2\n0 1\n3 4\n"


def test_a_replay_warns_on_other_code(cart, tmp_path, capsys):
    first, path = DiskEmulator(cart("x=1")), tmp_path / "replay.txt"
    path.write_text(first.recording.text())
    assert path.read_text().startswith(f"version 2\ncart {hashlib.sha256(b'x=1').hexdigest()}\n")
    DiskEmulator(cart("x=1"), replay=read_replay(path))
    assert capsys.readouterr().err == ""
    DiskEmulator(cart("x=2"), replay=read_replay(path))
    assert "recorded on other code" in capsys.readouterr().err


@pytest.mark.parametrize("then", [0, 5])
@pytest.mark.parametrize("now", [None, 0, 5, 9])
def test_a_recording_plays_alike_whatever_has_been_saved_since(cart, tmp_path, then, now):
    path = cart("cartdata'a--b' function _update() dset(0,dget(0)+1) end")

    def home_with(count, name):
        if count:
            Console.load(path, home=tmp_path / name).step(frames=count)
        return None if count is None else tmp_path / name

    recorded = Console.load(path, home=home_with(then, "then"))
    recorded.step(1)
    recorded.step(0)
    (tmp_path / "replay.txt").write_text(recorded._emulator.recording.text())
    console = Console(path, home=(home := home_with(now, "now")))
    console.play(tmp_path / "replay.txt")
    assert console.eval("dget(0)") == then + 2
    assert Console.load(path, home=home).eval("dget(0)") == (then + 2 if now == then else now or 0)
