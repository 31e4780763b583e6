"""The base class of menus. A menu is a picture with spots to choose, and one has the focus."""

from collections.abc import Hashable

from console.overlay.widgets.sheet import Box
from console.studio.layout import Size
from console.studio.menus.canvas import BLACK, BUTTON, GREY, YELLOW, Canvas, Spot
from console.studio.menus.context import DIRECTIONS, MenuOwner, Navigation

HEAD, FOOT, MARGIN = 34, 22, 8
_KEYS = {"choose": "enter", "back": "esc", "mark": "ctrl-f", "next": "tab"}
_BUTTON_KEYS = _KEYS | {"choose": "z", "back": "x"}
_CONTROLS = {"choose": "a", "back": "b", "mark": "y", "next": "shoulders", "menu": "start"}


class Menu:
    """One page of the window's own. A subclass draws it, and so says what can be chosen."""

    focus: Hashable = None

    def __init__(self, studio: MenuOwner, menus: Navigation) -> None:
        self.studio = studio
        self.menus = menus

    @property
    def is_typing(self) -> bool:
        """Whether Z and X are letters at the moment, and not the console's two buttons."""
        return False

    def draw(self, canvas: Canvas, body: Box) -> None:
        raise NotImplementedError

    def hints(self) -> dict[str, str]:
        """What to say at the foot about each command, by its name."""
        return {"choose": "choose", "back": "back"}

    def enter(self) -> None:
        """Called when the menu is opened."""

    def update(self) -> bool:
        """Called in each tick. Returns whether the menu needs drawing again."""
        return False

    def catch(self, device: str, control: str) -> bool:
        """Take a key or a pad's control before it becomes a command. Returns whether it did."""
        return False

    def type(self, text: str) -> None:
        """Take typed text, which is in lower case."""

    def scroll(self, rows: int) -> None:
        """Follow the wheel. Positive rows are downward."""

    def render(self, window: Size) -> Canvas:
        canvas = Canvas(window, self.focus)
        canvas.fill(Box(0, 0, canvas.width, HEAD), BLACK)
        self.draw(canvas, Box(0, HEAD, canvas.width, canvas.height - HEAD - FOOT))
        self._draw_hints(canvas)
        return canvas

    def draw_title(self, canvas: Canvas, title: str) -> None:
        back = Box(canvas.width - 48 - MARGIN, 6, 48, BUTTON)
        canvas.text(MARGIN, 12, title, room=back.x - 2 * MARGIN)
        canvas.button(Spot("back", back, self.menus.back), "back")

    def obey(self, command: str, canvas: Canvas) -> None:
        spot = canvas.spots.get(self.focus)
        if command in ("back", "erase", "menu"):
            self.menus.back()
        elif spot is None:
            self.focus = next(iter(canvas.spots))
        elif command == "choose":
            spot.choose()
        elif spot.turn and command in ("left", "right"):
            spot.turn(DIRECTIONS[command][0])
        elif command in DIRECTIONS:
            self.focus = _nearest(spot, list(canvas.spots.values()), *DIRECTIONS[command]).name

    def _draw_hints(self, canvas: Canvas) -> None:
        top, x = canvas.height - FOOT, MARGIN
        names = _CONTROLS if self.menus.uses_pad else _KEYS if self.is_typing else _BUTTON_KEYS
        canvas.fill(Box(0, top, canvas.width, FOOT), BLACK)
        for command, meaning in self.hints().items():
            if command in names:
                x = canvas.text(x, top + 6, names[command], YELLOW) + 6
                x = canvas.text(x, top + 6, meaning, GREY) + 14


def _nearest(start: Spot, spots: list[Spot], dx: int, dy: int) -> Spot:
    """Left and right keep to a row; up and down go to the next, however far aside that is."""

    def distance(spot: Spot) -> tuple[int, int]:
        a, b = start.box, spot.box
        return abs(b.y - a.y) * abs(dy), abs(b.x + b.right - a.x - a.right)

    def is_that_way(spot: Spot) -> bool:
        a, b = start.box, spot.box
        return (b.y - a.y) * dy > 0 if dy else b.y == a.y and (b.x - a.x) * dx > 0

    return min(filter(is_that_way, spots), key=distance, default=start)
