"""The carts that come with GATE-8."""

from pathlib import Path

FOLDER = Path(__file__).parents[1] / "carts"
if not FOLDER.exists():  # running from a checkout
    FOLDER = Path(__file__).parents[2] / "cart"

GATES = FOLDER / "gates.p8"


def is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(FOLDER.resolve())
