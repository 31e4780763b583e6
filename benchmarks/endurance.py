"""Whether memory or the time of a frame grows over ten minutes of play."""

import gc
import random
import statistics
import time
import tracemalloc

from console import Button, Console
from console.host.bundled import GATES

MINUTES = 10
_FRAMES_A_MOVE = 20
_MOVES_A_MINUTE = 3600 // _FRAMES_A_MOVE


def growth() -> tuple[float, float]:
    """Bytes held and the median time of a move: the last three minutes over minutes two to four.

    One unbroken game stays in its first maze, so that like is compared with like.
    """
    tracemalloc.start()
    console = Console.load(GATES, param="level=1")
    console._emulator.machine.audio.audible = True
    dice, held, seconds = random.Random(1), [], []
    for _ in range(MINUTES):
        moves = []
        for _ in range(_MOVES_A_MINUTE):
            console.exec("lives,coins=4,99")
            start = time.process_time()
            console.step(dice.choice(list(Button)[:4]), frames=_FRAMES_A_MOVE)
            moves.append(time.process_time() - start)
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0])
        seconds.append(statistics.median(moves))
    tracemalloc.stop()
    return max(held[-3:]) / max(held[1:4]), sum(seconds[-3:]) / sum(seconds[1:4])
