"""Typing in a cart at the character limit, while it runs beside the editor at 1920x1080.

A keystroke is the key, its text and the new picture. An idle redraw is the same picture, drawn
again with nothing changed. A tick is late if all of that and the game's tick take over 1/60 s.
"""

import gc
import math
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from console.cartridge.cart import MAX_CHARACTERS
from console.hardware.clock import TICKS_A_SECOND
from console.hardware.controls import Input
from console.launch.disk_emulator import DiskEmulator
from console.studio.game import Game, GameOptions
from console.studio.notices import Notices
from console.studio.tools.debugger import DebuggerTool
from console.studio.tools.editor import EditorTool, open_document

TYPED = "if hero.x>64 then\nspr(hero.frame,flr(hero.x),8)\nscore_10+=rnd(3)\nend\n" * 2
TICKS_A_KEY = 6  # ten keys a second
PAUSE = 60  # ticks after each line, in which the code is checked

_FUNCTION = """-- moves thing {n} along, and keeps it within the walls of the room it is in
function move_thing_{n}(thing_to_move,distance_this_frame)
 -- the room's width is in tiles, and the thing's place in pixels
 if thing_to_move.horizontal_position<room_width_in_tiles*8 then
  thing_to_move.horizontal_position+=distance_this_frame
 end
 score_{n}=t[things[{n}]]
end
"""
_GAME = """hero={x=0,frame=1} room_width_in_tiles=16 things={}
function _update60() hero.x=(hero.x+1)%128 end
function _draw() cls(1) for i=0,99 do circfill(hero.x,i,4,i) end end
"""


class Result(NamedTuple):
    ratio: float  # of a keystroke's time to an idle redraw's, as medians
    worst_tick: float  # as a share of 1/60 s
    late_ticks: int
    ticks: int


def code_at_the_limit() -> str:
    code, number = _GAME, 0
    while len(code) + len(more := _FUNCTION.format(n=number)) + 2 * len(TYPED) < MAX_CHARACTERS:
        code, number = code + more, number + 1
    return code


def measure(rounds: int = 3) -> Result:
    """Each round is a new process, with cold caches, and each tick counts by its median.

    The longest of a single round's ticks is whichever the host happened to interrupt.
    """
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        ratios, ticks = zip(*(pool.submit(_round).result() for _ in range(rounds)), strict=True)
    shares = [statistics.median(each) * TICKS_A_SECOND for each in zip(*ticks, strict=True)]
    late = sum(share > 1 for share in shares)
    return Result(statistics.median(ratios), max(shares), late, len(shares))


def _round() -> tuple[float, list[float]]:
    """The ratio, and the seconds of each tick. Ticks come at their true pace."""
    gc.freeze()  # as the window does, once it has imported everything
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "full.p8")
        path.write_text(f"pico-8 cartridge\nversion 42\n__lua__\n{code_at_the_limit()}")
        game = Game(
            path, lambda cart: DiskEmulator(cart, home=Path(folder)), GameOptions(), Notices(print)
        )
        game.attach(DebuggerTool(game))
        tool = game.attach(EditorTool(game, open_document(game)))
        try:
            return _type(game, tool)
        finally:
            game.close()


def _type(game: Game, tool: EditorTool) -> tuple[float, list[float]]:
    editors, keys, idles, ticks = tool.editors, [], [], []
    editors.resize(1024, 1080)
    editors.has_focus = True
    editors.code.cursor.jump_to_row("", 3 + 8 * 100)

    def tick(character: str = "") -> float:
        start, due = time.thread_time(), time.monotonic() + 1 / TICKS_A_SECOND
        if character:
            editors.key("enter" if character == "\n" else "a")
            editors.text(character)
            editors.picture()
            keys.append(time.thread_time() - start)
        game.poll()
        game.advance(lambda: Input(0), math.inf)
        editors.picture()
        spent = time.thread_time() - start
        time.sleep(max(due - time.monotonic(), 0))
        return spent

    for _ in range(2 * PAUSE):
        tick()
    for character in TYPED:
        ticks.append(tick(character))
        editors.mouse_move(-1, -1)
        start = time.thread_time()
        editors.picture()
        idles.append(time.thread_time() - start)
        ticks += [tick() for _ in range(PAUSE if character == "\n" else TICKS_A_KEY - 1)]
    return statistics.median(keys) / statistics.median(idles), ticks


if __name__ == "__main__":
    result = measure()
    print(f"a keystroke takes {result.ratio:.2f}x the time of an idle redraw")
    print(
        f"{result.late_ticks} of {result.ticks} ticks late; the worst took {result.worst_tick:.0%}"
    )
