"""The tools that attach to a game. The debug adapter is one too, in `dap/`."""
