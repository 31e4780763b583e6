import random
import threading

import numpy as np
import pytest
from PIL import Image

from console.host.carts import read_cart, write_cart
from console.machine.replay import Replay
from console.studio import hud, scene
from console.studio.actions import Action, Trigger
from console.studio.notices import Notices
from console.studio.saver import MOST_WAITING

COUNTER = "n=0 function _update60() n+=1 end function _draw() cls(n%16) end"
HUM = 'print("\\as9l01i0a2")' + COUNTER
RED = (255, 0, 77)


def test_every_hot_key_has_its_line_in_the_manual(request):
    manual = (request.config.rootpath / "docs" / "playing.md").read_text(encoding="utf-8")
    for action in Action:
        assert not action.chords or f"| {', '.join(action.chords)} |" in manual


def test_every_action_is_carried_out_in_one_place(studio):
    rig = studio(COUNTER)
    held = [action for action in Action if action.trigger is Trigger.HELD]
    found = [*rig.actions(), *rig.game.actions(), *held, Action.DEBUGGER, Action.REPLAY]
    assert sorted(action.name for action in found) == sorted(Action.__members__)


def test_pause_and_step(studio):
    rig = studio(HUM, ticks=10)
    assert any(rig.sounds[-1])
    before = rig.eval("n")
    for chord, moved in (("f5", 0), ("f6", 1), ("f6", 2), ("shift-f6", 1)):
        rig.tap(chord)
        rig.run(3)
        assert (rig.eval("n") - before, rig.sounds[-1]) == (moved, b"")
    rig.tap("f5")
    rig.run(3)
    assert rig.eval("n") - before == 4


def test_slow_motion_and_fast_forward(studio):
    rig = studio(COUNTER)

    def frames_in_eight_ticks():
        before = rig.eval("n")
        rig.run(8)
        return rig.eval("n") - before

    rig.tap("f7")
    assert frames_in_eight_ticks() == 2
    rig.hold("f8")
    assert frames_in_eight_ticks() == 32
    rig.events.release_all()
    rig.tap("f7")
    assert frames_in_eight_ticks() == 8


@pytest.mark.parametrize(
    ("devkit", "key", "rewinds"), [(0, "f4", True), (0, "backspace", True), (1, "f4", True),
                                   (1, "backspace", False)]
)  # fmt: skip
def test_rewind(studio, devkit, key, rewinds):
    rig = studio(f"poke(0x5f2d,{devkit})" + HUM, ticks=40)
    before = rig.eval("n")
    rig.hold(key)
    rig.run(10)
    assert (rig.sounds[-1] == b"") == rewinds
    rig.events.release(key)
    rig.run()
    assert (rig.eval("n") < before) == rewinds


def test_volume_and_mute(studio):
    rig = studio(COUNTER)
    rig.tap("ctrl-equal", "ctrl-minus", "ctrl-minus", "ctrl-m")
    assert (rig.speaker.volume, rig.speaker.muted, rig.shown_notices()) == (
        0.75,
        True,
        ["sound off"],
    )
    rig.tap(*["ctrl-minus"] * 9)
    assert (rig.speaker.volume, rig.speaker.muted) == (0, False)


@pytest.mark.parametrize("chord", ["f2", "ctrl-6", "ctrl-9"])
def test_a_home_that_cannot_be_written_is_a_warning(studio, tmp_path, chord):
    (tmp_path / "home").write_text("a file is in the way")
    rig = studio(COUNTER)
    assert rig.outcome(chord) == rig.warnings[0]
    assert str(tmp_path / "home") in rig.warnings[0]


def test_screenshot(studio):
    rig = studio("function _draw() cls(8) end", ticks=4)
    rig.tap("f1", "ctrl-p")
    path = rig.home / "captures" / "test_0.png"
    assert rig.outcome("ctrl-6") == f"saved {path}"
    assert Image.open(path).getcolors() == [(384 * 384, RED)]


def test_a_gif_runs_from_ctrl_8_to_ctrl_9(studio):
    rig = studio(COUNTER, ticks=20)
    rig.tap("ctrl-8")
    rig.run(30)
    rig.tap("ctrl-9")
    rig.run(30)
    rig.close()
    gif = Image.open(rig.home / "captures" / "test_0.gif")
    assert sum(gif.seek(n) or gif.info["duration"] for n in range(gif.n_frames)) == 500


def test_the_game_goes_on_while_a_carts_captures_wait_to_be_written(studio):
    rig = studio("n=0 function _update() n+=1 if n>3 and n<44 then extcmd'video' end end")
    slow_disk = threading.Event()
    rig.saver.save_capture(slow_disk.wait)
    rig.wait_for(lambda: rig.eval("n") > 44, "the cart to go on")
    assert not list(rig.home.glob("captures/*"))
    slow_disk.set()
    rig.close()
    assert len(list(rig.home.glob("captures/*.gif"))) == MOST_WAITING - 1
    assert rig.warnings == [f"no capture: {MOST_WAITING} are still being written"]


def test_the_label_is_written_and_is_no_change_to_watch(studio, monkeypatch):
    monkeypatch.setattr("console.host.watcher._INTERVAL", 0)
    rig = studio("function _draw() cls(8) end", ticks=4, watch=True)
    code, before = read_cart(rig.path).code, rig.path.read_bytes()
    assert rig.outcome("ctrl-7") == "label written to test.p8"
    assert before in [copy.read_bytes() for copy in rig.game.emulator.host.backups.folder.iterdir()]
    assert (read_cart(rig.path).label, read_cart(rig.path).code) == (bytes([8]) * 128 * 128, code)
    assert not any(rig.game.watcher.changed() for _ in range(2))


def test_no_label_for_the_bundled_game_or_a_rom(studio, cart, tmp_path, monkeypatch):
    bundled, rom = cart(COUNTER, "bundled/gates.p8"), tmp_path / "game.p8.rom"
    write_cart(rom, read_cart(bundled))
    monkeypatch.setattr("console.host.bundled.FOLDER", bundled.parent)
    for path in (bundled, rom):
        before = path.read_bytes()
        assert studio(path).outcome("ctrl-7").startswith("no label: ")
        assert path.read_bytes() == before


def test_reload(studio, cart):
    rig = studio(COUNTER)
    cart("version=2 " + COUNTER)
    rig.tap("ctrl-r")
    rig.run()
    assert rig.eval("version") == 2


@pytest.mark.parametrize(("code", "why"), [("x=", "test.p8:4"), ("#include gone.lua", "gone.lua")])
def test_a_failed_reload_keeps_the_old_game_and_shows_why(studio, cart, capsys, code, why):
    rig = studio(COUNTER, ticks=9)
    before = rig.eval("n")
    cart(code)
    rig.tap("ctrl-r")
    rig.run()
    assert rig.eval("n") == before + 1
    assert why in rig.shown_notices()[0]
    assert why in capsys.readouterr().err
    cart(COUNTER)
    rig.tap("ctrl-r")
    assert rig.shown_notices() == ["restarted"]


def test_watch_follows_includes(studio, tmp_path):
    (tmp_path / "lib.lua").write_text("version=1")
    rig = studio("#include lib.lua\n" + COUNTER, watch=True)
    (tmp_path / "lib.lua").write_text("version=22")
    rig.wait_for(lambda: rig.eval("version") == 22, "the reload")


def test_an_error_is_reported_once_and_the_window_stays(studio, capsys):
    rig = studio("function _update60() missing() end", ticks=20)
    assert capsys.readouterr().err.count("attempt to call") == 1
    assert not rig.is_over


@pytest.mark.parametrize(
    ("code", "frames", "is_over"),
    [
        ("x=1", None, False),
        ("x=1", 99, True),
        ("y()", 99, True),
        ('extcmd("shutdown")', None, True),
    ],
)
def test_what_closes_the_window(studio, code, frames, is_over):
    assert studio(code, ticks=5, frames=frames).is_over == is_over


def test_frames_are_exact_in_fast_forward_and_a_replay_shuts_out_the_keys(studio):
    replay = Replay()
    rig = studio(COUNTER, ticks=0, frames=10, replay=replay)
    rig.hold("f8")
    rig.hold("left")
    rig.run(9)
    assert (rig.is_over, rig.eval("n"), rig.eval("btn()")) == (True, 10, 0)


def test_the_title_is_the_carts_name_until_it_sets_one(studio):
    rig = studio('flip() extcmd("set_title","moon")', ticks=1)
    assert rig.game.title == "test.p8 - GATE-8"
    rig.run(3)
    assert rig.game.title == "moon"


def test_f11_is_the_overlays_while_that_is_open(studio):
    rig = studio(COUNTER)
    for chord, full_screen in (("f11", True), ("f12", True), ("f11", True), ("alt-enter", False)):
        rig.tap(chord)
        assert rig.window.fullscreen == full_screen


def test_the_overlay_takes_the_keyboard_with_tab_and_gives_it_back_on_a_click_or_esc(studio):
    rig = studio(COUNTER)
    rig.window.size = (1360, 640)

    def game_gets_keys():
        rig.tap("right")
        rig.run()
        return rig.eval("btn()") == 2

    rig.tap("ctrl-d")
    assert game_gets_keys()
    rig.tap("tab")
    assert not game_gets_keys()
    rig.events.mouse_press(100, 100, 1)
    assert game_gets_keys()
    rig.tap("tab")
    rig.events.text("g")  # opens a field, which the first Esc closes
    rig.tap("escape")
    assert not game_gets_keys()
    rig.tap("escape")
    assert game_gets_keys()


def test_the_overlay_keeps_its_page_through_a_reload_and_turns_to_an_error(studio):
    rig = studio("function _update60() if (btn(4)) missing() end")
    rig.tap("f12", "ctrl-tab", "pagedown", "ctrl-shift-tab", "ctrl-r")
    rig.run(3)
    assert (rig.overlay.is_open, rig.overlay.page.name) == (True, "sprites")
    rig.tap("f12", "z")
    rig.run(3)
    assert (rig.overlay.is_open, rig.overlay.page.name) == (True, "lua")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_keys_and_clicks_in_any_order_raise_nothing(studio, seed):
    code = "function _update60() n=rnd(9) cls(n) if (btn(4)) y() end"
    rig, chance = studio(code, ticks=0), random.Random(seed)
    rig.window.size = (1360, 640)
    chords = [chord.lower() for action in Action for chord in action.chords]
    chords = [*set(chords) - {"ctrl-9", "ctrl-q", "alt-f4"}, "z", "tab", "enter", "pagedown", "f10"]
    for chord in chance.choices(sorted(chords), k=300):
        chance.choice([rig.tap, rig.tap, rig.hold])(chord)
        if chance.random() < 0.3:
            rig.events.release_all()
            rig.events.mouse_press(chance.randrange(1360), chance.randrange(640), 1)
            scene.compose(rig)
        rig.run(chance.randrange(4))
        rig.saver.collect()
        assert not rig.is_over or rig.menus.stack[-1].focus == "quit"
        rig.is_over = False


def test_layers_come_and_go(studio):
    rig = studio(COUNTER)
    for chord, count in (("ctrl-p", 2), ("f5", 3), ("ctrl-m", 4), ("f1", 5), ("escape", 4)):
        before = scene.compose(rig)
        rig.tap(chord)
        assert len(scene.compose(rig)) == count
        assert not scene.is_same(before, scene.compose(rig))
    assert scene.is_same(scene.compose(rig), scene.compose(rig))


def test_notices_keep_clear_of_an_error(studio):
    for code, top in ((COUNTER, 512 - 2 * 9), ("y()", 0)):
        rig = studio(code)
        rig.tap("ctrl-m")
        assert scene.compose(rig)[-1].top == top


def test_the_meter_is_red_over_a_full_frame():
    assert [(np.array(hud.meter([load], 30)) == RED).all(axis=2).any() for load in (1, 1.1)] == [
        False,
        True,
    ]


@pytest.mark.parametrize("text", ["x" * 5000, "é\udc80\x1b♥" * 40, " "])
def test_any_text_makes_a_banner_of_a_few_lines(text):
    height, width, _ = np.shape(hud.banner(text, 1, 128))
    assert width == 128
    assert 0 < height <= 32


def test_notices_expire_and_a_warning_is_not_pushed_aside():
    now, reported = [0], []
    notices = Notices(reported.append, lambda: now[0])
    notices.warn("disk full")
    notices.tell("sound off")
    notices.tell("sound on")
    assert [notice.text for notice in notices.current()] == ["disk full", "sound on"]
    now[0] = 5
    assert (notices.current(), reported) == ([], ["disk full"])


def test_watch_follows_a_cart_that_was_loaded(studio, cart):
    cart("printh'old' function _draw() end", "other.p8")
    rig = studio("load'other'", ticks=10, watch=True)
    cart("printh'newer' function _draw() end", "other.p8")
    rig.wait_for(lambda: rig.printed == ["old", "newer"], "a reload")


def test_running_ahead_makes_sound_that_the_pacer_does_not_ask_for_again(studio, monkeypatch):
    monkeypatch.setattr("console.studio.studio.TURN", 60)
    rig = studio(HUM)
    heard, wait = len(rig.sounds), rig.pacer.wait(0)
    attended = []
    rig.game.poll = lambda: attended.append(len(rig.sounds))
    rig.run_ahead()
    assert attended == [heard]
    assert [any(sound) for sound in rig.sounds[heard:]] == [True] * 6
    assert rig.pacer.wait(0) - wait == pytest.approx(0.1)


def test_a_tick_that_is_cut_short_is_no_pause_and_is_still_owed(studio):
    rig = studio("function _update60() for n=1,20000 do end end")
    heard, wait = len(rig.sounds), rig.pacer.wait(0)
    rig.tick(deadline=0)
    assert (len(rig.sounds), wait - rig.pacer.wait(0)) == (heard, pytest.approx(1 / 60))
