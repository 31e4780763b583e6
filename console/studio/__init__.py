"""What the window does: actions, menus, the shelf, slots, settings, and a game's tools.

`Studio` is the top. It holds one `Game`, which holds an `Emulator`, which holds the `Machine`.
Nothing here uses pyglet, so all of it runs in tests with no display.
"""
