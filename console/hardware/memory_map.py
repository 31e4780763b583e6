"""Where everything lives in the 64 KiB of RAM: for the hardware, the overlay and the docs."""

from typing import Final, NamedTuple

SIZE: Final = 0x10000
ROM_SIZE: Final = 0x4300

SPRITES: Final = 0x0000
SHARED: Final = 0x1000
MAP: Final = 0x2000
FLAGS: Final = 0x3000
MUSIC: Final = 0x3100
SFX: Final = 0x3200
GENERAL: Final = 0x4300
FONT: Final = 0x5600
CART_DATA: Final = 0x5E00
DRAW_STATE: Final = 0x5F00
HARDWARE: Final = 0x5F40
GPIO: Final = 0x5F80
SCREEN: Final = 0x6000
UPPER: Final = 0x8000

PICTURE_SIZE: Final = 0x2000
SFX_SIZE: Final = 68
CART_DATA_SIZE: Final = 256

DRAW_PALETTE: Final = 0x5F00
DISPLAY_PALETTE: Final = 0x5F10
CLIP_LEFT: Final = 0x5F20
CLIP_TOP: Final = 0x5F21
CLIP_RIGHT: Final = 0x5F22
CLIP_BOTTOM: Final = 0x5F23
MARGIN: Final = 0x5F24
PEN: Final = 0x5F25
CURSOR_X: Final = 0x5F26
CURSOR_Y: Final = 0x5F27
CAMERA_X: Final = 0x5F28
CAMERA_Y: Final = 0x5F2A
SCREEN_MODE: Final = 0x5F2C
DEVKIT: Final = 0x5F2D
KEEP_STATE: Final = 0x5F2E
AUDIO_PAUSE: Final = 0x5F2F
BLOCK_PAUSE: Final = 0x5F30
PATTERN: Final = 0x5F31
PATTERN_FLAGS: Final = 0x5F33
COLOUR_FLAGS: Final = 0x5F34
LINE_BROKEN: Final = 0x5F35
OPTIONS: Final = 0x5F36
KEEP_RAM: Final = 0x5F37
TLINE_WIDTH: Final = 0x5F38
TLINE_HEIGHT: Final = 0x5F39
TLINE_X: Final = 0x5F3A
TLINE_Y: Final = 0x5F3B
LINE_X: Final = 0x5F3C
LINE_Y: Final = 0x5F3E
AUDIO_CLOCK: Final = 0x5F40
AUDIO_REVERB: Final = 0x5F41
AUDIO_DISTORTION: Final = 0x5F42
AUDIO_DAMPEN: Final = 0x5F43
RANDOM_A: Final = 0x5F44
RANDOM_B: Final = 0x5F48
BUTTONS: Final = 0x5F4C
SPRITES_PAGE: Final = 0x5F54
SCREEN_PAGE: Final = 0x5F55
MAP_PAGE: Final = 0x5F56
MAP_WIDTH: Final = 0x5F57
TEXT_MODE: Final = 0x5F58
TEXT_SIZE: Final = 0x5F59
TEXT_WIDE_SIZE: Final = 0x5F5A
TEXT_OFFSET: Final = 0x5F5B
REPEAT_DELAY: Final = 0x5F5C
REPEAT_INTERVAL: Final = 0x5F5D
BITPLANES: Final = 0x5F5E
LINE_PALETTE_MODE: Final = 0x5F5F
SECONDARY_PALETTE: Final = 0x5F60
LINE_PALETTE_ROWS: Final = 0x5F70

# With bit 0x10 of OPTIONS, three text registers double as answers to reads out of range.
OUTSIDE_SPRITES: Final = TEXT_SIZE
OUTSIDE_MAP: Final = TEXT_WIDE_SIZE
OUTSIDE_SCREEN: Final = TEXT_OFFSET


class Span(NamedTuple):
    """A named run of bytes."""

    name: str
    start: int
    size: int
    meaning: str


AREAS: Final = (
    Span("sprites", SPRITES, 0x1000, "sprites 0-127, two pixels a byte, low nibble left"),
    Span("shared", SHARED, 0x1000, "sprites 128-255, and also map rows 32-63"),
    Span("map", MAP, 0x1000, "map rows 0-31, 128 cells a row"),
    Span("flags", FLAGS, 0x100, "eight flags for each sprite"),
    Span("music", MUSIC, 0x100, "64 patterns, a byte for each channel"),
    Span("sfx", SFX, 0x1100, "64 effects: 32 notes of two bytes, filters, speed, loop"),
    Span("general", GENERAL, 0x1300, "free for the cart"),
    Span("font", FONT, 0x800, "the custom font, eight bytes a glyph; otherwise free"),
    Span("cartdata", CART_DATA, CART_DATA_SIZE, "64 numbers that cartdata() keeps"),
    Span("draw state", DRAW_STATE, 0x40, "palettes, clip, camera, pen and pattern"),
    Span("hardware", HARDWARE, 0x40, "sound, random, buttons, remapping and text registers"),
    Span("gpio", GPIO, 0x80, "pins; here plain memory"),
    Span("screen", SCREEN, PICTURE_SIZE, "128x128 pixels, two a byte, low nibble left"),
    Span("upper", UPPER, 0x8000, "free for the cart; survives run() and load()"),
)

REGISTERS: Final = (
    Span("draw palette", DRAW_PALETTE, 16, "what each colour is drawn as; +0x10 transparent"),
    Span("display palette", DISPLAY_PALETTE, 16, "what each colour is shown as; +0x80 second set"),
    Span("clip", CLIP_LEFT, 4, "left, top, right, bottom; the last two exclusive"),
    Span("margin", MARGIN, 1, "where a new line of text starts"),
    Span("pen", PEN, 1, "the colour; the high nibble is the pattern's second colour"),
    Span("cursor", CURSOR_X, 2, "x and y of the next print"),
    Span("camera", CAMERA_X, 4, "x and y, 16 bits each"),
    Span("screen mode", SCREEN_MODE, 1, "1-3 stretch, 5-7 mirror, 129-131 flip, 133-135 rotate"),
    Span("devkit", DEVKIT, 1, "1 mouse and keyboard, 2 clicks press buttons, 4 pointer lock"),
    Span("keep state", KEEP_STATE, 1, "what outlives the cart; 1 the display palette"),
    Span("audio pause", AUDIO_PAUSE, 1, "1 holds the sound, 2 lets it play in the pause menu"),
    Span("block pause", BLOCK_PAUSE, 1, "1 stops the next press from opening the pause menu"),
    Span("fill pattern", PATTERN, 2, "4x4 bits, the highest top left"),
    Span("pattern flags", PATTERN_FLAGS, 1, "1 transparent, 2 on sprites, 4 secondary palette"),
    Span("colour flags", COLOUR_FLAGS, 1, "1 colours carry a pattern, 2 fills may be inverted"),
    Span("line broken", LINE_BROKEN, 1, "1: the next line(x,y) only moves the pen"),
    Span(
        "options",
        OPTIONS,
        1,
        "2 even circles, 4 no newline, 8 draw tile 0, 0x10 own outside values, 0x20 raw PCM, "
        "0x40 no scroll, 0x80 wrap",
    ),
    Span("keep ram", KEEP_RAM, 1, "for the editors; no effect here"),
    Span("tline wrap", TLINE_WIDTH, 2, "width and height of the repeat, in tiles"),
    Span("tline offset", TLINE_X, 2, "x and y, in tiles"),
    Span("line end", LINE_X, 4, "x and y where the last line ended, 16 bits each"),
    Span("audio clock", AUDIO_CLOCK, 1, "by channel: low bits half speed, high an octave down"),
    Span("audio reverb", AUDIO_REVERB, 1, "by channel: low bits long, high bits short"),
    Span("audio distortion", AUDIO_DISTORTION, 1, "by channel"),
    Span("audio dampen", AUDIO_DAMPEN, 1, "by channel: low bits strong, high bits mild"),
    Span("random", RANDOM_A, 8, "the generator's two 32-bit words"),
    Span("buttons", BUTTONS, 8, "a byte for each player: left, right, up, down, O, X"),
    Span("sprites page", SPRITES_PAGE, 1, "high byte of the sprite sheet's address"),
    Span("screen page", SCREEN_PAGE, 1, "high byte of the address that is drawn to"),
    Span("map page", MAP_PAGE, 1, "high byte of the map's address"),
    Span("map width", MAP_WIDTH, 1, "cells a row; 0 means 256"),
    Span(
        "text mode",
        TEXT_MODE,
        1,
        "1 on: 2 padding, 4 wide, 8 tall, 0x10 solid, 0x20 invert, 0x40 stripey, 0x80 custom font",
    ),
    Span("text size", TEXT_SIZE, 1, "width and height nibbles; or sget() out of range"),
    Span("text wide size", TEXT_WIDE_SIZE, 1, "wide glyph and tab nibbles; or mget() out of range"),
    Span("text offset", TEXT_OFFSET, 1, "x and y nibbles; or pget() out of range"),
    Span("repeat delay", REPEAT_DELAY, 1, "frames before btnp repeats; 0 is 15, 255 never"),
    Span("repeat interval", REPEAT_INTERVAL, 1, "frames between repeats; 0 is 4"),
    Span("bitplanes", BITPLANES, 1, "low nibble write mask, high nibble read mask"),
    Span("line palette mode", LINE_PALETTE_MODE, 1, "0x10 second palette by row, 0x3n gradient"),
    Span("secondary palette", SECONDARY_PALETTE, 16, "pattern colours, or the rows' palette"),
    Span("line palette rows", LINE_PALETTE_ROWS, 16, "a bit for each row of the screen"),
)
