"""Keys and the mouse in the code editor. ‸ is the cursor, and ⁁ the other end of the selection."""

import random

import pytest

KEYS = [
    ("ab‸\ncdef\ng", "down down up", "ab\ncd‸ef\ng"),
    ("abcd‸\ne\nfghij", "down down", "abcd\ne\nfghi‸j"),
    ("♥♥‸\nabcdef", "down", "♥♥\nabcd‸ef"),
    ("a.bc de‸", "ctrl-left ctrl-shift-left", "a.‸bc ⁁de"),
    (" ab‸c\nd", "ctrl-w", " ‸abc\nd"),
    (" ab‸c\nd", "home home shift-end", "⁁ abc‸\nd"),
    ("a\nb‸\nc", "ctrl-e ctrl-shift-up", "‸a\nb⁁\nc"),
    ("‸x=1\nfunction a() end\nb=function() end", "alt-down alt-down alt-up",
     "x=1\n‸function a() end\nb=function() end"),
    ("a‸b\nc", "ctrl-d", "ab\na‸b\nc"),
    ("⁁a\n b‸\nc", "ctrl-b", "⁁--a\n --b‸\nc"),
    ("⁁--a\n --b\n‸c", "ctrl-b", "⁁a\n b‸\nc"),
    ("⁁a\nb‸", "tab", "⁁\ta\n\tb‸"),
    ("if a then\n  b‸\nend", "shift-tab", "if a then\nb‸\nend"),
    ("if a then\n b‸\nend", "enter", "if a then\n b\n ‸\nend"),
    ("for i=1,2 do‸", "shift-enter", "for i=1,2 do\n\t‸\nend"),
    ("a bc‸", "ctrl-backspace", "a ‸"),
    ("⁁Ab‸c", "ctrl-x end ctrl-v", "cAb‸"),
    ("⁁AB‸c", "ctrl-c end ctrl-v", "ABcAB‸"),
    ("‸f(a,(b))", "right ctrl-m", "f(a,(b)‸)"),
    ("function f() end\n‸f()", "ctrl-enter", "function ‸f() end\nf()"),
    ("function f() end\n‸f()", "ctrl-enter alt-backspace", "function f() end\n‸f()"),
]  # fmt: skip


def test_keys(coder):
    me = coder()
    for before, chords, after in KEYS:
        me.put(before)
        me.keys(chords)
        assert me.shown == after, chords
    assert me.panel is me.tool.editors  # Ctrl-D, for one, is also the window's


def test_blocks_are_indented_as_they_are_typed(coder):
    me = coder()
    me.put("‸")
    me.type("function f()\nif a then\nb()\nelse\nending=1\nend\nend")
    assert me.shown == "function f()\n\tif a then\n\t\tb()\n\telse\n\t\tending=1\n\tend\nend‸"


def test_glyphs_small_letters_and_kana(coder):
    me = coder()
    me.put("‸")
    me.type("LRUDOXé")
    for chord, text in (("ctrl-p", "ab"), ("ctrl-j", "gakkou"), ("ctrl-k", "shanpu")):
        me.keys(chord)
        me.type(text)
    assert me.shown == "⬅️➡️⬆️⬇️🅾️❎ABか゛っこうシャンフ゜‸"


def test_a_listing_in_capitals_runs(coder):
    me = coder()
    me.keys("ctrl-a")
    me.studio.window.clipboard = 'FUNCTION _INIT()\r\n  PRINTH("HELLO")\r\nEND'
    me.keys("ctrl-v ctrl-r")
    me.studio.run(3)
    assert me.studio.printed == ["hello"]


def test_undo_goes_by_words_and_shows_the_place(coder):
    me = coder()
    me.put("‸\nend")
    me.type("local speed=3")
    me.keys("ctrl-down ctrl-z ctrl-z")
    assert me.shown == "local ‸\nend"
    me.keys("alt-right ctrl-y")
    assert (me.panel.page.name, me.shown) == ("code", "local speed=‸\nend")


def test_tabs_and_included_files(coder, tmp_path):
    (tmp_path / "lib.lua").write_text("function helper() end\n")
    me = coder("#include lib.lua\n-->8\n--hero\nhelper()")
    assert "0 1 hero lib.lua +" in me.read()
    me.keys("ctrl-tab ctrl-up backspace down ctrl-enter")
    assert me.shown == "function ‸helper() end"
    me.type("my_")
    me.keys("ctrl-s")
    assert (tmp_path / "lib.lua").read_text() == "function my_helper() end\n"
    before = me.code
    me.state.editing.add_tab()
    assert (me.shown, len(me.cursor.tabs())) == ("‸", 4)
    me.keys("ctrl-shift-tab")
    assert me.code == before


def test_find_goes_through_all_tabs_and_replace_is_one_step(coder):
    me = coder("hp=1 maxhp=2\n-->8\n?hp")
    me.keys("ctrl-f")
    me.type("hp\n")
    me.keys("ctrl-g ctrl-g")
    assert (me.shown, "3 of 3" in me.read()) == ("?⁁hp‸", True)
    me.keys("ctrl-h ctrl-w enter")
    me.type("life")
    me.keys("ctrl-a")
    assert me.code == b"life=1 maxhp=2\n-->8\n?life"
    me.keys("ctrl-z")
    assert me.code == b"hp=1 maxhp=2\n-->8\n?hp"


def test_replace_one_at_a_time(coder):
    me = coder("x=1 x=2 x=3")
    me.keys("ctrl-h")
    me.type("x\nxy\n")
    me.keys("down enter escape")
    assert me.code == b"xy=1 x=2 xy=3"
    assert me.panel.has_focus


def test_going_to_a_line_and_through_the_outline(coder):
    me = coder("a=1\nfunction first() end\n-->8\nfunction second() end")
    me.keys("ctrl-o")
    me.type("sec\n")
    assert me.shown == "function ‸second() end"
    me.keys("ctrl-l")
    me.type("5\n")
    assert me.shown == "a=1\n‸function first() end"


def test_the_mouse_selects_and_the_selection_is_counted(coder):
    me = coder("speed=max(1,2)")
    me.panel.mouse_press(*me.place_of("max"))
    me.panel.mouse_move(*me.place_of(","))
    me.panel.mouse_release()
    assert (me.shown, "3 tokens, 5 chars" in me.read()) == ("speed=⁁max(1‸,2)", True)
    for _ in range(2):
        me.panel.mouse_press(*me.place_of("eed"))
        me.panel.mouse_release()
    assert me.shown == "⁁speed‸=max(1,2)"


def test_a_long_line_scrolls_with_the_cursor(coder):
    me = coder(f"a='{'.' * 70}seventy{'.' * 200}last'")
    assert ("seventy" in me.read(), "last'" in me.read()) == (True, False)
    me.keys("end")
    assert "last'" in me.read()


def test_the_cursor_stays_on_its_line_when_another_program_writes(coder):
    me = coder("a=1\nb=2\nc=3\nd=4")
    me.keys("ctrl-down")
    me.type("4")
    path = me.studio.path
    path.write_text(path.read_text().replace("a=1", "--new\na=1"))
    me.studio.wait_for(lambda: b"--new" in me.code, "the merge")
    assert me.shown == "--new\na=1\nb=2\nc=3\nd=44‸"


CHORDS = (
    "left right up down home end pageup pagedown ctrl-left ctrl-right shift-left shift-down "
    "ctrl-shift-right shift-up alt-down ctrl-up enter shift-enter backspace delete ctrl-backspace "
    "ctrl-delete tab shift-tab ctrl-b ctrl-d ctrl-x ctrl-c ctrl-v ctrl-z ctrl-y ctrl-tab ctrl-m "
    "ctrl-f ctrl-g ctrl-h ctrl-o ctrl-l ctrl-u ctrl-n ctrl-t ctrl-enter alt-backspace ctrl-space "
    "ctrl-p ctrl-j ctrl-a f9"
)
WORDS = [
    "a",
    "X",
    " ",
    "end",
    "if x then",
    "--[[",
    "]]",
    '"',
    "\\",
    "spr(",
    "hero.",
    "\n-->8\n",
    "1",
]


@pytest.mark.parametrize("seed", range(4))
def test_random_typing_undone_gives_the_same_bytes(coder, tmp_path, seed):
    main, library = tmp_path / "game.p8", tmp_path / "lib.lua"
    text = "pico-8 cartridge\nversion 42\n__lua__\n#include lib.lua\nhero={x=1} --♥ é\n-->8\n"
    main.write_bytes((text + "function _draw()\n\tf(hero.x)\nend\n").replace("\n", "\r\n").encode())
    library.write_bytes(b"\xef\xbb\xbffunction f(n)\n  spr(n)\nend")
    me, dice, before = coder(main), random.Random(seed), (main.read_bytes(), library.read_bytes())
    edits, versions = me.tool.document.edits, set()
    for _ in range(300):
        kind = dice.random()
        if kind < 0.4:
            me.type(dice.choice(WORDS))
        elif kind < 0.93:
            me.keys(dice.choice(CHORDS.split()))
        else:
            me.panel.mouse_press(dice.randrange(300), dice.randrange(30, 200))
            me.panel.mouse_move(dice.randrange(-50, 300), dice.randrange(-50, 900))
            me.panel.mouse_release()
        me.panel.draw()
        assert me.cursor.tab.start <= me.cursor.anchor <= me.cursor.tab.stop
        versions.add(tuple(edits.code.values()))
        me.view.bar = None if dice.random() < 0.3 else me.view.bar
    assert len(versions) > 40
    while edits.can_undo:
        me.keys("ctrl-z")
    assert not edits.is_unsaved
    me.keys("ctrl-s")
    assert (main.read_bytes(), library.read_bytes()) == before
