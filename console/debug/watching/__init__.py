"""The values that can be watched: how they are named, found and read."""
