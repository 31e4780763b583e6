from console.debug.profiler import Profiler


def profile(play, code, ticks):
    player = play(code, ticks=0)
    profiler = Profiler(player.debugger)
    profiler.start()
    player.run(ticks)
    profiler.gather()
    return player, profiler


def by_name(counter):
    return {spot.text: cycles for spot, cycles in counter.items()}


def test_every_cycle_is_counted_once(play):
    code = "function _update60() foreach({1,2},function(n) circ(9,9,n) end) end"
    player, profiler = profile(play, code, 10)
    assert profiler.own.total() == player.console._emulator.machine.call.vm.cycles()
    assert profiler.frames == 9


def test_callers_are_credited_once_through_recursion_and_coroutines(play):
    code = """
    function leaf() cls() end
    function down(n) if n>0 then down(n-1) else leaf() end end
    function body() down(5) end
    function _init() coresume(cocreate(body)) end"""
    profiler = profile(play, code, 2)[1]
    own, total = by_name(profiler.own), by_name(profiler.total)
    assert 2048 < own["leaf"] == total["leaf"] < 2070
    assert total["down"] == own["down"] + own["leaf"]
    assert 0 <= total["_init"] - own["_init"] - own["body"] - total["down"] < 5


def test_the_count_goes_on_over_a_restart(play):
    code = "cls()\npoke(0x8000,@0x8000+1)\nif (@0x8000<3) run()"
    assert by_name(profile(play, code, 10)[1].lines)["cls()"] // 2048 == 3


def test_a_call_that_outlives_a_reload_keeps_the_text_of_its_lines(play, cart):
    code = "::again::\ncls()\nflip()\ngoto again"
    player, profiler = profile(play, code, 4)
    cart("\n" + code)
    player.console.reload()
    player.run(4)
    profiler.gather()
    assert by_name(profiler.lines)["cls()"] // 2048 == 4
