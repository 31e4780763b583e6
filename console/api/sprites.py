"""The sprite sheet, its flags, and the map."""

from mypy_extensions import i64

from console.api.call import Call, builtin
from console.api.help import describe
from console.hardware import costs
from console.hardware import memory_map as at
from console.hardware.video import registers
from console.hardware.video.canvas import Canvas
from console.hardware.video.sprites import FLIP_X, FLIP_Y
from console.hardware.video.tiles import MAX_PRECISION, NOWHERE
from console.hardware.video.words import SIDE, on_picture
from console.lua.values import ONE


def _canvas(call: Call) -> Canvas:
    call.video.sprites.begin()
    return call.video.canvas


def _flips(call: Call, index: i64) -> i64:
    return FLIP_X * i64(call.flag(index)) | FLIP_Y * i64(call.flag(index + 1))


describe("sprites", """
    spr(n, x, y, [w], [h], [flip_x], [flip_y])

    Draws sprite n, from 0 to 255, with its top left at x,y. w and h are its size in sprites of
    8x8 pixels. Black is transparent unless palt says otherwise.

    spr(1,60,60)
    spr(1,70,60,1,1,true)
""")  # fmt: skip


@builtin("spr")
def spr(call: Call) -> None:
    canvas, number = _canvas(call), call.integer(0)
    x, y = call.integer(1) - canvas.camera_x, call.integer(2) - canvas.camera_y
    width, height = call.number(3, ONE) >> 13, call.number(4, ONE) >> 13
    u, v = 8 * (number & 0xF), 8 * (number >> 4)
    call.video.sprites.copy(u, v, width, height, x, y, _flips(call, 5))
    if call.memory.observed and canvas.drawn > 0:
        call.video.tiles.note_sprite(number)
    call.charge(costs.textured(canvas.drawn))


describe("sprites", r"""
    sspr(sx, sy, sw, sh, x, y, [w], [h], [flip_x], [flip_y])

    Draws any rectangle of the sprite sheet at x,y, stretched to w by h. All sizes are in pixels.
    Sprite n is at sx=n%16*8, sy=n\16*8.

    sspr(8,0,8,8,48,48,32,32)
""")  # fmt: skip


@builtin("sspr")
def sspr(call: Call) -> None:
    canvas, sprites, flips = _canvas(call), call.video.sprites, _flips(call, 8)
    u, v, wide, high = call.integer(0), call.integer(1), call.integer(2), call.integer(3)
    if not (0 < wide <= SIDE and 0 < high <= SIDE):
        return
    x, y = call.integer(4) - canvas.camera_x, call.integer(5) - canvas.camera_y
    width, height = call.integer(6, wide), call.integer(7, high)
    if width < 0:  # mirrored, and backward from the anchor
        x, width, flips = x + width, -width, flips ^ FLIP_X
    if height < 0:
        y, height, flips = y + height, -height, flips ^ FLIP_Y
    if width == wide and height == high:
        sprites.copy(u, v, wide, high, x, y, flips)
    else:
        sprites.stretch(u, v, wide, high, x, y, width, height, flips)
    call.charge(costs.textured(canvas.drawn))


describe("tiles", """
    map([cell_x], [cell_y], [x], [y], [w], [h], [layers])
    mapdraw([cell_x], [cell_y], [x], [y], [w], [h], [layers])

    Draws w by h cells of the map at x,y on the screen, starting from one cell. map() draws all of
    it. Cells that hold sprite 0 are skipped. If layers is given, only sprites with one of those
    flag bits are drawn. mapdraw is its old name.

    map(0,0,0,0,16,16)
""")  # fmt: skip


@builtin("map", "mapdraw")
def draw_map(call: Call) -> None:
    canvas, tiles = _canvas(call), call.video.tiles
    tiles.locate()
    x, y = call.integer(2) - canvas.camera_x, call.integer(3) - canvas.camera_y
    wide, high = call.integer(4, tiles.width), call.integer(5, tiles.height())
    tiles.draw(call.integer(0), call.integer(1), x, y, wide, high, call.integer(6))
    call.charge(costs.textured(canvas.drawn) + costs.searched(canvas.searched))


describe("tiles", """
    tline(x0, y0, x1, y1, mx, my, [mdx], [mdy], [layers])
    tline(bits)

    Draws a line whose colours are read from the map, for floors and rotation. Reading starts at
    mx,my and moves by mdx,mdy for each pixel. These are in cells, and the default step is 1/8 to
    the right. After tline(16) they are in pixels.

    for y=0,63 do
     tline(0,y,127,y,0,y/16,1/16)
    end
""")  # fmt: skip


@builtin("tline")
def tline(call: Call) -> None:
    if call.count == 1:
        call.video.tiles.precision = min(max(call.integer(0), 0), MAX_PRECISION)
        return
    canvas, tiles = _canvas(call), call.video.tiles
    tiles.locate()
    x0, y0 = call.integer(0) - canvas.camera_x, call.integer(1) - canvas.camera_y
    x1, y1 = call.integer(2) - canvas.camera_x, call.integer(3) - canvas.camera_y
    u, v, du, dv = call.number(4), call.number(5), call.number(6, ONE >> 3), call.number(7)
    tiles.line(x0, y0, x1, y1, u, v, du, dv, call.integer(8))
    call.charge(costs.textured(canvas.drawn))


describe("sprites", """
    sget(x, y)

    Returns the colour of a pixel of the sprite sheet, or 0 outside it.

    sset(8,0,11)
    print(sget(8,0)) --> 11
""")  # fmt: skip


@builtin("sget")
def sget(call: Call) -> None:
    memory, x, y = call.memory, call.integer(0), call.integer(1)
    if on_picture(x, y):
        call.give_integer(registers.read_pixel(memory, memory.sprites_start(), x, y))
    else:
        call.give_integer(registers.outside_value(memory, at.OUTSIDE_SPRITES))


describe("sprites", """
    sset(x, y, [colour])

    Sets a pixel of the sprite sheet, until the cart restarts. The lower half of the sheet shares
    its memory with the lower half of the map.

    sset(8,0,11)
    spr(1,60,60)
""")  # fmt: skip


@builtin("sset")
def sset(call: Call) -> None:
    memory, x, y = call.memory, call.integer(0), call.integer(1)
    colour = call.integer(2) if call.count > 2 else memory.byte(at.PEN)
    if on_picture(x, y):
        registers.write_pixel(memory, memory.sprites_start(), x, y, colour)


describe("sprites", """
    fget(n, [flag])

    Returns whether one of a sprite's flags, 0 to 7, is on. With no flag it returns all eight as
    bits. Flags mean what you like, such as solid or deadly.

    fset(1,0,true)
    print(fget(1,0)) --> true
""")  # fmt: skip


@builtin("fget")
def fget(call: Call) -> None:
    sprite = call.integer(0)
    flags = registers.read(call.memory, at.FLAGS + sprite) if 0 <= sprite <= 0xFF else i64(0)
    if call.count >= 2:
        call.give_flag(flags & _flag(call) != 0)
    else:
        call.give_integer(flags)


describe("sprites", """
    fset(n, flag, on)
    fset(n, bits)

    Turns one of a sprite's flags on or off, or sets all eight as bits.

    fset(1,2,true)
    print(fget(1)) --> 4
""")  # fmt: skip


@builtin("fset")
def fset(call: Call) -> None:
    sprite, flags = call.integer(0), call.integer(1)
    if 0 <= sprite <= 0xFF:
        if call.count >= 3:
            old = call.memory.byte(at.FLAGS + sprite)
            flags = old | _flag(call) if call.flag(2) else old & ~_flag(call)
        registers.write(call.memory, at.FLAGS + sprite, flags)


def _flag(call: Call) -> i64:
    index = call.integer(1)
    return 1 << index if 0 <= index < 8 else i64(0)


describe("tiles", r"""
    mget(cell_x, cell_y)

    Returns the number of the sprite in a cell of the map, or 0 outside the map. Divide a position
    in pixels by 8 to get its cell.

    function solid(x,y)
     return fget(mget(x\8,y\8),0)
    end
    print(solid(20,20)) --> false
""")  # fmt: skip


@builtin("mget")
def mget(call: Call) -> None:
    tiles = call.video.tiles
    tiles.locate()
    call.give_integer(tiles.fetch(call.integer(0), call.integer(1)))


describe("tiles", """
    mset(cell_x, cell_y, n)

    Puts sprite n in a cell of the map. The change lasts until the cart restarts or calls reload.

    mset(2,3,17)
    print(mget(2,3)) --> 17
""")  # fmt: skip


@builtin("mset")
def mset(call: Call) -> None:
    tiles = call.video.tiles
    tiles.locate()
    address = tiles.address(call.integer(0), call.integer(1))
    if address != NOWHERE:
        registers.write(call.memory, address, call.integer(2))
