"""A grid being worked on: its selection, and what is done to that."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from console.workshop import painting
from console.workshop.edits import Edits
from console.workshop.grids import Grid, Rect, shared_damage, shared_is_blank
from console.workshop.nibbles import Cells
from console.workshop.painting import Point


class SharedHalfError(Exception):
    """An edit was held back, since it would change `damage` too. `go_on` makes it."""

    def __init__(self, damage: str, go_on: Callable[[], None]) -> None:
        super().__init__(damage)
        self.damage, self.go_on = damage, go_on


class SharedHalf:
    """Whether the author uses those bytes as sprites or as map is known from the edits.

    `declared` gives the use that the cart names, if it names one.
    """

    def __init__(self, declared: Callable[[], Grid | None]) -> None:
        self._declared = declared
        self._user: Grid | None = None

    def guard(self, grid: Grid, old: bytes, new: bytes, change: Callable[[bytes], None]) -> None:
        def go_on() -> None:
            self._user = grid
            change(new)

        damage, declared = shared_damage(grid, old, new), self._declared()
        if damage is None or grid is declared:
            change(new)
        elif grid is self._user or (declared is None and shared_is_blank(old)):
            go_on()
        else:
            raise SharedHalfError(damage, go_on)


class _Lifted(NamedTuple):
    under: Cells
    block: Cells
    place: Rect
    rom: bytes


class GridEditor:
    """Edits the sprite sheet or the map, with a selection.

    A block that has been moved or pasted floats, and harms nothing under it, until another edit.
    Blocks and stamps land only within `reach`, so that a sprite's unseen neighbours are safe.
    """

    def __init__(
        self,
        grid: Grid,
        edits: Edits,
        shared: SharedHalf,
        change: Callable[[bytes], None],
        reach: Callable[[], Rect],
    ) -> None:
        self.grid = grid
        self._reach = reach
        self.selection: Rect | None = None
        self._edits, self._shared, self._change = edits, shared, change
        self._lifted: _Lifted | None = None

    @property
    def cells(self) -> Cells:
        return self.grid.read(self._edits.rom)

    def put(self, cells: Cells) -> None:
        """Raises `SharedHalfError`, as every edit here does."""
        self._put_rom(self.grid.written(self._edits.rom, cells))

    def _put_rom(self, rom: bytes) -> None:
        self._shared.guard(self.grid, self._edits.rom, rom, self._change)

    def select(self, area: Rect | None) -> None:
        inside = area and area.within(self.grid.whole)
        self.selection = inside if inside and inside.width and inside.height else None
        self._lifted = None

    def stamped(self, under: Cells, block: Cells, corner: Point, clear: bool = False) -> Cells:
        cells, reach = under.copy(), self._reach().slices
        cells[reach] = painting.stamped(under, block, corner, clear)[reach]
        return cells

    def place_for(self, block: Cells, corner: Point) -> Rect:
        """A block as wide or as high as the grid fits only at its edge."""
        (height, width), whole = block.shape, self.grid.whole
        x, y = corner[0] if width < whole.width else 0, corner[1] if height < whole.height else 0
        return Rect(x, y, width, height)

    def paste(self, block: Cells, corner: Point) -> None:
        self._float(self.cells, block, corner)

    def move(self, across: int, down: int) -> None:
        """Of the selection, which stops before it has wholly left the reach."""
        (under, block, place, _), reach = self._lift(), self._reach()
        x = min(max(place.x + across, reach.x + 1 - place.width), reach.x + reach.width - 1)
        y = min(max(place.y + down, reach.y + 1 - place.height), reach.y + reach.height - 1)
        self._float(under, block, (x, y))

    def transform(self, how: Callable[[Cells], Cells], otherwise: Rect) -> None:
        """Of the selection, or else of an area whose shape stays the same."""
        if self.selection:
            under, block, place, _ = self._lift()
            self._float(under, how(block), place[:2])
        else:
            cells = self.cells
            self.put(painting.stamped(cells, how(cells[otherwise.slices]), otherwise[:2]))

    def _lift(self) -> _Lifted:
        assert self.selection is not None
        if self._lifted is not None and self._lifted.rom == self._edits.rom:
            return self._lifted
        cells, place = self.cells, self.selection
        return _Lifted(painting.cleared(cells, place), cells[place.slices], place, self._edits.rom)

    def _float(self, under: Cells, block: Cells, corner: Point) -> None:
        place = Rect(*corner, block.shape[1], block.shape[0])
        rom = self.grid.written(self._edits.rom, self.stamped(under, block, corner))
        self.select(place.within(self._reach()))
        self._lifted = _Lifted(under, block, place, rom)
        self._put_rom(rom)


def turned(block: Cells) -> Cells:
    """Clockwise."""
    return np.rot90(block, -1)
