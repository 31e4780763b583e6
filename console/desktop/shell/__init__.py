"""The window itself: all that speaks to pyglet."""
