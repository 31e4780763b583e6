"""Writes docs/reference.md from the help that is declared in console/api/."""

import itertools
import re
import textwrap
from pathlib import Path

from console.api.reference import Entry, entries

PAGE = Path(__file__).parents[1] / "reference.md"
INTRODUCTION = """\
# Reference

Everything that a cart can call. An argument in square brackets may be left out, and `-->` in an
example shows what is printed. `gate8 help NAME`, `help NAME` at the prompt and the code editor give
the same text:

```sh
gate8 help spr
```

For completion in another editor, use a PICO-8 language server such as
[pico8-ls](https://github.com/japhib/pico8-ls) or [pico-lsp](https://github.com/asimmons91/pico-lsp).
This page is written by `docs/examples/reference_page.py`, so change the help in `console/api/`."""


def page() -> str:
    topics = [entry.section for entry in entries().values() if entry.kind == "topic"]
    links = [f"[{title}](#{title.lower().replace(' ', '-')})" for title in topics]
    parts = [INTRODUCTION, ",\n".join(links) + "."]
    for _, group in itertools.groupby(entries().values(), lambda entry: entry.text):
        parts += _described(list(group))
    return "\n\n".join(parts) + "\n"


def _described(aliases: list[Entry]) -> list[str]:
    """Names that share their help share a heading."""
    first, names = aliases[0], ", ".join(entry.name for entry in aliases)
    parts = [f"## {first.section}" if first.kind == "topic" else f"### {_escaped(names)}"]
    if signatures := [f"`{each}`" for entry in aliases for each in entry.signatures]:
        parts.append("<br>\n".join(signatures))
    opening, *rest = _escaped(first.text).split("\n")
    parts.append(_filled(opening))
    if rest:
        parts.append("\n".join(_filled(f"- {paragraph}", "  ") for paragraph in rest))
    return parts + [f"```lua\n{first.example}\n```"] * bool(first.example)


def _filled(text: str, indent: str = "") -> str:
    return textwrap.fill(text, 100, subsequent_indent=indent, break_on_hyphens=False)


def _escaped(text: str) -> str:
    return re.sub(r"[\\*_<>#$~]", r"\\\g<0>", text)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
