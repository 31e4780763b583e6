"""Memory and its map, the clock, controls and costs; video and sound."""
