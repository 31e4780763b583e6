"""The sprite, map, sfx and music editors: views on the edits of `workshop/`."""
