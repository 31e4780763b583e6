"""What the compiler and the VM make passes the verifier, and impossible states do not."""

import json
import struct

import pytest
from spoiling import SAMPLE

from console import Input, StateError
from console.lua import opcodes as op
from console.lua.values import NIL, ONE
from console.lua.vm.interpreter import step
from console.machine.state import file

CODE = """n=77 function _update()
 local a=0 for i=1,3 do a+=n/i end local t={a} n=function() a=t end
end"""


def altered(state, change):
    version, body = file.unseal(state)
    end = 4 + struct.unpack_from("<I", body)[0]
    fields, blobs = json.loads(body[4:end]), bytearray(body[end:])
    heap = memoryview(blobs)[slice(*fields["heap"]["words"]["$blob"])].cast("q")
    change(fields["chunks"][-1]["chunk"]["prototypes"][-2]["words"], heap)
    text = json.dumps(fields).encode()
    return file.seal(struct.pack("<I", len(text)) + text + blobs, version)


@pytest.mark.parametrize(
    ("opcode", "shift", "bits", "value", "reason"),
    [
        (op.FOR_STEP, op.C_SHIFT, 24, -3, "bad jump"),
        (op.FOR_STEP, op.C_SHIFT, 24, -200, "bad jump"),
        (op.FOR_STEP, op.COST_SHIFT, 8, 0, "too cheap"),
        (op.FOR_STEP, op.A_SHIFT, 12, 0, "wrong kind"),
        (op.GET_GLOBAL, op.A_SHIFT, 12, 400, "bad register"),
        (op.GET_GLOBAL, 0, 8, 200, "bad opcode"),
        (op.NEW_CELL, 0, 8, op.JUMP, "wrong kind"),
        (op.NEW_TABLE, 0, 8, op.GLOBALS, "wrong kind"),
        (op.CLOSURE, op.C_SHIFT, 24, 9, "no function"),
        (op.RETURN, 0, 8, op.MOVE, "past its end"),
        (op.SET_LIST, op.B_SHIFT, 12, op.OPEN, "not used at once"),
    ],
)
def test_bad_instructions_are_refused(lua, opcode, shift, bits, value, reason):
    def change(words, heap):
        at = next(at for at in range(0, len(words), op.WIDTH) if words[at] & 0xFF == opcode)
        words[at] = words[at] & ~((1 << bits) - 1 << shift) | value << shift

    console = lua(CODE)
    with pytest.raises(StateError, match=reason):
        console.load_state(altered(console.save_state(), change))


@pytest.mark.parametrize("number", [-(1 << 63), -(1 << 31) - 1, 1 << 31, NIL + 4])
@pytest.mark.parametrize("place", ["heap", "code"])
def test_a_number_outside_32_bits_is_refused(lua, number, place):
    def change(words, heap):
        target, old = (heap, 77 * ONE) if place == "heap" else (words, 3 * ONE)
        for at in (at for at, word in enumerate(target) if word == old):
            target[at] = number

    console = lua(CODE)
    with pytest.raises(StateError, match=r"no value|bad constant"):
        console.load_state(altered(console.save_state(), change))


BUSY = """
m={__concat=function(a,b) return "x" end,__index=function(t,k) return yield end,__lt=yield,
 __call=function(self,...) return ... end}
function spread(a,...) if (a>0) return spread(a-1,a,...)
 return ... end
function job(...) local o=setmetatable({},m)
 for k,v in pairs{spread(2,...)} do s=k..o..v..o o:f() z=o<o end
 for v in all{o(1,2)} do foreach({v},yield) end
end
function _update() c=cocreate(job) repeat until not coresume(c,7) d=cocreate(yield) coresume(d) end
"""


@pytest.mark.slow
@pytest.mark.parametrize("code", [BUSY, SAMPLE], ids=["busy", "sample"])
def test_a_state_after_any_instruction_is_accepted(lua, code):
    console = lua(code)
    emulator = console._emulator
    for _ in range(150):
        for _ in range(3 if code is SAMPLE else 2):
            emulator.machine.runner = lambda call, until: step(call) or True
            emulator.tick(Input)
        console.load_state(state := console.save_state())
        assert console.save_state() == state
    assert not console.ended


@pytest.mark.parametrize(
    "text",
    [b"[" + b"[]," * (1 << 21) + b"0]", b"[" + b'{"$blob":[0,9999]},' * 99 + b"0]"],
    ids=["lists", "blobs"],
)
def test_a_state_that_would_swell_in_memory_is_refused(text):
    with pytest.raises(StateError, match="cannot be unpacked"):
        file.unpack(file.seal(struct.pack("<I", len(text)) + text + bytes(9999)))
