"""The cart as its tests see it: its rooms, their doors, and a console standing in one."""

from functools import cache
from pathlib import Path

from console import Button, Console

from .rules import CELLS, SEALS, STEPS, Room

CART = Path(__file__).parents[2] / "cart" / "lantern.p8"
ROOMS, ACROSS = range(20), 5
FIRST_ROOM, FIRST_CELL, SUMMIT = 16, 124, 2
BEACON_ROOMS = frozenset({19, 6, 8, 1, 3})
MAP, FLAGS = 0x2000, 0x3000
SAVED_KINDLED, SAVED_KEEPSAKES = 4, 5
LOADING = 50  # frames enough to go through a door


@cache
def _rom():
    return bytes(Console.load(CART).ram[: FLAGS + 256])


def flags():
    return _rom()[FLAGS:]


@cache
def tiles(number):
    """The map's lower half lies before its upper half."""
    rows = _rom()[MAP:FLAGS] + _rom()[MAP // 2 : MAP]
    top, left = (0, 16, 48)[number // 8], number % 8 * 16
    return {cell: rows[(top + cell // 17) * 128 + left + cell % 17] for cell in CELLS}


def room(number, kindled=BEACON_ROOMS):
    """A room's rules, given which rooms are kindled. Counts that open the same seals share them."""
    wanted = [SEALS[tile] for tile in tiles(number).values() if tile in SEALS]
    return _room(number, max((n for n in wanted if n <= len(kindled & BEACON_ROOMS)), default=0))


@cache
def _room(number, beacons):
    return Room(tiles(number), flags(), beacons)


@cache
def doors(number):
    """For each open cell at the edge: the way out, and the room and cell that it leads to."""
    return {
        cell: (way, number + (-1, 1, -ACROSS, ACROSS)[way], cell - 15 * step)
        for cell in room(number).doors
        for way, step in enumerate(STEPS)
        if cell + step not in tiles(number)
    }


def saved_bits(numbers):
    """A set as the cart saves it: a Lua number with a bit for each member."""
    high, low = divmod(sum(1 << number for number in numbers), 1 << 16)
    return f"0x{high:x}.{low:04x}"


def start(number, cell, kindled=(), **options):
    """A console on which Tuft has just come in at this cell, as from a saved game."""
    console = Console.load(CART, **options)
    console.exec(f"dset(0,1) dset(1,{number}) dset(2,{cell})")
    console.exec(f"dset({SAVED_KINDLED},{saved_bits(kindled)})")
    return leave_title(console)


def leave_title(console):
    console.exec("draw,_draw=_draw")  # nobody is watching yet
    console.step(frames=2)
    console.step(Button.O)
    console.step(frames=LOADING)
    console.exec("_draw=draw")
    console.step()
    return console


def captions(console):
    """Listens from now on. Gives a function that lists the lines of text that are shown."""
    console.exec("""
        said={} local show=centred
        centred=function(text,...)
            if (text!=said[#said]) add(said,text)
            show(text,...)
        end
    """)
    return lambda: console.eval("said")
