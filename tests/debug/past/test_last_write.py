import random
import re

import pytest

from console import Console
from console.debug.inspector import Child
from console.debug.past import history
from console.debug.watching.names import parse_target, variable_of
from console.debug.watching.targets import Pixel, byte
from console.hardware.controls import Input
from console.lua.vm.frames import frames
from console.lua.vm.interpreter import run

# A cart's first line of code is line 4 of its file.
STATEMENTS = [
    "poke(0x4300,rnd(3))",
    "poke(0x4310,rnd(3)) memcpy(0x42ff,0x430f,2)",
    "memset(0x4300,btn()%3,2)",
    "poke(0x4300,7) poke(0x4300,0)",
    "g=rnd(3)\\1",
    "_ENV['g']='s'..rnd(2)\\1",
    "hero.hp=rnd(3)\\1",
    "local alias=hero alias['h'..'p']=btn()",
    "rawset(hero,'hp',rnd(2)\\1)",
    "hero={hp=rnd(2)\\1}",
    "pset(3,1,rnd(2))",
    "rectfill(0,0,9,rnd(3),rnd(2))",
    "for i=1,40 do local garbage={i,i..'x'} end",
    "for i=1,9000 do end",
]
PLAIN_READINGS = {
    "0x4300": lambda vm: vm.memory.byte(0x4300),
    "pixel": lambda vm: vm.memory.byte(0x6041) >> 4,
    "g": lambda vm: field(vm, vm.globals, b"g"),
    "hero.hp": lambda vm: field(vm, field(vm, vm.globals, b"hero"), b"hp"),
}
NIL = 1 << 32


def field(vm, table, name):
    if table == NIL or vm.heap.strings.find(name) == NIL:
        return NIL
    value = vm.heap.table(table).get(vm.heap.strings.find(name))
    return vm.heap.text(value) if value >> 56 == 1 else value


def random_code(chance, other):
    def body():
        rarely = (f"if rnd()<{chance.random() / 4:.2f} then" for _ in range(5))
        return "\n".join(f"{start} {chance.choice(STATEMENTS)} end" for start in rarely)

    return f"""hero={{hp=0}} g=0 n=0 cartdata("who")
c=cocreate(function() while true do
{body()}
yield()
end end)
function _update{chance.choice(["", "60"])}()
{body()}
coresume(c) n+=1
if n==25 then {chance.choice(STATEMENTS)} load("{other}") end
end"""


def buttons(frame):
    return frame * frame // 7 % 64


def brute_force(path, read, ticks):
    """The frame, cycle and line of each change, from a run that is looked at after each step."""
    emulator, changes, seen = Console(path)._emulator, [], [None]

    def note(vm, by_cart):
        value = read(vm)
        if value != seen[0] and seen[0] is not None:
            place = next(frames(vm)).place if by_cart else None
            changes.append((emulator.machine.clock.frames, vm.cycles(), place))
        seen[0] = value

    def runner(call, until):
        note(call.vm, by_cart=False)
        run(call, call.vm.cycles() - 1)
        note(call.vm, by_cart=True)

    emulator.machine.runner = runner
    for _ in range(ticks):
        emulator.tick(lambda: Input(buttons(emulator.machine.clock.frames)))
    return changes


def ask(player, target):
    player.timeline.remark = ""
    player.timeline.find_last_write(target)
    player.timeline.advance(Input)
    stop, machine = player.debugger.stop, player.emulator.machine
    if player.timeline.remark:
        return player.timeline.remark
    place = player.debugger.stack()[0].place if "this changed" in stop.reason else None
    return machine.clock.frames, machine.call.vm.cycles(), place


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 14))]
)
def test_it_agrees_with_a_brute_force_trace(cart, player, monkeypatch, seed):
    monkeypatch.setattr("console.debug.past.tape.CHECKPOINT_TICKS", 7)
    monkeypatch.setattr(history, "CHECKPOINT_BYTES", 2 << 20)
    chance, ticks = random.Random(seed), 60 if seed == 1 else 150
    name = list(PLAIN_READINGS)[seed % 4]
    second = cart(random_code(chance, "one.p8"), "two.p8")
    first = cart(random_code(chance, "two.p8"), "one.p8")
    expected = brute_force(first, PLAIN_READINGS[name], ticks)
    played = player(first)
    played.run(ticks, buttons)
    second.unlink()  # the past does not need it
    assert len(played.timeline.history.checkpoints) < 12
    target = Pixel(3, 1) if name == "pixel" else parse_target(name, played.emulator.cart)
    if name == "pixel":  # what is asked about is the picture that is shown
        played.timeline.step_line_back(2)
        played.run()
        now = played.emulator.machine.clock.frames, played.emulator.machine.call.vm.cycles()
        expected = [change for change in expected if change[0] < now[0] or change[:2] <= now]
    if name == "pixel" and expected:
        # The first answer is a call that drew the pixel, even in the colour that it had.
        moment, frame = ask(played, target)[:2], played.debugger.stack()[0]
        assert re.search(rb"pset|rectfill", frame.source.text(frame.line))
        assert moment >= expected[-1][:2]
        expected = [change for change in expected if change[:2] != moment]
    assert [ask(played, target) for _ in expected[-25:]] == expected[::-1][:25]
    if len(expected) <= 25:
        assert ask(played, target).startswith("nothing changed")


def line_of(player, target):
    return ask(player, target)[2].line


def test_a_write_in_init_is_found_though_init_read_a_file(play, tmp_path):
    code = "function _init()\n cartdata('x')\n poke(0x4300,dget(0)+1)\nend\nfunction _draw() end"
    assert line_of(play(code, ticks=200, home=tmp_path), byte(0x4300)) == 6


def test_a_write_older_than_the_history_is_said_to_be_so(play, monkeypatch):
    monkeypatch.setattr(history, "SECONDS", 1)
    monkeypatch.setattr("console.debug.past.tape.CHECKPOINT_TICKS", 180)
    player = play("poke(0x4300,1) function _draw() end", ticks=400)
    before = player.fingerprint()
    assert "0x4300 before this; the history begins only 4 s earlier" in ask(player, byte(0x4300))
    assert player.fingerprint() == before


def test_an_edit_is_named_as_the_writer(play):
    player = play("function _update60() end", "memory", ticks=9)
    player.enter("g4300")
    player.overlay.text("2a")
    player.run(9)
    ask(player, byte(0x4300))
    assert player.debugger.stop.reason == "where an edit changed 0x4300: 0 -> 42"


def test_a_field_is_followed_with_its_table_back_to_its_birth(play):
    code = """all={} n=0
function _update60()
 n+=1
 if (n<5) add(all,{hp=n})
 if (n==6) all[3].hp=30
 if (n==7) all[2].hp=20
 if (n==8) deli(all,1)
end"""
    player = play(code, ticks=20)
    machine = player.emulator.machine
    third = player.timeline.values(None, "all[2]")[0]
    target = variable_of(machine, Child("hp", 0, third, b"hp"))
    assert [line_of(player, target) for _ in range(2)] == [8, 7]
    assert player.console.eval("n") == 3
    assert ask(player, target) == "nothing changed hp before this"


def test_a_top_level_local_is_found_by_name(play):
    code = (
        "local hp=3\nfunction hurt()\n hp-=1\nend\nfunction _draw() if t()<.1 then hurt() end end"
    )
    player = play(code, ticks=30)
    assert line_of(player, parse_target("hp", player.emulator.cart)) == 6


def test_a_pixel_is_of_the_picture_shown_and_not_of_a_frame_half_drawn(play):
    code = "function _draw()\n cls(1)\n for i=1,30000 do local a=i*i*i end\n pset(0,0,7)\nend"
    player = play(code, ticks=6)
    while player.console.ram[0x6000] != 0x11:
        player.run()
    assert line_of(player, Pixel(0, 0)) == 7


def test_a_long_search_leaves_the_window_its_turns(play):
    player = play("poke(0x4300,1) function _draw() end", ticks=100)
    player.timeline.find_last_write(byte(0x4300))
    player.timeline.advance(Input, deadline=0)
    assert player.timeline.caption.startswith("searching")
    player.timeline.toggle_pause()
    player.run()
    assert (player.timeline.caption, player.debugger.stop) == ("", None)
