"""Finding the gentlest level at which a cart both fits and plays as it did."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from console.cartridge.cart import MAX_COMPRESSED, MAX_TOKENS, Cart
from console.cartridge.formats import format_cart, parse_cart
from console.port.check import Report
from console.port.findings import Problem
from console.port.limits import Size
from console.port.minify.levels import FIELD_LEVELS, LEVELS, Attempt, Shrinker
from console.port.minify.proof import Difference, Proof
from console.port.minify.shrinko import HOW_TO_INSTALL, Level, ShrinkError, is_installed


class Outcome(NamedTuple):
    """An attempt that does not fit is not played, so it neither differs nor agrees."""

    attempt: Attempt
    difference: Difference | None = None
    agrees: bool = False


def try_levels(
    shrinker: Shrinker, levels: Sequence[Level], output: Path, proof: Callable[[], Proof]
) -> Iterator[Outcome]:
    """Up to the first that will do. A .p8 is held to the compressed limit only while that helps."""

    def prove(attempt: Attempt) -> Outcome:
        as_read_back = parse_cart(format_cart(attempt.cart, output), output, bare=False)
        difference = proof().difference(as_read_back)
        return Outcome(attempt, difference, agrees=difference is None)

    as_text = []
    for attempt in shrinker.attempts(levels):
        yield (outcome := Outcome(attempt) if attempt.size.over() else prove(attempt))
        if outcome.agrees:
            return
        if list(attempt.size.over()) == ["compressed"] and output.suffix.lower() == ".p8":
            as_text.append(attempt)
    for outcome in map(prove, as_text):
        yield outcome
        if outcome.agrees:
            return


def with_outlook(cart: Cart, report: Report) -> list[Problem]:
    """The problems, with each limit saying whether minifying would do. Nothing is played."""
    outlook = _outlook(cart, report.size)
    return [
        each._replace(message=f"{each.message}; {outlook}") if each.kind == "limit" else each
        for each in report.problems
    ]


def _outlook(cart: Cart, size: Size) -> str:
    if not is_installed():
        return f"`gate8 convert --minify` may make it fit ({HOW_TO_INSTALL})"
    if size.tokens > 2 * MAX_TOKENS or size.compressed > 2 * MAX_COMPRESSED:  # a slow way to a no
        return "that is so far over that minifying has not been tried"
    shrinker = Shrinker(cart, size)
    try:
        if not shrinker.attempt(LEVELS[-1]).size.over():
            return "minifying would do: use `gate8 convert --minify`"
        smallest = shrinker.attempt(FIELD_LEVELS[-1]).size
    except ShrinkError as error:
        return f"minifying would not do, as {error}"
    if smallest.over():
        return f"minifying would not do: it would still be {smallest.excess()} over"
    return "minifying would do only with `gate8 convert --minify --rename-fields`"
