"""The computer's window, keyboard, pads, clipboard and speaker: all the pyglet and sounddevice.

It makes no decisions. It passes events to `studio/`, and shows and plays what that gives back.
"""
