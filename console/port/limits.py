"""The three sizes of a cart's code, and the console's limits on them."""

from typing import Literal, NamedTuple, TypeAlias

from console.cartridge.cart import MAX_CHARACTERS, MAX_COMPRESSED, MAX_TOKENS

Measure: TypeAlias = Literal["tokens", "chars", "compressed"]

LIMITS: dict[Measure, int] = {
    "tokens": MAX_TOKENS,
    "chars": MAX_CHARACTERS,
    "compressed": MAX_COMPRESSED,
}
UNITS: dict[Measure, str] = {
    "tokens": "tokens",
    "chars": "characters",
    "compressed": "bytes compressed",
}


class Size(NamedTuple):
    tokens: int
    chars: int
    compressed: int

    def over(self) -> dict[Measure, int]:
        """By how much it passes each limit that it does."""
        excess = {name: getattr(self, name) - limit for name, limit in LIMITS.items()}
        return {name: amount for name, amount in excess.items() if amount > 0}

    def excess(self) -> str:
        return " and ".join(f"{amount:,} {UNITS[name]}" for name, amount in self.over().items())

    def fullness(self) -> float:
        """As a share of the limit that it is nearest to, or furthest past."""
        return max(size / limit for size, limit in zip(self, LIMITS.values(), strict=True))
