"""16.16 numbers: values captured on PICO-8 0.2.7, and properties against exact fractions."""

import math
import random
from fractions import Fraction

from librt.strings import BytesWriter

from console.lua import fixed
from console.lua.numerals import format_number, parse_number, write_hexadecimal

BITS = {
    "0.1": "0000.1999", "0.00001": "0000.0000", "32767.99999": "7fff.ffff",
    "32767+o": "8000.0000", "-0.1*0.2": "ffff.fae1", "-o/6": "ffff.d556",
    "100/0.001": "7fff.ffff", "o/0": "7fff.ffff", "0/0": "7fff.ffff", "-o/0": "8000.0001",
    "0x8000/o": "8000.0000", "5\\0": "7fff.0000", "-5\\0": "8000.0000",
    "abs(0x8000)": "7fff.ffff", "ceil(0x7fff.0001)": "8000.0000", "sqrt(2)": "0001.6a09",
    "9^0.9": "0007.393e", "2^-0.5": "0000.b504", "0^0": "0001.0000", "0^-o": "7fff.ffff",
    "2^40": "0000.0000", "(-2)^2.5": "0000.0000", "(-2)^3": "fff8.0000",
    "0xf234.5678>>32": "ffff.ffff", "shl(-1,-1)": "7fff.8000", "13>>-3": "0068.0000",
    "4<<>-o": "0002.0000", "-o>>>32": "0000.0000", "0x4000<<>2": "0000.0001",
    "sin(-0.1)": "0000.9671", "sin(3.3)": "ffff.0c86", "cos(257/4096)": "0000.ec5d",
    "atan2(0,0)": "0000.4000", "atan2(1,1)": "0000.e000", "atan2(2,1)": "0000.ed1c",
    "atan2(1,0x8000)": "0000.4000", "tonum(true,2)": "0000.0001",
    "tonum('2e38')": "ffff.ffff", "tonum('1e-2')": "0000.028f",
}  # fmt: skip

TEXTS = {
    "1/3": "0.3333", "2.99998": "3", "0x7fff.ffff": "32768", "0.12345": "0.1234", "~0": "-0",
    "12%-5": "2", "-12%-5": "3", "-3.5%512": "508.5", "7%0": "0", "1000*1000": "16960",
    "sgn(0)": "1", "sgn(-.1)": "-1", "min(5)": "0", "max(-5)": "0", "max(20,5,100)": "20",
    "band()": "0", "mid(7,5,10)": "7", "flr('2.5')": "2", "flr(true)": "0", "sqrt(-1)": "0",
    "tostr(1.5,2)": "98304", "tostr(1.5,3)": "0x00018000", "tostr(1,true)": "0x0001.0000",
    "tonum('99999')": "-31073", "tonum('1e3')": "1000", "tonum('  7 ')": "7", "tonum('+3')": "3",
    "tonum(true)": "1", "tonum('1.5',1)": "261", "tonum('-12',1)": "18", "tonum('65536',2)": "1",
    "tonum('x',4)": "0", "(tonum(nil,4))": "[nil]", "(tonum('- 3'))": "[nil]",
    "(tonum(''))": "[nil]", "0x0.0006": "0", "0x5.0006": "5", "-0.0001": "-0", "-1.0001": "-1",
    "0x0.0007": "0.0001", "0x0.000a": "0.0002", "0x0.97e2": "0.5933",
    "0x7fff.fff9": "32767.9999", "0x7fff.fffa": "32768", "0x8000.0006": "-32768",
    "0x8000.0007": "-32767.9999", "0x5.fffb": "6",
}  # fmt: skip


def test_bits(lua):
    console = lua("o=1")
    assert {code: console.eval(f"tostr({code},1)")[2:] for code in BITS} == BITS


def test_texts(lua):
    console = lua("")
    assert {code: console.eval(f"tostr({code})") for code in TEXTS} == TEXTS


def test_random_numbers(lua):
    console = lua("function draw(...) return tostr(rnd(...),1) end")
    assert console.exec("srand(0) return {draw(),draw()}") == ["0x0000.8474", "0x0000.5724"]
    assert console.exec("srand(99) rnd() rnd(0) return draw(-10)") == "0xe9c3.2b6d"
    console.exec("srand(42)")
    assert console.ram[0x5F44:0x5F4C] == bytes.fromhex("656894b5 ed36937c")
    assert set(console.exec("t={} for i=1,60 do t[i]=rnd{4,5,6} end return t")) == {4, 5, 6}


def pairs_of_numbers():
    dice = random.Random(1)
    edges = [0, 1, -1, 0x10000, -0x10000, 0x7FFFFFFF, -0x80000000]

    def one():
        bits = dice.randrange(1, 33)
        return dice.choice(edges) if bits < 4 else dice.getrandbits(bits) - (1 << bits - 1)

    return [(one(), one()) for _ in range(3000)]


def wrapped(whole):
    return (whole + 2**31) % 2**32 - 2**31


def test_arithmetic_is_exact():
    for x, y in pairs_of_numbers():
        assert fixed.multiply(x, y) == wrapped(math.floor(Fraction(x * y, 65536)))
        assert fixed.square_root(x) == math.isqrt(max(x, 0) << 16)
        if y != 0:
            assert fixed.modulo(x, y) == x % abs(y)
            quotient = math.trunc(Fraction(x * 65536, y))
            if quotient != -(2**31):
                assert fixed.divide(x, y) == max(1 - 2**31, min(quotient, 2**31 - 1))


def test_shifts_move_a_string_of_bits():
    for x, y in pairs_of_numbers():
        bits, count = f"{x % 2**32:032b}", y % 40
        moved = {
            fixed.shift_left: (bits + "0" * count)[-32:],
            fixed.shift_right: (bits[0] * count + bits)[:32],
            fixed.shift_right_logical: ("0" * count + bits)[:32],
            fixed.rotate_left: (bits * 3)[count:][:32],
            fixed.rotate_right: (bits * 3)[64 - count :][:32],
        }
        for shift, expected in moved.items():
            assert shift(x, count << 16) == wrapped(int(expected, 2))


def test_text_comes_back():
    for x, _ in pairs_of_numbers():
        write_hexadecimal(text := BytesWriter(), x, True)
        assert parse_number(text.getvalue()) == x
        assert abs(float(format_number(x)) - x / 65536) < 0.0001
