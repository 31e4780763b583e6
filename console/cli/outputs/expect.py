"""--expect: the last frame against a screenshot, and a picture of where they differ."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from console.cartridge.cart import FormatError
from console.cartridge.pictures import decode_png
from console.errors import CartError, FileError
from console.hardware.palette import COLOURS
from console.hardware.video.display import Picture, coloured
from console.hardware.video.words import SIDE
from console.host.files import read_file
from console.host.guard import Guard
from console.host.pictures import MAX_FILE_SIZE
from console.machine.panels import DARK_GREY, WHITE, write
from console.machine.pictures import png_file
from console.port.findings import plural

_LARGEST_SCALE = 32  # as that of --scale
_SCALE, _MARGIN, _CAPTION = 3, 4, 10  # of the picture of a difference
_RED = COLOURS[8]


class Expectation:
    """The screenshot is read at once, so that a wrong name does not cost a long run."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            shot = decode_png(read_file(path, MAX_FILE_SIZE), SIDE * _LARGEST_SCALE)
        except FormatError as error:
            raise FileError(f"{path}: {error}") from None
        if shot.width != shot.height or shot.width % SIDE:
            size = f"{shot.width}x{shot.height}"
            raise FileError(f"{path}: is {size} pixels; a frame is 128x128, or a multiple of it")
        scale = shot.width // SIDE
        self._blocks = np.asarray(shot)[..., :3].reshape(SIDE, scale, SIDE, scale, 3)

    def check(self, picture: Picture, guard: Guard) -> None:
        """Raises `CartError` if any pixel differs."""
        actual = coloured(picture)
        wrong = (self._blocks != actual[:, None, :, None]).any(axis=(1, 3, 4))
        if not wrong.any():
            return
        rows, columns = np.nonzero(wrong)
        box = f"({columns.min()},{rows.min()}) to ({columns.max()},{rows.max()})"
        shown = self._path.with_suffix(".diff.png")
        try:
            guard.write(shown, png_file(_sheet(self._blocks[:, 0, :, 0], actual, wrong), _SCALE))
            where = f"see {shown}"
        except FileError as error:
            where = str(error)
        message = f"the last frame differs in {plural(len(rows), 'pixel')}, from {box}; {where}"
        raise CartError(message, str(self._path))


def _sheet(expected: Picture, actual: Picture, wrong: NDArray[np.bool_]) -> Picture:
    """Side by side, as RGB. The third is the frame in dim grey, with the differences in red."""
    marked = (actual.mean(axis=2, keepdims=True) / 3).astype(np.uint8).repeat(3, axis=2)
    marked[wrong] = _RED
    panels = {b"expected": expected, b"this run": actual, b"differences": marked}
    step = SIDE + _MARGIN
    paper = np.full((_CAPTION + step, _MARGIN + step * len(panels)), DARK_GREY, np.uint8)
    for index, caption in enumerate(panels):
        write(paper, caption, _MARGIN + step * index, 3, WHITE)
    sheet = coloured(paper).copy()
    for index, panel in enumerate(panels.values()):
        sheet[_CAPTION : _CAPTION + SIDE, _MARGIN + step * index :][:, :SIDE] = panel
    return sheet
