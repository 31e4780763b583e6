"""A machine on `MemoryHost`, with its carts and their bytecode from a bundle."""

from pathlib import Path

import pytest

from console.cartridge.cart import Cart
from console.cartridge.loaded_cart import LoadedCart
from console.hardware.controls import Input
from console.host.memory import MemoryHost
from console.machine import bundle
from console.machine.emulator import Emulator


def printed_by(codes, saved=None):
    packed = bundle.pack(
        [LoadedCart.without_includes(Path(name), Cart(code=code)) for name, code in codes.items()]
    )
    carts, compiler = bundle.unpack(packed)
    host, printed = MemoryHost(carts, saved), []
    host.output = host.notify = lambda text: printed.append(text.strip())
    emulator = Emulator(carts[0], host, compiler=compiler)
    while emulator.run_frame(Input):
        pass
    emulator.raise_any_error()
    return printed


@pytest.mark.parametrize("name", [b"two", b"TWO.P8", b"#two", b"/game/two.p8.png", b"x/../two"])
def test_a_cart_loads_another(name):
    codes = {"game/one.p8": b"load('%s',nil,'hi')" % name, "game/two.p8.png": b"printh(stat(6))"}
    assert printed_by(codes) == ["hi"]


def test_a_missing_cart_is_a_warning():
    assert printed_by({"a.p8": b"printh((load'b'))"}) == ["b: there is no such cart", "false"]


def test_stored_data_can_be_read_and_listed():
    code = b"poke(0,7) cstore(1,0,1,'b') reload(2,1,1,'b') printh(@2) foreach(ls(),printh)"
    assert printed_by({"a.p8": code, "more/c.p8": b""}) == ["7", "a.p8", "b.p8", "more/"]


def test_saved_data_is_kept_by_id():
    saved, codes = {}, {"a.p8": b"cartdata'id' dset(3,dget(3)+1) printh(dget(3))"}
    assert [printed_by(codes, saved) for _ in range(2)] == [["1"], ["2"]]
    assert list(saved) == ["id"]
