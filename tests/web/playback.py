"""Plays a recording and sums up what happened. The same text runs natively and in the runtime."""

import json
from binascii import crc32
from datetime import datetime

from console.hardware.controls import Input
from console.host.memory import MemoryHost
from console.machine import bundle, panels
from console.machine.emulator import Emulator

STARTED = datetime.fromisoformat("2024-02-03T04:05:06+01:00")


def button_changes(replay):
    held = [replay.at(frame).buttons for frame in range(replay.length + 1)]
    return [(frame, now) for frame, now in enumerate(held) if frame == 0 or now != held[frame - 1]]


def play(carts, changes, frames, seed, every, **options):
    """`changes` has pairs of a frame and the buttons from then on.

    For every `every` frames, it gives the frame and checksums of RAM, the picture, and all the
    samples so far, with the text that was printed.
    """
    held, changes = Input(), dict(changes)
    host, trace, samples, text = MemoryHost(carts), [], 0, []
    host.output = host.notify = text.append
    emulator = Emulator(carts[0], host, seed=seed, started=STARTED, **options)
    machine = emulator.machine
    machine.audio.audible = True

    def read_input():
        nonlocal held
        if machine.clock.frames in changes:
            held = Input(changes[machine.clock.frames])
        return held

    for until in range(every, frames + every, every):
        while machine.clock.frames < until and not emulator.ended:
            emulator.tick(read_input)
            samples = crc32(machine.sound, samples)
        ram, picture = crc32(machine.memory.read(0, 0x10000)), crc32(panels.picture(machine))
        trace.append([machine.clock.frames, ram, picture, samples, "".join(text)])
        text.clear()
    return {"trace": trace, "error": str(machine.error)}


def receive(message):
    """The runtime's way in: the arguments of `play` as JSON, a line feed, and a bundle."""
    arguments, _, packed = message.partition(b"\n")
    carts, compiler = bundle.unpack(packed)
    return json.dumps(play(carts, *json.loads(arguments), compiler=compiler)).encode()
