"""print() and P8SCII. From captures of the console, or its manual."""

import random

import pytest

from console.errors import StateError
from console.hardware.memory import Memory
from console.hardware.video.device import Video
from console.hardware.video.printer import FINISHED, Printer
from console.machine.state.kinds import load, save
from console.machine.state.layout import VIDEO

CURSOR = "peek(0x5f26,2)"
DOT = r"\^:0100000000000000"
FONT = "poke(0x5600,8,8,8) poke(0x5600+8*65,0x01,0x80,0x0f) "


@pytest.mark.parametrize(
    ("code", "cursor"),
    [
        ('print("ab",5,5)', "5 11"),
        ('print("ab",5,5) print("c")', "5 17"),
        (r'cursor(20,20) poke(0x5f24,60) print("a\nb")', "60 32"),
        ("print()", "0 0"),
        (r'print("abcd\0ef")', "16 0"),
        ('poke(0x5f36,4) print("a❎")', "12 0"),
        (r'print("ii\rx\0")', "4 0"),
        (r'print("a\tb\0")', "20 0"),
        (r'print("\^s6ab\t\0")', "24 0"),
        (r'print("\^s2\^s0\t\0")', "16 0"),
        (r'poke(0x5f5a,0x40) print("\t\0")', "20 0"),
        (r'print("x\^w❎\b\0")', "4 0"),
        (r'print("\*2\ta\0")', "36 0"),
        (r'print("\^t\n\n\0")', "0 12"),
        (r'print("\^p\^-w\^-tab\0")', "16 0"),
        (r'print("\a7\tx\0")', "20 0"),
        (r'print("\^:123\0")', "12 0"),
        (r'print("\^o",0,30)', "0 36"),
        (r'print("\^r3\^wab\0")', "16 0"),
        (r'poke(0x5f58,0x81) print("a")', "0 8"),
        (FONT + r'poke(0x5f59,0x33) print("a\014a\015a\0")', "15 0"),
        (r'print("\^c2\n\0",40,40)', "40 6"),
        (r'print("\babc\0",10,0)', "18 0"),
        (r'print("\-f\|i\+8h\0",10,10)', "1 13"),
        (r'print("\^j48\0")', "16 32"),
        (r'print("ab\|k\^g\0",7,9)', "7 9"),
        (r'print("a\^hb\^g\0")', "4 0"),
        (r'print("\*3a\*0bc\0")', "16 0"),
        (r'print("a\*5\nb\0")', "4 30"),
        (r'print("\^wa\^-wa\^x9a\0")', "21 0"),
        (r'print("\^ta\nb\nc")', "0 36"),
        (r'print("\^ta\^-ta\nb")', "0 18"),
        (r'print("\^pa\nb")', "0 24"),
        (rf'print("a{DOT}b")', "0 8"),
        (r'print("\^r2abc\0")', "4 6"),
        (r'print("a\^jb\0")', "0 6"),
        (r'print("\ac1x")', "0 0"),
        (r'print("ab\acc")', "0 6"),
        (r'print("\ac ab\0")', "8 0"),
        (r'print("\^c1a\0",50,50)', "4 0"),
        (r'poke(0x5f59,0x97) print("a\nb\0")', "7 9"),
        (FONT + r'print("\014A\015a\0")', "12 0"),
        (FONT + r'poke(0x5f58,0x80) print("A\0")', "4 0"),
        (FONT + r'poke(0x5605,1) poke(0x5624,0x40) print("\014AII\0")', "16 0"),
        ("cursor(0,100) for i=1,8 do print(i) end", "0 118"),
        ("for i=1,30 do print(i) end", "0 120"),
        (r'cursor(60,124) print("\^ta\0")', "64 116"),
        (r'cursor(120,126) print("\*5x\0")', "140 122"),
        (FONT + 'poke(0x5f58,0x81) cursor(0,116) print("A")', "0 118"),
        ('poke(0x5f36,0x40) cursor(0,126) print("a")', "0 132"),
        (r'poke(0x5f36,0x80) cursor(120,116) poke(0x5f24,0) print("\*5x\0")', "12 122"),
        (r'camera(0,128) cursor(0,128) print("\n")', "0 140"),
    ],
)
def test_where_the_cursor_ends(values, code, cursor):
    assert values(code, CURSOR) == cursor


@pytest.mark.parametrize(
    ("code", "expressions", "expected"),
    [
        ("", r'print("hello\nb")', "20 12"),
        ("", '(print("hoge",-30,-20))', "-14"),
        ("", "(print(nil)),(print(-1.5))", "20 16"),
        ("t=setmetatable({},{__tostring=function() return 'abc' end})", "(print(t,10,0))", "22"),
        ('print("a",9)', "@0x5f25", "9"),
        ("", r'print("\vfx",-30,-30)', "1 -5"),
        (r'clip(2,2,4,4) print("\^c9") clip()', "pget(1,2),pget(2,2),pget(6,5)", "0 9 0"),
        (
            'cls(1) pset(3,9,8) pset(9,9,8) clip(0,0,8,20) cursor(0,120) print"a" clip()',
            "pget(3,3),pget(9,9),pget(3,20)",
            "8 8 1",
        ),
        (r'fillp(0x8000) print("\#c ",4,4)', "pget(4,4),pget(5,4)", "0 12"),
        (FONT + r'poke(0x5603,0x80) print("\014A",-120,0,7)', "pget(8,0)", "7"),
        (r'print("\fgx")', "@0x5f25", "16"),
        (r'x=print("\^@70000004xxxxhello")', "x,peek(0x7003,2)", "20 120 0"),
        (r'print("\^!4300ab")', "@0x5f27,peek(0x4300,3)", "0 97 98 0"),
    ],
)
def test_results_and_effects(values, code, expressions, expected):
    assert values(code, expressions) == expected


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        ("aA", "......... .777..... .7.7..77. .777.7.7. .7.7.777. .7.7.7.7."),
        (r"\#3i", "33333. 37773. 33733."),
        (r"\^-b\#3i", "...... .7773. .3733."),
        (r"\^ih", "77777. 7.7.7. 7.7.7. 7...7. 7.7.7. 7.7.7. 77777. ......"),
        (r"\^wt", "........ .777777. ...77..."),
        (r"\^tt", "..... .777. .777. ..7.. ..7.."),
        (r"\^pt", "........ ..7.7.7. ........ ....7..."),
        (r"\^p" + DOT, "... .7. ..."),
        (r"\^w\^t\^=t", "........ .777777. ........ ...77..."),
        (r"\^y2\^x2a", "..... .77.. .7... ....."),
        (r"\^.\1\2\0\0\0\0\0\0", "... .7. ..7"),
        (r"\#3" + DOT, "... .73 .33"),
        (r"\#3\^;0100000000000000", "333 373 333"),
        (r"\^o801" + DOT, "8.. .7. ..."),
        (r"\^oc5a" + DOT, ".c. c7c .c."),
        (r"\^o$80" + DOT, "... .7. ..7"),
        (r"\^o!ff" + DOT, "777 7.7 777"),
        (r"\^o$80\f9" + DOT, "... .9. ..7"),
        (r"\^y1\^u ", "...... ...... 77777."),
        (r"\^w\^o8ff" + DOT, "8888. 8778. 8888."),
        (r"\|m \vb,", ".... .... .... .... ...7 ..7."),
        (r"\014A", "......... .7....... ........7 .7777...."),
    ],
)
def test_pictures(drawn, text, picture):
    rows = picture.split()
    assert drawn(f'{FONT} print("{text}",1,1,7)', len(rows[0]), len(rows)) == rows


def test_text_obeys_the_palette_once_and_no_pattern(drawn):
    assert drawn('pal(6,7) pal(7,8) fillp(-1) print("t",0,0,6)', 4, 1) == ["777."]


def test_far_below_the_screen_text_scrolls_up_to_its_last_lines(drawn):
    rows = drawn('cls(2) cursor(0,131) print("t",7)', 3)
    assert (rows[112], rows[113], rows[116]) == ("222", "...", "777")


def test_a_delay_lets_frames_pass_in_the_middle_of_the_text(lua):
    console = lua(r'flip() start=t() x=select("#",print("a\^3b\^d2cd")) frames=(t()-start)*30')
    console.step(frames=2)
    assert (console.ram[0x5F26], console.eval("x")) == (4, None)
    console.step(frames=10)
    assert (console.eval("x"), round(console.eval("frames"))) == (0, 4 + 2 + 2)


def test_a_text_too_long_for_one_turn_is_still_printed_whole(lua):
    console = lua(r's="\*za\r" for i=1,7 do s..=s end x,y=print(s.."\n\*zab",0,0)')
    console.step(frames=2)
    assert console.eval("x..' '..y") == "144 12"


def new_video():
    return Video(Memory(), lambda text, start: len(text))


def restore(video, state):
    video.waiting = Printer(video.canvas, video.printer.play_text)
    load(VIDEO, state, "video", video)


def test_a_waiting_text_survives_a_save_state_and_other_prints():
    video = new_video()
    video.printer.start(b"\6w\x023a\x062b", 10, 0)
    assert video.printer.run() == 2
    video.set_aside(video.printer)
    video.printer.start(b"other", 0, 50)
    video.printer.run()
    copy = new_video()
    restore(copy, save(VIDEO, video))
    assert (copy.waiting.run(), copy.waiting.furthest_x) == (FINISHED, 26)
    assert copy.canvas.memory.byte(0x6000 + 12) == 0x33


def test_a_damaged_state_is_refused():
    with pytest.raises(StateError):
        restore(new_video(), {"tiles": {"precision": -1}})


@pytest.mark.parametrize("rounds", [15, pytest.param(1500, marks=pytest.mark.slow)])
def test_any_text_ends_in_short_turns_and_can_be_saved_between_them(rounds):
    rng = random.Random(1)
    alphabet = [*range(16), *[6] * 20, *b"wtpi#=obuxyrs$!@.;-d1 0fz\xff"]
    for _ in range(rounds):
        video = new_video()
        video.canvas.memory.write(0x5600, rng.randbytes(0x800))
        video.printer.start_at_cursor(bytes(rng.choices(alphabet, k=40)))
        printer = video.printer
        while printer.run() != FINISHED:
            assert printer.cycles < 40_000
            video.set_aside(printer)
            restore(video, save(VIDEO, video))
            printer = video.waiting
        assert printer.index >= len(printer.text)
