"""Keys, pads, the mouse and dropped files, on their way to a cart."""
