"""What every check hands back, and the little that they share."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from console.cartridge.source_map import SourceMap
from console.lua.compiler import syntax

Severity: TypeAlias = Literal["error", "warning"]

# A glyph in a string may be part of a name, or else part of the packed data around one.
WORDS = (re.compile(r"[\w\x80-\xff]+", re.ASCII), re.compile(r"\w+", re.ASCII))
_SILENCER = re.compile(rb"(?i)(?:--|//|--\[\[)[ \t]*check:[ \t]*ignore\b")
_CERTAIN = ("limit", "syntax")


class Finding(NamedTuple):
    """`line` is in the code with its includes pasted in, or 0 for the cart as a whole."""

    line: int
    severity: Severity
    kind: str
    message: str


class Problem(NamedTuple):
    """A finding in its file. `line` is 0 for a problem of the whole file."""

    file: str
    line: int
    severity: Severity
    kind: str
    message: str


def placed(findings: Iterable[Finding], source: SourceMap) -> list[Problem]:
    """In the order of the code, and without those that a comment silences."""
    lines, problems = source.code.split(b"\n"), []
    for line, severity, kind, message in sorted(set(findings)):
        if not line:
            problems.append(Problem(str(source.files[0]), 0, severity, kind, message))
        elif kind in _CERTAIN or not _SILENCER.search(lines[line - 1]):
            problems.append(Problem(*source.locate(line), severity, kind, message))
    return problems


def is_builtin(name: syntax.Name) -> bool:
    """Whether a name is looked up among the console's own, rather than the cart's locals."""
    return name.is_global or name.variable.predefined


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
