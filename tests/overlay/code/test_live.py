"""The code beside its running game."""

from console.overlay.widgets import theme

GAME = """local lives=3
hero={x=40}
speed=1
function _update60()
 local step=speed*2
 hero.x+=step lives+=0
 if hero.x<0 then
  sfx(0)
 end
end
function _draw()
 cls(1)
 camera(-2,0)
 pset(10,20,8)
end"""


def test_a_dragged_number_changes_the_game_as_it_moves_and_is_one_step(coder):
    me = coder(GAME)
    on_disk, (x, y) = me.studio.path.read_bytes(), me.place_of("1)")
    me.studio.hold("lctrl")
    me.panel.mouse_press(x, y)
    for steps in (2, 11):
        me.panel.mouse_move(x + me.panel.sheet.to_pixels(6 * steps + 2), y)
        me.studio.wait_for(lambda n=steps: me.studio.eval("pget(0,0)") == 1 + n, "the new colour")
    me.panel.mouse_release()
    me.events.release("lctrl")
    assert (b"cls(12)" in me.code, me.studio.path.read_bytes()) == (True, on_disk)
    assert me.studio.eval("hero.x") > 50  # it played on
    assert not me.panel.has_focus
    me.keys("ctrl-z")
    assert not me.tool.document.edits.is_unsaved


def test_in_a_paused_game_a_dragged_number_redraws_the_same_frame(coder):
    me = coder(GAME, ticks=9)
    me.keys("f5")
    before, (x, y) = me.studio.eval("hero.x"), me.place_of("1)")
    me.studio.hold("lctrl")
    for colour in (2, 3):
        me.panel.mouse_press(x, y)
        me.panel.mouse_move(x + me.panel.sheet.to_pixels(8), y)
        me.panel.mouse_release()
        me.studio.run(2)
        assert (me.studio.game.timeline.picture[0, 0], me.studio.eval("hero.x")) == (colour, before)


def test_pointing_shows_live_values(coder):
    me = coder(GAME)
    assert "speed = 1" in me.point_at("speed*")
    assert f"{me.point_at('x+=')}".count(f"hero.x = {me.studio.eval('hero.x')}") == 1
    assert "lives = 3" in me.point_at("lives+")
    assert "step: a local" in me.point_at("step l")
    me.keys("ctrl-l")
    me.type("9\n")
    me.keys("f9")
    me.studio.run(3)
    assert (me.panel.page.name, "step = 2" in me.point_at("step l")) == ("lua", True)


def test_pointing_shows_a_colour_or_a_sprite_and_plays_a_sound(coder, cart):
    gfx = "\n__gfx__\n00000000cccccccc\n__sfx__\n000400001805018050180501805018050"
    me = coder(cart(f"function _draw() spr(1,2,3) pset(4,5,9) end function f() sfx(0) end{gfx}"))
    for text, told, colour in (("1,2", "sprite 1", 12), ("9)", "colour 9", 9)):
        assert told in me.point_at(text)
        assert (me.panel.sheet.pixels == theme.CONSOLE[colour]).sum() >= 8 * 64
    assert "colour" not in me.point_at("4,5")
    assert not any(b"".join(me.studio.sounds))
    me.panel.has_focus = False
    assert "sfx 0" in me.point_at("0) end")
    assert any(b"".join(me.studio.sounds[-3:]))


def test_the_margin_shows_shares_of_the_cpu_and_lines_that_have_not_run(coder):
    me = coder(GAME)
    me.keys("ctrl-t")
    me.studio.run(35)
    assert me.read().count("unrun") == 1
    me.keys("ctrl-r")
    me.studio.run(65)
    me.panel.has_focus = True
    me.keys("enter")
    shown = me.read()
    assert (shown.count("unrun"), "unrun 12 sfx(0)" in shown) == (1, True)
    # cls() costs about 2,050 of the 139,810 cycles in a frame.
    assert "1.5% 16 cls(1)" in shown


def test_l_on_a_pixel_ends_on_a_line_that_can_be_edited(coder):
    me = coder(GAME, ticks=9)
    me.panel.has_focus = False
    me.point_at_pixel(12, 20)
    me.type("l")
    me.studio.run(3)
    assert " ‸pset(10,20,8)" in me.shown
    me.keys("end left backspace")
    me.type("flr(11)")
    me.keys("ctrl-up ctrl-s")
    me.studio.run(2)
    me.read()
    assert me.shown.startswith("‸")  # saving does not take the cursor back to the stop
    me.keys("f5")
    me.studio.run(4)
    assert me.studio.game.timeline.picture[20, 12] == 11
    assert "pset(10,20,flr(11))" in me.studio.path.read_text()
    assert not me.panel.has_focus  # so that the buttons play


def test_while_typing_it_is_alt_l_and_shift_l_goes_on_to_the_camera(coder):
    me = coder(GAME.replace("cls(1)", "camera() cls(1)"), ticks=9)
    me.point_at_pixel(12, 20)
    me.keys("alt-l")
    me.studio.run(3)
    assert "camera(-2,0)" in me.read().split("Shift-L")[0].split("variables")[1]
    me.keys("shift-l")
    me.events.text("L")
    me.studio.run(3)
    assert " ‸camera(-2,0)" in me.shown
    assert not me.tool.document.edits.is_unsaved


def test_breakpoints_stay_on_their_lines_and_wait_on_new_ones(coder):
    me = coder(GAME)
    me.keys("ctrl-l")
    me.type("11\n")
    me.keys("f9 ctrl-up enter enter ctrl-l")
    me.type("18\n")
    me.type("speed=0\n")
    me.keys("up f9")
    assert sorted(row.row for row in me.state.breakpoints()) == [9, 14]
    me.keys("ctrl-s")
    me.studio.run(4)
    assert me.studio.game.timeline.debugger.stack()[0].place.line == 18
    assert " ‸speed=0" in me.shown


def test_an_error_puts_the_cursor_on_its_line(coder):
    me = coder("function _update()\n n=1\n n=n.x\nend")
    assert " ‸n=n.x" in me.shown
    assert "error: attempt to index" in me.read()
    me.keys("ctrl-b ctrl-r")
    me.studio.run(4)
    assert "error" not in me.read()


def test_an_error_does_not_move_the_cursor_of_someone_who_is_typing(coder):
    me = coder("n=0\nfunction _update60()\n n+=1 assert(n<20)\nend")
    me.type("--a")
    me.studio.run(30)
    me.type("b")
    assert (me.shown[:5], "error: assertion" in me.read()) == ("--ab‸", True)
