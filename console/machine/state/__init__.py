"""Save states: what is saved, the file, and migrations from older versions."""
