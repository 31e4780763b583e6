"""The help for everything that a cart can call: for the editor, the prompt and `gate8 help`."""

import difflib
import functools
import importlib
import re
import textwrap
from dataclasses import dataclass

from console.api.help import DESCRIPTIONS, Description, Kind
from console.api.topics import SECTIONS, SUBJECTS
from console.errors import Gate8Error, harmless


@dataclass(frozen=True)
class Entry:
    """`section` is a title, such as "Drawing". `text` has a line for each paragraph."""

    name: str
    kind: Kind
    section: str
    signatures: tuple[str, ...]
    text: str
    example: str

    @property
    def summary(self) -> str:
        """The first sentence."""
        return re.split(r"(?<=\.)\s", self.text, maxsplit=1)[0]

    @property
    def parameters(self) -> tuple[str, ...]:
        """Those of the first signature. An optional one is in square brackets."""
        inside = self.signatures[0].partition("(")[2][:-1] if self.signatures else ""
        return tuple(inside.split(", ")) if inside else ()


class UnknownNameError(Gate8Error, ValueError):
    def __init__(self, name: str, nearest: list[str]) -> None:
        advice = f"the nearest: {', '.join(nearest)}" if nearest else "see help topics"
        super().__init__(f"there is no help on {harmless(name[:40])}; {advice}")
        self.nearest = nearest


@functools.cache
def entries() -> dict[str, Entry]:
    """By name, in the order of the reference page. Each section follows its topic."""
    importlib.import_module("console.api.library")  # which declares them all
    found: dict[str, Entry] = {}
    for name, (title, text) in (SUBJECTS | SECTIONS).items():
        sentences, _, example = textwrap.dedent(text).strip().partition("\n\n")
        found[name] = Entry(name, "topic", title, (), _unwrapped(sentences), example)
        for description in DESCRIPTIONS:
            if description.section == name:
                found |= {entry.name: entry for entry in _entries_of(description, title)}
    return found


def _entries_of(description: Description, title: str) -> list[Entry]:
    """One for each name in the signatures."""
    heading, sentences, example = textwrap.dedent(description.text).strip().split("\n\n", 2)
    signatures: dict[str, tuple[str, ...]] = {}
    for line in heading.splitlines():
        name = line.partition("(")[0]
        signatures[name] = (*signatures.get(name, ()), line)
    return [
        Entry(name, description.kind, title, own, _unwrapped(sentences), example)
        for name, own in signatures.items()
    ]


def _unwrapped(sentences: str) -> str:
    paragraphs = re.split(r"\n +", sentences)
    return "\n".join(paragraph.replace("\n", " ") for paragraph in paragraphs)


def look_up(name: str) -> Entry:
    """In any letter case, and with or without brackets. Raises `UnknownNameError`."""
    key = name.strip().lower().partition("(")[0]
    if entry := entries().get(_OTHER_NAMES.get(key, key)):
        return entry
    alike = difflib.get_close_matches(key[:40], entries(), n=4)
    alike += [each for each in entries() if len(key) > 2 and key in each and each not in alike]
    raise UnknownNameError(name, alike[:6])


# PICO-8's own names for topics, and other spellings.
_OTHER_NAMES = {
    "?": "print",
    "gfx": "drawing",
    "audio": "sound",
    "data": "memory",
    "colors": "colours",
    "colour": "color",
    "maths": "math",
    "resume": "prompt",
}


def help_text(name: str, width: int) -> str:
    """The help on a name, wrapped to so many columns. With no name it lists the topics."""
    if name.strip().lower() in ("", "topics"):
        topics = ", ".join(entry.name for entry in entries().values() if entry.kind == "topic")
        lines = ["Ask for help on a built-in, such as spr, or on a topic:", "", topics]
        return _wrapped(lines, width)
    entry = look_up(name)
    heading = entry.signatures or [entry.section]
    parts = [_wrapped(list(heading), width, " "), _wrapped(entry.text.split("\n"), width)]
    if entry.kind == "topic" and (names := [each.name for each in members(entry)]):
        parts.append(_wrapped([", ".join(names)], width))
    return "\n\n".join([*parts, entry.example] if entry.example else parts)


def members(topic: Entry) -> list[Entry]:
    """The entries of the section that a topic introduces."""
    return [each for each in entries().values() if each.section == topic.section and each != topic]


def _wrapped(lines: list[str], width: int, indent: str = "") -> str:
    return "\n".join(textwrap.fill(line, width, subsequent_indent=indent) for line in lines)
