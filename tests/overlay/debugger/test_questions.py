"""Asking in the overlay: last write, draw calls, watches, the scanner and grids."""

import pytest

from console.overlay.widgets.sheet import HEIGHT, WIDTH
from console.overlay.widgets.typeface import LINE

# A cart's first line of code is line 4 of its file.
GAME = """-- @region heat 0x4300 32x32
hero={hp=9} n=0
function _update60()
 n+=1
 if (n==5) local other=hero other.hp=2
 if (n==7) mset(5,32,3)
 poke(0x4300+34,n) poke(0x5000,hero.hp)
end
function _draw()
 cls(1)
 camera(8,0) spr(0,8,0,4,4) camera()
 rectfill(2,2,5,5,8)
 rectfill(4,4,9,9,8)
end"""


def answer(player):
    player.press("l")
    player.run()
    return player.read()


def test_l_on_a_pixel_and_again(play):
    player = play(GAME, "memory", ticks=20)
    player.overlay.has_focus, player.overlay.game_pointer = False, (4, 4)
    assert "line 15" in (shown := answer(player))
    assert "this changed pixel 4,4: 1 -> 8" in shown
    assert player.timeline.picture[4, 4] == 8 != player.timeline.picture[8, 8]
    assert "line 13" in answer(player)


def test_l_on_a_sprite(play):
    player = play(GAME, "sprites", ticks=20)
    player.point(player.page.sprites, 24 + 3, 8 * 24 + 3)
    assert "line 9" in answer(player)


def test_l_on_a_field(play):
    player = play(GAME, "lua", ticks=20)
    player.click(player.page.variables.box, 30, LINE + 3)
    player.point(player.page.variables.box, 30, 2 * LINE + 3)
    assert "this changed hero.hp: 9 -> 2" in (shown := answer(player))
    assert "locals other {hp=2}" in shown
    assert "this changed hero.hp: nil -> 9" in answer(player)
    assert "nothing changed hero.hp before this" in answer(player)


def point_at_code(player, text):
    code = player.page.code
    player.read()
    player.point(code.pane.box_of(code.state, code.state.cursor.text.code.index(text)), 2, 2)


def test_l_on_a_name_in_the_code(play):
    player = play(GAME, "lua", ticks=20)
    point_at_code(player, b"other.hp")
    assert "other is a local" in answer(player)
    point_at_code(player, b"hp)")
    assert "this changed hero.hp: 9 -> 2" in answer(player)


@pytest.mark.parametrize("update", ["_update", "_update60"])
def test_l_goes_back_through_every_frame_wherever_checkpoints_fall(play, update):
    """A checkpoint that was left on the way to one answer once held a half-run tick."""
    player = play(f"n=0 function {update}()\nn+=1\nn+=1\nend", "lua", ticks=50)
    point_at_code(player, b"n+=")
    last = player.timeline.evaluate(None, "n")
    for n in range(int(last), int(last) - 45, -1):
        assert f"this changed n: {n - 1} -> {n}" in answer(player)
        assert player.timeline.evaluate(None, "n") == str(n)


def test_the_draws_page_lists_a_frame_and_marks_a_calls_pixels(play):
    player = play(GAME, "draws", ticks=20)
    player.timeline.paused = True
    before, shown = player.fingerprint(), player.read()
    assert "6 calls" in shown
    assert "rectfill (2,2,5,5,8) test.p8:15" in shown
    picture = player.overlay.game_picture().tolist()
    assert picture[4][4] == picture[9][9] == [255, 0, 77] != picture[2][2]
    player.press("up")
    picture = player.overlay.game_picture().tolist()
    assert picture[2][2] == [255, 0, 77] != picture[9][9]
    assert player.fingerprint() == before
    player.press("enter")
    player.run()
    assert "line 15" in player.read()


def test_a_watch_shows_plots_and_stops(play):
    player = play(GAME, "watch", ticks=1)
    player.enter("an")
    player.enter("ahero.hp")
    player.overlay.text("s")
    player.run(20)
    assert "this changed hero.hp: 9 -> 2" in player.read()
    assert "n 5 [ ] stop on change [ ] frozen 2 to 4" in player.open("watch").read()


def test_the_scanner_narrows_and_freezes(play):
    player = play(GAME, "watch", ticks=3)
    player.enter("=9")
    player.run(5)
    player.overlay.text("<")
    assert "2 left" in player.read()
    assert "hero.hp 2 0x5000 2" in player.read()
    player.overlay.text("n")
    player.run(1)
    player.overlay.text(">z")
    player.run(5)
    assert player.console.eval("n") == 8
    player.rewind(1)
    assert player.console.eval("n") == 8


@pytest.mark.parametrize(("x", "is_tinted"), [(9, True), (17, False)])
def test_a_grid_follows_the_camera_that_the_world_was_drawn_with(play, x, is_tinted):
    player = play(GAME.replace(" rectfill", "--"), "memory")
    player.overlay.text("o")
    player.run(2)
    assert (player.overlay.game_picture()[9, x].tolist() != [29, 43, 83]) == is_tinted


def test_the_time_bar_is_dragged(play):
    player = play(GAME, "lua", ticks=300)
    player.overlay.mouse_press(WIDTH - 12, HEIGHT - 12)
    player.overlay.mouse_move(WIDTH - 360 + 87, 0)
    player.overlay.mouse_release()
    player.run()
    assert (player.console.eval("n"), player.timeline.caption) == (149, "paused -2.5s")


def test_a_breakpoint_takes_a_condition_a_count_and_a_message(play):
    player = play(GAME, "lua")
    player.enter("g8")
    player.enter("cn%2==0")
    player.enter("h2")
    player.run(9)
    assert player.console.eval("n") == 4
    player.enter("mn is {n}")
    player.timeline.paused = False
    player.run(5)
    assert "n is 6 n is 8" in player.read()


def test_the_scanner_leaves_out_the_constants_of_the_api(play):
    player = play("lives=3 function _draw() end", "watch")
    player.overlay.text("n")
    assert f"{0x10000 - 0x2000 + 1:,} left" in player.read()


def test_an_edit_in_the_past_ends_the_future_at_once(play):
    player = play(GAME, "lua", ticks=60)
    player.rewind(15)
    assert player.timeline.caption == "paused -0.5s"
    player.enter("pn=0")
    player.run()
    assert player.timeline.caption == "paused"


def test_l_asks_about_the_watch_that_the_mouse_is_on(play):
    player = play(GAME, "watch", ticks=9)
    player.enter("ahero.hp")
    player.enter("an")
    player.point(player.page.watches.box, 9, 9)
    player.press("l")
    player.run(9)
    assert "this changed hero.hp: 9 -> 2" in player.read()
