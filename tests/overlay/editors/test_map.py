import pytest

from console.workshop.grids import Rect


def test_a_stamp_of_several_tiles_is_picked_and_laid_again(author):
    me = author(page="map")
    me.page.choose(Rect(1, 0, 2, 2))
    me.paint((0, 0), (2, 0))
    assert me.tiles(0, 0, 5, 2) == [[1, 2, 1, 2, 0], [17, 18, 17, 18, 0]]
    me.paint((1, 1), (2, 1), button=2)
    me.paint((5, 5))
    assert me.tiles(4, 5, 4, 1) == [[0, 18, 17, 0]]


def test_zoom_keeps_the_cell_under_the_mouse_and_a_pan_the_cell_in_hand(author):
    me = author(page="map")
    me.drag((me.page.overview.x + 100, me.page.overview.y + 40))
    assert me.page.view.cells.holds(48, 16)
    me.editors.mouse_move(200, 200)
    cell = me.page.pointed_cell()
    me.editors.mouse_scroll(200, 200, -1)
    assert (me.page.scale, me.page.pointed_cell()) == (16, cell)
    me.drag((200, 200), (120, 150), held="space")
    assert me.page.pointed_cell() == cell
    assert not me.edits.is_unsaved


def test_cut_and_paste(author):
    me = author(page="map")
    me.paint((1, 0))
    me.paint((0, 0), (1, 1), held="lshift")
    me.keys("ctrl-x")
    me.paint((2, 0))
    me.keys("ctrl-v")
    assert me.tiles(0, 0, 4, 1) == [[0, 0, 0, 1]]


def test_sprites_are_moved_with_their_flags_and_the_map_follows(author):
    me = author("__gfx__\n000000009\n__gff__\n0005\n__map__\n0104", "map")
    me.keys("ctrl-x w w w ctrl-v")
    assert (me.pixels(8, 0, 1, 1), me.pixels(32, 0, 1, 1)) == (".", "9")
    assert (me.tiles(0, 0, 2, 1), me.rom[0x3000:0x3005]) == ([[4, 1]], b"\0\0\0\0\5")


def test_the_shared_half_asks_before_its_other_use_is_damaged(author):
    me = author()
    me.page.go_to(128)
    me.paint((0, 64))
    assert not me.question
    before = me.rom
    me.editors.open("map")
    me.keys("shift-down")
    me.paint((4, 32), (9, 32))
    assert "also changes sprite 129" in me.question
    me.keys("escape")
    assert me.rom == before
    me.paint((4, 32))
    me.click("Go on")
    me.paint((5, 32))
    assert (me.question, me.tiles(4, 32, 3, 1)) == (None, [[128, 128, 0]])


@pytest.mark.parametrize(("use", "asks"), [("map", False), ("sprites", True)])
def test_a_cart_may_say_what_its_shared_half_is_for(author, use, asks):
    me = author(f"-- @shared {use}\n__gfx__\n" + "1\n" * 128, "map")
    me.keys("shift-down")
    me.paint((4, 32))
    assert bool(me.question) == asks


def test_the_other_use_is_then_asked_about_only_once(author):
    me = author("-- @shared map")
    me.page.go_to(128)
    me.paint((0, 64))
    me.click("Go on")
    me.editors.open("map")
    me.keys("shift-down")
    me.paint((4, 32))
    me.editors.open("sprites")
    me.paint((1, 64))
    assert not me.question


def test_playing_from_a_cell_and_named_flags(author):
    me = author("-- @flag 1 lava\n-- @play poke(0x4300,tx,ty\\d)\nfunction _draw() end", "map")
    me.click("lava")
    assert me.rom[0x3001] == 2
    me.paint((3, 5), button=2)
    me.keys("p")
    assert "global 'd'" in me.page.notice
    me.game.timeline.values(None, "d=1")
    me.keys("p")
    assert (me.ram[0x4300:0x4302], me.editors.has_focus) == (b"\3\5", False)


def test_flags_whose_names_begin_alike_are_told_apart(author):
    me = author("-- @flag 0 solid\n-- @flag 2 slope_l\n-- @flag 3 slope_r", "map")
    me.editors.render()
    assert "soli 1 slo2 slo3 4" in " ".join(me.editors.sheet.written)


def test_a_whole_map_is_dropped_whole_wherever_the_mouse_is(author, tmp_path):
    me = author(page="map")
    (tmp_path / "a.csv").write_text("\n".join(",".join("1" * 128) for _ in range(64)))
    me.editors.mouse_move(200, 200)
    me.tool.drop(tmp_path / "a.csv")
    assert me.tiles(0, 0, 128, 64) == [[1] * 128] * 64


@pytest.mark.parametrize("keys", ["ctrl-x q ctrl-v", "q ctrl-x w ctrl-v"])
def test_no_tile_is_lost_by_a_move_to_sprite_0(author, keys):
    me = author("__gfx__\n000000009\n__map__\n01", "map")
    me.keys(keys)
    assert me.tiles(0, 0, 1, 1) == [[1]]
    assert "sprite 0" in me.page.notice
