"""The draw state: pen, camera, clip, cursor, palettes and pattern. Each gives its old value."""

from mypy_extensions import i64

from console.api.call import Call, builtin
from console.api.help import describe
from console.hardware import costs
from console.hardware import memory_map as at
from console.hardware.video import registers
from console.hardware.video.words import load
from console.lua.values import NIL, is_number


def take_colour(call: Call, index: i64) -> None:
    """A colour argument stays in the pen. One left out changes nothing, but nil is colour 0."""
    if call.count > index:
        registers.set_colour(call.memory, call.number(index))


describe("drawing", """
    color([colour])

    Sets the colour that drawing uses when it is given none, and returns the last one. Any call
    that is given a colour sets it too. With no argument it is 6, light grey.

    color(8)
    circfill(64,64,10)
""")  # fmt: skip


@builtin("color")
def color(call: Call) -> None:
    call.give_integer(call.memory.byte(at.PEN))
    registers.set_colour(call.memory, call.number(0) if call.count > 0 else i64(6 << 16))


describe("drawing", """
    camera([x], [y])

    Scrolls all later drawing, so that the point x,y comes at the top left of the screen. camera()
    goes back to 0,0. It returns the last x and y.

    camera(100,0)
    circfill(164,64,4,7)
    camera()
    print("score",1,1)
""")  # fmt: skip


@builtin("camera")
def camera(call: Call) -> None:
    memory = call.memory
    call.give_integer(memory.word(at.CAMERA_X))
    call.give_integer(memory.word(at.CAMERA_Y))
    registers.write_word(memory, at.CAMERA_X, call.integer(0))
    registers.write_word(memory, at.CAMERA_Y, call.integer(1))


describe("drawing", """
    clip([x], [y], [w], [h], [within])

    Limits all later drawing to a rectangle of the screen. If within is true, the rectangle is
    also cut to the present one. clip() allows the whole screen again. The camera does not apply.

    clip(0,0,64,128)
    circfill(64,64,30,9)
    clip()
""")  # fmt: skip


@builtin("clip")
def clip(call: Call) -> None:
    memory = call.memory
    edges = load(memory.ram, at.CLIP_LEFT)
    left, top, right, bottom = edges & 0xFF, edges >> 8 & 0xFF, edges >> 16 & 0xFF, edges >> 24
    call.give_integer(left)
    call.give_integer(top)
    call.give_integer(right - left)
    call.give_integer(bottom - top)
    if not call.flag(4):
        left, top, right, bottom = 0, 0, 128, 128
    if call.count >= 4:
        x, y = call.integer(0), call.integer(1)
        left, right = max(left, x), min(right, x + call.integer(2))
        top, bottom = max(top, y), min(bottom, y + call.integer(3))
    registers.set_clip(memory, left, top, right, bottom)


describe("text", """
    cursor([x], [y], [colour])

    Sets where print goes when it is given no position. Later lines start at the same x. It
    returns the last x, y and colour.

    cursor(10,20,11)
    print("one")
    print("two")
""")  # fmt: skip


@builtin("cursor")
def cursor(call: Call) -> None:
    memory = call.memory
    call.give_integer(memory.byte(at.CURSOR_X))
    call.give_integer(memory.byte(at.CURSOR_Y))
    call.give_integer(memory.byte(at.PEN))
    # Above the screen is its top, as measured. As a byte it would be far below, and scroll.
    registers.set_cursor(memory, call.integer(0), max(call.integer(1), 0), call.integer(0))
    take_colour(call, 2)


describe("drawing", """
    fillp([pattern])

    Sets a 4x4 pattern for shapes, as 16 bits with the highest at the top left. A 1 bit is drawn
    in a second colour, which you add to the first times 16. Add 0.5 to the pattern to leave those
    pixels undrawn; glyphs such as ▒ are patterns of that kind. fillp() goes back to solid.

    fillp(0x5a5a)
    rectfill(0,0,63,63,8+16*9)
    fillp()
""")  # fmt: skip


@builtin("fillp")
def fillp(call: Call) -> None:
    memory, pattern = call.memory, call.number(0)
    call.give(memory.word(at.PATTERN) << 16 | _reversed(memory.byte(at.PATTERN_FLAGS)) << 13)
    registers.set_pattern(memory, pattern >> 16, _reversed(pattern >> 13))


def _reversed(flags: i64) -> i64:
    """fillp's first three bits of fraction lie the other way round in RAM."""
    return flags >> 2 & 1 | flags & 2 | flags << 2 & 4


describe("drawing", """
    pal(from, to, [palette])
    pal(table, [palette])
    pal([palette])

    Swaps one colour for another, or several by a table. Palette 0, the default, changes what is
    drawn from now on. Palette 1 changes how the whole screen is shown, and can use the extra
    colours 128 to 143. Palette 2 is for fill patterns. pal() resets all three, and transparency
    too.

    pal(8,12)
    circfill(64,64,9,8)
    pal()
    print(pget(64,64)) --> 12
""")  # fmt: skip


@builtin("pal")
def pal(call: Call) -> None:
    memory, table = call.memory, call.table(0)
    if table is not None:
        palette, position = call.integer(1), table.position_after(NIL)
        while position >= 0:
            key, value = table.key_at(position), table.value_at(position)
            if is_number(key):
                registers.remap(memory, palette, key >> 16, call.to_number(value) >> 16)
            call.charge(costs.EXTRA_VALUE)
            position = table.position_after(key)
    elif call.count >= 2:
        old = registers.remap(memory, call.integer(2), call.integer(0), call.integer(1))
        call.give_integer(old)
    elif call.given(0):
        registers.reset_palette(memory, call.integer(0))
    else:
        registers.reset_palette(memory, registers.DRAW)
        registers.reset_palette(memory, registers.DISPLAY)
        registers.reset_palette(memory, registers.SECONDARY)


describe("sprites", """
    palt(colour, transparent)
    palt([bits])

    Sets whether a colour is left undrawn in sprites and the map. At first only black is. One
    number sets all 16 colours, with colour 0 as the highest bit. palt() resets them.

    palt(0,false)
    palt(14,true)
    spr(1,60,60)
    palt()
""")  # fmt: skip


@builtin("palt")
def palt(call: Call) -> None:
    memory = call.memory
    if call.count >= 2:
        call.give_flag(registers.set_transparent(memory, call.integer(0), call.flag(1)))
    else:
        call.give_integer(registers.set_all_transparent(memory, call.integer(0, 0x8000)))
