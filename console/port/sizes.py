"""Where a cart's tokens go: by tab, by file and by function."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from console.cartridge.cart import TAB_BREAK
from console.cartridge.source_map import SourceMap
from console.hardware import p8scii
from console.lua.compiler import syntax
from console.lua.compiler.shorthand import LINE_END, spell_out
from console.lua.compiler.tokens import Token
from console.lua.faults import printable

TOP_LEVEL = "(top level)"


class Share(NamedTuple):
    """A part of the code, the place where it starts, and the tokens that it costs."""

    name: str
    file: str
    line: int
    tokens: int


def by_tab(source: SourceMap, counted: Sequence[Token]) -> list[Share]:
    """A tab is named by its number and, as in the console's editor, by its first comment."""
    tabs = source.code.split(TAB_BREAK)
    starts = [1]
    for tab in tabs[:-1]:
        starts.append(starts[-1] + tab.count(b"\n") + 2)
    totals = Counter(bisect_right(starts, token.line) - 1 for token in counted)
    return [
        Share(f"{number:x} {_heading(tab)}".strip(), *source.locate(start), totals[number])
        for number, (tab, start) in enumerate(zip(tabs, starts, strict=True))
    ]


def by_file(source: SourceMap, counted: Sequence[Token]) -> list[Share]:
    totals = Counter(source.locate(token.line)[0] for token in counted)
    return [Share(file, file, 1, tokens) for file, tokens in totals.most_common()]


def by_function(
    source: SourceMap, counted: Sequence[Token], tokens: Sequence[Token], chunk: syntax.Function
) -> list[Share]:
    """A function with a name pays for itself, and for the nameless ones inside it."""
    functions = (node for node in syntax.nodes(chunk.body) if isinstance(node, syntax.Function))
    charged = {token.offset for token in counted}
    totals: Counter[tuple[str, int]] = Counter()
    payers = [(TOP_LEVEL, 1)]  # one for each block that is open
    for token in spell_out(tokens):
        if token.kind == "function":
            name = next(functions).name
            payers.append((printable(name), token.line) if name else payers[-1])
        elif token.kind in ("if", "do"):
            payers.append(payers[-1])
        totals[payers[-1]] += token.text != LINE_END and token.offset in charged
        if token.kind == "end":
            payers.pop()
    shares = totals.most_common()
    return [Share(name, *source.locate(line), cost) for (name, line), cost in shares if cost]


def _heading(tab: bytes) -> str:
    line = tab.partition(b"\n")[0]
    return p8scii.printable(line.strip(b"-[ \t")[:40]) if line.startswith(b"--") else ""
