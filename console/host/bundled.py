"""The carts that come with GATE-8."""

from pathlib import Path

FOLDER = Path(__file__).parents[1] / "carts"
if not FOLDER.exists():  # running from a checkout
    FOLDER = Path(__file__).parents[2] / "cart"

GATES = FOLDER / "gates.p8"


def games() -> list[Path]:
    return sorted(FOLDER.glob("*.p8"))


def named(text: str) -> Path:
    """A bundled game goes by its bare name, unless a file has that name."""
    found = [game for game in games() if game.stem == text]
    return found[0] if found and not Path(text).is_file() else Path(text)


def is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(FOLDER.resolve())
