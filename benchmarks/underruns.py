"""Underruns and latency of a game in a window, playing into a PulseAudio null sink."""

import argparse
import contextlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from screen import xvfb

from console.host.bundled import GATES

_CHORES = ("F2", "F3", "F12", "F12", "ctrl+6", "F4", "ctrl+8", "ctrl+9")


@contextlib.contextmanager
def _running(*command: str, environment: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, env=environment) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def _null_sink(folder: Path, environment: dict[str, str]) -> Iterator[None]:
    (folder / "alsa.conf").write_text("pcm.default { type pulse }")
    environment |= {
        "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
        "PULSE_SERVER": f"unix:{folder}/socket",
        **dict.fromkeys(["XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"], str(folder)),
    }
    with _running(
        *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--log-level=0"),
        "--load=module-null-sink norewinds=1",
        f"--load=module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
        environment=environment,
    ) as server:
        while not (folder / "socket").exists() and server.poll() is None:
            time.sleep(0.05)
        yield


def _xdotool(commands: str, environment: dict[str, str]) -> None:
    subprocess.run(["xdotool", *commands.split()], env=environment, check=True, timeout=120)


def _play(options: argparse.Namespace, folder: Path, environment: dict[str, str]) -> dict[str, int]:
    """Every few seconds it saves, loads, rewinds, captures or opens the overlay."""
    stats, pause = folder / "stats.json", options.seconds / (len(_CHORES) + 1)
    command = [sys.executable, "-P", "-m", "console", str(options.cart), f"--home={folder}"]
    with _running(*command, f"--stats={stats}", environment=environment):
        _xdotool("search --sync --onlyvisible --maxdepth 1 --name GATE-8 windowfocus", environment)
        for chord in _CHORES:
            time.sleep(pause)
            _xdotool(f"keydown {chord} sleep 0.3 keyup {chord}", environment)
        time.sleep(pause)
    counts: dict[str, int] = json.loads(stats.read_text())
    if not (counts["latency_ms"] and any(folder.glob("states/*"))):
        raise SystemExit("no sound reached the sink, or no key the window")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cart", type=Path, default=GATES)
    parser.add_argument("--runs", type=int, default=10, help="every second one beside a busy core")
    parser.add_argument("--seconds", type=float, default=60)
    options, results = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as name, xvfb(folder := Path(name)) as display:
        environment = os.environ | {"DISPLAY": display}
        environment |= {"PYTHONPYCACHEPREFIX": name, "PYTHONDONTWRITEBYTECODE": ""}
        with _null_sink(folder, environment):
            warm_up = [sys.executable, "-P", "-m", "console", "--frames=30", f"--home={folder}"]
            subprocess.run([*warm_up, "--overlay=cpu"], env=environment, check=True)
            for number in range(options.runs):
                is_busy = number % 2 == 1
                load = f"while {is_busy}: pass"
                with _running(sys.executable, "-c", load, environment=environment):
                    counts = _play(options, folder, environment)
                results.append(counts)
                line = "{underruns} underruns, latency {latency_ms} ms, {late_ticks} late ticks"
                print("busy: " if is_busy else "quiet:", line.format(**counts), flush=True)
    print(f"{sum(counts['underruns'] for counts in results)} underruns in {options.runs} runs")
    for kind, half in (("quiet", results[::2]), ("busy", results[1::2])):
        if half:
            print(f"Latency, {kind}: {statistics.median(c['latency_ms'] for c in half):.0f} ms")


if __name__ == "__main__":
    main()
