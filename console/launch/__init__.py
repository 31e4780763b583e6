"""Starting the machine from files: a cart on disk, its folder, and replays."""
