"""The console's CPU filled by one built-in or operator at a time, beside plain arithmetic.

The loads come from the signatures in the reference, so a new built-in is measured by itself.
`python benchmarks/loads.py [PATTERN]` lists them.
"""

import json
import re
import statistics
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import load_timer

from console.api.reference import entries
from console.cartridge.cart import Cart
from console.cartridge.loaded_cart import LoadedCart
from console.lua import operators
from console.machine import bundle

ARITHMETIC = "x=(x*3+i)%7-y"
_TIMED_AGAIN = 40

_SETTING = """
local x,y,a,b,word,line=1,2.5,3,4,"hello","12,3.5,up,40,down,6,70,8"
local list,object={1,2,3,4,5,6,7,8},{x=1,y=2}
local function f() end
local co=cocreate(function() while true do yield() end end)
memset(0,0x98,0x2000) memset(0x2000,1,0x1000)
"""

# What each parameter is given, by its name. Any other gets a small number.
_ARGUMENTS = {
    "text": ["word", "line"],
    "list": ["list"],
    "table": ["object", "list"],
    "metatable": ["object"],
    "value": ["y", "word"],
    "key": ["nil"],
    "index": ["1"],
    "f": ["f"],
    "coroutine": ["co"],
    "label": ["word"],
    "separator": ["','"],
    "address": ["0x4300"],
    "to": ["0x4300"],
    "size": ["4", "0x1000"],
    "...": ["a,b"],
    "x": ["y"],
    **{name: ["9", "100"] for name in ("x1", "y1", "w", "h", "radius")},
    **{name: ["nil"] for name in ("cart", "file", "folder", "message", "layers")},
}

_OTHER_OPERATORS = [
    *("x=word..line", "x=word..i", "x=y..''", "x=#word", "x=#list", "x=word[a]", "x='12'+a"),
    *("x=a<b", "x=word<line", "x=a==b", "x=not a", "x=a^y", "x=list[a]", "x=object.x", "g=a"),
    *("x={}", "x={a,b}", "x={x=a,y=b}", "x=function() return a end", "f(a,b)"),
    *("for v in all(list) do end", "for k,v in pairs(object) do end"),
]


def statements() -> Iterator[str]:
    """Each does one thing."""
    for entry in entries().values():
        for signature in entry.signatures if entry.kind == "function" else ():
            yield from _calls(entry.name, signature)
    yield from (f"stat({number})" for number in range(128))
    yield from (f"x=a{sign}b" for sign in operators.BINARY)
    yield from (f"x={sign}a" for sign in operators.UNARY)
    yield from _OTHER_OPERATORS


def _calls(name: str, signature: str) -> Iterator[str]:
    """With and without the optional arguments, and with small and large ones."""
    parameters = re.findall(r"(\[?)([\w.]+)", signature.partition("(")[2])
    for optional_too in (False, True):
        given = [
            _ARGUMENTS.get(each, ["a"]) for mark, each in parameters if optional_too or not mark
        ]
        for which in (0, -1):
            yield f"{name}({','.join(choices[which] for choices in given)})"


def _bundle(statement: str) -> str:
    code = f"{_SETTING}while true do for i=1,200 do {f'{statement} ' * 4}end end".encode()
    return bundle.pack([LoadedCart.without_includes(Path("load.p8"), Cart(code=code))]).decode()


def slowness(
    rounds: int,
    pattern: str = "",
    timer: Callable[[bytes], bytes] = load_timer.receive,
    clock: str = "thread_time",
) -> dict[str, float]:
    """How many times as long each load takes as arithmetic. The two take turns."""
    arithmetic = _bundle(ARITHMETIC)

    def ratios(statement: str, rounds: int) -> list[float]:
        message = json.dumps([clock, rounds, arithmetic, _bundle(statement)])
        return list(json.loads(timer(message.encode())))

    wanted = dict.fromkeys(filter(re.compile(pattern).search, statements()))
    found = {statement: ratios(statement, rounds) for statement in wanted}
    medians = {statement: statistics.median(each) for statement, each in found.items() if each}
    # Among hundreds of short timings, the highest are partly those that were interrupted.
    for statement in sorted(medians, key=medians.__getitem__)[-_TIMED_AGAIN:]:
        medians[statement] = statistics.median(ratios(statement, 7 * rounds))
    return medians


if __name__ == "__main__":
    for name, ratio in sorted(slowness(3, *sys.argv[1:]).items(), key=lambda item: -item[1]):
        print(f"{ratio:7.2f}  {name}")
