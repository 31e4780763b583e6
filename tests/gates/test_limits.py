"""The cart fits real PICO-8, by an independent count."""

import re
import subprocess
import sys

import pytest

from . import maze

pytestmark = pytest.mark.slow


def test_shrinko8_finds_it_within_the_limits_and_clean():
    shrinko8 = [sys.executable, "-c", "from shrinko.shrinko8 import main; raise SystemExit(main())"]
    run = subprocess.run(
        [*shrinko8, maze.CART, "--count", "--lint"], capture_output=True, text=True, check=False
    )
    assert (run.returncode, run.stderr) == (0, ""), run.stdout
    counts = {name: int(count) for name, count in re.findall(r"(\w+): (\d+)", run.stdout)}
    assert counts["tokens"] <= 8192
    assert counts["compressed"] <= 15616


def test_the_named_regions_are_the_grids_that_the_code_uses():
    regions = re.findall(r"@region (\w+) (\w+) 32x32", maze.CART.read_text(encoding="utf-8"))
    console = maze.start(1)
    assert [name for name, _ in regions] == ["heat", "flood_a", "flood_b"]
    assert all(console.eval(name) == int(address, 16) for name, address in regions)


@pytest.mark.parametrize("flare", [0, 70, 360])
def test_the_busiest_dark_screen_that_can_be_staged_keeps_to_the_cpu_limit(flare):
    """Every monster's light in view and apart, sparks, the arrow and a message."""
    console = maze.start(11)
    console.exec(f"flare={flare}")
    console.exec("""
        hero.x,hero.y,hero.cell=88,88,11+11*32
        for i,m in ipairs(monsters) do
            m.x,m.y=88+split"-46,46,-46,46,-54,54,0,0"[i%8+1],88+split"-42,-42,46,46,2,2,-50,50"[i%8+1]
            m.sleep,m.cell,m.goal=0,0,1
        end
        idle=200 burst(hero,24,10) announce"new palette: blood moon"
    """)
    loads = []
    for _ in range(30):
        console.step()
        loads.append(console.cpu)
    assert 0.6 < max(loads) < 0.85


def test_the_finale_keeps_to_the_cpu_limit_when_its_last_burst_meets_the_most_walls():
    console = maze.start(12)
    console.exec("undrawn,_draw,coins,bars,spots=_draw,nil,0,1,{}")
    maze.run_until(console, "clock==530")
    console.exec("_draw=undrawn")
    loads = []
    for _ in range(100):
        console.step()
        loads.append(console.cpu)
    assert 0.4 < max(loads) < 0.85
