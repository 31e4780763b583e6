"""Changing a cart: edits, undo and saving. It draws nothing."""
