"""Declaring the help for a built-in, a callback or a command, beside its code.

Only the text is kept here, so that starting a cart pays almost nothing. `reference` reads it.
"""

from typing import Literal, NamedTuple

Kind = Literal["function", "callback", "command", "topic"]


class Description(NamedTuple):
    section: str
    kind: Kind
    text: str


DESCRIPTIONS: list[Description] = []


def describe(section: str, text: str, kind: Kind = "function") -> None:
    """Add an entry to a section of the reference. `topics` lists the sections.

    `text` has three parts with a blank line between them: the signatures, one on each line; a few
    sentences; and an example. A line of the sentences that is indented further starts a paragraph.
    In the example, `--> 3` after a print() gives its output, and a test checks that.
    """
    DESCRIPTIONS.append(Description(section, kind, text))
