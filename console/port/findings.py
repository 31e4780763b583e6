"""What every check hands back, and the little that they share."""

import re
from typing import Literal, NamedTuple, TypeAlias

from console.lua.compiler import syntax

Severity: TypeAlias = Literal["error", "warning"]

# A glyph in a string may be part of a name, or else part of the packed data around one.
WORDS = (re.compile(r"[\w\x80-\xff]+", re.ASCII), re.compile(r"\w+", re.ASCII))


class Finding(NamedTuple):
    """`line` is in the code with its includes pasted in, or 0 for the cart as a whole."""

    line: int
    severity: Severity
    kind: str
    message: str


def is_builtin(name: syntax.Name) -> bool:
    """Whether a name is looked up among the console's own, rather than the cart's locals."""
    return name.is_global or name.variable.predefined


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
