"""Playing a cart needs no file and no large library, which is what lets it run in a web page."""

import os
import subprocess
import sys
from pathlib import Path

import console
from console import Console
from console.host.carts import load_cart
from console.machine import bundle

PROGRAM = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "lark", "PIL", "platformdirs", "zlib"]))
from console.hardware.controls import Input
from console.host.memory import MemoryHost
from console.machine import bundle, panels
from console.machine.emulator import Emulator

def refuse(event, arguments):
    if event in ("open", "import") or event.startswith("os."):
        sys.exit(f"playing asked for {event} {arguments[0]}")

packed = sys.stdin.buffer.read()
sys.addaudithook(refuse)
carts, compiler = bundle.unpack(packed)
emulator = Emulator(carts[0], MemoryHost(carts), compiler=compiler)
emulator.boot()
for buttons in map(int, sys.argv[1:]):
    emulator.run_frame(lambda: Input(buttons))
    sys.stdout.buffer.write(panels.picture(emulator.machine))
emulator.close()
"""
CART = """cartdata"alone" modes={1,2,3,5,6,7,129,130,131,133,134,135} n=0
menuitem(1,"fail",function() n=nil end)
function _draw()
  n+=1 dset(0,n) cls(1) print("frame "..n,9,9,7) poke(0x5f2c,modes[n])
  poke(0x5f5f,n%2==0 and 0x10 or 0x31) poke(0x5f60,8,9,10) poke(0x5f70,0x55)
end"""
BUTTONS = [0] * 12 + [64, 8, 32, 0, 0]  # every screen mode, the pause menu, and then an error


def test_a_cart_plays_with_no_file_numpy_lark_or_pillow(cart):
    path = cart(CART)
    done = subprocess.run(
        [sys.executable, "-P", "-c", PROGRAM, *map(str, BUTTONS)],
        input=bundle.pack([load_cart(path)]),
        capture_output=True,
        env=os.environ | {"PYTHONPATH": str(Path(console.__file__).parents[1])},
    )
    assert done.returncode == 0, done.stderr.decode()
    usual, pictures, errors = Console.load(path), [], []
    for buttons in BUTTONS:
        try:
            usual.step(buttons)
        except console.CartError as error:
            errors.append(error)
        pictures.append(usual.picture.tobytes())
    assert errors
    assert len(set(pictures)) >= 15
    assert done.stdout == b"".join(pictures)
