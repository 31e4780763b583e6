"""The input handlers, and what turns keys, pads, the mouse and dropped files into input."""
