"""Earlier editions of the bundled game, for the states and replays that players made with them."""

from collections.abc import Iterable
from dataclasses import replace

from console.host import bundled
from console.machine.loaded_cart import LoadedCart
from console.machine.replay import Replay

# Oldest first. Replays of version 1 name no cart, and were all made with the first.
EDITIONS = (bundled.FOLDER / "editions" / "gates-1.p8",)


def notice(what: str) -> str:
    return f"this {what} is of an earlier edition of Gates, so that edition plays"


def by_fingerprint(carts: Iterable[LoadedCart], fingerprint: str) -> LoadedCart | None:
    found = (edition for cart in carts for edition in _editions(cart))
    return next((edition for edition in found if edition.fingerprint == fingerprint), None)


def for_replay(cart: LoadedCart, replay: Replay) -> LoadedCart | None:
    if replay.version == 1:
        return next(iter(_editions(cart)), None)
    if replay.cart is None or replay.cart == cart.fingerprint:
        return None
    return by_fingerprint([cart], replay.cart)


def _editions(cart: LoadedCart) -> list[LoadedCart]:
    """None unless the cart has the bundled game's code. Each stands in at the cart's own path."""
    if cart.fingerprint != LoadedCart.read(bundled.GATES, None).fingerprint:
        return []
    return [replace(LoadedCart.read(path, None), path=cart.path) for path in EDITIONS]
