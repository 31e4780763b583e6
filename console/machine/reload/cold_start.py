"""Running a version's top level aside, to see what it would leave in a new console."""

from dataclasses import replace

from console.api.cart_data import FirstSaves
from console.cartridge.loaded_cart import LoadedCart
from console.hardware import memory_map as at
from console.hardware.clock import TICKS_A_SECOND
from console.hardware.controls import Input
from console.lua.loader import Compiled
from console.machine.machine import Machine, Phase
from console.machine.reload.outline import Outline
from console.machine.state.audio_layout import AUDIO
from console.machine.state.kinds import save
from console.machine.state.layout import SESSION

MOST_SECONDS = 30  # of console time


class ColdStart:
    """It starts as `live`'s program did, and nothing that it does reaches the computer.

    A top level that is the game's loop never ends: with `one_frame`, it runs to its first flip.
    """

    def __init__(self, live: Machine, cart: LoadedCart, outline: Outline, one_frame: bool) -> None:
        self.outline = outline
        self._asked: list[object] = []
        host = live.host.muted()
        host.output = host.notify = host.set_clipboard = self._asked.append
        compiler = live.settings.compiler._replace(compile=lambda code: Compiled(outline.chunk, 0))
        options = replace(live.settings, limits=False, compiler=compiler, first_saves=FirstSaves())
        self.machine = machine = Machine(host, cart, options, lambda *all: self._asked.append(all))
        machine.rom, machine.programs = live.rom, live.programs - 1
        machine.session.param = live.session.param
        machine.cart_data.copy_from(live.cart_data)
        if machine.programs:  # an earlier cart may have left a message there
            machine.memory.write(0, live.memory.read(0, at.SIZE))
        for _ in range(MOST_SECONDS * TICKS_A_SECOND):
            if machine.wants_input:
                machine.begin_frame(Input())
            machine.tick()
            if (
                machine.phase is Phase.ENDED
                or machine.next_program
                or (one_frame and machine.booted)
            ):
                break
        self.has_finished = machine.phase is Phase.ENDED

    def outside_effects(self) -> object:
        """All that it did apart from Lua's values and RAM: output, sound, menu items and saving."""
        machine = self.machine
        saved = machine.cart_data.opened, machine.memory.read(at.CART_DATA, at.CART_DATA_SIZE)
        sound, session = save(AUDIO, machine.audio), save(SESSION, machine.session)
        return self._asked, saved, sound, session, machine.rom, machine.clock.fps
