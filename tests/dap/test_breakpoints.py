"""Breakpoints on lines and on data, and the names of files. A cart's code begins at line 4."""

import pytest
from support import HEADER, needs_links

from console.cli import main

COUNTER = "n=0\n-- counts\nfunction _update60()\n n+=1\nend"
ALIAS = """\
hero={hp=9} foes={{hp=5},{hp=6}}
function hurt(who)
 who.hp-=1
end
function _update60()
 hurt(hero)
 if (hero.hp==7) deli(foes,1) hurt(foes[1])
 poke(0x4301,hero.hp\\4)
end"""


def test_on_the_first_line_and_before_the_launch(client, cart):
    path = cart("printh(1)")
    [asked] = client.break_at(path, 4)
    assert (asked["verified"], asked["reason"]) == (False, "pending")
    client.ask("configurationDone")
    client.ask("launch", program=str(path), headless=True)
    assert client.event("breakpoint")["breakpoint"] == {
        "id": asked["id"],
        "line": 4,
        "verified": True,
    }
    assert (client.stopped(), client.output()) == (("breakpoint", 4), "")
    assert client.stop["hitBreakpointIds"] == [asked["id"]]


def test_set_and_cleared_while_it_runs(client, cart):
    path = cart(COUNTER + " printh('go')")
    client.launch(path).wait_for_output("go")
    found = client.break_at(path, 6, 1, 99, -5)
    assert [(each["verified"], each["line"]) for each in found[:2]] == [(True, 7), (False, 1)]
    assert {each["message"] for each in found[1:]} == {"there is no code at this line"}
    assert client.stopped() == ("breakpoint", 7)
    client.break_at(path)
    client.value("printh(n) n=-300 _draw=function() if (n==0) stop()\nend")
    client.ask("continue", threadId=1)
    assert client.ended() == 0


@pytest.mark.parametrize(
    ("details", "stops"),
    [
        ({"condition": "n%5==4"}, "4 9"),
        ({"hitCondition": "3"}, "2 3"),
        ({"hitCondition": ">= 3"}, "2 3"),
        ({"hitCondition": ">3"}, "3 4"),
        ({"condition": "n%2==1", "hitCondition": "2"}, "3 5"),
    ],
)
def test_conditions_and_counts(client, cart, details, stops):
    path = cart(COUNTER)
    client.launch(path, {"line": 7, **details}).stopped()
    first = client.value("n")
    client.break_at(path, {"line": 7, **details}, 4)  # an editor sends them all again
    client.go()
    assert [first, client.value("n")] == stops.split()


def test_a_slip_in_a_condition_or_a_count_is_told(client, cart):
    path = cart(COUNTER)
    assert client.launch(path, {"line": 7, "condition": "n.x"}).stopped() == ("breakpoint", 7)
    assert "condition failed: attempt to index" in client.output("console")
    [refused] = client.break_at(path, {"line": 7, "hitCondition": "%2"})
    assert (refused["verified"], refused["message"][:11]) == (False, "a hit count")


def test_a_message_is_logged_in_place_of_a_stop(client, cart):
    client.launch(cart(COUNTER), {"line": 7, "logMessage": "n is {n}"}, frames=2).ended()
    assert client.output("console") == "n is 0\nn is 1\n"


@pytest.mark.parametrize(
    "spelling",
    ["game/lib/é.lua", pytest.param("link/lib/é.lua", marks=needs_links), "game/lib/../lib/é.lua"],
)
def test_an_included_file_by_any_of_its_names(client, cart, tmp_path, spelling):
    path = cart("x=1\n#include lib/é.lua\nf()", "game/test.p8")
    (tmp_path / "game/lib").mkdir()
    (tmp_path / "game/lib/é.lua").write_bytes(b"\xef\xbb\xbffunction f()\r\n\r\n x=2\r\nend\r\n--")
    if spelling.startswith("link"):
        (tmp_path / "link").symlink_to("game")
    client.ask("launch", program=str(path), headless=True)
    inside, past = client.break_at(tmp_path / spelling, 2, 5)
    assert (inside["verified"], inside["line"], past["verified"]) == (True, 3, False)
    client.ask("configurationDone")
    client.stopped()
    places = [(each["source"]["path"], each["line"]) for each in client.stack]
    assert places == [(str(tmp_path / spelling), 3), (str(path), 6)]


def test_names_are_compared_as_the_file_system_does(client, cart, tmp_path):
    """Where case counts, a hard link stands in for a name in another case."""
    path, shouted = cart(COUNTER), tmp_path / "TEST.P8"
    if not shouted.exists():
        shouted.hardlink_to(path)
    client.break_at(shouted, 7)
    assert client.launch(path).stopped() == ("breakpoint", 7)


@needs_links
def test_in_a_cart_that_is_loaded_later(client, cart, tmp_path):
    cart("\nload('two.p8')", "game/one.p8")
    cart("x=1\n#include part.lua", "game/two.p8")
    (tmp_path / "game/part.lua").write_text("x=2")
    (tmp_path / "link").symlink_to("game")
    client.ask("launch", program=str(tmp_path / "link/one.p8"), headless=True)
    [asked] = client.break_at(tmp_path / "link/two.p8", 4)
    assert not asked["verified"]
    client.ask("configurationDone")
    assert client.stopped() == ("breakpoint", 4)
    assert client.event("breakpoint")["breakpoint"] == {
        "id": asked["id"],
        "line": 4,
        "verified": True,
    }
    client.go("next")
    assert client.stack[0]["source"]["path"] == str(tmp_path / "link/part.lua")


def test_a_tab_of_another_cart(client, cart):
    library = cart("a=1\n-->8\nb=2", "library.p8")
    client.break_at(library, 4, 6)
    assert client.launch(cart("#include library.p8:1")).stopped() == ("breakpoint", 6)
    assert client.stack[0]["source"]["path"] == str(library)


def test_a_client_that_counts_from_0_and_speaks_in_uris(new_client, cart):
    client = new_client.initialize(linesStartAt1=False, columnsStartAt1=False, pathFormat="uri")
    uri = cart("x=1\nx=2", "my game.p8").as_uri()
    assert client.launch(uri, 4).stopped() == ("breakpoint", 4)
    assert (client.value("x"), client.stack[0]["column"]) == ("1", 0)
    assert client.stack[0]["source"]["path"] == uri


def test_the_code_of_a_packed_cart_is_served(client, cart, tmp_path):
    path = cart(COUNTER)
    assert main(["convert", str(path), str(tmp_path / "test.p8.rom")]) == 0
    assert client.launch(tmp_path / "test.p8.rom", stopOnEntry=True).stopped() == ("entry", 1)
    source = client.stack[0]["source"]
    content = client.ask("source", sourceReference=source["sourceReference"])["content"]
    assert HEADER + content.strip() == path.read_text().strip()
    client.ask("setBreakpoints", source=source, breakpoints=[{"line": 4}])
    assert client.go() == ("breakpoint", 4)
    assert client.refusal("source", sourceReference=9) == "there is no source 9"


@pytest.fixture
def aliased(client, cart):
    path = cart(ALIAS)
    client.launch(path, 9).stopped()
    client.break_at(path)
    return client


def test_a_field_that_is_changed_through_an_alias(aliased):
    asked = aliased.watch(name="hero.hp")
    assert aliased.go() == ("data breakpoint", 6)
    assert aliased.stop["hitBreakpointIds"] == [asked["id"]]
    assert "hero.hp: 9 -> 8" in aliased.stop["description"]


def test_a_field_that_was_chosen_is_of_that_very_table(aliased):
    aliased.watch(variablesReference=aliased.evaluate("foes[2]")["variablesReference"], name="hp")
    assert aliased.go() == ("data breakpoint", 6)
    assert (aliased.value("who.hp"), aliased.stack[1]["line"]) == ("5", 10)


@pytest.mark.parametrize(
    "asked", [{"name": "0x4301"}, {"name": "0x4300", "asAddress": True, "bytes": 2}]
)
def test_bytes(aliased, asked):
    aliased.watch(**asked)
    assert aliased.go() == ("data breakpoint", 11)


def test_a_field_that_is_named_by_way_of_a_local(aliased):
    aliased.go("stepIn")
    frame = aliased.stack[0]["id"]
    for name in ("who", "who.hp.x"):
        assert aliased.ask("dataBreakpointInfo", name=name, frameId=frame)["dataId"] is None
    assert aliased.ask("dataBreakpointInfo", name="foes", frameId=frame)["dataId"] == "foes"
    aliased.watch(name="who.hp", frameId=frame)
    assert aliased.go() == ("data breakpoint", 6)
    assert "who.hp: 9 -> 8" in aliased.stop["description"]


def test_the_authors_own_change_is_no_stop(aliased):
    aliased.watch(name="hero.hp")
    aliased.set(aliased.evaluate("hero"), "hp", "20")
    aliased.go()
    assert "hero.hp: 20 -> 19" in aliased.stop["description"]


def test_going_back_to_the_last_write(aliased):
    aliased.watch(name="hero.hp", condition="who.hp<=4")
    assert (aliased.go(), aliased.value("hero.hp")) == (("data breakpoint", 6), "4")
    aliased.watch(name="0x4301", condition="@0x4301==2")
    assert (aliased.go("reverseContinue"), aliased.value("hero.hp")) == (
        ("data breakpoint", 11),
        "8",
    )


def test_what_cannot_be_watched(aliased):
    aliased.go("stepIn")
    own = aliased.scope("Locals")["variablesReference"]
    for asked in [{"name": "who", "variablesReference": own}, {"name": "heor"}, {"name": "1+"}]:
        told = aliased.ask("dataBreakpointInfo", **asked)
        assert told["dataId"] is None
        assert asked["name"] in told["description"]
    asked = [{"dataId": "#77"}, {"dataId": "hero", "accessType": "read"}, {"dataId": "hero"}]
    told = aliased.ask("setDataBreakpoints", breakpoints=asked)["breakpoints"]
    assert [each["verified"] for each in told] == [False, False, True]


def test_data_breakpoints_that_come_before_the_launch_wait_for_it(client, cart):
    assert client.ask("dataBreakpointInfo", name="hp")["dataId"] == "hp"
    asked = [{"dataId": "hp", "condition": "hp==2"}, {"dataId": "nothing"}]
    told = client.ask("setDataBreakpoints", breakpoints=asked)["breakpoints"]
    assert [each["reason"] for each in told] == ["pending", "pending"]
    client.launch(cart("hp=3\nfunction _update()\n hp-=1\nend"))
    assert client.stopped() == ("data breakpoint", 6)
    assert (client.value("hp"), client.stop["hitBreakpointIds"]) == ("2", [told[0]["id"]])
    changes = [event["breakpoint"] for event in client.events("breakpoint")]
    assert [(each["id"], each["verified"]) for each in changes] == [
        (told[0]["id"], True),
        (told[1]["id"], False),
    ]
