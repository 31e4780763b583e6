"""Shift is a button of player 2, and also a part of the debugger's keys."""

import pytest

CODE = "n=0\nfunction count()\n n+=1\nend\nfunction _update60()\n count()\n n+=0\nend"


def gone_back(studio):
    rig = studio(CODE, ticks=60)
    rig.tap("f12", "f5")
    rig.hold("f4")
    rig.run(20)
    rig.events.release("f4")
    for _ in range(2):
        rig.tap("f11")
        rig.run(2)
    return rig


@pytest.mark.parametrize("chord", ["shift-f11", "ctrl-shift-f11", "shift-f6"])
def test_a_key_with_shift_leaves_the_future(studio, chord):
    rig = gone_back(studio)
    rig.hold("lshift")
    rig.tap(chord)
    rig.run(3)
    rig.events.release("lshift")
    rig.tap("f5")
    rig.run(5)
    assert rig.game.timeline.caption.startswith("replay")


def test_shift_alone_replaces_it(studio):
    rig = gone_back(studio)
    rig.tap("lshift", "f5")
    rig.run(5)
    assert rig.game.timeline.caption == ""
