"""`gate8 convert --minify`: each level as it is tried, and then the proof or the reason."""

import functools
from argparse import Namespace
from collections.abc import Callable, Sequence

from console.cartridge.cart import Cart
from console.cartridge.compress import compress
from console.cartridge.formats import format_cart
from console.cartridge.source_map import SourceMap
from console.cli.terminal import write_output
from console.errors import CartError, Gate8Error, for_terminal, print_warning
from console.host.files import check_writable
from console.launch.replay_file import read_replay
from console.machine.compiling import compile_source
from console.port.check import check
from console.port.findings import plural
from console.port.limits import Size
from console.port.minify.causes import likely_cause
from console.port.minify.fitting import Outcome, try_levels
from console.port.minify.levels import FIELD_LEVELS, LEVELS, Shrinker, measure
from console.port.minify.proof import Proof
from console.port.minify.random_input import add_random_input, has_keys, random_input, reads_keys
from console.port.minify.shrinko import HOW_TO_INSTALL, ShrinkError, is_installed
from console.port.minify.weights import where_bytes_go
from console.port.summary import Summary

_ROWS = 8


def minified(cart: Cart, source: SourceMap, options: Namespace, least_frames: int) -> Cart:
    """`cart` has its includes folded in. Raises `CartError` unless a level fits and agrees."""
    _refuse_early(cart, source, options)
    replay = read_replay(options.input) if options.input else None
    frames = options.frames or max(least_frames, replay.length if replay else 0)
    played, given = replay or random_input(frames), str(options.input or "random input")
    if replay and not options.frames and reads_keys(cart.code) and not has_keys(replay):
        add_random_input(replay, frames, frames + least_frames)
        frames, given = frames + least_frames, f"{given}, then random input with keys"
    levels = LEVELS + FIELD_LEVELS * options.rename_fields
    proof = functools.cache(lambda: Proof(options.cart, options.root, played, frames))
    shrinker, outcomes = Shrinker(cart, measure(cart.code, compress(cart.code))), []
    _say(f"{'':22} {'tokens':>7} {'characters':>11} {'compressed':>11}")
    _say(_row("as it is", shrinker.size, _verdict(shrinker.size)))
    try:
        for outcome in try_levels(shrinker, levels, options.output, proof):
            _say(_row(outcome.attempt.level.name, outcome.attempt.size, _result(outcome)))
            outcomes.append(outcome)
    except ShrinkError as error:
        file, line = source.locate(error.line) if error.line else (str(options.cart), 0)
        raise CartError(str(error), file, line) from None
    for remark in dict.fromkeys(outcomes[-1].attempt.remarks):
        print_warning(f"shrinko8: {remark}")
    if not outcomes[-1].agrees:
        reason = _why_not(outcomes, shrinker, source, proof)
        if not options.rename_fields and _fields_would_help(outcomes, shrinker):
            reason += ".\n--rename-fields would make it fit; playing cannot prove that safe"
        raise CartError(f"not written: {reason}", str(options.output))
    _tell_proof(proof(), given)
    if outcomes[-1].attempt.level.renames == "fields":
        _say("Fields were renamed. A name that the cart makes as it runs can miss its field, even")
        _say("on a line that ran: play the result, and give --input a whole game.")
    return outcomes[-1].attempt.cart


def _refuse_early(cart: Cart, source: SourceMap, options: Namespace) -> None:
    if not is_installed():
        raise Gate8Error(f"--minify needs shrinko8: {HOW_TO_INSTALL}")
    if options.frames == 0:
        raise Gate8Error("--frames 0 would prove nothing")
    format_cart(Cart(), options.output)  # for its name
    check_writable(options.output)
    compile_source(source, limits=False)


def _fields_would_help(outcomes: Sequence[Outcome], shrinker: Shrinker) -> bool:
    is_too_large = all(outcome.attempt.size.over() for outcome in outcomes)
    return is_too_large and not shrinker.attempt(FIELD_LEVELS[-1]).size.over()


def _say(text: str) -> None:
    write_output(for_terminal(text) + "\n")


def _row(name: str, size: Size, verdict: str) -> str:
    return f"{name:22} {size.tokens:7,} {size.chars:11,} {size.compressed:11,}  {verdict}"


def _verdict(size: Size) -> str:
    return f"{size.excess()} over" if size.over() else "fits"


def _result(outcome: Outcome) -> str:
    verdict = _verdict(outcome.attempt.size)
    if outcome.difference:
        return f"{verdict}, but differs in frame {outcome.difference.frame:,}"
    if outcome.agrees and outcome.attempt.size.over():
        return f"{verdict}, which a .p8 may be, and plays alike"
    return f"{verdict}, and plays alike" if outcome.agrees else verdict


def _tell_proof(proof: Proof, given: str) -> None:
    lines, functions = proof.reach()
    frames = plural(len(proof.frames), "frame")
    _say(f"\nPictures, sound, printh, saved data and RAM agree in {frames} of {given}.")
    share = 100 * sum(map(bool, lines)) // len(lines) if lines else 100
    _say(f"That ran {share}% of the lines ({_of(lines)}), and {_of(functions)} functions.")
    if error := proof.error:
        print_warning(f"the proof ended early, as both versions fail there:\n{error}")


def _of(runs: Sequence[int]) -> str:
    return f"{sum(map(bool, runs)):,} of {len(runs):,}"


def _why_not(
    outcomes: Sequence[Outcome], shrinker: Shrinker, source: SourceMap, proof: Callable[[], Proof]
) -> str:
    for attempt, difference, _ in outcomes:
        if difference:
            cause = likely_cause(shrinker, attempt.level, proof())
            return f"in frame {difference.frame:,}, {difference.what}.\nLikely cause: {cause}"
    smallest = min((each.attempt for each in outcomes), key=lambda each: each.size.fullness())
    summary = Summary(_ROWS, coloured=False)
    for line in summary.where_tokens_go(check(shrinker.cart, source)):
        _say(line)
    _say("\ncompressed bytes, once minified")
    for name, size in where_bytes_go(smallest.cart, source):
        _say(f"{size:7,}  {name}")
    return f"even minified, it is {smallest.size.excess()} over"
