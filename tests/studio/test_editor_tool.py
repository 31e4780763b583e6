"""The editors beside a running game. A click on (8, 0) sets the low half of address 4."""

import pytest
from support import wait_for

from console.host import bundled
from console.host.carts import read_cart
from console.overlay.widgets.sheet import WIDTH
from console.studio.actions import Action

LOOP = "function _draw() end"


def rewrite(me, old, new):
    """As a text editor would; it returns once the game has the new code."""
    cart = me.game.emulator.machine.cart
    me.path.write_text(me.path.read_text().replace(old, new))
    wait_for(lambda: me.run() and me.game.emulator.machine.cart is not cart, "the reload")


def test_an_edit_reaches_ram_and_what_the_game_pokes_stays_out_of_the_file(author):
    me = author(f"poke(5,0x33) mset(0,0,9) {LOOP}")
    me.paint((8, 0))
    me.run()
    assert (me.ram[4:6], me.ram[0x2000]) == (b"\x07\x33", 9)
    me.keys("ctrl-s")
    rom = read_cart(me.path).rom
    assert (rom[4:6], rom[0x2000]) == (b"\x07\0", 0)


def test_unsaved_edits_outlast_a_reload_and_init_sees_them_at_a_restart(author):
    me = author("printh(sget(8,0)) function _draw() if (peek(0x4300)>0) poke(0x4300,0) run()\nend")
    me.paint((8, 0))
    rewrite(me, "printh", "a=1 printh")
    assert me.ram[4] == 7
    me.game.restart()
    me.run(3)
    me.game.emulator.machine.memory.set_byte(0x4300, 1)
    me.run(8)
    assert me.printed == ["0\n", "7\n", "7\n"]
    assert me.edits.is_unsaved


def test_a_tile_that_the_game_has_taken_does_not_come_back_at_a_save(author):
    me = author("function _draw() if (mget(0,0)>0) mset(0,0,0) printh'taken'\nend", "map")
    me.paint((0, 0))
    me.run(4)
    me.keys("ctrl-s")
    rewrite(me, "function", "a=1 function")
    me.run(4)
    assert me.printed == ["taken\n"]


def test_play_from_a_rewind_or_an_older_state_has_the_edits(author):
    me = author()
    state = me.game.emulator.save_state()
    me.run(10)
    me.paint((8, 0))
    me.run(2)
    me.game.timeline.rewinding = True
    me.run(4)
    me.game.timeline.rewinding = False
    me.run()
    assert me.ram[4] == 0
    me.run(4, buttons=1)
    assert me.ram[4] == 7
    me.game.emulator.load_state(state)
    me.run(2)
    assert me.ram[4] == 7


def test_data_saved_elsewhere_appears_but_not_over_an_edit(author):
    me = author(f"{LOOP}\n__gfx__\n0000000011")
    me.paint((8, 0))
    rewrite(me, "0011", "0023")
    me.run()
    assert me.rom[4] == me.ram[4] == 0x37
    me.keys("ctrl-s")
    assert "test-theirs.p8" in me.question


@pytest.mark.parametrize(
    ("answer", "closes", "saved"), [("Save", 1, 7), ("Discard", 1, 0), ("Cancel", 0, 0)]
)
def test_closing_asks(author, answer, closes, saved):
    me, tries = author(), []
    assert me.game.may_close(pytest.fail)
    me.paint((8, 0))
    assert not me.game.may_close(lambda: tries.append(me.game.may_close(pytest.fail)))
    me.click(answer)
    assert (tries, read_cart(me.path).rom[4]) == ([True] * closes, saved)
    me.game.close()
    assert bool(author(me.path).question) == (answer == "Cancel")


def test_a_failed_save_does_not_close(author):
    me = author()
    me.paint((8, 0))
    me.path.write_text("")
    me.game.may_close(pytest.fail)
    me.click("Save")
    assert "is empty. Your edits are still here" in me.question


def test_a_cart_that_shuts_down_asks_too(author):
    me = author("function _draw() if (sget(8,0)>0) extcmd'shutdown'\nend")
    me.paint((8, 0))
    me.run(4)
    assert "not saved" in me.question
    assert not me.game.is_over


def test_edits_are_offered_until_they_are_taken_or_discarded(author):
    first = author()
    first.paint((8, 0))
    first.game.poll()
    assert not author(first.path).question  # its window is still open
    first.game.close()
    author(first.path).click("Ask next time")
    second = author(first.path)
    second.click("Take them back")
    assert second.rom[4] == 7
    second.game.close()
    author(first.path).click("Discard")
    assert not author(first.path).question


def test_after_a_checkout_closing_brings_no_saved_art_along(author):
    me = author()
    other_branch = me.path.read_bytes()
    me.paint((8, 0))
    me.keys("ctrl-s")
    me.path.write_bytes(other_branch)
    wait_for(lambda: me.run() and me.question, "the dialog")
    me.keys("enter ctrl-s")
    assert me.game.may_close(pytest.fail)
    assert (me.path.read_bytes(), me.ram[4]) == (other_branch, 0)


def test_after_a_checkout_unsaved_art_is_kept_for_later_by_default(author):
    me, tries = author(f"{LOOP}\n__gfx__\n0000000011"), []
    this_branch = me.path.read_text()
    me.paint((8, 0))
    me.path.write_text(other_branch := this_branch.replace("0011", "0022"))
    assert not me.game.may_close(lambda: tries.append(me.game.may_close(pytest.fail)))
    me.keys("enter")
    me.game.close()
    assert (tries, me.path.read_text()) == ([True], other_branch)
    me.path.write_text(this_branch)
    again = author(me.path)
    again.keys("enter")
    assert again.rom[4] == 0x17


def test_saved_art_that_a_text_editor_wrote_over_is_brought_back(author):
    me = author()
    buffer = me.path.read_text()
    me.paint((8, 0))
    me.keys("ctrl-s")
    me.path.write_text(buffer + "a=1\n")
    wait_for(lambda: me.run() and me.question, "the dialog")
    me.click("Bring my work back")
    me.keys("ctrl-s")
    assert (read_cart(me.path).rom[4], read_cart(me.path).code[-3:]) == (7, b"a=1")


def test_ctrl_s_saves_under_a_dialog(author):
    me = author()
    me.paint((8, 0))
    me.game.may_close(lambda: None)
    me.keys("ctrl-s")
    assert (read_cart(me.path).rom[4], me.question) == (7, None)


def test_a_deleted_cart_is_written_again_only_when_asked(author):
    me = author()
    me.paint((8, 0))
    me.path.unlink()
    me.keys("ctrl-s enter")
    assert not me.path.exists()
    me.keys("ctrl-s right enter")
    assert read_cart(me.path).rom[4] == 7


def test_a_renamed_cart_plays_on_and_takes_new_code(author):
    me = author("n=0 function _update() n+=1 end")
    me.run(20)
    me.path = me.path.rename(me.path.with_name("new.p8"))
    me.edits.replace("", 0, 0, b"function _draw() printh(n>5) end ")
    me.keys("ctrl-s")
    me.run(4)
    assert (me.printed[-1], me.game.title) == ("true\n", "new.p8 - GATE-8")


def test_typed_code_waits_until_it_is_saved_or_run(author):
    me = author("function _draw() if (not told) told=1 printh'old'\nend")
    me.edits.replace("", 0, 0, b"printh'new' ")
    me.paint((8, 0))
    me.game.emulator.load_state(me.game.emulator.save_state())
    me.run(4)
    assert me.printed == ["old\n"]
    me.tool.perform(Action.RESTART)
    me.run(4)
    assert me.printed == ["old\n", "new\n", "old\n"]
    assert b"new" not in me.path.read_bytes()


def test_the_label_is_an_edit(author):
    me = author("function _draw() cls(9) end")
    me.run(4)
    me.tool.perform(Action.SAVE_LABEL)
    assert read_cart(me.path).label is None
    me.keys("ctrl-s")
    assert set(read_cart(me.path).label) == {9}


def test_so_is_a_label_that_the_cart_takes(author):
    me = author("cls(3) extcmd'label'")
    assert (set(me.edits.label), read_cart(me.path).label) == ({3}, None)


def test_a_cart_opens_without_its_include_and_runs_once_that_is_there(author):
    me = author("#include later.lua")
    assert "cannot include" in me.game.notices.current()[0].text
    me.path.with_name("later.lua").write_text("printh'here'")
    wait_for(lambda: me.run() and "here\n" in me.printed, "the include")


def test_a_bundled_cart_is_saved_as_a_copy_which_then_plays(author, cart, tmp_path, monkeypatch):
    lent = cart(LOOP, "carts/lent.p8")
    monkeypatch.setattr(bundled, "FOLDER", lent.parent)
    monkeypatch.chdir(tmp_path)
    me = author(lent)
    me.paint((8, 0))
    me.keys("ctrl-s")
    me.run(2)
    assert me.game.emulator.cart.path.samefile(tmp_path / "lent-copy.p8")
    assert (me.ram[4], read_cart(lent).rom[4]) == (7, 0)


def test_the_limits_are_in_view_on_every_page(author):
    me = author("a=1")
    for page in me.editors.pages:
        me.editors.open(page)
        me.editors.render()
        assert {"3/8192", "compressed"} <= set(me.editors.sheet.written)


@pytest.mark.slow
def test_in_the_window_a_kill_loses_nothing(program, display, cart, tmp_path):
    path = cart("function _draw() cls(1) if (sget(8,0)>0 and not told) told=1 printh'seen'\nend")

    def edit():
        return program(path, "--scale", 2, display=display, command="edit").find()

    first = edit()
    wait_for(lambda: first.geometry()[2] > WIDTH, "the editors")
    first.do(f"key alt+Right mousemove --window {first.id} {256 + 30} 80 click 1 click 1")
    first.wait_for_line("seen")
    wait_for(lambda: list(tmp_path.glob("home/unsaved/*.edits")), "the journal")
    first.process.kill()
    first.status()
    second = edit()
    second.do("key Return")
    second.wait_for_line("seen")
    second.do("key ctrl+q key Return")
    assert (second.status(), second.errors(), read_cart(path).rom[4]) == (0, [], 7)


def test_ctrl_s_saves_from_the_debugger_which_gives_way_to_a_failure(studio, author):
    me, rig = author(), studio(LOOP)
    rig.insert(me.game)
    me.paint((8, 0))
    rig.tap("f12", "ctrl-s")
    assert (read_cart(me.path).rom[4], me.game.panel) == (7, me.debugger.overlay)
    rig.tap("f12")
    me.paint((9, 0))
    me.path.write_text("damaged")
    rig.tap("f12", "ctrl-s")
    assert me.game.panel is me.editors
    assert me.question.startswith("Not saved")


def test_esc_gives_the_game_the_keyboard_and_then_opens_the_options(studio, author):
    me, rig = author(), studio(LOOP)
    rig.insert(me.game)
    rig.tap("escape")
    assert (me.editors.has_focus, rig.menus.is_open) == (False, False)
    rig.tap("escape")
    assert "full screen" in rig.read()
