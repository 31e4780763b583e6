"""After L on a pixel, the writes of the palette or the camera that bear on it are offered."""

import pytest

from console.debug.watching.targets import Pixel

GAME = """function _draw()
 pal() camera() cls()
 pset(1,1,9)
 pal(8,11)
 camera(-10,0)
 pset(2,2,8)
 pal(11,140,1)
end"""
FIRST = 3  # the lines before the code, in its file


def asked(play, pixel):
    player = play(GAME, "lua", ticks=8)
    player.timeline.find_last_write(pixel)
    player.run(3)
    return player


def line(player):
    return player.debugger.stack()[0].place.line - FIRST


def test_a_plain_pixel_has_no_other_cause(play):
    player = asked(play, Pixel(1, 1))
    assert (line(player), player.timeline.causes) == (3, [])


@pytest.mark.parametrize(("number", "written_at"), [(0, 4), (1, 7), (2, 5)])
def test_each_cause_leads_to_its_write(play, number, written_at):
    player = asked(play, Pixel(12, 2))
    causes = player.timeline.causes
    assert line(player) == 6
    assert [each.words for each in causes] == ["pal(8,11)", "pal(11,140,1)", "camera(-10,0)"]
    player.timeline.find_cause(causes[number])
    player.run(3)
    assert line(player) == written_at


def test_a_background_that_never_changes_leads_to_the_call_that_has_just_drawn_it(play):
    player = play("function _draw()\n n=0\n cls(1)\nend", "lua", ticks=200)
    player.timeline.find_last_write(Pixel(5, 5))
    player.run(3)
    assert (line(player), player.debugger.stop.reason) == (3, "where this drew pixel 5,5")
    assert player.timeline.history.end - player.timeline.position < 10
    assert player.timeline.picture[5, 5] == 1
