"""A report as text for a terminal."""

from collections.abc import Iterator, Sequence

from console.cartridge.cart import MAX_CHARACTERS, MAX_COMPRESSED, MAX_TOKENS
from console.errors import harmless
from console.lua.vm.heap import LIMIT
from console.port.check import Report
from console.port.findings import Problem, plural
from console.port.sizes import Share
from console.port.trial import Trial

_BAR_WIDTH = 30
_GREEN, _YELLOW, _RED, _DIM = "32", "33", "31", "2"


class Summary:
    """`rows` caps each list of where the tokens go."""

    def __init__(self, rows: int, coloured: bool) -> None:
        self._rows = rows
        self._coloured = coloured

    def lines(self, report: Report, trial: Trial | None) -> Iterator[str]:
        yield self._gauge("tokens", report.size.tokens, MAX_TOKENS)
        yield self._gauge("characters", report.size.chars, MAX_CHARACTERS)
        yield self._gauge("compressed", report.size.compressed, MAX_COMPRESSED)
        if trial:
            yield from self._trial(trial)
        yield from self.where_tokens_go(report)
        yield ""
        yield from map(self._problem, report.problems)
        yield _verdict(report.problems)

    def where_tokens_go(self, report: Report) -> Iterator[str]:
        yield from self._shares("tokens by tab", report.tabs)
        yield from self._shares("tokens by file", report.files)
        yield from self._shares("tokens by function", report.functions)

    def _gauge(self, name: str, used: float, limit: int) -> str:
        return f"{name:<11} {self._bar(used / limit)}  {used:>6,.0f} of {limit:,}"

    def _bar(self, share: float) -> str:
        filled = min(round(share * _BAR_WIDTH), _BAR_WIDTH)
        colour = _RED if share > 1 else _YELLOW if share > 0.9 else _GREEN
        bar = self._paint("█" * filled, colour) + self._paint("░" * (_BAR_WIDTH - filled), _DIM)
        return f"{bar} {share:4.0%}"

    def _trial(self, trial: Trial) -> Iterator[str]:
        yield f"\nin {plural(trial.frames, 'frame')}, {trial.dropped_frames:,} dropped"
        yield f"peak CPU    {self._bar(trial.peak_cpu)}  in frame {trial.peak_cpu_frame:,}"
        yield self._gauge("peak Lua", trial.peak_lua_kib, LIMIT >> 10) + " KiB"

    def _shares(self, title: str, shares: Sequence[Share]) -> Iterator[str]:
        if len(shares) < 2 or self._rows < 1:
            return
        listed = sorted(shares, key=lambda share: -share.tokens)[: self._rows]
        rest = sum(share.tokens for share in shares) - sum(s.tokens for s in listed)
        width = max(len(share.name) for share in listed)
        yield f"\n{title}"
        for share in listed:
            place = (
                "" if share.name == share.file else self._paint(f"{share.file}:{share.line}", _DIM)
            )
            yield f"{share.tokens:>7,}  {share.name:<{width}}  {place}".rstrip()
        if len(shares) > len(listed):
            yield f"{rest:>7,}  in {len(shares) - len(listed):,} more"

    def _problem(self, problem: Problem) -> str:
        place = harmless(f"{problem.file}:{problem.line}" if problem.line else problem.file)
        severity = self._paint(problem.severity, _RED if problem.severity == "error" else _YELLOW)
        return f"{place}: {severity}: {harmless(problem.message)}"

    def _paint(self, text: str, colour: str) -> str:
        return f"\x1b[{colour}m{text}\x1b[0m" if self._coloured else text


def _verdict(problems: Sequence[Problem]) -> str:
    errors = sum(problem.severity == "error" for problem in problems)
    if not problems:
        return "no problems found"
    return f"{plural(errors, 'error')}, {plural(len(problems) - errors, 'warning')}"
