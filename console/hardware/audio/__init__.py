"""The sound chip: four channels that play sfx and music out of RAM, and a queue of raw samples."""
