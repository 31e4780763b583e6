"""The game as its tests and bots see it: the cart, its tiles, and paths through them."""

from collections import deque
from pathlib import Path

from console import Button, Console

CART = Path(__file__).parents[2] / "cart" / "gates.p8"
REPLAY = Path(__file__).with_name("replay.txt")
LEVELS = range(1, 13)
DARK_LEVELS = (3, 6, 9, 11)
PERIOD = 600  # frames between two swaps of the gates

WALL, SUN_GATE, MOON_GATE, SECRET, COIN, JOINED, POOL = (1 << bit for bit in range(7))
ANY_GATE = SUN_GATE | MOON_GATE
CHEST, PORTAL, VENT, ICED_COIN = 2, 24, 29, 14
ICE = (12, 13, ICED_COIN)
SKELETON, SLIME, GHOST, DEMON = 1, 2, 3, 4
STEPS = (-1, 1, -32, 32)  # left, right, up, down: the order of the buttons
MAP, FLAGS, HEAT = 0x2000, 0x3000, 0x4300


def ready(level, **options):
    """A console on which the maze is in view, and waits for the first direction."""
    console = Console.load(CART, param=f"level={level}", **options)
    console.exec("undrawn,_draw=_draw")  # drawing is most of a frame's work
    run_until(console, "waiting and drop==0")
    console.exec("_draw=undrawn")
    return console


def start(level, **options):
    """A console on which the maze has run one frame, with Wick standing at the start."""
    console = ready(level, **options)
    console.exec("steering,steer=steer,max")
    console.step(Button.DOWN)
    console.exec("steer=steering")
    return console


def run_until(console, condition, buttons=0, limit=1000):
    """Step until a Lua condition holds, and give the number of frames that it took."""
    for frame in range(limit):
        if console.eval(condition):
            return frame
        console.step(buttons)
    raise AssertionError(f"not within {limit} frames: {condition}")


def tiles(console):
    """The work area's sprite numbers, by cell (x + 32 y)."""
    whole_map = bytes(console.ram[MAP:FLAGS])
    return b"".join(whole_map[row : row + 32] for row in range(0, len(whole_map), 128))


def flags(console):
    """The work area's sprite flags, by cell."""
    return tiles(console).translate(bytes(console.ram[FLAGS : FLAGS + 256]))


def distances(cell_flags, origin, blocked):
    """The fewest steps to each cell that can be reached without entering a blocked one."""
    found = {origin: 0}
    queue = deque(found)
    while queue:
        cell = queue.popleft()
        for near in (cell + step for step in STEPS):
            if near not in found and not cell_flags[near] & blocked:
                found[near] = found[cell] + 1
                queue.append(near)
    return found


def regions(console, blocked):
    """The parts that a maze falls into when some cells are blocked. Portals join their two ends."""
    cell_flags, parts = flags(console), []
    portals = [cell for cell, tile in enumerate(tiles(console)) if tile == PORTAL]
    for cell in range(1024):
        if not cell_flags[cell] & blocked and not any(cell in part for part in parts):
            parts.append(set(distances(cell_flags, cell, blocked)))
    for portal in portals:
        joined = [part for part in parts if {portal, 1023 - portal} & part]
        parts = [part for part in parts if part not in joined] + [set().union(*joined)]
    return parts


def put(console, cell):
    """Stand Wick in a cell."""
    console.exec(f"hero.x,hero.y=position({cell}) hero.cell,hero.going={cell}")


def stage(picture, heading=1):
    """Swap a running maze for a drawn one, with every monster awake and facing `heading`.

    `#` wall, `a` shut gate, `b` open gate, `%` secret, `o` oil, `@` Wick, 1-4 a monster's kind,
    `$` coin, `U` portal, `_` ice, `*` coin on ice, `V` vent. It is never cleared.
    """
    console = start(1)
    sprites = {"#": 143, "a": 19, "b": 20, "%": 149, "o": 4, "$": 8}
    sprites |= {"U": PORTAL, "_": ICE[0], "*": ICED_COIN, "V": VENT}
    drawn = {
        x + 32 * y: mark for y, row in enumerate(picture.split()) for x, mark in enumerate(row)
    }
    for cell in range(1024):
        console.ram[MAP + cell // 32 * 128 + cell % 32] = sprites.get(drawn.get(cell, "#"), 144)
    lairs = {cell: mark for cell, mark in drawn.items() if mark.isdigit()}
    gates = [
        f"{{x=0,y=0,cell={cell},set={SUN_GATE if mark == 'a' else MOON_GATE}}}"
        for cell, mark in drawn.items()
        if mark in "ab"
    ]
    console.exec(f"""
        start={next(cell for cell, mark in drawn.items() if mark == "@")}
        cast,lairs={{{",".join(lairs.values())}}},{{{",".join(map(str, lairs))}}}
        gates={{{",".join(gates)}}}
        spots,coins,last_coins={{}},99,0
        for cell=0,1023 do if (is(cell,coin)) spots[cell]=spot(cell)
        end
        place_actors()
        for m in all(monsters) do m.sleep,m.dir=0,{heading} end
    """)
    return console


def place(console, actor="hero"):
    """The column and row of the cell that an actor is in."""
    row, column = divmod(int(console.eval(f"{actor}.cell")), 32)
    return column, row
