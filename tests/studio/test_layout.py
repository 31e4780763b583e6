import random

import pytest

from console.studio.layout import Place, alone, first_size, widened, with_panel


@pytest.mark.parametrize(
    ("window", "place"),
    [
        ((512, 512), (0, 0, 4)),
        ((511, 900), (63, 258, 3)),
        ((1920, 1080), (448, 28, 8)),
        ((100, 100), (-14, -14, 1)),
    ],
)
def test_the_game_is_centred_at_a_whole_scale(window, place):
    game, panel = alone(window)
    assert (game.left, game.top, game.scale, panel) == (*place, None)


def test_game_and_panel_fit_side_by_side():
    chance = random.Random(1)
    for _ in range(500):
        across, down = chance.randint(720 + 128, 4000), chance.randint(640, 2200)
        game, panel = with_panel((across, down), chance.choice([0, chance.randint(1, 10_000)]))
        assert 0 <= game.left <= panel.left - 128 * game.scale
        assert 0 <= game.top <= down - 128 * game.scale
        assert (panel.left + panel.width, panel.height) == (across, down)


@pytest.mark.parametrize(
    ("screen", "scale", "side"),
    [((1920, 1080), None, 768), ((1366, 768), None, 512), ((1920, 1080), 3, 384),
     ((1366, 768), 32, 768), ((160, 120), None, 128)],
)  # fmt: skip
def test_first_size(screen, scale, side):
    assert first_size(screen, scale) == (side, side)


@pytest.mark.parametrize(
    ("window", "screen", "size", "scale"),
    [
        ((768, 768), (1920, 1080), (1536, 768), 6),
        ((256, 256), (1920, 1080), (976, 640), 2),
        ((640, 640), (1280, 800), (1280, 640), 4),
        ((512, 512), (1366, 768), (1232, 640), 4),
        ((1536, 1536), (3840, 2160), (3072, 1536), 12),
        ((1900, 700), (1920, 1080), (1900, 700), 5),
    ],
)
def test_widening_keeps_the_game_as_it_was_if_the_screen_allows(window, screen, size, scale):
    assert (widened(window, screen), with_panel(size).game.scale) == (size, scale)


def test_points_become_pixels():
    place = Place(10, 20, 128, 128, 3)
    assert [place.pixel(x, 20) for x in (9, 10, 12, 13)] == [(-1, 0), (0, 0), (0, 0), (1, 0)]
    assert [place.holds(x, 20) for x in (9, 10, 393, 394)] == [False, True, True, False]
