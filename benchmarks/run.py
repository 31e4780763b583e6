"""Print GATE-8's speed and size as ratios, each measured side by side in this one run."""

import argparse
import math
import shlex
import statistics
import tempfile
from pathlib import Path

import carts
import endurance
import kernels
import overlay
import sound
import startup

from console.host.bundled import GATES

PARTS = ("kernels", "carts", "clock", "startup", "sound", "overlay", "endurance")


def _table(title: str, ratios: dict[str, float]) -> None:
    """Slowest first."""
    print(title)
    for name, ratio in sorted(ratios.items(), key=lambda item: item[1])[:20]:
        print(f"  {name[-40:]:40} {ratio:7.2f}x")
    finite = [ratio for ratio in ratios.values() if math.isfinite(ratio)]
    print(
        f"  {'GEOMETRIC MEAN':40} {statistics.geometric_mean(finite or [math.inf]):7.2f}x",
        flush=True,
    )


def _report(part: str, options: argparse.Namespace) -> None:
    rounds = options.rounds
    play = options.input, options.frames, rounds
    named = {"/".join(cart.parts[-2:]): cart for cart in options.carts}
    if part == "kernels":
        ratios = {path.stem: kernels.speed_ratio(path, 3 * rounds) for path in kernels.KERNELS}
        _table("Speed beside z8lua", ratios)
    elif part == "carts" and options.peer:
        ratios = {name: carts.peer_ratio(cart, *play, options.peer) for name, cart in named.items()}
        _table("Speed beside the peer", ratios)
    elif part == "clock":
        ratios = {name: carts.real_time_ratio(cart, *play) for name, cart in named.items()}
        _table("Speed beside the console, with sound", ratios)
    elif part == "startup":
        cart = options.carts[0]
        first, again = startup.start_ratios(cart, 2 * rounds)
        print(f"Start beside importing numpy and lark: {first:.2f}x at first, {again:.2f}x again")
        print(f"Peak memory beside the same: {startup.memory_ratio(cart, options.frames):.2f}x")
    elif part == "sound":
        print(f"Four busy channels beside real time: {sound.real_time_ratio():.0f}x")
    elif part == "overlay":
        print(f"A frame with the overlay shut beside one without: {overlay.shut_cost():.3f}x")
    elif part == "endurance":
        memory, seconds = endurance.growth()
        print(f"After {endurance.MINUTES} minutes: {memory:.3f}x memory, {seconds:.2f}x time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("carts", nargs="*", type=Path, default=[GATES])
    parser.add_argument("--only", action="append", choices=PARTS, help="may be repeated")
    parser.add_argument("--input", type=Path, help="a replay for the carts")
    parser.add_argument("--frames", type=int, default=600)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument(
        "--peer",
        type=shlex.split,
        help="run as PEER CART FRAMES INPUT; prints the frames' seconds last",
    )
    options = parser.parse_args()
    if "carts" in (options.only or ()) and not options.peer:
        parser.error("carts are measured beside a --peer")
    with tempfile.TemporaryDirectory() as folder:
        if options.input is None:
            options.input = Path(folder, "start.txt")
            options.input.write_text("".join(f"{n * 30} {n % 2 * 16}\n" for n in range(8)))
        for part in options.only or PARTS:
            _report(part, options)


if __name__ == "__main__":
    main()
