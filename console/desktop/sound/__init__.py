"""From the samples of each tick to the sound card."""
