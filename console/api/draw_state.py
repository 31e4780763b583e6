"""The draw state: pen, camera, clip, cursor, palettes and pattern. Each gives its old value."""

from mypy_extensions import i64

from console.api.call import Call, builtin
from console.hardware import costs
from console.hardware import memory_map as at
from console.hardware.video import registers
from console.lua.values import is_number


def take_colour(call: Call, index: i64) -> None:
    """A colour argument stays in the pen. One left out changes nothing, but nil is colour 0."""
    if call.count > index:
        registers.set_colour(call.memory, call.number(index))


@builtin("color")
def color(call: Call) -> None:
    call.give_integer(call.memory.byte(at.PEN))
    registers.set_colour(call.memory, call.number(0) if call.count > 0 else i64(6 << 16))


@builtin("camera")
def camera(call: Call) -> None:
    memory = call.memory
    call.give_integer(memory.word(at.CAMERA_X))
    call.give_integer(memory.word(at.CAMERA_Y))
    registers.write_word(memory, at.CAMERA_X, call.integer(0))
    registers.write_word(memory, at.CAMERA_Y, call.integer(1))


@builtin("clip")
def clip(call: Call) -> None:
    memory = call.memory
    left, top = memory.byte(at.CLIP_LEFT), memory.byte(at.CLIP_TOP)
    right, bottom = memory.byte(at.CLIP_RIGHT), memory.byte(at.CLIP_BOTTOM)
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


@builtin("cursor")
def cursor(call: Call) -> None:
    memory = call.memory
    call.give_integer(memory.byte(at.CURSOR_X))
    call.give_integer(memory.byte(at.CURSOR_Y))
    call.give_integer(memory.byte(at.PEN))
    # Above the screen is its top, as measured. As a byte it would be far below, and scroll.
    registers.set_cursor(memory, call.integer(0), max(call.integer(1), 0), call.integer(0))
    take_colour(call, 2)


@builtin("fillp")
def fillp(call: Call) -> None:
    memory, pattern = call.memory, call.number(0)
    call.give(memory.word(at.PATTERN) << 16 | _reversed(memory.byte(at.PATTERN_FLAGS)) << 13)
    registers.set_pattern(memory, pattern >> 16, _reversed(pattern >> 13))


def _reversed(flags: i64) -> i64:
    """fillp's first three bits of fraction lie the other way round in RAM."""
    return flags >> 2 & 1 | flags & 2 | flags << 2 & 4


@builtin("pal")
def pal(call: Call) -> None:
    memory, table = call.memory, call.table(0)
    if table is not None:
        palette = call.integer(1)
        entries = table.entries()
        for key, value in entries:
            if is_number(key):
                registers.remap(memory, palette, key >> 16, call.to_number(value) >> 16)
        call.charge(costs.EXTRA_VALUE * len(entries))
    elif call.count >= 2:
        old = registers.remap(memory, call.integer(2), call.integer(0), call.integer(1))
        call.give_integer(old)
    elif call.given(0):
        registers.reset_palette(memory, call.integer(0))
    else:
        registers.reset_palette(memory, registers.DRAW)
        registers.reset_palette(memory, registers.DISPLAY)
        registers.reset_palette(memory, registers.SECONDARY)


@builtin("palt")
def palt(call: Call) -> None:
    memory = call.memory
    if call.count >= 2:
        call.give_flag(registers.set_transparent(memory, call.integer(0), call.flag(1)))
    else:
        call.give_integer(registers.set_all_transparent(memory, call.integer(0, 0x8000)))
