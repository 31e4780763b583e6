"""Through real PortAudio and ALSA into a PulseAudio null sink of the test's own."""

import ctypes.util
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from support import PATIENCE, skip_for, wait_for

import console

pytestmark = pytest.mark.slow

HALF_SECOND = 11025

# Plays a looping A (440 Hz) until its standard input closes.
PLAYER = """
import select, sys, time
from console.hardware.audio.device import Audio
from console.desktop.sound.speaker import Speaker
from console.hardware.memory import Memory

audio = Audio(Memory())
audio.audible = True
audio.play_text(b"l01i0a2", 0)
speaker = Speaker(lambda warning: print(warning, flush=True))
start, frame = time.monotonic(), 0
while not select.select([sys.stdin], [], [], max(0, start + frame / 60 - time.monotonic()))[0]:
    speaker.play(audio.advance(367 + frame % 2))
    frame += 1
speaker.close()
"""


def missing_packages():
    present = {
        "libportaudio2": ctypes.util.find_library("portaudio"),
        "pulseaudio": shutil.which("pulseaudio") and shutil.which("parec"),
        "libasound2-plugins": any(Path("/usr").glob("lib*/*/alsa-lib/*_pcm_pulse.so")),
    }
    return [package for package, found in present.items() if not found]


@pytest.fixture
def rig():
    """A sound server, a player and a recorder, all running."""
    skip_for(missing_packages())
    processes = []
    with tempfile.TemporaryDirectory() as name:  # pytest's are too long for a socket's name
        folder = Path(name)
        (folder / "alsa.conf").write_text("pcm.default { type pulse }")
        environment = os.environ | {
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
            "PULSE_SERVER": f"unix:{folder}/socket",
            **dict.fromkeys(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"], name),
        }

        def start(log, *command):
            with (folder / log).open("wb") as out:
                process = subprocess.Popen(
                    command, env=environment, cwd=folder, stdin=subprocess.PIPE, stdout=out
                )
            processes.append(process)
            return process

        try:
            server = start(
                "server",
                *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"),
                "--load=module-null-sink sink_name=sink rate=22050 channels=1 norewinds=1",
                f"--load=module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
            )
            wait_for((folder / "socket").exists, "the sound server")
            start(
                "recording",
                *("parec", "--device=sink.monitor", "--latency-msec=50"),
                *("--raw", "--format=s16le", "--rate=22050", "--channels=1"),
            )
            environment["PYTHONPATH"] = str(Path(console.__file__).parents[1])
            player = start("warnings", sys.executable, "-c", PLAYER)
            yield SimpleNamespace(folder=folder, server=server, player=player)
        finally:
            for process in processes:
                process.kill()
                process.communicate()


def loud_stretches(rig):
    """Half-seconds of the recording that are mostly sound: a busy machine may leave gaps."""
    data = (rig.folder / "recording").read_bytes()
    count = len(data) // 2 // HALF_SECOND
    stretches = np.frombuffer(data, "<i2", count * HALF_SECOND).reshape(count, HALF_SECOND)
    return stretches[(stretches != 0).mean(axis=1) > 0.8]


def finish(rig):
    rig.player.communicate(timeout=PATIENCE)
    return rig.player.returncode, (rig.folder / "warnings").read_text().splitlines()


def test_the_right_pitch_and_level_come_out(rig):
    wait_for(lambda: len(loud_stretches(rig)) >= 5, "sound")
    assert finish(rig) == (0, [])
    stretches = loud_stretches(rig)
    pitches = 2 * np.abs(np.fft.rfft(stretches)).argmax(axis=1)
    assert np.median(pitches) == pytest.approx(440, rel=0.025)  # a semitone is 6%
    assert np.median(stretches.max(axis=1)) == pytest.approx(16128 * 5 / 7, rel=0.03)


def test_the_game_outlives_the_sound_server(rig):
    wait_for(lambda: len(loud_stretches(rig)) >= 1, "sound")
    rig.server.kill()
    wait_for(lambda: (rig.folder / "warnings").read_text(), "a warning")
    assert finish(rig) == (0, ["no sound: the output device has gone"])
