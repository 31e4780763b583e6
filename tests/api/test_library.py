"""Lists, strings and RAM. Expected values are the manual's, or captured on PICO-8 0.2.7."""

import random

import pytest

from console import CartError
from console.api.library import global_names

CASES = {
    "t={1,2} return {add(t,3),add(t,0,1),add(t,4,nil),t}": [3, 0, 4, [0, 1, 2, 3, 4]],
    "t={5,6,7,6} return {del(t,6),deli(t),deli(t,1),t}": [6, 6, 5, [7]],
    "t={5} return select('#',del(t,9))+select('#',deli(t,-1))+select('#',add(nil,1))": 0,
    "t={5,6} deli(t,nil) return t": [5, 6],
    "m={__eq=function() return true end} t={1,setmetatable({},m)} del(t,setmetatable({},m)) return t": [1],
    "return {count{1,2,2},count({1,2,2},2),select('#',count'a')}": [3, 2, 0],
    "t,s={1,2,3,4,5},'' for v in all(t) do s..=v if (v%2==0) del(t,v) end return s": "12345",
    "t,s={'a'},'' foreach(t,function(v) s..=v if (#v<3) add(t,v..'b') end) return s": "aababb",
    "s='' for v in all{1,nil,2,nil,nil,3} do s..=v end return s": "123",
    "s='' for c in all'abc' do s=c..s end for v in all() do s=0 end for k in pairs() do s=0 end return s": "cba",
    "f=all{4,5} return {type(f),f(),f(),f()==nil}": ["function", 4, 5, True],
    "s='' for v in all(setmetatable({},{__index={7,8},__len=function() return 2 end})) do s..=v end return s": "78",
    "s='' for i,v in ipairs{4,5,nil,6} do s..=i..v end for i,v in inext,{7} do s..=i..v end return s": "142517",
    "for k in pairs(setmetatable({},{__pairs=function() return next,{a=1} end})) do return k end": "a",
    "return {pack(1,nil).n,select(-1,4,5),select(2,unpack({1,2,3,4},2,3))}": [2, 5, 3],
    "t=setmetatable({},{__metatable=1,__len=t}) return {getmetatable(t),rawlen(t),rawequal(t,t)}": [1, 0, True],
    "s='hello' return {sub(s,2,3),sub(s,-1.5),sub(s,3,nil),sub(s,2,true),sub(s,4,2),sub(123,2)}": ["el", "lo", "llo", "e", "", "23"],
    "return sub(nil,1,2)==nil and ord(nil)==nil and ord('a',2)==nil": True,
    "return {ord(chr(256,300,-1,nil),1,4)}": [0, 44, 255, 0],
    "return split'1,,2,'": [1, "", 2, ""],
    "return split' 6,0x10,0b11,4e2,x '": [6, 16, 3, 400, "x "],
    "return {split('a-b_c','-_'),split('abc',2),split('1:2',':',false),split('ab','')}": [["a", "b_c"], ["ab", "c"], ["1", "2"], ["a", "b"]],
    "return {tostr(),tostr(nil),tostr{},tostr(t),tostr(cocreate(cls)),tostr(true)}": ["", "[nil]", "[table]", "[function]", "[thread]", "true"],
    "return sub(tostr({},1),1,9)..sub(tostring(cls),1,12)": "table: 0xfunction: 0x",
    "return {type(),type(nil),type(true),type(1),type'',type{}}": {2: "nil", 3: "boolean", 4: "number", 5: "string", 6: "table"},
    "return {⬅️,➡️,⬆️,⬇️,🅾️,❎,tostr(▒,1)}": [0, 1, 2, 3, 4, 5, "0x5a5a.8000"],
    "poke(0,-0.5,2) poke(0xffff,7) return {@0,%0,peek(-0.5),select('#',peek(0,0))}": [255, 767, 7, 0],
    "poke4(0x4300,1.5,-1) poke2(0x4308,-2) return {$0x4300,peek2(0x4308),peek4(0x4300,2)}": [1.5, -2, 1.5, -1],
    "poke(0,1,2,3) memcpy(1,0,3) memset(0,9,-1) return {peek(0,4)}": [1, 1, 2, 3],
    "memset(0xfffe,5,3) memcpy(0x9000,0xffff,2) return {@0,@1,peek(0x9000,2)}": [5, 0, 5, 5],
    "poke(0x6000,3) poke(0x5f54,0x60) return @0": 3,
    "dset(0,42) dset(64,1) return {dget(64),peek(0x5e00,4)}": [0, 0, 0, 42, 0],
    "srand(1) t=split'1,2,3,4,5,6,7,8,9,10' return {rnd(t),rnd(t),rnd(t),rnd(t),rnd{}==nil}": [3, 10, 8, 7, True],
    "return select('#',peek(0,nil))+select('#',peek2(0,nil))+select('#',peek4(0,nil))": 0,
    "cls(3) cursor(10,-2) print'hi' return {pget(64,64),pget(10,0),@0x5f27}": [3, 6, 6],
    "return {cstore(0,0,5),reload(0,0,6),cstore(0x42fe,0,9),reload(0,0x4300,1),reload()}": [5, 6, 2, 0, 0x4300],
    "return {serial(0x808,0,7),serial(0x805,0,0),serial(0,0,1.125),serial(0x800,0,4)}": [7, 0, 1.125, 0],
    "return select('#',ord(nil,1,3))+select('#',ord'')+select('#',ord('ab',3,2))": 0,
    "return tostr(ord('a',2))": "[nil]",
    "poke(0,9) reload() return @0": 0,
    "camera(1,1) cursor(5,6) reset() return {%0x5f28,@0x5f26}": [0, 5],
    "return {stat(6),stat(31),stat(30),stat(120),stat(100)==nil,stat(57),stat(999)}": ["", "", False, False, True, False, 0],
}  # fmt: skip


@pytest.mark.parametrize("code", CASES)
def test_case(lua, code):
    assert lua("").exec(code) == CASES[code]


@pytest.mark.parametrize("index", [-1, 0, 4])
def test_add_refuses_an_index_beyond_the_ends(lua, index):
    with pytest.raises(CartError, match="position out of bounds"):
        lua(f"add({{1,2}},9,{index})")


def test_reset_reseeds_from_the_seed_of_the_run(lua):
    def drawn(console):
        console.step(frames=3)
        return console.eval("log")

    code = "log={} function _update() srand(1) for i=1,2 do reset() add(log,rnd(-1)) end end"
    console = lua(code, seed=1)
    state, first = console.save_state(), drawn(console)
    assert len({*first, *drawn(lua(code, seed=2))}) == 12
    other = lua(code, seed=3)
    other.load_state(state)
    assert drawn(lua(code, seed=1)) == drawn(other) == first


def test_global_names_are_the_globals(lua):
    console = lua(
        "function spelled() local t={} for k in pairs(_ENV) do add(t,{ord(k,1,#k)}) end return t end"
    )
    found = {"".join(map(chr, codes)) for codes in console.eval("spelled()")}
    assert found - {"spelled"} == global_names()


def test_the_seed_after_reset_is_the_one_that_released_replays_had(lua):
    """The values are those of release 2d0083b."""
    console = lua("srand(1) for i=1,2 do reset() printh(tostr(rnd(-1),1)) end")
    assert console.printed == ["0x5443.8e87", "0xf2cf.17e9"]


@pytest.mark.parametrize("pages", ["0,0", "0x60,0", "0x80,0xa0", "0xe0,0x60"])
def test_runs_of_remapped_memory_go_where_single_bytes_do(lua, pages):
    """Runs inside a picture are copied at once, and runs across an edge byte by byte."""
    chance, start = random.Random(pages), f"for i=0,255 do poke(i*256,i) end poke(0x5f54,{pages})"
    whole, singly = lua(start), lua(start)
    for _ in range(12):
        to, source = (chance.choice([0, 0x2000, 0x6080, 0x8000, 0xA000]) - 9 for _ in "ab")
        to, size = (to + chance.choice([0, 9, 300])) % 0x10000, chance.choice([1, 9, 10, 40])
        source, value = source % 0x10000, chance.randrange(256)
        whole.exec(f"memset({source},{value},5) memcpy({to},{source},{size})")
        singly.exec(f"for i=0,4 do poke({source}+i,{value}) end poke({to},peek({source},{size}))")
    assert whole.ram[:] == singly.ram[:]


def test_a_status_is_right_after_a_collection_has_freed_its_string(lua):
    console = lua("""
        co=cocreate(function() end)
        for turn=1,3 do
         printh(#costatus(co)..sub(costatus(co),1,3))
         stat(0) other={}
         for i=1,50 do other[i]="text"..i+turn*50 end
        end""")
    assert console.printed == ["9sus"] * 3
