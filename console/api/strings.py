"""Strings, and conversion between types."""

from typing import Final

from librt.strings import BytesWriter
from mypy_extensions import i64, u8

from console.api.call import Call, builtin
from console.api.help import describe
from console.hardware import costs
from console.lua.faults import LuaError
from console.lua.fixed import BITS, from_integer, wrap
from console.lua.numerals import (
    digit_value,
    is_space,
    parse_part,
    write_hexadecimal,
    write_integer,
    write_number,
)
from console.lua.values import FALSE, HASH, NIL, STRING, TRUE, kind_of, type_number
from console.lua.vm.heap import TYPE_NAMES
from console.lua.vm.table import LONGEST, grown_size

_HEXADECIMAL: Final = 1
_RAW: Final = 2
_ZERO_ON_FAILURE: Final = 4


describe("strings", """
    type(value)

    Returns the name of a value's type: "nil", "boolean", "number", "string", "table", "function"
    or "thread".

    print(type(1)) --> number
""")  # fmt: skip


@builtin("type")
def type_of(call: Call) -> None:
    if call.count > 0:
        call.give(call.heap.known[TYPE_NAMES + type_number(call.value(0))])


describe("strings", """
    tostr(value, [flags])

    Turns any value into a string. Numbers are rounded to four decimals. Flag 1 writes a number in
    hexadecimal, and flag 2 writes its 32 bits as a whole number, which suits large scores.

    print("on:"..tostr(nil))
    --> on:[nil]
    print(tostr(1.5,1))
    --> 0x0001.8000
""")  # fmt: skip


@builtin("tostr", cost=costs.CONVERT)
def to_text(call: Call) -> None:
    if call.defer_to_tostring():
        return
    value, flags = call.value(0), i64(_HEXADECIMAL) if call.value(1) == TRUE else call.integer(1)
    if value >= NIL:
        call.give_text(_with_address(call) if flags & _HEXADECIMAL else call.shown(0))
        return
    if flags & _HEXADECIMAL:
        write_hexadecimal(call.heap.draft, value, flags & _RAW == 0)
    elif flags & _RAW:
        write_integer(call.heap.draft, value)
    else:
        write_number(call.heap.draft, value)
    call.give(call.heap.string_from_draft())


describe("strings", """
    tostring(value)

    Turns any value into a string as standard Lua does. Unlike tostr, it tells tables apart by an
    address.

    print(tostring(nil)) --> nil
""")  # fmt: skip


@builtin("tostring", cost=costs.CONVERT)
def to_lua_text(call: Call) -> None:
    if call.count == 0:
        raise LuaError("bad argument #1 to 'tostring' (value expected)")
    if not call.defer_to_tostring():
        call.give_text(_with_address(call) if call.given(0) else b"nil")


def _with_address(call: Call) -> bytes:
    """The address is made up from the object's age, so that it is the same in every run."""
    value = call.value(0)
    if kind_of(value) <= STRING:
        return call.shown(0)
    text = BytesWriter()
    text.write(call.heap.text(call.heap.known[TYPE_NAMES + type_number(value)]) + b": ")
    write_hexadecimal(text, kind_of(value) << 28 | (value >> 32 & HASH) << 4, point=False)
    return text.getvalue()


describe("strings", """
    tonum(value, [flags])

    Reads a number from a string, and returns nothing if there is none. true gives 1 and false
    gives 0. Flag 1 reads bare hexadecimal, flag 2 reads a whole number into all 32 bits, and flag
    4 returns 0 on failure.

    print(tonum("2.5")+1) --> 3.5
    print(tonum("ff",1)) --> 255
""")  # fmt: skip


@builtin("tonum", cost=costs.CONVERT)
def to_number(call: Call) -> None:
    value, flags = call.value(0), call.integer(1)
    if value == TRUE or value == FALSE:
        value = (value - FALSE) << (0 if flags & _RAW else 16)
    elif kind_of(value) == STRING:
        text = call.heap.text(value)
        call.charge(costs.scanned(len(text)))
        value = _read(text, flags) if flags & (_HEXADECIMAL | _RAW) else call.heap.as_number(value)
        if value == NIL and flags & _ZERO_ON_FAILURE:
            value = 0
    if value < NIL:
        call.give(value)


def _read(text: bytes, flags: i64) -> i64:
    if flags & _HEXADECIMAL:
        bits: i64 = 0
        for position in range(max(i64(len(text)) - 8, 0), i64(len(text))):
            digit = digit_value(text[position])
            bits = bits << 4 | (digit if digit < 16 else i64(0))
        return wrap(bits) if flags & _RAW else from_integer(bits)
    return _leading_integer(text)


def _leading_integer(text: bytes) -> i64:
    """The low 32 bits of the whole number that the text begins with, or 0."""
    position, size, bits = i64(0), i64(len(text)), i64(0)
    while position < size and is_space(text[position]):
        position += 1
    sign = i64(text[position]) if position < size else i64(0)
    position += i64(sign == ord("-") or sign == ord("+"))
    while position < size and digit_value(text[position]) < 10:
        bits = bits * 10 + digit_value(text[position]) & BITS
        position += 1
    return wrap(-bits if sign == ord("-") else bits)


describe("strings", """
    chr(code, ...)

    Returns the string whose characters have these codes, from 0 to 255.

    print(chr(104,105)) --> hi
""")  # fmt: skip


@builtin("chr")
def characters(call: Call) -> None:
    if call.count == 1:
        call.give(call.heap.known[call.integer(0) & 0xFF])
    else:
        call.charge(costs.EXTRA_VALUE * max(call.count - 1, 0))
        for index in range(call.count):
            call.heap.draft.append(u8(call.integer(index) & 0xFF))
        call.give(call.heap.string_from_draft())


describe("strings", """
    ord(text, [index], [count])

    Returns the code of a string's first character, or of the one at an index. With a count it
    returns that many codes.

    print(ord("abc",2)) --> 98
""")  # fmt: skip


@builtin("ord")
def codes(call: Call) -> None:
    text = call.text(0)
    first, size = call.integer(1, 1), i64(0 if text is None else len(text))
    if text is None or not 0 < first <= size:
        if size > 0 and call.count < 3:  # a capture has nil here; other cases give no value
            call.give(NIL)
        return
    last = min(first + call.integer(2, 1) - 1, size)
    call.charge(costs.EXTRA_VALUE * max(last - first, 0))
    for position in range(first - 1, last):
        call.give_integer(text[position])


describe("strings", """
    sub(text, first, [last])

    Returns the part of a string from one index to another, or to the end. The first character is
    1, and the last is -1.

    print(sub("hello",2,3)) --> el
    print(sub("hello",-2)) --> lo
""")  # fmt: skip


@builtin("sub")
def substring(call: Call) -> None:
    text = call.text(0)
    if text is None:
        call.give(NIL)
        return
    size = i64(len(text))
    first, last = call.integer(1, 1), call.integer(2, -1)
    if call.given(2) and call.value(2) >= NIL and kind_of(call.value(2)) != STRING:
        last = first  # the manual: any end that is no number asks for one character
    first = max(first + size + 1 if first < 0 else first, 1)
    last = min(last + size + 1 if last < 0 else last, size)
    if first == last:
        call.give(call.heap.known[text[first - 1]])
    else:
        call.charge(costs.scanned(max(last - first, 0)))
        call.give(call.heap.substring(text, first - 1, max(last, first - 1)))


describe("strings", """
    split(text, [separator], [convert])

    Cuts a string into a list at each comma, or at another character. A number as the separator
    cuts pieces of that length. Pieces that spell numbers become numbers, unless convert is false.
    It saves many tokens over a written list.

    l=split("3,4,up")
    print(l[1]+l[2]) --> 7
""")  # fmt: skip


@builtin("split", cost=costs.CONVERT)
def split(call: Call) -> None:
    text = call.text(0)
    if text is None:
        return
    size, width, separator = i64(len(text)), i64(0), i64(ord(","))
    if call.value(1) < NIL:
        width = max(call.integer(1), 1)
    elif (given := call.text(1)) is not None:
        width, separator = (i64(0), i64(given[0])) if len(given) > 0 else (i64(1), separator)
    if width > 0:
        parts = min((size + width - 1) // width, LONGEST)
    else:
        parts = min(_occurrences(text, separator), LONGEST) + 1
    call.charge(costs.EXTRA_VALUE * parts + costs.scanned(size))
    parts = min(parts, LONGEST)
    converts, result = call.count < 3 or call.flag(2), call.heap.new_table(grown_size(parts), 0)
    items, start = call.heap.table(result).array, i64(0)
    for index in range(parts):
        end = min(start + width, size)
        while width == 0 and end < size and text[end] != separator:
            end += 1
        value = parse_part(text, start, end) if converts else i64(NIL)
        items[index] = value if value != NIL else call.heap.substring(text, start, end)
        start = end + i64(width == 0)
    call.give(result)


def _occurrences(text: bytes, byte: i64) -> i64:
    count: i64 = 0
    for position in range(i64(len(text))):
        count += i64(text[position] == byte)
    return count
