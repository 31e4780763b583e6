"""Hot reload, rule by rule as docs/hot-reload.md has them."""

import gc
import random

import pytest

from console import CartError, Console
from console.host.bundled import GATES
from console.machine.machine import Machine

LOOP = "\nfunction _update() if (tick) tick()\nend"


@pytest.fixture
def hot(lua, cart):
    """Run some code for three frames, make these replacements in it, and reload."""

    def start(code, *changes):
        console = lua(code + LOOP)
        console.step(frames=3)

        def change(*changes):
            nonlocal code
            for old, new in zip(changes[::2], changes[1::2], strict=True):
                assert old in code
                code = code.replace(old, new)
            cart(code + LOOP)
            console.notes = console.reload()

        console.change = change
        if changes:
            change(*changes)
        return console

    return start


@pytest.mark.parametrize(
    ("code", "call"),
    [
        ("function f() return 1 end", "f()"),
        ("function f() return 1 end alias=f f=nil", "alias()"),
        ("local function f() return 1 end function g() return f() end", "g()"),
        ("a={b={}} function a.b:f() return 1 end", "a.b:f()"),
        ("function _init() o=setmetatable({},{__index=function() return 1 end}) end", "o.x"),
        ("function make() return function() return 1 end end held={make()}", "held[1]()"),
        ("held={} for i=1,2 do held[i]=function() return 1 end end", "held[2]()"),
        ("do local n=0 function f() return 1+n end end", "f()"),
        ("function add() return 1 end function g() return add() end", "g()"),
        ("o={} do local _ENV=o function f() return 1 end end", "o.f()"),
    ],
)
def test_a_function_changes_wherever_it_is_held(hot, code, call):
    console = hot(code, "return 1", "return 2")
    assert (console.eval(call), console.notes) == (2, [])
    console.change("return 2", "return 3")
    assert console.eval(call) == 3


def test_closures_keep_what_they_captured(hot):
    code = """function counter(step) local n=0 return function() n+=step return n end end
    a,b=counter(1),counter(10) function tick() a() b() end"""
    console = hot(code, "n+=step return n", "step*=2 n+=step return -n")
    assert console.eval("{a(),b(),a()}") == [-5, -50, -9]
    console.change("step*=2 n+=step return -n", "return n+step")
    assert console.eval("{a(),b()}") == [13, 70]


def test_a_closure_that_lacks_a_variable_stays_and_says_so(hot):
    code = "function make(x) return function() return 1 end end g=make(6)"
    code += " function tick() f=make(5) end"
    console = hot(code, "n 1", "n x")
    assert console.eval("{f(),g(),make(7)()}") == [1, 6, 7]  # the top level made g, so x is known
    assert console.notes == ["test.p8:4: a function now needs x, which its earlier closures lack"]


def test_nameless_functions_are_told_apart(hot):
    code = (
        "function _init() fs={}\n add(fs,function() return 'a' end)\n"
        " add(fs,function() return 'b' end)\nend"
    )
    console = hot(code, "fs={}\n", "fs={}\n add(fs,function() return 'new' end)\n", "'b'", "'b'..2")
    assert console.eval("{fs[1](),fs[2](),#fs}") == ["a", "b2", 2]


@pytest.mark.parametrize("kind", ["", "local "])
def test_constants_change_and_state_stays(hot, kind):
    code = f"""{kind}speed,x=5,0 {kind}double=speed*2 {kind}left=speed
    function _init() inits=(inits or 0)+1 end
    function tick() x+=speed left-=1 end function see() return {{x,double,left,inits}} end"""
    console = hot(code, "=5,0", "=7,0", "inits or 0", "inits or 00")
    console.step()
    assert console.eval("see()") == [22, 14, 1, 1]
    console.change(
        "=7,0",
        "=7,100",
        "function see",
        f"{kind}fresh=3 function more() return fresh+x end function see",
    )
    assert console.eval("more()") == 103


def test_a_table_takes_only_the_fields_that_changed(hot):
    code = """hero={x=0,speed=1,old=1,look={1,2},move=function(o) o.x+=o.speed end}
    alias=hero function tick() hero:move() end"""
    console = hot(code, "speed=1,old=1,look={1,2}", "speed=5,look={1,9,3},hp=2")
    console.step()
    assert console.eval("{alias==hero,hero.x,hero.look,hero.hp,hero.old==nil}") == [
        True,
        8,
        [1, 9, 3],
        2,
        True,
    ]


def test_an_item_put_first_in_a_list_moves_the_others(hot):
    console = hot(
        "levels={\n{go=function() return 1 end},\n}", "{\n", "{\n{go=function() return 0 end},\n"
    )
    assert console.eval("{levels[1].go(),levels[2].go()}") == [0, 1]


def test_what_is_put_on_a_replaced_value_is_put_there_again(hot):
    console = hot("t=split'1' t.name='n' function t:f() return #self end", "'1'", "'1,2'")
    assert console.eval("{t.name,t:f()}") == ["n", 2]


def test_a_local_that_no_function_held_is_worked_out_again(hot):
    console = hot("local w=4 local h=w*2 function f() return 0 end", "return 0", "return h")
    assert console.eval("f()") == 8


def test_a_suspended_function_finishes_in_its_old_code(hot):
    code = """local n=0 log={}
    function say(...) add(log,'old') end
    function job(...) while true do n+=1 say() add(log,'a') yield() end end
    c=cocreate(job) function tick() log={} assert(coresume(c)) end function count() return n end"""
    console = hot(code, "'a'", "'b'", "'old'", "'new'")
    assert console.notes == ["test.p8:6: job is running, and finishes in its old code"]
    for number in range(4):
        console.change("local n=0", "--more\nlocal n=0")
        console.step()
        assert console.eval("{log,count()}") == [["new", "a"], 4 + number]
    console.exec("c=cocreate(job)")
    console.step()
    assert console.eval("log") == ["new", "b"]


def test_a_frame_survives_the_dropping_of_code_before_it(hot):
    code = """function last(n) return n+1 end
    function job(...) yield() return last(...) end
    function outer() result=job(1) end"""
    console = hot(code, "n+1", "n+2")
    console.exec("c=cocreate(outer) coresume(c)")
    for number in range(2, 6):
        console.change(f"n+{number}", f"n+{number + 1}")
    console.load_state(console.save_state())
    assert console.eval("{coresume(c),result}") == [True, 7]


CLASS = "function class(t) t.__index=t return t end function _init() o=setmetatable({},foe) end "


@pytest.mark.parametrize(
    ("code", "old", "new", "expression", "wanted"),
    [
        ("s=1\ns*=8", "s=1", "s=2", "s", 16),
        ("t=split'1,2' for i=1,#t do t[i]*=10 end", "1,2", "1,3", "t", [10, 30]),
        ("a,b=1,2", "1,2", "1,2 a,b=b,a", "{a,b}", [2, 1]),
        (CLASS + "foe=class{hp=1}", "hp=1", "hp=1,hit=function() return 3 end", "o.hit()", 3),
        ("god=true", "god", "--god", "god", None),
        ("speed=1\nspeed=9", "speed=9", "", "speed", 1),
        ("function gone() end", "function gone() end", "", "gone", None),
        ("poke(0x5f2c,3)", "poke(0x5f2c,3)", "", "@0x5f2c", 0),
        ("poke(0x4300,1)", "0,1", "0,2", "@0x4300", 2),
        ("function f() return 1 end x=f()", "return 1", "return 2", "x", 2),
        ("a,b={},{} c=a", "c=a", "c=b", "{c==a,c==b}", [False, True]),
        ("k={} t={[k]=1}", "]=1", "]=2", "t[k]", 2),
        ("function f() return 1 end c=0", "c=0", "c=cocreate(f)", "{coresume(c)}", [True, 1]),
    ],
)
def test_an_edit_of_the_top_level_gives_what_a_restart_would(
    hot, code, old, new, expression, wanted
):
    console = hot(code, old, new)
    assert (console.eval(expression), console.notes) == (wanted, [])


def actor(name, number):
    return f"{name}={{\n update=function()\n  return {number}\n end\n}}\n"


@pytest.mark.parametrize(
    "versions",
    [
        [actor("player", 2) + actor("boss", 1), actor("player", 2) + actor("boss", 77)],
        [actor("boss", 1) + actor("player", 2)],
    ],
)
def test_a_function_is_known_by_where_it_is_defined(hot, versions):
    before = actor("player", 1)
    console = hot(before + "function tick() held=held or player.update end")
    for version in versions:
        console.change(before, before := version)
        assert (console.eval("{player.update(),held()}"), console.notes) == ([2, 2], [])


def test_it_never_guesses_between_two_functions(hot):
    pair = "function() return 1 end,function() return 2 end"
    console = hot(f"function tick() fs=fs or {{{pair}}} end", "n 1", "n 3", "n 2", "n 4")
    assert console.eval("{fs[1](),fs[2]()}") == [1, 2]
    assert console.notes == ["test.p8:4: a function keeps its old code: its new version is unclear"]


def test_an_edit_follows_its_table_when_the_game_has_changed_state(hot):
    code = "all={title={n=1},game={n=2}} state=all.title function tick() state=all.game end"
    console = hot(code, "n=1", "n=5")
    assert console.eval("{all.title.n,all.game.n,state==all.game}") == [5, 2, True]


def test_a_list_that_both_have_changed_is_replaced_whole(hot):
    console = hot("t={1,2,3,4} function tick() deli(t,1) end", "3,4", "3,4,5")
    assert console.eval("t") == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("code", "old", "new", "note"),
    [
        ("function _init() x=1 end", "x=1", "x=1 lives=3", "_init has changed"),
        ("x=1", "x=1", "function _init() end", "_init has changed"),
        ("function _init() end", "function _init() end", "", "_init is gone"),
        ("function _init() set() end function set() x=1 end", "x=1", "x=2", "set has changed"),
        ("function _init() tick() end function tick() x=1 end", "x=1", "y=1", "tick has changed"),
        ("printh(1)", "1", "2", "test.p8:4: the top level's output"),
        ("menuitem(1,'a')", "'a'", "'b'", "test.p8:4: the top level's output"),
        ("poke(9,1,1) function tick() poke(9,7) end", "1,1", "2,2", "has changed 0x0009"),
        ("boss={hp=1} function tick() boss=nil end", "hp=1", "hp=2", "no longer holds"),
        ("function f() end function tick() g=g or f end", "function f() end", "", "f is gone"),
    ],
)
def test_what_is_not_applied_is_listed(hot, code, old, new, note):
    (listed,) = hot(code, old, new).notes
    assert note in listed


def test_a_function_that_runs_again_is_not_listed_for_running_in_init(hot):
    assert hot("function _init() tick() end function tick() x=1 end", "x=1", "x=2").notes == []


@pytest.mark.parametrize("before", ["", "local "])
@pytest.mark.parametrize("after", ["", "local "])
def test_callbacks_may_be_or_become_local(lua, cart, before, after):
    console = lua(f"n=0 {before}function _update() n+=1 end")
    console.step(frames=2)
    cart(f"n=0 {after}function _update() n+=10 end")
    assert console.reload() == []
    console.load_state(console.save_state())
    console.step(frames=2)
    assert console.eval("n") == 22


def test_a_cart_that_loops_at_the_top_level(lua, cart):
    code = "local n=0 function step() n+=1 return n end ::_:: seen=step() flip() goto _"
    console = lua(code)
    console.step(frames=3)
    cart(code.replace("n+=1", "n+=10"))
    assert console.reload() == ["the top level is still running, in its old code"]
    console.step()
    assert console.eval("seen") == 13


def test_data_goes_in_byte_by_changed_byte(lua, cart):
    code = "function _init() poke(1,0x77) poke(2,0x77) end" + LOOP + "\n__gfx__\n"
    console = lua(code + "112233")
    cart(code + "442255")
    console.reload()
    assert console.ram[0:3] == bytes([0x44, 0x77, 0x55])
    console.exec("reload()")
    assert console.ram[0:3] == bytes([0x44, 0x22, 0x55])


def test_an_include_is_taken_again(lua, tmp_path):
    (tmp_path / "lib.lua").write_text("function f() return 1 end")
    console = lua("#include lib.lua" + LOOP)
    (tmp_path / "lib.lua").write_text("\n\nfunction f() return nope.x end")
    console.reload()
    with pytest.raises(CartError, match=r"lib\.lua:3"):
        console.eval("f()")


@pytest.mark.parametrize("spoilt", ["speed=(", "speed=2 x=nope.y", "#include nowhere.lua"])
def test_after_an_error_nothing_has_changed(hot, spoilt):
    console = hot("speed=1\nfunction f() return 1 end")
    before = console.save_state()
    with pytest.raises(CartError):
        console.change("speed=1", spoilt, "return 1", "return 2")
    assert console.save_state() == before


def test_mending_a_runtime_error_plays_its_frame_again(lua, cart):
    code = "n=0 function _update() n+=1 printh(n) if (n==300) bad.x=btn(1)\nend"
    console = lua(code)
    console.step(frames=280)
    console.exec("extra=5")
    with pytest.raises(CartError):
        console.step(frames=50)
    cart("bad={} " + code)
    console.reload()
    assert (console.eval("{n,extra}"), console.frames, console.ended) == ([299, 5], 299, False)
    console.step(2, frames=2)
    assert console.eval("{n,bad.x}") == [301, True]
    assert console.printed[-4:] == ["299", "300", "300", "301"]


def test_a_cart_that_failed_before_its_first_frame_starts_again(cart):
    console = Console(cart("function _init() nope() end" + LOOP))
    with pytest.raises(CartError):
        console.step()
    cart("function _init() n=1 end" + LOOP)
    console.reload()
    console.step()
    assert console.eval("n") == 1


def test_states_are_exact_across_a_reload(hot):
    code = (
        "n=0 c=cocreate(function() while true do yield(1) end end)\n"
        "function tick() n+=select(2,coresume(c))*1 end"
    )
    console = hot(code)
    before = console.save_state()
    console.change("yield(1)", "yield(2)", "*1", "*10")
    other = Console(console._emulator.cart.path)
    other.load_state(console.save_state())
    for each in (console, other):
        each.step(frames=2)
    assert other.save_state() == console.save_state()
    assert other.eval("n") == 23
    console.load_state(before)
    console.step()
    assert console.eval("n") == 4


@pytest.mark.parametrize("code", ["function tick() x=0 end", "function x0() end"])
def test_many_reloads_take_no_more_room(hot, code):
    console, sizes = hot(code.replace("x=0", "x0=1")), []
    for number in range(12):
        console.change(f"x{number}", f"x{number + 1}")
        sizes.append(
            (len(console._emulator.machine.call.vm.program.code), console.eval("flr(stat(0))"))
        )
    assert sizes[-1] == sizes[3]


@pytest.mark.slow
def test_the_game_plays_alike_through_reloads_that_change_no_meaning(tmp_path):
    dice, path, text = random.Random(1), tmp_path / "gates.p8", GATES.read_text("utf-8")
    path.write_text(text, "utf-8")
    reloaded, alone = (Console.load(path, param="level=4") for _ in range(2))
    for number in range(4):
        path.write_text(text.replace("\nfunction ", "\n" * (2 + number) + "function "), "utf-8")
        reloaded.reload()
        for buttons in dice.choices([1, 2, 4, 8], k=5):
            for console in (reloaded, alone):
                console.step(buttons, frames=20)
            assert (bytes(reloaded.ram), reloaded.cpu) == (bytes(alone.ram), alone.cpu)


def test_an_error_in_a_call_that_outlived_a_reload_names_the_line_as_it_now_is(hot):
    code = "function slow()\n for i=1,5 do flip() end\n x=nil+1\nend\ntick=slow"
    console = hot(code, "function slow", "\n\nfunction slow")
    with pytest.raises(CartError) as failure:
        console.step(frames=9)
    assert failure.value.line == 8
    assert failure.value.backtrace[0].endswith("test.p8:8: in function 'slow'")


@pytest.mark.parametrize(("old", "new", "fps"), [("", "60", 30), ("60", "", 60)])
def test_the_author_is_told_first_that_the_frame_rate_stays(lua, cart, old, new, fps):
    console = lua(f"function _update{old}() end")
    cart(f"function _update{new}() end")
    assert console.reload()[0] == f"the game stays at {fps} fps"
    console.step(frames=2)
    assert console.eval("stat(8)") == fps


def test_spare_machines_do_not_pile_up(hot):
    def machines():
        return sum(isinstance(each, Machine) for each in gc.get_objects())

    console, counts = hot("x=0"), []
    gc.disable()
    try:
        for number in range(3):
            console.change(f"x={number}", f"x={number + 1}")
            counts.append(machines())
    finally:
        gc.enable()
    assert counts[2] == counts[1]
