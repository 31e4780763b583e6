"""Hot reload: new code and data for a game that keeps its place. See docs/hot-reload.md."""
