"""Where pictures go in the window, in framebuffer pixels. By default, at whole multiples."""

from typing import NamedTuple

SIDE = 128
USUAL_PANEL = (720, 640)  # the least that holds every page at the usual text size
NARROWEST_PANEL = 360
SHARE_UNIT = 10_000  # the panel's share of the window's width is so many parts of this

Size = tuple[int, int]


class Place(NamedTuple):
    """A picture of `width` by `height` pixels of its own, from the window's top left."""

    left: int
    top: int
    width: int
    height: int
    scale: float
    aspect: float = 1  # of a pixel: its height to its width

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        """Which of the picture's pixels is at a point of the window; it may be off the edge."""
        return int((x - self.left) // self.scale), int((y - self.top) // (self.scale * self.aspect))

    def holds(self, x: float, y: float) -> bool:
        column, row = self.pixel(x, y)
        return 0 <= column < self.width and 0 <= row < self.height


class Layout(NamedTuple):
    """Where the game and the panel are in the window."""

    game: Place
    panel: Place | None = None

    @property
    def divider(self) -> Place | None:
        """The bar to drag. It lies on the panel's left margin."""
        return self.panel and self.panel._replace(width=max(self.panel.height // 200, 4))


def centred(picture: Size, window: Size) -> Place:
    """Place a picture in the middle of a window, at the largest whole scale that fits."""
    (width, height), (across, down) = picture, window
    scale = max(min(across // width, down // height), 1)
    return Place((across - scale * width) // 2, (down - scale * height) // 2, width, height, scale)


def alone(window: Size, fills: bool = False, box: tuple[int, ...] | None = None) -> Layout:
    """The game with no panel. It may be asked to fill the window, or a box in it."""
    if not (box or fills):
        return Layout(centred((SIDE, SIDE), window))
    side = max(min(window), 1)
    x, y, width, height = box or ((window[0] - side) // 2, (window[1] - side) // 2, side, side)
    return Layout(Place(x, y, SIDE, SIDE, width / SIDE, height / width))


def with_panel(window: Size, share: int = 0) -> Layout:
    """The game, and a panel that has all the rest of the window to its right.

    `share` is where the divider was dragged to. Without one the game is as large as leaves the
    panel its usual width, but it has at least a third of the window.
    """
    across, down = window
    if share:
        left = min(across - round(across * share / SHARE_UNIT), across - NARROWEST_PANEL)
    else:
        left = min(max(across - _panel_width(down), across // 3), down) // SIDE * SIDE
    left = max(left, SIDE)
    return Layout(
        centred((SIDE, SIDE), (left, down)), Place(left, 0, max(across - left, 1), down, 1)
    )


def first_size(screen: Size, scale: int | None) -> Size:
    """No larger than the screen; without --scale, than three quarters of it."""
    fitting = min(scale, min(screen) // SIDE) if scale else min(screen) * 3 // 4 // SIDE
    side = SIDE * max(fitting, 1)
    return side, side


def widened(window: Size, screen: Size) -> Size:
    """A size with room for the panel beside the game, as far as the screen allows."""
    down = max(window[1], min(USUAL_PANEL[1], screen[1] * 19 // 20))
    across = SIDE * max(min(window) // SIDE, 1) + _panel_width(down)
    return max(window[0], min(across, screen[0])), down


def _panel_width(height: int) -> int:
    return max(USUAL_PANEL[0], height)
