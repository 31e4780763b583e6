"""Every built-in has help, and every example in it runs and prints what it says."""

import re
import runpy
from pathlib import Path

import pytest

from console import Button
from console.api.library import global_names
from console.api.reference import UnknownNameError, entries, help_text, look_up
from console.hardware import p8scii

EXAMPLES = {entry.example: name for name, entry in entries().items() if entry.example}


def test_every_built_in_and_callback_has_help_and_nothing_else_has():
    functions = {name for name in global_names() if name.isascii()} - {"_pausemenu"}
    described = {name for name, entry in entries().items() if entry.kind != "topic"}
    assert described == functions | {"_init", "_update", "_update60", "_draw"}


def test_every_example_calls_what_it_is_about():
    for entry in entries().values():
        names = [other.name for other in entries().values() if other.text == entry.text]
        assert entry.kind == "topic" or set(re.findall(r"\w+", entry.example)) & set(names), names


def test_the_help_fits_the_consoles_screen():
    for name, entry in entries().items():
        assert not p8scii.strangers(help_text(name, 32))
        assert all(len(p8scii.encode(line)) <= 32 for line in entry.example.splitlines()), name


@pytest.mark.parametrize("example", EXAMPLES, ids=EXAMPLES.values())
def test_example(lua, example):
    wanted = re.findall(r"--> (.*)", example)
    console = lua("print=printh\n" * bool(wanted) + example)
    console.step(frames=2, buttons=Button.X | Button.RIGHT)
    assert console.printed == wanted or not wanted


def test_an_entry_has_its_parts():
    entry = look_up("PAL()")
    assert entry.signatures[1:] == ("pal(table, [palette])", "pal([palette])")
    assert entry.parameters == ("from", "to", "[palette]")
    assert entry.summary == "Swaps one colour for another, or several by a table."
    assert (look_up("t").signatures, look_up("flip").parameters) == (("t()",), ())


def test_a_topic_lists_its_functions_and_the_topics_are_listed():
    assert help_text("sound", 80).endswith("\n\nsfx, music")
    assert "sprites, tiles, sound" in help_text("", 200)


def test_an_unknown_name_gives_the_nearest():
    with pytest.raises(UnknownNameError, match="circlefill; the nearest: circfill") as raised:
        look_up("circlefill")
    assert raised.value.nearest[0] == "circfill"


def test_the_reference_page_is_up_to_date():
    """If this fails, run docs/examples/reference_page.py."""
    script = runpy.run_path(Path(__file__).parents[2] / "docs/examples/reference_page.py")
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"]()
