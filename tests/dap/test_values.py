"""Scopes, tables, evaluation and assignment."""

import pytest

CODE = """\
hero={hp=3,name="al",[2]=true,["a b"]=1.5,pos={1,2}}
hero.me=hero
setmetatable(hero,{kind="elf"})
local gold=10
function inner(n)
 gold+=n
 printh(n.." "..gold.." "..hero.hp)
end
function _update()
 local n=7
 coresume(cocreate(inner),1)
 printh(n)
end"""


@pytest.fixture
def client(client, cart):
    client.launch(cart(CODE), 9, frames=2).stopped()
    return client


def test_scopes_of_each_frame_through_a_coroutine(client):
    assert client.shown(client.scope("Locals")) == {"n": "1", "gold": "10"}
    assert client.shown(client.scope("Locals", frame=1)) == {"n": "7"}
    assert list(client.shown(client.scope("Globals"))) == ["hero", "_update", "inner"]
    assert [client.value("n", frame) for frame in (0, 1)] == ["1", "7"]


def test_tables_unfold(client):
    fields = client.unfold(client.unfold(client.scope("Globals"))["hero"])
    assert list(fields) == ["(metatable)", "[2]", "a b", "hp", "me", "name", "pos"]
    assert client.shown(fields["(metatable)"]) == {"kind": '"elf"'}
    assert (fields["name"]["type"], fields["name"]["variablesReference"]) == ("string", 0)
    item = client.unfold(client.unfold(fields["me"])["pos"])["[2]"]
    assert (item["value"], item["evaluateName"]) == ("2", "hero.me.pos[2]")


def test_a_long_table_comes_whole_or_in_pages(client):
    client.value("big={size=1} for i=1,700 do big[i]=-i end")
    big = client.evaluate("big")
    assert (big["indexedVariables"], len(client.unfold(big))) == (700, 701)
    assert client.shown(big, filter="indexed", start=600, count=2) == {
        "[601]": "-601",
        "[602]": "-602",
    }
    assert client.shown(big, filter="named") == {"size": "1"}


def test_a_table_made_at_the_prompt_outlives_a_collection(client):
    made = client.evaluate("{x={'y'..n}}")
    client.value("stat(0) for i=1,50 do hero[i]={z=i} end")
    assert client.shown(client.unfold(made)["x"]) == {"[1]": '"y1"'}


def test_evaluation(client):
    assert client.value("n+gold, hero.name") == '11, "al"'
    assert client.ask("evaluate", expression="n")["result"] == "nil"
    assert client.value("n=5") == ""
    assert client.value("n") == "5"
    assert "attempt to call" in client.refusal("evaluate", expression="hero.hp()")
    assert client.refusal("evaluate", expression="{1+")


def test_what_is_set_is_what_the_cart_goes_on_with(client):
    own, hero = client.scope("Locals"), client.evaluate("hero")
    assert client.set(own, "n", "n+1")["value"] == "2"
    client.set(own, "gold", "100")
    client.set(client.scope("Locals", frame=1), "n", "n..'!'")
    client.set(hero, "hp", "gold/4")
    assert client.shown(client.set(hero, "a b", "{4}")) == {"[1]": "4"}
    client.set(hero, "[2]", "nil")
    client.set(client.scope("Globals"), "hero", "{hp=hero.hp,was=hero}")
    assert client.value("hero.was['a b'][1], hero.was[2]") == "4, nil"
    client.go()
    assert client.output() == "2 102 25\n7!\n"
    assert (client.go("reverseContinue"), client.value("gold")) == (("breakpoint", 9), "100")


def test_what_cannot_be_set(client):
    hero = client.evaluate("hero")["variablesReference"]
    for name, value in [("hp", "1+"), ("hp", "nope()"), ("mp", "1"), ("(metatable)", "{}")]:
        client.refusal("setVariable", variablesReference=hero, name=name, value=value)
    assert client.value("hero.hp") == "3"


def test_references_end_with_their_stop(client):
    frame, hero = client.stack[0]["id"], client.evaluate("hero")["variablesReference"]
    client.go()
    client.evaluate("hero")
    assert "no frame" in client.refusal("scopes", frameId=frame)
    assert "no frame" in client.refusal("evaluate", expression="1", frameId=frame)
    assert "no variablesReference" in client.refusal("variables", variablesReference=hero)


def test_while_it_runs_only_globals_are_seen(new_client, cart):
    client = new_client.initialize().launch(cart("t={5} printh('go') function _draw() end"))
    client.wait_for_output("go")
    assert client.ask("evaluate", expression="t") == {"result": "#1 {5}", "variablesReference": 0}
    assert client.refusal("stackTrace", threadId=1) == "the cart is not stopped"


def test_hovering_runs_no_code(new_client, cart):
    client = new_client.initialize()
    code = """n=0 function bump() n+=1 return n end
trap=setmetatable({},{__index=bump}) foes={setmetatable({},{__index={hp=3}})}
function _update() local i=1
 n+=0
end"""
    assert client.launch(cart(code), 7).stopped() == ("breakpoint", 7)
    hover = {"context": "hover", "frameId": client.stack[0]["id"]}
    for text in ("bump()", "n=5", "trap.x", "foes[bump()]", "foes:x()", "n.x", "1 +"):
        client.refusal("evaluate", expression=text, **hover)
    texts = ("n", "i", "foes[i].hp", 'foes[1]["hp"]', "foes[2]")
    shown = [client.ask("evaluate", expression=text, **hover)["result"] for text in texts]
    assert shown == ["0", "1", "3", "3", "nil"]
    assert client.ask("evaluate", expression="foes", **hover)["variablesReference"] > 0
    client.break_at(cart(code))
    client.ask("continue", threadId=1)
    client.refusal("evaluate", expression="bump()", context="hover")
    assert client.ask("evaluate", expression="n", context="hover")["result"] == "0"
