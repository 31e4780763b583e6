"""stat(0) and the 2 MiB limit, against readings published for PICO-8 0.2.6 (akd-io/pico8)."""

import pytest

from console import CartError


def finish(console):
    console.step(frames=600)
    return console


def test_an_empty_cart(lua):
    assert float(lua("printh(stat(0))").printed[0]) == pytest.approx(23.1797, rel=0.05)


def test_a_string_weighs_17_and_its_length(lua):
    console = lua("s,a,b='q',0,0 a=stat(0) s..=s b=stat(0)")
    assert console.eval("(b-a)*1024") == 19


def test_a_mebibyte_string(lua):
    console = finish(lua("s='a' for i=1,20 do s..=s end m=stat(0)"))
    assert console.eval("m") == pytest.approx(1049.918, rel=0.05)


@pytest.mark.slow
def test_65535_keys(lua):
    console = finish(lua("t={} for i=0x.0001,0x.ffff,0x.0001 do t[i]=true end m=stat(0)"))
    assert console.eval("m") == pytest.approx(1304.1514, rel=0.05)


@pytest.mark.slow
def test_depth_of_recursion(lua):
    console = lua("n=0 function f() n+=0x.0001 f() end function _update() f() end")
    with pytest.raises(CartError, match="out of memory"):
        finish(console)
    assert console.eval("n") * 65536 == pytest.approx(42741, rel=0.05)


@pytest.mark.slow
@pytest.mark.parametrize(
    "code",
    [
        "s='a' while true do s..=s end",
        "t={} for i=0x.0001,2,0x.0001 do t[i]=true end",
        "while true do t={t} end",
        "function f() coresume(cocreate(f)) end f()",
        "function f(...) f(...) end f(peek(0,32767))",
    ],
)
def test_out_of_memory(lua, code):
    with pytest.raises(CartError, match="out of memory"):
        finish(lua(code))


@pytest.mark.slow
def test_garbage_is_no_burden(lua):
    code = "for i=1,30000 do local t={i..'x',function() return i end,cocreate(t)} end m=stat(0)"
    assert finish(lua(code)).eval("m") < 30


def test_weak_tables(lua):
    console = lua("""
        kept={}
        keys,values=setmetatable({},{__mode='k'}),setmetatable({},{__mode='v'})
        function fill()
         local lost={}
         keys[kept]={1} keys[keys[kept]]={2} keys[lost]={lost}
         values[1],values[2],values.s=kept,lost,'te'..'xt'
        end
        fill() stat(0)
        n=0 for k in pairs(keys) do n+=1 end""")
    assert console.eval("{n,keys[keys[kept]][1],values[1]==kept,values[2]==nil,values.s}") == [
        2, 2, True, True, "text",
    ]  # fmt: skip


def test_a_collection_during_an_eval_that_ends_in_a_tail_call(lua):
    console = lua("""
        kept = {}
        function churn()
         stat(0)
         for n = 1, 20 do add(kept, function() return n end) end
        end
    """)
    for _ in range(3):
        console.eval("churn()")
    assert [console.eval(f"kept[{n}]()") for n in range(1, 61)] == [*range(1, 21)] * 3


CHANGES = [
    "g=nil", "g=1", "n=g", "n=n+1", "box.held=1", "box[1]=2", "box.gone=nil", "cell=0", "drop()",
    "own=nil", "deli(box)", "walker()", "setmetatable(box,nil)", "n=#{}", "n=trap.x",
    "for v in walker do break end", "coresume(co)",
]  # fmt: skip


@pytest.mark.parametrize("change", CHANGES)
def test_a_reading_straight_after_another_is_as_a_new_collection_finds(lua, change):
    code = """
        g,n,box={1},0,setmetatable({{},held={},["go".."ne"]=1},{})
        local cell,own,list={},{},{{1,2},3}
        local function drop() cell=nil end
        walker=all(list) walker() deli(list,1)
        trap=setmetatable({},{__index=walker})
        co=cocreate(function() local t={} yield() end) coresume(co)
        local before,after=tonum(stat(6)),0
        before=stat(before) %s after=stat(0) printh(tostr(after,1))"""
    assert lua(code % change, param="0").printed == lua(code % change, param="5").printed


def test_a_weak_tables_key_goes_with_the_second_reading(lua):
    code = "n,a=0,0 weak=setmetatable({['k'..n]={}},{__mode='v'}) rnd(1,2,3,4,5,6)"
    assert lua(f"{code} a=stat(0) local b=stat(0) printh((a-b)*1024)").printed == ["19"]
