"""The editor opens on sprite 1, whose pixels are x 8-15, in colour 7."""

import pytest
from PIL import Image

from console.overlay.editors.navigator import flags_box, sheet_box
from console.overlay.page import BODY
from console.workshop.grids import Rect

SHEET, FLAGS = sheet_box(BODY), flags_box(BODY)


def sprite(number):
    return SHEET.x + number % 16 * 16 + 8, SHEET.y + number // 16 * 16 + 8


def test_a_stroke_has_no_gaps_stays_in_view_and_is_undone_whole(author):
    me = author()
    me.paint((13, 0), (18, 0), (18, 1), (14, 1))
    assert me.pixels(12, 0, 6, 2) == ".777.. ..77.."
    me.keys("w ctrl-z")
    assert not me.edits.is_unsaved
    assert me.page.shown == Rect(8, 0, 8, 8)


@pytest.mark.parametrize(
    ("tool", "held", "picture"),
    [
        ("l", "", "77.. ..77 .... ...."),
        ("b", "lshift", "7777 7..7 7..7 7777"),
        ("o", "lshift lctrl", ".77. 7777 7777 .77."),
    ],
)
def test_a_shape_leaves_only_its_last_size(author, tool, held, picture):
    me = author()
    me.keys(tool)
    me.paint((8, 0), (15, 7), (11, 1), held=held)
    assert me.pixels(8, 0, 4, 4) == picture
    assert me.pixels(8, 4, 8, 4) == " ".join(["........"] * 4)


def test_fill_pick_and_replace(author):
    me = author()
    me.paint((9, 0), (8, 1))
    me.keys("2 g")
    me.paint((12, 4))
    assert me.pixels(7, 0, 4, 2) == "..78 .788"
    me.paint((8, 0), button=2)
    me.paint((9, 0), held="lctrl")
    assert me.pixels(8, 0, 3, 2) == "..8 .88"


@pytest.mark.parametrize(
    ("keys", "picture"),
    [
        ("f", "21. 43. ..."),
        ("v", "34. 12. ..."),
        ("r", "31. 42. ..."),
        ("down right", "... .12 .34"),
        ("left left left right", "12. 34. ..."),
        ("delete", "... ... ..."),
    ],
)
def test_what_is_done_to_a_selection(author, keys, picture):
    me = author()
    me.editors.paste("[gfx]02021234[/gfx]")
    me.keys(keys)
    assert me.pixels(8, 0, 3, 3) == picture


def test_a_moved_selection_harms_neither_what_it_passes_nor_the_next_sprite(author):
    me = author()
    me.paint((10, 0))
    me.editors.paste("[gfx]020112[/gfx]")
    me.paint((8, 0), (10, 0), (15, 0))
    assert me.pixels(8, 0, 10, 1) == "..7....1.."


def test_several_sprites_at_once(author):
    me = author()
    me.drag(sprite(1), sprite(2))
    me.paint((8, 0))
    me.keys("left")
    assert me.pixels(22, 0, 3, 1) == ".7."
    me.drag((FLAGS.x + 70, FLAGS.y + 5))
    assert me.rom[0x3000:0x3004] == b"\0\4\4\0"
    me.keys("ctrl-c")
    assert me.clipboard == f"[gfx]1008{'0' * 15}7{'0' * 112}[/gfx]"
    me.keys("comma period period")
    me.drag(sprite(16))
    me.keys("ctrl-v")
    assert (me.pixels(14, 8, 2, 1), me.page.shown) == (".7", Rect(0, 8, 16, 8))


def test_the_animation_stays_put_while_its_frames_are_drawn(author):
    me = author()
    me.keys("w")
    assert [frame.x for frame in me.page.animation.frames()] == [1, 2]
    me.paint((16, 0))
    before = me.editors.render()
    me.run(8)
    assert (me.editors.render() != before).any()
    me.keys("w")
    assert [frame.x for frame in me.page.animation.frames()] == [3, 4]


def test_a_whole_sprite_is_pasted_with_its_flags(author):
    me = author("__gfx__\n000000009\n__gff__\n0005")
    me.keys("ctrl-c w ctrl-v")
    assert (me.pixels(16, 0, 1, 1), me.rom[0x3002]) == ("9", 5)
    assert "with its flags" in me.page.notice
    me.keys("ctrl-z")
    assert not me.edits.is_unsaved


def test_dropped_files(author, tmp_path):
    me = author()
    Image.new("RGB", (2, 1), "#ff004d").save(tmp_path / "a.png")
    (tmp_path / "a.csv").write_text("1,2")
    assert all(me.tool.drop(tmp_path / name) for name in ("a.png", "a.csv", "notes.txt"))
    assert (me.pixels(8, 0, 3, 1), me.tiles(0, 0, 3, 1)) == ("88.", [[1, 2, 0]])
    assert "notes.txt" in me.question


def test_the_games_colours(author):
    me = author("function _draw() pal(0,136,1) end")
    me.run(4)
    assert me.editors.render()[90, 40].tolist() == [0, 0, 0]
    me.click("game's colours")
    assert me.editors.render()[90, 40].tolist() == [0xBE, 0x12, 0x50]


def test_a_stamp_spares_the_sprites_that_are_out_of_view(author):
    me = author("__gfx__\n0000000012345678")
    me.keys("ctrl-c t")
    me.paint((14, 1))
    assert me.pixels(13, 1, 6, 1) == ".12..."


def test_a_picture_as_wide_as_the_sheet_lands_whole(author, tmp_path):
    me = author()
    Image.new("RGB", (128, 8), "#ff004d").save(tmp_path / "a.png")
    me.page.go_to(17)
    me.tool.drop(tmp_path / "a.png")
    assert me.pixels(0, 7, 128, 2) == f"{'.' * 128} {'8' * 128}"


def test_a_file_is_not_dropped_into_a_number_that_is_being_typed(author, tmp_path):
    me = author()
    Image.new("RGB", (1, 1), "#ff004d").save(tmp_path / "a.png")
    me.click("frames", right=65)
    assert me.page.field
    me.tool.drop(tmp_path / "a.png")
    assert me.pixels(8, 0, 1, 1) == "8"


@pytest.mark.parametrize(("page", "chord"), [("sprites", "ctrl-x"), ("music", "ctrl-e")])
def test_nothing_is_edited_while_the_game_has_the_keyboard(author, page, chord):
    me = author("__gfx__\n000000009", page)
    me.keys(f"escape {chord}")
    assert not me.edits.is_unsaved
