"""Everything that the window shows at one moment, as pictures and their places."""

from typing import NamedTuple

import numpy as np

from console.desktop import hud
from console.desktop.app import App
from console.desktop.layout import SIDE, Place, centred
from console.hardware.video.display import Picture, coloured


class Layer(NamedTuple):
    pixels: Picture  # RGB
    left: int
    top: int
    scale: int


def compose(app: App) -> list[Layer]:
    """From the back to the front."""
    (game, beside), panel = app.layout(), app.game.panel
    if panel is None or beside is None:
        layers = [Layer(coloured(app.game.timeline.picture), game.left, game.top, game.scale)]
    else:
        rendered = Layer(panel.render(), beside.left, beside.top, beside.scale)
        layers = [Layer(panel.game_picture(), game.left, game.top, game.scale), rendered]
    layers += _small_print(app, game)
    if app.shows_help:
        card = hud.key_card()
        place = centred((card.shape[1], card.shape[0]), app.shell.get_framebuffer_size())
        layers.append(Layer(card, place.left, place.top, place.scale))
    return layers


def is_same(one: list[Layer], other: list[Layer]) -> bool:
    return len(one) == len(other) and all(
        a[1:] == b[1:] and np.array_equal(a.pixels, b.pixels)
        for a, b in zip(one, other, strict=True)
    )


def _small_print(app: App, game: Place) -> list[Layer]:
    """At half the game's scale, so that a path fits and little of the game is hidden."""
    scale, side, layers = (game.scale + 1) // 2, SIDE * game.scale, []
    if caption := app.game.timeline.caption:
        layers.append(Layer(hud.banner(caption, hud.NAVY), game.left, game.top, scale))
    if app.shows_meter:
        meter = hud.meter(app.loads, app.game.emulator.machine.clock.rate())
        layers.append(Layer(meter, game.left + side - scale * meter.shape[1], game.top, scale))
    bars = [
        hud.banner(text, hud.PLUM if is_warning else hud.NAVY, -(-side // scale))
        for text, is_warning, _ in app.notices.current()
    ]
    top = game.top
    if not app.game.emulator.ended:  # or its error has the foot of the screen
        top += side - scale * sum(map(len, bars))
    for bar in bars:
        layers.append(Layer(bar, game.left, top, scale))
        top += scale * len(bar)
    return layers
