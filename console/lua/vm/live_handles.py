"""Listing the objects of one kind that are in use, for code that inspects a heap."""

from console.lua.vm.heap import LIVE, Pool


def live_handles(pool: Pool) -> list[int]:
    return [handle for handle, state in enumerate(pool.states) if state == LIVE]
