"""Everything that the window shows at one moment, as pictures and their places."""

from typing import NamedTuple

import numpy as np

from console.desktop import hud
from console.desktop.app import App
from console.desktop.layout import SIDE, Place, centred
from console.desktop.play import Play
from console.hardware.video.display import Picture, coloured


class Layer(NamedTuple):
    pixels: Picture  # RGB or BGRA; never changed once it is here
    left: int
    top: int
    scale: float
    aspect: float = 1


def compose(app: App) -> list[Layer]:
    """From the back to the front."""
    window = app.shell.get_framebuffer_size()
    if play := app.playing:
        layers = _game(app, play)
    else:
        canvas = app.menus.canvas()
        layers = [Layer(canvas.rgb.copy(), 0, 0, canvas.scale)]
        layers += _notices(app, 0, window[1], window[0], max(min(window) // 256, 1))
    if app.shows_help:
        card = hud.key_card(app.settings.bindings)
        place = centred((card.shape[1], card.shape[0]), window)
        layers.append(Layer(card, place.left, place.top, place.scale))
    return layers


def is_same(one: list[Layer], other: list[Layer]) -> bool:
    return len(one) == len(other) and all(
        a[1:] == b[1:] and (a.pixels is b.pixels or np.array_equal(a.pixels, b.pixels))
        for a, b in zip(one, other, strict=True)
    )


def _game(app: App, play: Play) -> list[Layer]:
    (place, beside), panel = app.layout(), play.game.panel
    if (paused := play.pause_rows.picture()) is not None:
        picture = coloured(paused)
    else:
        picture = panel.game_picture() if panel else coloured(play.game.timeline.picture)
    layers = [Layer(picture, place.left, place.top, place.scale, place.aspect)]
    if panel and beside:
        layers.append(Layer(panel.picture(), beside.left, beside.top, beside.scale))
    return layers + _small_print(app, play, place)


def _small_print(app: App, play: Play, game: Place) -> list[Layer]:
    """At half the game's scale, so that a path fits and little of the game is hidden."""
    scale, side, layers = max(int(game.scale + 1) // 2, 1), int(SIDE * game.scale), []
    if (caption := play.game.timeline.caption) and not play.game.timeline.inspected:
        layers.append(Layer(hud.banner(caption, hud.NAVY), game.left, game.top, scale))
    if app.shows_meter:
        meter = hud.meter(play.loads, play.game.emulator.machine.clock.rate())
        layers.append(Layer(meter, game.left + side - scale * meter.shape[1], game.top, scale))
    bars = _notices(app, game.left, game.top + int(side * game.aspect), side, scale)
    if bars and play.game.emulator.ended:  # its error has the foot of the screen
        bars = [bar._replace(top=bar.top - bars[0].top + game.top) for bar in bars]
    return layers + bars


def _notices(app: App, left: int, bottom: int, width: int, scale: int) -> list[Layer]:
    layers: list[Layer] = []
    for text, is_warning, _ in reversed(app.notices.current()):
        bar = hud.banner(text, hud.PLUM if is_warning else hud.NAVY, max(-(-width // scale), 16))
        bottom -= scale * len(bar)
        layers.insert(0, Layer(bar, left, bottom, scale))
    return layers
