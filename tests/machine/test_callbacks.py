"""The game loop finds its callbacks as a name on the cart's last line would be found."""

import pytest

COUNTING = (
    "{0}function _init() n=10 end {0}function _update{1}() n+=1 end {0}function _draw() n+=2 end"
)


@pytest.mark.parametrize("rate", ["", "60"])
@pytest.mark.parametrize(
    "form",
    [
        COUNTING.format("local ", "{0}"),
        "local _init,_update{0},_draw " + COUNTING.format("", "{0}"),
        "local _ENV=setmetatable({{}},{{__index=_ENV,__newindex=function(t,k,v)"
        " rawset(k=='n' and g or t,k,v) end}}) " + COUNTING.format("", "{0}"),
        "function _update{0}() n=-1 end " + COUNTING.format("local ", "{0}"),
    ],
)
def test_callbacks_need_not_be_globals(lua, form, rate):
    console = lua("g=_ENV " + form.format(rate))
    console.step(frames=3)
    assert console.eval("{n,stat(8)}") == [19, int(rate or 30)]


def test_a_replaced_environment_hides_the_globals_callbacks(lua):
    draw = "function _draw() printh'%s' end "
    console = lua(draw % "old" + "_ENV={printh=printh} " + draw % "new")
    console.step()
    assert console.printed == ["new"]


def test_a_local_callback_that_is_reassigned_is_followed(lua):
    console = lua("local _update _update=function() printh(1) _update=function() printh(2) end end")
    console.step(frames=3)
    assert console.printed == ["1", "2", "2"]


def test_a_callback_that_is_local_to_a_block_is_not_called(lua):
    assert lua("do local function _draw() end end").ended


def test_the_lookup_is_in_no_backtrace(lua):
    console = lua("local function _draw()\n printh(trace())\nend")
    console.step()
    assert "game loop" not in "".join(console.printed)


def test_objects_are_numbered_as_in_the_releases(lua):
    """The order is release 2d0083b's, on which recorded games may depend."""
    code = "t,s={},'' for i=1,8 do t[{}]=i end for _,i in pairs(t) do s..=i end"
    assert lua(code).eval("s") == "78123456"
