"""The panel beside the game. It only draws and takes keys."""
