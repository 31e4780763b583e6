"""Where pictures go in the window, in framebuffer pixels. By default, at whole multiples."""

from typing import NamedTuple

SIDE = 128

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


def centred(picture: Size, window: Size) -> Place:
    """As large as fits."""
    (width, height), (across, down) = picture, window
    scale = max(min(across // width, down // height), 1)
    return Place((across - scale * width) // 2, (down - scale * height) // 2, width, height, scale)


def arrange(
    window: Size, panel: Size | None, fills: bool = False, box: tuple[int, ...] | None = None
) -> Layout:
    """The game, and a panel to its right. With none, it may fill the window or a box in it."""
    if panel is None and (box or fills):
        side = max(min(window), 1)
        x, y, width, height = box or ((window[0] - side) // 2, (window[1] - side) // 2, side, side)
        return Layout(Place(x, y, SIDE, SIDE, width / SIDE, height / width))
    if panel is None:
        return Layout(centred((SIDE, SIDE), window))
    (across, down), (width, height) = window, panel
    scale = _panel_scale(window, panel)
    zoom = max(min(across - scale * width, down) // SIDE, 1)
    left = max((across - zoom * SIDE - scale * width) // 2, 0)
    return Layout(
        Place(left, (down - zoom * SIDE) // 2, SIDE, SIDE, zoom),
        Place(left + zoom * SIDE, max((down - scale * height) // 2, 0), width, height, scale),
    )


def first_size(screen: Size, scale: int | None) -> Size:
    """No larger than the screen; without --scale, than three quarters of it."""
    fitting = min(scale, min(screen) // SIDE) if scale else min(screen) * 3 // 4 // SIDE
    side = SIDE * max(fitting, 1)
    return side, side


def widened(window: Size, panel: Size, screen: Size) -> Size:
    """A size with room for the panel. The game shrinks only if the screen is too narrow."""
    (width, height), side = panel, SIDE * max(min(window) // SIDE, 1)
    tallest = min(side + height - 1, screen[1] * 19 // 20)
    scale = _panel_scale((screen[0], tallest), panel)
    side = min(side, SIDE * max((screen[0] - scale * width) // SIDE, 1))
    return side + scale * width, max(side, scale * height)


def _panel_scale(window: Size, panel: Size) -> int:
    """As large as leaves room for a game of half the panel's height."""
    (across, down), (width, height) = window, panel
    return max(min(down // height, across // (width + height // 2)), 1)
