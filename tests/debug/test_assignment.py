from console.debug import prompt
from console.lua.vm.frames import frames


def test_a_top_level_local_changes_for_every_function(lua):
    console = lua("local n=1 function get() return n end function f() stop() return n end f()")
    machine = console._emulator.machine
    prompt.values(machine, next(frames(machine.call.vm)), "n=2")
    assert console.eval("get()") == 2
