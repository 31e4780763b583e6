"""The overlay's pages, one a file."""
