"""The pages that are the window's own: shelf, states, controls and options."""
