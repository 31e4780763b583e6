"""Menus, and what the cart remembers from one run to the next."""

import numpy as np
import pytest

from console import Button, Console

from . import maze

pytestmark = pytest.mark.slow


def tap(console, *buttons):
    for button in buttons:
        console.step(button)
        console.step(frames=3)


def title(home):
    console = Console.load(maze.CART, home=home)
    console.step(frames=30)
    return console


def clear(level, home):
    with maze.start(level, home=home) as console:
        console.exec("coins=0")
        maze.run_until(console, "card")


def lose(score, home):
    """Run out of lives with this score, and go past the game over card."""
    console = maze.start(1, home=home)
    console.exec(f"""
        score,lives={score // 10},1
        local m=monsters[1] m.x,m.y,m.sleep=hero.x,hero.y,0
    """)
    maze.run_until(console, "card==game_over_card")
    console.step(frames=30)
    tap(console, Button.X)
    maze.run_until(console, "drop==0")
    return console


def board(console):
    return [(score * 10, bytes(name).decode()) for score, *name in console.eval("scores")]


def colours(console):
    return {tuple(colour) for colour in np.unique(console.screen.reshape(-1, 3), axis=0)}


def test_a_score_and_its_initials_survive_a_restart(tmp_path):
    before = board(title(tmp_path))
    with lose(12340, tmp_path) as console:
        tap(console, Button.UP, Button.X, Button.DOWN, Button.X, Button.UP, Button.UP, Button.X)
    assert board(title(tmp_path)) == [*before[:2], (12340, "bzc"), *before[2:4]]


def test_a_low_score_leaves_the_board_alone(tmp_path):
    before = board(title(tmp_path))
    with lose(100, tmp_path) as console:
        assert console.eval("stat(54)") == 32, "back at the title"
    assert board(title(tmp_path)) == before


def test_the_title_continues_from_the_furthest_maze(tmp_path):
    clear(5, tmp_path)
    clear(2, tmp_path)
    for buttons, level in (((), 6), ((Button.LEFT,), 5), ((Button.RIGHT,), 1)):
        console = title(tmp_path)
        tap(console, Button.X)
        maze.run_until(console, "card")
        tap(console, *buttons, Button.X)
        maze.run_until(console, "scene==draw_maze")
        assert console.eval("level") == level


def test_a_medal_is_for_the_best_time_and_survives_a_restart(tmp_path):
    par = maze.start(4).eval("par")
    for seconds, medal in ((par * 2, 1), (par * 3 // 2, 2), (par * 3, 2), (par, 3), (par + 1, 3)):
        with maze.start(4, home=tmp_path) as console:
            console.exec(f"coins,elapsed=0,{seconds * 60}")
            maze.run_until(console, "card")
        assert title(tmp_path).eval("{medal(4),medal(5)}") == [medal, 0]


def test_a_maze_cleared_before_times_were_kept_has_bronze():
    console = Console.load(maze.CART)
    console.exec("dset(0,2)")
    assert console.eval("{medal(1),medal(2),medal(3)}") == [1, 1, 0]


def test_retry_in_the_pause_menu_begins_a_new_game_at_this_maze():
    console = maze.start(5)
    console.exec("score,lives,coins=70,2,30")
    tap(console, Button.PAUSE, Button.DOWN, Button.DOWN, Button.X)
    maze.run_until(console, "waiting")
    assert console.eval("{level,score,lives,coins}") == [5, 0, 4, maze.start(5).eval("coins")]


def test_the_one_bit_palette_must_be_won_and_then_survives_a_restart(tmp_path):
    with title(tmp_path) as console:
        tap(console, Button.DOWN, Button.RIGHT)
        assert len(colours(console)) > 2
    clear(3, tmp_path)
    with title(tmp_path) as console:
        tap(console, Button.DOWN, Button.RIGHT)
    assert len(colours(title(tmp_path))) == len(colours(maze.start(9, home=tmp_path))) == 2


@pytest.mark.parametrize(("level", "palette"), [(3, 5), (6, 6), (9, 7), (11, 8)])
def test_a_chest_wins_a_palette_and_all_four_win_a_life(tmp_path, level, palette):
    with maze.start(level, home=tmp_path) as console:
        for cell in (cell for cell, tile in enumerate(maze.tiles(console)) if tile == 2):
            assert console.eval("lives") == 4
            maze.put(console, cell)
            console.step()
        assert console.eval("{lives,score}") == [5, 400]
    console = title(tmp_path)
    assert [n for n in range(1, 9) if console.eval(f"won({n})")] == [palette]


def test_the_pause_menu_goes_round_nine_different_palettes():
    console, seen = maze.start(1), []
    console.exec("dset(1,0x1fe)")
    for _ in range(10):
        seen.append(bytes(console.ram[0x5F10:0x5F20]))
        console.exec("next_palette()")
    assert len(set(seen)) == 9
    assert seen[9] == seen[0]


@pytest.mark.parametrize("param", ["", "level=0", "level=13", "level=2.5", "level=x", "level"])
def test_a_parameter_that_names_no_maze_leads_to_the_title(param):
    console = Console.load(maze.CART, param=param)
    console.step(frames=30)
    assert console.eval("level==nil and stat(54)==32")
