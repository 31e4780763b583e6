"""What each release stored still opens. `scenes.py` says how the fixtures were written."""

import json
import shutil

import numpy as np
import pytest
import scenes
from PIL import Image

from console import Console, StateError
from console.host import bundled
from console.machine.state import file

RELEASES = sorted(path.parent for path in scenes.FIXTURES.glob("*/expected.json"))
FIRST = scenes.FIXTURES / "1"
# Release 1 gave wide text a border of one pixel, and the console gives it two. See the test below.
CORRECTED = {("1", "font_and_upper_memory"): ("pictures", "ram", "cpu")}
# Releases 1 and 2 played the buzzing organ too loud. test_oscillator.py has the right samples.
CORRECTED |= {(release, "noiz_buzz_detune"): ("sound",) for release in "12"}
REPLAYS = [
    ("gates", "dark_maze", 900),
    ("first", "after_load", 70),
    ("lantern", "first_room", 3000),
]
CASES = [
    pytest.param(
        folder,
        scene,
        seen,
        id=f"{folder.name}-{scene}",
        marks=[pytest.mark.slow] * (scene not in ("in_concat", "pause_menu")),
    )
    for folder in RELEASES
    for scene, seen in json.loads((folder / "expected.json").read_text()).items()
]


@pytest.mark.parametrize(("folder", "scene", "seen"), CASES)
def test_a_state_plays_on_as_it_did(folder, scene, seen):
    cart, state = scenes.cart_of(scene), (folder / f"{scene}.state").read_bytes()
    now = scenes.sixty_frames_on(cart, state)
    seen = seen | {name: now[name] for name in CORRECTED.get((folder.name, scene), ())}
    assert now == seen
    console = Console(cart)
    console.load_state(state)
    assert scenes.sixty_frames_on(cart, console.save_state()) == seen


@pytest.mark.slow
def test_a_state_in_a_slow_print_goes_on_as_a_new_run_does():
    cart = scenes.cart_of("font_and_upper_memory")
    old, new = Console(cart), Console.load(cart, seed=7)
    old.load_state((FIRST / "font_and_upper_memory.state").read_bytes())
    new.step(frames=9)
    alike = old.picture == new.picture  # all but the borders that were already drawn
    assert (~alike).sum() < 50
    for _ in range(60):
        old.step()
        new.step()
        assert (old.picture == new.picture)[alike].all()
    for part in (slice(0, 0x6000), slice(0x8000, None)):
        assert bytes(old.ram)[part] == bytes(new.ram)[part]


def test_a_state_in_a_coroutine_has_its_values():
    console = Console(scenes.FIXTURES / "carts" / "counter.p8")
    console.load_state((FIRST / "counter.state").read_bytes())  # after five frames
    console.step(frames=3)
    assert console.eval("log") == "1,4,9,16,25,36,49,64,"


def test_the_migration_from_1_names_what_was_packed():
    state = file.unpack((FIRST / "devkit.state").read_bytes())
    current = state["machine"]["controls"]["current"]
    assert (current["buttons"], current["mouse"]["x"], current["mouse"]["y"]) == (2, 9, 20)
    state = file.unpack((FIRST / "font_and_upper_memory.state").read_bytes())
    video = state["machine"]["video"]
    assert video["tiles"]["precision"] == 12
    assert (video["waiting"]["delay"], video["waiting"]["face"]["background"]) == (2, 3)


def test_a_state_that_only_claims_an_old_version_is_refused(lua):
    console = lua("x=1")
    with pytest.raises(StateError, match="not of format 1"):
        console.load_state(file.seal(file.unseal(console.save_state())[1], version=1))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("folder", "name", "scene", "frames"),
    [
        (folder, *replay)
        for folder in RELEASES
        for replay in REPLAYS
        if (folder / f"{replay[0]}.txt").exists()
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_a_replay_gives_the_same_picture(tmp_path, folder, name, scene, frames):
    replay = folder / f"{name}.txt"
    scenes.gate8(
        tmp_path,
        scenes.cart_of(scene),
        "--input",
        replay,
        "--frames",
        frames,
        "--screenshot=now.png",
    )
    now, then = (
        np.array(Image.open(path)) for path in (tmp_path / "now.png", replay.with_suffix(".png"))
    )
    assert (now == then).all()


@pytest.mark.slow
def test_an_earlier_edition_of_the_game_plays_with_a_notice(tmp_path, capsys):
    notice = "earlier edition of the game"
    assert notice in scenes.gate8(
        tmp_path, "--input", FIRST / "gates.txt", "--frames=1", "--record=again.txt"
    )
    (tmp_path / "typed.txt").write_text("0 2\n")
    assert scenes.gate8(tmp_path, "--input=typed.txt", "--frames=1") == ""


@pytest.mark.slow
def test_an_old_state_restarts_from_the_bytecode_that_it_holds(capsys):
    console = Console.load(bundled.GATES, param="level=3", seed=7)
    todays = console.save_state()
    console.load_state((FIRST / "dark_maze.state").read_bytes())
    assert "earlier version" in capsys.readouterr().err
    edition = Console(bundled.FOLDER / "editions" / "gates-1.p8")
    edition.load_state((FIRST / "dark_maze.state").read_bytes())
    assert capsys.readouterr().err == ""
    for each in (console, edition):
        each.exec("run()")
        each.load_state(each.save_state())
        each.step(frames=30)
    assert bytes(console.ram) == bytes(edition.ram)
    console.load_state(todays)
    assert console.save_state() == todays


def test_saved_data_opens(tmp_path):
    shutil.copytree(FIRST / "cdata", tmp_path / "cdata")
    saved = (FIRST / "cdata" / "gate8_fixture.p8d.txt").read_text()
    console = Console.load(scenes.FIXTURES / "carts" / "second.p8", home=tmp_path)
    assert console.eval("dget(3)") == int(saved[24:32], 16) / 65536 > 0
    assert Console.load(bundled.GATES, home=tmp_path).eval("dget(0)") == 11  # all twelve reached


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "slots"),
    [("gates", {0: 5, 1: 2, 30: 12, 34: 27}), ("lantern", {0: 1, 1: 19, 2: 221, 3: 15})],
)
def test_the_games_find_what_release_2_saved(tmp_path, game, slots):
    shutil.copytree(scenes.FIXTURES / "2" / "cdata", tmp_path / "cdata")
    console = Console.load(bundled.FOLDER / f"{game}.p8", home=tmp_path)
    console.step(frames=30)
    assert {slot: console.eval(f"dget({slot})") for slot in slots} == slots
