import random

import pytest

from console.studio.pacer import MOST_OWED, Pacer


def ticks_at(pacer, now):
    count = 0
    while pacer.take(now):
        count += 1
    return count


@pytest.mark.parametrize("hertz", [30, 50, 59.94, 60, 75, 144])
def test_sixty_ticks_a_second_on_any_monitor(hertz):
    pacer = Pacer(0)
    ticks = sum(ticks_at(pacer, n / hertz) for n in range(round(100 * hertz) + 1))
    assert ticks in (6000, 6001)
    assert pacer.dropped == 0


def test_a_timer_that_oversleeps_does_not_drift():
    pacer, now, ticks, chance = Pacer(0), 0, 0, random.Random(1)
    while now < 100:
        assert ticks_at(pacer, now) == 1
        ticks += 1
        now += pacer.wait(now) + chance.uniform(0.0001, 0.01)
    assert (ticks, pacer.late) == (6000, 0)


def test_a_short_stall_is_made_up():
    pacer = Pacer(0)
    assert ticks_at(pacer, 0.051) == 4
    assert (pacer.late, pacer.dropped) == (3, 0)


def test_a_long_stall_is_not():
    pacer = Pacer(0)
    assert ticks_at(pacer, 10.001) == MOST_OWED + 1
    assert pacer.dropped == 600 - MOST_OWED
    assert pacer.wait(10.001) == pytest.approx(1 / 60 - 0.001)


def test_loading_is_not_lateness():
    pacer = Pacer(0)
    pacer.forgive(2)
    assert (ticks_at(pacer, 2), pacer.late, pacer.dropped) == (1, 0, 0)
