"""Print GATE-8's speed and size as ratios, each measured side by side in this one run."""

import argparse
import math
import shlex
import shutil
import statistics
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import answers
import carts
import endurance
import first_frame
import kernels
import keystroke
import loads
import overlay
import release
import sound
import startup
import web
import window_load

from console.host.bundled import GATES

Options = argparse.Namespace


class Row(NamedTuple):
    """More is better if the target is above the floor. A result of None was not measured."""

    measure: str
    result: float | None
    target: float
    floor: float
    form: str = "{:.2f}x"

    def __str__(self) -> str:
        goals = f"{self.form.format(self.target):>7} {self.form.format(self.floor):>7}"
        if self.result is None:
            return f"{self.measure:58} {'-':>7} {goals}"
        better = 1 if self.target > self.floor else -1
        met = sum(better * self.result >= better * goal for goal in (self.floor, self.target))
        verdict = ("MISSED", "floor met", "target met")[met]
        return f"{self.measure:58} {self.form.format(self.result):>7} {goals}  {verdict}"


def _list(
    title: str, ratios: dict[str, float], form: str = "{:7.2f}x", highest: bool = False
) -> None:
    """The twenty lowest, or highest."""
    print(title)
    for name, ratio in sorted(ratios.items(), key=lambda item: item[1], reverse=highest)[:20]:
        print(f"  {name[-40:]:40} {form.format(ratio)}", flush=True)


def _named(options: Options) -> dict[str, Path]:
    return {"/".join(cart.parts[-2:]): cart for cart in options.carts}


def _carts(options: Options) -> Iterator[Row]:
    mean = worst = None
    if options.peer:
        play = options.input, options.frames, options.rounds, options.peer
        ratios = {name: carts.peer_ratio(cart, *play) for name, cart in _named(options).items()}
        _list("Speed beside the peer", ratios)
        mean, worst = statistics.geometric_mean(ratios.values()), min(ratios.values())
    yield Row("carts against the --peer, geometric mean", mean, 1.6, 1.4)
    yield Row("the worst of those carts", worst, 1.1, 0.9)


def _release(options: Options) -> Iterator[Row]:
    mean = None
    if options.release:
        ratios = {
            name: release.speed_ratio(options.release, cart, options.input, options.rounds)
            for name, cart in _named(options).items()
        }
        _list("Speed beside the release", ratios)
        mean = statistics.geometric_mean(ratios.values())
    yield Row("carts against the --release, geometric mean", mean, 1.15, 1.0)


def _slowest(ratios: dict[str, float], where: str) -> float:
    _list(f"Time of the slowest of {len(ratios)} full loads{where}", ratios, highest=True)
    return max(ratios.values())


def _loads(options: Options) -> Iterator[Row]:
    slowest = _slowest(loads.slowness(options.rounds), "")
    yield Row("time of the slowest full load, against arithmetic", slowest, 2, 3)


def _web_loads(options: Options) -> Iterator[Row]:
    slowest = None
    if web.can_run():
        with tempfile.TemporaryDirectory() as folder, web.chromium() as browser:
            web.export(GATES, page := Path(folder, "gates.html"))
            slowest = _slowest(web.load_ratios(browser, page, options.rounds), " in Chromium")
    yield Row("the same, in the page's runtime", slowest, 2.5, 4)


def _kernels(options: Options) -> Iterator[Row]:
    ratios = {path.stem: kernels.speed_ratio(path, 5 * options.rounds) for path in kernels.KERNELS}
    _list("Speed beside z8lua", ratios)
    del ratios["coroutines"]  # z8lua is so slow to switch that it would flatter the mean
    mean = statistics.geometric_mean(ratios.values())
    yield Row("kernels against z8lua, without coroutines", mean, 1.4, 1.2)


def _first_frame(options: Options) -> Iterator[Row]:
    ratio = None
    if options.release:
        ratio = first_frame.first_frame_ratio(options.release, rounds=3 * options.rounds)
    yield Row("time to the window's first frame, against the --release", ratio, 0.8, 1.0)


def _overlay(options: Options) -> Iterator[Row]:
    worst = None
    if shutil.which("Xvfb"):
        ratios = window_load.open_ratios(options.rounds)
        _list("CPU with the overlay open beside shut", ratios)
        worst = max(ratios.values())
    yield Row("CPU with the overlay open, against shut, on the worst page", worst, 1.7, 2.2)


def _keystroke(options: Options) -> Iterator[Row]:
    typing = keystroke.measure(options.rounds)
    print(f"While typing, {typing.late_ticks} of {typing.ticks} ticks were late")
    yield Row("a keystroke at the character limit, against an idle redraw", typing.ratio, 1.9, 2)
    yield Row("the longest tick while typing, against 1/60 s", typing.worst_tick, 0.9, 1)


def _rewind(options: Options) -> Iterator[Row]:
    costs = {
        name: carts.recording_cost(cart, options.input, options.frames, options.rounds)
        for name, cart in _named(options).items()
    }
    _list("Cost of recording for rewind", costs, "{:8.1%}")
    print(
        f"A frame of the game with the overlay shut beside a bare one: {overlay.shut_cost():.3f}x"
    )
    yield Row(
        "cost of recording for rewind, on the worst cart", max(costs.values()), 0.04, 0.06, "{:.1%}"
    )


def _clock(options: Options) -> Iterator[Row]:
    play = options.input, options.frames, options.rounds
    ratios = {name: carts.real_time_ratio(cart, *play) for name, cart in _named(options).items()}
    _list("Speed beside the console, with sound", ratios)
    slowest = min(filter(math.isfinite, ratios.values()), default=None)
    yield Row("the slowest cart against the console, with sound", slowest, 10, 4, "{:.0f}x")


def _startup(options: Options) -> Iterator[Row]:
    cart = options.carts[0]
    first, again = startup.start_ratios(cart, 2 * options.rounds)
    yield Row("a first start, against importing numpy and lark", first, 6, 10)
    yield Row("a start from the cache, against the same", again, 2, 4)
    yield Row("peak memory, against the same", startup.memory_ratio(cart, options.frames), 2, 3)


def _web(options: Options) -> Iterator[Row]:
    speed = start = None
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "gates.html")
        web.export(GATES, page)
        yield Row("Gates' web page, in MB", page.stat().st_size / 1e6, 2, 3, "{:.2f}")
        if web.can_run():
            with web.chromium() as browser:
                play = options.carts, options.input, options.frames, options.rounds
                ratios = list(web.speed_ratios(browser, page, *play))
                _list(
                    "Speed in Chromium beside native",
                    dict(zip(_named(options), ratios, strict=False)),
                )
                speed = statistics.geometric_mean(ratios)
                start = web.first_frame_ratio(browser, GATES, page, 3 * options.rounds)
        yield Row("carts in the page against native, geometric mean", speed, 0.6, 0.45)
        yield Row("the page's first frame, against the window's", start, 1, 2)
        later = web.export_ratio(GATES, Path(folder), 2 * options.rounds)
        yield Row("a later export, against convert to .p8.png", later, 1.5, 3)


def _sound(options: Options) -> None:
    print(f"Four busy channels beside real time: {sound.real_time_ratio():.0f}x")


def _answers(options: Options) -> None:
    answers.report()


def _endurance(options: Options) -> None:
    memory, seconds = endurance.growth()
    print(f"After {endurance.MINUTES} minutes: {memory:.3f}x memory, {seconds:.2f}x time")


PARTS: dict[str, Callable[[Options], Iterator[Row] | None]] = {
    "carts": _carts,
    "release": _release,
    "loads": _loads,
    "web-loads": _web_loads,
    "kernels": _kernels,
    "first-frame": _first_frame,
    "overlay": _overlay,
    "keystroke": _keystroke,
    "rewind": _rewind,
    "clock": _clock,
    "startup": _startup,
    "web": _web,
    "sound": _sound,
    "answers": _answers,
    "endurance": _endurance,
}


def _options() -> Options:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("carts", nargs="*", type=Path, default=[GATES])
    parser.add_argument("--only", action="append", choices=PARTS, help="may be repeated")
    parser.add_argument("--input", type=Path, help="a replay for the carts")
    parser.add_argument("--frames", type=int, default=600)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument(
        "--peer",
        type=shlex.split,
        help="run as PEER CART FRAMES INPUT; prints the frames' seconds of CPU last",
    )
    parser.add_argument("--release", type=shlex.split, help="an earlier `gate8` command")
    return parser.parse_args()


def main() -> None:
    options = _options()
    with tempfile.TemporaryDirectory() as folder:
        if options.input is None:
            options.input = Path(folder, "start.txt")
            options.input.write_text("".join(f"{n * 30} {n % 2 * 16}\n" for n in range(8)))
        rows = [row for part in options.only or PARTS for row in PARTS[part](options) or ()]
    if rows:
        print(f"\n{'Ratio, in one run':58}  result  target   floor", *rows, sep="\n")


if __name__ == "__main__":
    main()
