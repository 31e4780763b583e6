"""Everything that the window shows at one moment, as pictures and their places."""

from typing import TYPE_CHECKING, NamedTuple

from console.studio import hud
from console.studio.game import Game
from console.studio.help_card import game_sections, menu_sections, player_sections
from console.studio.layout import SIDE, Place, Size
from console.studio.studio import Studio

if TYPE_CHECKING:
    from console.hardware.video.display import Picture


class Layer(NamedTuple):
    """A picture and its place in the window."""

    pixels: "Picture | memoryview"  # RGB or BGRA; never changed once it is here
    left: int
    top: int
    scale: float
    aspect: float = 1


def compose(studio: Studio) -> list[Layer]:
    """The layers to draw, from the back to the front."""
    window = studio.window.get_framebuffer_size()
    if game := studio.visible_game:
        layers = _game(studio, game)
    else:
        canvas = studio.menus.canvas()
        layers = [Layer(canvas.rgb.copy(), 0, 0, canvas.scale)]
        layers += _notices(studio, 0, window[1], window[0], max(min(window) // 256, 1))
    if studio.help.is_open:
        layers.append(_help(studio, window))
    return layers


def _help(studio: Studio, window: Size) -> Layer:
    from console.studio.help_picture import help_pages  # its font would delay the first frame

    game = studio.visible_game
    sections = player_sections(studio.settings.bindings, studio.pad_names)
    sections += game_sections(game) if game else menu_sections(studio.menus.keys())
    pages = help_pages(tuple(sections), window)
    studio.help.page_count = len(pages)
    page = pages[min(studio.help.page, len(pages) - 1)]
    return Layer(page, (window[0] - page.shape[1]) // 2, (window[1] - len(page)) // 2, 1)


def is_same(one: list[Layer], other: list[Layer]) -> bool:
    return len(one) == len(other) and all(
        a[1:] == b[1:] and (a.pixels is b.pixels or _content(a) == _content(b))
        for a, b in zip(one, other, strict=True)
    )


def _content(layer: Layer) -> object:
    return layer.pixels.shape, layer.pixels.tobytes()


def _game(studio: Studio, game: Game) -> list[Layer]:
    layout, panel = studio.layout(), game.panel
    place, beside, bar = layout.game, layout.panel, layout.divider
    replacement = next((it for tool in game.tools if (it := tool.picture()) is not None), None)
    own = studio.cart_input.pause_rows.pixels() if replacement is None else replacement.tobytes()
    picture = (
        panel.game_picture() if panel and not own else hud.rgb(own or game.timeline.pixels, SIDE)
    )
    layers = [Layer(picture, place.left, place.top, place.scale, place.aspect)]
    if panel and beside and bar:
        layers.append(Layer(panel.picture(), beside.left, beside.top, beside.scale))
        dot = hud.rgb(bytes([hud.BLUE if studio.divider.is_lit else hud.MAUVE]), 1)
        layers.append(Layer(dot, bar.left, bar.top, bar.width, bar.height / bar.width))
    return layers + _small_print(studio, game, place, shows_caption=replacement is None)


def _small_print(studio: Studio, game: Game, place: Place, shows_caption: bool) -> list[Layer]:
    """Caption, meter and notices, at half the game's scale so that they hide little of it."""
    scale, side, layers = max(int(place.scale + 1) // 2, 1), int(SIDE * place.scale), []
    if shows_caption and (caption := game.timeline.caption) and not game.timeline.inspected:
        layers.append(Layer(hud.banner(caption, hud.NAVY), place.left, place.top, scale))
    if studio.shows_meter:
        meter = hud.meter(game.cpu_loads, game.emulator.fps)
        layers.append(Layer(meter, place.left + side - scale * hud.METER_WIDTH, place.top, scale))
    bars = _notices(studio, place.left, place.top + int(side * place.aspect), side, scale)
    height = sum(scale * len(bar.pixels) for bar in bars)
    room = studio.window.get_framebuffer_size()[1] - place.top - int(side * place.aspect)
    if not shows_caption and height <= room:  # a tool's picture may have text anywhere
        bars = [bar._replace(top=bar.top + height) for bar in bars]
    elif bars and game.emulator.ended:  # its error has the foot of the screen
        bars = [bar._replace(top=bar.top - bars[0].top + place.top) for bar in bars]
    return layers + bars


def _notices(studio: Studio, left: int, bottom: int, width: int, scale: int) -> list[Layer]:
    layers: list[Layer] = []
    for text, is_warning, _ in reversed(studio.notices.current()):
        bar = hud.banner(text, hud.PLUM if is_warning else hud.NAVY, max(-(-width // scale), 16))
        bottom -= scale * len(bar)
        layers.insert(0, Layer(bar, left, bottom, scale))
    return layers
