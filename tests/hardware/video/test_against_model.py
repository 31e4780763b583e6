"""Random drawing in random draw states, against a model that sets one pixel at a time.

The model follows the published rules word for word (the midpoint circle, the oval's walk), shares
no code with the device, and never writes outside the clip rectangle. All of RAM must be equal.
"""

import random
from itertools import product

import pytest

from console.hardware import memory_map as at
from console.hardware.font import GLYPHS
from console.hardware.memory import READ, WRITTEN, Memory
from console.hardware.video import shapes
from console.hardware.video.device import Video
from console.hardware.video.shapes import FILLED, INVERTED, OUTLINE

SCREEN = set(product(range(128), repeat=2))


class Model:
    def __init__(self, ram):
        self.ram = bytearray(ram)
        self.sheet, self.screen = ram[0x5F54] << 8, ram[0x5F55] << 8

    def get(self, picture, x, y):
        return self.ram[picture + 64 * y + x // 2] >> 4 * (x % 2) & 15

    def put(self, x, y, colour):
        left, top, right, bottom = self.ram[0x5F20:0x5F24]
        if left <= x < min(right, 128) and top <= y < min(bottom, 128):
            read, write = divmod(self.ram[0x5F5E], 16)
            old = self.get(self.screen, x, y)
            new = old & ~write | colour & write & read
            self.ram[self.screen + 64 * y + x // 2] ^= (old ^ new) << 4 * (x % 2)

    def put_patterned(self, x, y, colours):
        pattern = self.ram[0x5F31] + 256 * self.ram[0x5F32]
        if not pattern >> 15 - 4 * (y % 4) - x % 4 & 1:
            self.put(x, y, colours % 16)
        elif not self.ram[0x5F33] & 1:
            self.put(x, y, colours // 16)

    def shape(self, pixels, style=FILLED):
        second, first = (self.ram[0x5F00 + part] % 16 for part in divmod(self.ram[0x5F25], 16))
        colours = self.ram[0x5F60 + first] if self.ram[0x5F33] & 4 else first + 16 * second
        if style != OUTLINE:
            pixels = filled(pixels)
        for x, y in SCREEN - pixels if style == INVERTED else pixels:
            self.put_patterned(x, y, colours)

    def texel(self, u, v, x, y):
        if (u, v) in SCREEN and (colour := self.ram[0x5F00 + self.get(self.sheet, u, v)]) < 16:
            if self.ram[0x5F33] & 2:
                self.put_patterned(x, y, self.ram[0x5F60 + colour])
            else:
                self.put(x, y, colour)

    def stretch(self, u, v, wide, high, x, y, w, h, flips):
        for row, column in product(range(h), range(w)):
            du, dv = sample(column, wide, w, flips & 1), sample(row, high, h, flips & 2)
            self.texel(u + du, v + dv, x + column, y + row)

    def tile(self, column, row, layers):
        inside = 0 <= column < 128 and 0 <= row < 64
        tile = self.ram[(0x2000 if row < 32 else 0) + 128 * row + column] if inside else 0
        return tile if tile and (not layers or self.ram[0x3000 + tile] & layers) else None


def sample(index, size, drawn, flip):
    step = 65536 * size // drawn
    found = (step // 2 + index * step) >> 16
    return size - 1 - found if flip else found


def filled(outline):
    rows = {}
    for x, y in outline:
        rows.setdefault(y, []).append(x)
    return {(x, y) for y, xs in rows.items() for x in range(min(xs), max(xs) + 1)}


def line_pixels(x0, y0, x1, y1):
    if y0 > y1:
        return line_pixels(x1, y1, x0, y0)[::-1]
    length = max(abs(x1 - x0), y1 - y0)
    dx, dy = (int(65536 * delta / max(length, 1)) for delta in (x1 - x0, y1 - y0))
    return [(x0 + (32768 + i * dx >> 16), y0 + (32768 + i * dy >> 16)) for i in range(length + 1)]


def rectangle_pixels(x0, y0, x1, y1):
    return {*product(range(x0, x1 + 1), (y0, y1)), *product((x0, x1), range(y0, y1 + 1))}


def circle_pixels(cx, cy, radius):
    pixels, x, y, decision = set(), radius, 0, 1 - radius
    while y <= x:
        for (dx, dy), sx, sy in product([(x, y), (y, x)], (-1, 1), (-1, 1)):
            pixels.add((cx + sx * dx, cy + sy * dy))
        y += 1
        if decision >= 0:
            x -= 1
            decision -= 2 * x
        decision += 2 * y + 1
    return pixels


def oval_pixels(x0, y0, x1, y1):
    if x1 - x0 < 2 or y1 - y0 < 2:
        return filled(rectangle_pixels(x0, y0, x1, y1))
    a, b = (x1 - x0) // 2, (y1 - y0) // 2
    u, v = a * a // 4 + a % 2, b * b // 4 + b % 2
    pixels, x, y = set(), 0, b
    while y >= 0 and x <= a:
        pixels.update(product((x0 + a - x, x1 - a + x), (y0 + b - y, y1 - b + y)))
        e = b * b * x * (x + 1) + a * a * y * (y - 1) - a * a * b * b
        if e + b * b * x <= -(u + b * b) or e + a * a * y <= -v:
            x += 1
        elif e - a * a * y > -(v + a * a):
            y -= 1
        else:
            x, y = x + 1, y - 1
    return pixels


def random_state(rng):
    """Noise in all of RAM, and in about half of the draw state."""
    memory = Memory()
    memory.write(0, rng.randbytes(at.DRAW_STATE))
    memory.write(at.SCREEN, rng.randbytes(at.PICTURE_SIZE))
    settings = {
        at.DRAW_PALETTE: [rng.choice([0, 0, 0, 0x10]) + rng.randrange(16) for _ in range(16)],
        at.CLIP_LEFT: [*rng.choices(range(70), k=2), *rng.choices(range(50, 150), k=2)],
        at.PATTERN: [*rng.randbytes(2), rng.randrange(8)],
        at.BITPLANES: rng.randbytes(1),
        at.SPRITES_PAGE: rng.choice([[0, 0x60], [0x60, 0x60], [0x60, 0], [0, 0xE0]]),
    }
    for address, values in settings.items():
        if rng.random() < 0.5:
            memory.write(address, bytes(values))
    memory.set_byte(at.PEN, rng.randrange(256))
    return memory


def place(rng):
    return rng.randint(-20, 140), rng.randint(-20, 140)


def corners(rng):
    x, y = place(rng)
    return x, y, x + rng.randrange(rng.choice([4, 60])), y + rng.randrange(rng.choice([4, 60]))


def pen(video):
    video.canvas.begin()
    video.canvas.use_pen()
    return video.canvas


def style_of(rng):
    return rng.choices([OUTLINE, FILLED, INVERTED], [5, 4, 1])[0]


def draw_line(rng, video, model):
    (x0, y0), (x1, y1) = place(rng), place(rng)
    x1, y1 = rng.choice([(x1, y1), (x1, y1), (x0, y1), (x1, y0)])
    shapes.line(pen(video), x0, y0, x1, y1)
    model.shape(line_pixels(x0, y0, x1, y1), OUTLINE)


def draw_rectangle(rng, video, model):
    box, style = corners(rng), style_of(rng)
    shapes.rectangle(pen(video), *box, style)
    model.shape(rectangle_pixels(*box), style)


def draw_circle(rng, video, model):
    circle, style = (*place(rng), rng.randint(-1, 40)), style_of(rng)
    shapes.circle(pen(video), *circle, style)
    model.shape(circle_pixels(*circle), style)


def draw_oval(rng, video, model):
    box, style = corners(rng), style_of(rng)
    shapes.oval(pen(video), *box, style)
    x0, y0, x1, y1 = box
    lower = style != shapes.OUTLINE and min(x1 - x0, y1 - y0) > 1 and y0 + y1 < 0 and (y0 + y1) % 2
    model.shape(oval_pixels(x0, y0 + lower, x1, y1 + lower), style)


def draw_sprite(rng, video, model):
    source, size = place(rng), (rng.randrange(30), rng.randrange(30))
    target, flips = place(rng), rng.randrange(4)
    video.sprites.begin()
    video.sprites.copy(*source, *size, *target, flips)
    model.stretch(*source, *size, *target, *size, flips)


def draw_stretched(rng, video, model):
    sizes = rng.choices(range(1, 50), k=4)
    arguments = (*place(rng), *sizes[:2], *place(rng), *sizes[2:], rng.randrange(4))
    video.sprites.begin()
    video.sprites.stretch(*arguments)
    model.stretch(*arguments)


def draw_map(rng, video, model):
    column, row, (x, y) = rng.randint(-3, 127), rng.randint(-3, 63), place(rng)
    wide, high, layers = rng.randrange(6), rng.randrange(6), rng.choice([0, 0, 1, 6])
    video.sprites.begin()
    video.tiles.locate()
    video.tiles.draw(column, row, x, y, wide, high, layers)
    for down, across in product(range(high), range(wide)):
        if tile := model.tile(column + across, row + down, layers):
            model.stretch(
                tile % 16 * 8, tile // 16 * 8, 8, 8, x + 8 * across, y + 8 * down, 8, 8, 0
            )


def draw_textured_line(rng, video, model):
    (x0, y0), (x1, y1), layers = place(rng), place(rng), rng.choice([0, 0, 1, 6])
    u, v = rng.randrange(128 << 16), rng.randrange(32 << 16)
    du, dv = rng.randint(-20000, 20000), rng.randint(-9000, 9000)
    y1 = rng.choice([y0, y1])
    video.sprites.begin()
    video.tiles.locate()
    video.tiles.line(x0, y0, x1, y1, u, v, du, dv, layers)
    steps = list(enumerate(line_pixels(x0, y0, x1, y1)))
    for step, (x, y) in steps if y0 <= y1 else reversed(steps):
        across, down = (u + step * du >> 13) % 2048, (v + step * dv >> 13) % 2048
        if tile := model.tile(across // 8, down // 8, layers):
            model.texel(tile % 16 * 8 + across % 8, tile // 16 * 8 + down % 8, x, y)


def draw_text(rng, video, model):
    text, (x, y) = bytes(rng.choices(range(16, 256), k=6)), place(rng)
    video.printer.start(text, x, y)
    video.printer.run()
    model.ram[0x5F24], model.ram[0x5F26], model.ram[0x5F27] = x % 256, x % 256, (y + 6) % 256
    for code in text:
        for row, column in product(range(5), range(8)):
            if GLYPHS[8 * code + row] >> column & 1:
                model.put(x + column, y + row, model.ram[0x5F00 + model.ram[0x5F25] % 16] % 16)
        x += 4 if code < 128 else 8


DRAWINGS = [
    *(draw_line, draw_rectangle, draw_circle, draw_oval),
    *(draw_sprite, draw_stretched, draw_map, draw_textured_line, draw_text),
]


def video_of(memory):
    return Video(memory, lambda text, start: len(text))


@pytest.mark.parametrize("rounds", [8, pytest.param(200, marks=pytest.mark.slow)])
@pytest.mark.parametrize("draw", DRAWINGS)
def test_the_device_equals_the_model(draw, rounds):
    rng = random.Random(rounds)
    for number in range(rounds):
        memory = random_state(rng)
        video, model = video_of(memory), Model(memory.read(0, at.SIZE))
        draw(rng, video, model)
        entry = at.DRAW_PALETTE + rng.randrange(16)  # nothing may be left over from the last call
        memory.set_byte(entry, 0x10)
        model.ram[entry] = 0x10
        draw(rng, video, model)
        same = memory.read(0, at.SIZE) == model.ram
        assert same, f"round {number}"


@pytest.mark.slow
@pytest.mark.parametrize("draw", DRAWINGS)
def test_every_change_is_noted_for_the_debugger(draw):
    rng, changes = random.Random(5), 0
    for _ in range(20):
        memory = random_state(rng)
        before = memory.read(0, at.SIZE)
        memory.observe(True)
        draw(rng, video_of(memory), Model(before))
        after, touched = memory.read(0, at.SIZE), bytes(memory.touched)
        changed = [address for address in range(at.SIZE) if before[address] != after[address]]
        assert all(touched[address] & WRITTEN for address in changed)
        changes += len(changed)
    assert changes > 100


def test_a_map_notes_its_cell_and_its_sprite_as_read():
    memory = Memory()
    memory.set_byte(at.MAP + 2, 17)
    memory.observe(True)
    video = video_of(memory)
    video.sprites.begin()
    video.tiles.locate()
    video.tiles.draw(2, 0, 0, 0, 1, 1, 0)
    read = {address for address, access in enumerate(bytes(memory.touched)) if access & READ}
    assert read == {at.MAP + 2} | {64 * y + x for y in range(8, 16) for x in range(4, 8)}


@pytest.mark.slow
def test_every_small_oval_and_circle():
    cases = [(shapes.oval, oval_pixels, (0, 0, w, h)) for w, h in product(range(40), repeat=2)]
    cases += [(shapes.circle, circle_pixels, (64, 64, radius)) for radius in range(90)]
    for draw, pixels, arguments in cases:
        memory = Memory()
        model = Model(memory.read(0, at.SIZE))
        draw(pen(video_of(memory)), *arguments, OUTLINE)
        model.shape(pixels(*arguments), OUTLINE)
        same = memory.read(0, at.SIZE) == model.ram
        assert same, arguments
